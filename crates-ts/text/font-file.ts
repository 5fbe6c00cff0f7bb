import type { AxisInfo, Blob, Face, Font } from 'harfbuzzjs';
import { type Rgba, rgba } from '../geometry/index.ts';
import type { FontSetting } from '../style/index.ts';
import { type FaceTraits, faceTraits } from './font-matching.ts';
import { harfbuzz } from './harfbuzz.ts';
import { readKerningPairs } from './kerning.ts';
import { OpenTypeFace, type Synthesis, fontAt } from './typeface.ts';

const FAMILY_NAME_IDS = new Set([1, 16]);
const FACE_NAME_IDS = new Set([4, 6]);
const SIGNATURES = ['\0\u0001\0\0', 'OTTO', 'true', 'typ1'];
const REQUIRED_TABLES = ['head', 'hhea', 'hmtx', 'maxp', 'cmap'];
const GLYPH_TABLES = ['glyf', 'CFF ', 'CFF2', 'CBDT', 'sbix'];
const MOST_PLANS = 64;
/** Sixteen times what the table can hold. Only glyphs that all claim the same layers come to more. */
const MOST_COLOR_LAYERS = 2 ** 20;
/** Half of the shaper's memory. Once that is full, the library copies a font to address 0, over the shaper's own data. */
const MOST_HELD_BYTES = 2 ** 30;

/** Of the files in the shaper's memory, which the library frees once they are collected. */
let heldBytes = 0;
const heldFiles = new FinalizationRegistry<number>((bytes) => (heldBytes -= bytes));

/** Parsed fonts live as long as their bytes do, and serve every document of the process. */
const filesByBytes = new WeakMap<Uint8Array, FontFile[]>();

/** Those that are not empty. https://learn.microsoft.com/typography/opentype/spec/otff#table-directory */
function readTables(bytes: Uint8Array, index: number): Map<string, Uint8Array> {
  const numberAt = (at: number, length: number): number => bytes.subarray(at, at + length).reduce((sum, byte) => sum * 256 + byte, 0);
  const tagAt = (at: number): string => String.fromCharCode(...bytes.subarray(at, at + 4));
  const start = tagAt(0) === 'ttcf' ? numberAt(12 + 4 * index, 4) : 0;
  const end = start + 12 + 16 * numberAt(start + 4, 2);
  const tables = new Map<string, Uint8Array>();
  if (!SIGNATURES.includes(tagAt(start)) || end > bytes.length) return tables;
  for (let at = start + 12; at < end; at += 16) {
    const table = bytes.subarray(numberAt(at + 8, 4)).subarray(0, numberAt(at + 12, 4));
    if (table.length > 0) tables.set(tagAt(at), table);
  }
  return tables;
}

/** One font of an OpenType file. */
export class FontFile {
  readonly face: Face;
  readonly axes: Readonly<Record<string, AxisInfo | undefined>>;
  /** From the `kern` table, where `GPOS` has no kerning. */
  readonly kerningPairs: readonly DataView[];
  private readonly tables: Map<string, Uint8Array>;
  private readonly blob: Blob;
  private readonly index: number;
  /** The settings that `face` has been given to shape with. */
  private readonly plans = new Set<string>();
  private readonly typefaces: OpenTypeFace[] = [];

  static of(bytes: Uint8Array, index = 0): FontFile {
    const files = filesByBytes.get(bytes) ?? [];
    filesByBytes.set(bytes, files);
    return (files[index] ??= new FontFile(bytes, index));
  }

  static hasRoomFor(bytes: Uint8Array): boolean {
    return filesByBytes.has(bytes) || heldBytes + bytes.length <= MOST_HELD_BYTES;
  }

  private constructor(bytes: Uint8Array, index: number) {
    const { Blob, Face } = harfbuzz();
    this.blob = new Blob(bytes);
    heldBytes += bytes.length;
    heldFiles.register(this, bytes.length);
    this.index = index;
    this.face = new Face(this.blob, index);
    this.tables = readTables(bytes, index);
    this.axes = this.face.getAxisInfos();
    const kern = this.table('kern');
    this.kerningPairs = kern && !this.face.getTableFeatureTags('GPOS').includes('kern') ? readKerningPairs(kern) : [];
  }

  get isUsable(): boolean {
    const has = (table: string): boolean => this.table(table) !== undefined;
    return REQUIRED_TABLES.every(has) && GLYPH_TABLES.some(has) && this.colorLayerCount <= MOST_COLOR_LAYERS;
  }

  get hasColor(): boolean {
    return this.face.hasColorPng() || this.face.hasColorLayers();
  }

  /** In lower case. */
  get familyNames(): string[] {
    return this.names(FAMILY_NAME_IDS);
  }

  /** The full and PostScript names, by which `local()` knows it, in lower case. */
  get faceNames(): string[] {
    return this.names(FACE_NAME_IDS);
  }

  get traits(): FaceTraits {
    const isItalic = (this.readInt16('OS/2', 62) & 0x201) !== 0 || (this.readInt16('head', 44) & 2) !== 0;
    return faceTraits(this.readInt16('OS/2', 4), this.readInt16('OS/2', 6), isItalic, this.axes);
  }

  hasFeature(tag: string): boolean {
    return this.face.getTableFeatureTags('GSUB').includes(tag);
  }

  /** Not HarfBuzz's `referenceTable`, which is never released, and so keeps the whole font in wasm memory for good. */
  table(tag: string): Uint8Array | undefined {
    return this.tables.get(tag);
  }

  /** A field of a table; 0 if either is missing. */
  readInt16(table: string, offset: number): number {
    const bytes = this.table(table);
    return bytes && offset + 1 < bytes.length ? ((bytes[offset] << 24) >> 16) | bytes[offset + 1] : 0;
  }

  /**
   * From the first palette. The library reads all palettes at once, and those of a small file can overlap to billions of colours.
   * https://learn.microsoft.com/typography/opentype/spec/cpal
   */
  paletteColor(index: number): Rgba | null {
    const at = this.readUint32('CPAL', 8) + 4 * (this.readUint16('CPAL', 12) + index);
    const record = index < this.readUint16('CPAL', 2) ? this.table('CPAL')?.subarray(at, at + 4) : undefined;
    return record?.length === 4 ? rgba(record[2], record[1], record[0], record[3]) : null;
  }

  /** The font with its axes at their defaults. */
  typeface(synthesis: Synthesis): OpenTypeFace {
    return (this.typefaces[Number(synthesis.bold) + 2 * Number(synthesis.slant)] ??= new OpenTypeFace(this, synthesis, []));
  }

  /**
   * A face keeps a plan for each setting that it has shaped with, and may live as long as the process. So once it has many, a new
   * setting gets a font on a face of its own, which goes with the document. Null until then.
   */
  shaperFor(language: string, features: readonly FontSetting[], variations: readonly FontSetting[]): Font | null {
    const key = JSON.stringify([language, features]);
    if (this.plans.size < MOST_PLANS) this.plans.add(key);
    return this.plans.has(key) ? null : fontAt(new (harfbuzz().Face)(this.blob, this.index), variations);
  }

  /** Over all its glyphs. https://learn.microsoft.com/typography/opentype/spec/colr#baseglyph-and-layer-records */
  private get colorLayerCount(): number {
    const start = this.readUint32('COLR', 4);
    let count = 0;
    for (let record = this.readUint16('COLR', 2) - 1; record >= 0; record--) count += this.readUint16('COLR', start + 6 * record + 4);
    return count;
  }

  private readUint16(table: string, offset: number): number {
    return this.readInt16(table, offset) & 0xffff;
  }

  private readUint32(table: string, offset: number): number {
    return this.readUint16(table, offset) * 0x10000 + this.readUint16(table, offset + 2);
  }

  private names(ids: ReadonlySet<number>): string[] {
    const entries = this.face.listNames().filter(({ nameId }) => ids.has(nameId));
    return [...new Set(entries.map(({ nameId, language }) => this.face.getName(nameId, language).toLowerCase()))];
  }
}
