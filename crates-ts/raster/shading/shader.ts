import { type Matrix, invert } from '../../geometry/index.ts';
import { quantise } from '../device-space.ts';

/** A source of pixels. Each depends on its own position alone, never on the span that it was asked for in. */
export interface Shader {
  readonly isOpaque: boolean;
  /** False if each row is of one colour. */
  readonly variesAcross?: boolean;
  /** Writes `count` pixels, from (x, y) rightwards, to `out` from index `at`. */
  shade(x: number, y: number, count: number, out: Int32Array, at: number): void;
}

/** Maps a pixel's centre to a brush's space, from its whole-pixel distance to (`x`, `y`), which moves with the brush. */
export interface BrushSpace extends Matrix {
  readonly x: number;
  readonly y: number;
}

export function brushSpace({ a, b, c, d, e, f }: Matrix): BrushSpace | null {
  const [originX, originY] = [quantise(e), quantise(f)];
  const [x, y] = [Math.floor(originX), Math.floor(originY)];
  const inverse = invert({ a, b, c, d, e: originX - x - 0.5, f: originY - y - 0.5 });
  return inverse && { a: inverse.a, b: inverse.b, c: inverse.c, d: inverse.d, e: inverse.e, f: inverse.f, x, y };
}
