import type { Rect, Rgba } from '../geometry/index.ts';

export type ColorGlyph =
  /** `rect` is in font units. */
  | { readonly png: Uint8Array; readonly rect: Rect }
  /** Bottom first. A null colour is the text's own. */
  | { readonly layers: readonly { readonly glyph: number; readonly color: Rgba | null }[] };

/** What a rasteriser draws from. Coordinates are font units, with y down and the origin on the baseline. */
export interface Typeface {
  /** Unique for a face, its variation and its synthetic style. */
  readonly id: number;
  readonly unitsPerEm: number;
  /** The rasteriser thickens the outlines. */
  readonly syntheticBold: boolean;
  /** Flat commands: `0 x y` move, `1 x y` line, `2 cx cy x y`, `4 c1x c1y c2x c2y x y`, `5` close. A synthetic slant is applied. */
  outline(glyph: number): readonly number[];
  /** Encloses the outline or the colour glyph. */
  bounds(glyph: number): Rect;
  colorGlyph(glyph: number): ColorGlyph | null;
}

export interface GlyphRun {
  readonly typeface: Typeface;
  readonly size: number;
  readonly glyphs: ArrayLike<number>;
  /** Pairs of x and y from the run's origin on the baseline, in the units of `size`. */
  readonly positions: ArrayLike<number>;
}
