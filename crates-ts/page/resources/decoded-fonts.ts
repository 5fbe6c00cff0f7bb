// Pages of one site declare the same fonts. Unpacking and parsing one takes milliseconds, and comparing its bytes does not.
import { LRUCache } from 'lru-cache';
import { decodeFont } from '../../text/index.ts';
import type { Host, Meter } from '../host.ts';
import { corruptFont, readPacking } from './font-packing.ts';

interface DecodedFont {
  readonly file: Uint8Array;
  /** Kept from the start, so that a page's equal files are one font whether or not an earlier page had it. */
  readonly decoded: Promise<Uint8Array>;
  readonly unpackedBytes: number;
}

const MOST_BYTES = 32 * 2 ** 20;
const ENTRY_OVERHEAD = 16 * 1024;
/** A font's header lists its tables with their checksums or sizes, so files that differ mostly differ here. */
const KEY_BYTES = 128;

/** For the whole process. It lies below every counter, and a page is charged the same whether its font is here or not. */
const decodedFonts = new LRUCache<string, DecodedFont>({
  maxSize: MOST_BYTES,
  sizeCalculation: ({ file, unpackedBytes }) => file.length + unpackedBytes + ENTRY_OVERHEAD,
});

function areEqual(a: Uint8Array, b: Uint8Array): boolean {
  const [first, second] = [a, b].map(({ buffer, byteOffset, length }) => new DataView(buffer, byteOffset, length));
  let at = 0;
  while (at + 4 <= a.length && first.getInt32(at, true) === second.getInt32(at, true)) at += 4;
  while (at < a.length && a[at] === b[at]) at++;
  return at === a.length;
}

async function decodeBounded(file: Uint8Array, bound: Host['boundPackedFont']): Promise<Uint8Array> {
  const packing = readPacking(file);
  if (!packing) return decodeFont(file);
  return decodeFont(await bound(file, packing).catch((cause: unknown) => Promise.reject(corruptFont(packing.format, cause))));
}

/** `meter` is told what the file unpacks to: as much as it declares before it is unpacked, and any more after. */
export async function decodeFontOnce(file: Uint8Array, bound: Host['boundPackedFont'], meter: Meter = () => {}): Promise<Uint8Array> {
  const packing = readPacking(file);
  if (packing) meter(packing.size);
  const key = `${file.length} ${String.fromCharCode(...file.subarray(0, KEY_BYTES))}`;
  let font = decodedFonts.get(key);
  if (!font || !areEqual(font.file, file)) {
    // The bytes that a caller serves are still the caller's to change.
    const own = new Uint8Array(file);
    font = { file: own, decoded: decodeBounded(own, bound), unpackedBytes: packing?.size ?? 0 };
    decodedFonts.set(key, font);
    // A font for which there was no room may fit later.
    font.decoded.catch(() => decodedFonts.delete(key));
  }
  const decoded = await font.decoded;
  if (packing && decoded.length > packing.size) meter(decoded.length - packing.size);
  return decoded;
}

export function dropDecodedFonts(): void {
  decodedFonts.clear();
}
