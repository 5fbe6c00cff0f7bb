import { expect, test } from 'vitest';
import { colorAt, find, open, rendered } from '../support/pages.ts';

const sizeOfPng = (bytes) => [16, 20].map((at) => Buffer.from(bytes).readUInt32BE(at));
const codeOf = async (act) => Promise.resolve().then(act).then(() => null, (error) => error.code);

test('a page needs a frame until it has one, and again after a change', async () => {
  const page = await open('<p>one</p>');
  expect(page.needsFrame).toBe(true);
  page.render();
  expect([page.needsFrame, page.nextFrameAt]).toEqual([false, Infinity]);
  find(page, 'p').textContent = 'two';
  expect(page.needsFrame).toBe(true);
  expect(find(page, 'p').offsetHeight).toBeGreaterThan(0);
  expect(page.needsFrame).toBe(true);
  expect(page.render().toJSON()).toMatchObject({ forced_layouts: 1, layout_resolves: 1, repaint_partial: 1 });
});

test('totals add up frames, and the frame in progress', async () => {
  const page = await rendered('<p>one</p>');
  page.perf.reset();
  for (const text of ['two', 'three']) {
    find(page, 'p').textContent = text;
    page.render();
  }
  find(page, 'p').textContent = 'four';
  expect(find(page, 'p').offsetWidth).toBe(800);
  const shaped = [page.perf.lastFrame(), page.perf.frame(), page.perf.total()].map((stats) => stats.toJSON().layouts_shaped);
  expect(shaped).toEqual([1, 1, 3]);
});

test('two pages share no count', async () => {
  const [first, second] = [await rendered('<p>same words</p>'), await rendered('<p>same words</p>')];
  const counts = (page) => Object.entries(page.perf.total().toJSON()).filter(([name]) => !name.startsWith('time_'));
  expect(counts(second)).toEqual(counts(first));
  expect(second.perf.total().toJSON().words_shaped).toBeGreaterThan(0);
});

test('a PNG shows the viewport, the whole page or an element, at the scale', async () => {
  const page = await open('<div style="height:500px"></div><p style="margin:0;width:30px;height:20px"></p>', { width: 100, height: 80, scale: 2 });
  const pictures = [await page.png(), await page.png({ fullPage: true }), await page.png({ selector: 'p' })];
  expect(pictures.map(sizeOfPng)).toEqual([[200, 160], [200, 1040], [60, 40]]);
  expect(page.needsFrame).toBe(false);
});

test.each([
  ['white', {}, '', '#ffffff'],
  ['transparent on request', { background: 'transparent' }, '', '#00000000'],
  ['white for a page that has no dark scheme', { colorScheme: 'dark' }, '', '#ffffff'],
  ['dark for a page that has', { colorScheme: 'dark' }, '<style>:root{color-scheme:light dark}</style>', '#121212'],
])('the canvas is %s', async (_name, options, markup, color) => {
  expect(colorAt(await rendered(markup, options), 5, 5)).toBe(color);
});

test('an image that cannot be shown shows its alt text', async () => {
  const page = await rendered('<img src="gone.png" alt="A chart"><img src="gone.png" alt=""><img src="gone.png">');
  const [text, empty, icon] = [...page.document.querySelectorAll('img')].map((image) => image.offsetWidth);
  expect([text > 50, empty, icon]).toEqual([true, 0, 16]);
  expect(page.pixels().data.some((byte) => byte < 100)).toBe(true);
});

test('wrong calls name their cause', async () => {
  const page = await rendered('<p hidden></p>');
  const layoutOnly = await rendered('<p></p>', { pixels: false });
  expect(await Promise.all([
    () => page.resize(0, 10), () => page.resize(1e6, 1e6), () => page.setColorScheme('dim'), () => page.clock.advance(-1),
    () => page.png({ selector: 'b' }), () => page.png({ selector: 'p' }), () => layoutOnly.pixels(),
  ].map(codeOf))).toEqual(['invalid-option', 'surface-too-large', 'invalid-option', 'invalid-option', 'no-match', 'no-box', 'no-pixels']);
  expect(page.window.innerWidth).toBe(800);
  page.document.documentElement.remove();
  expect(await codeOf(() => page.dumpLayout())).toBe('no-box');
  page.close();
  expect(await codeOf(() => page.render())).toBe('page-closed');
});

test('a responsive image follows the viewport', async () => {
  const square = (side) => `data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}"/>`)}`;
  const page = await rendered(`<picture><source media="(min-width: 600px)" srcset="${square(40)}"><img src="${square(10)}"></picture>`);
  expect([800, 400, 800].map((width) => (page.resize(width, 600), find(page, 'img').offsetWidth))).toEqual([40, 10, 40]);
});
