import { consumeDeclaration } from '../syntax/rule-syntax.ts';
import type { TokenCursor } from '../syntax/token-cursor.ts';
import { Token } from '../syntax/token-list.ts';
import { type Condition, parseCondition } from './condition.ts';
import { type Feature, type FeatureSubject, parseFeature } from './feature.ts';

export interface QueryContainer extends FeatureSubject {
  /** Of the content box; null until it has been laid out. */
  readonly width: number | null;
  readonly height: number | null;
  /** With a null value: whether the custom property has any but its initial one. */
  hasCustomProperty(name: string, value: string | null): boolean;
}

export interface ContainerQuery {
  readonly name: string | null;
  /** The axes that the container must contain. */
  readonly needsWidth: boolean;
  readonly needsHeight: boolean;
  /** The custom properties that it may read. */
  readonly variables: readonly string[];
  readonly condition: Condition<QueryContainer>;
}

const width: Feature<QueryContainer> = { type: 'length', read: (container) => container.width };
const height: Feature<QueryContainer> = { type: 'length', read: (container) => container.height };

function ratioOf(container: QueryContainer): number | null {
  return container.width === null || container.height === null ? null : container.width / container.height;
}

function orientationOf(container: QueryContainer): string | null {
  const ratio = ratioOf(container);
  return ratio === null ? null : ratio > 1 ? 'landscape' : 'portrait';
}

const SIZE_FEATURES = new Map<string, Feature<QueryContainer>>([
  ['width', width], ['inline-size', width], ['height', height], ['block-size', height],
  ['aspect-ratio', { type: 'ratio', read: ratioOf }],
  ['orientation', { type: 'keyword', keywords: ['portrait', 'landscape'], read: orientationOf }],
]);
const RESERVED_NAMES = new Set(['none', 'and', 'or', 'default', 'initial', 'inherit', 'unset', 'revert', 'revert-layer']);

function parseStyleFeature(cursor: TokenCursor): Condition<QueryContainer> | null {
  const name = cursor.type() === Token.Ident ? cursor.value() : '';
  if (!name.startsWith('--')) return null;
  if (cursor.index + 1 === cursor.end) return (container) => container.hasCustomProperty(name, null);
  const value = consumeDeclaration(cursor)?.value.rest();
  return value === undefined || !cursor.isDone ? null : (container) => container.hasCustomProperty(name, value);
}

function parseStyleQuery(inside: TokenCursor): Condition<QueryContainer> | null {
  return parseStyleFeature(inside.range(inside.index, inside.end))
    ?? parseCondition(inside, (leaf) => (leaf.type() === Token.LeftParenthesis ? parseStyleFeature(leaf.inside()) : null));
}

function customPropertiesIn(cursor: TokenCursor): string[] {
  const names: string[] = [];
  for (const each = cursor.range(cursor.index, cursor.end); !each.isDone; each.index++) {
    if (each.type() === Token.Ident && each.value().startsWith('--')) names.push(each.value());
  }
  return names;
}

function parseContainerQuery(cursor: TokenCursor): ContainerQuery | null {
  if (RESERVED_NAMES.has(cursor.keyword())) return null;
  const name = cursor.type() === Token.Ident && cursor.keyword() !== 'not' ? cursor.takeValue() : null;
  cursor.skipSpace();
  const variables = customPropertiesIn(cursor);
  let needsWidth = false;
  let needsHeight = false;
  let isUnderstood = true;
  const lookUp = (featureName: string): Feature<QueryContainer> | undefined => {
    const feature = SIZE_FEATURES.get(featureName);
    needsWidth ||= feature !== undefined && feature !== height;
    needsHeight ||= feature !== undefined && feature !== width;
    return feature;
  };
  const parseLeaf = (leaf: TokenCursor): Condition<QueryContainer> | null => {
    if (leaf.keyword(Token.Function) === 'style') return parseStyleQuery(leaf.inside());
    const feature = leaf.type() === Token.LeftParenthesis ? parseFeature(leaf.inside(), lookUp) : null;
    isUnderstood &&= feature !== null;
    return feature;
  };
  const condition = name !== null && cursor.isDone ? () => true : parseCondition(cursor, parseLeaf);
  // No container can answer a query that holds an unknown feature.
  return condition && { name, needsWidth, needsHeight, variables, condition: isUnderstood ? condition : () => null };
}

/** https://drafts.csswg.org/css-conditional-5/#container-rule. Any one of the queries may hold. */
export function parseContainerQueries(cursor: TokenCursor): ContainerQuery[] | null {
  const queries = cursor.splitAtCommas().map(parseContainerQuery);
  return queries.every((query) => query !== null) ? queries : null;
}
