// Where white space collapses, a typed space only shows if it is a no-break space at the edge of a line or beside another.
import { Boundary, type Text, isText } from '../../dom/index.ts';
import { hasCollapsingSpaces, keepsLineFeeds } from '../text/roles.ts';
import type { Edit } from './edit.ts';

const NO_BREAK_SPACE = '\u00a0';
const isSpace = (character: string | undefined): boolean => character !== undefined && ' \t\n\r\u00a0'.includes(character);

/** Before an edit: removes the collapsed white space at a boundary, so that all that is left there is meant to show. */
export function dropCollapsedSpace(edit: Edit, boundary: Boundary): void {
  const passage = edit.passageAround(boundary);
  let from = passage.indexOf(boundary);
  let to = from;
  while (isSpace(passage.text[from - 1])) from--;
  while (isSpace(passage.text[to])) to++;
  for (const { node, offset, length, index } of passage.collapsed.toReversed()) {
    if (index < from || index > to) continue;
    if (length === (node as Text).length) edit.remove(node);
    else edit.replaceText(node as Text, offset, length, '');
  }
}

/** After an edit: makes each space at a boundary show, with as few no-break spaces as can be. */
export function rebalanceSpace(edit: Edit, { node, textOffset, childBefore, childAfter }: Boundary): void {
  if (isText(node)) return rebalanceRun(edit, node, textOffset);
  if (isText(childBefore)) rebalanceRun(edit, childBefore, childBefore.length);
  if (isText(childAfter)) rebalanceRun(edit, childAfter, 0);
}

/** For text that is about to be inserted. Its ends are rebalanced once it is in place. */
export function withInnerSpacesKept(text: string): string {
  return text.replace(/(?<=\S)[ \t]{2,}(?=\S)/g, ({ length }) => spaces(length, false, false));
}

function rebalanceRun(edit: Edit, node: Text, offset: number): void {
  const { data } = node;
  const isInRun = (at: number): boolean => isSpace(data[at]) && (data[at] !== '\n' || !keepsLineFeeds(node));
  edit.updateStyle();
  let [from, to] = [offset, offset];
  while (isInRun(from - 1)) from--;
  while (isInRun(to)) to++;
  if (from === to || !hasCollapsingSpaces(node)) return;
  const passage = edit.passageAround(Boundary.inText(node, from));
  const [first, last] = [from, to].map((at) => passage.indexOf(Boundary.inText(node, at)));
  const swallowsNext = passage.collapsed.some((piece) => piece.index === last && piece.node !== node);
  const isAtStart = first === 0 || passage.text[first - 1] === ' ';
  const isAtEnd = last === passage.text.length || passage.text[last] === ' ' || swallowsNext;
  const { start, end } = edit;
  edit.replaceText(node, from, to - from, spaces(to - from, isAtStart, isAtEnd));
  // The text is as long as it was, so no boundary moves.
  Object.assign(edit, { start, end });
}

/** Chromium's pattern. */
function spaces(count: number, isAtStart: boolean, isAtEnd: boolean): string {
  if (count === 1) return isAtStart || isAtEnd ? NO_BREAK_SPACE : ' ';
  const pattern = `${NO_BREAK_SPACE} `.repeat(count).slice(0, count);
  return isAtEnd ? pattern.slice(0, -1) + NO_BREAK_SPACE : pattern;
}
