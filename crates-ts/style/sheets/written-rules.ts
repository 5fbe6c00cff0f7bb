// What the CSSOM needs of a sheet: its rules as they were written.
import { evaluateSupports } from '../conditions/supports.ts';
import { parseSelectorList } from '../selectors/selector-parser.ts';
import { consumeRule, endOfDeclaration, findItem } from '../syntax/rule-syntax.ts';
import { TokenCursor } from '../syntax/token-cursor.ts';

export interface WrittenRule {
  /** Without its `@`; null for a style rule or a keyframe. */
  readonly name: string | null;
  readonly prelude: string;
  /** Null for a statement. */
  readonly block: string | null;
}

const CONTEXT = { namespaces: new Map<string, string>(), quirks: false, parent: null, baseUrl: 'about:blank' };

/** Cuts a sheet, or the inside of a block, into its declarations and its rules. It checks neither. */
export function splitRules(css: string, hasDeclarations: boolean): { declarations: string; rules: WrittenRule[] } {
  const cursor = TokenCursor.of(css);
  const declarations: string[] = [];
  const rules: WrittenRule[] = [];
  while (findItem(cursor)) {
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
  return parseSelectorList(TokenCursor.of(text), CONTEXT) !== null;
}

/** As `CSS.supports(condition)`. */
export function supportsCondition(condition: string): boolean {
  return [condition, `(${condition})`].some((text) => evaluateSupports(TokenCursor.of(text.trim()), CONTEXT) === true);
}
