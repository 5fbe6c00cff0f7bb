import type { Diagnostics } from '../diagnostics/index.ts';
import type { FontFile } from './font-file.ts';

/** A few bytes of a font's substitutions can turn one letter into thousands of glyphs. A document stops using such a font. */
export class GlyphLimit {
  private readonly barred = new WeakSet<FontFile>();

  constructor(private readonly diagnostics: Diagnostics) {}

  bars(file: FontFile): boolean {
    return this.barred.has(file);
  }

  noteShaped(file: FontFile, characters: number, glyphs: number): void {
    if (glyphs <= characters * this.diagnostics.limits.glyphsPerCharacter) return;
    this.barred.add(file);
    this.diagnostics.reportExcess('glyphsPerCharacter', 'the number of glyphs that a font makes of a character');
  }
}
