import type { Diagnostics, SourceLocation } from '../diagnostics/index.ts';
import type { Element } from '../dom/index.ts';
import type { ComputedStyle, Damage, FontGroup, FontSetting, PseudoElement } from './computed/index.ts';

/** What media queries and viewport units depend on. */
export interface MediaEnvironment {
  readonly width: number;
  readonly height: number;
  readonly scale: number;
  readonly colorScheme: 'light' | 'dark';
  readonly reducedMotion?: boolean;
  /** Whether the main pointer is a finger. It never changes. */
  readonly touch?: boolean;
}

/** In CSS pixels, of the first available font. `lineHeight` is that of `line-height: normal`. */
export interface StyleFontMetrics {
  readonly xHeight: number;
  readonly capHeight: number;
  readonly lineHeight: number;
}

export type FontFaceSource = { readonly url: string; readonly format: string | null } | { readonly local: string };

export interface FontFaceRule {
  readonly family: string;
  /** Each URL is absolute. */
  readonly sources: readonly FontFaceSource[];
  readonly weight: readonly [number, number];
  /** Percentages: 100 is normal. */
  readonly stretch: readonly [number, number];
  readonly style: 'normal' | 'italic' | 'oblique';
  readonly unicodeRange: readonly (readonly [number, number])[] | null;
  readonly featureSettings: readonly FontSetting[];
  /** This and the overrides are factors: 1 is 100%. */
  readonly sizeAdjust: number;
  readonly ascentOverride: number | null;
  readonly descentOverride: number | null;
  readonly lineGapOverride: number | null;
  readonly source: SourceLocation;
}

/** What the style engine needs from the page that owns it. */
export interface StyleHost {
  readonly diagnostics: Diagnostics;
  /**
   * Calls `done` once, at once or later, with null when the sheet cannot be had. The host reports the failure.
   * `encoding` is the label to fall back on before the document's.
   */
  loadStyleSheet(
    url: string, source: SourceLocation | undefined, done: (text: string | null, finalUrl?: string) => void, encoding?: string,
  ): void;
  /** A `link`'s sheet, with all that it imports, has come or failed to. */
  linkSettled?(link: Element, hasLoaded: boolean): void;
  /** The file name that diagnostics give for a URL. */
  describeUrl(url: string): string;
  fontMetrics(font: FontGroup): StyleFontMetrics;
  /** Null when none of the font's families has the character. */
  advanceOf(font: FontGroup, codePoint: number): number | null;
  /** All the faces that now apply. A face that stays is the same object. */
  fontFacesChanged(faces: readonly FontFaceRule[]): void;
  /** Called during `resolve()`, ancestors first, for each style object that is replaced. */
  styleChanged(
    element: Element, pseudo: PseudoElement | null, old: ComputedStyle | null, next: ComputedStyle | null, damage: Damage,
  ): void;
  /** The element has left the flat tree, or has come under `display: none`. If it returns, its styles are all new. */
  styleDropped?(element: Element): void;
}
