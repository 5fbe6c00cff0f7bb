import type { ComputedStyle } from '../computed/index.ts';
import type { Parser } from './input.ts';

/** A kind of computed value: how it is read, and how `getComputedStyle` writes it. */
export interface ValueType<Value> {
  readonly parse: Parser<Value>;
  serialize(value: Value, style: ComputedStyle): string;
}

export function keywords<const Name extends string>(...names: readonly Name[]): ValueType<Name> {
  return { parse: (input) => input.keywordOf(names), serialize: (name) => name };
}

/** Keywords that compute to something else. A value is written as the first keyword that gives it. */
export function mappedKeywords<const Value>(values: Readonly<Record<string, Value>>): ValueType<Value> {
  const names = Object.keys(values);
  return {
    parse: (input) => {
      const name = input.keywordOf(names);
      return name === undefined ? undefined : values[name];
    },
    serialize: (value) => names.find((name) => values[name] === value) ?? '',
  };
}

/** `type`, or one of some keywords that compute to other values. */
export function orMapped<Value, const Other>(
  type: ValueType<Value>, values: Readonly<Record<string, Other>>,
): ValueType<Value | Other> {
  const others = mappedKeywords(values);
  return {
    parse: (input) => {
      const other = others.parse(input);
      return other === undefined ? type.parse(input) : other;
    },
    serialize: (value, style) => others.serialize(value as Other, style) || type.serialize(value as Value, style),
  };
}

export function orKeywords<Value, const Name extends string>(
  type: ValueType<Value>, ...names: readonly Name[]
): ValueType<Value | Name> {
  return orMapped(type, Object.fromEntries(names.map((name) => [name, name])));
}

function list<Value>(parse: Parser<Value[]>, item: ValueType<Value>, separator: string, empty?: string): ValueType<readonly Value[]> {
  return {
    parse: (input) => (empty !== undefined && input.keyword(empty) ? [] : parse(input)),
    serialize: (values, style) => values.map((value) => item.serialize(value, style)).join(separator) || (empty ?? ''),
  };
}

/** `empty` is the keyword, if any, for a list of nothing. */
export function commaList<Value>(item: ValueType<Value>, empty?: string): ValueType<readonly Value[]> {
  return list((input) => input.commaSeparated(item.parse), item, ', ', empty);
}

export function spaceList<Value>(item: ValueType<Value>, empty?: string): ValueType<readonly Value[]> {
  return list((input) => input.repeated(item.parse), item, ' ', empty);
}

/** At most one keyword of each choice, in any order. They compute to the order of the choices. */
export function keywordSet<const Name extends string>(
  empty: string, ...choices: readonly (readonly Name[])[]
): ValueType<readonly Name[]> {
  const parsers = choices.map((names) => keywords(...names).parse);
  return list((input) => input.anyOrder<Name[]>(...parsers)?.filter((name) => name !== undefined), keywords<Name>(), ' ', empty);
}

/** Top, right, bottom and left from one to four values. */
export function fourSides<Value>([top, right = top, bottom = top, left = right]: readonly Value[]): Value[] {
  return [top, right, bottom, left];
}

/** The shortest list that `fourSides` expands to these. */
export function joinSides([top, right, bottom, left]: readonly string[]): string {
  const count = left !== right ? 4 : bottom !== top ? 3 : right !== top ? 2 : 1;
  return [top, right, bottom, left].slice(0, count).join(' ');
}

export const joinPair = (first: string, second: string): string => (first === second ? first : `${first} ${second}`);
export const joinWords = (...words: readonly (string | false | null | undefined)[]): string => words.filter(Boolean).join(' ');

export function sides<Value>(item: ValueType<Value>): ValueType<readonly Value[]> {
  return {
    parse: (input) => mapValue(input.repeated(item.parse, 4), fourSides),
    serialize: (values, style) => joinSides(values.map((value) => item.serialize(value, style))),
  };
}

/** One value for both axes, or one for each. */
export function pair<Value>(item: ValueType<Value>): ValueType<{ readonly x: Value; readonly y: Value }> {
  return {
    parse: (input) => mapValue(input.repeated(item.parse, 2), ([x, y = x]) => ({ x, y })),
    serialize: ({ x, y }, style) => joinPair(item.serialize(x, style), item.serialize(y, style)),
  };
}

/** Carries a failure to parse through. */
export function mapValue<From, To>(value: From | undefined, convert: (value: From) => To): To | undefined {
  return value === undefined ? undefined : convert(value);
}
