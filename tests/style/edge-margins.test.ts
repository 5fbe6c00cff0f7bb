import { expect, it } from 'vitest';
import { boxOf, open } from '../support/pages.ts';

const QUIRKS = '<!doctype quirks><body style="line-height: 20px">';
const topAndHeight = (page, selector) => boxOf(page, selector).filter((_, index) => index % 2 === 1);

it.each([
  ['<p id=x>a', [8, 20]],
  ['<div><h1 id=x>a</h1></div>', [8, 20]],
  ['<p id=x style="margin-top: 16px">a', [16, 20]],
  ['a<p id=x>a', [44, 20]],
  ['<div style="padding: 1px"><p id=x>a</div>', [25, 20]],
  ['<table cellspacing=0 cellpadding=0 style="line-height: 20px"><td id=x><p>a<p>b</table>', [8, 56]],
])('quirks mode drops default margins at the edges of the body and of cells: %s', async (html, expected) => {
  expect(topAndHeight(await open(QUIRKS + html), '#x')).toEqual(expected);
});

it.each([
  ['none', 30, 20], ['block-start', 0, 20], ['block-end', 30, 0], ['block', 0, 0],
])('margin-trim: %s', async (trim, top, bottom) => {
  const page = await open(`<div id=outer style="display: flow-root; margin-trim: ${trim}">
    <div style="margin: 5px 0"></div><div><div id=x style="height: 10px; margin: 30px 0 20px"></div></div>
  </div>`);
  expect([boxOf(page, '#x')[1], boxOf(page, '#outer')[3]]).toEqual([top, top + 10 + bottom]);
});
