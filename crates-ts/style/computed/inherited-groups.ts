import type { AbsoluteColor, Color, FillRule, Image, LengthPercentage, RelativeLength, Shadow, SvgPaint } from './values.ts';

export interface FontFamily {
  readonly name: string;
  /** True for an unquoted generic keyword, such as `sans-serif`. */
  readonly generic: boolean;
}

export interface FontSetting {
  readonly tag: string;
  readonly value: number;
}

/** All that chooses a font and shapes text with it. Equal groups are often the same object. */
export interface FontGroup {
  readonly fontFamily: readonly FontFamily[];
  readonly fontSize: number;
  /** The keyword that gave the size, or `scaled` for a share of one. Unless it is `fixed`, `monospace` makes it smaller. */
  readonly fontSizeOrigin: string;
  readonly fontWeight: number;
  readonly fontStyle: 'normal' | 'italic' | 'oblique';
  /** A percentage: 100 is normal. */
  readonly fontStretch: number;
  readonly fontKerning: 'auto' | 'normal' | 'none';
  readonly fontVariantCaps: string;
  /** Keywords; empty for `normal`. */
  readonly fontVariantLigatures: readonly string[];
  readonly fontVariantNumeric: readonly string[];
  readonly fontFeatureSettings: readonly FontSetting[];
  readonly fontVariationSettings: readonly FontSetting[];
  readonly fontSynthesisWeight: 'auto' | 'none';
  readonly fontSynthesisStyle: 'auto' | 'none';
  readonly letterSpacing: number;
  readonly wordSpacing: number;
  /** The spacings above where they hold a percentage, which each descendant takes of its own font size. */
  readonly relativeLetterSpacing: RelativeLength | null;
  readonly relativeWordSpacing: RelativeLength | null;
  /** From the nearest `lang` attribute, through the internal property `-rinch-lang`; '' when unknown. */
  readonly lang: string;
}

export type TextAlign = 'start' | 'end' | 'left' | 'right' | 'center' | 'justify';

export interface TextGroup {
  readonly direction: 'ltr' | 'rtl';
  /** A number is pixels. */
  readonly lineHeight: 'normal' | number | { readonly factor: number };
  /** The `-webkit-` values also align child blocks, as `<center>` and `align` do. */
  readonly textAlign: TextAlign | '-webkit-left' | '-webkit-right' | '-webkit-center';
  readonly textAlignLast: TextAlign | 'auto';
  readonly textJustify: 'auto' | 'none' | 'inter-word' | 'inter-character';
  readonly textIndent: { readonly length: LengthPercentage; readonly hanging: boolean; readonly eachLine: boolean };
  readonly textTransform: 'none' | 'capitalize' | 'uppercase' | 'lowercase' | 'full-width';
  readonly whiteSpaceCollapse: 'collapse' | 'preserve' | 'preserve-breaks' | 'break-spaces';
  readonly textWrapMode: 'wrap' | 'nowrap';
  readonly textWrapStyle: 'auto' | 'balance' | 'pretty' | 'stable';
  readonly wordBreak: 'normal' | 'break-all' | 'keep-all' | 'break-word';
  readonly overflowWrap: 'normal' | 'break-word' | 'anywhere';
  readonly lineBreak: 'auto' | 'loose' | 'normal' | 'strict' | 'anywhere';
  readonly hyphens: 'none' | 'manual' | 'auto';
  /** Null for `auto`. */
  readonly hyphenateCharacter: string | null;
  /** A number is pixels. */
  readonly tabSize: number | { readonly spaces: number };
  readonly webkitTextSecurity: 'none' | 'disc' | 'circle' | 'square';
}

/** A `text-decoration` as it reaches the text below the element that set it. */
export interface AppliedDecoration {
  readonly lines: readonly ('underline' | 'overline' | 'line-through')[];
  readonly style: 'solid' | 'double' | 'dotted' | 'dashed' | 'wavy';
  readonly color: AbsoluteColor;
  readonly thickness: 'auto' | 'from-font' | LengthPercentage;
  readonly underlineOffset: 'auto' | LengthPercentage;
}

/** Inherited properties that change pixels or input, and never a box. */
export interface InkGroup {
  readonly color: AbsoluteColor;
  readonly visibility: 'visible' | 'hidden' | 'collapse';
  readonly textShadow: readonly Shadow[];
  readonly webkitTextFillColor: Color;
  readonly webkitTextStrokeColor: Color;
  readonly webkitTextStrokeWidth: number;
  readonly textUnderlineOffset: 'auto' | LengthPercentage;
  readonly textUnderlinePosition: 'auto' | 'from-font' | 'under';
  readonly textDecorationSkipInk: 'auto' | 'none' | 'all';
  /** The element's own, after those of its ancestors that reach it. */
  readonly appliedDecorations: readonly AppliedDecoration[];
  readonly caretColor: 'auto' | Color;
  readonly accentColor: 'auto' | Color;
  /** Empty for `normal`. */
  readonly colorScheme: readonly string[];
  readonly imageRendering: 'auto' | 'pixelated' | 'crisp-edges';
  readonly pointerEvents: string;
  readonly cursor: string;
  /** Set by the user agent alone, so that the native look of a control and its parts follows `:disabled`. */
  readonly controlState: 'enabled' | 'disabled';
}

/** The inherited properties of lists, quotes, tables and images. */
export interface StructureGroup {
  /** A counter style's name, `none`, or a literal marker. */
  readonly listStyleType: string | { readonly text: string };
  readonly listStylePosition: 'inside' | 'outside';
  readonly listStyleImage: Image | null;
  /** Opening and closing marks, by depth. */
  readonly quotes: 'auto' | readonly (readonly [string, string])[];
  readonly borderCollapse: 'separate' | 'collapse';
  readonly borderSpacing: { readonly x: number; readonly y: number };
  readonly captionSide: 'top' | 'bottom';
  readonly emptyCells: 'show' | 'hide';
  readonly imageOrientation: 'from-image' | 'none';
}

export interface SvgGroup {
  readonly fill: SvgPaint;
  readonly fillOpacity: number;
  readonly fillRule: FillRule;
  readonly clipRule: FillRule;
  readonly stroke: SvgPaint;
  readonly strokeOpacity: number;
  readonly strokeWidth: LengthPercentage;
  readonly strokeLinecap: 'butt' | 'round' | 'square';
  readonly strokeLinejoin: 'miter' | 'round' | 'bevel';
  readonly strokeMiterlimit: number;
  readonly strokeDasharray: readonly LengthPercentage[];
  readonly strokeDashoffset: LengthPercentage;
  /** URLs. */
  readonly markerStart: string | null;
  readonly markerMid: string | null;
  readonly markerEnd: string | null;
  readonly textAnchor: 'start' | 'middle' | 'end';
  readonly dominantBaseline: string;
  readonly paintOrder: readonly ('fill' | 'stroke' | 'markers')[];
}

/** Inherited properties that rightly do nothing on a screen with no pages, no touch and one way to draw text. */
export interface HintsGroup {
  readonly webkitTapHighlightColor: Color;
  readonly webkitFontSmoothing: string;
  readonly textRendering: string;
  readonly textSizeAdjust: 'auto' | number;
  readonly printColorAdjust: 'economy' | 'exact';
  readonly forcedColorAdjust: string;
  /** In quirks mode, the colour that tables start from. Null elsewhere, and outside the body. */
  readonly bodyColor: Color | null;
  readonly orphans: number;
  readonly widows: number;
}
