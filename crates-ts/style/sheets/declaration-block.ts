import { type Declaration, type DeclarationFault, parseDeclaration } from '../properties/index.ts';
import { type RawDeclaration, consumeDeclarations } from '../syntax/rule-syntax.ts';
import type { TokenCursor } from '../syntax/token-cursor.ts';
import { type Finding, ignored, mentioned } from './findings.ts';
import { type SheetSource, locate, resolveUrl } from './sheet-source.ts';

export interface Declarations {
  readonly normal: readonly Declaration[];
  readonly important: readonly Declaration[];
  readonly findings: readonly Finding[];
}

const FAULT_PHRASES: Record<DeclarationFault, string> = {
  'unknown-property': 'the unknown property',
  'unsupported-property': 'the unsupported property',
  'invalid-value': 'the invalid or unsupported value in',
};

/** A run of declarations. Most rules of a framework match nothing, so each is parsed only when first needed. */
export class DeclarationBlock {
  private parsed: Declarations | null = null;
  private namesContent: boolean | null = null;

  constructor(private readonly cursor: TokenCursor, private readonly source: SheetSource) {}

  get declarations(): Declarations {
    return (this.parsed ??= this.parse());
  }

  /** Whether it could make a `::before` or `::after` exist. It parses no value. */
  get setsContent(): boolean {
    return (this.namesContent ??= consumeDeclarations(this.start(), () => {}).some(({ name }) => name === 'content' || name === 'all'));
  }

  private start(): TokenCursor {
    return this.cursor.range(this.cursor.index, this.cursor.end);
  }

  private parse(): Declarations {
    const { source, cursor } = this;
    const normal: Declaration[] = [];
    const important: Declaration[] = [];
    const findings: Finding[] = [];
    const written = consumeDeclarations(this.start(), ({ firstToken, prelude }) => {
      const css = cursor.range(firstToken, prelude.end).rest();
      findings.push(ignored(locate(source, cursor, firstToken), 'css-syntax-error', 'the malformed declaration', css));
    });
    for (const declaration of written) {
      const { name, value, firstToken } = declaration;
      const text = value.rest();
      const result = parseDeclaration(name, text, declaration.important, source);
      if (typeof result === 'string') {
        const css = result === 'invalid-value' ? `${name}: ${text}` : name;
        findings.push(ignored(locate(source, cursor, firstToken), `css-${result}`, FAULT_PHRASES[result], css));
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
      const url = address && resolveUrl(address, this.source.baseUrl);
      if (url) findings.push(mentioned(locate(this.source, value, value.index), url));
    }
  }
}
