import { type Point, type Rect, rectFromEdges, translateRect } from './rect.ts';

/** A 2D affine transform, with the letters of CSS `matrix()`: x' = ax + cy + e, y' = bx + dy + f. */
export interface Matrix {
  readonly a: number;
  readonly b: number;
  readonly c: number;
  readonly d: number;
  readonly e: number;
  readonly f: number;
}

export const IDENTITY: Matrix = { a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 };

export function translation(x: number, y: number): Matrix {
  return { a: 1, b: 0, c: 0, d: 1, e: x, f: y };
}

export function scaling(x: number, y: number): Matrix {
  return { a: x, b: 0, c: 0, d: y, e: 0, f: 0 };
}

/** Clockwise on screen. Quarter turns are exact, so that they keep edges on whole pixels. */
export function rotation(degrees: number): Matrix {
  const radians = (degrees * Math.PI) / 180;
  const exact = (value: number): number => (degrees % 90 === 0 ? Math.round(value) + 0 : value);
  const cos = exact(Math.cos(radians));
  const sin = exact(Math.sin(radians));
  return { a: cos, b: sin, c: 0 - sin, d: cos, e: 0, f: 0 };
}

/** The transform that applies `inner` first, then `outer`. */
export function multiply(outer: Matrix, inner: Matrix): Matrix {
  if (outer === IDENTITY) return inner;
  if (inner === IDENTITY) return outer;
  return {
    a: outer.a * inner.a + outer.c * inner.b,
    b: outer.b * inner.a + outer.d * inner.b,
    c: outer.a * inner.c + outer.c * inner.d,
    d: outer.b * inner.c + outer.d * inner.d,
    e: outer.a * inner.e + outer.c * inner.f + outer.e,
    f: outer.b * inner.e + outer.d * inner.f + outer.f,
  };
}

/** Null when the transform flattens the plane. */
export function invert({ a, b, c, d, e, f }: Matrix): Matrix | null {
  const determinant = a * d - b * c;
  if (determinant === 0 || !Number.isFinite(determinant)) return null;
  return {
    a: d / determinant,
    b: -b / determinant,
    c: -c / determinant,
    d: a / determinant,
    e: (c * f - d * e) / determinant,
    f: (b * e - a * f) / determinant,
  };
}

export function isTranslation({ a, b, c, d }: Matrix): boolean {
  return a === 1 && b === 0 && c === 0 && d === 1;
}

/** Whether rectangles stay rectangles with level edges. */
export function keepsAxes({ a, b, c, d }: Matrix): boolean {
  return (b === 0 && c === 0) || (a === 0 && d === 0);
}

export function sameMatrix(m: Matrix, n: Matrix): boolean {
  return m === n || (m.a === n.a && m.b === n.b && m.c === n.c && m.d === n.d && m.e === n.e && m.f === n.f);
}

export function mapPoint({ a, b, c, d, e, f }: Matrix, x: number, y: number): Point {
  return { x: a * x + c * y + e, y: b * x + d * y + f };
}

/** The bounding box of the transformed rectangle. */
export function mapRect(matrix: Matrix, area: Rect): Rect {
  if (isTranslation(matrix)) return translateRect(area, matrix.e, matrix.f);
  const { x, y } = mapPoint(matrix, area.x, area.y);
  const acrossX = matrix.a * area.width;
  const acrossY = matrix.b * area.width;
  const downX = matrix.c * area.height;
  const downY = matrix.d * area.height;
  return rectFromEdges(
    x + Math.min(0, acrossX) + Math.min(0, downX),
    y + Math.min(0, acrossY) + Math.min(0, downY),
    x + Math.max(0, acrossX) + Math.max(0, downX),
    y + Math.max(0, acrossY) + Math.max(0, downY),
  );
}
