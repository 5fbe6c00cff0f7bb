import type { Matrix, Rect } from '../geometry/index.ts';
import type { Brush, DisplayItem } from '../paint/index.ts';
import type { PerfCounters } from '../perf/index.ts';
import type { Bitmap, Pixel } from './bitmap.ts';
import type { Coverage } from './coverage/patch.ts';
import type { ShapeCache } from './coverage/shape-cache.ts';
import type { Shader } from './shading/shader.ts';

/** Where items are being drawn. */
export interface DrawState {
  readonly target: Bitmap;
  /** From the items' space to the device's. */
  readonly matrix: Matrix;
  /** Whole pixels, within the target. It encloses the clip. */
  readonly area: Rect;
  readonly clip: Coverage;
}

/** What the drawing of one kind of item needs from the rasteriser. */
export interface Drawer {
  readonly perf: PerfCounters;
  readonly shapes: ShapeCache;
  drawItems(items: readonly DisplayItem[], state: DrawState): void;
  /** Draws the items on a new, counted bitmap. */
  drawOffscreen(items: readonly DisplayItem[], matrix: Matrix, area: Rect): Bitmap;
  /** Null when the brush draws nothing. */
  ink(brush: Brush, matrix: Matrix): Pixel | Shader | null;
  fill(coverage: Coverage, ink: Pixel | Shader, state: DrawState): void;
}
