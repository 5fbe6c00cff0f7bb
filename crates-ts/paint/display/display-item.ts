import { LIMITS } from '../../diagnostics/index.ts';
import type { Matrix, Rect, Rgba } from '../../geometry/index.ts';
import type { BlendMode } from '../../style/index.ts';
import type { GlyphRun } from '../../text/index.ts';
import type { Brush } from './brush.ts';
import type { Shape, Stroke } from './shape.ts';

/**
 * What paint hands to a rasteriser. Coordinates are device pixels, in the space of the enclosing transform items.
 * An item draws the same pixels whichever part of the surface is being repainted and whichever other items were left out.
 */
export type DisplayItem = FillItem | GlyphsItem | ClipItem | TransformItem | LayerItem | BackdropItem;

export interface FillItem {
  readonly type: 'fill';
  readonly shape: Shape;
  readonly brush: Brush;
  /** The standard deviation of a Gaussian blur of the shape, for shadows: half the CSS blur radius. */
  readonly blur?: number;
}

export interface GlyphsItem {
  readonly type: 'glyphs';
  readonly run: GlyphRun;
  /** The run's origin, on the baseline. The rasteriser rounds it. */
  readonly x: number;
  readonly y: number;
  /** Device pixels for each unit of the run's size and positions. */
  readonly scale: number;
  readonly brush: Brush;
  /** Strokes the outlines, and does not fill them. */
  readonly stroke?: Stroke;
  /** Present, if only as 0, on a text shadow, which draws colour glyphs as silhouettes. A standard deviation. */
  readonly blur?: number;
}

/** Each item is cut to the shape on its own, so one clip around two items draws as two clips around one each. */
export interface ClipItem {
  readonly type: 'clip';
  readonly shape: Shape;
  readonly items: readonly DisplayItem[];
}

export interface TransformItem {
  readonly type: 'transform';
  readonly matrix: Matrix;
  readonly items: readonly DisplayItem[];
}

export type Filter =
  | { readonly type: 'blur'; readonly sigma: number }
  | { readonly type: 'drop-shadow'; readonly x: number; readonly y: number; readonly sigma: number; readonly color: Rgba }
  /** Four rows of five, as in `feColorMatrix`, over unpremultiplied channels from 0 to 1. */
  | { readonly type: 'color-matrix'; readonly matrix: readonly number[] };

/** The Porter-Duff operators act within the layer's bounds alone. */
export type CompositeMode = BlendMode | 'source-in' | 'source-out' | 'xor';

export interface LayerMask {
  readonly mode: 'alpha' | 'luminance';
  readonly items: readonly DisplayItem[];
}

/** Draws its items on a transparent surface, which is then filtered, masked, faded and blended, in that order. */
export interface LayerItem {
  readonly type: 'layer';
  /** Encloses the items, before any filter. What lies outside may be lost. */
  readonly bounds: Rect;
  readonly items: readonly DisplayItem[];
  readonly filters?: readonly Filter[];
  readonly mask?: LayerMask;
  readonly opacity?: number;
  readonly blend?: CompositeMode;
}

/** Filters what has been drawn so far, in the enclosing layer, behind the shape. */
export interface BackdropItem {
  readonly type: 'backdrop';
  readonly shape: Shape;
  readonly filters: readonly Filter[];
  readonly opacity: number;
  readonly mask?: LayerMask;
}

/** No blur is wider than this standard deviation, in device pixels, whatever the page's limit. Ink bounds allow for it. */
export const MAX_BLUR = LIMITS.blurRadius.ceiling / 2;

/** How far a blur with this standard deviation spreads ink. */
export function blurReach(sigma: number): number {
  return Math.ceil(3 * sigma);
}
