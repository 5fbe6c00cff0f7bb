import { type Declaration, type DeclarationFault, parseDeclaration } from '../properties/index.ts';
import { consumeDeclarations } from '../syntax/rule-syntax.ts';
import type { TokenCursor } from '../syntax/token-cursor.ts';
import { type SheetSource, locate, reportIgnored } from './sheet-source.ts';

export interface Declarations {
  readonly normal: readonly Declaration[];
  readonly important: readonly Declaration[];
}

const FAULT_PHRASES: Record<DeclarationFault, string> = {
  'unknown-property': 'the unknown property',
  'unsupported-property': 'the unsupported property',
  'invalid-value': 'the invalid or unsupported value in',
};

/** A run of declarations. Most rules of a framework match nothing, so each is parsed only when first needed. */
export class DeclarationBlock {
  private readonly cursor: TokenCursor;
  private readonly source: SheetSource;
  private parsed: Declarations | null = null;

  constructor(cursor: TokenCursor, source: SheetSource) {
    this.cursor = cursor;
    this.source = source;
  }

  get declarations(): Declarations {
    return this.parsed ?? this.parse();
  }

  /** Whether it could make a `::before` or `::after` exist. It parses no value. */
  get setsContent(): boolean {
    return consumeDeclarations(this.start(), () => {}).some(({ name }) => name === 'content' || name === 'all');
  }

  private start(): TokenCursor {
    return this.cursor.range(this.cursor.index, this.cursor.end);
  }

  /** Also reports what is ignored. */
  parse(): Declarations {
    const { source, cursor } = this;
    const normal: Declaration[] = [];
    const important: Declaration[] = [];
    const written = consumeDeclarations(this.start(), ({ firstToken, prelude }) => {
      const css = cursor.range(firstToken, prelude.end).rest();
      reportIgnored(source, locate(source, cursor, firstToken), 'css-syntax-error', 'the malformed declaration', css);
    });
    for (const declaration of written) {
      const { name, value, firstToken } = declaration;
      const result = parseDeclaration(name, value.rest(), declaration.important, source);
      if (typeof result !== 'string') (declaration.important ? important : normal).push(...result);
      else {
        const css = result === 'invalid-value' ? `${name}: ${value.rest()}` : name;
        reportIgnored(source, locate(source, cursor, firstToken), `css-${result}`, FAULT_PHRASES[result], css);
      }
    }
    return (this.parsed = { normal, important });
  }
}
