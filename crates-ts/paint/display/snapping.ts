import { type Rect, rect } from '../../geometry/index.ts';

/** Sums of fractions come out a hair to either side of a half. This sends them all the same way. */
const TIE_BIAS = 1e-6;
/** A box larger than this keeps at least one pixel. */
const HAIRLINE = 1 / 16;

/** The nearest whole pixel, the same wherever the position has been moved by whole pixels. */
export function snap(position: number): number {
  return Math.floor(position + 0.5 + TIE_BIAS);
}

function snapSize(start: number, size: number): number {
  return Math.max(snap(start + size) - snap(start), size > HAIRLINE ? 1 : 0);
}

/** A rectangle of CSS pixels in whole device pixels, as Chromium snaps a box. */
export function snapToDevice({ x, y, width, height }: Rect, scale: number): Rect {
  return rect(snap(x * scale), snap(y * scale), snapSize(x * scale, width * scale), snapSize(y * scale, height * scale));
}
