// Where glyphs go, on the CPU and on the GPU alike.
import { type Matrix, type Rect, inflateRect, mapRect, rectsOverlap, scaleRect } from '../../geometry/index.ts';
import { type GlyphsItem, snap, strokeReach } from '../../paint/index.ts';
import { PHASES } from './glyph-cache.ts';
import type { Strike } from './strike.ts';

/** Glyphs that reach further than this many device pixels are drawn as shapes, in tiles. */
const LARGEST_CACHED_GLYPH = 256;

/** Null if the run draws nothing. */
export function strikeOf({ run, scale, stroke, blur }: GlyphsItem, matrix: Matrix): Strike | null {
  const size = run.size * scale;
  return size > 0 && (!stroke || stroke.width > 0) ? { typeface: run.typeface, size, stroke, blur, matrix } : null;
}

/** Each glyph lies on a quarter of a pixel along the baseline, and the baseline, if level, on a whole pixel. */
export function snapGlyph(position: number, runsAlongAxis: boolean): number {
  return runsAlongAxis ? snap(position * PHASES) / PHASES : snap(position);
}

/** How far a stroke, a blur, thickening and rounding may take ink beyond a glyph's bounds. */
function inkMargin({ size, stroke, blur = 0 }: Strike): number {
  return size / 8 + 3 * blur + (stroke ? strokeReach(stroke) : 0);
}

export function isLargeStrike(strike: Strike): boolean {
  const { a, b, c, d } = strike.matrix;
  return (strike.size + 2 * inkMargin(strike)) * Math.sqrt(Math.max(a * a + b * b, c * c + d * d)) > LARGEST_CACHED_GLYPH;
}

/** Whether a glyph with its origin at (x, y) on the device may have ink in the area. */
export function mayShow(strike: Strike, glyph: number, x: number, y: number, area: Rect): boolean {
  if (x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height) return true;
  const { typeface, size, matrix } = strike;
  if (matrix.a === 1 && matrix.b === 0 && matrix.c === 0 && matrix.d === 1) {
    const bounds = typeface.bounds(glyph);
    const unit = size / typeface.unitsPerEm, margin = inkMargin(strike) + 2;
    const left = x + bounds.x * unit - margin, right = x + (bounds.x + bounds.width) * unit + margin;
    const top = y + bounds.y * unit - margin, bottom = y + (bounds.y + bounds.height) * unit + margin;
    return left < area.x + area.width && right > area.x && top < area.y + area.height && bottom > area.y;
  }
  const turned: Matrix = { a: matrix.a, b: matrix.b, c: matrix.c, d: matrix.d, e: x, f: y };
  const ink = mapRect(turned, inflateRect(scaleRect(typeface.bounds(glyph), size / typeface.unitsPerEm), inkMargin(strike)));
  return rectsOverlap(inflateRect(ink, 2), area);
}
