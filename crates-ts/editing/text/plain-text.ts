import { type Element, type Node, isElement, isText } from '../../dom/index.ts';
import type { Passage, Span } from './passage.ts';
import { styleAround, userSelectOf } from './roles.ts';
import { stopAt } from './stop.ts';

/** What a span shows, as it is copied. */
export function plainTextOf({ start, end }: Span, scope: Node): string {
  const [first, last] = [stopAt(start, scope), stopAt(end, scope)];
  let text = '';
  for (let { passage, index } = first; ; index = 0) {
    const isLast = passage.start.equals(last.passage.start);
    text += selectableText(passage, index, isLast ? last.index : Infinity);
    const next = isLast ? null : passage.next();
    if (!next || next.start.compare(last.passage.start) > 0) return text;
    text += separatorOf(passage, next);
    passage = next;
  }
}

function selectableText({ pieces, text }: Passage, from: number, to: number): string {
  const shown = pieces.filter(({ node }) => isText(node) && styleAround(node)?.ink.visibility === 'visible');
  const selectable = shown.filter(({ node }) => userSelectOf(node).value !== 'none');
  return selectable.map(({ index, length }) => text.slice(Math.max(index, from), Math.min(index + length, to))).join('');
}

function closest({ start: { node } }: Passage, names: readonly string[]): Element | null {
  let element = isElement(node) ? node : node.parentElement;
  while (element && !names.includes(element.localName)) element = element.parentElement;
  return element;
}

/** A tab between cells, an empty line after a `<p>` with a margin, and else a line feed. */
function separatorOf(passage: Passage, next: Passage): string {
  const [cell, nextCell] = [passage, next].map((each) => closest(each, ['td', 'th']));
  if (cell && nextCell && cell !== nextCell && cell.parentNode === nextCell.parentNode) return '\t';
  const paragraph = closest(passage, ['p']);
  const isSpaced = paragraph && paragraph !== closest(next, ['p']) && styleAround(paragraph)?.spacing.marginBottom !== 0;
  return isSpaced && passage.text !== '' && !isElement(passage.scope) ? '\n\n' : '\n';
}
