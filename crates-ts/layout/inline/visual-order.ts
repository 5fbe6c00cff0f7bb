import { reorderVisually } from '../../text/index.ts';
import { PieceKind } from './content.ts';
import { type InlineEdges, NO_INLINE_EDGES, inlineEdgesOf } from './inline-edges.ts';
import type { LineItem } from './line.ts';
import type { AlignedLine, LineBox } from './vertical-alignment.ts';

/** One unbroken part of an inline box on a line. Reordering may leave a box with several. */
export class BoxPart {
  readonly box: LineBox;
  readonly parent: BoxPart | null;
  readonly edges: InlineEdges;
  readonly children: (BoxPart | LineItem)[] = [];
  /** Of the border box, from the left end of the line's content. */
  x = 0;
  width = 0;
  hasLeftEdge = false;
  hasRightEdge = false;

  constructor(box: LineBox, parent: BoxPart | null, edges: InlineEdges) {
    this.box = box;
    this.parent = parent;
    this.edges = edges;
  }
}

/** Puts the leaves in order from left to right, and gives each an `x`. Gives the part of the root inline box. */
export function arrangeHorizontally({ root, leaves }: AlignedLine, isBidi: boolean, percentWidth: number): BoxPart {
  if (isBidi) reorderVisually(leaves);
  const whole = new BoxPart(root, null, NO_INLINE_EDGES);
  const lastParts = new Map<LineBox, BoxPart>();
  const partFor = (box: LineBox, open: BoxPart): BoxPart => {
    let around = open;
    while (around.box.depth > box.depth) around = around.parent as BoxPart;
    if (around.box === box) return around;
    const parent = partFor(box.parent as LineBox, around);
    const earlier = lastParts.get(box);
    const part = new BoxPart(box, parent, earlier?.edges ?? inlineEdgesOf(box.style, percentWidth));
    const isRtl = box.style.text.direction === 'rtl';
    // The edges go on the leftmost and the rightmost part.
    part.hasLeftEdge = !earlier && (isRtl ? box.hasEndEdge : box.hasStartEdge);
    part.hasRightEdge = isRtl ? box.hasStartEdge : box.hasEndEdge;
    if (earlier) earlier.hasRightEdge = false;
    lastParts.set(box, part);
    parent.children.push(part);
    return part;
  };
  let current = whole;
  for (const leaf of leaves) {
    const { kind } = leaf.piece;
    const box = leaf.box as LineBox;
    current = partFor(kind === PieceKind.Atomic ? (box.parent as LineBox) : box, current);
    if (kind !== PieceKind.Close) current.children.push(leaf);
  }
  placeAcross(whole, 0);
  return whole;
}

/** Gives the right margin edge. */
function placeAcross(part: BoxPart, left: number): number {
  const { margins, border, padding } = part.edges;
  part.x = part.hasLeftEdge ? left + margins.left : left;
  let x = part.hasLeftEdge ? part.x + border.left + padding.left : part.x;
  for (const child of part.children) {
    if (child instanceof BoxPart) {
      x = placeAcross(child, x);
    } else {
      child.x = x;
      x += child.width;
    }
  }
  if (part.hasRightEdge) x += padding.right + border.right;
  part.width = Math.max(0, x - part.x);
  return part.hasRightEdge ? x + margins.right : x;
}
