import { isDelimiter, serializeTokens, type Token } from '../values/tokens.ts';

/** A call of `var()`, `env()` or `attr()`. */
export interface Reference {
  readonly kind: string;
  readonly name: string;
  /** For `attr()`: '' for a string, a unit, or a syntax in `type()`. */
  readonly type: string;
  readonly fallback: Template | null;
}

/** A value's text, cut where something is substituted. */
export type Template = readonly (string | Reference)[];

function referenceOf({ name: kind, children }: Token, source: string): Reference | null {
  const comma = children.findIndex((token) => isDelimiter(token, ','));
  const [first, ...rest] = comma < 0 ? children : children.slice(0, comma);
  if (first?.kind !== 'ident' || (kind === 'var' && (rest.length > 0 || !/^--./s.test(first.text)))) return null;
  if (kind === 'attr' ? rest.length > 1 : rest.some((token) => !token.isInteger || token.value < 0)) return null;
  const fallback = comma < 0 ? null : templateOf(children.slice(comma + 1), source, false);
  if (comma >= 0 && fallback === null) return null;
  const type = rest[0]?.kind === 'function' ? source.slice(rest[0].start, rest[0].end) : serializeTokens(rest);
  return { kind, name: first.text, type: type === 'raw-string' ? '' : type, fallback };
}

function isPlainAttribute({ children }: Token): boolean {
  return children.length === 1 || (children.length === 3 && isDelimiter(children[1], ',') && children[2].kind === 'string');
}

/** Null when the tokens are no `<declaration-value>`, or hold a malformed reference. */
export function templateOf(tokens: readonly Token[], source: string, keepsPlainAttributes: boolean): Template | null {
  if (tokens.some((token) => isDelimiter(token, ';') || isDelimiter(token, '!'))) return null;
  const parts: (string | Reference)[] = [];
  let offset = tokens[0]?.start ?? 0;
  const copyUpTo = (end: number): void => {
    if (end > offset) parts.push(source.slice(offset, end));
  };
  const visit = (token: Token): boolean => {
    const name = token.kind === 'function' ? token.name : '';
    const isReference = name === 'var' || name === 'env' || (name === 'attr' && !(keepsPlainAttributes && isPlainAttribute(token)));
    if (!isReference) return token.children.every(visit);
    const reference = referenceOf(token, source);
    if (reference === null) return false;
    copyUpTo(token.start);
    parts.push(reference);
    offset = token.end;
    return true;
  };
  if (!tokens.every(visit)) return null;
  copyUpTo(tokens.at(-1)?.end ?? 0);
  return parts;
}

export const hasReferences = (template: Template): boolean => template.some((part) => typeof part !== 'string');

const SPACE = 32;
/** Characters that never join the token before them, and those that never join the one after. */
const isSafeStart = (code: number): boolean => code <= SPACE || code === 0x29 || code === 0x2c || code === 0x22;
const isSafeEnd = (code: number): boolean => isSafeStart(code) || code === 0x28;

export interface ReferenceResolver {
  /** Null when it has no value, and its fallback does not help. */
  resolve(reference: Reference): string | null;
  /** Whether a text this long may be built. */
  allows(length: number): boolean;
}

/** https://drafts.csswg.org/css-variables/#substitute-a-var. An empty comment keeps tokens from running together. */
export function substitute(template: Template, resolver: ReferenceResolver): string | null {
  let text = '';
  let lastCode = SPACE;
  let isValid = true;
  // It goes on after a failure, since a later reference may close a cycle.
  for (const part of template) {
    const piece = typeof part === 'string' ? part : resolver.resolve(part);
    if (piece === null || !resolver.allows(text.length + piece.length)) {
      isValid = false;
    } else if (isValid && piece !== '') {
      text += isSafeEnd(lastCode) || isSafeStart(piece.charCodeAt(0)) ? piece : `/**/${piece}`;
      lastCode = piece.charCodeAt(piece.length - 1);
    }
  }
  return isValid ? text : null;
}
