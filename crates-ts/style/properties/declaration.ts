import { DEFAULT_LIMITS, type LimitName, type Limits } from '../../diagnostics/index.ts';
import { mostOperatorsIn } from '../values/calc.ts';
import { type Dialect, Input, STANDARD_DIALECT } from '../values/input.ts';
import { asciiLowerCase, parseTokensWithin, serializeTokens, type Token } from '../values/tokens.ts';
import { canonicalName, isUnsupportedProperty, isUnsupportedValue, QUIRKY_COLORS, QUIRKY_LENGTHS } from './property-names.ts';
import { INITIAL_STYLE, type Longhand, type Target, TARGETS } from './property-table.ts';
import { SHORTHANDS } from './shorthand-table.ts';
import { type ElementSurroundings, Probe, QUIRKY_EM } from './surroundings.ts';
import { hasReferences, type Template, templateOf } from './template.ts';
import { type Declaration, type DeclarationFault, Dependency, type ParseContext } from './types.ts';

export enum ValueKind {
  /** The same for every element. */
  Constant,
  /** Worked out for each element, as `2em` is. */
  Relative,
  /** Parsed only once its references are substituted. */
  Pending,
  Initial,
  Inherit,
  Unset,
  Revert,
  RevertLayer,
}

export const WIDE_KEYWORDS: ReadonlyMap<string, ValueKind> = new Map([
  ['initial', ValueKind.Initial], ['inherit', ValueKind.Inherit], ['unset', ValueKind.Unset], ['revert', ValueKind.Revert],
  ['revert-layer', ValueKind.RevertLayer],
]);

const wideKeywordOf = (tokens: readonly Token[]): ValueKind | undefined =>
  (tokens.length === 1 && tokens[0].kind === 'ident' ? WIDE_KEYWORDS.get(tokens[0].name) : undefined);

const NO_PARTS: Template = [];

export class CustomDeclaration implements Declaration {
  /** Tells it from a `LonghandDeclaration`. */
  readonly ltr = null;

  constructor(
    readonly name: string, readonly important: boolean, readonly text: string, readonly kind: ValueKind, readonly template: Template,
  ) {}
}

class RelativeValue {
  private value: unknown;
  private em = NaN;
  private rem = NaN;

  constructor(private readonly tokens: readonly Token[], private readonly dialect: Dialect, private readonly asks: Probe) {}

  /** A value that needs only `em` and `rem` remembers its last answer. */
  compute(longhand: Longhand, surroundings: ElementSurroundings): unknown {
    const { usesEm, usesRem, usesMore } = this.asks;
    const em = usesEm ? surroundings.font.fontSize : 0;
    const rem = usesRem ? surroundings.rem : 0;
    if (usesRem) surroundings.dependencies |= Dependency.RootFont;
    if (usesMore || em !== this.em || rem !== this.rem) {
      const value = new Input(this.tokens, this.dialect, surroundings).whole(longhand.type.parse);
      this.value = value === undefined ? longhand.initial : value;
      this.em = em;
      this.rem = rem;
    }
    return this.value;
  }
}

/** The name of a limit, if the text is past one. */
export function tokensOfValue(text: string, limits: Limits): Token[] | LimitName | null {
  const tokens = parseTokensWithin(text, limits.valueDepth, limits.valueTokens);
  const mayBeTooLong = Array.isArray(tokens) && text.length > limits.calculationOperators;
  return mayBeTooLong && mostOperatorsIn(tokens) > limits.calculationOperators ? 'calculationOperators' : tokens;
}

const MOST_SUBSTITUTIONS = 32;
/** Of longer texts, only the last is remembered. */
const LONGEST_KEPT_SUBSTITUTION = 1024;

/** Null when the substituted text is invalid. */
type Substituted = readonly LonghandDeclaration[] | LimitName | null;

/** A value with references, shared by the longhands of its property. */
export class PendingValue {
  private parsed: Map<string, Substituted> | null = null;
  /** The number of the computation that `current` was made for, so that a shorthand is substituted once. */
  owner = 0;
  current: readonly LonghandDeclaration[] | null = null;

  constructor(
    readonly name: string, readonly template: Template, readonly text: string, private readonly dialect: Dialect,
    private readonly limits: Limits,
  ) {}

  parse(text: string): Substituted {
    this.parsed ??= new Map();
    let declarations = this.parsed.get(text);
    if (declarations === undefined) {
      const tokens = tokensOfValue(text, this.limits);
      declarations = Array.isArray(tokens) ? parseLonghands(this.name, tokens, false, this.dialect) : tokens;
      if (this.parsed.size >= MOST_SUBSTITUTIONS || text.length > LONGEST_KEPT_SUBSTITUTION) this.parsed.clear();
      this.parsed.set(text, declarations);
    }
    return declarations;
  }
}

const CASE_SENSITIVE =
  /^(?:font-family|animation-name|container-name|counter-|grid-(?:row|column)|list-style-type|transition-property|color-scheme)/;

export class LonghandDeclaration implements Declaration {
  readonly name: string;
  readonly ltr: Longhand;
  readonly rtl: Longhand;

  /** `value` is the computed value, a `RelativeValue` or a `PendingValue`, by `kind`. `slot` is its place in a shorthand. */
  constructor(
    target: Target, readonly important: boolean, readonly kind: ValueKind, readonly value: unknown,
    private readonly tokens: readonly Token[], readonly slot: number,
  ) {
    this.name = target.name;
    this.ltr = target.ltr;
    this.rtl = target.rtl;
  }

  get text(): string {
    const { kind, value, tokens, name } = this;
    if (value instanceof PendingValue) return value.name === name ? value.text : '';
    if (tokens.length !== 1) return serializeTokens(tokens) || 'initial';
    const [token] = tokens;
    if (token.kind === 'ident' && (kind >= ValueKind.Initial || !CASE_SENSITIVE.test(name))) return token.name;
    const isLegacyColor = token.kind === 'hash' || (token.kind === 'function' && /^(?:rgba?|hsla?|hwb)$/.test(token.name));
    const isBareLength = token.kind === 'number' && typeof value === 'number';
    const isNormalized = kind === ValueKind.Constant && (isLegacyColor || isBareLength);
    return isNormalized ? this.ltr.type.serialize(value, INITIAL_STYLE) : serializeTokens(tokens);
  }

  /** A shorthand has reset it by leaving it out. */
  get isImplied(): boolean {
    return this.tokens.length === 0;
  }

  get isQuirkyMargin(): boolean {
    return this.kind === ValueKind.Relative && this.tokens[0].name === QUIRKY_EM;
  }

  /** For a constant or relative value. */
  compute(surroundings: ElementSurroundings): unknown {
    return this.kind === ValueKind.Constant ? this.value : (this.value as RelativeValue).compute(this.ltr, surroundings);
  }
}

function parseLonghand(target: Target, tokens: readonly Token[], important: boolean, dialect: Dialect): LonghandDeclaration | null {
  const probe = new Probe();
  const value = new Input(tokens, dialect, probe).whole(target.ltr.type.parse);
  if (value === undefined) return null;
  if (!probe.wasAsked) return new LonghandDeclaration(target, important, ValueKind.Constant, value, tokens, 0);
  return new LonghandDeclaration(target, important, ValueKind.Relative, new RelativeValue(tokens, dialect, probe), tokens, 0);
}

function targetsOf(name: string): readonly Target[] | undefined {
  const target = TARGETS.get(name);
  return target === undefined ? SHORTHANDS.get(name)?.targets : [target];
}

function parseLonghands(name: string, tokens: readonly Token[], important: boolean, dialect: Dialect): LonghandDeclaration[] | null {
  const targets = targetsOf(name) ?? [];
  const keyword = wideKeywordOf(tokens);
  if (keyword !== undefined) return targets.map((target) => new LonghandDeclaration(target, important, keyword, null, tokens, 0));
  const shorthand = SHORTHANDS.get(name);
  const expansion = shorthand === undefined ? [tokens] : new Input(tokens, dialect, new Probe()).whole(shorthand.expand);
  if (expansion === undefined || tokens.length === 0) return null;
  const declarations = targets.map((target, slot) => {
    const own = expansion[slot];
    if (own) return parseLonghand(target, own, important, dialect);
    return new LonghandDeclaration(target, important, ValueKind.Initial, null, [], 0);
  });
  return declarations.every((declaration) => declaration !== null) ? declarations : null;
}

/** Words and numbers, perhaps with one call that is no reference. Themes have hundreds, and they need no tokens. */
const PLAIN_CUSTOM_VALUE = /^(?!.*(?:var|env|attr|url)\()[\w#%.,+ -]*(?:\([\w#%.,+ /-]*\))?$/i;

function parseCustom(name: string, text: string, important: boolean, limits: Limits): Declaration[] | DeclarationFault {
  if (PLAIN_CUSTOM_VALUE.test(text)) {
    const value = text.trim();
    return [new CustomDeclaration(name, important, value, WIDE_KEYWORDS.get(value.toLowerCase()) ?? ValueKind.Constant, NO_PARTS)];
  }
  const tokens = parseTokensWithin(text, limits.valueDepth, Infinity);
  if (typeof tokens === 'string') return tokens;
  const template = tokens && templateOf(tokens, text, false);
  if (tokens === null || template === null) return 'invalid-value';
  const kind = wideKeywordOf(tokens) ?? (hasReferences(template) ? ValueKind.Pending : ValueKind.Constant);
  return [new CustomDeclaration(name, important, text.slice(tokens[0]?.start ?? 0, tokens.at(-1)?.end ?? 0), kind, template)];
}

function dialectOf(name: string, { baseUrl, quirks, svgAttribute }: ParseContext): Dialect {
  const unitless = svgAttribute ? 'always' : quirks && QUIRKY_LENGTHS.test(name) ? 'outside-functions' : 'never';
  return { baseUrl, unitless, hashlessColors: quirks && QUIRKY_COLORS.test(name) };
}

const MAY_HOLD_REFERENCE = /(?:var|env|attr)\(|\\/i;

/** The longhands that a declaration sets. `valueText` is without `!important`. */
export function parseDeclaration(
  writtenName: string, valueText: string, important: boolean, context: ParseContext,
): readonly Declaration[] | DeclarationFault {
  const { limits = DEFAULT_LIMITS } = context;
  if (writtenName.startsWith('--') && writtenName.length > 2) return parseCustom(writtenName, valueText, important, limits);
  const name = canonicalName(asciiLowerCase(writtenName));
  const targets = targetsOf(name);
  if (targets === undefined) return isUnsupportedProperty(name) ? 'unsupported-property' : 'unknown-property';
  const tokens = tokensOfValue(valueText, limits);
  if (typeof tokens === 'string') return tokens;
  const template = tokens && MAY_HOLD_REFERENCE.test(valueText) ? templateOf(tokens, valueText, name === 'content') : [];
  if (tokens === null || template === null) return 'invalid-value';
  if (!hasReferences(template)) {
    return parseLonghands(name, tokens, important, dialectOf(name, context))
      ?? (isUnsupportedValue(name, valueText) ? 'unsupported-property' : 'invalid-value');
  }
  if (tokens.length > 1 && tokens.some((token) => token.kind === '{')) return 'invalid-value';
  const pending = new PendingValue(name, template, valueText.trim(), { ...STANDARD_DIALECT, baseUrl: context.baseUrl }, limits);
  return targets.map((target, slot) => new LonghandDeclaration(target, important, ValueKind.Pending, pending, tokens, slot));
}
