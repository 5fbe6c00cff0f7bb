import { alphaOf, blueOf, greenOf, redOf, rgba } from '../../geometry/index.ts';
import type { AbsoluteColor, Color, LengthPercentage } from '../computed/index.ts';
import { type Term, addTerms, evaluateTerm, serializeTerm } from '../values/calc.ts';
import { colorFromRgba, isLegacyColor, mixColors } from '../values/color-mixing.ts';
import { resolveColor } from '../values/color.ts';
import { clamp, lengthOfTerm, termOfLength } from '../values/numeric.ts';

/** The share of each of two values: `[1 - t, t]` interpolates them, and `[1, 1]` adds them. */
export type Weights = readonly [number, number];

export const SUM: Weights = [1, 1];
/** What two values give when nothing lies between them. */
export const UNMIXABLE = Symbol('unmixable');
export type Mixed<Value> = Value | typeof UNMIXABLE;

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;
const isLength = (value: unknown): value is LengthPercentage => typeof value === 'number' || (isObject(value) && 'percent' in value);
const isColor = (value: unknown): value is Color => isObject(value) && ('rgba' in value || ('resolve' in value && !isLength(value)));

export const mixNumbers = (a: number, b: number, weights: Weights): number =>
  (a === b && weights !== SUM ? a : a * weights[0] + b * weights[1]);

function scaled(term: Term, factor: number): Term {
  if (!term.formula) return { ...term, value: term.value * factor, percent: term.percent === null ? null : term.percent * factor };
  const formula = { text: `(${factor} * ${serializeTerm(term)})`, evaluate: (basis: number) => factor * evaluateTerm(term, basis) };
  return { ...term, value: 0, percent: null, formula };
}

export function mixLengths(a: LengthPercentage, b: LengthPercentage, weights: Weights, least = -Infinity): LengthPercentage {
  if (typeof a === 'number' && typeof b === 'number') return clamp(mixNumbers(a, b, weights), least, Infinity);
  return lengthOfTerm(addTerms(scaled(termOfLength(a), weights[0]), scaled(termOfLength(b), weights[1]), 1), least);
}

function addColors({ rgba: a }: AbsoluteColor, { rgba: b }: AbsoluteColor): AbsoluteColor {
  const alpha = Math.min(255, alphaOf(a) + alphaOf(b));
  const [red, green, blue] = [redOf, greenOf, blueOf]
    .map((of) => clamp(Math.round((of(a) * alphaOf(a) + of(b) * alphaOf(b)) / alpha), 0, 255));
  return colorFromRgba(rgba(red, green, blue, alpha));
}

function mixAbsoluteColors(a: AbsoluteColor, b: AbsoluteColor, weights: Weights): AbsoluteColor {
  if (weights === SUM) return addColors(a, b);
  const isLegacy = isLegacyColor(a) && isLegacyColor(b);
  const mixed = mixColors(a, b, { space: isLegacy ? 'srgb' : 'oklab', hue: 'shorter' }, weights[1], 1);
  return isLegacy ? colorFromRgba(mixed.rgba) : mixed;
}

function mixAnyColors(a: Color, b: Color, weights: Weights): Color {
  if ('rgba' in a && 'rgba' in b) return mixAbsoluteColors(a, b, weights);
  return {
    text: `color-mix(in srgb, ${a.text} ${weights[0] * 100}%, ${b.text} ${weights[1] * 100}%)`,
    resolve: (current) => mixAbsoluteColors(resolveColor(a, current), resolveColor(b, current), weights),
  };
}

export function mixLists<Item, Result>(a: readonly Item[], b: readonly Item[], mix: (a: Item, b: Item) => Mixed<Result>): Mixed<Result[]> {
  const mixed = a.length === b.length ? a.map((item, index) => mix(item, b[index])) : [UNMIXABLE];
  return mixed.includes(UNMIXABLE) ? UNMIXABLE : (mixed as Result[]);
}

const NEVER_NEGATIVE_FIELDS = new Set(['blur', 'radius', 'radiusX', 'radiusY', 'radii']);

/** Mixes two values of one shape, part by part. Their keywords must agree. No number falls below `least`. */
export function mixAlike<Value>(a: Value, b: Value, weights: Weights, least = -Infinity): Mixed<Value> {
  if (isLength(a) && isLength(b)) return mixLengths(a, b, weights, least) as Value;
  if (isColor(a) && isColor(b)) return mixAnyColors(a, b, weights) as Value;
  if (Array.isArray(a) && Array.isArray(b)) return mixLists(a, b, (x, y) => mixAlike(x, y, weights, least)) as Mixed<Value>;
  if (!isObject(a) || !isObject(b)) return a === b ? a : UNMIXABLE;
  if ('text' in a || 'text' in b || Object.keys(a).length !== Object.keys(b).length) return UNMIXABLE;
  const mixed: Fields = {};
  for (const field of Object.keys(a)) {
    // The count of a grid's `repeat()` is part of its shape.
    if (field === 'count') mixed.count = a.count === b.count ? a.count : UNMIXABLE;
    else mixed[field] = mixAlike(a[field], b[field], weights, NEVER_NEGATIVE_FIELDS.has(field) ? 0 : least);
    if (mixed[field] === UNMIXABLE) return UNMIXABLE;
  }
  return mixed as Value;
}
