import { type Matrix, scaling } from '../../geometry/index.ts';
import { type Stroke, mapPath } from '../../paint/index.ts';
import type { Typeface } from '../../text/index.ts';
import { type Mask, blurredMask } from '../coverage/mask.ts';
import { pathMask } from '../coverage/path-mask.ts';
import { meanScale } from '../device-space.ts';

/** All that decides how a typeface's glyphs are rasterised, but for their subpixel position. */
export interface Strike {
  readonly typeface: Typeface;
  /** The em, the stroke and the blur are in the space that `matrix` maps to the device. Its translation is not used. */
  readonly size: number;
  readonly stroke: Stroke | undefined;
  readonly blur: number | undefined;
  readonly matrix: Matrix;
}

/** Equal for strikes of one typeface that give the same masks. */
export function strikeKey({ size, stroke, blur, matrix: { a, b, c, d } }: Strike): string {
  const plain = a === 1 && b === 0 && c === 0 && d === 1 && !stroke && blur === undefined;
  return plain ? String(size) : `${size} ${a} ${b} ${c} ${d} ${blur} ${stroke ? JSON.stringify(stroke) : ''}`;
}

/** Skia thickens a 9px em by 1/24 and a 36px one by 1/32. */
export function emboldening(size: number): number {
  const share = Math.min(1, Math.max(0, (size - 9) / 27));
  return size * ((1 - share) / 24 + share / 32);
}

/** The mask of a glyph with its origin at (x, y) on the device. Null if it has no outline. */
export function glyphMask({ typeface, size, stroke, blur = 0, matrix }: Strike, glyph: number, x: number, y: number): Mask | null {
  const outline = typeface.outline(glyph);
  if (outline.length === 0) return null;
  const unit = size / typeface.unitsPerEm;
  const thickening = typeface.syntheticBold ? emboldening(size) : 0;
  const sharp = pathMask({
    path: mapPath(outline, scaling(unit, unit)),
    fillRule: stroke ? null : 'nonzero',
    stroke: stroke || thickening > 0 ? { ...stroke, width: (stroke?.width ?? 0) + thickening } : null,
    matrix: { a: matrix.a, b: matrix.b, c: matrix.c, d: matrix.d, e: x, f: y },
  });
  return blurredMask(sharp, blur * meanScale(matrix));
}
