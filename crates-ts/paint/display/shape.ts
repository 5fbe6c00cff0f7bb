import { type Point, type Rect, EMPTY_RECT, inflateRect, rectFromEdges } from '../../geometry/index.ts';
import type { FillRule } from '../../style/index.ts';
import { PATH_ARGUMENTS, type Path } from './path.ts';

/** Clockwise from the top left. */
export type Radii = readonly [Point, Point, Point, Point];

export interface RectShape {
  readonly type: 'rect';
  readonly rect: Rect;
}

export interface RoundedShape {
  readonly type: 'rounded';
  readonly rect: Rect;
  readonly radii: Radii;
}

export type BoxShape = RectShape | RoundedShape;

/** What lies in `outer` and not in `inner`. */
export interface RingShape {
  readonly type: 'ring';
  readonly outer: BoxShape;
  readonly inner: BoxShape;
}

export interface PathShape {
  readonly type: 'path';
  readonly path: Path;
  readonly fillRule: FillRule;
}

export interface Stroke {
  readonly width: number;
  /** The defaults are SVG's: `butt`, `miter` and 4. */
  readonly cap?: 'butt' | 'round' | 'square';
  readonly join?: 'miter' | 'round' | 'bevel';
  readonly miterLimit?: number;
  /** Lengths of dashes and gaps in turn. An odd list is repeated. */
  readonly dashes?: readonly number[];
  readonly dashOffset?: number;
}

export interface StrokeShape {
  readonly type: 'stroke';
  readonly path: Path;
  readonly stroke: Stroke;
}

export type Shape = BoxShape | RingShape | PathShape | StrokeShape;

export function rectShape(rect: Rect): RectShape {
  return { type: 'rect', rect };
}

export function ellipseShape(rect: Rect): RoundedShape {
  const radius = { x: rect.width / 2, y: rect.height / 2 };
  return { type: 'rounded', rect, radii: [radius, radius, radius, radius] };
}

/** Encloses the path's points, control points included. */
export function pathBounds(path: Path): Rect {
  let left = Infinity, top = Infinity, right = -Infinity, bottom = -Infinity;
  for (let at = 0; at < path.length; at += PATH_ARGUMENTS[path[at]] + 1) {
    for (let point = at + 1; point < at + PATH_ARGUMENTS[path[at]]; point += 2) {
      left = Math.min(left, path[point]);
      right = Math.max(right, path[point]);
      top = Math.min(top, path[point + 1]);
      bottom = Math.max(bottom, path[point + 1]);
    }
  }
  return left <= right ? rectFromEdges(left, top, right, bottom) : EMPTY_RECT;
}

/** How far a stroke may reach from its path. */
export function strokeReach({ width, cap, join = 'miter', miterLimit = 4 }: Stroke): number {
  return (width / 2) * Math.max(join === 'miter' ? miterLimit : 1, cap === 'square' ? Math.SQRT2 : 1);
}

/** Encloses the shape, not always tightly. */
export function shapeBounds(shape: Shape): Rect {
  switch (shape.type) {
    case 'ring':
      return shape.outer.rect;
    case 'path':
      return pathBounds(shape.path);
    case 'stroke':
      return inflateRect(pathBounds(shape.path), strokeReach(shape.stroke));
    default:
      return shape.rect;
  }
}
