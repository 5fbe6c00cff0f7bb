import { Counter } from '../../perf/index.ts';
import type { ShapedText } from '../../text/index.ts';
import type { LayoutHost } from '../core/layout-pass.ts';
import { snapUp } from '../core/units.ts';
import type { Box } from '../tree/box.ts';
import { type InlineContent, Piece, PieceKind } from './content.ts';
import { LineItem } from './line.ts';
import type { AlignedLine } from './vertical-alignment.ts';

/** Whether the lines of a paragraph that are too long end in an ellipsis. */
export function truncatesLines(paragraph: Box): boolean {
  const { textOverflow, overflowX } = (paragraph.parent as Box).style.box;
  return textOverflow === 'ellipsis' && overflowX !== 'visible';
}

/**
 * Hides the end of an arranged line so that an ellipsis fits before `edge`, which is measured as the leaves are, and gives
 * the ellipsis. Inline boxes keep their sizes. https://drafts.csswg.org/css-overflow/#ellipsing-details
 */
export function addEllipsis({ root, leaves }: AlignedLine, content: InlineContent, edge: number, host: LayoutHost): LineItem {
  const isRtl = content.baseLevel === 1;
  const solid = leaves.filter(({ piece, hangs }) => piece.end > piece.start && piece.kind !== PieceKind.ForcedBreak && !hangs);
  const fromEnd = isRtl ? solid : solid.reverse();
  const font = host.text.font(root.style.font);
  const mark = font.has('…') ? '…' : '...';
  const shaped = host.text.shape(font, mark, 0, mark.length, isRtl);
  const ellipsis = new LineItem(new Piece(PieceKind.Text, content.root, 0, 0), 0, mark.length, snapUp(shaped.width(0, mark.length)));
  ellipsis.shaped = shaped;
  ellipsis.box = root;
  ellipsis.x = isRtl ? -ellipsis.width : 0;
  host.perf.add(Counter.EllipsisBuilds);

  for (const leaf of fromEnd) {
    const room = (isRtl ? leaf.x + leaf.width - edge : edge - leaf.x) - ellipsis.width;
    // The first character or atomic inline of a line is clipped, and never hidden.
    const isFirst = leaf === fromEnd.at(-1);
    if (leaf.width > room && leaf.shaped) shorten(leaf, leaf.shaped, room, isRtl, isFirst);
    else if (leaf.width > room) leaf.isHidden = !isFirst;
    if (leaf.isHidden) continue;
    ellipsis.x = isRtl ? leaf.x - ellipsis.width : leaf.x + leaf.width;
    break;
  }
  return ellipsis;
}

/** Keeps as much of the text as fits, on the side where the line starts. */
function shorten(leaf: LineItem, shaped: ShapedText, room: number, isLineRtl: boolean, keepsOne: boolean): void {
  const keepsStart = shaped.isRtl === isLineRtl;
  const { start, end, stretch } = leaf;
  const range = (length: number): [number, number] => (keepsStart ? [start, start + length] : [end - length, end]);
  const widthOf = ([from, to]: [number, number]): number =>
    shaped.width(from, to) + (stretch ? stretch[to - start] - stretch[from - start] : 0);
  let kept = 0;
  for (let length = 1; length <= end - start; length++) {
    if (!shaped.isClusterBoundary(keepsStart ? start + length : end - length)) continue;
    if (widthOf(range(length)) > room && (kept > 0 || !keepsOne)) break;
    kept = length;
  }
  const width = snapUp(widthOf(range(kept)));
  [leaf.start, leaf.end] = range(kept);
  leaf.stretch = stretch?.slice(leaf.start - start, leaf.end - start + 1).map((room) => room - stretch[leaf.start - start]) ?? null;
  leaf.isHidden = kept === 0;
  if (isLineRtl) leaf.x += leaf.width - width;
  leaf.width = width;
}
