import { EMPTY_RECT, type Rect, firstIndexWhere, rectFromEdges } from '../geometry/index.ts';
import type { FontMetrics } from './font-metrics.ts';
import { type UsedFace, isSameFace } from './font-stack.ts';
import type { Font } from './font.ts';
import type { GlyphRun } from './glyph-run.ts';
import { GLYPH_FIELDS, type ShapedWord, SimpleWord, type WordPart } from './shaped-word.ts';

const UNSPACED = /[\p{Cc}\p{Cf}\p{Script=Arabic}\p{Script=Syriac}\p{Script=Mongolian}\p{Script=Nko}\ufffc]/u;
/** Synthetic bold adds no more than this share of the font size to each side. */
const EMBOLDENING = 1 / 32;
const NO_PARTS: readonly WordPart[] = [];
const NO_METRICS: readonly FontMetrics[] = [];

interface Index {
  /** The advance before each code unit, and after the last. */
  readonly positions: number[];
  readonly wordStarts: number[];
}

/** A stretch of text in one font and direction. Offsets are those of `text`, of which it may be a part. */
export class ShapedText {
  readonly font: Font;
  readonly text: string;
  readonly start: number;
  readonly end: number;
  readonly isRtl: boolean;
  /** Some of it is not in the first available font. */
  readonly hasFallback: boolean;
  readonly wholeWidth: number;
  private readonly words: readonly ShapedWord[];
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
    return !Number.isNaN(this.words[word].advanceAt(offset - this.index.wordStarts[word]));
  }

  /** What the last glyph before an offset has gained in advance from its neighbours. */
  kerningAt(offset: number): number {
    const word = this.wordAt(offset - 1);
    const shaped = this.words[word];
    let cluster = offset - 1 - this.index.wordStarts[word];
    while (cluster > 0 && !shaped.advanceAt(cluster)) cluster--;
    for (const { face: { typeface, scale }, glyphs } of partsWithin(shaped, cluster, cluster + 1)) {
      const at = firstGlyphFrom(glyphs, cluster);
      // Only a cluster of one glyph has an advance that can be told from the font's.
      if (glyphs[at + 1] !== cluster || glyphs[at + 1 + GLYPH_FIELDS] === cluster || !shaped.advanceAt(cluster)) continue;
      return (shaped.advanceAt(cluster) - (typeface.font.glyphHAdvance(glyphs[at]) * scale) / typeface.unitsPerEm) * this.font.size;
    }
    return 0;
  }

  /** The metrics of the faces in a range, other than the first available font. */
  fallbackMetrics(from: number, to: number): readonly FontMetrics[] {
    if (!this.hasFallback) return NO_METRICS;
    const { primary } = this.font.stack;
    let found: FontMetrics[] | null = null;
    for (let word = this.wordAt(from); word < this.words.length && this.index.wordStarts[word] < to; word++) {
      const origin = this.index.wordStarts[word];
      for (const { face } of this.words[word].hasFallback ? partsWithin(this.words[word], from - origin, to - origin) : NO_PARTS) {
        if (isSameFace(face, primary)) continue;
        const metrics = this.font.metricsOf(face);
        if (!found?.includes(metrics)) (found ??= []).push(metrics);
      }
    }
    return found ?? NO_METRICS;
  }

  /** The glyphs of a range, from its left end. `stretch` is the room that justification adds before each code unit, in all. */
  glyphRuns(from: number, to: number, stretch: readonly number[] | null = null): GlyphRun[] {
    const runs = new Map<UsedFace, GlyphRun & { glyphs: number[]; positions: number[] }>();
    this.forEachGlyph(from, to, stretch, (face, glyph, x, y) => {
      let run = runs.get(face);
      if (!run) runs.set(face, (run = { typeface: face.typeface, size: this.font.size * face.scale, glyphs: [], positions: [] }));
      run.glyphs.push(glyph);
      run.positions.push(x, y);
    });
    return [...runs.values()];
  }

  /** Encloses what `glyphRuns` would draw. Text that is out of view needs no more than this. */
  inkBounds(from: number, to: number, stretch: readonly number[] | null): Rect {
    const edges = { left: Infinity, top: Infinity, right: -Infinity, bottom: -Infinity };
    this.forEachGlyph(from, to, stretch, ({ typeface, scale }, glyph, x, y) => {
      const bounds = typeface.bounds(glyph);
      if (bounds.width === 0) return;
      const size = this.font.size * scale;
      const unit = size / typeface.unitsPerEm;
      const growth = typeface.syntheticBold ? size * EMBOLDENING : 0;
      edges.left = Math.min(edges.left, x + bounds.x * unit - growth);
      edges.top = Math.min(edges.top, y + bounds.y * unit - growth);
      edges.right = Math.max(edges.right, x + (bounds.x + bounds.width) * unit + growth);
      edges.bottom = Math.max(edges.bottom, y + (bounds.y + bounds.height) * unit + growth);
    });
    return edges.left < edges.right ? rectFromEdges(edges.left, edges.top, edges.right, edges.bottom) : EMPTY_RECT;
  }

  /** It adds up the advances as it goes, so that text on one line needs no index. */
  private forEachGlyph(
    from: number, to: number, stretch: readonly number[] | null, visit: (face: UsedFace, glyph: number, x: number, y: number) => void,
  ): void {
    const { size } = this.font;
    const width = this.width(from, to) + (stretch?.[to - from] ?? 0);
    let word = from === this.start ? 0 : this.wordAt(from);
    let wordStart = word === 0 ? this.start : this.index.wordStarts[word];
    let offset = from;
    let x = 0;
    for (; word < this.words.length && wordStart < to; word++) {
      const shaped = this.words[word];
      const end = Math.min(to, wordStart + shaped.length);
      const firstOffset = offset;
      const firstX = x;
      if (shaped instanceof SimpleWord) {
        for (; offset < end; offset++) {
          visit(shaped.face, shaped.glyphAt(offset - wordStart), x + (stretch?.[offset - from] ?? 0), 0);
          x += this.advanceOf(shaped, offset - wordStart, offset);
        }
      }
      for (const { face, glyphs } of shaped instanceof SimpleWord ? NO_PARTS : partsWithin(shaped, from - wordStart, to - wordStart)) {
        for (let at = firstGlyphFrom(glyphs, from - wordStart); at < glyphs.length; at += GLYPH_FIELDS) {
          const cluster = wordStart + glyphs[at + 1];
          if (cluster >= to) break;
          if (cluster < offset) [offset, x] = [firstOffset, firstX];
          for (; offset < cluster; offset++) x += this.advanceOf(shaped, offset - wordStart, offset);
          const left = this.isRtl
            ? width - x - this.advanceOf(shaped, cluster - wordStart, cluster) - (stretch?.[cluster + 1 - from] ?? 0)
            : x + (stretch?.[cluster - from] ?? 0);
          visit(face, glyphs[at], left + glyphs[at + 2] * size, glyphs[at + 3] * size);
        }
      }
      for (; offset < end; offset++) x += this.advanceOf(shaped, offset - wordStart, offset);
      wordStart += shaped.length;
    }
  }

  /** The number of stretches between spaces, and the width of the widest. */
  measureWords(): { count: number; widest: number } {
    let count = 1;
    let widest = 0;
    let left = 0;
    let x = 0;
    let offset = this.start;
    for (const word of this.words) {
      for (let at = 0; at < word.length; at++, offset++) {
        const before = x;
        x += this.advanceOf(word, at, offset);
        if (this.text.charCodeAt(offset) !== 0x20) continue;
        count++;
        widest = Math.max(widest, before - left);
        left = x;
      }
    }
    return { count, widest: Math.max(widest, x - left) };
  }

  private get index(): Index {
    if (this.knownIndex) return this.knownIndex;
    this.knownIndex = { positions: Array<number>(this.end - this.start + 1).fill(0), wordStarts: this.words.map(() => 0) };
    this.accumulate(this.knownIndex);
    return this.knownIndex;
  }

  private accumulate(index: Index | null): number {
    let offset = this.start;
    let x = 0;
    for (let word = 0; word < this.words.length; word++) {
      if (index) index.wordStarts[word] = offset;
      const shaped = this.words[word];
      for (let at = 0; at < shaped.length; at++) {
        x += this.advanceOf(shaped, at, offset++);
        if (index) index.positions[offset - this.start] = x;
      }
    }
    return x;
  }

  /** Of a word's code unit `at`, which is the text's `offset`. */
  private advanceOf(word: ShapedWord, at: number, offset: number): number {
    const { size, letterSpacing, wordSpacing } = this.font;
    const advance = word.advanceAt(at);
    if (Number.isNaN(advance)) return 0;
    return advance * size + (letterSpacing !== 0 || wordSpacing !== 0 ? this.spacingAfter(offset) : 0);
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

/** The parts that have a cluster which starts in a range of the word. */
function partsWithin({ parts, length }: ShapedWord, from: number, to: number): readonly WordPart[] {
  if (from <= 0 && to >= length) return parts;
  const first = firstIndexWhere(parts.length, (at) => (parts[at].glyphs.at(1 - GLYPH_FIELDS) as number) >= from);
  return parts.slice(first, firstIndexWhere(parts.length, (at) => parts[at].glyphs[1] >= to));
}

function firstGlyphFrom(glyphs: readonly number[], offset: number): number {
  return offset <= 0 ? 0 : GLYPH_FIELDS * firstIndexWhere(glyphs.length / GLYPH_FIELDS, (at) => glyphs[at * GLYPH_FIELDS + 1] >= offset);
}
