import { expect, test } from 'vitest';
import { colorAt, find, rendered } from '../support/pages.ts';

const box = (id, style, content = '') => `<div id="${id}" style="width:50px;height:50px;${style}">${content}</div>`;
const top = (style, content) => box('top', `background:lime;${style}`, content);
const under = (style, content) => box('under', `background:red;${style}`, content);
const UP = 'margin-top:-50px;';

test.each([
  ['a later block', under('') + top(UP)],
  ['a float over a later block', top('float:left') + under('')],
  ['an inline block over a later block', `<div style="height:50px">${top('display:inline-block;vertical-align:top')}</div>${under(UP)}`],
  ['a positioned box over a later one that is not', top('position:relative') + under(UP)],
  ['a higher z-index', top('position:relative;z-index:2') + under(`${UP}position:relative;z-index:1`)],
  ['a block over a negative z-index', top('', under('position:relative;z-index:-1'))],
  ['a negative z-index over its stacking context', under('isolation:isolate', top('position:relative;z-index:-1'))],
  ['a sibling over all of a lower stacking context', `<div style="scale:1">${under('position:relative;z-index:9')}</div>${top(`${UP}position:relative`)}`],
  ['z-index on a flex item', `<div style="display:flex">${top('z-index:1')}${under('margin-left:-50px')}</div>`],
  ['a box that escapes a clip', `${under('')}<div style="overflow:hidden;height:0">${top('position:absolute;top:0')}</div>`],
  ['what a clip hides', `${top('')}<div style="overflow:hidden;height:0;position:relative">${under('position:absolute;top:-50px')}</div>`],
  ['what a rounded corner leaves', top('') + under('position:absolute;top:22px;left:22px;border-radius:50%')],
  ['what a transform has moved away', top('') + under(`${UP}transform-origin:0 0;rotate:80deg`)],
  ['what is hidden', top('') + under(`${UP}visibility:hidden`)],
])('painting and hit testing agree on %s', async (_name, markup) => {
  const page = await rendered(markup);
  expect(colorAt(page, 25, 25)).toBe('#00ff00');
  expect(page.document.elementFromPoint(25, 25)).toBe(find(page, '#top'));
});

test('the top layer is over any z-index', async () => {
  const page = await rendered(`<dialog id="top" style="margin:0;background:lime">some text</dialog>${under('position:fixed;z-index:99')}`);
  find(page, 'dialog').showModal();
  page.render();
  expect(colorAt(page, 10, 10)).toBe('#00ff00');
  expect(page.document.elementFromPoint(10, 10).id).toBe('top');
});

test('pointer-events: none is drawn but not hit, and outside the viewport nothing is', async () => {
  const page = await rendered(under('') + top(`${UP}pointer-events:none`));
  expect(colorAt(page, 25, 25)).toBe('#00ff00');
  expect([[25, 25], [400, 400], [-1, 5]].map(([x, y]) => page.document.elementFromPoint(x, y)?.localName)).toEqual(['div', 'html', undefined]);
  expect(page.document.elementFromPoint(25, 25).id).toBe('under');
});

test('the body gives its background to the canvas, unless the root has one', async () => {
  const page = await rendered('<style>body{background:lime;height:10px}</style>');
  expect(colorAt(page, 400, 400)).toBe('#00ff00');
  page.document.documentElement.style.background = 'blue';
  page.render();
  expect([colorAt(page, 400, 5), colorAt(page, 400, 400)]).toEqual(['#00ff00', '#0000ff']);
});
