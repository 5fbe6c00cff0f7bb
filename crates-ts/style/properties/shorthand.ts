import type { Input, Parser } from '../values/input.ts';
import { parseTokens, type Token } from '../values/tokens.ts';
import { joinWords, mapValue } from '../values/value-type.ts';
import { type Target, targetNamed } from './property-table.ts';

export type Tokens = readonly Token[];
/** Each longhand's tokens, in the shorthand's order. One that is left out takes its initial value. */
export type Expansion = readonly (Tokens | undefined)[];

/** A shorthand only deals tokens out. Each longhand then parses its own. */
export interface Shorthand {
  readonly targets: readonly Target[];
  readonly expand: Parser<Expansion>;
  /** From its longhands' serialisations. */
  join(values: readonly string[]): string;
}

export function shorthand(names: readonly string[], expand: Parser<Expansion>, join?: Shorthand['join']): Shorthand {
  return { targets: names.map(targetNamed), expand, join: join ?? ((values) => joinWords(...values)) };
}

export const tokensOf = (text: string): Tokens => parseTokens(text) ?? [];
export const prefixed = (prefix: string, suffixes: string): string[] => suffixes.split(' ').map((suffix) => `${prefix}-${suffix}`);

/** Gives the tokens that `parser` takes. */
export function capture(parser: Parser<unknown>): Parser<Tokens> {
  return (input: Input) => {
    const start = input.position;
    return mapValue(input.attempt(parser), () => input.tokens.slice(start, input.position));
  };
}

/** Gives the tokens of a value of this longhand. */
export const part = (name: string): Parser<Tokens> => capture(targetNamed(name).ltr.type.parse);

export function anyOrderShorthand(names: readonly string[], join?: Shorthand['join']): Shorthand {
  const parts = names.map(part);
  return shorthand(names, (input) => input.anyOrder<Tokens[]>(...parts), join);
}

/** Leaves out the values that are initial, as `initials` writes them. */
export function joinChanged(initials: readonly string[], empty: string): Shorthand['join'] {
  return (values) => joinWords(...values.filter((value, index) => value !== initials[index])) || empty;
}
