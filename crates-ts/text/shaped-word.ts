import type { UsedFace } from './font-stack.ts';

/** A glyph is its id, the offset of its cluster in the word, and its x and y from that cluster's left end. */
export const GLYPH_FIELDS = 4;

export interface WordPart {
  readonly face: UsedFace;
  readonly glyphs: readonly number[];
}

/** Lengths are in ems, so that one word serves every size. */
export type ShapedWord = ClusteredWord | SimpleWord;

export class ClusteredWord {
  readonly parts: readonly WordPart[];
  /** Some part is not in the first available font. */
  readonly hasFallback: boolean;
  private readonly advances: readonly number[];

  constructor(advances: readonly number[], parts: readonly WordPart[], hasFallback: boolean) {
    this.advances = advances;
    this.parts = parts;
    this.hasFallback = hasFallback;
  }

  /** In code units. */
  get length(): number {
    return this.advances.length;
  }

  /** A cluster's advance is on its first code unit, and the others have NaN. */
  advanceAt(offset: number): number {
    return this.advances[offset];
  }
}

/** A short word in the first available font, with one glyph for each code unit and none out of line. Most words are so. */
export class SimpleWord {
  readonly face: UsedFace;
  /** Each glyph's id and its advance in font units. No other list of 16-bit numbers is nearly as small as a string. */
  private readonly units: string;

  constructor(face: UsedFace, units: readonly number[]) {
    this.face = face;
    this.units = String.fromCharCode(...units);
  }

  get length(): number {
    return this.units.length >> 1;
  }

  get hasFallback(): boolean {
    return false;
  }

  get parts(): readonly WordPart[] {
    const glyphs: number[] = [];
    for (let offset = 0; offset < this.length; offset++) glyphs.push(this.glyphAt(offset), offset, 0, 0);
    return [{ face: this.face, glyphs }];
  }

  glyphAt(offset: number): number {
    return this.units.charCodeAt(2 * offset);
  }

  advanceAt(offset: number): number {
    return this.units.charCodeAt(2 * offset + 1) * this.face.emsPerUnit;
  }
}
