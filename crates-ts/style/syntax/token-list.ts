import { tokenize, tokenTypes } from 'css-tree/tokenizer';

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

/** The tokens of a piece of CSS, without comments, in flat arrays. */
export class TokenList {
  readonly text: string;
  readonly count: number;
  readonly types: Uint8Array;
  readonly starts: Uint32Array;
  readonly ends: Uint32Array;
  /** The last token of the component value that each token starts; `count` for a block that is never closed. */
  readonly lasts: Uint32Array;
  private lineStarts: number[] | null = null;

  constructor(source: string) {
    const text = (this.text = source.replaceAll('\0', '\uFFFD'));
    const types = new Uint8Array(text.length);
    const starts = new Uint32Array(text.length);
    const ends = new Uint32Array(text.length);
    const lasts = new Uint32Array(text.length);
    const open: number[] = [];
    let awaited: number = Token.EOF;
    let count = 0;
    tokenize(text, (type: number, start: number, end: number) => {
      if (type === Token.Comment) return;
      types[count] = type;
      starts[count] = start;
      ends[count] = end;
      lasts[count] = count;
      if (type === awaited) {
        lasts[open.pop()!] = count;
        awaited = open.length > 0 ? closerOf(types[open[open.length - 1]]) : Token.EOF;
      } else if (closerOf(type) !== Token.EOF) {
        open.push(count);
        awaited = closerOf(type);
      }
      count++;
    });
    for (const index of open) lasts[index] = count;
    this.count = count;
    this.types = types.slice(0, count);
    this.starts = starts.slice(0, count);
    this.ends = ends.slice(0, count);
    this.lasts = lasts.slice(0, count);
  }

  /** From 0. */
  lineOf(token: number): number {
    const lineStarts = (this.lineStarts ??= Array.from(this.text.matchAll(/\r\n?|\n/g), (match) => match.index + 1));
    const offset = token < this.count ? this.starts[token] : this.text.length;
    let low = 0;
    for (let high = lineStarts.length; low < high; ) {
      const middle = (low + high) >> 1;
      if (lineStarts[middle] <= offset) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
