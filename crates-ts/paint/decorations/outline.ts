import { type Rect, WHITE, inflateRect, outsetRect } from '../../geometry/index.ts';
import { usedColor } from '../../style/index.ts';
import type { BoxShape, DisplayItem, PaintContext } from '../display/index.ts';
import { paintBorderSides } from './border-sides.ts';
import { concentricShape, edgeShape, fittedShape, radiiOf } from './box-shapes.ts';
import type { DecoratedBox } from './decorated-box.ts';

/** How far Chromium's focus ring reaches beyond the outline's offset, in CSS pixels. */
const FOCUS_RING_REACH = 2;
const FOCUS_RING_RADIUS = 2;

function grown(shape: BoxShape, by: number): BoxShape {
  return concentricShape(shape, inflateRect(shape.rect, by));
}

/** The outline's inner edge. A negative offset takes it no further in than the box's middle. */
function offsetShape(box: DecoratedBox, scale: number): BoxShape {
  const edge = edgeShape(box, 'border-box', scale);
  const offset = Math.trunc(box.style.decoration.outlineOffset * scale);
  const across = Math.max(offset, -Math.floor(edge.rect.width / 2)), down = Math.max(offset, -Math.floor(edge.rect.height / 2));
  return concentricShape(edge, outsetRect(edge.rect, { top: down, right: across, bottom: down, left: across }));
}

/** Two pixels of the outline's colour inside one of white, whatever its width. It lies on the box's border, if there is one. */
function paintFocusRing(box: DecoratedBox, scale: number, out: DisplayItem[]): void {
  const pixel = Math.max(1, Math.floor(scale));
  const hasBorder = Object.values(box.border).every((width) => width >= 1);
  const middle = grown(offsetShape(box, scale), hasBorder ? -pixel : 0);
  const least = FOCUS_RING_RADIUS * scale;
  const path = fittedShape(middle.rect, radiiOf(middle).map(({ x, y }) => ({ x: Math.max(x, least), y: Math.max(y, least) })));
  const color = usedColor(box.style.decoration.outlineColor, box.style);
  out.push(
    { type: 'fill', shape: { type: 'ring', outer: grown(path, 2 * pixel), inner: path }, brush: WHITE },
    { type: 'fill', shape: { type: 'ring', outer: grown(path, pixel), inner: grown(path, -pixel) }, brush: color },
  );
}

/** https://drafts.csswg.org/css-ui/#outline-props */
export function paintOutline(box: DecoratedBox, { scale }: PaintContext, out: DisplayItem[]): void {
  const { outlineWidth, outlineStyle: style, outlineColor } = box.style.decoration;
  if (style === 'auto') return paintFocusRing(box, scale, out);
  if (outlineWidth === 0 || style === 'none') return;
  const edge = { width: Math.max(1, Math.floor(outlineWidth * scale + 1e-6)), style, color: usedColor(outlineColor, box.style) };
  paintBorderSides(grown(offsetShape(box, scale), edge.width), { top: edge, right: edge, bottom: edge, left: edge }, out);
}

/** Encloses the border box and the outline. */
export function outlineInk({ rect, style }: DecoratedBox): Rect {
  const { outlineWidth, outlineStyle, outlineOffset } = style.decoration;
  if (outlineStyle === 'none') return rect;
  const width = outlineStyle === 'auto' ? FOCUS_RING_REACH : outlineWidth;
  const offset = Math.max(outlineOffset, -Math.floor(Math.min(rect.width, rect.height) / 2) + 1);
  return inflateRect(rect, Math.max(0, width + offset));
}
