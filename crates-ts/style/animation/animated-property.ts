import { CustomDeclaration, LonghandDeclaration, ValueKind } from '../properties/declaration.ts';
import { INITIAL_STYLE, type Longhand, valueIn } from '../properties/property-table.ts';
import { Probe } from '../properties/surroundings.ts';
import type { Declaration, PropertyRegistration, StyleResult } from '../properties/types.ts';
import { color } from '../values/color.ts';
import { Input, STANDARD_DIALECT } from '../values/input.ts';
import { angle, integer, lengthPercentage, number, resolution, time } from '../values/numeric.ts';
import { parseTokens } from '../values/tokens.ts';
import { transformList } from '../values/transform.ts';
import type { ValueType } from '../values/value-type.ts';
import { addValues, mixValues, swapValues } from './interpolation.ts';
import { mixTransforms } from './transform-interpolation.ts';
import { type Mixed, SUM, UNMIXABLE, type Weights, mixAlike, mixLists } from './weighted-values.ts';

/** A longhand, or the name of a custom property, whose values are their computed text. */
export type Property = Longhand | string;
export type Registrations = ReadonlyMap<string, PropertyRegistration>;

export const nameOf = (property: Property): string => (typeof property === 'string' ? property : property.name);

export function valueOf(property: Property, { style, customProperties }: StyleResult, registered: Registrations): unknown {
  return typeof property === 'string' ? customProperties.get(property, registered) : valueIn(style, property);
}

export function declare(property: Property, value: unknown): Declaration {
  if (typeof property === 'string') {
    return new CustomDeclaration(property, false, String(value), value === null ? ValueKind.Initial : ValueKind.Constant, []);
  }
  return new LonghandDeclaration({ name: property.name, ltr: property, rtl: property }, false, ValueKind.Constant, value, [], 0);
}

type TextMixer = (a: string, b: string, weights: Weights) => Mixed<string>;

/** For a value of one type, or a list of such values. */
function mixerOf<Value>(type: ValueType<Value>, mix: (a: Value, b: Value, weights: Weights) => Mixed<Value> = mixAlike): TextMixer {
  const parse = (text: string): Value[][] | undefined =>
    new Input(parseTokens(text) ?? [], STANDARD_DIALECT, new Probe())
      .whole((all) => all.commaSeparated((part) => part.repeated(type.parse)));
  return (a, b, weights) => {
    const [from, to] = [parse(a), parse(b)];
    const mixed = from && to ? mixLists(from, to, (x, y) => mixLists(x, y, (first, second) => mix(first, second, weights))) : UNMIXABLE;
    if (mixed === UNMIXABLE) return mixed;
    return mixed.map((part) => part.map((value) => type.serialize(value, INITIAL_STYLE)).join(' ')).join(', ');
  };
}

const TEXT_MIXERS: readonly (readonly [syntax: RegExp, mixer: TextMixer])[] = [
  [/<integer>/, mixerOf(integer, (a, b, weights) => Math.round(mixAlike(a, b, weights) as number))],
  [/<number>/, mixerOf(number)],
  [/<(?:length|percentage)/, mixerOf(lengthPercentage)],
  [/<angle>/, mixerOf(angle)],
  [/<time>/, mixerOf(time)],
  [/<resolution>/, mixerOf(resolution)],
  [/<color>/, mixerOf({ parse: color.parse, serialize: (value) => value.text })],
  [/<transform-/, mixerOf(transformList, mixTransforms)],
];

function mix(property: Property, a: unknown, b: unknown, weights: Weights, registered: Registrations): unknown {
  if (typeof property !== 'string') return mixValues(property, a, b, weights);
  const syntax = registered.get(property)?.syntax ?? '';
  for (const [pattern, mixer] of TEXT_MIXERS) {
    const mixed = pattern.test(syntax) ? mixer(a as string, b as string, weights) : UNMIXABLE;
    if (mixed !== UNMIXABLE) return mixed;
  }
  return UNMIXABLE;
}

export function canInterpolate(property: Property, a: unknown, b: unknown, registered: Registrations): boolean {
  return mix(property, a, b, [0.5, 0.5], registered) !== UNMIXABLE;
}

export function interpolate(property: Property, a: unknown, b: unknown, progress: number, registered: Registrations): unknown {
  const weights: Weights = [1 - progress, progress];
  const mixed = mix(property, a, b, weights, registered);
  return mixed === UNMIXABLE ? swapValues(typeof property === 'string' ? null : property, a, b, weights) : mixed;
}

/** A value that cannot be added replaces the one under it. */
export function add(property: Property, under: unknown, value: unknown, registered: Registrations): unknown {
  const sum = typeof property === 'string' ? mix(property, under, value, SUM, registered) : addValues(property, under, value);
  return sum === UNMIXABLE ? value : sum;
}
