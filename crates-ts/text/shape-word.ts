import type { Buffer, GlyphInfo, GlyphPosition } from 'harfbuzzjs';
import { type FontStack, type UsedFace, isInRange, isSameFace } from './font-stack.ts';
import { harfbuzz } from './harfbuzz.ts';
import { applyKerning } from './kerning.ts';
import { ClusteredWord, type ShapedWord, SimpleWord } from './shaped-word.ts';

/** What the shaper made of a stretch of text that ends at `end`. Its clusters count from `origin`. */
interface ShapedGlyphs {
  readonly infos: readonly GlyphInfo[];
  readonly positions: readonly GlyphPosition[];
  readonly origin: number;
  readonly end: number;
}

interface Cluster {
  readonly start: number;
  end: number;
  advance: number;
  isMissing: boolean;
  readonly glyphs: number[];
}

/** Text that the faces before `faceIndex` lack. */
interface Stretch {
  readonly from: number;
  readonly to: number;
  readonly faceIndex: number;
}

type Setting = Pick<FontStack, 'language' | 'glyphLimit'>;

type Step = Stretch | { readonly face: UsedFace; readonly cluster: Cluster };

const COLOR_EMOJI = /^(?:\p{Emoji_Presentation}(?!\ufe0e)|\p{Emoji}\ufe0f)/u;
const UNDRAWN = /[\p{Default_Ignorable_Code_Point}\p{Cc}]/u;

const LONGEST_SIMPLE_WORD = 48;

let sharedBuffer: Buffer | null = null;

/** The word is `text` from `start` to `end`. The rest is shaped with it, and then dropped. `onMissing` hears of what no font has. */
export function shapeWord(
  stack: FontStack, text: string, start: number, end: number, isRtl: boolean, onMissing: (codePoint: number) => void,
): ShapedWord {
  const face = stack.faceAt(0) as UsedFace;
  const glyphs = shapeGlyphs(face, text, 0, text.length, isRtl, stack);
  const simple = face === stack.primary && !isRtl ? simpleWordOf(face, glyphs, text, start, end) : null;
  return simple ?? new WordShaper(stack, text, start, end, isRtl, onMissing).shape(glyphs);
}

function simpleWordOf(face: UsedFace, { infos, positions }: ShapedGlyphs, text: string, start: number, end: number): SimpleWord | null {
  if (face.smallCaps || infos.length !== text.length || text.length > LONGEST_SIMPLE_WORD) return null;
  const units: number[] = [];
  for (let offset = 0; offset < text.length; offset++) {
    const { codepoint: glyph, cluster } = infos[offset];
    if (cluster !== offset) return null;
    if (offset < start || offset >= end) continue;
    const { xAdvance, xOffset, yOffset } = positions[offset];
    const code = text.charCodeAt(offset);
    const fits = glyph > 0 && glyph <= 0xffff && xAdvance >= 0 && xAdvance <= 0xffff && xOffset === 0 && yOffset === 0;
    if (!fits || !isInRange(face, code) || isEmojiAt(text, offset)) return null;
    units.push(glyph, xAdvance);
  }
  return new SimpleWord(face, units);
}

function isEmojiAt(text: string, offset: number): boolean {
  const mayBe = text.charCodeAt(offset) > 0x2000 || (offset + 1 < text.length && text.charCodeAt(offset + 1) === 0xfe0f);
  return mayBe && COLOR_EMOJI.test(text.slice(offset, offset + 3));
}

/** Shapes each cluster of a word in the first face that has all of it. https://drafts.csswg.org/css-fonts/#cluster-matching */
class WordShaper {
  private readonly onMissing: (codePoint: number) => void;
  private readonly advances: number[];
  private readonly parts: { face: UsedFace; glyphs: number[] }[] = [];
  private readonly stack: FontStack;
  private readonly text: string;
  private readonly start: number;
  private readonly end: number;
  private readonly isRtl: boolean;

  constructor(stack: FontStack, text: string, start: number, end: number, isRtl: boolean, onMissing: (codePoint: number) => void) {
    this.onMissing = onMissing;
    this.stack = stack;
    this.text = text;
    this.start = start;
    this.end = end;
    this.isRtl = isRtl;
    this.advances = Array<number>(end - start).fill(NaN);
  }

  /** `glyphs` is all the text in the first face. */
  shape(glyphs: ShapedGlyphs): ShapedWord {
    const pending: Step[] = [{ from: 0, to: this.text.length, faceIndex: 0 }];
    for (let step = pending.pop(); step; step = pending.pop()) {
      if ('cluster' in step) this.add(step.face, step.cluster);
      else for (const next of this.shapeInStack(step, step.faceIndex === 0 ? glyphs : null).reverse()) pending.push(next);
    }
    const { advances, parts, stack } = this;
    const kept = parts.map((part) => ({ face: part.face, glyphs: part.glyphs.slice() }));
    return new ClusteredWord(advances, kept, parts.some(({ face }) => !isSameFace(face, stack.primary)));
  }

  private shapeInStack({ from, to, faceIndex }: Stretch, known: ShapedGlyphs | null): Step[] {
    const face = this.stack.faceAt(faceIndex);
    if (!face) return this.shapeInSystemFonts(from, to);
    if (!this.hasAnyInRange(face, from, to)) return [{ from, to, faceIndex: faceIndex + 1 }];
    const clusters = known ? clustersIn(known, face, this.isRtl) : this.clustersOf(face, from, to);
    for (const cluster of clusters) cluster.isMissing ||= !this.suits(face, cluster);
    return this.stepsFor(face, clusters, faceIndex + 1);
  }

  /** A family may share out its characters among hundreds of faces. */
  private hasAnyInRange(face: UsedFace, from: number, to: number): boolean {
    for (let offset = from; offset < to; offset++) if (isInRange(face, this.text.codePointAt(offset) as number)) return true;
    return false;
  }

  /** Cluster by cluster at worst, but a run in one script stays whole, so that its letters join. */
  private shapeInSystemFonts(from: number, to: number): Step[] {
    const steps: Step[] = [];
    const clusters = this.clustersOf(this.stack.primary, from, to);
    const faces =
      clusters.map(({ start }) => this.stack.systemFaceFor(this.text.codePointAt(start) as number, isEmojiAt(this.text, start)));
    for (let first = 0, last = 0; first < clusters.length; first = ++last) {
      while (last + 1 < clusters.length && faces[last + 1] === faces[first]) last++;
      const face = faces[first] ?? this.stack.primary;
      const shaped = this.clustersOf(face, clusters[first].start, clusters[last].end);
      for (const cluster of shaped) {
        if (!this.isInWord(cluster)) continue;
        if (cluster.isMissing) this.reportMissing(face, cluster);
        steps.push({ face, cluster });
      }
    }
    return steps;
  }

  private reportMissing(face: UsedFace, { start, end }: Cluster): void {
    for (const character of this.text.slice(start, end)) {
      const codePoint = character.codePointAt(0) as number;
      if (!UNDRAWN.test(character) && !face.typeface.font.nominalGlyph(codePoint)) this.onMissing(codePoint);
    }
  }

  private suits(face: UsedFace, { start }: Cluster): boolean {
    const codePoint = this.text.codePointAt(start) as number;
    if (!isInRange(face, codePoint)) return false;
    // An emoji passes over a plain glyph if there is a coloured one, unless the author declared this face.
    if (face.rule !== null || !isEmojiAt(this.text, start)) return true;
    return face.file.hasColor || !this.stack.systemFaceFor(codePoint, true)?.file.hasColor;
  }

  private isInWord({ start }: Cluster): boolean {
    return start >= this.start && start < this.end;
  }

  /** Takes the clusters that the face has, and leaves each stretch of the others to the face at `faceIndex`. */
  private stepsFor(face: UsedFace, clusters: readonly Cluster[], faceIndex: number): Step[] {
    const steps: Step[] = [];
    for (let index = 0; index < clusters.length; index++) {
      const { start, isMissing } = clusters[index];
      if (isMissing) {
        while (clusters[index + 1]?.isMissing) index++;
        if (start < this.end && clusters[index].end > this.start) steps.push({ from: start, to: clusters[index].end, faceIndex });
      } else if (this.isInWord(clusters[index])) {
        steps.push({ face, cluster: clusters[index] });
      }
    }
    return steps;
  }

  private add(givenFace: UsedFace, given: Cluster): void {
    const { smallCaps } = givenFace;
    const characters = smallCaps ? this.text.slice(given.start, given.end) : '';
    const isSmall = smallCaps !== null && characters.search(smallCaps.pattern) === 0;
    const face = isSmall ? smallCaps.face : givenFace;
    const { advance, glyphs } = isSmall ? this.capitalsOf(face, characters) : given;
    let part = this.parts.at(-1);
    if (part?.face !== face) this.parts.push((part = { face, glyphs: [] }));
    this.advances[given.start - this.start] = advance;
    for (let index = 0; index < glyphs.length; index += 3) {
      part.glyphs.push(glyphs[index], given.start - this.start, glyphs[index + 1], glyphs[index + 2]);
    }
  }

  private capitalsOf(face: UsedFace, characters: string): Pick<Cluster, 'advance' | 'glyphs'> {
    const setting = { language: 'en', glyphLimit: this.stack.glyphLimit };
    return mergeClusters(shapeClusters(face, characters.toUpperCase(), 0, Infinity, this.isRtl, setting));
  }

  private clustersOf(face: UsedFace, from: number, to: number): Cluster[] {
    return shapeClusters(face, this.text, from, to, this.isRtl, this.stack);
  }
}

function shapeGlyphs(face: UsedFace, text: string, from: number, to: number, isRtl: boolean, setting: Setting): ShapedGlyphs {
  const { Buffer, Direction, shape } = harfbuzz();
  const { language, glyphLimit } = setting;
  const buffer = (sharedBuffer ??= new Buffer());
  // HarfBuzz looks at five characters around what it shapes, to join letters.
  const origin = Math.max(0, from - 5);
  const end = Math.min(to, text.length);
  buffer.clearContents();
  buffer.addText(text.slice(origin, end + 5), from - origin, end - from);
  buffer.setDirection(isRtl ? Direction.RTL : Direction.LTR);
  buffer.setLanguage(language);
  buffer.guessSegmentProperties();
  if (!glyphLimit.bars(face.file)) shape(face.shaper, buffer, face.features);
  glyphLimit.noteShaped(face.file, end - from, buffer.getLength());
  if (glyphLimit.bars(face.file)) return oneMissingGlyph(from, end);

  const glyphs = { infos: buffer.getGlyphInfos(), positions: buffer.getGlyphPositions(), origin, end };
  if (face.kerningPairs.length > 0) applyKerning(face.kerningPairs, glyphs.infos, glyphs.positions);
  return glyphs;
}

function oneMissingGlyph(origin: number, end: number): ShapedGlyphs {
  const positions = [{ xAdvance: 0, yAdvance: 0, xOffset: 0, yOffset: 0 }];
  return { infos: [{ codepoint: 0, cluster: 0, flags: 0 }], positions, origin, end };
}

function shapeClusters(face: UsedFace, text: string, from: number, to: number, isRtl: boolean, setting: Setting): Cluster[] {
  return clustersIn(shapeGlyphs(face, text, from, to, isRtl, setting), face, isRtl);
}

/** The clusters in logical order, each with the id, x and y of its glyphs. */
function clustersIn({ infos, positions, origin, end }: ShapedGlyphs, { emsPerUnit: unit }: UsedFace, isRtl: boolean): Cluster[] {
  const clusters: Cluster[] = [];
  infos.forEach(({ codepoint: glyph, cluster: offset }, index) => {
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
    cluster.glyphs.forEach((value, index) => glyphs.push(index % 3 === 1 ? value + advance : value));
    advance += cluster.advance;
  }
  return { advance, glyphs };
}
