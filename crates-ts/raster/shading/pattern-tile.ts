import { type Matrix, type Rect, multiply, rect, scaling } from '../../geometry/index.ts';
import type { PatternBrush } from '../../paint/index.ts';

/** A pattern's tile is drawn coarser than the device beyond this many pixels a side. */
const LARGEST_PATTERN_TILE = 2048;

/** The pixels in which one repeat of a pattern is drawn. */
export interface PatternTile {
  readonly area: Rect;
  readonly fromItems: Matrix;
  readonly toDevice: Matrix;
}

export function patternTile({ tile }: PatternBrush, toDevice: Matrix): PatternTile {
  const pixelsFor = (length: number): number => Math.min(LARGEST_PATTERN_TILE, Math.max(1, Math.ceil(length - 0.01)));
  const width = pixelsFor(tile.width * Math.hypot(toDevice.a, toDevice.b));
  const height = pixelsFor(tile.height * Math.hypot(toDevice.c, toDevice.d));
  return {
    area: rect(0, 0, width, height),
    fromItems: scaling(width / tile.width, height / tile.height),
    toDevice: multiply(toDevice, scaling(tile.width / width, tile.height / height)),
  };
}
