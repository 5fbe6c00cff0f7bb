import type { LimitName } from '../../diagnostics/index.ts';
import { compileSyntax } from '../values/syntax.ts';
import { quote } from '../values/tokens.ts';
import { type CustomDeclaration, tokensOfValue, ValueKind, WIDE_KEYWORDS } from './declaration.ts';
import { computeBySyntax, type Registration } from './registration.ts';
import { Rollback } from './revert.ts';
import type { ElementSurroundings } from './surroundings.ts';
import { type Reference, type ReferenceResolver, substitute, type Template, templateOf } from './template.ts';
import { type DeclaredVariable, Dependency, type StyleInput } from './types.ts';
import { inheritedScope } from './variable-scope.ts';

const NOTHING: readonly never[] = [];
const NO_CYCLE = 0x3fffffff;
const LONGEST_SHORT_TEXT = 4096;
const SAFE_AREA = /^safe-area-(?:max-)?inset-(?:top|right|bottom|left)$/;

/** Works out one element's custom properties, each when it is first needed, and substitutes references. */
export class VariableResolver implements ReferenceResolver {
  private declarations: Map<string, CustomDeclaration> | null = null;
  private values: Map<string, string | null> | null = null;
  private read: string[] | null = null;
  /** The names being worked out, and the outermost of them that is part of a cycle. */
  private chain: string[] | null = null;
  private cycleStart = NO_CYCLE;
  /** The property being expanded, how many references wait for another, and how many characters have been built. */
  private property = '';
  private depth = 0;
  private builtLength = 0;

  constructor(private readonly input: StyleInput, private readonly surroundings: ElementSurroundings) {}

  /** In rising order of precedence. */
  declare(declaration: CustomDeclaration): void {
    (this.declarations ??= new Map()).set(declaration.name, declaration);
  }

  get variablesRead(): readonly string[] {
    return this.read === null ? NOTHING : this.read.length === 1 ? this.read : [...new Set(this.read)];
  }

  declaredVariables(): readonly DeclaredVariable[] {
    if (this.declarations === null) return NOTHING;
    const declared: DeclaredVariable[] = [];
    for (const declaration of this.declarations.values()) {
      const registration = this.registrationOf(declaration.name);
      declared.push({ name: declaration.name, value: this.ownValue(declaration, registration), inherits: registration?.inherits ?? true });
    }
    return declared;
  }

  /** The text of a property's value, with its references substituted. Null when that fails. */
  expand(template: Template, property: string): string | null {
    const outer = this.property;
    this.property = property;
    const text = substitute(template, this);
    this.property = outer;
    if (text === null) return null;
    // A lone reference passes a text on, and builds none.
    if (template.length > 1) this.builtLength += text.length;
    if (text.length <= LONGEST_SHORT_TEXT) return text;
    const { environment } = this.input;
    environment.longSubstitutions += text.length;
    const isWithin = environment.longSubstitutions <= environment.diagnostics.limits.longSubstitutions;
    return isWithin ? text : this.refuse('longSubstitutions', property);
  }

  allows(length: number): boolean {
    const isWithin = this.builtLength + length <= this.input.environment.diagnostics.limits.substitutedText;
    if (!isWithin) this.refuse('substitutedText', this.property);
    return isWithin;
  }

  refuse(limit: LimitName, property: string): null {
    this.input.environment.diagnostics.reportExcess(limit, `the value of ${property}`);
    return null;
  }

  resolve(reference: Reference): string | null {
    const { kind, name, fallback } = reference;
    if (this.depth === this.input.environment.diagnostics.limits.referenceDepth) return this.refuse('referenceDepth', this.property);
    this.depth++;
    const value = kind === 'var' ? this.valueOf(name) : kind === 'attr' ? this.attribute(reference) : SAFE_AREA.test(name) ? '0px' : null;
    const result = value ?? (fallback === null ? null : substitute(fallback, this));
    this.depth--;
    return result;
  }

  private registrationOf(name: string): Registration | undefined {
    return this.input.environment.registeredProperties.get(name) as Registration | undefined;
  }

  private valueOf(name: string): string | null {
    const declaration = this.declarations?.get(name);
    if (declaration !== undefined) return this.ownValue(declaration, this.registrationOf(name));
    (this.read ??= []).push(name);
    return inheritedScope(this.input.parent).get(name, this.input.environment.registeredProperties);
  }

  private ownValue(declaration: CustomDeclaration, registration: Registration | undefined): string | null {
    if (declaration.kind === ValueKind.Constant && registration === undefined) return declaration.text;
    const { name } = declaration;
    const known = (this.values ??= new Map()).get(name);
    if (known !== undefined) return known;
    const chain = (this.chain ??= []);
    const place = chain.indexOf(name);
    if (place >= 0) this.cycleStart = Math.min(this.cycleStart, place);
    if (place >= 0) return null;
    const outerCycleStart = this.cycleStart;
    this.cycleStart = NO_CYCLE;
    chain.push(name);
    let value = this.cascadedValue(declaration, registration);
    chain.pop();
    if (this.cycleStart <= chain.length) value = this.invalidValue(name, registration);
    this.cycleStart = Math.min(outerCycleStart, this.cycleStart < chain.length ? this.cycleStart : NO_CYCLE);
    this.values.set(name, value);
    return value;
  }

  private cascadedValue(winner: CustomDeclaration, registration: Registration | undefined): string | null {
    const { name } = winner;
    let rollback: Rollback<CustomDeclaration> | null = null;
    for (let declaration: CustomDeclaration | null = winner; declaration !== null; ) {
      let { kind }: CustomDeclaration = declaration;
      const text: string | undefined = kind === ValueKind.Pending ? this.expand(declaration.template, name)?.trim() : declaration.text;
      if (text === undefined) return this.invalidValue(name, registration);
      if (kind === ValueKind.Pending && text.length <= 'revert-layer'.length) kind = WIDE_KEYWORDS.get(text.toLowerCase()) ?? kind;
      if (kind === ValueKind.Initial) return registration?.initialValue ?? null;
      if (kind === ValueKind.Inherit) return this.parentValue(name, registration);
      if (kind === ValueKind.Unset) break;
      if (kind < ValueKind.Initial) return registration === undefined ? text : this.registeredValue(text, registration);
      rollback ??= new Rollback(this.input.declarations, winner, (other) => other.name === name);
      declaration = rollback.next(kind);
    }
    return this.unsetValue(name, registration);
  }

  private registeredValue(text: string, registration: Registration): string | null {
    const { name } = registration;
    const { limits } = this.input.environment.diagnostics;
    const mayBePastLimit = registration.syntax !== '*' && text.length > Math.min(limits.valueDepth, limits.calculationOperators);
    const tokens = mayBePastLimit ? tokensOfValue(text, limits) : null;
    const value = typeof tokens === 'string' ? this.refuse(tokens, name) : registration.compute(text, this.surroundings);
    return value ?? this.unsetValue(name, registration);
  }

  private parentValue(name: string, registration: Registration | undefined): string | null {
    const { parent, environment } = this.input;
    (this.read ??= []).push(name);
    if (registration?.inherits === false) this.surroundings.dependencies |= Dependency.ExplicitInherit;
    return parent === null ? (registration?.initialValue ?? null) : parent.customProperties.get(name, environment.registeredProperties);
  }

  private unsetValue(name: string, registration: Registration | undefined): string | null {
    return registration?.inherits === false ? registration.initialValue : this.parentValue(name, registration);
  }

  /** https://drafts.csswg.org/css-variables/#invalid-at-computed-value-time */
  private invalidValue(name: string, registration: Registration | undefined): string | null {
    return registration === undefined || registration.syntax === '*' ? null : this.unsetValue(name, registration);
  }

  /** https://drafts.csswg.org/css-values-5/#attr-notation */
  private attribute({ name, type, fallback }: Reference): string | null {
    this.surroundings.dependencies |= Dependency.Attribute;
    const text = this.input.environment.attribute(name);
    if (text === null) return type === '' && fallback === null ? '""' : null;
    if (type === '') return quote(text);
    // Attributes that each name the next twice would otherwise double the work at every level.
    const key = `attr(${name} ${type})`;
    const values = (this.values ??= new Map());
    if (!values.has(key)) values.set(key, this.typedAttribute(name, type, text));
    return values.get(key);
  }

  private typedAttribute(name: string, type: string, text: string): string | null {
    const { limits } = this.input.environment.diagnostics;
    const tokens = tokensOfValue(text, limits);
    if (typeof tokens === 'string') return this.refuse(tokens, this.property);
    const syntax = /^type\((.*)\)$/is.exec(type)?.[1].trim();
    if (syntax === undefined) {
      return tokens?.length === 1 && tokens[0].kind === 'number' ? `${tokens[0].value}${type === 'number' ? '' : type}` : null;
    }
    const template = tokens && templateOf(tokens, text, false);
    const chain = (this.chain ??= []);
    const link = `attr(${name})`;
    if (template === null || chain.includes(link)) return null;
    chain.push(link);
    const value = this.expand(template, this.property);
    chain.pop();
    // A document's data may not make its style fetch anything.
    if (value === null || /(?:url|image-set)\(|\\/i.test(value)) return null;
    if (syntax === '*') return value;
    const substituted = tokensOfValue(value, limits);
    if (typeof substituted === 'string') return this.refuse(substituted, this.property);
    const parser = compileSyntax(syntax);
    return parser !== undefined && computeBySyntax(parser, value, this.surroundings) !== null ? value : null;
  }
}
