// What the decoder does not tell: how much memory a file will take, and whether all of it could be read.
import { checksum } from './crc.ts';

interface Format {
  readonly signature: readonly number[];
  /** Where a file can name one size for those who ask, and make the decoder allocate another. */
  readonly pixels?: (view: DataView) => number;
  readonly isWhole?: (view: DataView, bytes: Uint8Array) => boolean;
}

const gifTableLength = (flags: number): number => (flags & 0x80 ? 3 << ((flags & 7) + 1) : 0);

function afterGifBlocks(view: DataView, start: number): number {
  let at = start;
  while (view.getUint8(at) !== 0) at += 1 + view.getUint8(at);
  return at + 1;
}

/** https://www.w3.org/Graphics/GIF/spec-gif89a.txt */
function firstGifFrame(view: DataView): number {
  let at = 13 + gifTableLength(view.getUint8(10));
  while (view.getUint8(at) === 0x21) at = afterGifBlocks(view, at + 2);
  return at;
}

/** The picture grows to hold its first frame. */
function gifPixels(view: DataView): number {
  const frame = firstGifFrame(view);
  const [left, top, width, height] = [1, 3, 5, 7].map((field) => view.getUint16(frame + field, true));
  return Math.max(view.getUint16(6, true), left + width) * Math.max(view.getUint16(8, true), top + height);
}

function isWholeGif(view: DataView): boolean {
  const frame = firstGifFrame(view);
  return afterGifBlocks(view, frame + 11 + gifTableLength(view.getUint8(frame + 9))) <= view.byteLength;
}

/** Each entry is a whole PNG or a bitmap, with a size of its own. */
function iconPixels(view: DataView): number {
  let most = 0;
  for (let entry = 0; entry < view.getUint16(4, true); entry++) {
    const at = view.getUint32(18 + 16 * entry, true);
    if (at + 24 > view.byteLength) continue;
    if (view.getUint8(at) === 0x89) most = Math.max(most, view.getUint32(at + 16) * view.getUint32(at + 20));
    else if (view.getUint32(at, true) === 12) most = Math.max(most, view.getUint16(at + 4, true) * view.getUint16(at + 6, true));
    else most = Math.max(most, Math.abs(view.getInt32(at + 4, true) * view.getInt32(at + 8, true)) / 2);
  }
  return most;
}

/**
 * Where the first marker is that `isWanted`. Some have no length, and the decoder skips what is no marker.
 * https://www.w3.org/Graphics/JPEG/itu-t81.pdf, B.1
 */
function findJpegMarker(view: DataView, isWanted: (marker: number) => boolean): number {
  for (let at = 2; ; ) {
    while (view.getUint8(at) !== 0xff) at++;
    const marker = view.getUint8(at + 1);
    if (isWanted(marker)) return at;
    const hasLength = marker > 0x01 && marker !== 0xff && (marker < 0xd0 || marker > 0xd9);
    at += hasLength ? 2 + view.getUint16(at + 2) : 1;
  }
}

function jpegPixels(view: DataView): number {
  const frame = findJpegMarker(view, (marker) => marker >> 4 === 0xc && marker !== 0xc4 && marker !== 0xc8 && marker !== 0xcc);
  return view.getUint16(frame + 5) * view.getUint16(frame + 7);
}

const PNG_DATA = 0x49444154;
const PNG_END = 0x49454e44;

function isWholePng(view: DataView, bytes: Uint8Array): boolean {
  for (let at = 8; view.getUint32(at + 4) !== PNG_END; at += 12 + view.getUint32(at)) {
    const end = at + 8 + view.getUint32(at);
    if (view.getUint32(at + 4) === PNG_DATA && view.getInt32(end) !== checksum(bytes.subarray(at + 4, end))) return false;
  }
  return true;
}

const FORMATS: readonly Format[] = [
  { signature: [0x89, 0x50, 0x4e, 0x47], isWhole: isWholePng },
  { signature: [0xff, 0xd8], pixels: jpegPixels, isWhole: (view) => findJpegMarker(view, (marker) => marker === 0xd9) > 0 },
  { signature: [0x47, 0x49, 0x46], pixels: gifPixels, isWhole: isWholeGif },
  { signature: [0x52, 0x49, 0x46, 0x46], isWhole: (view) => 8 + view.getUint32(4, true) <= view.byteLength },
  { signature: [0x42, 0x4d], isWhole: (view) => view.getUint32(2, true) <= view.byteLength },
  { signature: [0, 0], pixels: iconPixels },
];

/** Null where the reading runs off the end of the file. */
function inspect<Result>(bytes: Uint8Array, read: (format: Format | undefined, view: DataView) => Result): Result | null {
  const format = FORMATS.find(({ signature }) => signature.every((byte, at) => bytes[at] === byte));
  try {
    return read(format, new DataView(bytes.buffer, bytes.byteOffset, bytes.length));
  } catch (error) {
    if (error instanceof RangeError) return null;
    throw error;
  }
}

/** The pixels that decoding takes, for the formats in which that can be more than the size says; otherwise 0. */
export function decodedPixelsOf(bytes: Uint8Array): number {
  return inspect(bytes, (format, view) => format?.pixels?.(view)) ?? 0;
}

/** False for a file that is cut short or fails its checksums, of which the decoder gives what it can without a word. */
export function isWholeImage(bytes: Uint8Array): boolean {
  return inspect(bytes, (format, view) => format?.isWhole?.(view, bytes) ?? true) ?? false;
}
