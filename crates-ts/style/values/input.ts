import type { ComputedStyle } from '../computed/index.ts';
import type { Token } from './tokens.ts';

/**
 * What a value may ask about the element that it is computed for.
 * Parsers give computed values directly: one that asks nothing is kept, and the others run again for each element.
 */
export interface Surroundings {
  /** Pixels in one of a relative unit; undefined when there is no such unit. */
  unitSize(unit: string): number | undefined;
  prefersDark(): boolean;
  parentStyle(): ComputedStyle;
  /** Whether `parentStyle` stands for no element. Only a value that asks for that style may read it. */
  readonly isRoot: boolean;
  direction(): 'ltr' | 'rtl';
  scale(): number;
}

export interface Dialect {
  readonly baseUrl: string;
  /** Where bare numbers are pixels: in some properties of a quirks document, or throughout an SVG attribute. */
  readonly unitless: 'never' | 'outside-functions' | 'always';
  readonly hashlessColors: boolean;
}

export const STANDARD_DIALECT: Dialect = { baseUrl: '', unitless: 'never', hashlessColors: false };

/** Gives undefined when the input does not match, and then has consumed nothing. */
export type Parser<Value> = (input: Input) => Value | undefined;

export const CSS_WIDE_KEYWORDS: ReadonlySet<string> = new Set(['initial', 'inherit', 'unset', 'revert', 'revert-layer']);

export class Input {
  position = 0;

  constructor(
    readonly tokens: readonly Token[], readonly dialect: Dialect, readonly surroundings: Surroundings, readonly isNested = false,
  ) {}

  get atEnd(): boolean {
    return this.position >= this.tokens.length;
  }

  peek(): Token | undefined {
    return this.position < this.tokens.length ? this.tokens[this.position] : undefined;
  }

  /** Steps over the next token if there is a value for it. */
  accept<Value>(value: Value | undefined): Value | undefined {
    if (value !== undefined) this.position++;
    return value;
  }

  /** Gives the caller's string and not the token's, so that later comparisons are by identity. */
  keyword<const Name extends string>(...names: readonly Name[]): Name | undefined {
    return this.keywordOf(names);
  }

  keywordOf<Name extends string>(names: readonly Name[]): Name | undefined {
    const token = this.peek();
    const index = token?.kind === 'ident' ? names.indexOf(token.name as Name) : -1;
    return index < 0 ? undefined : this.accept(names[index]);
  }

  delimiter(name: string): boolean {
    const token = this.peek();
    const matches = token?.kind === 'delimiter' && token.name === name;
    if (matches) this.position++;
    return matches;
  }

  string(): string | undefined {
    const token = this.peek();
    return token?.kind === 'string' ? this.accept(token.text) : undefined;
  }

  /** https://drafts.csswg.org/css-values/#custom-idents */
  customIdent(...excluded: readonly string[]): string | undefined {
    const token = this.peek();
    if (token?.kind !== 'ident' || CSS_WIDE_KEYWORDS.has(token.name) || token.name === 'default') return undefined;
    return excluded.includes(token.name) ? undefined : this.accept(token.text);
  }

  /** The name of the function that comes next, or ''. */
  functionName(): string {
    const token = this.peek();
    return token?.kind === 'function' ? token.name : '';
  }

  /** Parses all that the next function or block holds. */
  inside<Value>(parser: Parser<Value>): Value | undefined {
    return this.accept(new Input(this.tokens[this.position].children, this.dialect, this.surroundings, true).whole(parser));
  }

  call<Value>(name: string, parser: Parser<Value>): Value | undefined {
    return this.functionName() === name ? this.inside(parser) : undefined;
  }

  whole<Value>(parser: Parser<Value>): Value | undefined {
    const value = parser(this);
    return this.atEnd ? value : undefined;
  }

  /** For a parser that may fail part of the way. */
  attempt<Value>(parser: Parser<Value>): Value | undefined {
    const start = this.position;
    const value = parser(this);
    if (value === undefined) this.position = start;
    return value;
  }

  /** One or more. */
  repeated<Value>(parser: Parser<Value>, most = Infinity): Value[] | undefined {
    const values: Value[] = [];
    while (values.length < most) {
      const value = this.attempt(parser);
      if (value === undefined) break;
      values.push(value);
    }
    return values.length === 0 ? undefined : values;
  }

  commaSeparated<Value>(parser: Parser<Value>): Value[] | undefined {
    const start = this.position;
    const values: Value[] = [];
    do {
      const value = parser(this);
      if (value === undefined) {
        this.position = start;
        return undefined;
      }
      values.push(value);
    } while (this.delimiter(','));
    return values;
  }

  /** The `||` combinator: each at most once, in any order, and at least one. */
  anyOrder<Values extends unknown[]>(...parsers: { [Index in keyof Values]: Parser<Values[Index]> }): Partial<Values> | undefined {
    const start = this.position;
    const values: unknown[] = parsers.map(() => undefined);
    for (let index = 0; index < parsers.length && !this.atEnd; index++) {
      if (values[index] !== undefined) continue;
      values[index] = this.attempt(parsers[index]);
      if (values[index] !== undefined) index = -1;
    }
    return this.position === start ? undefined : (values as Partial<Values>);
  }
}
