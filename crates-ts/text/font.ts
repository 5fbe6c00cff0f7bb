import type { FontGroup } from '../style/index.ts';
import { type FontMetrics, measureFace } from './font-metrics.ts';
import type { FontStack, UsedFace } from './font-stack.ts';

/** A font stack at one size and spacing. Styles that ask for the same share one. */
export class Font {
  readonly stack: FontStack;
  readonly size: number;
  readonly letterSpacing: number;
  readonly wordSpacing: number;
  /** Of the first available font. */
  readonly metrics: FontMetrics;
  private readonly nominalSize: number;
  private readonly fallbackMetrics = new Map<UsedFace, FontMetrics>();

  constructor(stack: FontStack, fontSize: number, { letterSpacing, wordSpacing }: FontGroup) {
    this.stack = stack;
    // Chromium chooses a font at whole hundredths of a pixel, and scales its glyphs to whole 64ths.
    this.nominalSize = Math.floor(Math.fround(Math.fround(fontSize) * 100)) / 100;
    this.size = Math.floor(this.nominalSize * 64) / 64;
    this.letterSpacing = letterSpacing;
    this.wordSpacing = wordSpacing;
    this.metrics = measureFace(stack.primary, this.nominalSize);
  }

  /** Whether the first available font has a character of the Basic Multilingual Plane. */
  has(character: string): boolean {
    return Boolean(this.stack.primary.typeface.font.nominalGlyph(character.charCodeAt(0)));
  }

  metricsOf(face: UsedFace): FontMetrics {
    let metrics = this.fallbackMetrics.get(face);
    if (!metrics) this.fallbackMetrics.set(face, (metrics = measureFace(face, this.nominalSize)));
    return metrics;
  }
}
