// Finds where rules start and end without making tokens, as most rules of a framework's sheet are never read.
import {
  consumeEscaped, findWhiteSpaceEnd, isIdentifierStart, isName, isNewline, isValidEscape, isWhiteSpace,
} from 'css-tree/tokenizer';

/** Offsets in the text. */
export interface RuleOutline {
  readonly start: number;
  /** Of the `{` or the `;`, or the end of the text. */
  readonly preludeEnd: number;
  /** Of the `}`, or the end of the text; -1 without a block. */
  readonly blockEnd: number;
  readonly isAtRule: boolean;
  /** False when the block can hold only declarations. */
  readonly mayHoldRules: boolean;
}

const [QUOTE, HASH, APOSTROPHE, OPEN_PARENTHESIS, CLOSE_PARENTHESIS, STAR, SLASH, SEMICOLON] = [34, 35, 39, 40, 41, 42, 47, 59];
const [AT, OPEN_SQUARE, BACKSLASH, CLOSE_SQUARE, OPEN_CURLY, CLOSE_CURLY] = [64, 91, 92, 93, 123, 125];
const NO_CODE = -1;
const IS_SPECIAL = Uint8Array.from({ length: 128 }, (_, code) => ('"\'()/;@[\\]{}'.includes(String.fromCharCode(code)) ? 1 : 0));
const ORDINARY = String.raw`[^"'()/@[\\\]{}]`;
/** What cannot end a block, which a regular expression skips fastest: plain text, calls that hold only that, and short escapes. */
const ORDINARY_TEXT = new RegExp(String.raw`(?:${ORDINARY}+|\(${ORDINARY}*\)|\\[!-/:-@[-^](?![uU])){0,32}`, 'y');
const URL_NAME = /url\(/iy;

export class RuleScanner {
  private hasMetRule = false;
  private escapeEnd = -1;

  constructor(private readonly text: string, public position: number, private readonly end: number) {}

  /** Steps over white space and comments, and says whether anything follows. */
  skipSpace(): boolean {
    const { text, end } = this;
    let index = this.position;
    while (index < end) {
      const code = text.charCodeAt(index);
      if (isWhiteSpace(code)) index++;
      else if (code === SLASH && text.charCodeAt(index + 1) === STAR) index = this.endOfComment(index);
      else break;
    }
    this.position = index;
    return index < end;
  }

  accept(word: string): boolean {
    const isThere = this.text.startsWith(word, this.position);
    if (isThere) this.position += word.length;
    return isThere;
  }

  /** Steps over white space and semicolons, and says whether an item of a block follows. */
  findItem(): boolean {
    while (this.skipSpace()) if (!this.accept(';')) return true;
    return false;
  }

  skipToSemicolon(): void {
    this.position = this.find(this.position, SEMICOLON, NO_CODE);
  }

  /**
   * https://drafts.csswg.org/css-syntax/#consume-at-rule
   * https://drafts.csswg.org/css-syntax/#consume-qualified-rule
   */
  nextRule(isNested: boolean): RuleOutline {
    const { text, position: start } = this;
    const isAtRule = text.charCodeAt(start) === AT && startsIdentifier(text, start + 1);
    const preludeEnd = this.find(start, OPEN_CURLY, isNested || isAtRule ? SEMICOLON : NO_CODE);
    const hasBlock = preludeEnd < this.end && text.charCodeAt(preludeEnd) === OPEN_CURLY;
    this.hasMetRule = false;
    const blockEnd = hasBlock ? this.find(preludeEnd + 1, CLOSE_CURLY, NO_CODE) : -1;
    this.position = Math.min((hasBlock ? blockEnd : preludeEnd) + 1, this.end);
    return { start, preludeEnd, blockEnd, isAtRule, mayHoldRules: this.hasMetRule };
  }

  /** The first of two characters that is a token of its own outside all brackets, or else the end. */
  private find(from: number, stop: number, otherStop: number): number {
    const { text, end } = this;
    const stopsAtSemicolon = stop === SEMICOLON || otherStop === SEMICOLON;
    let outerClosers: number[] | null = null;
    let closer = NO_CODE;
    for (let index = from; index < end; index++) {
      if (!stopsAtSemicolon) {
        ORDINARY_TEXT.lastIndex = index;
        ORDINARY_TEXT.test(text);
        if ((index = ORDINARY_TEXT.lastIndex) >= end) break;
      }
      const code = text.charCodeAt(index);
      if (code >= 128 || IS_SPECIAL[code] === 0) continue;
      if (closer === NO_CODE && (code === stop || code === otherStop)) return index;
      if (code === SEMICOLON) continue;
      if (code === closer) closer = outerClosers?.pop() ?? NO_CODE;
      else if (code === OPEN_CURLY || code === OPEN_SQUARE || (code === OPEN_PARENTHESIS && !this.opensUrl(index))) {
        if (closer !== NO_CODE) (outerClosers ??= []).push(closer);
        closer = code === OPEN_CURLY ? CLOSE_CURLY : code === OPEN_SQUARE ? CLOSE_SQUARE : CLOSE_PARENTHESIS;
      } else index = this.endOfOpaqueText(index, code) - 1;
      if (code === OPEN_CURLY || code === AT) this.hasMetRule = true;
    }
    return end;
  }

  /** Past the string, URL, comment or escape that starts here, if one does. */
  private endOfOpaqueText(index: number, code: number): number {
    const { text } = this;
    if (code === QUOTE || code === APOSTROPHE) return this.endOfQuoted(index, code);
    if (code === OPEN_PARENTHESIS) return this.endOfQuoted(index, CLOSE_PARENTHESIS);
    if (code === SLASH && text.charCodeAt(index + 1) === STAR) return this.endOfComment(index);
    return isValidEscape(code, text.charCodeAt(index + 1)) ? (this.escapeEnd = consumeEscaped(text, index)) : index + 1;
  }

  private endOfComment(start: number): number {
    const close = this.text.indexOf('*/', start + 2);
    return close < 0 ? this.end : close + 2;
  }

  /** A new line ends a string, but not a URL. */
  private endOfQuoted(start: number, closer: number): number {
    const { text, end } = this;
    for (let index = start + 1; index < end; index++) {
      const code = text.charCodeAt(index);
      if (code === closer || (isNewline(code) && closer !== CLOSE_PARENTHESIS)) return index + 1;
      if (code === BACKSLASH) index = consumeEscaped(text, index) - 1;
    }
    return end;
  }

  /** Whether the parenthesis belongs to a `url(` without quotes, which is one token. */
  private opensUrl(parenthesis: number): boolean {
    const { text } = this;
    const start = parenthesis - 'url'.length;
    if (start < 0 || (text[start] !== 'u' && text[start] !== 'U') || start <= this.escapeEnd) return false;
    URL_NAME.lastIndex = start;
    const before = text.charCodeAt(start - 1);
    if (!URL_NAME.test(text) || isName(before) || before === HASH || before === AT) return false;
    const first = text.charCodeAt(findWhiteSpaceEnd(text, parenthesis + 1));
    return first !== QUOTE && first !== APOSTROPHE;
  }
}

export function startsIdentifier(text: string, index: number): boolean {
  return isIdentifierStart(text.charCodeAt(index) || 0, text.charCodeAt(index + 1) || 0, text.charCodeAt(index + 2) || 0);
}
