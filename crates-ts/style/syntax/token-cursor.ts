import { asciiLowercase } from '../../dom/index.ts';
import { CssText } from './css-text.ts';
import { Token, TokenList } from './token-list.ts';
import { decodeEscapes, decodeString, decodeUrl } from './tokenizer.ts';

/** Reads a range of tokens, one component value at a time: a block or a function is one step. */
export class TokenCursor {
  readonly tokens: TokenList;
  index: number;
  readonly end: number;

  constructor(tokens: TokenList, index: number, end: number) {
    this.tokens = tokens;
    this.index = index;
    this.end = end;
  }

  static of(text: string): TokenCursor {
    const css = new CssText(text);
    return TokenCursor.within(css, 0, css.text.length);
  }

  static within(css: CssText, start: number, end: number): TokenCursor {
    const tokens = new TokenList(css, start, end);
    return new TokenCursor(tokens, 0, tokens.count);
  }

  get isDone(): boolean {
    return this.index >= this.end;
  }

  /** The type of the current token, or of one that many tokens on. */
  type(ahead = 0): number {
    return this.index + ahead < this.end ? this.tokens.types[this.index + ahead] : Token.EOF;
  }

  /** The current token as written. */
  raw(): string {
    return this.isDone ? '' : this.tokens.text.slice(this.tokens.starts[this.index], this.tokens.ends[this.index]);
  }

  /** The unescaped name of an identifier, function, at-keyword or hash, or the content of a string or URL. */
  value(): string {
    const type = this.type();
    const raw = this.raw();
    if (type === Token.String) return decodeString(raw);
    if (type === Token.Url) return decodeUrl(raw);
    const name = type === Token.Function ? raw.slice(0, -1) : type === Token.AtKeyword || type === Token.Hash ? raw.slice(1) : raw;
    return decodeEscapes(name);
  }

  /** The lower-case name of the current token if it has this type, and else ''. */
  keyword(type: number = Token.Ident): string {
    return this.type() === type ? asciiLowercase(this.value()) : '';
  }

  delimiter(ahead = 0): string {
    return this.type(ahead) === Token.Delim ? this.tokens.text[this.tokens.starts[this.index + ahead]] : '';
  }

  advance(): void {
    if (this.index < this.end) this.index = Math.min(this.tokens.lasts[this.index] + 1, this.end);
  }

  /** Says whether there was any. */
  skipSpace(): boolean {
    const start = this.index;
    while (this.type() === Token.WhiteSpace) this.index++;
    return this.index > start;
  }

  /** Steps to the next component that is not white space. */
  next(): void {
    this.advance();
    this.skipSpace();
  }

  takeValue(): string {
    const value = this.value();
    this.advance();
    return value;
  }

  /** Steps over this keyword and the space after it, if it is there. */
  accept(keyword: string): boolean {
    if (this.keyword() !== keyword) return false;
    this.next();
    return true;
  }

  /** The inside of the current block or function, trimmed. */
  inside(): TokenCursor {
    return this.range(this.index + 1, this.tokens.lasts[this.index]);
  }

  /** A cursor on these tokens, without white space at either end. */
  range(start: number, end: number): TokenCursor {
    const { types } = this.tokens;
    while (start < end && types[start] === Token.WhiteSpace) start++;
    while (start < end && types[end - 1] === Token.WhiteSpace) end--;
    return new TokenCursor(this.tokens, start, end);
  }

  trimmed(): TokenCursor {
    return this.range(this.index, this.end);
  }

  /** What is left, cut at its top-level commas. */
  splitAtCommas(): TokenCursor[] {
    const parts: TokenCursor[] = [];
    let start = this.index;
    for (let index = start; index < this.end; index = this.tokens.lasts[index] + 1) {
      if (this.tokens.types[index] !== Token.Comma) continue;
      parts.push(this.range(start, index));
      start = index + 1;
    }
    parts.push(this.range(start, this.end));
    return parts;
  }

  /** What is left, as written. */
  rest(): string {
    return this.isDone ? '' : this.tokens.text.slice(this.tokens.starts[this.index], this.tokens.ends[this.end - 1]);
  }

  /** The address in a `url()`, or null if the current component is none. */
  url(): string | null {
    if (this.type() === Token.Url) return this.value();
    if (this.keyword(Token.Function) !== 'url') return null;
    const inside = this.inside();
    return inside.type() === Token.String && inside.index + 1 === inside.end ? inside.value() : null;
  }

  /** Whether what is left has no bad string, bad URL or unmatched closing bracket. */
  isAnyValue(): boolean {
    const { types, lasts } = this.tokens;
    const closers: number[] = [];
    for (let index = this.index; index < this.end; index++) {
      const type = types[index];
      if (lasts[index] !== index) closers.push(lasts[index]);
      else if (index === closers.at(-1)) closers.pop();
      else if (NEVER_IN_A_VALUE.has(type)) return false;
    }
    return true;
  }
}

const NEVER_IN_A_VALUE = new Set<number>([
  Token.BadString, Token.BadUrl, Token.RightParenthesis, Token.RightSquareBracket, Token.RightCurlyBracket,
]);
