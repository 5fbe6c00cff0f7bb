import { Input, type Parser, STANDARD_DIALECT, type Surroundings } from '../values/input.ts';
import { compileSyntax } from '../values/syntax.ts';
import { parseTokens } from '../values/tokens.ts';
import { WIDE_KEYWORDS } from './declaration.ts';
import { Probe } from './surroundings.ts';
import { hasReferences, templateOf } from './template.ts';
import type { PropertyRegistration } from './types.ts';

const MAX_REMEMBERED = 256;
const LONGEST_REMEMBERED = 256;

export function computeBySyntax(parser: Parser<string>, text: string, surroundings: Surroundings): string | null {
  const tokens = parseTokens(text);
  return (tokens && new Input(tokens, STANDARD_DIALECT, surroundings).whole(parser)) ?? null;
}

export class Registration implements PropertyRegistration {
  initialValue: string | null = null;
  /** Results that asked nothing of their element. */
  private readonly constants = new Map<string, string | null>();

  constructor(readonly name: string, readonly syntax: string, readonly inherits: boolean, private readonly parser: Parser<string> | null) {}

  /** Null when the text does not match the syntax. */
  compute(text: string, surroundings: Surroundings): string | null {
    if (this.parser === null) return text;
    const known = this.constants.get(text);
    if (known !== undefined) return known;
    const probe = new Probe();
    const value = computeBySyntax(this.parser, text, probe);
    if (probe.wasAsked) return computeBySyntax(this.parser, text, surroundings);
    if (this.constants.size >= MAX_REMEMBERED) this.constants.clear();
    if (text.length <= LONGEST_REMEMBERED) this.constants.set(text, value);
    return value;
  }
}

/**
 * https://drafts.css-houdini.org/css-properties-values-api/#at-property-rule
 * `syntax` is without its quotes. Null when the rule is invalid.
 */
export function registerProperty(
  name: string, syntax: string, inherits: boolean, initialValue: string | null,
): PropertyRegistration | null {
  const parser = syntax.trim() === '*' ? null : compileSyntax(syntax);
  if (parser === undefined || !/^--./s.test(name)) return null;
  const registration = new Registration(name, syntax.trim(), inherits, parser);
  if (initialValue === null) return parser === null ? registration : null;
  const text = initialValue.trim();
  const tokens = parseTokens(text);
  const template = tokens && templateOf(tokens, text, false);
  if (template === null || hasReferences(template) || WIDE_KEYWORDS.has(text.toLowerCase())) return null;
  const probe = new Probe();
  const computed = registration.compute(text, probe);
  if (computed === null || probe.usesEm || probe.usesRem) return null;
  // One that depends on the viewport or the colour scheme is worked out where it is used.
  registration.initialValue = probe.usesMore ? text : computed;
  return registration;
}
