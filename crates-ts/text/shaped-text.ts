import type { FontMetrics } from './font-metrics.ts';
import { type UsedFace, isSameFace } from './font-stack.ts';
import type { Font } from './font.ts';
import type { GlyphRun } from './glyph-run.ts';
import { GLYPH_FIELDS, type ShapedWord } from './shape-word.ts';

const UNSPACED = /[\p{Cc}\p{Cf}\p{Script=Arabic}\p{Script=Syriac}\p{Script=Mongolian}\p{Script=Nko}\ufffc]/u;
const NO_METRICS: readonly FontMetrics[] = [];

interface Index {
  /** The advance before each code unit, and after the last. */
  readonly positions: Float64Array;
  readonly wordStarts: Uint32Array;
}

/** A stretch of text in one font and direction. Offsets are those of `text`, of which it may be a part. */
export class ShapedText {
  readonly font: Font;
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly isRtl: boolean;
  private readonly words: readonly ShapedWord[];
  private readonly hasFallback: boolean;
  private readonly wholeWidth: number;
  /** Most text is never broken, nor painted, and needs none. */
  private knownIndex: Index | null = null;

  constructor(font: Font, text: string, start: number, end: number, isRtl: boolean, words: readonly ShapedWord[]) {
    this.font = font;
    this.text = text;
    this.start = start;
    this.end = end;
    this.isRtl = isRtl;
    this.words = words;
    this.hasFallback = words.some(({ hasFallback }) => hasFallback);
    this.wholeWidth = this.accumulate(null);
  }

  /** Not rounded. */
  width(from: number, to: number): number {
    if (from === this.start && to === this.end) return this.wholeWidth;
    const { positions } = this.index;
    return positions[to - this.start] - positions[from - this.start];
  }

  /** Whether the text can be cut here without cutting a glyph. */
  isClusterBoundary(offset: number): boolean {
    if (offset <= this.start || offset >= this.end) return true;
    const word = this.wordAt(offset);
    return !Number.isNaN(this.words[word].advances[offset - this.index.wordStarts[word]]);
  }

  /** What the last glyph before an offset has gained in advance from its neighbours. */
  kerningAt(offset: number): number {
    const word = this.wordAt(offset - 1);
    const { advances, parts } = this.words[word];
    let cluster = offset - 1 - this.index.wordStarts[word];
    while (cluster > 0 && !advances[cluster]) cluster--;
    for (const { face: { typeface, scale }, glyphs } of parts) {
      const at = firstGlyphFrom(glyphs, cluster);
      // Only a cluster of one glyph has an advance that can be told from the font's.
      if (glyphs[at + 1] !== cluster || glyphs[at + 1 + GLYPH_FIELDS] === cluster || !advances[cluster]) continue;
      return (advances[cluster] - (typeface.font.glyphHAdvance(glyphs[at]) * scale) / typeface.unitsPerEm) * this.font.size;
    }
    return 0;
  }

  /** The metrics of the faces in a range, other than the first available font. */
  fallbackMetrics(from: number, to: number): readonly FontMetrics[] {
    if (!this.hasFallback) return NO_METRICS;
    const { primary } = this.font.stack;
    let found: FontMetrics[] | null = null;
    for (let word = this.wordAt(from); word < this.words.length && this.index.wordStarts[word] < to; word++) {
      for (const { face, glyphs } of this.words[word].parts) {
        if (isSameFace(face, primary)) continue;
        const origin = this.index.wordStarts[word];
        const metrics = this.font.metricsOf(face);
        const isInRange = origin + glyphs[1] < to && origin + glyphs[glyphs.length - GLYPH_FIELDS + 1] >= from;
        if (isInRange && !found?.includes(metrics)) (found ??= []).push(metrics);
      }
    }
    return found ?? NO_METRICS;
  }

  /** The glyphs of a range, from its left end. `stretch` is the room that justification adds before each code unit, in all. */
  glyphRuns(from: number, to: number, stretch: readonly number[] | null = null): GlyphRun[] {
    const { wordStarts } = this.index;
    const { size } = this.font;
    const reach = (offset: number): number => this.width(from, offset) + (stretch?.[offset - from] ?? 0);
    const runs = new Map<UsedFace, GlyphRun & { glyphs: number[]; positions: number[] }>();
    for (let word = this.wordAt(from); word < this.words.length && wordStarts[word] < to; word++) {
      for (const { face, glyphs } of this.words[word].parts) {
        for (let at = firstGlyphFrom(glyphs, from - wordStarts[word]); at < glyphs.length; at += GLYPH_FIELDS) {
          const offset = wordStarts[word] + glyphs[at + 1];
          if (offset >= to) break;
          let run = runs.get(face);
          if (!run) runs.set(face, (run = { typeface: face.typeface, size: size * face.scale, glyphs: [], positions: [] }));
          const left = this.isRtl ? reach(to) - reach(offset + 1) : reach(offset);
          run.glyphs.push(glyphs[at]);
          run.positions.push(left + glyphs[at + 2] * size, glyphs[at + 3] * size);
        }
      }
    }
    return [...runs.values()];
  }

  private get index(): Index {
    if (this.knownIndex) return this.knownIndex;
    this.knownIndex = { positions: new Float64Array(this.end - this.start + 1), wordStarts: new Uint32Array(this.words.length) };
    this.accumulate(this.knownIndex);
    return this.knownIndex;
  }

  private accumulate(index: Index | null): number {
    const { size, letterSpacing, wordSpacing } = this.font;
    const isSpaced = letterSpacing !== 0 || wordSpacing !== 0;
    let offset = this.start;
    let x = 0;
    for (let word = 0; word < this.words.length; word++) {
      if (index) index.wordStarts[word] = offset;
      for (const advance of this.words[word].advances) {
        if (!Number.isNaN(advance)) x += advance * size + (isSpaced ? this.spacingAfter(offset) : 0);
        offset++;
        if (index) index.positions[offset - this.start] = x;
      }
    }
    return x;
  }

  /** https://drafts.csswg.org/css-text/#spacing */
  private spacingAfter(offset: number): number {
    const { letterSpacing, wordSpacing } = this.font;
    const code = this.text.charCodeAt(offset);
    if (code === 0x20 || code === 0xa0) return letterSpacing + wordSpacing;
    return (code > 0x20 && code < 0x7f) || !UNSPACED.test(this.text[offset]) ? letterSpacing : 0;
  }

  private wordAt(offset: number): number {
    const { wordStarts } = this.index;
    return Math.max(0, firstIndexWhere(wordStarts.length, (word) => wordStarts[word] > offset) - 1);
  }
}

function firstGlyphFrom(glyphs: readonly number[], offset: number): number {
  return offset <= 0 ? 0 : GLYPH_FIELDS * firstIndexWhere(glyphs.length / GLYPH_FIELDS, (at) => glyphs[at * GLYPH_FIELDS + 1] >= offset);
}

function firstIndexWhere(length: number, isPast: (index: number) => boolean): number {
  let low = 0;
  for (let high = length; low < high; ) {
    const middle = (low + high) >> 1;
    if (isPast(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
