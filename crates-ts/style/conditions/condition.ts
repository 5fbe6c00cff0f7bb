import { LIMITS } from '../../diagnostics/index.ts';
import type { TokenCursor } from '../syntax/token-cursor.ts';
import { Token } from '../syntax/token-list.ts';

/** Null is "unknown": https://drafts.csswg.org/mediaqueries/#evaluating */
export type Truth = boolean | null;
export type Condition<Subject> = (subject: Subject) => Truth;
/** Reads a parenthesis or function that is no nested condition. Null when it is not understood. */
export type LeafParser<Subject> = (cursor: TokenCursor) => Condition<Subject> | null;

export function negate(truth: Truth): Truth {
  return truth === null ? null : !truth;
}

export function allOf(truths: readonly Truth[]): Truth {
  return truths.includes(false) ? false : truths.includes(null) ? null : true;
}

/** The `not`, `and` and `or` that `@media`, `@supports` and `@container` share. Null unless it takes all that is left. */
export function parseCondition<Subject>(cursor: TokenCursor, parseLeaf: LeafParser<Subject>, allowsOr = true): Condition<Subject> | null {
  // A sheet's conditions are held to the page's own limit; this is for those of scripts.
  if (cursor.tokens.depth > LIMITS.valueDepth.ceiling) return null;
  const parseOperand = (): Condition<Subject> | null => {
    const isParenthesis = cursor.type() === Token.LeftParenthesis;
    if (!isParenthesis && cursor.type() !== Token.Function) return null;
    const nested = isParenthesis ? parseCondition(cursor.inside(), parseLeaf) : null;
    if (!nested && !cursor.inside().isAnyValue()) return null;
    const operand = nested ?? parseLeaf(cursor) ?? (() => null);
    cursor.next();
    return operand;
  };
  const isNegated = cursor.accept('not');
  const first = parseOperand();
  if (!first) return null;
  if (isNegated) return cursor.isDone ? (subject) => negate(first(subject)) : null;
  if (cursor.isDone) return first;
  const joiner = allowsOr && cursor.keyword() === 'or' ? 'or' : 'and';
  const operands = [first];
  while (!cursor.isDone) {
    const operand = cursor.accept(joiner) && parseOperand();
    if (!operand) return null;
    operands.push(operand);
  }
  if (joiner === 'and') return (subject) => allOf(operands.map((operand) => operand(subject)));
  return (subject) => negate(allOf(operands.map((operand) => negate(operand(subject)))));
}
