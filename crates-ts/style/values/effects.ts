import type { FilterFunction, Shadow } from '../computed/index.ts';
import { color, CURRENT_COLOR } from './color.ts';
import { parseUrl, serializeUrl } from './image.ts';
import type { Input } from './input.ts';
import { length, nonNegativeLength, parseAngleOrZero, parseNonNegativeFactor, serializeLength } from './numeric.ts';
import { formatNumber } from './tokens.ts';
import { commaList, joinWords, mapValue, spaceList, type ValueType } from './value-type.ts';

function shadow(isBox: boolean): ValueType<Shadow> {
  const parseLengths = (input: Input): number[] | undefined => {
    const offsets = input.repeated(length.parse, 2);
    if (offsets?.length !== 2) return undefined;
    const blur = nonNegativeLength.parse(input);
    return [...offsets, blur ?? 0, (isBox && blur !== undefined && length.parse(input)) || 0];
  };
  return {
    parse: (input) => {
      const [lengths, ink = CURRENT_COLOR, inset] =
        input.anyOrder(parseLengths, color.parse, (each) => (isBox ? each.keyword('inset') : undefined)) ?? [];
      return mapValue(lengths, ([x, y, blur, spread]) => ({ x, y, blur, spread, color: ink, inset: inset !== undefined }));
    },
    serialize: ({ x, y, blur, spread, color: ink, inset }, style) =>
      joinWords(color.serialize(ink, style), ...(isBox ? [x, y, blur, spread] : [x, y, blur]).map(serializeLength), inset && 'inset'),
  };
}

const plainShadow = shadow(false);
export const boxShadows = commaList(shadow(true), 'none');
export const textShadows = commaList(plainShadow, 'none');

const AMOUNT_FILTERS = ['blur', 'hue-rotate', 'brightness', 'contrast', 'saturate', 'grayscale', 'invert', 'opacity', 'sepia'] as const;

function parseAmount(type: (typeof AMOUNT_FILTERS)[number], input: Input): number | undefined {
  if (type === 'blur') return input.atEnd ? 0 : nonNegativeLength.parse(input);
  if (type === 'hue-rotate') return input.atEnd ? 0 : parseAngleOrZero(input);
  const most = type === 'brightness' || type === 'contrast' || type === 'saturate' ? Infinity : 1;
  return input.atEnd ? 1 : mapValue(parseNonNegativeFactor(input), (amount) => Math.min(amount, most));
}

/** https://drafts.fxtf.org/filter-effects/#filter-functions */
export const filters = spaceList<FilterFunction>({
  parse: (input) => {
    const type = AMOUNT_FILTERS.find((name) => name === input.functionName());
    if (type !== undefined) return mapValue(input.inside((inner) => parseAmount(type, inner)), (amount) => ({ type, amount }));
    return mapValue(input.call('drop-shadow', plainShadow.parse), (value) => ({ type: 'drop-shadow', shadow: value }) as const)
      ?? mapValue(parseUrl(input), (url) => ({ type: 'url', url }) as const);
  },
  serialize: (filter, style) => {
    if (filter.type === 'url') return serializeUrl(filter.url);
    if (filter.type === 'drop-shadow') return `drop-shadow(${plainShadow.serialize(filter.shadow, style)})`;
    return `${filter.type}(${formatNumber(filter.amount)}${filter.type === 'blur' ? 'px' : filter.type === 'hue-rotate' ? 'deg' : ''})`;
  },
}, 'none');
