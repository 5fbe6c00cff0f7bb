import type { Diagnostics, LimitName, Limits, SourceLocation } from '../../diagnostics/index.ts';
import type { ComputedStyle, FontGroup, PseudoElement } from '../computed/index.ts';

export interface ParseContext {
  readonly baseUrl: string;
  readonly quirks: boolean;
  /** In a presentation attribute, a bare number is a length. */
  readonly svgAttribute?: boolean;
  /** The default ones, if none are given. */
  readonly limits?: Limits;
}

/** A longhand or a custom property. Only `parseDeclaration` makes one. */
export interface Declaration {
  readonly name: string;
  readonly important: boolean;
  /** The specified value, serialised. Empty for a part of a shorthand that holds `var()`. */
  readonly text: string;
}

/** `unsupported-property` is real CSS that this engine does not implement. The name of a limit says that the value is past it. */
export type DeclarationFault = 'unknown-property' | 'invalid-value' | 'unsupported-property' | LimitName;

/** Where declarations were written: in a rule, a `style` attribute or presentational attributes. */
export type BlockAuthor = { readonly selectorText: string; locate(): SourceLocation } | 'inline' | 'hints';

export interface CascadedBlock {
  readonly rule?: BlockAuthor;
  readonly declarations: readonly Declaration[];
  readonly origin: 'user-agent' | 'author';
  /** Rises with the layer's precedence for normal declarations. A layer has the same number in its important blocks. */
  readonly layer: number;
}

/** An `@property` rule, from `registerProperty`. */
export interface PropertyRegistration {
  readonly name: string;
  readonly syntax: string;
  readonly inherits: boolean;
  readonly initialValue: string | null;
}

/** In pixels. `lineHeight` is what `normal` gives. */
export interface FontUnitMetrics {
  readonly xHeight: number;
  readonly capHeight: number;
  readonly lineHeight: number;
}

export interface StyleEnvironment {
  readonly width: number;
  readonly height: number;
  readonly scale: number;
  readonly colorScheme: 'light' | 'dark';
  readonly reducedMotion?: boolean;
  readonly touch?: boolean;
  /** Not read while the root itself is computed. */
  readonly rootStyle: ComputedStyle | null;
  readonly registeredProperties: ReadonlyMap<string, PropertyRegistration>;
  fontMetrics(font: FontGroup): FontUnitMetrics;
  advanceOf(font: FontGroup, codePoint: number): number | null;
  /** The content size of the element's nearest container for that axis; null when it has none. */
  containerSize(axis: 'width' | 'height'): number | null;
  /** An attribute of the element being styled. */
  attribute(name: string): string | null;
}

/** What a computed style read, beside its declarations and its parent's inherited values. */
export enum Dependency {
  Viewport = 1,
  /** `rem`, `rlh` and their kin. */
  RootFont = 2,
  FontMetrics = 4,
  Container = 8,
  /** `attr()`, but for its plain form in `content`, which stays in the computed value. */
  Attribute = 16,
  /** A property of the parent that does not inherit by default. */
  ExplicitInherit = 32,
}

/** Immutable. An element that changes none has its parent's object. */
export interface CustomProperties {
  /** Null when the property has no value. */
  get(name: string, registered: ReadonlyMap<string, PropertyRegistration>): string | null;
  /** What children inherit: this object, unless it holds a property registered with `inherits: false`. */
  readonly inheritable: CustomProperties;
}

export interface DeclaredVariable {
  readonly name: string;
  readonly value: string | null;
  readonly inherits: boolean;
}

export interface StyleResult {
  readonly style: ComputedStyle;
  readonly customProperties: CustomProperties;
  /** `Dependency` flags. */
  readonly dependencies: number;
  /** The custom properties whose inherited values it read. */
  readonly variablesRead: readonly string[];
  readonly declaredVariables: readonly DeclaredVariable[];
}

/** What the values of an element are computed in, as against those of a query. */
export interface CascadeEnvironment extends StyleEnvironment {
  readonly diagnostics: Diagnostics;
  /** Counted for the limit of that name, since the pass began. */
  longSubstitutions: number;
}

export interface StyleInput {
  /** In rising order of precedence. */
  readonly declarations: readonly CascadedBlock[];
  readonly parent: StyleResult | null;
  /** The nearest ancestor that is not `display: contents`. Only its `display` is read. */
  readonly layoutParent: ComputedStyle | null;
  readonly pseudo: PseudoElement | null;
  readonly environment: CascadeEnvironment;
}
