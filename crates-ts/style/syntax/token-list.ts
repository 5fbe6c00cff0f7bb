import { tokenTypes } from 'css-tree/tokenizer';
import type { CssText } from './css-text.ts';
import { tokenize } from './tokenizer.ts';

export type TokenTypes = Readonly<Record<
  | 'EOF' | 'Ident' | 'Function' | 'AtKeyword' | 'Hash' | 'String' | 'BadString' | 'Url' | 'BadUrl' | 'Delim' | 'Number'
  | 'Percentage' | 'Dimension' | 'WhiteSpace' | 'CDO' | 'CDC' | 'Colon' | 'Semicolon' | 'Comma' | 'LeftSquareBracket'
  | 'RightSquareBracket' | 'LeftParenthesis' | 'RightParenthesis' | 'LeftCurlyBracket' | 'RightCurlyBracket' | 'Comment',
  number
>>;

/** Typed here, so that the published types need none of css-tree's. */
export const Token: TokenTypes = tokenTypes;

function closerOf(type: number): number {
  if (type === Token.Function || type === Token.LeftParenthesis) return Token.RightParenthesis;
  if (type === Token.LeftSquareBracket) return Token.RightSquareBracket;
  return type === Token.LeftCurlyBracket ? Token.RightCurlyBracket : Token.EOF;
}

/** The tokens of a stretch of CSS, without comments, in flat arrays. */
export class TokenList {
  readonly text: string;
  readonly count: number;
  readonly types: number[] = [];
  readonly starts: number[] = [];
  readonly ends: number[] = [];
  /** The last token of the component value that each token starts; `count` for a block that is never closed. */
  readonly lasts: number[] = [];
  /** How many blocks and functions are open at once, at most. */
  depth = 0;

  constructor(private readonly css: CssText, private readonly offset: number, endOffset: number) {
    const { types, starts, ends, lasts } = this;
    const open: number[] = [];
    let awaited: number = Token.EOF;
    this.text = css.text.slice(offset, endOffset);
    tokenize(this.text, (type, start, end) => {
      if (type === Token.Comment) return;
      const index = types.length;
      types.push(type);
      starts.push(start);
      ends.push(end);
      lasts.push(index);
      if (type === awaited) {
        lasts[open.pop()!] = index;
        awaited = open.length > 0 ? closerOf(types[open[open.length - 1]]) : Token.EOF;
      } else if (closerOf(type) !== Token.EOF) {
        this.depth = Math.max(this.depth, open.push(index));
        awaited = closerOf(type);
      }
    });
    this.count = types.length;
    for (const index of open) lasts[index] = this.count;
  }

  /** From 0, in the whole text. */
  lineOf(token: number): number {
    return this.css.lineAt(this.offset + (token < this.count ? this.starts[token] : this.text.length));
  }
}
