// Pages of one site declare the same fonts. Unpacking and parsing one takes milliseconds, and comparing its bytes does not.
import { LRUCache } from 'lru-cache';
import { decodeFont } from '../../text/index.ts';
import type { Host, Meter } from '../host.ts';

interface DecodedFont {
  readonly file: Uint8Array;
  /** Kept from the start, so that a page's equal files are one font whether or not an earlier page had it. */
  readonly decoded: Promise<Uint8Array>;
  /** What a page's limits were charged for it, beside its file. */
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

/** `meter` is told what the file unpacks to, before it is unpacked. */
export function decodeFontOnce(file: Uint8Array, measure: Host['measureFont'], meter: Meter = () => {}): Promise<Uint8Array> {
  const key = `${file.length} ${String.fromCharCode(...file.subarray(0, KEY_BYTES))}`;
  const known = decodedFonts.get(key);
  if (known && areEqual(known.file, file)) {
    meter(known.unpackedBytes);
    return known.decoded;
  }
  let unpackedBytes = 0;
  measure?.(file, (bytes) => {
    meter(bytes);
    unpackedBytes += bytes;
  });
  // The bytes that a caller serves are still the caller's to change.
  const own = new Uint8Array(file);
  const decoded = decodeFont(own);
  decodedFonts.set(key, { file: own, decoded, unpackedBytes });
  return decoded;
}

export function dropDecodedFonts(): void {
  decodedFonts.clear();
}
