import { RinchError } from '../../diagnostics/index.ts';

/** What the header of a WOFF or WOFF2 file declares. */
export interface FontPacking {
  readonly format: 'WOFF' | 'WOFF2';
  /** The most that the file says it comes to. */
  readonly size: number;
  /** Views of the file: zlib in WOFF and Brotli in WOFF2, each with the size that it should unpack to. */
  readonly streams: readonly { readonly bytes: Uint8Array; readonly size: number }[];
}

const WOFF_HEADER = 44;
const WOFF_TABLE_RECORD = 20;
const WOFF2_HEADER = 48;
const OPENTYPE_TABLE_RECORD = 16;
/** The tables that WOFF2 may rebuild, by their numbers among its known tags. */
const REBUILT_TAGS = new Map([[3, 'hmtx'], [10, 'glyf'], [11, 'loca']]);
const OTHER_TAG = 63;

const tagAt = (file: Uint8Array, at: number): string => String.fromCharCode(...file.subarray(at, at + 4));

export function corruptFont(format: FontPacking['format'], cause: unknown): RinchError {
  return new RinchError('font-invalid', `corrupt ${format} font: ${String(cause)}`, { cause });
}

/** Null for a file that is not packed. */
export function readPacking(file: Uint8Array): FontPacking | null {
  const signature = tagAt(file, 0);
  if (signature !== 'wOFF' && signature !== 'wOF2') return null;
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  try {
    return signature === 'wOFF' ? woffPacking(file, view) : woff2Packing(file, view);
  } catch (cause) {
    throw corruptFont(signature === 'wOFF' ? 'WOFF' : 'WOFF2', cause);
  }
}

/** https://www.w3.org/TR/WOFF/#TableDirectory */
function woffPacking(file: Uint8Array, view: DataView): FontPacking {
  const tables = Array.from({ length: view.getUint16(12) }, (_, index) => {
    const [offset, packed, size] = [4, 8, 12].map((field) => view.getUint32(WOFF_HEADER + index * WOFF_TABLE_RECORD + field));
    return { bytes: file.subarray(offset, offset + packed), isPacked: packed !== size, size };
  });
  // Streams may overlap, and a long one may unpack to nothing.
  const size = Math.max(view.getUint32(16), tables.reduce((sum, table) => sum + Math.max(table.size, table.bytes.length), 0));
  return { format: 'WOFF', size, streams: tables.filter(({ isPacked }) => isPacked) };
}

/** https://www.w3.org/TR/WOFF2/#table_dir_format */
function woff2Packing(file: Uint8Array, view: DataView): FontPacking {
  let at = WOFF2_HEADER;
  const byte = (): number => view.getUint8(at++);
  const base128 = (): number => {
    for (let value = 0, digit = byte(); ; digit = byte()) {
      value = value * 128 + (digit & 127);
      if (digit < 128) return value;
    }
  };
  const short = (): number => {
    const code = byte();
    return code < 253 ? code : code === 253 ? byte() * 256 + byte() : byte() + (code === 255 ? 253 : 506);
  };
  let [streamSize, tablesSize] = [0, 0];
  const tags = Array.from({ length: view.getUint16(12) }, () => {
    const flags = byte();
    const tag = (flags & 63) === OTHER_TAG ? tagAt(file, (at += 4) - 4) : REBUILT_TAGS.get(flags & 63);
    const size = base128();
    tablesSize += size;
    streamSize += (tag === 'glyf' || tag === 'loca') === (flags >> 6 === 0) ? base128() : size;
    return tag;
  });
  const addFont = (ownTags: readonly (string | undefined)[]): void => {
    tablesSize += OPENTYPE_TABLE_RECORD * ownTags.length;
    // The decoder would rebuild the whole table for each mention, whatever size that declares.
    for (const tag of REBUILT_TAGS.values()) if (ownTags.indexOf(tag) !== ownTags.lastIndexOf(tag)) throw new Error(`two ${tag} tables`);
  };
  if (tagAt(file, 4) === 'ttcf') {
    at += 4;
    for (let fonts = short(); fonts > 0; fonts--) {
      const length = short();
      at += 4;
      addFont(Array.from({ length }, () => tags[short()]));
    }
  } else addFont(tags);
  const streams = [{ bytes: file.subarray(at, at + view.getUint32(20)), size: streamSize }];
  return { format: 'WOFF2', size: Math.max(view.getUint32(16), streamSize, tablesSize), streams };
}
