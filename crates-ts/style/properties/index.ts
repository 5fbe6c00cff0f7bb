import type { ComputedStyle, Damage, Display } from '../computed/index.ts';
import type {
  CustomProperties, Declaration, DeclarationFault, ParseContext, PropertyRegistration, StyleEnvironment, StyleInput, StyleResult,
} from './types.ts';

export * from './types.ts';

export declare function parseDeclaration(
  name: string, valueText: string, important: boolean, context: ParseContext,
): readonly Declaration[] | DeclarationFault;
export declare function computeStyle(input: StyleInput): StyleResult;
/** `syntax` is without its quotes. Null when the rule is invalid. */
export declare function registerProperty(
  name: string, syntax: string, inherits: boolean, initialValue: string | null,
): PropertyRegistration | null;
/** The names whose values differ. Fast when the two share most of their ancestry. */
export declare function changedCustomProperties(a: CustomProperties, b: CustomProperties): readonly string[];
export declare function diffStyles(old: ComputedStyle, next: ComputedStyle): Damage;
/** `Damage.None` does not mean equal: `cursor` damages nothing. */
export declare function stylesEqual(a: ComputedStyle, b: ComputedStyle): boolean;
export declare function inheritedStylesEqual(a: ComputedStyle, b: ComputedStyle): boolean;
export declare function anonymousStyle(parent: ComputedStyle, display: Display): ComputedStyle;
export declare const INITIAL_STYLE: ComputedStyle;
/** Longhands and shorthands; '' for an unknown name. */
export declare function serializeComputed(style: ComputedStyle, name: string): string;
/** A longhand or an alias gives one name, and an unknown property none. */
export declare function longhandsOf(name: string): readonly string[];
/** Longhands, shorthands and aliases. */
export declare const PROPERTY_NAMES: readonly string[];
/** A length in a media or container query, in pixels; null if it is none. `em` is `style`'s, by default the initial one. */
export declare function evaluateLength(text: string, environment: StyleEnvironment, style?: ComputedStyle): number | null;
/** A number, or a resolution in dppx, with `calc()`. */
export declare function evaluateNumber(text: string, kind: 'number' | 'resolution'): number | null;
