import { type Declaration, parseDeclaration } from '../properties/index.ts';
import { type RawDeclaration, consumeDeclarations } from '../syntax/rule-syntax.ts';
import { TokenCursor } from '../syntax/token-cursor.ts';
import { type Finding, ignored, isLimit, mentioned, pastLimit } from './findings.ts';
import { type SheetText, locate, resolveUrl } from './sheet-source.ts';

export interface Declarations {
  readonly normal: readonly Declaration[];
  readonly important: readonly Declaration[];
  readonly findings: readonly Finding[];
}

const FAULT_PHRASES = {
  'unknown-property': 'the unknown property',
  'unsupported-property': 'the unsupported property',
  'invalid-value': 'the invalid or unsupported value in',
};
const MAY_SET_CONTENT = /content|all|\\/i;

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
      && consumeDeclarations(this.tokenize(), () => {}).some(({ name }) => name === 'content' || name === 'all'));
  }

  private tokenize(): TokenCursor {
    return TokenCursor.within(this.sheet.css, this.start, this.end);
  }

  private parse(): Declarations {
    const { source } = this.sheet;
    const cursor = this.tokenize();
    const normal: Declaration[] = [];
    const important: Declaration[] = [];
    const findings: Finding[] = [];
    const written = consumeDeclarations(cursor, ({ firstToken, prelude }) => {
      const css = cursor.range(firstToken, prelude.end).rest();
      findings.push(ignored(locate(source, cursor, firstToken), 'css-syntax-error', 'the malformed declaration', css));
    });
    for (const declaration of written) {
      const { name, value, firstToken } = declaration;
      const text = value.rest();
      const result = parseDeclaration(name, text, declaration.important, source);
      if (typeof result === 'string') {
        const location = locate(source, cursor, firstToken);
        const css = result === 'invalid-value' ? `${name}: ${text}` : name;
        if (isLimit(result)) findings.push(pastLimit(location, result, 'the value of', name));
        else findings.push(ignored(location, `css-${result}`, FAULT_PHRASES[result], css));
        continue;
      }
      (declaration.important ? important : normal).push(...result);
      if (/url\(/i.test(text)) this.findUrls(declaration, findings);
    }
    return { normal, important, findings: source.isAuthored ? findings : [] };
  }

  private findUrls({ value }: RawDeclaration, findings: Finding[]): void {
    for (; !value.isDone; value.index++) {
      const address = value.url();
      const url = address && resolveUrl(address, this.sheet.source.baseUrl);
      if (url) findings.push(mentioned(locate(this.sheet.source, value, value.index), url));
    }
  }
}
