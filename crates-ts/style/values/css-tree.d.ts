// css-tree's own types cover only its main entry, which also loads its lexer and data.
declare module 'css-tree/tokenizer' {
  export function tokenize(source: string, onToken: (type: number, start: number, end: number) => void): void;
  export const tokenTypes: import('../syntax/token-list.ts').TokenTypes;
  /** The offset after the number that starts at `offset`. */
  export function consumeNumber(source: string, offset: number): number;
  export function consumeName(source: string, offset: number): number;
  /** From the backslash. */
  export function consumeEscaped(source: string, offset: number): number;
  export function findWhiteSpaceEnd(source: string, offset: number): number;
  /** Going back from `offset`: the start of the white space that ends there. */
  export function findWhiteSpaceStart(source: string, offset: number): number;
  export function isBOM(code: number): 0 | 1;
  export function isName(code: number): boolean;
  export function isNewline(code: number): boolean;
  export function isWhiteSpace(code: number): boolean;
  export function isValidEscape(first: number, second: number): boolean;
  export function isIdentifierStart(first: number, second: number, third: number): boolean;
}

declare module 'css-tree/utils' {
  interface Codec {
    decode(text: string): string;
    encode(text: string): string;
  }
  export const ident: Codec;
}
