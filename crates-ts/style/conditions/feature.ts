import { evaluateNumber } from '../properties/index.ts';
import { TokenCursor } from '../syntax/token-cursor.ts';
import { Token } from '../syntax/token-list.ts';
import { type Condition, type Truth, allOf } from './condition.ts';

export interface FeatureSubject {
  /** In pixels; null if the text is no length. */
  length(text: string): number | null;
}

export type Feature<Subject> =
  | { readonly type: 'length' | 'ratio' | 'resolution' | 'integer' | 'number'; read(subject: Subject): number | null }
  /** `none` and `no-preference` are false in a boolean context. */
  | { readonly type: 'keyword'; readonly keywords: readonly string[]; read(subject: Subject): string | null };

interface Comparison {
  /** With the feature on its left; `:` for the plain form. */
  readonly operator: string;
  readonly value: TokenCursor;
}

/** Lengths are compared to a layout unit, as in Chromium. */
const LENGTH_TOLERANCE = 1 / 64;
const flip = (operator: string): string => operator.replace(/[<>]/, (sign) => (sign === '<' ? '>' : '<'));

/** https://drafts.csswg.org/mediaqueries/#mq-features. Null for an unknown feature or a wrong form. */
export function parseFeature<Subject extends FeatureSubject>(
  inside: TokenCursor, lookUp: (name: string) => Feature<Subject> | undefined,
): Condition<Subject> | null {
  const { terms, operators } = splitAtOperators(inside);
  const nameAt = (index: number): string => (terms[index].index + 1 === terms[index].end ? terms[index].keyword() : '');
  const test = (name: string, ...comparisons: Comparison[]): Condition<Subject> | null => {
    const feature = lookUp(name);
    return feature ? compileFeature(feature, comparisons) : null;
  };
  const [first, second] = operators;
  if (operators.length === 0) return test(nameAt(0));
  if (operators.length === 1 && first === ':') {
    const [, vendor, bound, name] = /^(-webkit-)?(min-|max-)?(.*)$/s.exec(nameAt(0))!;
    if (name.startsWith('-') || (bound && name === 'grid')) return null;
    return test((vendor ?? '') + name, { operator: bound ? (bound === 'min-' ? '>=' : '<=') : ':', value: terms[1] });
  }
  if (!isRange(operators)) return null;
  if (operators.length === 1) {
    return test(nameAt(0), { operator: first, value: terms[1] }) ?? test(nameAt(1), { operator: flip(first), value: terms[0] });
  }
  return test(nameAt(1), { operator: flip(first), value: terms[0] }, { operator: second, value: terms[2] });
}

/** Whether they make `a < b` or `a < b <= c`. */
export function isRange([first, second, third]: readonly (string | undefined)[]): boolean {
  if (first === undefined || first === ':' || third !== undefined) return false;
  return second === undefined || (first !== '=' && first[0] === second[0]);
}

export function splitAtOperators(cursor: TokenCursor): { terms: TokenCursor[]; operators: string[] } {
  const terms: TokenCursor[] = [];
  const operators: string[] = [];
  let start = cursor.index;
  for (; !cursor.isDone; cursor.advance()) {
    let operator = cursor.type() === Token.Colon ? ':' : cursor.delimiter();
    if (!/^[:<>=]$/.test(operator)) continue;
    terms.push(cursor.range(start, cursor.index));
    if (/[<>]/.test(operator) && cursor.delimiter(1) === '=') {
      operator += '=';
      cursor.advance();
    }
    operators.push(operator);
    start = cursor.index + 1;
  }
  terms.push(cursor.range(start, cursor.end));
  return { terms, operators };
}

function compileFeature<Subject extends FeatureSubject>(
  feature: Feature<Subject>, comparisons: readonly Comparison[],
): Condition<Subject> | null {
  if (comparisons.length === 0) {
    return (subject) => {
      const actual = feature.read(subject);
      return actual === null ? null : actual !== 0 && actual !== 'none' && actual !== 'no-preference';
    };
  }
  if (feature.type === 'keyword') {
    const [{ operator, value }] = comparisons;
    const keyword = value.index + 1 === value.end ? value.keyword() : '';
    if (operator !== ':' || !feature.keywords.includes(keyword)) return null;
    return (subject) => {
      const actual = feature.read(subject);
      return actual === null ? null : actual === keyword;
    };
  }
  const { type } = feature;
  const bounds = comparisons.map(({ operator, value }) => ({ operator, text: value.rest() }));
  const tolerance = type === 'length' ? LENGTH_TOLERANCE : 1e-6;
  return (subject) => allOf(bounds.map(({ operator, text }) =>
    compare(feature.read(subject), operator, valueOf(type, text, subject), tolerance)));
}

function valueOf(type: Exclude<Feature<never>['type'], 'keyword'>, text: string, subject: FeatureSubject): number | null {
  switch (type) {
    case 'length': return subject.length(text);
    case 'resolution': return evaluateNumber(text, 'resolution');
    case 'ratio': return ratioOf(text, subject);
    case 'number': return numberOf(text, subject);
    case 'integer': {
      const number = /^[^(]*[.e][^(]*$/i.test(text) ? null : numberOf(text, subject);
      return number && Math.round(number);
    }
  }
}

/** A calculation may hold lengths, as `sign(1em - 1px)` does, and only the subject can measure those. */
function numberOf(text: string, subject: FeatureSubject): number | null {
  const number = evaluateNumber(text, 'number');
  return number !== null && text.includes('(') ? subject.length(`calc(${text} * 1px)`) : number;
}

function ratioOf(text: string, subject: FeatureSubject): number | null {
  const cursor = TokenCursor.of(text);
  while (!cursor.isDone && cursor.delimiter() !== '/') cursor.advance();
  const width = numberOf(cursor.range(0, cursor.index).rest(), subject);
  const height = cursor.isDone ? 1 : numberOf(cursor.range(cursor.index + 1, cursor.end).rest(), subject);
  if (width === null || height === null || width < 0 || height < 0) return null;
  return height === 0 ? Infinity : width / height;
}

export function compare(actual: number | null, operator: string, wanted: number | null, tolerance: number): Truth {
  if (actual === null || wanted === null) return null;
  if (operator === '<') return actual < wanted;
  if (operator === '>') return actual > wanted;
  if (actual === wanted || Math.abs(actual - wanted) <= tolerance) return true;
  return operator === '<=' ? actual < wanted : operator === '>=' && actual > wanted;
}
