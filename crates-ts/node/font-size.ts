// The font decoder unpacks a stream to its end before it compares sizes, and a few kilobytes can unpack to gigabytes.
// So each stream is first unpacked here, no further than the size that the file declares.
import { brotliDecompressSync, inflateSync } from 'node:zlib';
import { RinchError } from '../diagnostics/index.ts';
import type { Meter } from '../page/index.ts';

interface Packing {
  /** The most that the file says it comes to. */
  readonly size: number;
  check(): void;
}

const WOFF_HEADER = 44;
const WOFF_TABLE_RECORD = 20;
const WOFF2_HEADER = 48;
/** Among WOFF2's known tags. */
const [GLYF, LOCA, OTHER_TAG] = [10, 11, 63];

/** Tells the meter what a WOFF or WOFF2 file unpacks to, and makes sure that it does not unpack to more. */
export function measureFont(bytes: Uint8Array, meter: Meter): void {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const signature = file.toString('latin1', 0, 4);
  if (signature !== 'wOFF' && signature !== 'wOF2') return;
  try {
    const { size, check } = signature === 'wOFF' ? woffPacking(file) : woff2Packing(file);
    meter(size);
    check();
  } catch (cause) {
    if (cause instanceof RinchError) throw cause;
    throw new RinchError('font-invalid', `corrupt ${signature === 'wOFF' ? 'WOFF' : 'WOFF2'} font: ${String(cause)}`, { cause });
  }
}

/** https://www.w3.org/TR/WOFF/#TableDirectory */
function woffPacking(file: Buffer): Packing {
  const tables = Array.from({ length: file.readUInt16BE(12) }, (_, index) => {
    const [offset, packed, size] = [4, 8, 12].map((field) => file.readUInt32BE(WOFF_HEADER + index * WOFF_TABLE_RECORD + field));
    return { stream: file.subarray(offset, offset + packed), isPacked: packed !== size, size };
  });
  return {
    size: Math.max(file.readUInt32BE(16), tables.reduce((sum, { size }) => sum + size, 0)),
    check(): void {
      for (const { stream, isPacked, size } of tables) if (isPacked) inflateSync(stream, { maxOutputLength: size + 1 });
    },
  };
}

/** https://www.w3.org/TR/WOFF2/#table_dir_format */
function woff2Packing(file: Buffer): Packing {
  let at = WOFF2_HEADER;
  const next = (length: number): number => file.readUIntBE((at += length) - length, length);
  const base128 = (): number => {
    for (let value = 0, byte = next(1); ; byte = next(1)) {
      value = value * 128 + (byte & 127);
      if (byte < 128) return value;
    }
  };
  const short = (): number => {
    const code = next(1);
    return code < 253 ? code : code === 253 ? next(2) : next(1) + (code === 255 ? 253 : 506);
  };
  let [streamSize, tablesSize] = [0, 0];
  for (let left = file.readUInt16BE(12); left > 0; left--) {
    const flags = next(1);
    const tag = (flags & 63) === OTHER_TAG ? file.toString('latin1', at, (at += 4)) : flags & 63;
    const isOutline = [GLYF, LOCA, 'glyf', 'loca'].includes(tag);
    const size = base128();
    tablesSize += size;
    streamSize += isOutline === (flags >> 6 === 0) ? base128() : size;
  }
  if (file.toString('latin1', 4, 8) === 'ttcf') {
    next(4);
    for (let fonts = short(); fonts > 0; fonts--) {
      let tables = short();
      for (next(4); tables > 0; tables--) short();
    }
  }
  const stream = file.subarray(at, at + file.readUInt32BE(20));
  return {
    size: Math.max(file.readUInt32BE(16), streamSize, tablesSize),
    check: () => brotliDecompressSync(stream, { maxOutputLength: streamSize + 1 }),
  };
}
