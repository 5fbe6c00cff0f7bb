import type { Text } from '../../dom/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import type { Box } from '../tree/box.ts';

/** Lets each text node of a paragraph find it. A node that fills several remembers any one of them. */
export function claimTexts(paragraph: Box): void {
  for (const item of paragraph.items) if (item.type === 'text' && item.node) item.node.boxData = paragraph;
}

function lengthIn(paragraph: Box | null, node: Text): number {
  let length = 0;
  for (const item of paragraph?.items ?? []) if (item.type === 'text' && item.node === node) length += item.text.length;
  return length;
}

/** The paragraphs that hold anything of a text node between two offsets, or touch either. */
export function paragraphsOf(node: Text, from: number, to: number, perf: PerfCounters): Box[] {
  let paragraph = node.boxData as Box | null;
  if (!paragraph?.parent || !paragraph.run || lengthIn(paragraph, node) === 0) return [];
  const { children } = paragraph.parent;
  while (lengthIn(children.before(paragraph), node) > 0) {
    perf.add(Counter.IndexSteps);
    paragraph = children.before(paragraph) as Box;
  }
  const found: Box[] = [];
  for (let start = 0; paragraph && start <= to; paragraph = children.after(paragraph)) {
    perf.add(Counter.IndexSteps);
    const length = lengthIn(paragraph, node);
    if (length === 0) break;
    start += length;
    if (start >= from) found.push(paragraph);
  }
  return found;
}
