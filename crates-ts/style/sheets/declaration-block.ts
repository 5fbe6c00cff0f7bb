import { findWhiteSpaceStart } from 'css-tree/tokenizer';
import { type Declaration, parseDeclaration } from '../properties/index.ts';
import { RuleScanner } from '../syntax/rule-scanner.ts';
import { consumeDeclarations } from '../syntax/rule-syntax.ts';
import { TokenCursor } from '../syntax/token-cursor.ts';
import { type Finding, ignored, isLimit, mentioned, pastLimit } from './findings.ts';
import { type SheetText, locate, locateOffset, resolveUrl } from './sheet-source.ts';

export interface Declarations {
  readonly normal: readonly Declaration[];
  readonly important: readonly Declaration[];
  readonly findings: readonly Finding[];
}

/** A declaration before its value is parsed. */
interface Written {
  readonly name: string;
  readonly text: string;
  readonly important: boolean;
  readonly offset: number;
}

const FAULT_PHRASES = {
  'unknown-property': 'the unknown property',
  'unsupported-property': 'the unsupported property',
  'invalid-value': 'the invalid or unsupported value in',
};

const MAY_SET_CONTENT = /content|all|\\/i;
const PLAIN_NAME = /(?:--[\w-]+|-?[a-z][a-z\d-]*):[ \n]*/y;
const IMPORTANT = '!important';
/** What only tokens can make sense of: escapes, comments, blocks, priorities, addresses, and strings, which may be broken. */
const NEEDS_TOKENS = /[\\{!"']|\/\*|url\(/i;

/** A run of declarations. Most rules of a framework match nothing, so each is parsed only when first needed. */
export class DeclarationBlock {
  private parsed: Declarations | null = null;
  private namesContent: boolean | null = null;

  constructor(private readonly sheet: SheetText, private readonly start: number, private readonly end: number) {}

  get declarations(): Declarations {
    return (this.parsed ??= this.parse());
  }

  /** Whether it could make a `::before` or `::after` exist. It parses no value. */
  get setsContent(): boolean {
    return (this.namesContent ??= MAY_SET_CONTENT.test(this.sheet.css.text.slice(this.start, this.end))
      && this.split([]).some(({ name }) => name === 'content' || name === 'all'));
  }

  private parse(): Declarations {
    const { source } = this.sheet;
    const normal: Declaration[] = [];
    const important: Declaration[] = [];
    const findings: Finding[] = [];
    for (const written of this.split(findings)) {
      const { name, text } = written;
      const result = parseDeclaration(name, text, written.important, source);
      if (typeof result !== 'string') {
        for (const declaration of result) (written.important ? important : normal).push(declaration);
        continue;
      }
      const location = locateOffset(this.sheet, written.offset);
      if (isLimit(result)) findings.push(pastLimit(location, result, 'the value of', name));
      else findings.push(ignored(location, `css-${result}`, FAULT_PHRASES[result], result === 'invalid-value' ? `${name}: ${text}` : name));
    }
    return { normal, important, findings: source.isAuthored ? findings : [] };
  }

  private split(findings: Finding[]): Written[] {
    const all: Written[] = [];
    for (const scanner = new RuleScanner(this.sheet.css.text, this.start, this.end); scanner.findItem(); ) {
      const start = scanner.position;
      scanner.skipToSemicolon();
      const plain = this.readPlain(start, scanner.position);
      if (plain) all.push(plain);
      else this.readTokens(start, scanner.position, all, findings);
    }
    return all;
  }

  /** Nearly every declaration can be cut up without tokens. Null for the rest. */
  private readPlain(offset: number, semicolon: number): Written | null {
    const css = this.sheet.css.text;
    PLAIN_NAME.lastIndex = offset;
    if (!PLAIN_NAME.test(css)) return null;
    const start = PLAIN_NAME.lastIndex;
    let end = findWhiteSpaceStart(css, semicolon - 1);
    const important = css.endsWith(IMPORTANT, end);
    if (important) end = findWhiteSpaceStart(css, end - IMPORTANT.length - 1);
    const text = css.slice(start, end);
    // Inside a bracket that is never closed, a priority is part of the value.
    if (NEEDS_TOKENS.test(text) || (important && semicolon === css.length)) return null;
    return { name: css.slice(offset, css.indexOf(':', offset)), text, important, offset };
  }

  private readTokens(start: number, end: number, into: Written[], findings: Finding[]): void {
    const { css, source } = this.sheet;
    const cursor = TokenCursor.within(css, start, end);
    const declarations = consumeDeclarations(cursor, ({ firstToken, prelude }) => {
      const malformed = cursor.range(firstToken, prelude.end).rest();
      findings.push(ignored(locate(source, cursor, firstToken), 'css-syntax-error', 'the malformed declaration', malformed));
    });
    for (const { name, value, important, firstToken } of declarations) {
      const text = value.rest();
      into.push({ name, text, important, offset: start + cursor.tokens.starts[firstToken] });
      if (source.isAuthored && /url\(/i.test(text)) this.findUrls(value, findings);
    }
  }

  private findUrls(value: TokenCursor, findings: Finding[]): void {
    const { source } = this.sheet;
    for (; !value.isDone; value.index++) {
      const address = value.url();
      const url = address && resolveUrl(address, source.baseUrl);
      if (url) findings.push(mentioned(locate(source, value, value.index), url));
    }
  }
}
