import type { Matrix, Point, Rect, Rgba, Size } from '../../geometry/index.ts';
import type { DisplayItem } from './display-item.ts';
import type { EncodedImage } from './paint-context.ts';

/** What a shape is filled with. A brush's `matrix` maps its own coordinates to those of the shape. */
export type Brush = Rgba | GradientBrush | ImageBrush | PatternBrush;

export interface ColorStop<Color = Rgba | readonly number[]> {
  readonly offset: number;
  /** A list is premultiplied red, green, blue and alpha, from 0 to 255 and not rounded. */
  readonly color: Color;
}

interface GradientBase {
  readonly matrix: Matrix;
  /** At least one, in order. Colours mix in premultiplied sRGB. `repeat` and `reflect` cycle over offsets 0 to 1. */
  readonly stops: readonly ColorStop[];
  readonly spread: 'pad' | 'repeat' | 'reflect';
  /** Repeats the part of the gradient that lies between the origin and this size. */
  readonly tile?: Size;
}

export interface LinearBrush extends GradientBase {
  readonly type: 'linear';
  readonly from: Point;
  readonly to: Point;
}

/** Offset 0 is the first circle, and offset 1 the second. */
export interface RadialBrush extends GradientBase {
  readonly type: 'radial';
  readonly from: Point;
  readonly fromRadius: number;
  readonly to: Point;
  readonly toRadius: number;
}

export interface ConicBrush extends GradientBase {
  readonly type: 'conic';
  readonly center: Point;
  /** Degrees clockwise from the top: where the turn starts, and where in the turn offsets 0 and 1 lie. */
  readonly rotation: number;
  readonly startAngle: number;
  readonly endAngle: number;
}

export type GradientBrush = LinearBrush | RadialBrush | ConicBrush;

/** Its coordinates are the image's pixels. Along an axis that does not repeat, the edge pixels extend. */
export interface ImageBrush {
  readonly type: 'image';
  readonly matrix: Matrix;
  readonly image: EncodedImage;
  /** The part of the image to use; all of it by default. */
  readonly source?: Rect;
  readonly repeatX: boolean;
  readonly repeatY: boolean;
  /** False picks the nearest pixel. */
  readonly smooth: boolean;
}

/** Repeats what the items draw between the origin and `tile`. */
export interface PatternBrush {
  readonly type: 'pattern';
  readonly matrix: Matrix;
  readonly tile: Size;
  readonly items: readonly DisplayItem[];
}
