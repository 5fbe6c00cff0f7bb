import {
  type AbsoluteColor, Damage, type FontGroup, type HintsGroup, type InkGroup, type LengthPercentage, type StructureGroup,
  type SvgGroup, type SvgPaint, type TextGroup,
} from '../computed/index.ts';
import { color, CURRENT_COLOR } from '../values/color.ts';
import { textShadows } from '../values/effects.ts';
import * as font from '../values/font.ts';
import { listStyleType, quotes } from '../values/generated.ts';
import { image, optionalImage, parseUrl, serializeUrl } from '../values/image.ts';
import type { Input } from '../values/input.ts';
import {
  lengthPercentage, nonNegativeLength, nonNegativeLengthPercentage, nonNegativeNumber, nonNegativePercentage, number, opacity,
  positiveInteger, serializeLength,
} from '../values/numeric.ts';
import { fillRule } from '../values/shape.ts';
import { formatNumber, quote } from '../values/tokens.ts';
import {
  joinWords, keywords, keywordSet, mappedKeywords, mapValue, orKeywords, orMapped, pair, spaceList, type ValueType,
} from '../values/value-type.ts';
import type { GroupRows } from './longhand.ts';

const { None, Repaint, Relayout, Reshape, Rebuild } = Damage;

const text: ValueType<string> = { parse: (input) => input.string(), serialize: quote };

export const lineWidth: ValueType<number> = {
  parse: orMapped(nonNegativeLength, { thin: 1, medium: 3, thick: 5 }).parse,
  serialize: serializeLength,
};

const ligatures = keywordSet(
  'normal', ['common-ligatures', 'no-common-ligatures'], ['discretionary-ligatures', 'no-discretionary-ligatures'],
  ['historical-ligatures', 'no-historical-ligatures'], ['contextual', 'no-contextual'],
);

const relativeSpacing = [mappedKeywords<FontGroup['relativeWordSpacing']>({ none: null }), 'none', None, 'none'] as const;

export const FONT_ROWS: GroupRows<FontGroup> = {
  fontFamily: [font.fontFamilies, 'sans-serif', Reshape],
  // The style builder turns keywords and shares into pixels.
  fontSize: [font.fontSize as ValueType<number>, '16px', Reshape, 'length'],
  fontSizeOrigin: [keywords('medium'), 'medium', None, 'none'],
  fontWeight: [font.fontWeight, 'normal', Reshape, 'number'],
  fontStyle: [font.fontStyle, 'normal', Reshape],
  fontStretch: [font.fontStretch, 'normal', Reshape, 'number'],
  fontKerning: [keywords('auto', 'normal', 'none'), 'auto', Reshape],
  fontVariantCaps: [
    keywords('normal', 'small-caps', 'all-small-caps', 'petite-caps', 'all-petite-caps', 'unicase', 'titling-caps'), 'normal', Reshape,
  ],
  fontVariantLigatures: [orMapped(ligatures, { none: ['none'] }), 'normal', Reshape],
  fontVariantNumeric: [
    keywordSet(
      'normal', ['lining-nums', 'oldstyle-nums'], ['proportional-nums', 'tabular-nums'], ['diagonal-fractions', 'stacked-fractions'],
      ['ordinal'], ['slashed-zero'],
    ),
    'normal', Reshape,
  ],
  fontFeatureSettings: [font.featureSettings, 'normal', Reshape],
  fontVariationSettings: [font.variationSettings, 'normal', Reshape, 'number'],
  fontSynthesisWeight: [keywords('auto', 'none'), 'auto', Reshape],
  fontSynthesisStyle: [keywords('auto', 'none'), 'auto', Reshape],
  letterSpacing: [font.textSpacing('normal'), 'normal', Reshape, 'length'],
  wordSpacing: [font.textSpacing('0px'), 'normal', Reshape, 'length'],
  relativeLetterSpacing: relativeSpacing,
  relativeWordSpacing: relativeSpacing,
  // It also chooses the marks of `quotes: auto`.
  lang: [text, '""', Rebuild, 'none'],
};

const plainAlign = keywords('start', 'end', 'left', 'right', 'center', 'justify');
const blockAlign = orKeywords(plainAlign, '-webkit-left', '-webkit-right', '-webkit-center');

function parseTextAlign(input: Input): TextGroup['textAlign'] | undefined {
  const special = input.keyword('match-parent', '-webkit-match-parent', '-internal-center', '-webkit-auto');
  if (special === undefined) return blockAlign.parse(input);
  if (special === '-webkit-auto') return 'start';
  const { textAlign, direction } = input.surroundings.parentStyle().text;
  // What a table header has: centred, unless an ancestor sets an alignment.
  if (special === '-internal-center') return textAlign === 'start' ? 'center' : textAlign;
  if (input.surroundings.isRoot || (textAlign !== 'start' && textAlign !== 'end')) return textAlign;
  return (textAlign === 'start') === (direction === 'ltr') ? 'left' : 'right';
}

const textIndent: ValueType<TextGroup['textIndent']> = {
  parse: (input) => {
    const [size, hanging, eachLine] =
      input.anyOrder(lengthPercentage.parse, (each) => each.keyword('hanging'), (each) => each.keyword('each-line')) ?? [];
    return mapValue(size, (length) => ({ length, hanging: hanging !== undefined, eachLine: eachLine !== undefined }));
  },
  serialize: ({ length, hanging, eachLine }) => joinWords(serializeLength(length), hanging && 'hanging', eachLine && 'each-line'),
};

const tabSize: ValueType<TextGroup['tabSize']> = {
  parse: (input) => mapValue(nonNegativeNumber.parse(input), (spaces) => ({ spaces })) ?? nonNegativeLength.parse(input),
  serialize: (size) => (typeof size === 'number' ? serializeLength(size) : formatNumber(size.spaces)),
};

export const TEXT_ROWS: GroupRows<TextGroup> = {
  direction: [keywords('ltr', 'rtl'), 'ltr', Reshape, 'none'],
  lineHeight: [font.lineHeight, 'normal', Relayout, 'length'],
  textAlign: [{ parse: parseTextAlign, serialize: blockAlign.serialize }, 'start', Relayout],
  textAlignLast: [orKeywords(plainAlign, 'auto'), 'auto', Relayout],
  textJustify: [
    orMapped(keywords('auto', 'none', 'inter-word'), { 'inter-character': 'inter-character', 'distribute': 'inter-character' }),
    'auto', Relayout,
  ],
  textIndent: [textIndent, '0', Relayout, 'length'],
  textTransform: [keywords('none', 'capitalize', 'uppercase', 'lowercase', 'full-width'), 'none', Reshape],
  whiteSpaceCollapse: [keywords('collapse', 'preserve', 'preserve-breaks', 'break-spaces'), 'collapse', Reshape],
  textWrapMode: [keywords('wrap', 'nowrap'), 'wrap', Reshape],
  textWrapStyle: [keywords('auto', 'balance', 'pretty', 'stable'), 'auto', Relayout],
  wordBreak: [
    orMapped(keywords('break-all', 'keep-all', 'break-word'), { 'normal': 'normal', 'auto-phrase': 'normal' }), 'normal', Reshape,
  ],
  overflowWrap: [keywords('normal', 'break-word', 'anywhere'), 'normal', Reshape],
  lineBreak: [keywords('auto', 'loose', 'normal', 'strict', 'anywhere'), 'auto', Reshape],
  hyphens: [keywords('none', 'manual', 'auto'), 'manual', Reshape],
  hyphenateCharacter: [orMapped(text, { auto: null }), 'auto', Reshape],
  tabSize: [tabSize, '8', Reshape, 'length'],
  webkitTextSecurity: [keywords('none', 'disc', 'circle', 'square'), 'none', Reshape],
};

function parseTextColor(input: Input): AbsoluteColor | undefined {
  // https://quirks.spec.whatwg.org/#the-tables-inherit-color-from-body-quirk
  const isBodyColor = input.keyword('-internal-body-color') !== undefined;
  const value = isBodyColor ? (input.surroundings.parentStyle().hints.bodyColor ?? CURRENT_COLOR) : color.parse(input);
  return value === undefined || 'rgba' in value ? value : value.resolve(input.surroundings.parentStyle().ink.color);
}

const textColor: ValueType<AbsoluteColor> = { parse: parseTextColor, serialize: (value) => value.text };

const cursorKeyword = keywords(
  'auto', 'default', 'none', 'context-menu', 'help', 'pointer', 'progress', 'wait', 'cell', 'crosshair', 'text', 'vertical-text',
  'alias', 'copy', 'move', 'no-drop', 'not-allowed', 'grab', 'grabbing', 'all-scroll', 'col-resize', 'row-resize', 'n-resize',
  'e-resize', 's-resize', 'w-resize', 'ne-resize', 'nw-resize', 'se-resize', 'sw-resize', 'ew-resize', 'ns-resize', 'nesw-resize',
  'nwse-resize', 'zoom-in', 'zoom-out', '-webkit-grab', '-webkit-grabbing', '-webkit-zoom-in', '-webkit-zoom-out',
);

/** Images give way to the keyword that ends the list. */
function parseCursor(input: Input): string | undefined {
  while (image.parse(input) !== undefined) {
    if (input.repeated(number.parse, 2)?.length === 1 || !input.delimiter(',')) return undefined;
  }
  return cursorKeyword.parse(input)?.replace('-webkit-', '');
}

const colorScheme = spaceList<string>({
  parse: (input) => input.keyword('light', 'dark', 'only') ?? input.customIdent('normal'),
  serialize: (name) => name,
}, 'normal');

const underlinePosition: ValueType<InkGroup['textUnderlinePosition']> = {
  // A side matters only to vertical text.
  parse: (input) => input.keyword('auto')
    ?? mapValue(
      input.anyOrder((each) => each.keyword('from-font', 'under'), (each) => each.keyword('left', 'right')), ([at]) => at ?? 'auto',
    ),
  serialize: (value) => value,
};

const autoColor = orKeywords(color, 'auto');

export const INK_ROWS: GroupRows<InkGroup> = {
  color: [textColor, 'canvastext', Repaint, 'color'],
  visibility: [
    keywords('visible', 'hidden', 'collapse'), 'visible',
    (old, next) => (old === 'collapse' || next === 'collapse' ? Relayout : Repaint), 'visibility',
  ],
  textShadow: [textShadows, 'none', Repaint, 'shadow'],
  webkitTextFillColor: [color, 'currentcolor', Repaint, 'color'],
  webkitTextStrokeColor: [color, 'currentcolor', Repaint, 'color'],
  webkitTextStrokeWidth: [lineWidth, '0', Repaint],
  textUnderlineOffset: [orKeywords(lengthPercentage, 'auto'), 'auto', Repaint, 'length'],
  textUnderlinePosition: [underlinePosition, 'auto', Repaint],
  textDecorationSkipInk: [keywords('auto', 'none', 'all'), 'auto', Repaint],
  controlState: [keywords('enabled', 'disabled'), 'enabled', Repaint, 'none'],
  appliedDecorations: [mappedKeywords<InkGroup['appliedDecorations']>({ none: [] }), 'none', Repaint, 'none'],
  caretColor: [autoColor, 'auto', Repaint, 'color'],
  accentColor: [autoColor, 'auto', Repaint, 'color'],
  colorScheme: [colorScheme, 'normal', Repaint],
  imageRendering: [
    orMapped(keywords('pixelated', 'crisp-edges'), {
      'auto': 'auto', 'optimizequality': 'auto', 'optimizespeed': 'auto', '-webkit-optimize-contrast': 'auto',
    }),
    'auto', Repaint,
  ],
  pointerEvents: [
    keywords(
      'auto', 'none', 'all', 'visible', 'visiblepainted', 'visiblefill', 'visiblestroke', 'painted', 'fill', 'stroke', 'bounding-box',
    ),
    'auto', None,
  ],
  cursor: [{ parse: parseCursor, serialize: (name) => name }, 'auto', None],
};

export const STRUCTURE_ROWS: GroupRows<StructureGroup> = {
  listStyleType: [listStyleType, 'disc', Rebuild],
  listStylePosition: [keywords('inside', 'outside'), 'outside', Rebuild],
  listStyleImage: [optionalImage, 'none', Rebuild],
  quotes: [quotes, 'auto', Rebuild],
  borderCollapse: [keywords('separate', 'collapse'), 'separate', Relayout],
  borderSpacing: [pair(nonNegativeLength), '0', Relayout, 'length'],
  captionSide: [keywords('top', 'bottom'), 'top', Relayout],
  imageOrientation: [keywords('from-image', 'none'), 'from-image', Relayout],
  emptyCells: [keywords('show', 'hide'), 'show', Repaint],
};

const paint: ValueType<SvgPaint> = {
  parse: (input) => input.keyword('none') ?? color.parse(input)
    ?? mapValue(parseUrl(input), (url) => ({ url, fallback: input.keyword('none') ? null : (color.parse(input) ?? null) })),
  serialize: (value, style) => {
    if (value === 'none') return value;
    if (!('url' in value)) return color.serialize(value, style);
    return joinWords(serializeUrl(value.url), value.fallback && color.serialize(value.fallback, style));
  },
};

const svgLength: ValueType<LengthPercentage> = {
  parse: (input) => number.parse(input) ?? lengthPercentage.parse(input),
  serialize: serializeLength,
};
const parseStrokeLength = (input: Input): LengthPercentage | undefined =>
  nonNegativeNumber.parse(input) ?? nonNegativeLengthPercentage.parse(input);

const dashArray: ValueType<readonly LengthPercentage[]> = {
  parse: (input) => (input.keyword('none') ? [] : input.commaSeparated((each) => each.repeated(parseStrokeLength))?.flat()),
  serialize: (dashes) => dashes.map(serializeLength).join(', ') || 'none',
};

const PAINT_STEPS = ['fill', 'stroke', 'markers'] as const;
const paintOrder: ValueType<SvgGroup['paintOrder']> = {
  parse: (input) => (input.keyword('normal') ? PAINT_STEPS : mapValue(
    input.repeated((each) => each.keywordOf(PAINT_STEPS)),
    (named) => (new Set(named).size === named.length ? [...new Set([...named, ...PAINT_STEPS])] : undefined),
  )),
  serialize: ([first, second]) => {
    if (second !== PAINT_STEPS.find((step) => step !== first)) return `${first} ${second}`;
    return first === 'fill' ? 'normal' : first;
  },
};

const marker = orMapped({ parse: parseUrl, serialize: serializeUrl }, { none: null });

export const SVG_ROWS: GroupRows<SvgGroup> = {
  fill: [paint, 'black', Repaint, 'color'],
  fillOpacity: [opacity, '1', Repaint, 'number'],
  fillRule: [fillRule, 'nonzero', Repaint],
  clipRule: [fillRule, 'nonzero', Repaint],
  stroke: [paint, 'none', Repaint, 'color'],
  strokeOpacity: [opacity, '1', Repaint, 'number'],
  strokeWidth: [{ parse: parseStrokeLength, serialize: serializeLength }, '1', Repaint, 'length'],
  strokeLinecap: [keywords('butt', 'round', 'square'), 'butt', Repaint],
  strokeLinejoin: [keywords('miter', 'round', 'bevel'), 'miter', Repaint],
  strokeMiterlimit: [nonNegativeNumber, '4', Repaint, 'number'],
  strokeDasharray: [dashArray, 'none', Repaint, 'length'],
  strokeDashoffset: [svgLength, '0', Repaint, 'length'],
  markerStart: [marker, 'none', Repaint],
  markerMid: [marker, 'none', Repaint],
  markerEnd: [marker, 'none', Repaint],
  textAnchor: [keywords('start', 'middle', 'end'), 'start', Repaint],
  dominantBaseline: [
    keywords(
      'auto', 'alphabetic', 'ideographic', 'middle', 'central', 'mathematical', 'hanging', 'text-before-edge', 'text-after-edge',
      'use-script', 'no-change', 'reset-size',
    ),
    'auto', Repaint,
  ],
  paintOrder: [paintOrder, 'normal', Repaint],
};

export const HINTS_ROWS: GroupRows<HintsGroup> = {
  webkitTapHighlightColor: [color, 'rgba(0, 0, 0, 0.18)', None, 'color'],
  webkitFontSmoothing: [keywords('auto', 'none', 'antialiased', 'subpixel-antialiased'), 'auto', None],
  textRendering: [keywords('auto', 'optimizespeed', 'optimizelegibility', 'geometricprecision'), 'auto', None],
  textSizeAdjust: [
    {
      parse: orMapped(nonNegativePercentage, { auto: 'auto', none: 100 }).parse,
      serialize: orKeywords(nonNegativePercentage, 'auto').serialize,
    },
    'auto', None,
  ],
  printColorAdjust: [keywords('economy', 'exact'), 'economy', None],
  forcedColorAdjust: [keywords('auto', 'none', 'preserve-parent-color'), 'auto', None],
  bodyColor: [orMapped(color, { none: null }), 'none', None, 'none'],
  orphans: [positiveInteger, '2', None, 'integer'],
  widows: [positiveInteger, '2', None, 'integer'],
};
