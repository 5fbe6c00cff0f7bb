// https://drafts.csswg.org/css-values-5/#calc-size
import type { CalculatedSize, LengthPercentage } from '../computed/index.ts';
import { parseSum, Quantity, type Term, withoutParentheses } from './calc.ts';
import type { Input, Parser } from './input.ts';
import { lengthOfTerm, termOfLength } from './numeric.ts';
import type { ValueType } from './value-type.ts';

const SIZE: Term = { quantity: Quantity.Length, value: 0, percent: null, formula: { text: 'size', evaluate: (size) => size } };

export const isCalculatedSize = (value: unknown): value is CalculatedSize =>
  typeof value === 'object' && value !== null && 'basis' in value;

/** Over a length it is an ordinary calculation. Over a keyword, it may hold no percentage. */
function parseArguments(input: Input, parseBasis: Parser<LengthPercentage | string>): LengthPercentage | CalculatedSize | undefined {
  const basis = input.keyword('any') ?? parseBasis(input);
  if (basis === undefined || basis === 'none' || !input.delimiter(',')) return undefined;
  const isKeyword = typeof basis === 'string' && basis !== 'any';
  const variables = basis === 'any' ? null : new Map([['size', typeof basis === 'string' ? SIZE : termOfLength(basis)]]);
  const term = parseSum(input, { percentages: isKeyword ? Quantity.Percentage : Quantity.Length, variables });
  if (term?.quantity !== Quantity.Length) return undefined;
  const length = lengthOfTerm(term, 0);
  return isKeyword ? { basis, calculation: length, text: `calc-size(${basis}, ${withoutParentheses(term)})` } : length;
}

/** A `CalculatedSize` stays in its property's field only until the style is adjusted. */
export function orCalculatedSize<Size extends LengthPercentage | string>(type: ValueType<Size>): ValueType<Size> {
  return {
    parse: (input) => type.parse(input) ?? (input.call('calc-size', (inner) => parseArguments(inner, type.parse)) as Size | undefined),
    serialize: (value, style) => (isCalculatedSize(value) ? value.text : type.serialize(value, style)),
  };
}
