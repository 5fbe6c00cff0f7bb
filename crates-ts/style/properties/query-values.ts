import type { ComputedStyle } from '../computed/index.ts';
import { Input, type Parser, STANDARD_DIALECT, type Surroundings } from '../values/input.ts';
import { length, number, resolution } from '../values/numeric.ts';
import { parseTokens } from '../values/tokens.ts';
import { INITIAL_STYLE } from './property-table.ts';
import { ElementSurroundings, Probe } from './surroundings.ts';
import type { StyleEnvironment } from './types.ts';

/** In a query, a percentage has nothing to be a share of. */
function evaluate(text: string, parser: Parser<number>, surroundings: Surroundings): number | null {
  const tokens = text.includes('%') ? null : parseTokens(text);
  return new Input(tokens ?? [], STANDARD_DIALECT, surroundings).whole(parser) ?? null;
}

/** A length in a query, in pixels; null if it is none. A media query has no `style`: its `em` and `rem` are the initial size. */
export function evaluateLength(text: string, environment: StyleEnvironment, style?: ComputedStyle): number | null {
  return evaluate(text, length.parse, new ElementSurroundings(environment, style ?? INITIAL_STYLE, style === undefined));
}

/** A number, or a resolution in dppx. */
export function evaluateNumber(text: string, kind: 'number' | 'resolution'): number | null {
  return evaluate(text, (kind === 'number' ? number : resolution).parse, new Probe());
}
