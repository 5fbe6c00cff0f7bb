// css-tree's tokenizer, and the text of its tokens.
import { isBOM, isWhiteSpace, tokenize as tokenizeFile } from 'css-tree/tokenizer';
import { ident } from 'css-tree/utils';

/** css-tree drops a byte order mark from the start of any text. Inside a sheet, that is a letter like any other. */
export function tokenize(text: string, onToken: (type: number, start: number, end: number) => void): void {
  tokenizeFile(text !== '' && isBOM(text.charCodeAt(0)) ? `\uFFFD${text.slice(1)}` : text, onToken);
}

/** Any but the escape of a punctuation mark, of which a utility framework has thousands. */
const UNUSUAL_ESCAPE = /\\(?![!-/:-@[\]])/;

export function decodeEscapes(text: string): string {
  if (!text.includes('\\')) return text;
  return UNUSUAL_ESCAPE.test(text) ? ident.decode(text) : text.replaceAll('\\', '');
}

function isEscaped(text: string, index: number): boolean {
  let start = index;
  while (text[start - 1] === '\\') start--;
  return (index - start) % 2 === 1;
}

function endBefore(closer: string, token: string): number {
  const last = token.length - 1;
  return last > 0 && token[last] === closer && !isEscaped(token, last) ? last : token.length;
}

/** css-tree's own decoders of strings and URLs lose all that stands before an escape at the end. */
export function decodeString(token: string): string {
  return decodeEscapes(token.slice(1, endBefore(token[0], token)));
}

export function decodeUrl(token: string): string {
  let start = 'url('.length;
  let end = endBefore(')', token);
  while (start < end && isWhiteSpace(token.charCodeAt(start))) start++;
  while (start < end && isWhiteSpace(token.charCodeAt(end - 1)) && !isEscaped(token, end - 1)) end--;
  return decodeEscapes(token.slice(start, end));
}
