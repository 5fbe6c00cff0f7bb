import { LRUCache } from 'lru-cache';
import type { Diagnostics } from '../diagnostics/index.ts';
import { Counter, type PerfCounters } from '../perf/index.ts';
import type { FontGroup } from '../style/index.ts';
import { hasRightToLeft, reorderVisually, resolveBidiLevels } from './bidi.ts';
import { type DeclaredFace, FontLibrary, type SystemFonts } from './font-library.ts';
import type { FontMetrics } from './font-metrics.ts';
import { FontStack, isInRange } from './font-stack.ts';
import { Font } from './font.ts';
import { GlyphLimit } from './glyph-limit.ts';
import type { GlyphRun } from './glyph-run.ts';
import { shapeWord } from './shape-word.ts';
import { ShapedText } from './shaped-text.ts';
import type { ShapedWord } from './shaped-word.ts';
import { WordCache } from './word-cache.ts';
import { contextLength, joiningLength, wordEnd } from './words.ts';

export interface TextEngineOptions {
  readonly perf: PerfCounters;
  readonly diagnostics: Diagnostics;
  /** Reads a file of fonts/, such as `Inter-Bold.ttf`. */
  readonly bundledFonts: (name: string) => Uint8Array;
  readonly systemFonts: SystemFonts | null;
}

export interface ShapedLine {
  readonly runs: readonly GlyphRun[];
  readonly width: number;
}

const MOST_FONTS = 1000;

/** One document's fonts, and the words that it has shaped. */
export class TextEngine {
  private readonly perf: PerfCounters;
  private readonly diagnostics: Diagnostics;
  private readonly library: FontLibrary;
  private readonly glyphLimit: GlyphLimit;
  private readonly stacks = this.fontCache<FontStack>();
  private readonly fonts = this.fontCache<Font>();
  private readonly words: WordCache;
  private fontsByStyle = new WeakMap<FontGroup, Font>();
  private stackCount = 0;

  constructor({ perf, diagnostics, bundledFonts, systemFonts }: TextEngineOptions) {
    this.perf = perf;
    this.diagnostics = diagnostics;
    this.glyphLimit = new GlyphLimit(diagnostics);
    this.words = new WordCache(perf);
    this.library = new FontLibrary(bundledFonts, systemFonts);
  }

  /** Adds decoded bytes under the family that their name table gives. */
  addFont(bytes: Uint8Array): void {
    this.library.add(bytes);
    this.forgetFonts();
  }

  /** Replaces the document's `@font-face` rules. Text that was shaped before must be shaped again. */
  setFontFaces(faces: readonly DeclaredFace[]): void {
    this.library.declare(faces);
    this.forgetFonts();
  }

  font(style: FontGroup): Font {
    let font = this.fontsByStyle.get(style);
    if (font) return font;
    const stack = this.stackFor(style);
    const key = `${stack.id} ${style.fontSize} ${style.letterSpacing} ${style.wordSpacing}`;
    font = this.fonts.get(key);
    const largest = this.diagnostics.limits.fontSize;
    if (style.fontSize > largest) this.diagnostics.reportExcess('fontSize', 'a font size');
    if (!font) this.fonts.set(key, (font = new Font(stack, Math.min(style.fontSize, largest), style)));
    this.fontsByStyle.set(style, font);
    return font;
  }

  metrics(style: FontGroup): FontMetrics {
    return this.font(style).metrics;
  }

  /** In the first of the style's faces that has the character; null if none does. */
  advanceOf(style: FontGroup, codePoint: number): number | null {
    const { stack } = this.font(style);
    for (let index = 0, face = stack.faceAt(0); face; face = stack.faceAt(++index)) {
      const { font, unitsPerEm } = face.typeface;
      const glyph = isInRange(face, codePoint) && font.nominalGlyph(codePoint);
      if (glyph) return (font.glyphHAdvance(glyph) * style.fontSize * face.scale) / unitsPerEm;
    }
    return null;
  }

  /** Shapes a part of a text that runs in one direction. Letters join those around it, in whatever font. */
  shape(font: Font, text: string, start: number, end: number, isRtl: boolean): ShapedText {
    const words: ShapedWord[] = [];
    for (let from = start, to = start; from < end; from = to) {
      to = wordEnd(text, from, end);
      const startsWithSpace = text.charCodeAt(from) === 0x20 && to > from + 1;
      const before = startsWithSpace ? Math.max(0, contextLength(text, from + 1, -1, start) - 1) : joiningLength(text, from, -1);
      const after = to < end ? contextLength(text, to - 1, 1, end - 1) : joiningLength(text, to - 1, 1);
      words.push(this.word(font.stack, text.slice(from - before, to + after), before, after, isRtl));
    }
    return new ShapedText(font, text, start, end, isRtl, words.slice());
  }

  /** One line of plain text, in visual order. */
  shapeLine(text: string, style: FontGroup, direction: 'ltr' | 'rtl'): ShapedLine {
    const levels = direction === 'rtl' || hasRightToLeft(text) ? resolveBidiLevels(text, direction).levels : null;
    const spans: { start: number; end: number; level: number }[] = [];
    for (let offset = 0; offset < text.length; offset++) {
      const level = levels?.[offset] ?? 0;
      const last = spans.at(-1);
      if (last?.level === level) last.end++;
      else spans.push({ start: offset, end: offset + 1, level });
    }
    reorderVisually(spans);
    const runs: GlyphRun[] = [];
    let width = 0;
    for (const { start, end, level } of spans) {
      const shaped = this.shape(this.font(style), text, start, end, level % 2 === 1);
      for (const run of shaped.glyphRuns(start, end)) {
        runs.push({ ...run, positions: Array.from(run.positions, (value, index) => (index % 2 === 0 ? value + width : value)) });
      }
      width += shaped.width(start, end);
    }
    return { runs, width };
  }

  forgetWords(): void {
    this.words.clear();
  }

  close(): void {
    this.setFontFaces([]);
  }

  private fontCache<Entry extends object>(): LRUCache<string, Entry> {
    return new LRUCache<string, Entry>({
      maxSize: MOST_FONTS,
      sizeCalculation: () => 1,
      dispose: (_entry, _key, reason) => this.perf.add(Counter.FontEvictions, Number(reason === 'evict')),
    });
  }

  private forgetFonts(): void {
    this.stacks.clear();
    this.fonts.clear();
    this.words.clear();
    this.fontsByStyle = new WeakMap();
  }

  private stackFor(style: FontGroup): FontStack {
    const key = JSON.stringify({ ...style, fontSize: 0, fontSizeOrigin: '', wordSpacing: 0, letterSpacing: style.letterSpacing !== 0 });
    const stack = this.stackByKey(key, style);
    return stack.dependsOnSize && stack.style.fontSize !== style.fontSize ? this.stackByKey(key + style.fontSize, style) : stack;
  }

  private stackByKey(key: string, style: FontGroup): FontStack {
    let stack = this.stacks.get(key);
    if (!stack) this.stacks.set(key, (stack = new FontStack(this.stackCount++, style, this.library, this.glyphLimit)));
    return stack;
  }

  /** `text` is the word with `before` and `after` code units of context. */
  private word(stack: FontStack, text: string, before: number, after: number, isRtl: boolean): ShapedWord {
    const setting = stack.id * 128 + before * 16 + after * 2 + Number(isRtl);
    let word = this.words.get(setting, text);
    this.perf.add(word ? Counter.ShapeCacheHits : Counter.WordsShaped);
    if (!word) this.words.add(setting, text, (word = shapeWord(stack, text, before, text.length - after, isRtl, this.reportMissing)));
    return word;
  }

  private readonly reportMissing = (codePoint: number): void => {
    const name = `U+${codePoint.toString(16).toUpperCase().padStart(4, '0')}`;
    this.diagnostics.report('glyph-missing', `no font has ${name} (${String.fromCodePoint(codePoint)}): add one that does`);
  };
}
