import {
  type FontFamily, type FontGroup, type FontSetting, type LengthPercentage, resolveLength, type TextGroup,
} from '../computed/index.ts';
import { CSS_WIDE_KEYWORDS, type Input } from './input.ts';
import {
  angle, integerFrom, lengthPercentage, nonNegativeLengthPercentage, nonNegativeNumber, nonNegativePercentage, number, numberBetween,
  serializeLength,
} from './numeric.ts';
import { escapeIdent, formatNumber, quote } from './tokens.ts';
import { commaList, mappedKeywords, mapValue, type ValueType } from './value-type.ts';

const GENERIC_FAMILIES = [
  'serif', 'sans-serif', 'monospace', 'cursive', 'fantasy', 'system-ui', 'math', 'ui-serif', 'ui-sans-serif', 'ui-monospace', 'ui-rounded',
];
const isReserved = (name: string): boolean => CSS_WIDE_KEYWORDS.has(name) || name === 'default';

function parseFamily(input: Input): FontFamily | undefined {
  const generic = input.keywordOf(GENERIC_FAMILIES);
  if (generic !== undefined) return { name: generic, generic: true };
  const quoted = input.string();
  if (quoted !== undefined) return { name: quoted, generic: false };
  const words = input.repeated((each) => (each.peek()?.kind === 'ident' ? each.accept(each.peek()) : undefined));
  if (words === undefined || (words.length === 1 && isReserved(words[0].name))) return undefined;
  return { name: words.map((word) => word.text).join(' '), generic: false };
}

export const fontFamilies = commaList<FontFamily>({
  parse: parseFamily,
  serialize: ({ name, generic }) => {
    const isPlain = name !== '' && escapeIdent(name) === name && !isReserved(name.toLowerCase()) && !GENERIC_FAMILIES.includes(name);
    return generic || isPlain ? name : quote(name);
  },
});

export const SIZE_KEYWORDS = ['xx-small', 'x-small', 'small', 'medium', 'large', 'x-large', 'xx-large', 'xxx-large'] as const;
export type SizeKeyword = (typeof SIZE_KEYWORDS)[number];

/** A keyword and a share of the parent's size stay apart from a length, since the family can change what they come to. */
export type FontSize = SizeKeyword | number | { readonly factor: number };

export const fontSize: ValueType<FontSize> = {
  parse: (input) => {
    const keyword = input.keywordOf(SIZE_KEYWORDS) ?? (input.keyword('-webkit-xxx-large') && 'xxx-large');
    if (keyword !== undefined) return keyword;
    const relative = input.keyword('larger', 'smaller', 'math');
    if (relative !== undefined) return { factor: relative === 'larger' ? 1.2 : relative === 'smaller' ? 1 / 1.2 : 1 };
    const token = input.peek();
    const isShare = token?.kind === 'percentage' || (token?.kind === 'dimension' && token.name === 'em');
    if (isShare) return token.value < 0 ? undefined : input.accept({ factor: token.name === 'em' ? token.value : token.value / 100 });
    return mapValue(nonNegativeLengthPercentage.parse(input), (size) => shareOfEm(size, input));
  },
  serialize: (size) => serializeLength(size as number),
};

function shareOfEm(size: LengthPercentage, input: Input): number {
  return typeof size === 'number' ? size : resolveLength(size, input.surroundings.unitSize('em') ?? 0);
}

const absoluteWeight = numberBetween(1, 1000);
const namedWeight = mappedKeywords({ normal: 400, bold: 700 });

/** https://drafts.csswg.org/css-fonts-4/#relative-weights */
export const fontWeight: ValueType<number> = {
  parse: (input) => {
    const relative = input.keyword('bolder', 'lighter');
    if (relative === undefined) return namedWeight.parse(input) ?? absoluteWeight.parse(input);
    const inherited = input.surroundings.parentStyle().font.fontWeight;
    if (relative === 'bolder') return inherited < 350 ? 400 : inherited < 550 ? 700 : Math.max(inherited, 900);
    return inherited < 550 ? Math.min(inherited, 100) : inherited < 750 ? 400 : 700;
  },
  serialize: formatNumber,
};

export const fontStyle: ValueType<FontGroup['fontStyle']> = {
  parse: (input) => {
    const style = input.keyword('normal', 'italic', 'oblique');
    const slant = style === 'oblique' ? angle.parse(input) : undefined;
    return slant === undefined ? style : Math.abs(slant) > 90 ? undefined : slant === 0 ? 'normal' : style;
  },
  serialize: (style) => style,
};

export const namedStretch = mappedKeywords<number>({
  'ultra-condensed': 50, 'extra-condensed': 62.5, 'condensed': 75, 'semi-condensed': 87.5, 'normal': 100, 'semi-expanded': 112.5,
  'expanded': 125, 'extra-expanded': 150, 'ultra-expanded': 200,
});

export const fontStretch: ValueType<number> = {
  parse: (input) => namedStretch.parse(input) ?? nonNegativePercentage.parse(input),
  serialize: nonNegativePercentage.serialize,
};

/** The last value for a tag wins, and tags are sorted. */
function settings(parseValue: (input: Input) => number | undefined, implied: number | null): ValueType<readonly FontSetting[]> {
  const list = commaList<FontSetting>({
    parse: (input) => {
      const tag = input.string();
      return tag !== undefined && /^[ -~]{4}$/.test(tag) ? mapValue(parseValue(input), (value) => ({ tag, value })) : undefined;
    },
    serialize: ({ tag, value }) => (value === implied ? quote(tag) : `${quote(tag)} ${formatNumber(value)}`),
  }, 'normal');
  const tidy = (all: readonly FontSetting[]): FontSetting[] =>
    [...new Map(all.map((setting) => [setting.tag, setting])).values()].sort((a, b) => (a.tag < b.tag ? -1 : 1));
  return { parse: (input) => mapValue(list.parse(input), tidy), serialize: list.serialize };
}

const featureSwitch = mappedKeywords({ on: 1, off: 0 });
const featureIndex = integerFrom(0);
export const featureSettings = settings((input) => featureSwitch.parse(input) ?? featureIndex.parse(input) ?? 1, 1);
export const variationSettings = settings(number.parse, null);

/** `letter-spacing` and `word-spacing`. A percentage stays in the field only until the font size is known. */
export function textSpacing(zero: string): ValueType<number> {
  return {
    parse: (input) => (input.keyword('normal') ? 0 : (lengthPercentage.parse(input) as number | undefined)),
    serialize: (value) => (value === 0 ? zero : serializeLength(value)),
  };
}

export const lineHeight: ValueType<TextGroup['lineHeight']> = {
  parse: (input) => input.keyword('normal') ?? mapValue(nonNegativeNumber.parse(input), (factor) => ({ factor }))
    ?? mapValue(nonNegativeLengthPercentage.parse(input), (size) => shareOfEm(size, input)),
  serialize: (value, style) =>
    (value === 'normal' ? value : serializeLength(typeof value === 'number' ? value : value.factor * style.font.fontSize)),
};
