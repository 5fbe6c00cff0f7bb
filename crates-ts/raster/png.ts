import { checksum } from './crc.ts';
import { SpareBuffer } from './spare-buffer.ts';
import type { Pixels } from './surface.ts';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const BIT_DEPTH = 8;
/** By the number of channels. */
const COLOR_TYPES = { 3: 2, 4: 6 };
const FILTER_UP = 2;
/** A chunk's length, type and checksum. */
const CHUNK_OVERHEAD = 12;

const spareRows = new SpareBuffer();

/** The first index from `at` whose pixel is unlike the one above it, or `end`. */
function nextDifference(pixels: Int32Array, width: number, at: number, end: number): number {
  for (; at + 4 <= end; at += 4) {
    const above = at - width;
    const firstPair = (pixels[at] ^ pixels[above]) | (pixels[at + 1] ^ pixels[above + 1]);
    if ((firstPair | (pixels[at + 2] ^ pixels[above + 2]) | (pixels[at + 3] ^ pixels[above + 3])) !== 0) break;
  }
  while (at < end && pixels[at] === pixels[at - width]) at++;
  return at;
}

/** Writes a row's difference from the one above over zeros. False if it has a pixel that needs more channels. */
function filterRow(pixels: Int32Array, width: number, y: number, channels: number, rows: Uint8Array): boolean {
  rows[y * (channels * width + 1)] = FILTER_UP;
  for (let i = y * width, end = i + width; i < end; i++) {
    if (y > 0 && pixels[i] === pixels[i - width]) i = nextDifference(pixels, width, i, end);
    if (i === end) break;
    const pixel = pixels[i];
    const above = y > 0 ? pixels[i - width] : 0;
    const at = channels * i + y + 1;
    rows[at] = pixel - above;
    rows[at + 1] = (pixel >> 8) - (above >> 8);
    rows[at + 2] = (pixel >> 16) - (above >> 16);
    if (channels === 4) rows[at + 3] = (pixel >> 24) - (above >> 24);
    else if (pixel >> 24 !== -1) return false;
  }
  return true;
}

/** Each row as its difference from the one above, which on a page is mostly nothing. An opaque picture loses its alpha. */
function filterRows(picture: Pixels, channels: 3 | 4 = 3): { rows: Uint8Array<ArrayBuffer>; channels: 3 | 4 } {
  const { width, height, data } = picture;
  const pixels = new Int32Array(data.buffer, data.byteOffset, width * height);
  const rows = new Uint8Array(spareRows.take(height * (channels * width + 1)));
  for (let y = 0; y < height; y++) if (!filterRow(pixels, width | 0, y, channels, rows)) return filterRows(picture, 4);
  return { rows, channels };
}

/** https://www.w3.org/TR/png/. `deflate` gives a zlib stream. The pixels are read before this returns. */
export async function encodePng(pixels: Pixels, deflate: (bytes: Uint8Array) => Promise<Uint8Array>): Promise<Uint8Array> {
  const { rows, channels } = filterRows(pixels);
  const header = Uint8Array.of(0, 0, 0, 0, 0, 0, 0, 0, BIT_DEPTH, COLOR_TYPES[channels], 0, 0, 0);
  new DataView(header.buffer).setUint32(0, pixels.width);
  new DataView(header.buffer).setUint32(4, pixels.height);
  const chunks = Object.entries({ IHDR: header, IDAT: await deflate(rows), IEND: new Uint8Array(0) });
  spareRows.giveBack(rows.buffer);
  const file = new Uint8Array(chunks.reduce((size, [, body]) => size + body.length + CHUNK_OVERHEAD, SIGNATURE.length));
  const view = new DataView(file.buffer);
  file.set(SIGNATURE);
  let at = SIGNATURE.length;
  for (const [type, body] of chunks) {
    view.setUint32(at, body.length);
    file.set(Array.from(type, (letter) => letter.charCodeAt(0)), at + 4);
    file.set(body, at + 8);
    view.setInt32(at + 8 + body.length, checksum(file.subarray(at + 4, at + 8 + body.length)));
    at += body.length + CHUNK_OVERHEAD;
  }
  return file;
}
