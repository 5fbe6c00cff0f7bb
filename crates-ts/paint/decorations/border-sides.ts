import { type Point, type Rect, type Sides, alphaOf, isEmptyRect, rect, spanRects } from '../../geometry/index.ts';
import { type BoxShape, type DisplayItem, type RingShape, type Shape, polygonPath, rectShape } from '../display/index.ts';
import { type BorderEdge, type Depth, bandsOf, isBroken, isOpaque, looksAlike, simplifyEdge } from './border-edge.ts';
import { insetShape, mapSides, radiiOf } from './box-shapes.ts';
import { brokenLine, brokenLoop } from './dashes.ts';

type Side = keyof Sides;
type Edges = Sides<BorderEdge>;

/** Clockwise. Each side starts at the corner with its index. */
const SIDES: readonly Side[] = ['top', 'right', 'bottom', 'left'];
const isLevel = (side: Side): boolean => side === 'top' || side === 'bottom';
const isVisible = ({ width, color }: BorderEdge): boolean => width > 0 && alphaOf(color) > 0;
const polygon = (points: readonly Point[]): Shape => ({ type: 'path', path: polygonPath(points), fillRule: 'nonzero' });

function shapeAt(outer: BoxShape, edges: Edges, depth: Depth): BoxShape {
  return insetShape(outer, mapSides(edges, ({ width }, side) => depth(width, side)));
}

function ringOf(outer: BoxShape, edges: Edges): RingShape {
  return { type: 'ring', outer, inner: shapeAt(outer, edges, (width) => width) };
}

/** A point `along` a side, from its left or top end, and `depth` into the box. */
function pointOn(side: Side, { x, y, width, height }: Rect, along: number, depth: number): Point {
  if (isLevel(side)) return { x: x + along, y: side === 'top' ? y + depth : y + height - depth };
  return { x: side === 'left' ? x + depth : x + width - depth, y: y + along };
}

/** The side's look. Only dashes along a straight side keep to that side; the rest goes all round the box. */
function sideItems(outer: BoxShape, edges: Edges, side: Side): DisplayItem[] {
  const edge = edges[side];
  if (!isBroken(edge)) {
    return bandsOf(edge, side).map(({ from, to, color }) => (
      { type: 'fill', shape: { type: 'ring', outer: shapeAt(outer, edges, from), inner: shapeAt(outer, edges, to) }, brush: color }
    ));
  }
  if (outer.type === 'rect') {
    const length = isLevel(side) ? outer.rect.width : outer.rect.height;
    return [
      { type: 'fill', shape: brokenLine(edge, pointOn(side, outer.rect, 0, edge.width / 2), length, isLevel(side)), brush: edge.color },
    ];
  }
  const breadth = 2.2 * Math.max(...SIDES.map((each) => edges[each].width));
  const shape = brokenLoop(edge, shapeAt(outer, edges, (width) => Math.floor(width / 2)), breadth);
  return [{ type: 'clip', shape: ringOf(outer, edges), items: [{ type: 'fill', shape, brush: edge.color }] }];
}

/** How much of a square corner a side draws. Level sides go first, and run under a neighbour that hides them, so that no seam shows. */
function shareOfCorner(edges: Edges, side: Side, neighbour: Side): 'all' | 'half' | 'none' {
  if (edges[neighbour].width === 0) return 'all';
  if (looksAlike(edges, side, neighbour)) return isLevel(side) ? 'all' : 'none';
  return isLevel(side) && isOpaque(edges[neighbour]) ? 'all' : 'half';
}

/** A rectangle, and a triangle for each mitre, so that no mask grows with the box. */
function straightSideRegions(box: Rect, edges: Edges, side: Side): Shape[] {
  const { width } = edges[side];
  const length = isLevel(side) ? box.width : box.height;
  const at = (along: number, depth: number): Point => pointOn(side, box, along, depth);
  const regions: Shape[] = [];
  const [start, end] = (isLevel(side) ? ['left', 'right'] as const : ['top', 'bottom'] as const).map((neighbour, index) => {
    const share = shareOfCorner(edges, side, neighbour);
    const corner = index * length;
    const inner = index === 0 ? edges[neighbour].width : length - edges[neighbour].width;
    if (share === 'half') regions.push(polygon([at(corner, 0), at(inner, 0), at(inner, width)]));
    return share === 'all' ? corner : inner;
  });
  const [from, to] = [at(start, 0), at(end, width)];
  if (start < end) regions.push(rectShape(spanRects(rect(from.x, from.y, 0, 0), rect(to.x, to.y, 0, 0))));
  return regions;
}

function paintSquareSides(outer: BoxShape, edges: Edges, out: DisplayItem[]): void {
  for (const side of ['top', 'bottom', 'right', 'left'] as const) {
    if (!isVisible(edges[side])) continue;
    const items = edges[side].style === 'solid' ? null : sideItems(outer, edges, side);
    for (const shape of straightSideRegions(outer.rect, edges, side)) {
      out.push(items ? { type: 'clip', shape, items } : { type: 'fill', shape, brush: edges[side].color });
    }
  }
}

/** The line between two sides: from the box's corner, through the padding box's, to the chord of the inner curve. */
function mitreAt({ outer, inner }: RingShape, edges: Edges, corner: number): [Point, Point] {
  const isLeft = corner === 0 || corner === 3, isTop = corner < 2;
  const across = edges[isLeft ? 'left' : 'right'].width, down = edges[isTop ? 'top' : 'bottom'].width;
  const radius = radiiOf(inner)[corner];
  const reach = radius.x > 0 && across + down > 0 ? 1 + 1 / (across / radius.x + down / radius.y) : 1;
  const x = outer.rect.x + (isLeft ? 0 : outer.rect.width), y = outer.rect.y + (isTop ? 0 : outer.rect.height);
  return [{ x, y }, { x: x + (isLeft ? across : -across) * reach, y: y + (isTop ? down : -down) * reach }];
}

/** Each run of like sides is drawn once, cut off at the mitres at its two ends. */
function paintRoundedSides(outer: BoxShape, edges: Edges, out: DisplayItem[]): void {
  const ring = ringOf(outer, edges);
  const joins = (index: number): boolean => edges[SIDES[index % 4]].width > 0 && edges[SIDES[(index + 1) % 4]].width > 0
    && looksAlike(edges, SIDES[index % 4], SIDES[(index + 1) % 4]);
  SIDES.forEach((side, first) => {
    if (!isVisible(edges[side]) || joins(first + 3)) return;
    let last = first;
    while (joins(last)) last++;
    const mitres = Array.from({ length: last - first + 2 }, (_, index) => mitreAt(ring, edges, (first + index) % 4));
    const shape = polygon([...mitres.map(([start]) => start), ...mitres.map(([, end]) => end).reverse()]);
    out.push({ type: 'clip', shape, items: sideItems(outer, edges, side) });
  });
}

/** Draws a border inside the outer edge, which lies on whole device pixels. */
export function paintBorderSides(outer: BoxShape, wanted: Edges, out: DisplayItem[]): void {
  const edges = mapSides(wanted, simplifyEdge);
  const present = SIDES.filter((side) => edges[side].width > 0);
  if (isEmptyRect(outer.rect) || !present.some((side) => isVisible(edges[side]))) return;
  const [first] = present;
  const goesRound = !isBroken(edges[first]) || (outer.type === 'rounded' && present.length === 4);
  if (goesRound && present.every((side) => looksAlike(edges, first, side))) out.push(...sideItems(outer, edges, first));
  else if (outer.type === 'rect') paintSquareSides(outer, edges, out);
  else paintRoundedSides(outer, edges, out);
}
