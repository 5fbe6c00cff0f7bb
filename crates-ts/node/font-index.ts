// A host may have thousands of fonts and a gigabyte of outlines, and any page that names Arial waits for their index.
// So only a few fields of each are read, which takes a tenth of the time that a font library needs to load and decode them.
import { closeSync, openSync, readFileSync, readSync, readdirSync } from 'node:fs';
import { sep } from 'node:path';
import { type SystemFace, faceTraits, readCharacterMap } from '../text/index.ts';

/** An installed font, known by a few of its tables. Names are in lower case. */
export interface IndexedFace extends SystemFace {
  readonly families: readonly string[];
  readonly names: readonly string[];
  readonly hasColor: boolean;
  covers(codePoint: number): boolean;
}

type Extent = readonly [offset: number, length: number];
type Load = (extent: Extent) => DataView;

const FONT_FILE = /\.(?:ttf|otf|ttc|otc)$/i;
/** A font with none of these has only bitmaps of a kind that cannot be drawn. */
const GLYPH_TABLES = ['glyf', 'CFF ', 'CFF2', 'CBDT', 'sbix'];
const COLOR_TABLES = ['CBDT', 'sbix', 'COLR'];
const FAMILY_NAME_IDS = [16, 1];
const FACE_NAME_IDS = [4, 6];
const MACINTOSH = 1;
const ITALIC_OR_OBLIQUE = 0x201;
/** Links may lead in a circle. */
const DEEPEST_FOLDER = 8;
const UTF_16 = new TextDecoder('utf-16be');
const MAC_ROMAN = new TextDecoder('macintosh');

/** The faces in these folders and below, in an order that depends only on the paths. */
export function indexFonts(directories: readonly string[]): IndexedFace[] {
  const paths = directories.flatMap((directory) => fontFilesIn(directory, DEEPEST_FOLDER).sort());
  return paths.flatMap((path) => withFile(path, (load) => indexFile(path, load)) ?? []);
}

function fontFilesIn(folder: string, depthLeft: number): string[] {
  return (orNull(() => readdirSync(folder, { withFileTypes: true })) ?? []).flatMap((entry) => {
    const path = folder + sep + entry.name;
    if (!entry.isDirectory() && FONT_FILE.test(entry.name)) return path;
    return entry.isFile() || depthLeft === 0 ? [] : fontFilesIn(path, depthLeft - 1);
  });
}

/** A host's font folders may be absent, and may hold files that are unreadable or broken. No page is at fault for that. */
function orNull<Result>(attempt: () => Result): Result | null {
  try {
    return attempt();
  } catch {
    return null;
  }
}

function withFile<Result>(path: string, use: (load: Load) => Result): Result | null {
  return orNull(() => {
    const file = openSync(path, 'r');
    try {
      return use(([offset, length]) => {
        const bytes = Buffer.allocUnsafe(length);
        return new DataView(bytes.buffer, bytes.byteOffset, readSync(file, bytes, 0, length, offset));
      });
    } finally {
      closeSync(file);
    }
  });
}

const bytesAt = (view: DataView, start: number, length: number): Uint8Array => new Uint8Array(view.buffer, view.byteOffset + start, length);

function tagAt(view: DataView, at: number): string {
  return String.fromCharCode(view.getUint8(at), view.getUint8(at + 1), view.getUint8(at + 2), view.getUint8(at + 3));
}

function indexFile(path: string, load: Load): IndexedFace[] {
  let bytes: Uint8Array | null | undefined;
  const read = (): Uint8Array | null => (bytes === undefined ? (bytes = orNull(() => readFileSync(path))) : bytes);
  return readDirectories(load).flatMap((tables, index) => {
    const [naming, metrics, characters, variations] = ['name', 'OS/2', 'cmap', 'fvar'].map((tag) => tables.get(tag));
    if (!naming || !metrics || !characters || !GLYPH_TABLES.some((tag) => tables.has(tag))) return [];
    const [nameTable, os2] = [load(naming), load(metrics)];
    const isItalic = (os2.getUint16(62) & ITALIC_OR_OBLIQUE) !== 0;
    let covers: IndexedFace['covers'] | undefined;
    return {
      ...faceTraits(os2.getUint16(4), os2.getUint16(6), isItalic, variations ? readAxes(load(variations)) : {}),
      index,
      families: readNames(nameTable, FAMILY_NAME_IDS),
      get names() { return readNames(nameTable, FACE_NAME_IDS); },
      hasColor: COLOR_TABLES.some((tag) => tables.has(tag)),
      read,
      covers: (codePoint: number) => (covers ??= readCoverage(path, characters))(codePoint),
    };
  });
}

function readCoverage(path: string, characters: Extent): IndexedFace['covers'] {
  const table = withFile(path, (load) => load(characters));
  return table ? readCharacterMap(bytesAt(table, 0, table.byteLength)) : () => false;
}

/** The tables of each font in a file. https://learn.microsoft.com/typography/opentype/spec/otff#table-directory */
function readDirectories(load: Load): Map<string, Extent>[] {
  const header = load([0, 12]);
  if (tagAt(header, 0) !== 'ttcf') return [readDirectory(load([12, 16 * header.getUint16(4)]))];
  const offsets = load([12, 4 * header.getUint32(8)]);
  return Array.from({ length: offsets.byteLength / 4 }, (_, index) => {
    const start = offsets.getUint32(4 * index);
    return readDirectory(load([start + 12, 16 * load([start, 12]).getUint16(4)]));
  });
}

function readDirectory(records: DataView): Map<string, Extent> {
  const tables = new Map<string, Extent>();
  for (let at = 0; at < records.byteLength; at += 16) {
    tables.set(tagAt(records, at), [records.getUint32(at + 8), records.getUint32(at + 12)]);
  }
  return tables;
}

/** In every language that the font gives. https://learn.microsoft.com/typography/opentype/spec/name */
function readNames(table: DataView, ids: readonly number[]): string[] {
  const names = new Set<string>();
  const [end, storage] = [6 + 12 * table.getUint16(2), table.getUint16(4)];
  for (let at = 6; at < end; at += 12) {
    if (!ids.includes(table.getUint16(at + 6))) continue;
    const isMacintosh = table.getUint16(at) === MACINTOSH;
    if (isMacintosh && table.getUint16(at + 2) !== 0) continue;
    const text = bytesAt(table, storage + table.getUint16(at + 10), table.getUint16(at + 8));
    names.add((isMacintosh ? MAC_ROMAN : UTF_16).decode(text).toLowerCase());
  }
  return [...names];
}

/** https://learn.microsoft.com/typography/opentype/spec/fvar */
function readAxes(table: DataView): Record<string, { min: number; max: number }> {
  const [start, count, size] = [table.getUint16(4), table.getUint16(8), table.getUint16(10)];
  const fixedAt = (at: number): number => table.getInt32(at) / 0x10000;
  const records = Array.from({ length: count }, (_, index) => start + index * size);
  return Object.fromEntries(records.map((at) => [tagAt(table, at), { min: fixedAt(at + 4), max: fixedAt(at + 12) }]));
}
