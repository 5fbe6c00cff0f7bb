import { expect, test } from 'vitest';
import { expectFresh } from '../support/fresh.ts';
import { find, rendered } from '../support/pages.ts';

const VIEW = { width: 300, height: 300 };
const ROWS = '<div style="height:20px;border-bottom:1px solid;box-sizing:border-box">row</div>'.repeat(30);
const BAR = 'position:fixed;inset:0 0 auto;height:40px';

async function frameAfter(markup, change) {
  const page = await rendered(markup, VIEW);
  change(page);
  const frame = page.render();
  await expectFresh(page);
  return frame;
}

const insertRow = (page) => find(page, 'main').children[1].before(find(page, 'main > div').cloneNode(true));

test.each([
  ['a plain page', '', 260 * 300],
  ['a plain background', 'main{background:#fee}', 260 * 300],
  ['a gradient', 'main{background:linear-gradient(red,blue)}', 0],
  ['a mask', 'main{height:300px;mask:linear-gradient(red,transparent)}', 0],
])('the rows below a new one, on %s, keep this many pixels', async (_name, css, shifted) => {
  expect((await frameAfter(`<style>${css}</style><main>${ROWS}</main>`, insertRow)).get('scrolled_px')).toBe(shifted);
});

test.each([
  ['an opaque header', `<header style="${BAR};background:tan"></header>`, 250],
  ['a header whose child is opaque', `<header style="${BAR}"><div style="height:40px;background:tan"></div></header>`, 250],
  ['a translucent header', `<header style="${BAR};background:#f008"></header>`, 290],
  ['a header under the rows', `<style>main{position:relative}</style><header style="${BAR};background:tan"></header>`, 290],
])('a scroll past %s shifts this many lines', async (_name, header, lines) => {
  const frame = await frameAfter(`${header}<main>${ROWS}</main>`, ({ window }) => window.scrollBy(0, 10));
  expect(frame.get('scrolled_px')).toBe(lines * 300);
});

test.each([
  ['the viewport', 'html'], ['a scroller', 'main'],
])('a backdrop filter that is scrolled across the edge of %s is drawn again', async (_name, scroller) => {
  const markup = `<style>main{${scroller === 'main' ? 'margin-top:20px;height:200px;overflow:auto' : ''}}</style>
    <main>${ROWS}<p style="position:relative;top:-600px;margin:0;width:90px;height:40px;backdrop-filter:blur(4px)"></p></main>`;
  const frame = await frameAfter(markup, (page) => find(page, scroller).scrollBy(0, 9));
  expect(frame.get('scrolled_px')).toBeGreaterThan(0);
});

test('a column that sticks to the left scrolls down with the rest', async () => {
  const repainted = async (position) => (await frameAfter(
    `<aside style="position:${position};left:0;width:90px;background:tan">${ROWS}</aside>`, ({ window }) => window.scrollBy(0, 10),
  )).get('repainted_px');
  expect(await repainted('sticky')).toBe(await repainted('static'));
});

test.each([
  ['recoloured', (dot) => dot.setAttribute('fill', 'red')],
  ['removed', (dot) => dot.remove()],
])('a shape that is %s repaints only its own part of an <svg>', async (_name, change) => {
  const picture = `<svg width="200" height="200"><g transform="scale(2)">
    <rect width="99" height="99" fill="tan"/><circle cx="9" cy="9" r="4"/>`;
  expect((await frameAfter(picture, (page) => change(find(page, 'circle')))).get('repainted_px')).toBe(20 * 20);
});
