import type { Matrix, Rgba } from '../../geometry/index.ts';

/** A percentage, or a calculation that holds one. */
export interface RelativeLength {
  /** Its canonical serialisation. */
  readonly text: string;
  /** 50 for `50%`; null for a calculation that is more than a percentage. */
  readonly percent: number | null;
  resolve(basis: number): number;
}

/** A plain number is CSS pixels. Keywords beside it are strings, so `typeof` tells the three apart. */
export type LengthPercentage = number | RelativeLength;

export function resolveLength(length: LengthPercentage, basis: number): number {
  return typeof length === 'number' ? length : length.resolve(basis);
}

export interface AbsoluteColor {
  readonly rgba: Rgba;
  /** As `getComputedStyle` gives it. */
  readonly text: string;
}

/** `currentcolor`, or a mix that holds it. It inherits unresolved. */
export interface DependentColor {
  readonly text: string;
  resolve(currentColor: AbsoluteColor): AbsoluteColor;
}

export type Color = AbsoluteColor | DependentColor;

export interface Position {
  readonly x: LengthPercentage;
  readonly y: LengthPercentage;
}

export interface UrlImage {
  readonly type: 'url';
  /** Absolute, but for a bare `#fragment`. */
  readonly url: string;
  /** Image pixels per CSS pixel, from `image-set()`. */
  readonly resolution: number;
}

export interface GradientStop {
  /** Null for an interpolation hint. */
  readonly color: Color | null;
  /** Null when left out. In a conic gradient, a number is degrees and the basis is 360. */
  readonly position: LengthPercentage | null;
}

export interface ColorInterpolation {
  readonly space: string;
  readonly hue: 'shorter' | 'longer' | 'increasing' | 'decreasing';
}

interface GradientBase {
  readonly repeating: boolean;
  readonly stops: readonly GradientStop[];
  /** Null when the gradient names none. */
  readonly interpolation: ColorInterpolation | null;
}

export interface LinearGradient extends GradientBase {
  readonly type: 'linear';
  /** Degrees clockwise from "to top", or a corner. */
  readonly direction: number | { readonly x: -1 | 1; readonly y: -1 | 1 };
}

export interface RadialGradient extends GradientBase {
  readonly type: 'radial';
  readonly shape: 'circle' | 'ellipse';
  readonly size: 'closest-side' | 'closest-corner' | 'farthest-side' | 'farthest-corner' | Position;
  readonly center: Position;
}

export interface ConicGradient extends GradientBase {
  readonly type: 'conic';
  readonly fromAngle: number;
  readonly center: Position;
}

export type Gradient = LinearGradient | RadialGradient | ConicGradient;
export type Image = UrlImage | Gradient;

export interface Shadow {
  readonly x: number;
  readonly y: number;
  readonly blur: number;
  readonly spread: number;
  readonly color: Color;
  readonly inset: boolean;
}

/** Angles are degrees. A 3D function is kept as its flat projection. */
export type TransformFunction =
  | { readonly type: 'translate'; readonly x: LengthPercentage; readonly y: LengthPercentage }
  | { readonly type: 'scale'; readonly x: number; readonly y: number }
  | { readonly type: 'rotate'; readonly angle: number }
  | { readonly type: 'skew'; readonly x: number; readonly y: number }
  | {
      readonly type: 'matrix';
      readonly matrix: Matrix;
      /** Set for a 3D rotation that shows the back of the plane. */
      readonly turnsOver: boolean;
      /** The 3D rotation that it came from, which is what animates. The axis has the length 1. */
      readonly turn?: { readonly axis: readonly [number, number, number]; readonly angle: number };
    };

export type FilterFunction =
  | {
      readonly type: 'blur' | 'brightness' | 'contrast' | 'grayscale' | 'hue-rotate' | 'invert' | 'opacity' | 'saturate' | 'sepia';
      /** Pixels for `blur`, degrees for `hue-rotate`, and else a factor. */
      readonly amount: number;
    }
  | { readonly type: 'drop-shadow'; readonly shadow: Shadow }
  | { readonly type: 'url'; readonly url: string };

export type ShapeRadius = LengthPercentage | 'closest-side' | 'farthest-side';
export type FillRule = 'nonzero' | 'evenodd';

/** `rect()` and `xywh()` compute to `inset()`. Sides run clockwise from the top, corners from the top left. */
export type BasicShape =
  | { readonly type: 'inset'; readonly sides: readonly LengthPercentage[]; readonly radii: readonly Position[] }
  | { readonly type: 'circle'; readonly radius: ShapeRadius; readonly center: Position }
  | { readonly type: 'ellipse'; readonly radiusX: ShapeRadius; readonly radiusY: ShapeRadius; readonly center: Position }
  | { readonly type: 'polygon'; readonly fillRule: FillRule; readonly points: readonly Position[] }
  | { readonly type: 'path'; readonly fillRule: FillRule; readonly data: string };

export type VisualBox = 'border-box' | 'padding-box' | 'content-box';
export type GeometryBox = VisualBox | 'margin-box' | 'fill-box' | 'stroke-box' | 'view-box';

export type ClipPath =
  | { readonly type: 'shape'; readonly shape: BasicShape | null; readonly box: GeometryBox }
  | { readonly type: 'url'; readonly url: string };

export type BlendMode =
  | 'normal' | 'multiply' | 'screen' | 'overlay' | 'darken' | 'lighten' | 'color-dodge' | 'color-burn' | 'hard-light'
  | 'soft-light' | 'difference' | 'exclusion' | 'hue' | 'saturation' | 'color' | 'luminosity' | 'plus-lighter';

export type ContentItem =
  | { readonly type: 'text'; readonly text: string }
  | { readonly type: 'attr'; readonly name: string; readonly fallback: string }
  | { readonly type: 'image'; readonly image: Image }
  /** `separator` is null for `counter()` and a string for `counters()`. */
  | { readonly type: 'counter'; readonly name: string; readonly separator: string | null; readonly style: string }
  | { readonly type: 'open-quote' | 'close-quote' | 'no-open-quote' | 'no-close-quote' };

export interface CounterChange {
  readonly name: string;
  readonly value: number;
}

export type TrackBreadth = LengthPercentage | 'auto' | 'min-content' | 'max-content' | { readonly fr: number };

/** `1fr` is `{ min: 'auto', max: { fr: 1 } }`; `fit-content(x)` is `auto` to `max-content`, with `fitContent` set. */
export interface TrackSize {
  readonly type: 'track';
  readonly min: TrackBreadth;
  readonly max: TrackBreadth;
  readonly fitContent: LengthPercentage | null;
}

export interface LineNames {
  readonly type: 'names';
  readonly names: readonly string[];
}

export interface TrackRepeat {
  readonly type: 'repeat';
  readonly count: number | 'auto-fill' | 'auto-fit';
  readonly entries: readonly (TrackSize | LineNames)[];
}

/** `none` has no entries. A subgrid's entries hold names alone, one `LineNames` for each line. */
export interface TrackList {
  readonly subgrid: boolean;
  readonly entries: readonly (TrackSize | LineNames | TrackRepeat)[];
}

/** `index` is null for a bare name, and for `span name`. */
export type GridLine = 'auto' | { readonly span: boolean; readonly index: number | null; readonly name: string | null };

export interface GridAreas {
  readonly rows: number;
  readonly columns: number;
  /** Lines count from 0. */
  readonly areas: readonly {
    readonly name: string;
    readonly rowStart: number;
    readonly rowEnd: number;
    readonly columnStart: number;
    readonly columnEnd: number;
  }[];
}

/** A value of `align-*` or `justify-*`. `first baseline` is `baseline`. */
export interface Alignment {
  readonly keyword:
    | 'auto' | 'normal' | 'stretch' | 'baseline' | 'last baseline' | 'center' | 'start' | 'end' | 'self-start' | 'self-end'
    | 'flex-start' | 'flex-end' | 'left' | 'right' | 'space-between' | 'space-around' | 'space-evenly';
  readonly overflow: 'safe' | 'unsafe' | null;
  /** Set by `justify-items: legacy`, which passes the value on to children. */
  readonly legacy?: true;
}

export type SvgPaint = 'none' | Color | { readonly url: string; readonly fallback: Color | null };

export type Easing =
  | { readonly type: 'cubic-bezier'; readonly x1: number; readonly y1: number; readonly x2: number; readonly y2: number }
  | { readonly type: 'steps'; readonly count: number; readonly jump: 'start' | 'end' | 'jump-none' | 'jump-both' }
  /** `percent` is null where the point's input was left out. */
  | { readonly type: 'linear'; readonly points: readonly { readonly output: number; readonly percent: number | null }[] };
