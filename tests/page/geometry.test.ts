import { expect, test } from 'vitest';
import { expectFresh } from '../support/fresh.ts';
import { boxOf, colorAt, find, open, rendered } from '../support/pages.ts';

const SCROLLER = `<div id="s" style="position:relative;margin:10px;width:100px;height:80px;padding:5px;border:2px solid;overflow:auto">
  <div id="a" style="height:100px"></div><div id="b" style="height:200px;width:150px;translate:3px"></div></div>`;

const measures = (element, prefix) => ['Left', 'Top', 'Width', 'Height'].map((name) => element[prefix + name]);

test('offset, client and scroll measures', async () => {
  const page = await open(SCROLLER);
  const [scroller, inner] = [find(page, '#s'), find(page, '#b')];
  scroller.scrollTo(20, 1000);
  expect(measures(scroller, 'offset')).toEqual([10, 10, 114, 94]);
  expect(measures(scroller, 'client')).toEqual([2, 2, 110, 90]);
  expect(measures(scroller, 'scroll')).toEqual([20, 220, 160, 310]);
  expect([inner.offsetParent, ...measures(inner, 'offset')]).toEqual([scroller, 5, 105, 150, 200]);
  expect(boxOf(page, '#b')).toEqual([0, -103, 150, 200]);
  expect(measures(page.document.documentElement, 'client')).toEqual([0, 0, 800, 600]);
});

test('a hidden or removed element has no box', async () => {
  const page = await rendered(SCROLLER);
  const inner = find(page, '#a');
  expect(inner.offsetHeight).toBe(100);
  inner.parentElement.style.display = 'none';
  expect([inner.offsetHeight, inner.getClientRects().length, inner.offsetParent]).toEqual([0, 0, null]);
  inner.parentElement.style.display = '';
  expect(inner.offsetHeight).toBe(100);
  inner.remove();
  expect(inner.offsetHeight).toBe(0);
});

test('getComputedStyle gives used lengths', async () => {
  const page = await open(`<div style="position:relative;width:200px;height:100px">
    <p style="width:50%;margin:0 auto;padding:5%;transform:translate(50%)"></p><b style="position:absolute;left:10%;width:30px"></b></div>`);
  const [block, absolute] = ['p', 'b'].map((name) => page.window.getComputedStyle(find(page, name)));
  expect([block.width, block.marginLeft, block.paddingTop, block.transform]).toEqual(['100px', '40px', '10px', 'matrix(1, 0, 0, 1, 60, 0)']);
  expect([absolute.left, absolute.right, absolute.top]).toEqual(['20px', '150px', '20px']);
});

test('a scroll offset outlives a new box, is clamped for good, and ends with removal', async () => {
  const page = await rendered(SCROLLER);
  const scroller = find(page, '#s');
  scroller.scrollTop = 200;
  scroller.style.display = 'flow-root';
  expect(scroller.scrollTop).toBe(200);
  find(page, '#b').style.height = '20px';
  expect(scroller.scrollTop).toBe(40);
  find(page, '#b').style.height = '200px';
  expect(scroller.scrollTop).toBe(40);
  page.document.body.append(scroller);
  expect(scroller.scrollTop).toBe(0);
});

test.each([['auto', 170], ['none', 120]])('with overflow-anchor: %s, growth above the view leaves the offset at %d', async (anchor, expected) => {
  const page = await rendered(`${SCROLLER}<style>#s{overflow-anchor:${anchor}}</style>`);
  find(page, '#s').scrollTop = 120;
  find(page, '#a').style.height = '150px';
  expect(find(page, '#s').scrollTop).toBe(expected);
  await expectFresh(page);
});

test('a sticky box follows the scroll, and a fixed one does not', async () => {
  const page = await rendered(`<div style="height:50px"></div><div style="height:300px"><p style="position:sticky;top:5px;margin:0;height:20px;background:lime"></p></div>
    <b style="position:fixed;top:100px;width:9px;height:9px"></b><div style="height:2000px"></div>`);
  const tops = [0, 100, 400].map((offset) => (page.window.scrollTo(0, offset), [boxOf(page, 'p')[1], boxOf(page, 'b')[1]]));
  expect(tops).toEqual([[50, 100], [5, 100], [-70, 100]]);
  page.window.scrollTo(0, 100);
  page.render();
  expect(colorAt(page, 10, 10)).toBe('#00ff00');
});

test('a container query answers to the size that layout gave', async () => {
  const page = await open('<style>@container (width > 300px) { p { height: 10cqw } }</style><div style="container-type:inline-size;width:50%"><p></p></div>');
  const heights = [800, 500, 800].map((width) => (page.resize(width, 600), find(page, 'p').offsetHeight));
  expect(heights).toEqual([40, 0, 40]);
});

test.each([1_200_302, 120_000.5])('a length of %dpx keeps its digits through element.style', async (height) => {
  const page = await rendered('<div></div>');
  find(page, 'div').style.height = `${height}px`;
  expect(find(page, 'div').getBoundingClientRect().height).toBe(height);
});
