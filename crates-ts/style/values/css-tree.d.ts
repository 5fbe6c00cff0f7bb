// css-tree's own types cover only its main entry, which also loads its lexer and data.
declare module 'css-tree/tokenizer' {
  export function tokenize(source: string, onToken: (type: number, start: number, end: number) => void): void;
  export const tokenTypes: import('../syntax/token-list.ts').TokenTypes;
  /** The offset after the number that starts at `offset`. */
  export function consumeNumber(source: string, offset: number): number;
}

declare module 'css-tree/utils' {
  interface Codec {
    decode(text: string): string;
    encode(text: string): string;
  }
  export const ident: Codec;
  export const string: Codec;
  export const url: Codec;
}
