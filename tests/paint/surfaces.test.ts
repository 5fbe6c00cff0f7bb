import { PNG } from 'pngjs';
import { expect, test } from 'vitest';
import { open, rendered } from '../support/pages.ts';

const VIEW = { width: 4, height: 4 };
const filled = (color) => rendered(`<body style="background:${color}">`, VIEW);

test('a page never sees the pixels of one that has closed', async () => {
  (await filled('red')).close();
  expect((await open('', VIEW)).pixels().data.every((byte) => byte === 0)).toBe(true);
});

test('memory that a program has been lent goes to no other page', async () => {
  const page = await filled('red');
  const { data } = page.surface;
  page.close();
  await filled('blue');
  expect([...data.subarray(0, 4)]).toEqual([255, 0, 0, 255]);
});

test('a PNG shows its own page, though that closes and others are encoded before it is done', async () => {
  const page = await filled('red');
  const red = page.png();
  page.close();
  const files = await Promise.all([red, (await filled('blue')).png()]);
  expect(files.map((file) => [...PNG.sync.read(Buffer.from(file)).data.subarray(0, 4)])).toEqual([[255, 0, 0, 255], [0, 0, 255, 255]]);
});
