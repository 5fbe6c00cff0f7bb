import { type Matrix, type Rect, multiply, rectFromEdges } from '../geometry/index.ts';

export const SUBPIXELS = 256;

/**
 * The nearest 1/256 of a pixel. Geometry that was moved by whole pixels, or reached by another route,
 * differs in its last bits; after this it is equal. The bias keeps exact ties from falling either way.
 */
export function quantise(value: number): number {
  return Math.floor(value * SUBPIXELS + 0.5001) / SUBPIXELS;
}

/** The whole pixels that the rectangle touches, once quantised. */
export function touchedPixels({ x, y, width, height }: Rect): Rect {
  return rectFromEdges(
    Math.floor(quantise(x)), Math.floor(quantise(y)), Math.ceil(quantise(x + width)), Math.ceil(quantise(y + height)),
  );
}

function withoutNoise(value: number): number {
  const whole = Math.round(value) + 0;
  return Math.abs(value - whole) < 1e-9 ? whole : value;
}

/** `multiply`, but transforms that cancel out give exact zeros and ones. */
export function concatenate(outer: Matrix, inner: Matrix): Matrix {
  const { a, b, c, d, e, f } = multiply(outer, inner);
  return { a: withoutNoise(a), b: withoutNoise(b), c: withoutNoise(c), d: withoutNoise(d), e, f };
}

/** The factor by which lengths grow, as a mean over directions. */
export function meanScale({ a, b, c, d }: Matrix): number {
  return Math.sqrt(Math.abs(a * d - b * c));
}
