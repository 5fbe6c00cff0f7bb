import type { Matrix, Rect, Rgba } from '../../geometry/index.ts';

/**
 * What paint hands to a rasteriser. Coordinates are device pixels, in the space of the enclosing transform items.
 * An item draws the same pixels whichever part of the surface is being repainted and whichever other items were left out.
 */
export type DisplayItem = FillItem | ClipItem | TransformItem;

export type Shape = { readonly type: 'rect'; readonly rect: Rect };

export interface FillItem {
  readonly type: 'fill';
  readonly shape: Shape;
  readonly brush: Rgba;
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
