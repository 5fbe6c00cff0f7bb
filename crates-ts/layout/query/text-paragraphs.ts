import type { Text } from '../../dom/index.ts';
import { firstIndexWhere } from '../../geometry/index.ts';
import { Counter } from '../../perf/index.ts';
import type { Box } from '../tree/box.ts';
import { isListed } from '../tree/child-list.ts';

/** The paragraphs that a text node fills, in order, with the offset at which each starts. */
interface TextParagraphs {
  readonly paragraphs: readonly Box[];
  readonly starts: ReadonlyMap<Box, number>;
}

const NO_PARAGRAPHS: TextParagraphs = { paragraphs: [], starts: new Map() };

/**
 * Lets each text node of a paragraph find it. A node that fills several remembers any one of them, and the list is made
 * from that when it is needed, so an edit of one line of a long text leaves the paragraphs after it alone.
 */
export function claimTexts(paragraph: Box): void {
  for (const item of paragraph.items) if (item.type === 'text' && item.node) item.node.boxData = paragraph;
}

/** For a paragraph that is about to lose its items. A text that no other claims would keep it alive, and all that it held. */
export function releaseTexts(paragraph: Box): void {
  for (const item of paragraph.items) {
    if (item.type !== 'text' || !item.node) continue;
    const known = item.node.boxData as Box | TextParagraphs | null;
    if (known === paragraph || (known && 'paragraphs' in known)) item.node.boxData = null;
  }
}

function lengthIn(paragraph: Box | null, node: Text): number {
  let length = 0;
  for (const item of paragraph?.items ?? []) if (item.type === 'text' && item.node === node) length += item.text.length;
  return length;
}

function listOf(node: Text): TextParagraphs {
  const known = node.boxData as Box | TextParagraphs | null;
  let paragraph = known && 'paragraphs' in known ? known.paragraphs[0] : known;
  if (!known || !paragraph?.parent || !isListed(paragraph) || lengthIn(paragraph, node) === 0) return NO_PARAGRAPHS;
  if ('paragraphs' in known) return known;
  const { children } = paragraph.parent;
  while (lengthIn(children.before(paragraph), node) > 0) paragraph = children.before(paragraph) as Box;
  const starts = new Map<Box, number>();
  for (let start = 0; paragraph && lengthIn(paragraph, node) > 0; paragraph = children.after(paragraph)) {
    starts.set(paragraph, start);
    start += lengthIn(paragraph, node);
  }
  node.nodeDocument.perf.add(Counter.IndexSteps, starts.size);
  return (node.boxData = { paragraphs: [...starts.keys()], starts });
}

/** How much of a node is in earlier paragraphs. */
export function startIn(paragraph: Box, node: Text): number {
  return listOf(node).starts.get(paragraph) ?? 0;
}

/** The paragraphs that hold anything of a text node between two offsets, or touch either. */
export function paragraphsOf(node: Text, from: number, to: number): readonly Box[] {
  const { paragraphs, starts } = listOf(node);
  const countStartingBefore = (offset: number): number =>
    firstIndexWhere(paragraphs.length, (index) => (starts.get(paragraphs[index]) as number) >= offset);
  return paragraphs.slice(Math.max(0, countStartingBefore(from) - 1), countStartingBefore(to + 1));
}
