import type { Input, Surroundings } from './input.ts';
import { formatNumber, type Token } from './tokens.ts';

/** Each base type's exponent has six bits, so a product's type is the sum of its factors'. */
export enum Quantity {
  Number = 0,
  Length = 1,
  Angle = 1 << 6,
  Time = 1 << 12,
  Resolution = 1 << 18,
  Percentage = 1 << 24,
}

/** `value + percent% of the basis`, in canonical units, unless it has a `formula`. */
export interface Term {
  readonly quantity: Quantity;
  readonly value: number;
  readonly percent: number | null;
  readonly formula: { readonly text: string; evaluate(basis: number): number } | null;
}

export interface CalcScope {
  /** What a percentage is a share of. With `Percentage` it is a plain value of its own type. */
  readonly percentages: Quantity;
  /** A relative colour's channels, or the `size` of `calc-size()`. */
  readonly variables: ReadonlyMap<string, Term> | null;
}

const ABSOLUTE_UNITS = new Map<string, readonly [Quantity, number]>([
  ['px', [Quantity.Length, 1]], ['in', [Quantity.Length, 96]], ['cm', [Quantity.Length, 96 / 2.54]],
  ['mm', [Quantity.Length, 96 / 25.4]], ['q', [Quantity.Length, 96 / 101.6]], ['pt', [Quantity.Length, 96 / 72]],
  ['pc', [Quantity.Length, 16]], ['deg', [Quantity.Angle, 1]], ['grad', [Quantity.Angle, 0.9]],
  ['rad', [Quantity.Angle, 180 / Math.PI]], ['turn', [Quantity.Angle, 360]], ['s', [Quantity.Time, 1]],
  ['ms', [Quantity.Time, 0.001]], ['dppx', [Quantity.Resolution, 1]], ['x', [Quantity.Resolution, 1]],
  ['dpi', [Quantity.Resolution, 1 / 96]], ['dpcm', [Quantity.Resolution, 2.54 / 96]],
]);
const CONSTANTS = new Map([['e', Math.E], ['pi', Math.PI], ['infinity', Infinity], ['-infinity', -Infinity], ['nan', NaN]]);

export const constant = (quantity: Quantity, value: number): Term => ({ quantity, value, percent: null, formula: null });
export const isConstant = (term: Term): boolean => term.percent === null && term.formula === null;

export function evaluateTerm({ value, percent, formula }: Term, basis: number): number {
  if (formula !== null) return formula.evaluate(basis);
  return percent === null ? value : value + (percent * basis) / 100;
}

export function serializeTerm({ quantity, value, percent, formula }: Term): string {
  if (formula !== null) return formula.text;
  const unit = quantity === Quantity.Length ? 'px' : quantity === Quantity.Angle ? 'deg' : '';
  if (percent === null) return formatNumber(value) + unit;
  if (value === 0) return `${formatNumber(percent)}%`;
  return `(${formatNumber(percent)}% ${value < 0 ? '-' : '+'} ${formatNumber(Math.abs(value))}${unit})`;
}

export const withoutParentheses = (term: Term): string => serializeTerm(term).replace(/^\((.*)\)$/, '$1');

function combine(quantity: Quantity, terms: readonly Term[], operate: (...values: number[]) => number, write: () => string): Term {
  if (terms.every(isConstant)) return constant(quantity, operate(...terms.map((term) => term.value)));
  const evaluate = terms.length === 2
    ? (basis: number): number => operate(evaluateTerm(terms[0], basis), evaluateTerm(terms[1], basis))
    : (basis: number): number => operate(...terms.map((term) => evaluateTerm(term, basis)));
  return { quantity, value: 0, percent: null, formula: { text: write(), evaluate } };
}

export function addTerms(a: Term, b: Term, sign: 1 | -1): Term {
  if (a.formula !== null || b.formula !== null) {
    return combine(a.quantity, [a, b], (x, y) => x + sign * y, () => `(${serializeTerm(a)} ${sign < 0 ? '-' : '+'} ${serializeTerm(b)})`);
  }
  const percent = a.percent === null && b.percent === null ? null : (a.percent ?? 0) + sign * (b.percent ?? 0);
  return { quantity: a.quantity, value: a.value + sign * b.value, percent, formula: null };
}

function multiplyTerms(a: Term, b: Term, operator: '*' | '/'): Term {
  if (operator === '*' && isConstant(a) && !isConstant(b)) return multiplyTerms(b, a, '*');
  const quantity = operator === '*' ? a.quantity + b.quantity : a.quantity - b.quantity;
  const operate = (x: number, y: number): number => (operator === '*' ? x * y : x / y);
  if (a.formula === null && a.percent !== null && isConstant(b)) {
    return { quantity, value: a.value === 0 ? 0 : operate(a.value, b.value), percent: operate(a.percent, b.value), formula: null };
  }
  return combine(quantity, [a, b], operate, () => `(${serializeTerm(a)} ${operator} ${serializeTerm(b)})`);
}

/** https://drafts.csswg.org/css-values/#round-func */
const ROUNDINGS = { 'nearest': Math.round, 'up': Math.ceil, 'down': Math.floor, 'to-zero': Math.trunc };
type Rounding = keyof typeof ROUNDINGS;

function round(strategy: Rounding, value: number, step = 1): number {
  if (step === 0) return NaN;
  if (Math.abs(step) !== Infinity) return ROUNDINGS[strategy](value / Math.abs(step)) * Math.abs(step);
  if (!Number.isFinite(value)) return NaN;
  const growsWithoutEnd = (strategy === 'up' && value > 0) || (strategy === 'down' && value < 0);
  return growsWithoutEnd ? value * Infinity : value / Infinity;
}

function modulo(value: number, step: number): number {
  const remainder = value % step;
  if (remainder === 0 || remainder < 0 === step < 0) return remainder;
  return Number.isFinite(step) ? remainder + step : NaN;
}

const DEGREES = 180 / Math.PI;
function tangent(radians: number): number {
  const value = Math.tan(radians);
  return Math.abs(value) > 1e15 ? value * Infinity : value;
}

interface MathFunction {
  readonly arity: readonly [number, number];
  readonly takes: 'any' | 'number' | 'angle';
  /** By default, the type of its arguments. */
  readonly gives?: Quantity;
  operate(...values: number[]): number;
}

const FUNCTIONS = new Map<string, MathFunction>([
  ['min', { arity: [1, 1000], takes: 'any', operate: Math.min }],
  ['max', { arity: [1, 1000], takes: 'any', operate: Math.max }],
  ['hypot', { arity: [1, 1000], takes: 'any', operate: Math.hypot }],
  ['clamp', { arity: [3, 3], takes: 'any', operate: (low, value, high) => Math.max(low, Math.min(value, high)) }],
  ['round', { arity: [1, 2], takes: 'any', operate: (value, step) => round('nearest', value, step) }],
  ['mod', { arity: [2, 2], takes: 'any', operate: modulo }],
  ['rem', { arity: [2, 2], takes: 'any', operate: (value, step) => value % step }],
  ['abs', { arity: [1, 1], takes: 'any', operate: Math.abs }],
  ['sign', { arity: [1, 1], takes: 'any', gives: Quantity.Number, operate: Math.sign }],
  ['progress', {
    arity: [3, 3], takes: 'any', gives: Quantity.Number,
    operate: (value, from, to) => Math.max(0, Math.min(1, (value - from) / (to - from))),
  }],
  ['sin', { arity: [1, 1], takes: 'angle', gives: Quantity.Number, operate: Math.sin }],
  ['cos', { arity: [1, 1], takes: 'angle', gives: Quantity.Number, operate: Math.cos }],
  ['tan', { arity: [1, 1], takes: 'angle', gives: Quantity.Number, operate: tangent }],
  ['asin', { arity: [1, 1], takes: 'number', gives: Quantity.Angle, operate: (value) => Math.asin(value) * DEGREES }],
  ['acos', { arity: [1, 1], takes: 'number', gives: Quantity.Angle, operate: (value) => Math.acos(value) * DEGREES }],
  ['atan', { arity: [1, 1], takes: 'number', gives: Quantity.Angle, operate: (value) => Math.atan(value) * DEGREES }],
  ['atan2', { arity: [2, 2], takes: 'any', gives: Quantity.Angle, operate: (y, x) => Math.atan2(y, x) * DEGREES }],
  ['pow', { arity: [2, 2], takes: 'number', operate: Math.pow }],
  ['sqrt', { arity: [1, 1], takes: 'number', operate: Math.sqrt }],
  ['exp', { arity: [1, 1], takes: 'number', operate: Math.exp }],
  ['log', { arity: [1, 2], takes: 'number', operate: (value, base = Math.E) => Math.log(value) / Math.log(base) }],
]);

const isCalc = (name: string): boolean => name === 'calc' || name === '-webkit-calc';

function operatorsIn(tokens: readonly Token[]): number {
  let count = 0;
  for (const { kind, name, children } of tokens) count += kind === 'delimiter' && name !== ',' ? 1 : operatorsIn(children);
  return count;
}

/** The operators of the longest calculation. Each can be one more call deep when a percentage is resolved. */
export function mostOperatorsIn(tokens: readonly Token[]): number {
  let most = 0;
  for (const { kind, name, children } of tokens) {
    const isMath = kind === 'function' && (isCalc(name) || FUNCTIONS.has(name) || name === 'calc-size');
    most = Math.max(most, isMath ? operatorsIn(children) : mostOperatorsIn(children));
  }
  return most;
}

function parseArguments(name: string, input: Input, scope: CalcScope): Term[] | undefined {
  const terms = input.commaSeparated((each) => (name === 'clamp' && each.keyword('none') ? null : parseSum(each, scope)));
  if (name !== 'clamp') return terms as Term[] | undefined;
  const middle = terms?.[1];
  return middle ? terms.map((term, index) => term ?? constant(middle.quantity, index === 0 ? -Infinity : Infinity)) : undefined;
}

function parseMathFunction(name: string, definition: MathFunction, input: Input, scope: CalcScope): Term | undefined {
  const { arity, takes, gives } = definition;
  const strategy = name === 'round' ? input.keywordOf(Object.keys(ROUNDINGS) as Rounding[]) : undefined;
  if (strategy !== undefined && !input.delimiter(',')) return undefined;
  const terms = parseArguments(name, input, scope);
  if (terms === undefined || terms.length < arity[0] || terms.length > arity[1]) return undefined;
  const { quantity } = terms[0];
  if (terms.some((term) => term.quantity !== quantity)) return undefined;
  const isAngle = takes === 'angle' && quantity === Quantity.Angle;
  const needsNumber = (takes !== 'any' && !isAngle) || (name === 'round' && terms.length === 1);
  if (needsNumber && quantity !== Quantity.Number) return undefined;
  let { operate } = definition;
  if (isAngle) operate = (degrees) => definition.operate((degrees % 360) / DEGREES);
  if (strategy !== undefined) operate = (value, step) => round(strategy, value, step);
  const write = (): string => `${name}(${strategy ? `${strategy}, ` : ''}${terms.map(withoutParentheses).join(', ')})`;
  return combine(gives ?? quantity, terms, operate, write);
}

function dimension({ name, value }: Token, surroundings: Surroundings): Term | undefined {
  const absolute = ABSOLUTE_UNITS.get(name);
  if (absolute !== undefined) return constant(absolute[0], value * absolute[1]);
  const size = surroundings.unitSize(name);
  return size === undefined ? undefined : constant(Quantity.Length, value * size);
}

/** A numeric token or a math function: https://drafts.csswg.org/css-values/#math */
export function parseTerm(input: Input, scope: CalcScope): Term | undefined {
  const token = input.peek();
  switch (token?.kind) {
    case 'number': return input.accept(constant(Quantity.Number, token.value));
    case 'dimension': return input.accept(dimension(token, input.surroundings));
    case 'percentage':
      input.position++;
      if (scope.percentages === Quantity.Percentage) return constant(Quantity.Percentage, token.value);
      return { quantity: scope.percentages, value: 0, percent: token.value, formula: null };
    case 'ident': return input.accept(scope.variables?.get(token.name));
    case 'function': {
      if (isCalc(token.name)) return input.inside((inner) => parseSum(inner, scope));
      const definition = FUNCTIONS.get(token.name);
      return definition && input.inside((inner) => parseMathFunction(token.name, definition, inner, scope));
    }
    default: return undefined;
  }
}

function parseOperand(input: Input, scope: CalcScope): Term | undefined {
  const token = input.peek();
  if (token?.kind === '(') return input.inside((inner) => parseSum(inner, scope));
  const value = token?.kind === 'ident' ? CONSTANTS.get(token.name) : undefined;
  return value === undefined ? parseTerm(input, scope) : input.accept(constant(Quantity.Number, value));
}

function parseProduct(input: Input, scope: CalcScope): Term | undefined {
  let product = parseOperand(input, scope);
  while (product !== undefined) {
    const operator = input.delimiter('*') ? '*' : input.delimiter('/') ? '/' : null;
    if (operator === null) break;
    const factor = parseOperand(input, scope);
    product = factor && multiplyTerms(product, factor, operator);
  }
  return product;
}

export function parseSum(input: Input, scope: CalcScope): Term | undefined {
  let sum = parseProduct(input, scope);
  while (sum !== undefined && input.peek()?.followsSpace) {
    const sign = input.delimiter('+') ? 1 : input.delimiter('-') ? -1 : 0;
    if (sign === 0) break;
    const term = input.peek()?.followsSpace ? parseProduct(input, scope) : undefined;
    sum = term?.quantity === sum.quantity ? addTerms(sum, term, sign) : undefined;
  }
  return sum;
}
