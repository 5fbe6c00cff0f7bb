import { deflateSync } from 'node:zlib';
import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { encodePng } from './index.ts';

const [WIDTH, HEIGHT] = [11, 5];

test.each([
  ['an opaque picture', -1, 2],
  ['one whose first pixel is translucent', 0, 6],
  ['one whose last pixel is translucent', WIDTH * HEIGHT - 1, 6],
])('%s is read back the same', async (_name, translucent, colorType) => {
  const data = Uint8ClampedArray.from({ length: 4 * WIDTH * HEIGHT }, (_, at) => (at % 4 === 3 ? 255 : at % 29 < 2 ? at : 9));
  if (translucent >= 0) data[4 * translucent + 3] = 7;
  const png = PNG.sync.read(Buffer.from(await encodePng({ width: WIDTH, height: HEIGHT, data }, async (rows) => deflateSync(rows))));
  expect([png.colorType, [...png.data]]).toEqual([colorType, [...data]]);
});
