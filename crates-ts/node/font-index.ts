import { closeSync, fstatSync, openSync, readFileSync, readSync, readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type * as Fontkit from 'fontkit';
import { type SystemFace, faceTraits } from '../text/index.ts';

/** An installed font, known by a few of its tables. Names are in lower case. */
export interface IndexedFace extends SystemFace {
  readonly families: readonly string[];
  readonly names: readonly string[];
  readonly hasColor: boolean;
  covers(codePoint: number): boolean;
}

interface Table {
  readonly offset: number;
  readonly length: number;
}

const FONT_FILE = /\.(?:ttf|otf|ttc|otc)$/i;
const NAMING_TABLES = ['name', 'OS/2', 'head', 'fvar'];
/** A font with none of these has only bitmaps of a kind that cannot be drawn. */
const GLYPH_TABLES = ['glyf', 'CFF ', 'CFF2', 'CBDT', 'sbix'];
const COLOR_TABLES = ['CBDT', 'sbix', 'COLR'];

/** The faces in these folders and below, in an order that depends only on the paths. */
export function indexFonts(directories: readonly string[]): IndexedFace[] {
  const paths = directories.flatMap((directory) =>
    orNull(() => readdirSync(directory, { recursive: true, encoding: 'utf8' }).sort().map((name) => join(directory, name))) ?? []);
  return paths.filter((path) => FONT_FILE.test(path)).flatMap((path) => orNull(() => indexFile(path)) ?? []);
}

/** A host's font folders may be absent, and may hold files that are unreadable or broken. No page is at fault for that. */
function orNull<Result>(attempt: () => Result): Result | null {
  try {
    return attempt();
  } catch {
    return null;
  }
}

function indexFile(path: string): IndexedFace[] {
  let bytes: Uint8Array | null | undefined;
  const read = (): Uint8Array | null => (bytes === undefined ? (bytes = orNull(() => readFileSync(path))) : bytes);
  let withCharacterMaps: ReturnType<typeof openPartly> | null | undefined;
  return openPartly(path, NAMING_TABLES).flatMap(({ font, tables }, index) => {
    if (!GLYPH_TABLES.some((tag) => tables.has(tag))) return [];
    const names = (...keys: string[]): string[] => [...new Set(keys.flatMap((key) => font.getName(key, 'en')?.toLowerCase() ?? []))];
    const { usWeightClass, usWidthClass, fsSelection } = font['OS/2'];
    return {
      ...faceTraits(usWeightClass, usWidthClass, fsSelection.italic || fsSelection.oblique, font.variationAxes),
      index,
      families: names('preferredFamily', 'fontFamily'),
      names: names('fullName', 'postscriptName'),
      hasColor: COLOR_TABLES.some((tag) => tables.has(tag)),
      read,
      covers(codePoint: number): boolean {
        if (withCharacterMaps === undefined) withCharacterMaps = orNull(() => openPartly(path, ['cmap']));
        return orNull(() => withCharacterMaps?.[index].font.hasGlyphForCodePoint(codePoint)) ?? false;
      },
    };
  });
}

/** The fonts of a file, of which only some tables are read: a host may have a gigabyte of outlines. */
function openPartly(path: string, wanted: readonly string[]): { font: Fontkit.Font; tables: Map<string, Table> }[] {
  const file = openSync(path, 'r');
  try {
    // The pages that nothing is read into take no memory.
    const image = Buffer.alloc(fstatSync(file).size);
    const load = (offset: number, length: number): Buffer => {
      readSync(file, image, offset, length, offset);
      return image.subarray(offset, offset + length);
    };
    const isCollection = load(0, 12).toString('latin1', 0, 4) === 'ttcf';
    const offsets = isCollection ? load(12, 4 * image.readUInt32BE(8)) : Buffer.alloc(4);
    const directories = Array.from({ length: offsets.length / 4 }, (_, index) => readDirectory(offsets.readUInt32BE(4 * index), load));
    for (const tables of directories) for (const [tag, { offset, length }] of tables) if (wanted.includes(tag)) load(offset, length);
    // Loaded only now, since most pages need no font of the host's.
    const parsed = (createRequire(import.meta.url)('fontkit') as typeof Fontkit).create(image);
    return ('fonts' in parsed ? parsed.fonts : [parsed]).map((font, index) => ({ font, tables: directories[index] }));
  } finally {
    closeSync(file);
  }
}

/** https://learn.microsoft.com/typography/opentype/spec/otff#table-directory */
function readDirectory(start: number, load: (offset: number, length: number) => Buffer): Map<string, Table> {
  const records = load(start + 12, 16 * load(start, 12).readUInt16BE(4));
  const tables = new Map<string, Table>();
  for (let at = 0; at < records.length; at += 16) {
    tables.set(records.toString('latin1', at, at + 4), { offset: records.readUInt32BE(at + 8), length: records.readUInt32BE(at + 12) });
  }
  return tables;
}
