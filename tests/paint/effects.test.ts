import { expect, test } from 'vitest';
import { colorAt, rendered } from '../support/pages.ts';

const SIZE = { width: 140, height: 140 };
const div = (css, content = '') => `<div style="position:absolute;left:0;top:0;width:100px;height:100px;${css}">${content}</div>`;
const [RED, WHITE] = ['#ff0000', '#ffffff'];

test.each([
  ['opacity:.6', '#ff6666'],
  ['filter:opacity(.6)', '#ff6666'],
  ['filter:grayscale(1)', '#363636'],
  ['filter:invert(1)', '#00ffff'],
  ['filter:brightness(.4)', '#660000'],
  ['filter:contrast(.2)', '#996666'],
  ['filter:sepia(1)', '#645945'],
  ['filter:saturate(0)', '#363636'],
  ['filter:hue-rotate(180deg)', '#006d6d'],
  ['filter:invert(1) brightness(.4)', '#006666'],
  ['mix-blend-mode:difference', '#00ffff'],
  ['background:none;backdrop-filter:invert(1)', '#000000'],
  ['background:none;backdrop-filter:invert(1);opacity:.6', '#666666'],
  ['mask:linear-gradient(#0009,#0009)', '#ff6666'],
  ['mask:linear-gradient(#999,#999) luminance', '#ff6666'],
  ['mask:url(data:,)', WHITE],
])('red on white with %s', async (css, color) => {
  expect(colorAt(await rendered(div('background:white') + div(`background:red;${css}`), SIZE), 50, 50)).toBe(color);
});

const HALF = 'linear-gradient(#000,#000) 0 0/50% 100% no-repeat';
test.each([
  ['clip-path:inset(10px 20%)', [21, 11], [19, 11]],
  ['clip-path:inset(0 round 50%)', [20, 20], [10, 10]],
  ['clip-path:circle(20px at 100% 0)', [90, 10], [80, 20]],
  ['clip-path:ellipse(closest-side 10px at 30px 50%)', [57, 50], [62, 50]],
  ['clip-path:polygon(0 0,100% 0,0 100%)', [45, 45], [55, 55]],
  ['clip-path:polygon(evenodd,0 0,100% 0,100% 100%,0 100%,0 0,50% 0,50% 50%,0 50%)', [70, 70], [20, 20]],
  [`clip-path:path('M0 0Q100 0 100 100z')`, [70, 40], [90, 10]],
  ['clip-path:content-box;padding:10px', [10, 10], [9, 10]],
])('%s cuts what is seen and what is hit', async (css, inside, outside) => {
  const page = await rendered(div(`background:red;${css}`), SIZE);
  const probe = ([x, y]) => [colorAt(page, x, y), page.document.elementFromPoint(x, y).localName];
  expect([probe(inside), probe(outside)]).toEqual([[RED, 'div'], [WHITE, 'html']]);
});

test.each([
  [`mask:${HALF}`, [RED, WHITE]],
  [`mask:linear-gradient(#000,#000) subtract,${HALF}`, [WHITE, RED]],
  [`mask:linear-gradient(#000,#000) intersect,${HALF}`, [RED, WHITE]],
  [`mask:${HALF} exclude,linear-gradient(#000,#000)`, [WHITE, RED]],
  ['width:50px;filter:drop-shadow(50px 0 blue)', [RED, '#0000ff']],
  ['width:50px;filter:drop-shadow(50px 0 blue);clip-path:inset(0)', [RED, WHITE]],
])('%s', async (css, colors) => {
  const page = await rendered(div(`background:red;${css}`), SIZE);
  expect([colorAt(page, 25, 50), colorAt(page, 75, 50)]).toEqual(colors);
});

test('isolation keeps a blend from what lies behind its group', async () => {
  const colorWith = async (css) =>
    colorAt(await rendered(div('background:lime') + div(css, div('background:red;mix-blend-mode:multiply')), SIZE), 50, 50);
  expect([await colorWith(''), await colorWith('isolation:isolate')]).toEqual(['#000000', RED]);
});

test.each([
  `filter:${'blur(300px) '.repeat(8)}`, 'backdrop-filter:drop-shadow(30000px 30000px red)',
])('%s needs a bounded layer', async (css) => {
  const page = await rendered(div(`background:red;${css}`), SIZE);
  expect(page.perf.lastFrame().toJSON().layer_px).toBeGreaterThan(0);
  expect(page.perf.lastFrame().toJSON().layer_px).toBeLessThan(1700 * 1700);
});

test('a drop shadow from far away is drawn, and one that would need a huge layer is reported', async () => {
  const from = (x, y) => `<div style="position:absolute;left:${-x}px;top:${-y}px;width:9px;height:9px;background:red;filter:drop-shadow(${x}px ${y}px blue)"></div>`;
  const [near, far] = [await rendered(from(10_000, 0)), await rendered(from(40_000, 40_000) + from(0, 0).replace('(0px 0px', '(40000px 40000px'))];
  expect([colorAt(near, 4, 4), near.diagnostics]).toEqual(['#0000ff', []]);
  expect([colorAt(far, 4, 4), far.diagnostics.map(({ code }) => code)]).toEqual(['#ff0000', ['shadow-too-far']]);
});
