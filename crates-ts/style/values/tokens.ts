import { consumeNumber, tokenTypes as Type } from 'css-tree/tokenizer';
import { ident } from 'css-tree/utils';
import { LIMITS, type LimitName } from '../../diagnostics/index.ts';
import { decodeEscapes, decodeString, decodeUrl, tokenize } from '../syntax/tokenizer.ts';

export type TokenKind =
  | 'ident' | 'number' | 'percentage' | 'dimension' | 'string' | 'url' | 'hash' | 'delimiter' | 'function' | '(' | '[' | '{';

const NO_TOKENS: readonly Token[] = [];

/** https://drafts.csswg.org/css-syntax/#component-value */
export class Token {
  /** Lower case: an identifier, a function's name, a unit or a delimiter. */
  name = '';
  /** Unescaped, in its own case: an identifier, a string, a URL or a hash. */
  text = '';
  value = 0;
  isInteger = false;
  children = NO_TOKENS;
  followsSpace = false;

  constructor(readonly kind: TokenKind, readonly start: number, public end: number) {}
}

export function asciiLowerCase(text: string): string {
  const lower = text.toLowerCase();
  return lower === text ? text : text.replace(/[A-Z]+/g, (letters) => letters.toLowerCase());
}

function named(kind: TokenKind, text: string, start: number, end: number): Token {
  const token = new Token(kind, start, end);
  token.text = text;
  token.name = kind === 'string' || kind === 'url' ? '' : asciiLowerCase(text);
  return token;
}

function numeric(kind: TokenKind, source: string, start: number, end: number): Token {
  const numberEnd = consumeNumber(source, start);
  const digits = source.slice(start, numberEnd);
  const token = named(kind, decodeEscapes(source.slice(numberEnd, end)), start, end);
  token.value = Number(digits);
  token.isInteger = !/[.eE]/.test(digits);
  return token;
}

function tokenAt(source: string, type: number, start: number, end: number): Token {
  switch (type) {
    case Type.Ident: return named('ident', decodeEscapes(source.slice(start, end)), start, end);
    case Type.Number: return numeric('number', source, start, end);
    case Type.Percentage: return numeric('percentage', source, start, end);
    case Type.Dimension: return numeric('dimension', source, start, end);
    case Type.Function: return named('function', decodeEscapes(source.slice(start, end - 1)), start, end);
    case Type.Hash: return named('hash', decodeEscapes(source.slice(start + 1, end)), start, end);
    case Type.String: return named('string', decodeString(source.slice(start, end)), start, end);
    case Type.Url: return named('url', decodeUrl(source.slice(start, end)), start, end);
    case Type.LeftParenthesis: return new Token('(', start, end);
    case Type.LeftSquareBracket: return new Token('[', start, end);
    case Type.LeftCurlyBracket: return new Token('{', start, end);
    default: return named('delimiter', source.slice(start, end), start, end);
  }
}

const CLOSERS: Partial<Record<TokenKind, string>> = { 'function': ')', '(': ')', '[': ']', '{': '}' };

/** Null for what no value may hold: a bad string or URL, a bracket that closes nothing, or more depth than the stack has. */
export function parseTokens(source: string): Token[] | null {
  const tokens = parseTokensWithin(source, LIMITS.valueDepth.ceiling, Infinity);
  return typeof tokens === 'string' ? null : tokens;
}

/** Thrown to stop the tokenizer, which would go on to the end of a text of any length. */
class Refusal {
  constructor(readonly limit: LimitName | null) {}
}

/** Gives the name of the limit that the text is past, if any. */
export function parseTokensWithin(source: string, mostDepth: number, mostTokens: number): Token[] | LimitName | null {
  try {
    // css-tree leaves the standard's preprocessing to its caller, and a value from a program has had none.
    return readTokens(source.includes('\0') ? source.replaceAll('\0', '\uFFFD') : source, mostDepth, mostTokens);
  } catch (error) {
    if (error instanceof Refusal) return error.limit;
    throw error;
  }
}

function readTokens(source: string, mostDepth: number, mostTokens: number): Token[] {
  const top: Token[] = [];
  const open: Token[] = [];
  let siblings = top;
  let followsSpace = false;
  let count = 0;
  tokenize(source, (type, start, end) => {
    if (type === Type.Comment) return;
    if (type === Type.BadString || type === Type.BadUrl) throw new Refusal(null);
    if (type === Type.RightParenthesis || type === Type.RightSquareBracket || type === Type.RightCurlyBracket) {
      const block = open.pop();
      if (block === undefined || CLOSERS[block.kind] !== source[start]) throw new Refusal(null);
      block.end = end;
      siblings = open.length === 0 ? top : (open[open.length - 1].children as Token[]);
    } else if (type !== Type.WhiteSpace) {
      if (++count > mostTokens) throw new Refusal('valueTokens');
      const token = tokenAt(source, type, start, end);
      token.followsSpace = followsSpace;
      siblings.push(token);
      if (CLOSERS[token.kind] !== undefined) {
        token.children = siblings = [];
        token.end = source.length;
        if (open.push(token) > mostDepth) throw new Refusal('valueDepth');
      }
    }
    followsSpace = type === Type.WhiteSpace;
  });
  return top;
}

/** Six significant digits, as Chromium writes them; but large numbers keep more. */
export function formatNumber(value: number): string {
  if (Number.isInteger(value)) return String(value + 0);
  // `element.style` is laid out from this text, and six digits would move a long length by whole pixels.
  return String(Number(Math.abs(value) < 1e5 ? value.toPrecision(6) : value.toFixed(2)));
}

/** https://drafts.csswg.org/cssom/#serialize-a-string. css-tree leaves out the space after an escape where it can. */
export const quote = (text: string): string => `"${text.replace(/["\\]|[^ -~\x80-\uffff]/g, (character) => ident.encode(character))}"`;
export const escapeIdent = (text: string): string => ident.encode(text);

function serializeToken(token: Token): string {
  switch (token.kind) {
    case 'ident': return escapeIdent(token.text);
    case 'number': return token.isInteger ? String(token.value) : formatNumber(token.value);
    case 'percentage': case 'dimension': return formatNumber(token.value) + token.name;
    case 'string': return quote(token.text);
    case 'url': return `url(${quote(token.text)})`;
    case 'hash': return `#${token.text}`;
    case 'delimiter': return token.text;
    case 'function': return `${token.name}(${serializeTokens(token.children)})`;
    default: return token.kind + serializeTokens(token.children) + CLOSERS[token.kind];
  }
}

export const isDelimiter = (token: Token | undefined, name: string): boolean => token?.kind === 'delimiter' && token.name === name;

export function serializeTokens(tokens: readonly Token[]): string {
  return tokens.map((token, index) => (index === 0 || isDelimiter(token, ',') ? '' : ' ') + serializeToken(token)).join('');
}

export function splitTokens(tokens: readonly Token[], delimiter: string): Token[][] {
  const parts: Token[][] = [[]];
  for (const token of tokens) {
    if (isDelimiter(token, delimiter)) parts.push([]);
    else parts[parts.length - 1].push(token);
  }
  return parts;
}
