import { compileSyntax } from '../values/syntax.ts';
import { parseTokens, quote } from '../values/tokens.ts';
import { type CustomDeclaration, ValueKind, WIDE_KEYWORDS } from './declaration.ts';
import { computeBySyntax, type Registration } from './registration.ts';
import { revertedDeclaration } from './revert.ts';
import type { ElementSurroundings } from './surroundings.ts';
import { type Reference, type ReferenceResolver, substitute, templateOf } from './template.ts';
import { type DeclaredVariable, Dependency, type StyleInput } from './types.ts';
import { inheritedScope } from './variable-scope.ts';

const NOTHING: readonly never[] = [];
const NO_CYCLE = 0x3fffffff;
/** A longer chain of references is invalid, before it can overflow the stack. */
const MAX_CHAIN = 512;
const SAFE_AREA = /^safe-area-(?:max-)?inset-(?:top|right|bottom|left)$/;

/** Works out one element's custom properties, each when it is first needed, and substitutes references. */
export class VariableResolver implements ReferenceResolver {
  private declarations: Map<string, CustomDeclaration> | null = null;
  private values: Map<string, string | null> | null = null;
  private read: string[] | null = null;
  /** The names being worked out, and the outermost of them that is part of a cycle. */
  private chain: string[] | null = null;
  private cycleStart = NO_CYCLE;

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

  resolve(reference: Reference): string | null {
    const { kind, name, fallback } = reference;
    const value = kind === 'var' ? this.valueOf(name) : kind === 'attr' ? this.attribute(reference) : SAFE_AREA.test(name) ? '0px' : null;
    return value ?? (fallback === null ? null : substitute(fallback, this));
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
    if (place >= 0 || chain.length > MAX_CHAIN) return null;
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

  private cascadedValue(declaration: CustomDeclaration, registration: Registration | undefined): string | null {
    const { name } = declaration;
    let { kind } = declaration;
    const text = kind === ValueKind.Pending ? substitute(declaration.template, this)?.trim() : declaration.text;
    if (text === undefined) return this.invalidValue(name, registration);
    if (kind === ValueKind.Pending && text.length <= 'revert-layer'.length) kind = WIDE_KEYWORDS.get(text.toLowerCase()) ?? kind;
    switch (kind) {
      case ValueKind.Initial: return registration?.initialValue ?? null;
      case ValueKind.Inherit: return this.parentValue(name, registration);
      case ValueKind.Unset: return this.unsetValue(name, registration);
      case ValueKind.Revert: case ValueKind.RevertLayer: {
        const earlier = revertedDeclaration(this.input.declarations, declaration, kind, (other) => other.name === name);
        return earlier === null ? this.unsetValue(name, registration) : this.cascadedValue(earlier, registration);
      }
      default:
        return registration === undefined ? text : (registration.compute(text, this.surroundings) ?? this.unsetValue(name, registration));
    }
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
    const tokens = parseTokens(text);
    const syntax = /^type\((.*)\)$/is.exec(type)?.[1].trim();
    if (syntax === undefined) {
      return tokens?.length === 1 && tokens[0].kind === 'number' ? `${tokens[0].value}${type === 'number' ? '' : type}` : null;
    }
    const template = tokens && templateOf(tokens, text, false);
    const chain = (this.chain ??= []);
    const link = `attr(${name})`;
    if (template === null || chain.includes(link)) return null;
    chain.push(link);
    const value = substitute(template, this);
    chain.pop();
    // A document's data may not make its style fetch anything.
    if (value === null || /(?:url|image-set)\(|\\/i.test(value)) return null;
    if (syntax === '*') return value;
    const parser = compileSyntax(syntax);
    return parser !== undefined && computeBySyntax(parser, value, this.surroundings) !== null ? value : null;
  }
}
