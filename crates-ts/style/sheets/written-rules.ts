// What the CSSOM needs of a sheet: its rules as they were written.
import { DEFAULT_LIMITS, LIMITS } from '../../diagnostics/index.ts';
import { evaluateSupports } from '../conditions/supports.ts';
import { parseSelectorList } from '../selectors/selector-parser.ts';
import { consumeRule, endOfDeclaration, findItem } from '../syntax/rule-syntax.ts';
import { TokenCursor } from '../syntax/token-cursor.ts';
import { Token } from '../syntax/token-list.ts';

export interface WrittenRule {
  /** Without its `@`; null for a style rule or a keyframe. */
  readonly name: string | null;
  readonly prelude: string;
  /** Null for a statement. */
  readonly block: string | null;
}

/** A constructed sheet belongs to no page. Each page that applies a rule holds it to its own limits. */
const limits = { ...DEFAULT_LIMITS, selectorDepth: LIMITS.selectorDepth.ceiling, selectorSize: LIMITS.selectorSize.ceiling };
const CONTEXT = { namespaces: new Map<string, string>(), quirks: false, parent: null, baseUrl: 'about:blank', limits };

/** Cuts a sheet, or the inside of a block, into its declarations and its rules. It checks neither. */
export function splitRules(css: string, hasDeclarations: boolean): { declarations: string; rules: WrittenRule[] } {
  const cursor = TokenCursor.of(css.replace(/^\uFEFF/, ''));
  const declarations: string[] = [];
  const rules: WrittenRule[] = [];
  while (findItem(cursor)) {
    if (!hasDeclarations && (cursor.type() === Token.CDO || cursor.type() === Token.CDC)) {
      cursor.advance();
      continue;
    }
    const end = hasDeclarations ? endOfDeclaration(cursor) : -1;
    if (end >= 0) {
      declarations.push(`${cursor.range(cursor.index, end).rest()};`);
      cursor.index = end;
      continue;
    }
    const { name, prelude, block } = consumeRule(cursor, hasDeclarations);
    if (name !== null || block) rules.push({ name, prelude: prelude.rest(), block: block?.rest() ?? null });
  }
  return { declarations: declarations.join(' '), rules };
}

export function isValidSelector(text: string): boolean {
  return Array.isArray(parseSelectorList(TokenCursor.of(text).trimmed(), CONTEXT));
}

/** As `CSS.supports(condition)`. */
export function supportsCondition(condition: string): boolean {
  return [condition, `(${condition})`].some((text) => evaluateSupports(TokenCursor.of(text.trim()), CONTEXT) === true);
}
