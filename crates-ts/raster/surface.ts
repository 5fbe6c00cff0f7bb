import type { Point, Rect } from '../geometry/index.ts';
import type { DisplayItem } from '../paint/index.ts';

/** Unpremultiplied red, green, blue and alpha bytes, row after row. */
export interface Pixels {
  readonly width: number;
  readonly height: number;
  readonly data: Uint8ClampedArray;
}

/** One document's pixels, which stay from frame to frame, and the caches that make redrawing them cheap. */
export interface Surface {
  /** Once it is true, the pixels are gone and nothing more can be drawn. Only a GPU's surface can be lost. */
  readonly isLost: boolean;
  /** Leaves the surface transparent. */
  resize(width: number, height: number): void;
  /** Replaces the whole pixels of `region` with those that drawing the items on all of an empty surface would give. */
  draw(items: readonly DisplayItem[], region: Rect): void;
  /** Moves the pixels of an area within it, and says where they now are. Those that nothing moves onto keep their values. */
  shift(area: Rect, by: Point): Rect;
  /** Premultiplied, and to be read before the next draw. */
  view(): Pixels;
  /** A copy. */
  pixels(): Pixels;
  dropCaches(): void;
  /** `mayReuseMemory` promises that nothing keeps what `view` gave. */
  close(mayReuseMemory?: boolean): void;
}
