import { expect, test } from 'vitest';
import { open, rendered } from '../support/pages.ts';

const TOO_LARGE = { code: 'surface-too-large', message: expect.stringContaining('(surfacePixels)') };

test('surfacePixels bounds the viewport, a resize and a picture', async () => {
  const options = { width: 100, height: 100, limits: { surfacePixels: 10_000 } };
  const page = await rendered('<div style="height: 101px"></div>', options);
  expect(() => page.resize(100, 100, 2)).toThrow(expect.objectContaining(TOO_LARGE));
  await expect(page.png({ fullPage: true })).rejects.toMatchObject(TOO_LARGE);
  expect(page.pixels()).toMatchObject({ width: 100, height: 100 });
  await expect(open('', { ...options, width: 101 })).rejects.toMatchObject(TOO_LARGE);
  await expect(open('', { width: 2 ** 14, height: 2 ** 13 + 1 })).rejects.toMatchObject(TOO_LARGE);
});
