import type { Buffer } from 'harfbuzzjs';
import { type FontStack, type UsedFace, isInRange, isSameFace } from './font-stack.ts';
import { harfbuzz } from './harfbuzz.ts';

/** A glyph is its id, the offset of its cluster in the word, and its x and y from that cluster's left end. */
export const GLYPH_FIELDS = 4;

/** Lengths are in ems, so that one word serves every size. */
export interface ShapedWord {
  /** For each code unit. A cluster's advance is on its first, and the others have NaN. */
  readonly advances: readonly number[];
  readonly parts: readonly { readonly face: UsedFace; readonly glyphs: readonly number[] }[];
  /** Some part is not in the first available font. */
  readonly hasFallback: boolean;
}

interface Cluster {
  readonly start: number;
  end: number;
  advance: number;
  isMissing: boolean;
  readonly glyphs: number[];
}

const COLOR_EMOJI = /^(?:\p{Emoji_Presentation}(?!\ufe0e)|\p{Emoji}\ufe0f)/u;
const UNDRAWN = /[\p{Default_Ignorable_Code_Point}\p{Cc}]/u;
const LANGUAGE_TAG = /^[a-z][a-z\d-]*$/i;

let sharedBuffer: Buffer | null = null;

/** Shapes one word, each cluster in the first face that has all of it. https://drafts.csswg.org/css-fonts/#cluster-matching */
export class WordShaper {
  /** The code points that no font has. */
  readonly missing: number[] = [];
  private readonly advances: number[];
  private readonly parts: { face: UsedFace; glyphs: number[] }[] = [];
  private readonly stack: FontStack;
  private readonly text: string;
  private readonly start: number;
  private readonly end: number;
  private readonly isRtl: boolean;

  /** The word is `text` from `start` to `end`. The rest is shaped with it, and then dropped. */
  constructor(stack: FontStack, text: string, start: number, end: number, isRtl: boolean) {
    this.stack = stack;
    this.text = text;
    this.start = start;
    this.end = end;
    this.isRtl = isRtl;
    this.advances = Array<number>(end - start).fill(NaN);
  }

  shape(): ShapedWord {
    this.shapeInStack(0, this.text.length, 0);
    const { advances, parts, stack } = this;
    return { advances, parts, hasFallback: parts.some(({ face }) => !isSameFace(face, stack.primary)) };
  }

  private shapeInStack(from: number, to: number, faceIndex: number): void {
    const face = this.stack.faceAt(faceIndex);
    if (!face) return this.shapeInSystemFonts(from, to);
    const clusters = this.clustersOf(face, from, to);
    for (const cluster of clusters) cluster.isMissing ||= !this.suits(face, cluster);
    this.keep(face, clusters, (start, end) => this.shapeInStack(start, end, faceIndex + 1));
  }

  /** Cluster by cluster at worst, but a run in one script stays whole, so that its letters join. */
  private shapeInSystemFonts(from: number, to: number): void {
    const clusters = this.clustersOf(this.stack.primary, from, to);
    const faces = clusters.map(({ start }) => this.stack.systemFaceFor(this.text.codePointAt(start) as number, this.isEmoji(start)));
    for (let first = 0, last = 0; first < clusters.length; first = ++last) {
      while (last + 1 < clusters.length && faces[last + 1] === faces[first]) last++;
      const face = faces[first] ?? this.stack.primary;
      const shaped = this.clustersOf(face, clusters[first].start, clusters[last].end);
      for (const cluster of shaped) this.acceptAsItIs(face, cluster);
      this.keep(face, shaped, () => {});
    }
  }

  private acceptAsItIs(face: UsedFace, cluster: Cluster): void {
    if (cluster.isMissing && this.isInWord(cluster)) {
      for (const character of this.text.slice(cluster.start, cluster.end)) {
        const codePoint = character.codePointAt(0) as number;
        if (!UNDRAWN.test(character) && !face.typeface.font.nominalGlyph(codePoint)) this.missing.push(codePoint);
      }
    }
    cluster.isMissing = false;
  }

  private suits(face: UsedFace, { start }: Cluster): boolean {
    const codePoint = this.text.codePointAt(start) as number;
    if (!isInRange(face, codePoint)) return false;
    // An emoji passes over a plain glyph if there is a coloured one, unless the author declared this face.
    return face.rule !== null || !this.isEmoji(start) || face.file.hasColor || !this.stack.systemFaceFor(codePoint, true)?.file.hasColor;
  }

  private isEmoji(offset: number): boolean {
    const { text } = this;
    return (text.charCodeAt(offset) > 0x2000 || text.charCodeAt(offset + 1) === 0xfe0f) && COLOR_EMOJI.test(text.slice(offset, offset + 3));
  }

  private isInWord({ start }: Cluster): boolean {
    return start >= this.start && start < this.end;
  }

  /** Takes the clusters that the face has, and hands each stretch of the others to `fallBack`. */
  private keep(face: UsedFace, clusters: readonly Cluster[], fallBack: (start: number, end: number) => void): void {
    for (let index = 0; index < clusters.length; index++) {
      const { start, isMissing } = clusters[index];
      if (isMissing) {
        while (clusters[index + 1]?.isMissing) index++;
        if (start < this.end && clusters[index].end > this.start) fallBack(start, clusters[index].end);
      } else if (this.isInWord(clusters[index])) {
        this.add(face, clusters[index]);
      }
    }
  }

  private add(givenFace: UsedFace, given: Cluster): void {
    const { smallCaps } = givenFace;
    const characters = smallCaps ? this.text.slice(given.start, given.end) : '';
    const isSmall = smallCaps !== null && characters.search(smallCaps.pattern) === 0;
    const face = isSmall ? smallCaps.face : givenFace;
    const { advance, glyphs } = isSmall ? mergeClusters(shapeClusters(face, characters.toUpperCase(), 0, Infinity, this.isRtl, '')) : given;
    let part = this.parts.at(-1);
    if (part?.face !== face) this.parts.push((part = { face, glyphs: [] }));
    this.advances[given.start - this.start] = advance;
    for (let index = 0; index < glyphs.length; index += 3) {
      part.glyphs.push(glyphs[index], given.start - this.start, glyphs[index + 1], glyphs[index + 2]);
    }
  }

  private clustersOf(face: UsedFace, from: number, to: number): Cluster[] {
    return shapeClusters(face, this.text, from, to, this.isRtl, this.stack.style.lang);
  }
}

/** The clusters in logical order, each with the id, x and y of its glyphs. */
function shapeClusters(face: UsedFace, text: string, from: number, to: number, isRtl: boolean, lang: string): Cluster[] {
  const { Buffer, Direction, shape } = harfbuzz();
  const buffer = (sharedBuffer ??= new Buffer());
  // HarfBuzz looks at five characters around what it shapes, to join letters.
  const origin = Math.max(0, from - 5);
  const end = Math.min(to, text.length);
  buffer.clearContents();
  buffer.addText(text.slice(origin, end + 5), from - origin, end - from);
  buffer.setDirection(isRtl ? Direction.RTL : Direction.LTR);
  buffer.setLanguage(LANGUAGE_TAG.test(lang) ? lang : 'en');
  buffer.guessSegmentProperties();
  shape(face.typeface.font, buffer, face.features);

  const unit = face.scale / face.typeface.unitsPerEm;
  const positions = buffer.getGlyphPositions();
  const clusters: Cluster[] = [];
  buffer.getGlyphInfos().forEach(({ codepoint: glyph, cluster: offset }, index) => {
    let cluster = clusters.at(-1);
    if (cluster?.start !== origin + offset) {
      clusters.push((cluster = { start: origin + offset, end, advance: 0, isMissing: false, glyphs: [] }));
    }
    const { xAdvance, xOffset, yOffset } = positions[index];
    cluster.glyphs.push(glyph, cluster.advance + xOffset * unit, 0 - yOffset * unit);
    cluster.advance += xAdvance * unit;
    cluster.isMissing ||= glyph === 0;
  });
  if (isRtl) clusters.reverse();
  for (let index = 1; index < clusters.length; index++) clusters[index - 1].end = clusters[index].start;
  return clusters;
}

/** One letter may have two capitals, as ß has. */
function mergeClusters(clusters: readonly Cluster[]): Pick<Cluster, 'advance' | 'glyphs'> {
  const glyphs: number[] = [];
  let advance = 0;
  for (const cluster of clusters) {
    glyphs.push(...cluster.glyphs.map((value, index) => (index % 3 === 1 ? value + advance : value)));
    advance += cluster.advance;
  }
  return { advance, glyphs };
}
