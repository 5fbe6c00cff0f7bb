import { describe, expect, test } from 'vitest';
import { IMAGES, dataUrl, gif, ico, png } from '../support/images.ts';
import { colorAt, rendered } from '../support/pages.ts';

const AFTER = '<div style="position:absolute;left:20px;top:0;width:9px;height:9px;background:green"></div>';
const showing = (bytes, options) => rendered(
  `<img src="${dataUrl(bytes)}" alt="" style="display:block">${AFTER}`, { width: 40, height: 20, ...options },
);
const codesOf = (page) => page.diagnostics.map(({ code }) => code);

describe.each(Object.entries(IMAGES))('%s', (_format, bytes) => {
  test('is drawn when it is whole', async () => {
    const page = await showing(bytes);
    expect([codesOf(page), colorAt(page, 8, 8) === '#ffffff']).toEqual([[], false]);
  });

  test.each([0.05, 0.5, 0.95])('cut to %d of its length is reported, and the page is drawn', async (share) => {
    const page = await showing(bytes.subarray(0, Math.floor(bytes.length * share)));
    expect(codesOf(page)).toEqual([expect.stringMatching(/^image-(invalid|undecodable)$/)]);
    expect(colorAt(page, 24, 4)).toBe('#008000');
  });
});

test('a PNG with a changed byte in its pixels is reported', async () => {
  const bytes = Buffer.from(IMAGES.png);
  bytes[bytes.length - 30] ^= 1;
  expect(codesOf(await showing(bytes))).toEqual(['image-undecodable']);
});

/** A marker that has no length hides the frame from a reader that takes it to have one, which then finds a smaller frame. */
function jpegWithDecoy() {
  const decoy = Buffer.from('ffc0001108000100010301220002110103110100', 'hex');
  const rest = IMAGES.jpeg.subarray(2);
  const skip = Buffer.from([0xff, 0x01, (rest.length + 2) >> 8, (rest.length + 2) & 0xfe]);
  return Buffer.concat([IMAGES.jpeg.subarray(0, 2), skip, rest, Buffer.alloc(2), decoy]);
}

test.each([
  ['a GIF whose frame is larger than its screen', async () => gif(17), 256],
  ['an icon whose picture is larger than its entry', async () => ico(await png(17)), 256],
  ['a JPEG with a second size', async () => jpegWithDecoy(), 255],
])('%s counts as large as it would be decoded', async (_name, make, imagePixels) => {
  const page = await showing(await make(), { limits: { imagePixels } });
  expect([codesOf(page), page.perf.total().get('image_decodes')]).toEqual([['image-too-large'], 0]);
});
