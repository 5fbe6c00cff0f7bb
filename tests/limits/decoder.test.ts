import { expect, test, vi } from 'vitest';
import { canvasKit } from '../../crates-ts/raster/index.ts';
import { IMAGES, dataUrl } from '../support/images.ts';
import { open, pixelDifference, rendered } from '../support/pages.ts';

// A progressive JPEG near the ceiling of `imagePixels` does this, in 2 GiB.
test('an image on which Skia aborts is a diagnostic, and the next page has a new module', async () => {
  const html = `<img src="${dataUrl(IMAGES.png)}">Text`;
  const [before, page, kit] = [await rendered(html), await open(html), canvasKit()];
  vi.spyOn(kit, 'MakeImageFromEncoded').mockImplementation(() => {
    throw new WebAssembly.RuntimeError('Aborted()');
  });
  page.render();
  expect(page.diagnostics).toMatchObject([{ code: 'image-undecodable' }]);
  expect([pixelDifference(await rendered(html), before), canvasKit() === kit]).toEqual([null, false]);
});
