import type { Pixels } from './surface.ts';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const BIT_DEPTH = 8;
const COLOR_TYPE_RGBA = 6;
const FILTER_UP = 2;
/** A chunk's length, type and checksum. */
const CHUNK_OVERHEAD = 12;

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = crc & 1 ? 0xedb88320 ^ (crc >>> 1) : crc >>> 1;
  return crc;
});

function checksum(bytes: Uint8Array): number {
  let crc = -1;
  for (let i = 0; i < bytes.length; i++) crc = CRC_TABLE[(crc ^ bytes[i]) & 255] ^ (crc >>> 8);
  return ~crc;
}

/** Each row as its difference from the one above, which on a page is mostly nothing. */
function filterRows({ width, height, data }: Pixels): Uint8Array {
  const pixels = new Int32Array(data.buffer, data.byteOffset, width * height);
  const rows = new Uint8Array(height * (4 * width + 1));
  for (let y = 0; y < height; y++) {
    rows[y * (4 * width + 1)] = FILTER_UP;
    for (let i = y * width; i < (y + 1) * width; i++) {
      const pixel = pixels[i];
      const above = y > 0 ? pixels[i - width] : 0;
      if (pixel === above) continue;
      const at = 4 * i + y + 1;
      rows[at] = pixel - above;
      rows[at + 1] = (pixel >> 8) - (above >> 8);
      rows[at + 2] = (pixel >> 16) - (above >> 16);
      rows[at + 3] = (pixel >> 24) - (above >> 24);
    }
  }
  return rows;
}

/** https://www.w3.org/TR/png/. `deflate` gives a zlib stream. */
export async function encodePng(pixels: Pixels, deflate: (bytes: Uint8Array) => Promise<Uint8Array>): Promise<Uint8Array> {
  const header = Uint8Array.of(0, 0, 0, 0, 0, 0, 0, 0, BIT_DEPTH, COLOR_TYPE_RGBA, 0, 0, 0);
  new DataView(header.buffer).setUint32(0, pixels.width);
  new DataView(header.buffer).setUint32(4, pixels.height);
  const chunks = Object.entries({ IHDR: header, IDAT: await deflate(filterRows(pixels)), IEND: new Uint8Array(0) });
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
