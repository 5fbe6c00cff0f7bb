import type {
  Alignment, BasicShape, BlendMode, ClipPath, Color, ContentItem, CounterChange, Easing, FilterFunction, GeometryBox, GridAreas, GridLine,
  Image, LengthPercentage, Position, Shadow, TrackList, TrackSize, TransformFunction, VisualBox,
} from './values.ts';

/** Two-keyword forms compute to these. `display: block list-item` is `list-item`. */
export type Display =
  | 'none' | 'contents' | 'inline' | 'block' | 'flow-root' | 'inline-block' | 'list-item' | 'flex' | 'inline-flex' | 'grid'
  | 'inline-grid' | 'table' | 'inline-table' | 'table-row-group' | 'table-header-group' | 'table-footer-group' | 'table-row'
  | 'table-cell' | 'table-column-group' | 'table-column' | 'table-caption' | '-webkit-box' | '-webkit-inline-box';

export type Overflow = 'visible' | 'hidden' | 'clip' | 'scroll' | 'auto';

export interface Containment {
  /** Set by `size` and by `inline-size`. */
  readonly inlineSize: boolean;
  readonly blockSize: boolean;
  readonly layout: boolean;
  readonly paint: boolean;
  readonly style: boolean;
}

export interface BoxGroup {
  /** Blockified where CSS says so: at the root, out of flow, and in a flex or grid container. */
  readonly display: Display;
  /** Set for `list-item`, and for its inline and `flow-root` forms, whose `display` is that of their box. */
  readonly isListItem: boolean;
  /** Whether `display` was inline-level before it was blockified: it decides the static position. */
  readonly wasInlineLevel: boolean;
  readonly position: 'static' | 'relative' | 'absolute' | 'fixed' | 'sticky';
  /** `inline-start` and `inline-end` compute to a side. */
  readonly float: 'none' | 'left' | 'right';
  readonly clear: 'none' | 'left' | 'right' | 'both';
  readonly zIndex: 'auto' | number;
  readonly overflowX: Overflow;
  readonly overflowY: Overflow;
  /** Empty for `none`. */
  readonly scrollMarkerGroup: readonly ('before' | 'after' | 'links' | 'tabs')[];
  readonly scrollTargetGroup: 'none' | 'auto';
  readonly overflowAnchor: 'auto' | 'none';
  readonly overflowClipMargin: { readonly box: VisualBox; readonly length: number };
  readonly scrollbarWidth: 'auto' | 'thin' | 'none';
  readonly verticalAlign:
    | 'baseline' | 'sub' | 'super' | 'text-top' | 'text-bottom' | 'middle' | 'top' | 'bottom' | '-webkit-baseline-middle'
    | LengthPercentage;
  readonly unicodeBidi: 'normal' | 'embed' | 'isolate' | 'bidi-override' | 'isolate-override' | 'plaintext';
  readonly textOverflow: 'clip' | 'ellipsis';
  /** Null for `none`. */
  readonly webkitLineClamp: number | null;
  readonly webkitBoxOrient: 'horizontal' | 'vertical';
  readonly boxDecorationBreak: 'slice' | 'clone';
  /** Keywords; empty for `none`. */
  readonly marginTrim: readonly ('block' | 'block-start' | 'block-end')[];
  readonly tableLayout: 'auto' | 'fixed';
  readonly appearance: string;
  /** Whether an author styles the background or border of a box that has an `appearance`, which takes its native look away. */
  readonly hasAuthorBackgroundOrBorder: boolean;
  /** A native look takes the colours of the dark scheme. False under `appearance: none`. */
  readonly hasDarkAppearance: boolean;
  readonly contain: Containment;
  readonly contentVisibility: 'visible' | 'auto' | 'hidden';
  readonly containerType: 'normal' | 'size' | 'inline-size';
  readonly containerName: readonly string[];
  readonly userSelect: 'auto' | 'text' | 'none' | 'all';
}

/** `-webkit-fill-available` computes to `stretch`. */
export type SizeKeyword = 'min-content' | 'max-content' | 'fit-content' | 'stretch';
export type PreferredSize = LengthPercentage | SizeKeyword | 'auto';
export type MaximumSize = LengthPercentage | SizeKeyword | 'none';

export type SizeField = 'width' | 'height' | 'minWidth' | 'minHeight' | 'maxWidth' | 'maxHeight';

/** `calc-size()` over a keyword. The calculation resolves against the size that the keyword gives. */
export interface CalculatedSize {
  readonly basis: string;
  readonly calculation: LengthPercentage;
  readonly text: string;
}

export interface SizeGroup {
  readonly width: PreferredSize;
  readonly height: PreferredSize;
  readonly minWidth: PreferredSize;
  readonly minHeight: PreferredSize;
  readonly maxWidth: MaximumSize;
  readonly maxHeight: MaximumSize;
  /** For the sizes above that were given by `calc-size()`. Their own fields hold the keyword. */
  readonly calculatedSizes: Readonly<Partial<Record<SizeField, CalculatedSize>>> | null;
  readonly boxSizing: 'content-box' | 'border-box';
  /** `ratio` is width over height, and null when absent or degenerate. */
  readonly aspectRatio: { readonly auto: boolean; readonly ratio: number | null };
  readonly containIntrinsicWidth: number | null;
  readonly containIntrinsicHeight: number | null;
  readonly objectFit: 'fill' | 'contain' | 'cover' | 'none' | 'scale-down';
  readonly objectPosition: Position;
  readonly objectViewBox: Extract<BasicShape, { type: 'inset' }> | null;
}

export type AutoLength = LengthPercentage | 'auto';

export interface SpacingGroup {
  readonly marginTop: AutoLength;
  readonly marginRight: AutoLength;
  readonly marginBottom: AutoLength;
  readonly marginLeft: AutoLength;
  /** Set while the margin is the default of a paragraph, heading or list. Quirks mode drops it at the edge of the body or a cell. */
  readonly isMarginTopQuirky: boolean;
  readonly isMarginBottomQuirky: boolean;
  readonly paddingTop: LengthPercentage;
  readonly paddingRight: LengthPercentage;
  readonly paddingBottom: LengthPercentage;
  readonly paddingLeft: LengthPercentage;
  readonly top: AutoLength;
  readonly right: AutoLength;
  readonly bottom: AutoLength;
  readonly left: AutoLength;
}

export type BorderStyle = 'none' | 'hidden' | 'solid' | 'dotted' | 'dashed' | 'double' | 'groove' | 'ridge' | 'inset' | 'outset';
export type BorderImageRepeat = 'stretch' | 'repeat' | 'round' | 'space';

export interface BorderGroup {
  /** Snapped to device pixels, and 0 when the side's style is `none` or `hidden`. */
  readonly borderTopWidth: number;
  readonly borderRightWidth: number;
  readonly borderBottomWidth: number;
  readonly borderLeftWidth: number;
  readonly borderTopStyle: BorderStyle;
  readonly borderRightStyle: BorderStyle;
  readonly borderBottomStyle: BorderStyle;
  readonly borderLeftStyle: BorderStyle;
  readonly borderTopColor: Color;
  readonly borderRightColor: Color;
  readonly borderBottomColor: Color;
  readonly borderLeftColor: Color;
  readonly borderTopLeftRadius: Position;
  readonly borderTopRightRadius: Position;
  readonly borderBottomRightRadius: Position;
  readonly borderBottomLeftRadius: Position;
  readonly borderImageSource: Image | null;
  /** Four sides, clockwise from the top, here and below. A number is image pixels. */
  readonly borderImageSlice: { readonly sides: readonly LengthPercentage[]; readonly fill: boolean };
  readonly borderImageWidth: readonly (AutoLength | { readonly factor: number })[];
  readonly borderImageOutset: readonly (number | { readonly factor: number })[];
  readonly borderImageRepeat: { readonly x: BorderImageRepeat; readonly y: BorderImageRepeat };
}

export type LayerRepeat = 'repeat' | 'no-repeat' | 'round' | 'space';
export type LayerSize = 'cover' | 'contain' | { readonly width: AutoLength; readonly height: AutoLength };

/** The images give the number of layers, topmost first. The other lists repeat to match. */
export interface BackgroundGroup {
  readonly backgroundColor: Color;
  readonly backgroundImage: readonly (Image | null)[];
  readonly backgroundPositionX: readonly LengthPercentage[];
  readonly backgroundPositionY: readonly LengthPercentage[];
  readonly backgroundSize: readonly LayerSize[];
  readonly backgroundRepeat: readonly { readonly x: LayerRepeat; readonly y: LayerRepeat }[];
  readonly backgroundOrigin: readonly VisualBox[];
  readonly backgroundClip: readonly (VisualBox | 'text' | 'border-area')[];
  readonly backgroundAttachment: readonly ('scroll' | 'fixed' | 'local')[];
  readonly backgroundBlendMode: readonly BlendMode[];
  readonly boxShadow: readonly Shadow[];
}

export interface MaskGroup {
  readonly maskImage: readonly (Image | null)[];
  readonly maskPosition: readonly Position[];
  readonly maskSize: readonly LayerSize[];
  readonly maskRepeat: readonly { readonly x: LayerRepeat; readonly y: LayerRepeat }[];
  readonly maskOrigin: readonly GeometryBox[];
  readonly maskClip: readonly (GeometryBox | 'no-clip')[];
  readonly maskMode: readonly ('match-source' | 'alpha' | 'luminance')[];
  readonly maskType: 'luminance' | 'alpha';
  readonly maskComposite: readonly ('add' | 'subtract' | 'intersect' | 'exclude')[];
}

export interface DecorationGroup {
  /** 0 when the style is `none`. */
  readonly outlineWidth: number;
  readonly outlineStyle: BorderStyle | 'auto';
  readonly outlineColor: Color;
  readonly outlineOffset: number;
  readonly textDecorationLine: readonly ('underline' | 'overline' | 'line-through')[];
  readonly textDecorationStyle: 'solid' | 'double' | 'dotted' | 'dashed' | 'wavy';
  readonly textDecorationColor: Color;
  readonly textDecorationThickness: 'auto' | 'from-font' | LengthPercentage;
  readonly stopColor: Color;
  readonly stopOpacity: number;
  readonly vectorEffect: 'none' | 'non-scaling-stroke';
}

export interface EffectsGroup {
  readonly opacity: number;
  readonly transform: readonly TransformFunction[];
  readonly translate: TransformFunction | null;
  readonly rotate: TransformFunction | null;
  readonly scale: TransformFunction | null;
  readonly transformOrigin: Position;
  readonly transformBox: 'content-box' | 'border-box' | 'fill-box' | 'stroke-box' | 'view-box';
  readonly transformStyle: 'flat' | 'preserve-3d';
  readonly backfaceVisibility: 'visible' | 'hidden';
  readonly perspective: number | null;
  readonly filter: readonly FilterFunction[];
  readonly backdropFilter: readonly FilterFunction[];
  readonly mixBlendMode: BlendMode;
  readonly isolation: 'auto' | 'isolate';
  /** Top, right, bottom and left, as in `rect()`; null for `auto`. */
  readonly clip: readonly (number | 'auto')[] | null;
  readonly clipPath: ClipPath | null;
  readonly willChange: readonly string[];
  /** An animation of a property such as `opacity` makes a stacking context for as long as it lasts. */
  readonly isStackedByAnimation: boolean;
}

/** What a flex or grid container and its items share. */
export interface FlexGroup {
  readonly flexDirection: 'row' | 'row-reverse' | 'column' | 'column-reverse';
  readonly flexWrap: 'nowrap' | 'wrap' | 'wrap-reverse' | 'balance' | 'wrap-reverse balance';
  readonly flexLineCount: number;
  readonly flexGrow: number;
  readonly flexShrink: number;
  readonly flexBasis: PreferredSize | 'content';
  readonly order: number;
  /** For `display: -webkit-box`. */
  readonly webkitBoxAlign: 'stretch' | 'start' | 'center' | 'end' | 'baseline';
  readonly webkitBoxPack: 'start' | 'center' | 'end' | 'justify';
  readonly webkitBoxDirection: 'normal' | 'reverse';
  readonly webkitBoxFlex: number;
  readonly webkitBoxOrdinalGroup: number;
  readonly justifyContent: Alignment;
  readonly justifyItems: Alignment;
  readonly justifySelf: Alignment;
  readonly alignContent: Alignment;
  readonly alignItems: Alignment;
  readonly alignSelf: Alignment;
  readonly rowGap: LengthPercentage | 'normal';
  readonly columnGap: LengthPercentage | 'normal';
}

export interface GridGroup {
  readonly gridTemplateRows: TrackList;
  readonly gridTemplateColumns: TrackList;
  readonly gridTemplateAreas: GridAreas | null;
  readonly gridAutoRows: readonly TrackSize[];
  readonly gridAutoColumns: readonly TrackSize[];
  readonly gridAutoFlow: { readonly axis: 'row' | 'column'; readonly dense: boolean };
  readonly gridRowStart: GridLine;
  readonly gridRowEnd: GridLine;
  readonly gridColumnStart: GridLine;
  readonly gridColumnEnd: GridLine;
}

export interface GeneratedGroup {
  readonly content: 'normal' | 'none' | readonly ContentItem[];
  readonly counterReset: readonly CounterChange[];
  readonly counterIncrement: readonly CounterChange[];
  readonly counterSet: readonly CounterChange[];
}

/** Times are seconds. The properties and the names give the number of items; the other lists repeat to match. */
export interface AnimationGroup {
  readonly transitionProperty: readonly string[];
  readonly transitionDuration: readonly number[];
  readonly transitionTimingFunction: readonly Easing[];
  readonly transitionDelay: readonly number[];
  readonly transitionBehavior: readonly ('normal' | 'allow-discrete')[];
  /** Null for `none`. */
  readonly animationName: readonly (string | null)[];
  readonly animationDuration: readonly number[];
  readonly animationTimingFunction: readonly Easing[];
  readonly animationDelay: readonly number[];
  readonly animationIterationCount: readonly number[];
  readonly animationDirection: readonly ('normal' | 'reverse' | 'alternate' | 'alternate-reverse')[];
  readonly animationFillMode: readonly ('none' | 'forwards' | 'backwards' | 'both')[];
  readonly animationPlayState: readonly ('running' | 'paused')[];
  readonly animationComposition: readonly ('replace' | 'add' | 'accumulate')[];
}

export type OverscrollBehavior = 'auto' | 'contain' | 'none';

/** How a box answers input and scrolling, and where it may break across pages. None changes a still frame. */
export interface InteractionGroup {
  readonly scrollBehavior: 'auto' | 'smooth';
  readonly overscrollBehaviorX: OverscrollBehavior;
  readonly overscrollBehaviorY: OverscrollBehavior;
  readonly scrollMarginTop: number;
  readonly scrollMarginRight: number;
  readonly scrollMarginBottom: number;
  readonly scrollMarginLeft: number;
  readonly scrollPaddingTop: AutoLength;
  readonly scrollPaddingRight: AutoLength;
  readonly scrollPaddingBottom: AutoLength;
  readonly scrollPaddingLeft: AutoLength;
  /** Keywords; empty for `auto`. */
  readonly scrollbarGutter: readonly string[];
  /** Keywords; empty for `auto`. */
  readonly touchAction: readonly string[];
  readonly resize: 'none' | 'both' | 'horizontal' | 'vertical' | 'block' | 'inline';
  readonly breakBefore: string;
  readonly breakAfter: string;
  readonly breakInside: string;
}
