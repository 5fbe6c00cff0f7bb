import type { TokenCursor } from '../syntax/token-cursor.ts';
import { Token } from '../syntax/token-list.ts';
import { type Condition, parseCondition } from './condition.ts';
import { type Feature, parseFeature } from './feature.ts';
import { type StyleContainer, customPropertiesIn, parseStyleQuery } from './style-query.ts';

export interface QueryContainer extends StyleContainer {
  /** Of the content box; null until it has been laid out. */
  readonly width: number | null;
  readonly height: number | null;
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
