import { namedStretch } from '../values/font.ts';
import type { Input } from '../values/input.ts';
import { joinWords } from '../values/value-type.ts';
import { INITIAL_STYLE } from './property-table.ts';
import {
  anyOrderShorthand, capture, type Expansion, joinChanged, part, prefixed, type Shorthand, shorthand, type Tokens, tokensOf,
} from './shorthand.ts';

const FONT_LONGHANDS = [
  ...prefixed('font', 'style variant-caps weight stretch size'), 'line-height',
  ...prefixed('font', 'family variant-ligatures variant-numeric kerning feature-settings variation-settings'),
];
const FONT_PREFIX = [part('font-style'), capture((input) => input.keyword('small-caps')), part('font-weight'), capture(namedStretch.parse)];
const [fontSize, lineHeight, fontFamily] = ['font-size', 'line-height', 'font-family'].map(part);

function parseSystemFont(input: Input): Expansion | undefined {
  const isControl = input.keyword('-webkit-control', '-webkit-small-control', '-webkit-mini-control') !== undefined;
  if (!isControl && !input.keyword('caption', 'icon', 'menu', 'message-box', 'small-caption', 'status-bar')) return undefined;
  return [undefined, undefined, undefined, undefined, tokensOf(isControl ? '10pt' : '16px'), undefined, tokensOf('system-ui')];
}

/** https://drafts.csswg.org/css-fonts-4/#font-prop */
function parseFont(input: Input): Expansion | undefined {
  const prefix: (Tokens | undefined)[] = FONT_PREFIX.map(() => undefined);
  for (let count = 0; count < FONT_PREFIX.length; count++) {
    if (input.keyword('normal')) continue;
    if (!FONT_PREFIX.some((parser, slot) => prefix[slot] === undefined && (prefix[slot] = parser(input)) !== undefined)) break;
  }
  const size = fontSize(input);
  const height = input.delimiter('/') ? lineHeight(input) : tokensOf('normal');
  const family = fontFamily(input);
  return size && height && family && [...prefix, size, height, family];
}

function joinFont([style, caps, weight, stretch, size, height, family]: readonly string[]): string {
  const width = namedStretch.serialize(parseFloat(stretch), INITIAL_STYLE);
  if (width === '') return '';
  return joinWords(
    style !== 'normal' && style, caps !== 'normal' && caps, weight !== '400' && weight, width !== 'normal' && width,
    size, height !== 'normal' && `/ ${height}`, family,
  );
}

const FONT_VARIANTS = prefixed('font-variant', 'ligatures caps numeric');
const variantParts = FONT_VARIANTS.map(part);

/** The keywords of the three longhands may be interleaved. */
function parseFontVariant(input: Input): Expansion | undefined {
  if (input.keyword('normal')) return [];
  if (input.keyword('none')) return [input.tokens];
  const found: (Tokens | undefined)[] = [];
  while (!input.atEnd) {
    if (input.keyword('normal', 'none')) return undefined;
    const start = input.position;
    const slot = variantParts.findIndex((parser) => parser(input) !== undefined);
    if (slot < 0) return undefined;
    found[slot] = [...(found[slot] ?? []), ...input.tokens.slice(start, input.position)];
  }
  return found;
}

function parseFontSynthesis(input: Input): Expansion | undefined {
  const kinds = ['weight', 'style', 'small-caps'].map((name) => (each: Input) => each.keyword(name));
  const named = input.keyword('none') ? [] : input.anyOrder<string[]>(...kinds);
  return named && [0, 1].map((slot) => tokensOf(named[slot] ? 'auto' : 'none'));
}

const WHITE_SPACE = new Map([
  ['normal', 'collapse wrap'], ['pre', 'preserve nowrap'], ['pre-wrap', 'preserve wrap'], ['pre-line', 'preserve-breaks wrap'],
  ['nowrap', 'collapse nowrap'], ['break-spaces', 'break-spaces wrap'],
]);
const whiteSpaceParts = anyOrderShorthand(['white-space-collapse', 'text-wrap-mode']);

function parseWhiteSpace(input: Input): Expansion | undefined {
  const named = input.tokens.length === 1 ? input.keywordOf([...WHITE_SPACE.keys()]) : undefined;
  return named === undefined ? whiteSpaceParts.expand(input) : WHITE_SPACE.get(named)?.split(' ').map(tokensOf);
}

function joinWhiteSpace(values: readonly string[]): string {
  const both = values.join(' ');
  return [...WHITE_SPACE].find(([, meaning]) => meaning === both)?.[0] ?? both;
}

const LIST_STYLE = prefixed('list-style', 'position image type');
const [listPosition, listImage, listType] = LIST_STYLE.map(part);

/** `none` goes to whichever of the image and the type is not otherwise set. */
function parseListStyle(input: Input): Expansion | undefined {
  const none = capture((each) => each.keyword('none'));
  const [firstNone, secondNone, position, image, type] = input.anyOrder(none, none, listPosition, listImage, listType) ?? [];
  const count = [firstNone, secondNone, image, type].filter(Boolean).length;
  if (count > 2 || input.tokens.filter(({ name }) => name === 'none').length > 2) return undefined;
  return input.position === 0 ? undefined : [position, image ?? firstNone, type ?? firstNone];
}

export const TEXT_SHORTHANDS: Readonly<Record<string, Shorthand>> = {
  'font': shorthand(FONT_LONGHANDS, (input) => parseSystemFont(input) ?? parseFont(input), joinFont),
  'font-variant': shorthand(FONT_VARIANTS, parseFontVariant, joinChanged(['normal', 'normal', 'normal'], 'normal')),
  'font-synthesis': shorthand(
    prefixed('font-synthesis', 'weight style'), parseFontSynthesis,
    ([weight, style]) => joinWords(weight === 'auto' && 'weight', style === 'auto' && 'style') || 'none',
  ),
  'white-space': { targets: whiteSpaceParts.targets, expand: parseWhiteSpace, join: joinWhiteSpace },
  'text-wrap': anyOrderShorthand(prefixed('text-wrap', 'mode style'), joinChanged(['wrap', 'auto'], 'wrap')),
  'text-decoration': anyOrderShorthand(
    prefixed('text-decoration', 'line thickness style color'), joinChanged(['none', 'auto', 'solid', 'currentcolor'], 'none'),
  ),
  '-webkit-text-stroke': anyOrderShorthand(prefixed('-webkit-text-stroke', 'width color')),
  'list-style': shorthand(LIST_STYLE, parseListStyle),
};
