import { TRANSPARENT } from '../../geometry/index.ts';
import type { FilterFunction, Shadow, SizeGroup, TransformFunction } from '../computed/index.ts';
import { BY_FIELD, type Longhand } from '../properties/property-table.ts';
import { Probe } from '../properties/surroundings.ts';
import { colorFromRgba } from '../values/color-mixing.ts';
import { Input, STANDARD_DIALECT } from '../values/input.ts';
import { clamp } from '../values/numeric.ts';
import { formatNumber, parseTokens } from '../values/tokens.ts';
import { identityLike, mixSteps, mixTransforms } from './transform-interpolation.ts';
import { type Mixed, SUM, UNMIXABLE, type Weights, mixAlike, mixLists, mixNumbers } from './weighted-values.ts';

const NO_SHADOW: Shadow = { x: 0, y: 0, blur: 0, spread: 0, color: colorFromRgba(TRANSPARENT), inset: false };
const FILTERS_NEUTRAL_AT_ONE = new Set(['brightness', 'contrast', 'opacity', 'saturate']);
const FILTERS_UP_TO_ONE = new Set(['grayscale', 'invert', 'opacity', 'sepia']);
const REPEATABLE_LISTS = /^(?:(?:background|mask)-(?:position|size)|stroke-dasharray)/;

/** For each of these, every moment between the two ends takes the value that is not this one. */
const HIDING_VALUES = new Map<Longhand, unknown>([[BY_FIELD.display, 'none'], [BY_FIELD.contentVisibility, 'hidden']]);

const ranges = new Map<Longhand, readonly [number, number]>([
  [BY_FIELD.fontWeight, [1, 1000]], [BY_FIELD.clip, [-Infinity, Infinity]], [BY_FIELD.fontVariationSettings, [-Infinity, Infinity]],
]);

/** An easing can overshoot. What the property's parser accepts tells how far its numbers may go. */
function rangeOf(longhand: Longhand): readonly [number, number] {
  let range = ranges.get(longhand);
  if (range) return range;
  const accepts = (text: string): boolean =>
    new Input(parseTokens(text) ?? [], STANDARD_DIALECT, new Probe()).whole(longhand.type.parse) !== undefined;
  const least = accepts('-1px') || accepts('-1') ? -Infinity : longhand.interpolation === 'integer' ? 1 : 0;
  ranges.set(longhand, (range = longhand.name.endsWith('opacity') ? [0, 1] : [least, Infinity]));
  return range;
}

function padded<Item>(list: readonly Item[], other: readonly Item[], neutral: (item: Item) => Item): Item[] {
  return [...list, ...other.slice(list.length).map(neutral)];
}

function mixPadded<Item>(
  a: readonly Item[], b: readonly Item[], neutral: (item: Item) => Item, mix: (a: Item, b: Item) => Mixed<Item>,
): Mixed<Item[]> {
  return mixLists(padded(a, b, neutral), padded(b, a, neutral), mix);
}

function neutralFilter(filter: FilterFunction): FilterFunction {
  if (filter.type === 'drop-shadow') return { type: filter.type, shadow: NO_SHADOW };
  return filter.type === 'url' ? filter : { type: filter.type, amount: FILTERS_NEUTRAL_AT_ONE.has(filter.type) ? 1 : 0 };
}

function mixFilters(a: FilterFunction, b: FilterFunction, weights: Weights): Mixed<FilterFunction> {
  const mixed = a.type === 'url' ? UNMIXABLE : mixAlike<FilterFunction>(a, b, weights);
  if (mixed === UNMIXABLE || !('amount' in mixed) || mixed.type === 'hue-rotate') return mixed;
  return { type: mixed.type, amount: clamp(mixed.amount, 0, FILTERS_UP_TO_ONE.has(mixed.type) ? 1 : Infinity) };
}

function mixTransformValues(a: unknown, b: unknown, weights: Weights): unknown {
  if (Array.isArray(a)) return mixTransforms(a, b as TransformFunction[], weights);
  const [from, to] = [a, b] as TransformFunction[];
  return (from ?? to) && mixSteps(from ?? identityLike(to), to ?? identityLike(from), weights);
}

/** Both lists are repeated up to their least common multiple. */
function mixRepeated(a: readonly unknown[], b: readonly unknown[], weights: Weights, least: number): unknown {
  if (a.length === 0 || b.length === 0) return UNMIXABLE;
  let length = a.length;
  while (length % b.length !== 0) length += a.length;
  const [from, to] = [a, b].map((list) => Array.from({ length }, (_, index) => list[index % list.length]));
  return mixAlike(from, to, weights, least);
}

function mixRatios(a: SizeGroup['aspectRatio'], b: SizeGroup['aspectRatio'], weights: Weights): unknown {
  if (!a.ratio || !b.ratio || a.auto !== b.auto || weights === SUM) return UNMIXABLE;
  const ratio = Math.exp(mixNumbers(Math.log(a.ratio), Math.log(b.ratio), weights));
  return { auto: a.auto, ratio, text: `${a.auto ? 'auto ' : ''}${formatNumber(ratio)} / 1` };
}

function mixQuantities(longhand: Longhand, a: unknown, b: unknown, weights: Weights): unknown {
  const [least, most] = rangeOf(longhand);
  if (longhand === BY_FIELD.aspectRatio) return mixRatios(a as SizeGroup['aspectRatio'], b as SizeGroup['aspectRatio'], weights);
  if (REPEATABLE_LISTS.test(longhand.name)) return mixRepeated(a as unknown[], b as unknown[], weights, least);
  const mixed = mixAlike(a, b, weights, least);
  if (typeof mixed !== 'number') return mixed;
  return clamp(longhand.interpolation === 'integer' ? Math.round(mixed) : mixed, least, most);
}

function whileShown(shown: unknown, a: unknown, b: unknown, [, progress]: Weights): unknown {
  return progress <= 0 ? a : progress >= 1 ? b : shown;
}

/** https://drafts.csswg.org/web-animations-1/#animating-properties. `UNMIXABLE` where the two can only be swapped. */
export function mixValues(longhand: Longhand, a: unknown, b: unknown, weights: Weights): unknown {
  switch (longhand.interpolation) {
    case 'none': case 'discrete': return UNMIXABLE;
    case 'color': case 'shape': return mixAlike(a, b, weights);
    case 'transform': return mixTransformValues(a, b, weights);
    case 'filter': return mixPadded(a as FilterFunction[], b as FilterFunction[], neutralFilter, (x, y) => mixFilters(x, y, weights));
    case 'shadow':
      return mixPadded(a as Shadow[], b as Shadow[], ({ inset }) => ({ ...NO_SHADOW, inset }), (x, y) => mixAlike(x, y, weights));
    case 'visibility': return weights !== SUM && (a === 'visible' || b === 'visible') ? whileShown('visible', a, b, weights) : UNMIXABLE;
    default: return mixQuantities(longhand, a, b, weights);
  }
}

/** The value between two that cannot be mixed. */
export function swapValues(longhand: Longhand | null, a: unknown, b: unknown, weights: Weights): unknown {
  const hiding = longhand && HIDING_VALUES.get(longhand);
  if (hiding && (a === hiding || b === hiding)) return whileShown(a === hiding ? b : a, a, b, weights);
  return weights[1] < 0.5 ? a : b;
}

/** Lists of transforms, shadows and filters are joined. */
export function addValues(longhand: Longhand, under: unknown, value: unknown): unknown {
  const isJoined = Array.isArray(under) && /^(?:transform|shadow|filter)$/.test(longhand.interpolation);
  return isJoined ? [...under, ...(value as unknown[])] : mixValues(longhand, under, value, SUM);
}
