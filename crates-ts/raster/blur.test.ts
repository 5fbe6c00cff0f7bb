import { expect, test } from 'vitest';
import { blur, blurBytes } from './blur.ts';

test.each([[1, 1, 3], [8, 12, 1], [13, 7, 1.5], [30, 41, 2], [43, 22, 6]])('%ix%i bytes blur by %d as pixels do', (width, height, sigma) => {
  const bytes = Uint8Array.from({ length: width * height }, (_, at) => (at % width < width / 2 ? 255 : at * 37));
  const pixels = Int32Array.from(bytes);
  blur(pixels, width, height, sigma, sigma);
  blurBytes(bytes, width, height, sigma);
  expect([...bytes]).toEqual([...pixels]);
});
