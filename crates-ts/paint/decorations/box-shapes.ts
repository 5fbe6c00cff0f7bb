import {
  NO_SIDES, ORIGIN, type Point, type Rect, type Sides, addSides, containsPoint, inflateRect, insetRect,
} from '../../geometry/index.ts';
import { type Position, type VisualBox, resolveLength } from '../../style/index.ts';
import { type BoxShape, type Radii, rectShape, snapToDevice } from '../display/index.ts';
import type { DecoratedBox } from './decorated-box.ts';

const SQUARE: Radii = [ORIGIN, ORIGIN, ORIGIN, ORIGIN];

export function radiiOf(shape: BoxShape): Radii {
  return shape.type === 'rounded' ? shape.radii : SQUARE;
}

export function evenSides(width: number): Sides {
  return { top: width, right: width, bottom: width, left: width };
}

export function mapSides<From, To>(sides: Sides<From>, map: (value: From, side: keyof Sides) => To): Sides<To> {
  return {
    top: map(sides.top, 'top'), right: map(sides.right, 'right'), bottom: map(sides.bottom, 'bottom'), left: map(sides.left, 'left'),
  };
}

/** A corner that has no width or no height is square. */
const curveOf = (radius: Point): Point => (radius.x > 0 && radius.y > 0 ? radius : ORIGIN);

function shapeWith(rect: Rect, radii: readonly Point[]): BoxShape {
  const topLeft = curveOf(radii[0]), topRight = curveOf(radii[1]), bottomRight = curveOf(radii[2]), bottomLeft = curveOf(radii[3]);
  if (topLeft === ORIGIN && topRight === ORIGIN && bottomRight === ORIGIN && bottomLeft === ORIGIN) return rectShape(rect);
  return { type: 'rounded', rect, radii: [topLeft, topRight, bottomRight, bottomLeft] };
}

/** https://drafts.csswg.org/css-backgrounds/#corner-overlap */
export function fittedShape(rect: Rect, radii: readonly Point[]): BoxShape {
  const { 0: topLeft, 1: topRight, 2: bottomRight, 3: bottomLeft } = radii;
  const across = Math.max(topLeft.x + topRight.x, bottomLeft.x + bottomRight.x);
  const down = Math.max(topLeft.y + bottomLeft.y, topRight.y + bottomRight.y);
  const factor = Math.min(across > rect.width ? rect.width / across : 1, down > rect.height ? rect.height / down : 1);
  return shapeWith(rect, factor === 1 ? radii : radii.map(({ x, y }) => ({ x: x * factor, y: y * factor })));
}

/** Percentages are of `basis`, and the result is multiplied by `scale`. */
export function resolveRadius({ x, y }: Position, basis: Rect, scale: number): Point {
  // The cap keeps sums of `calc(infinity * 1px)` finite.
  const resolve = (length: Position['x'], size: number): number => Math.min(1e9, resolveLength(length, size)) * scale;
  return x === 0 || y === 0 ? ORIGIN : { x: resolve(x, basis.width), y: resolve(y, basis.height) };
}

/** The border edge with `edge` for its rectangle, which is the border box times `scale`, snapped or not. */
export function borderShapeAt({ style: { border }, rect, hasLeftEdge, hasRightEdge }: DecoratedBox, edge: Rect, scale: number): BoxShape {
  const { borderTopLeftRadius, borderTopRightRadius, borderBottomRightRadius, borderBottomLeftRadius } = border;
  if (borderTopLeftRadius.x === 0 && borderTopRightRadius.x === 0 && borderBottomRightRadius.x === 0 && borderBottomLeftRadius.x === 0) {
    return rectShape(edge);
  }
  return fittedShape(edge, [
    hasLeftEdge ? resolveRadius(borderTopLeftRadius, rect, scale) : ORIGIN,
    hasRightEdge ? resolveRadius(borderTopRightRadius, rect, scale) : ORIGIN,
    hasRightEdge ? resolveRadius(borderBottomRightRadius, rect, scale) : ORIGIN,
    hasLeftEdge ? resolveRadius(borderBottomLeftRadius, rect, scale) : ORIGIN,
  ]);
}

/** The shape with its edges moved to `rect`. Each curve keeps its centre, and square corners stay square. */
export function concentricShape(shape: BoxShape, rect: Rect): BoxShape {
  if (shape.type === 'rect') return rectShape(rect);
  const left = shape.rect.x - rect.x, top = shape.rect.y - rect.y;
  const right = rect.width - shape.rect.width - left, bottom = rect.height - shape.rect.height - top;
  return shapeWith(rect, shape.radii.map((radius, corner) => (
    radius === ORIGIN ? ORIGIN : { x: radius.x + (corner === 0 || corner === 3 ? left : right), y: radius.y + (corner < 2 ? top : bottom) }
  )));
}

export function insetShape(shape: BoxShape, by: Sides): BoxShape {
  return concentricShape(shape, insetRect(shape.rect, by));
}

export function spreadShape(shape: BoxShape, spread: number): BoxShape {
  return spread === 0 ? shape : grownShape(shape, inflateRect(shape.rect, spread), evenSides(spread));
}

/** https://drafts.csswg.org/css-backgrounds/#outset-adjusted-border-radius: small corners stay nearly sharp as the shape grows. */
function grownShape(shape: BoxShape, rect: Rect, by: Sides): BoxShape {
  if (shape.type === 'rect') return rectShape(rect);
  return fittedShape(rect, shape.radii.map(({ x, y }, corner) => {
    const roundness = 2 * Math.min(x / shape.rect.width, y / shape.rect.height);
    const grow = (radius: number, spread: number): number =>
      Math.max(0, radius + spread * (radius > spread || roundness > 1 ? 1 : 1 - (1 - radius / spread) ** 3 * (1 - roundness ** 3)));
    return x === 0
      ? ORIGIN
      : { x: grow(x, corner === 0 || corner === 3 ? by.left : by.right), y: grow(y, corner < 2 ? by.top : by.bottom) };
  }));
}

/** From the border box to one of the boxes inside it. */
export function insetsOf({ border, padding }: DecoratedBox, which: VisualBox): Sides {
  return which === 'border-box' ? NO_SIDES : which === 'padding-box' ? border : addSides(border, padding);
}

export function visualRect(box: DecoratedBox, which: VisualBox): Rect {
  return which === 'border-box' ? box.rect : insetRect(box.rect, insetsOf(box, which));
}

/** The edge of the border, padding or content box, on whole device pixels. */
export function edgeShape(box: DecoratedBox, which: VisualBox, scale: number): BoxShape {
  const outer = borderShapeAt(box, snapToDevice(box.rect, scale), scale);
  return which === 'border-box' ? outer : concentricShape(outer, snapToDevice(visualRect(box, which), scale));
}

/** In device pixels. Its corners grow from those of the padding edge. https://drafts.csswg.org/css-overflow/#overflow-clip-edge */
export function overflowClipEdge(box: DecoratedBox, scale: number): BoxShape {
  const { box: which, length } = box.style.box.overflowClipMargin;
  const edge = edgeShape(box, which, scale);
  if (length === 0 && which !== 'border-box') return edge;
  const padding = edgeShape(box, 'padding-box', scale);
  const [from, to] = [padding.rect, inflateRect(edge.rect, Math.round(length * scale))];
  const [left, top] = [from.x - to.x, from.y - to.y];
  return grownShape(padding, to, { top, right: to.width - from.width - left, bottom: to.height - from.height - top, left });
}

/** What a box that is not replaced cuts its content to, in device pixels. A scroll container has no clip margin. */
export function overflowClipShape(box: DecoratedBox, scale: number): BoxShape {
  const { overflowX, overflowY, contain, contentVisibility } = box.style.box;
  const isClipped = overflowX === 'clip' && overflowY === 'clip';
  const isContained = (contain.paint || contentVisibility !== 'visible') && (overflowX === 'visible' || overflowX === 'clip');
  return isClipped || isContained ? overflowClipEdge(box, scale) : edgeShape(box, 'padding-box', scale);
}

export function shapeContains(shape: BoxShape, { x, y }: Point): boolean {
  const { rect } = shape;
  return containsPoint(rect, x, y) && radiiOf(shape).every((radius, corner) => {
    const across = radius.x - (corner === 0 || corner === 3 ? x - rect.x : rect.x + rect.width - x);
    const down = radius.y - (corner < 2 ? y - rect.y : rect.y + rect.height - y);
    return across <= 0 || down <= 0 || Math.hypot(across / radius.x, down / radius.y) <= 1;
  });
}

export function hitsRoundedBox(box: DecoratedBox, point: Point): boolean {
  return shapeContains(borderShapeAt(box, box.rect, 1), point);
}
