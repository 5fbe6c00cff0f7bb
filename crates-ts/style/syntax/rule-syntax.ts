import type { TokenCursor } from './token-cursor.ts';
import { Token } from './token-list.ts';

/** An at-rule or a qualified rule, before its grammar is checked. */
export interface RawRule {
  /** Lower-case and without its `@`; null for a qualified rule. */
  readonly name: string | null;
  readonly prelude: TokenCursor;
  /** Null for a statement, and for a qualified rule that ended before its block. */
  readonly block: TokenCursor | null;
  readonly firstToken: number;
}

export interface RawDeclaration {
  /** Lower-case, but for a custom property. */
  readonly name: string;
  readonly value: TokenCursor;
  readonly important: boolean;
  readonly firstToken: number;
}

/**
 * https://drafts.csswg.org/css-syntax/#consume-at-rule
 * https://drafts.csswg.org/css-syntax/#consume-qualified-rule
 */
export function consumeRule(cursor: TokenCursor, isNested: boolean): RawRule {
  const firstToken = cursor.index;
  const name = cursor.type() === Token.AtKeyword ? cursor.keyword(Token.AtKeyword) : null;
  if (name !== null) cursor.advance();
  const start = cursor.index;
  const endsAtSemicolon = isNested || name !== null;
  for (let type = cursor.type(); type !== Token.EOF && type !== Token.LeftCurlyBracket; type = cursor.type()) {
    if (type === Token.Semicolon && endsAtSemicolon) break;
    cursor.advance();
  }
  const prelude = cursor.range(start, cursor.index);
  const block = cursor.type() === Token.LeftCurlyBracket ? cursor.inside() : null;
  cursor.advance();
  return { name, prelude, block, firstToken };
}

/** Steps over white space and semicolons, and says whether an item of a block follows. */
export function findItem(cursor: TokenCursor): boolean {
  while (cursor.type() === Token.WhiteSpace || cursor.type() === Token.Semicolon) cursor.index++;
  return !cursor.isDone;
}

/** The index just past the declaration at the cursor, or -1 if what stands there must be tried as a rule. */
export function endOfDeclaration(cursor: TokenCursor): number {
  const { types, lasts } = cursor.tokens;
  if (cursor.type() !== Token.Ident) return -1;
  let colon = 1;
  while (cursor.type(colon) === Token.WhiteSpace) colon++;
  if (cursor.type(colon) !== Token.Colon) return -1;
  let components = 0;
  let hasBlock = false;
  let index = cursor.index + colon + 1;
  for (; index < cursor.end && types[index] !== Token.Semicolon; index = lasts[index] + 1) {
    if (types[index] !== Token.WhiteSpace) components++;
    hasBlock ||= types[index] === Token.LeftCurlyBracket;
    if (hasBlock && components > 1 && !cursor.value().startsWith('--')) return -1;
  }
  return Math.min(index, cursor.end);
}

/** https://drafts.csswg.org/css-syntax/#consume-declaration */
export function consumeDeclaration(cursor: TokenCursor): RawDeclaration | null {
  const end = endOfDeclaration(cursor);
  if (end < 0) return null;
  const firstToken = cursor.index;
  const written = cursor.value();
  const name = written.startsWith('--') ? written : cursor.keyword();
  cursor.next();
  const value = cursor.range(cursor.index + 1, end);
  cursor.index = end;
  const bang = findImportant(value);
  return { name, value: bang < 0 ? value : value.range(value.index, bang), important: bang >= 0, firstToken };
}

function findImportant(value: TokenCursor): number {
  const { types, lasts } = value.tokens;
  let last = -1;
  let beforeLast = -1;
  for (let index = value.index; index < value.end; index = lasts[index] + 1) {
    if (types[index] === Token.WhiteSpace) continue;
    beforeLast = last;
    last = index;
  }
  if (beforeLast < 0 || value.delimiter(beforeLast - value.index) !== '!') return -1;
  return value.range(last, value.end).keyword() === 'important' ? beforeLast : -1;
}

/** The declarations of a block that holds no rules. What is no declaration goes to `skip`. */
export function consumeDeclarations(block: TokenCursor, skip: (rule: RawRule) => void): RawDeclaration[] {
  const declarations: RawDeclaration[] = [];
  while (findItem(block)) {
    const declaration = consumeDeclaration(block);
    if (declaration) declarations.push(declaration);
    else skip(consumeRule(block, true));
  }
  return declarations;
}
