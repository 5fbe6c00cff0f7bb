import { inflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { describe, expect, test } from 'vitest';
import { encodePng } from '../index.ts';

const OPAQUE = 0xff000000;
const noise = (x, y) => Math.imul(Math.imul(x + 1, 0x9e3779b1) ^ Math.imul(x ^ (y * 7919), 0x85ebca6b), 0xc2b2ae35) >>> 3;

describe.each([['in a loop', false], ['by the platform', true]])('with rows compared %s', (_how, isNative) => {
  test.each([
    ['one pixel', 1, 1, 2, () => OPAQUE],
    ['one column', 1, 300, 2, (x, y) => OPAQUE | (y % 3)],
    ['a translucent first pixel', 11, 5, 6, (x, y) => (x + y === 0 ? 7 << 24 : OPAQUE | x)],
    ['a translucent last pixel', 11, 5, 6, (x, y) => (x + y === 14 ? 7 << 24 : OPAQUE | x)],
    ['nothing but transparency', 40, 3, 6, () => 0],
    ['gaps of every length', 400, 800, 2, (x, y) => OPAQUE | (y % 2 && (x === 0 || x === y >> 1) ? y : 0)],
    ['runs of every length', 200, 400, 6, (x, y) => (y % 2 && x <= y >> 1 ? 0x01020304 : 0)],
    ['noise, in several parts', 300, 200, 2, (x, y) => OPAQUE | noise(x, y)],
    ['noise with alpha', 300, 200, 6, noise],
    ['rows that repeat near the edge of the window', 1213, 40, 2, (x, y) => OPAQUE | (x < 30 ? noise(x + (y > 18 ? y : 0), y % 9) : 0)],
    ['a pattern that runs on from row to row', 7, 90, 2, (x, y) => OPAQUE | (((7 * y + x) % 5) * y)],
    ['a very long row', 140_000, 2, 6, (x, y) => (y ? 0xfefefefe : 0xffffffff)],
  ])('%s is read back the same', (_name, width, height, colorType, pixelAt) => {
    const bytes = Buffer.from(Int32Array.from({ length: width * height }, (_, at) => pixelAt(at % width, Math.floor(at / width))).buffer);
    const sameBytes = (first, second, length) => bytes.compare(bytes, first, first + length, second, second + length) === 0;
    const file = Buffer.from(encodePng({ width, height, data: new Uint8ClampedArray(bytes.buffer) }, isNative ? sameBytes : undefined));
    const png = PNG.sync.read(file);
    expect([png.colorType, png.data.equals(bytes)]).toEqual([colorType, true]);
    // Unlike pngjs, this reads as far as the stream's own checksum.
    expect(inflateSync(file.subarray(file.indexOf('IDAT') + 4, -16)).length).toBe(height * (1 + width * (colorType === 2 ? 3 : 4)));
  });
});
