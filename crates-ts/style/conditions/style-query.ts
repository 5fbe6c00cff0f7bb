// https://drafts.csswg.org/css-conditional-5/#style-container. As in Chromium, only custom properties can be queried.
import { evaluateNumber } from '../properties/index.ts';
import { consumeDeclaration } from '../syntax/rule-syntax.ts';
import type { TokenCursor } from '../syntax/token-cursor.ts';
import { Token } from '../syntax/token-list.ts';
import { type Condition, parseCondition } from './condition.ts';
import { type FeatureSubject, compare, isRange, splitAtOperators } from './feature.ts';

export interface StyleContainer extends FeatureSubject {
  /** With a null value: whether the custom property has any but its initial one. */
  hasCustomProperty(name: string, value: string | null): boolean;
  /** The text with its `var()`s substituted; null if that fails. */
  substitute(text: string): string | null;
}

const OTHER_UNITS: ReadonlyMap<string, readonly [type: string, size: number]> = new Map([
  ['%', ['percentage', 1]], ['s', ['time', 1000]], ['ms', ['time', 1]], ['deg', ['angle', 1]], ['turn', ['angle', 360]],
  ['grad', ['angle', 0.9]], ['rad', ['angle', 180 / Math.PI]],
]);

export function parseStyleQuery(inside: TokenCursor): Condition<StyleContainer> | null {
  return parseStyleFeature(inside.range(inside.index, inside.end))
    ?? parseCondition(inside, (leaf) => (leaf.type() === Token.LeftParenthesis ? parseStyleFeature(leaf.inside()) : null));
}

export function customPropertiesIn(cursor: TokenCursor): string[] {
  const names: string[] = [];
  for (const each = cursor.range(cursor.index, cursor.end); !each.isDone; each.index++) if (isCustomName(each)) names.push(each.value());
  return names;
}

const isCustomName = (cursor: TokenCursor): boolean => cursor.type() === Token.Ident && cursor.value().startsWith('--');
const isLoneName = (cursor: TokenCursor): boolean => isCustomName(cursor) && cursor.index + 1 === cursor.end;

function parseStyleFeature(cursor: TokenCursor): Condition<StyleContainer> | null {
  const name = cursor.value();
  if (isLoneName(cursor)) return (container) => container.hasCustomProperty(name, null);
  const declaration = isCustomName(cursor) ? consumeDeclaration(cursor) : null;
  if (!declaration) return parseStyleRange(cursor);
  const value = declaration.value.rest();
  return cursor.isDone ? (container) => container.hasCustomProperty(name, value) : null;
}

function parseStyleRange(cursor: TokenCursor): Condition<StyleContainer> | null {
  const { terms, operators } = splitAtOperators(cursor);
  if (!isRange(operators)) return null;
  const texts = terms.map((term) => (isLoneName(term) ? `var(${term.rest()})` : term.rest()));
  return (container) => {
    const values = texts.map((text) => quantityOf(container.substitute(text) ?? '', container));
    return operators.every((operator, index) => {
      const [left, right] = values.slice(index);
      if (!left || !right) return false;
      return (left.type === right.type || isZeroLength(left, right) || isZeroLength(right, left))
        && compare(left.size, operator, right.size, 0);
    });
  };
}

interface Quantity {
  readonly type: string;
  readonly size: number;
}

const isZeroLength = (bare: Quantity, other: Quantity): boolean => bare.type === 'number' && bare.size === 0 && other.type === 'length';

function quantityOf(text: string, container: StyleContainer): Quantity | null {
  const [, digits, unit = ''] = /^([-+.\d]+)([a-z%]+)$/.exec(text.toLowerCase()) ?? [];
  const other = OTHER_UNITS.get(unit);
  if (other) return { type: other[0], size: Number(digits) * other[1] };
  const number = evaluateNumber(text, 'number');
  const size = number ?? container.length(text);
  return size === null ? null : { type: number === null ? 'length' : 'number', size };
}
