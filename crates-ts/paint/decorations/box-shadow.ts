import {
  type Rect, alphaOf, inflateRect, isEmptyRect, outsetRect, roundOutRect, spanRects, translateRect, unionRects,
} from '../../geometry/index.ts';
import { type Shadow, usedColor } from '../../style/index.ts';
import { type BoxShape, type DisplayItem, MAX_BLUR, type PaintContext, blurReach, rectShape, withinLimit } from '../display/index.ts';
import { hasOpaqueBackground } from './background.ts';
import { concentricShape, edgeShape, spreadShape } from './box-shapes.ts';
import type { DecoratedBox } from './decorated-box.ts';

function sigmaOf(shadow: Shadow, scale: number): number {
  return Math.min(MAX_BLUR, (shadow.blur * scale) / 2);
}

/** The shape that casts the shadow. Where an inline box goes on in another line, so does the shape. */
function castShape(box: DecoratedBox, edge: BoxShape, shadow: Shadow, scale: number): BoxShape {
  const spread = (shadow.inset ? -shadow.spread : shadow.spread) * scale;
  const beyond = blurReach(sigmaOf(shadow, scale)) + Math.abs(spread) + Math.abs(shadow.x * scale);
  const open = { top: 0, bottom: 0, left: box.hasLeftEdge ? 0 : beyond, right: box.hasRightEdge ? 0 : beyond };
  const shape = spreadShape({ ...edge, rect: outsetRect(edge.rect, open) }, spread);
  return { ...shape, rect: translateRect(shape.rect, shadow.x * scale, shadow.y * scale) };
}

function cutAtOpenEdges({ hasLeftEdge, hasRightEdge }: DecoratedBox, edge: Rect, area: Rect): Rect {
  const left = hasLeftEdge ? area.x : edge.x;
  const right = hasRightEdge ? area.x + area.width : edge.x + edge.width;
  return { ...area, x: left, width: right - left };
}

/** https://drafts.csswg.org/css-backgrounds/#shadow-shape */
export function paintOuterShadows(box: DecoratedBox, { scale, diagnostics }: PaintContext, out: DisplayItem[]): void {
  const edge = edgeShape(box, 'border-box', scale);
  // Two anti-aliased edges that meet leave a seam, so the shadow runs a pixel under a background that will hide it.
  const hole = edge.type === 'rounded' && hasOpaqueBackground(box) ? concentricShape(edge, inflateRect(edge.rect, -1)) : edge;
  for (const shadow of withinLimit(box.style.background.boxShadow, 'shadows', diagnostics).toReversed()) {
    const brush = usedColor(shadow.color, box.style);
    if (shadow.inset || alphaOf(brush) === 0 || (shadow.x === 0 && shadow.y === 0 && shadow.blur === 0 && shadow.spread === 0)) continue;
    const shape = castShape(box, edge, shadow, scale);
    if (isEmptyRect(shape.rect)) continue;
    const blur = sigmaOf(shadow, scale);
    const reach = cutAtOpenEdges(box, edge.rect, spanRects(roundOutRect(inflateRect(shape.rect, blurReach(blur))), edge.rect));
    out.push({
      type: 'clip', shape: { type: 'ring', outer: rectShape(reach), inner: hole }, items: [{ type: 'fill', shape, brush, blur }],
    });
  }
}

export function paintInsetShadows(box: DecoratedBox, { scale, diagnostics }: PaintContext, out: DisplayItem[]): void {
  for (const shadow of withinLimit(box.style.background.boxShadow, 'shadows', diagnostics).toReversed()) {
    const brush = usedColor(shadow.color, box.style);
    if (!shadow.inset || alphaOf(brush) === 0 || (shadow.x === 0 && shadow.y === 0 && shadow.blur === 0 && shadow.spread === 0)) continue;
    const edge = edgeShape(box, 'padding-box', scale);
    const inner = castShape(box, edge, shadow, scale);
    const blur = sigmaOf(shadow, scale);
    const outer = rectShape(roundOutRect(inflateRect(unionRects(edge.rect, inner.rect), blurReach(blur) + 1)));
    out.push({ type: 'clip', shape: edge, items: [{ type: 'fill', shape: { type: 'ring', outer, inner }, brush, blur }] });
  }
}

const FEWEST_OF_MANY = 32;
const reaches = new WeakMap<readonly Shadow[], number>();

/** How far any of a long list of shadows goes, worked out once for all the boxes that share it. Null for a short list. */
export function reachOfMany(shadows: readonly Shadow[]): number | null {
  if (shadows.length < FEWEST_OF_MANY) return null;
  let reach = reaches.get(shadows);
  if (reach === undefined) {
    const reachOf = ({ x, y, blur, spread }: Shadow): number =>
      Math.max(Math.abs(x), Math.abs(y)) + Math.max(0, spread) + blurReach(blur / 2) + 1;
    reaches.set(shadows, (reach = shadows.reduce((most, shadow) => Math.max(most, reachOf(shadow)), 0)));
  }
  return reach;
}

/** Encloses the border box and its outer shadows, at any scale. */
export function shadowInk({ rect, style, hasLeftEdge, hasRightEdge }: DecoratedBox): Rect {
  const reachOfAll = reachOfMany(style.background.boxShadow);
  if (reachOfAll !== null) return inflateRect(rect, reachOfAll);
  let ink = rect;
  for (const { x, y, blur, spread, inset, color } of style.background.boxShadow) {
    if (inset || alphaOf(usedColor(color, style)) === 0) continue;
    const cast = translateRect(rect, x, y);
    const reach = blurReach(blur / 2) + 1;
    // Where an inline box is broken, its shadow goes on to the break, however far it was moved or shrunk.
    const isBroken = !hasLeftEdge || !hasRightEdge;
    ink = unionRects(ink, isBroken ? inflateRect(spanRects(cast, rect), Math.max(0, spread) + reach) : inflateRect(cast, spread + reach));
  }
  return ink;
}
