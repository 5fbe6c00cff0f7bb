import { checksum } from '../crc.ts';
import type { Pixels } from '../surface.ts';
import { RowPacker, type SameBytes } from './row-packer.ts';

const SIGNATURE = [0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a];
const BIT_DEPTH = 8;
const [OPAQUE, WITH_ALPHA] = [2, 6];
/** A chunk's length, type and checksum. */
const CHUNK_OVERHEAD = 12;

const lengthOf = (parts: readonly Uint8Array[]): number => parts.reduce((length, part) => length + part.length, 0);

/** https://www.w3.org/TR/png/. An opaque picture loses its alpha. `sameBytes` looks at the picture's data. */
export function encodePng(pixels: Pixels, sameBytes?: SameBytes): Uint8Array {
  const opaque = new RowPacker(pixels, 3, sameBytes).pack();
  const header = Uint8Array.of(0, 0, 0, 0, 0, 0, 0, 0, BIT_DEPTH, opaque ? OPAQUE : WITH_ALPHA, 0, 0, 0);
  new DataView(header.buffer).setUint32(0, pixels.width);
  new DataView(header.buffer).setUint32(4, pixels.height);
  const chunks = Object.entries({ IHDR: [header], IDAT: opaque ?? new RowPacker(pixels, 4, sameBytes).pack()!, IEND: [] });
  const file = new Uint8Array(chunks.reduce((size, [, body]) => size + lengthOf(body) + CHUNK_OVERHEAD, SIGNATURE.length));
  const view = new DataView(file.buffer);
  file.set(SIGNATURE);
  let at = SIGNATURE.length;
  for (const [type, body] of chunks) {
    view.setUint32(at, lengthOf(body));
    const start = (at += 4);
    for (const part of [Uint8Array.from(type, (letter) => letter.charCodeAt(0)), ...body]) {
      file.set(part, at);
      at += part.length;
    }
    view.setInt32(at, checksum(file.subarray(start, at)));
    at += 4;
  }
  return file;
}
