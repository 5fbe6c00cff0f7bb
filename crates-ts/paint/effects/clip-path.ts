import { type Point, type Rect, insetRect, outsetRect, rect, scaleRect } from '../../geometry/index.ts';
import {
  type BasicShape, type GeometryBox, type LengthPercentage, type ShapeRadius, type VisualBox, resolveLength,
} from '../../style/index.ts';
import { borderShapeAt, concentricShape, fittedShape, resolveRadius, shapeContains, visualRect } from '../decorations/box-shapes.ts';
import type { DecoratedBox } from '../decorations/index.ts';
import {
  type BoxShape, type PathShape, ellipseShape, mapPath, pathContains, polygonPath, snapToDevice,
} from '../display/index.ts';
import { parsePathData } from '../svg/path-data.ts';

/** https://drafts.fxtf.org/css-masking/#typedef-geometry-box: what SVG's boxes mean for a CSS box. */
export function visualBoxFor(box: GeometryBox): VisualBox {
  return box === 'content-box' || box === 'fill-box' ? 'content-box' : box === 'padding-box' ? box : 'border-box';
}

function referenceRect(box: DecoratedBox, which: GeometryBox): Rect {
  if (which !== 'margin-box') return visualRect(box, visualBoxFor(which));
  const { marginTop, marginRight, marginBottom, marginLeft } = box.style.spacing;
  const margins = [marginTop, marginRight, marginBottom, marginLeft];
  const [top, right, bottom, left] = margins.map((margin) => (typeof margin === 'number' ? margin : 0));
  return outsetRect(box.rect, { top, right, bottom, left });
}

function radiusOf(radius: ShapeRadius, basis: number, distances: readonly number[]): number {
  if (typeof radius !== 'string') return Math.max(0, resolveLength(radius, basis));
  return (radius === 'closest-side' ? Math.min : Math.max)(...distances.map(Math.abs));
}

/** https://drafts.csswg.org/css-shapes/#basic-shape-functions. The result is the shape in `area`, times `scale`. */
function resolveBasicShape(shape: BasicShape, area: Rect, scale: number): BoxShape | PathShape {
  const { width, height } = area;
  const across = (length: LengthPercentage): number => resolveLength(length, width);
  const down = (length: LengthPercentage): number => resolveLength(length, height);
  if (shape.type === 'inset') {
    const [top, right, bottom, left] = shape.sides;
    const inner = insetRect(area, { top: down(top), right: across(right), bottom: down(bottom), left: across(left) });
    return fittedShape(scaleRect(inner, scale), shape.radii.map((radius) => resolveRadius(radius, area, scale)));
  }
  if (shape.type === 'polygon' || shape.type === 'path') {
    const path = shape.type === 'path'
      ? parsePathData(shape.data).path
      : polygonPath(shape.points.map(({ x, y }) => ({ x: across(x), y: down(y) })));
    return {
      type: 'path', path: mapPath(path, { a: scale, b: 0, c: 0, d: scale, e: area.x * scale, f: area.y * scale }), fillRule: shape.fillRule,
    };
  }
  const x = across(shape.center.x), y = down(shape.center.y);
  const radiusX = shape.type === 'circle'
    ? radiusOf(shape.radius, Math.hypot(width, height) / Math.SQRT2, [x, width - x, y, height - y])
    : radiusOf(shape.radiusX, width, [x, width - x]);
  const radiusY = shape.type === 'circle' ? radiusX : radiusOf(shape.radiusY, height, [y, height - y]);
  return ellipseShape(scaleRect(rect(area.x + x - radiusX, area.y + y - radiusY, 2 * radiusX, 2 * radiusY), scale));
}

/** In device pixels. Null if nothing is clipped, as with a reference to an SVG `clipPath`. */
export function clipPathShape(box: DecoratedBox, scale: number): BoxShape | PathShape | null {
  const { clipPath } = box.style.effects;
  if (clipPath?.type !== 'shape') return null;
  const area = snapToDevice(referenceRect(box, clipPath.box), scale);
  if (clipPath.shape) return resolveBasicShape(clipPath.shape, scaleRect(area, 1 / scale), scale);
  return concentricShape(borderShapeAt(box, snapToDevice(box.rect, scale), scale), area);
}

export function hitsClipPath(box: DecoratedBox, point: Point): boolean {
  const shape = clipPathShape(box, 1);
  if (!shape) return true;
  return shape.type === 'path' ? pathContains(shape.path, shape.fillRule, point) : shapeContains(shape, point);
}
