import type { LengthPercentage, RelativeLength } from '../computed/index.ts';
import { addTerms, type CalcScope, evaluateTerm, isConstant, parseTerm, Quantity, serializeTerm, type Term } from './calc.ts';
import type { Input, Parser } from './input.ts';
import { formatNumber } from './tokens.ts';
import { mapValue, type ValueType } from './value-type.ts';

/** Chromium's limits: what fits its layout unit, and a float. */
const MAX_LENGTH = 33554428;
const MAX_NUMBER = 3.4028234663852886e38;
const MAX_INTEGER = 2 ** 31 - 1;

const PLAIN: CalcScope = { percentages: Quantity.Percentage, variables: null };
const OF_LENGTH: CalcScope = { percentages: Quantity.Length, variables: null };
const OF_ANGLE: CalcScope = { percentages: Quantity.Angle, variables: null };

/** NaN becomes 0, and so does -0: https://drafts.csswg.org/css-values/#calc-range */
export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value || 0)) || 0;
}

class Percentage implements RelativeLength {
  readonly text: string;

  constructor(readonly percent: number) {
    this.text = `${formatNumber(percent)}%`;
  }

  resolve(basis: number): number {
    return (this.percent * basis) / 100;
  }
}

class Calculation implements RelativeLength {
  readonly text: string;
  readonly percent = null;

  constructor(readonly term: Term, private readonly least: number) {
    const text = serializeTerm(term);
    this.text = text.startsWith('(') ? `calc${text}` : text;
  }

  resolve(basis: number): number {
    return clamp(evaluateTerm(this.term, basis), this.least, MAX_LENGTH);
  }
}

export const percent = (value: number): RelativeLength => new Percentage(value);

export function lengthOfTerm(term: Term, least: number): LengthPercentage {
  if (isConstant(term)) return clamp(term.value, least, MAX_LENGTH);
  if (term.percent !== null && term.value === 0) return percent(clamp(term.percent, least, MAX_LENGTH));
  return new Calculation(term, least);
}

export function termOfLength(length: LengthPercentage): Term {
  if (length instanceof Calculation) return length.term;
  const isFixed = typeof length === 'number';
  return { quantity: Quantity.Length, value: isFixed ? length : 0, percent: isFixed ? null : length.percent, formula: null };
}

export function subtractLengths(a: LengthPercentage, b: LengthPercentage): LengthPercentage {
  return lengthOfTerm(addTerms(termOfLength(a), termOfLength(b), -1), -MAX_LENGTH);
}

/** A literal out of range is invalid; a calculation is clamped later. */
function parseQuantity(input: Input, quantity: Quantity, scope: CalcScope, least: number, most = Infinity): Term | undefined {
  const token = input.peek();
  if (token === undefined || (token.kind !== 'function' && (token.value < least || token.value > most))) return undefined;
  const term = parseTerm(input, scope);
  if (term === undefined || term.quantity === quantity) return term;
  input.position--;
  return undefined;
}

function parseLength(input: Input, scope: CalcScope, least: number): LengthPercentage | undefined {
  const token = input.peek();
  const bound = Math.max(least, -MAX_LENGTH);
  if (token?.kind === 'number') {
    const { unitless } = input.dialect;
    const isLength = token.value === 0 || unitless === 'always' || (unitless === 'outside-functions' && !input.isNested);
    return isLength && token.value >= least ? input.accept(clamp(token.value, bound, MAX_LENGTH)) : undefined;
  }
  const term = parseQuantity(input, Quantity.Length, scope, least);
  return term && lengthOfTerm(term, bound);
}

export const serializeLength = (value: LengthPercentage): string => (typeof value === 'number' ? `${formatNumber(value)}px` : value.text);

function lengthType<Value extends LengthPercentage>(scope: CalcScope, least: number): ValueType<Value> {
  return { parse: (input) => parseLength(input, scope, least) as Value | undefined, serialize: serializeLength };
}

export const length = lengthType<number>(PLAIN, -Infinity);
export const nonNegativeLength = lengthType<number>(PLAIN, 0);
export const lengthPercentage = lengthType<LengthPercentage>(OF_LENGTH, -Infinity);
export const nonNegativeLengthPercentage = lengthType<LengthPercentage>(OF_LENGTH, 0);

function plainType(quantity: Quantity, unit: string, least = -Infinity, most = Infinity): ValueType<number> {
  return {
    parse: (input) => {
      const term = parseQuantity(input, quantity, PLAIN, least, most);
      return term && clamp(term.value, Math.max(least, -MAX_NUMBER), Math.min(most, MAX_NUMBER));
    },
    serialize: (value) => formatNumber(value) + unit,
  };
}

export const numberBetween = (least: number, most: number): ValueType<number> => plainType(Quantity.Number, '', least, most);
export const number = plainType(Quantity.Number, '');
export const nonNegativeNumber = plainType(Quantity.Number, '', 0);
/** 50 for `50%`. */
export const percentage = plainType(Quantity.Percentage, '%');
export const nonNegativePercentage = plainType(Quantity.Percentage, '%', 0);
export const angle = plainType(Quantity.Angle, 'deg');
export const time = plainType(Quantity.Time, 's');
export const nonNegativeTime = plainType(Quantity.Time, 's', 0);
export const resolution = plainType(Quantity.Resolution, 'dppx', 0);

export function integerFrom(least: number): ValueType<number> {
  return {
    parse: (input) => {
      const token = input.peek();
      const term = token?.kind === 'number' && !token.isInteger ? undefined : parseQuantity(input, Quantity.Number, PLAIN, least);
      return term && clamp(Math.round(term.value), Math.max(least, -MAX_INTEGER - 1), MAX_INTEGER);
    },
    serialize: String,
  };
}

export const integer = integerFrom(-Infinity);
export const positiveInteger = integerFrom(1);

const parseZero: Parser<number> = (input) => {
  const token = input.peek();
  return token?.kind === 'number' && token.value === 0 ? input.accept(0) : undefined;
};

export const parseAngleOrZero: Parser<number> = (input) => parseZero(input) ?? angle.parse(input);

/** A number is degrees. */
export const parseAnglePercentage: Parser<LengthPercentage> = (input) =>
  parseZero(input) ?? mapValue(parseQuantity(input, Quantity.Angle, OF_ANGLE, -Infinity), (term) => lengthOfTerm(term, -MAX_LENGTH));

/** `0.5` or `50%`. */
export const parseFactor: Parser<number> = (input) => number.parse(input) ?? mapValue(percentage.parse(input), (value) => value / 100);

export const parseNonNegativeFactor: Parser<number> = (input) =>
  nonNegativeNumber.parse(input) ?? mapValue(nonNegativePercentage.parse(input), (value) => value / 100);

export const opacity: ValueType<number> = {
  parse: (input) => mapValue(parseFactor(input), (value) => clamp(value, 0, 1)),
  serialize: formatNumber,
};
