import {
  EMPTY_RECT, IDENTITY, type Matrix, NO_SIDES, type Point, type Rect, type Sides, inflateRect, intersectRects, invert, isEmptyRect,
  mapRect, multiply, outsetRect, roundOutRect, scaleRect, translateRect,
} from '../../geometry/index.ts';
import type { Fragment } from '../../layout/index.ts';
import type { BoxShape } from '../display/index.ts';
import { EVERYWHERE } from './box-shapes.ts';

export interface Clip {
  /** In device pixels of the plane. */
  readonly shape: BoxShape;
  readonly outer: Clip | null;
}

/** A coordinate system: the viewport's, or that inside a transform or a filter. */
export interface Plane {
  /** To the plane outside, after `outsets` have been added. */
  readonly matrix: Matrix;
  readonly outsets: Sides;
  readonly outer: Frame | null;
  readonly toViewport: Matrix;
  readonly scale: number;
}

/** The scrollers that move a frame, innermost first. */
interface ScrollerLink {
  readonly fragment: Fragment;
  readonly outer: ScrollerLink | null;
}

/** What scrolling and clipping do to the boxes of one containing block. Lengths are CSS pixels of the plane. */
export class Frame {
  readonly plane: Plane;
  /** From the place that layout gave a box to where it is seen. */
  readonly shiftX: number;
  readonly shiftY: number;
  readonly clip: Clip | null;
  /** The part of the area of interest that the clips leave. Its edges are whole pixels. */
  readonly visible: Rect;
  /** The scrollport that sticky boxes stay in. */
  readonly port: Rect;
  readonly scrollers: ScrollerLink | null;

  private constructor(
    plane: Plane, shiftX: number, shiftY: number, clip: Clip | null, visible: Rect, port: Rect, scrollers: ScrollerLink | null,
  ) {
    this.plane = plane;
    this.shiftX = shiftX;
    this.shiftY = shiftY;
    this.clip = clip;
    this.visible = visible;
    this.port = port;
    this.scrollers = scrollers;
  }

  static ofViewport(viewport: Rect, visible: Rect, scale: number): Frame {
    const plane = { matrix: IDENTITY, outsets: NO_SIDES, outer: null, toViewport: IDENTITY, scale };
    return new Frame(plane, 0, 0, null, visible, viewport, null);
  }

  shifted(dx: number, dy: number, port = this.port): Frame {
    return new Frame(this.plane, this.shiftX + dx, this.shiftY + dy, this.clip, this.visible, port, this.scrollers);
  }

  scrolledBy(fragment: Fragment, { x, y }: Point, port: Rect): Frame {
    return new Frame(this.plane, this.shiftX - x, this.shiftY - y, this.clip, this.visible, port, { fragment, outer: this.scrollers });
  }

  movingWith({ shiftX, shiftY, scrollers }: Frame): Frame {
    return new Frame(this.plane, shiftX, shiftY, this.clip, this.visible, this.port, scrollers);
  }

  clipped(shape: BoxShape): Frame {
    const visible = intersectRects(this.visible, scaleRect(shape.rect, 1 / this.plane.scale));
    return new Frame(this.plane, this.shiftX, this.shiftY, { shape, outer: this.clip }, visible, this.port, this.scrollers);
  }

  /** A new plane, whose origin is at (x, y) of this one before `matrix` is applied. */
  nested(matrix: Matrix, outsets: Sides, x: number, y: number): Frame {
    const { plane: { scale, toViewport }, port, scrollers } = this;
    const plane = { matrix, outsets, outer: this, toViewport: multiply(toViewport, matrix), scale };
    const visible = this.visibleThrough(matrix, outsets);
    return new Frame(plane, 0, 0, null, visible, translateRect(port, -x, -y), scrollers);
  }

  /** The device pixels of the viewport that drawing in `area` can change. */
  pixelsOf(area: Rect): Rect {
    const { scale, outer, matrix, outsets } = this.plane;
    const shown = intersectRects(area, this.visible);
    if (isEmptyRect(shown)) return EMPTY_RECT;
    const pixels = roundOutRect(scaleRect(shown, scale));
    if (!outer) return pixels;
    return outer.pixelsOf(inflateRect(mapRect(matrix, outsetRect(scaleRect(pixels, 1 / scale), outsets)), 1 / scale));
  }

  private visibleThrough(matrix: Matrix, { top, right, bottom, left }: Sides): Rect {
    const inverse = invert(matrix);
    if (!inverse || isEmptyRect(this.visible)) return EMPTY_RECT;
    const { scale } = this.plane;
    const mapped = mapRect(inverse, inflateRect(this.visible, 1 / scale));
    const local = outsetRect(mapped, { top: bottom, right: left, bottom: top, left: right });
    return scaleRect(roundOutRect(scaleRect(intersectRects(local, EVERYWHERE), scale)), 1 / scale);
  }
}
