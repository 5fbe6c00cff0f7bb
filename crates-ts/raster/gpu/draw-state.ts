import type { Paint } from 'canvaskit-wasm';
import type { Matrix, Rect } from '../../geometry/index.ts';
import type { Brush, DisplayItem } from '../../paint/index.ts';
import type { Target, Workspace } from './workspace.ts';

/** Where items are being drawn. The clip is that of the target's canvas. */
export interface GpuState {
  readonly target: Target;
  /** From the items' space to the device's. The canvas is never left with it. */
  readonly matrix: Matrix;
  /** Whole pixels, within the target. It encloses the clip. */
  readonly area: Rect;
}

/** What the drawing of one kind of item needs from the rasteriser. */
export interface GpuDrawer {
  readonly workspace: Workspace;
  drawItems(items: readonly DisplayItem[], state: GpuState): void;
  /** Draws the items on a new, counted target, which is held. */
  drawOffscreen(items: readonly DisplayItem[], matrix: Matrix, area: Rect): Target;
  /** A held paint for geometry in `space`. Both matrices lead to the device. Null when the brush draws nothing. */
  paintWith(brush: Brush, matrix: Matrix, space: Matrix): Paint | null;
}
