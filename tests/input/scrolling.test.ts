import { describe, expect, test } from 'vitest';
import { expectFresh } from '../support/fresh.ts';
import { colorAt, find, rendered } from '../support/pages.ts';

/** A scroller with 300px to go each way, in a page that scrolls too. */
async function nested(style = '', content = '') {
  const page = await rendered(
    `<div id=s style="overflow:auto;width:200px;height:100px;${style}"><div style="width:500px;height:400px">${content}</div></div>
    <div style="height:1100px"></div>`,
    { width: 400, height: 200 },
  );
  const scroller = find(page, '#s');
  page.mouse.move(50, 50);
  return { page, scroller, offsets: () => [scroller.scrollLeft, scroller.scrollTop, page.window.scrollY] };
}

describe('the wheel', () => {
  test.each([
    ['scrolls the innermost scroller', '', [[10, 30]], [10, 30, 0]],
    ['stops at its end', '', [[0, 999]], [0, 300, 0]],
    ['then goes to the page', '', [[0, 999], [0, 20]], [0, 300, 20]],
    ['is held by overscroll-behavior', 'overscroll-behavior:contain', [[0, 999], [0, 20]], [0, 300, 0]],
    ['is held on one axis only', 'overscroll-behavior-x:none', [[0, 999], [0, 20]], [0, 300, 20]],
    ['passes overflow: hidden by', 'overflow:hidden', [[0, 20]], [0, 0, 20]],
    ['passes pointer-events: none by', 'pointer-events:none', [[0, 20]], [0, 0, 20]],
  ])('%s', async (_name, style, turns, expected) => {
    const { page, offsets } = await nested(style);
    for (const turn of turns) page.mouse.wheel(...turn);
    expect(offsets()).toEqual(expected);
    await expectFresh(page);
  });

  test('goes sideways with Shift', async () => {
    const { page, offsets } = await nested();
    page.keyboard.down('Shift');
    page.mouse.wheel(0, 30);
    expect(offsets()).toEqual([30, 0, 0]);
  });

  test.each([[false, 0], [true, 30]])('a listener cancels it, unless it is passive (%s)', async (passive, top) => {
    const { page, scroller } = await nested();
    scroller.addEventListener('wheel', (event) => event.deltaY === 30 && event.preventDefault(), { passive });
    page.mouse.wheel(0, 30);
    expect(scroller.scrollTop).toBe(top);
  });

  test('turns make one scroll event, in the next frame', async () => {
    const { page, scroller } = await nested();
    const log = [];
    for (const type of ['scroll', 'scrollend']) scroller.addEventListener(type, () => log.push(`${type} ${scroller.scrollTop}`));
    page.mouse.wheel(0, 10);
    page.mouse.wheel(0, 10);
    expect(log).toEqual([]);
    page.render();
    expect(log).toEqual(['scroll 20', 'scrollend 20']);
    expect(page.needsFrame).toBe(false);
  });
});

describe('keys', () => {
  test.each([
    ['ArrowDown', 40], ['ArrowDown ArrowDown ArrowUp', 40], ['PageDown', 175], ['Space', 175], ['End', 1000], ['End Shift+Space', 825],
    ['End PageUp', 825], ['Control+End Home', 0], ['Alt+ArrowDown', 0],
  ])('%s scrolls the page to %i', async (keys, top) => {
    const { page, offsets } = await nested();
    for (const key of keys.split(' ')) page.keyboard.press(key);
    expect(offsets()).toEqual([0, 0, top]);
  });

  test.each([
    ['clicked', (page) => page.mouse.click(50, 50)],
    ['focused', (page) => page.keyboard.press('Tab')],
  ])('a scroller that was %s takes them, and passes them on at its end', async (_name, enter) => {
    const { page, offsets } = await nested();
    enter(page);
    for (const key of ['ArrowRight', 'End', 'ArrowDown']) page.keyboard.press(key);
    expect(offsets()).toEqual([40, 300, 40]);
  });

  test.each([['<button></button>', 'Space'], ['<input>', 'Space'], ['<input type=range>', 'End'], ['<select></select>', 'ArrowDown']])(
    '%s keeps %s to itself',
    async (control, key) => {
      const { page, offsets } = await nested('', control);
      page.keyboard.press('Tab');
      page.keyboard.press(key);
      expect(offsets()).toEqual([0, 0, 0]);
    },
  );

  test('Tab brings what it focuses into view, through every scroller', async () => {
    const stop = '<p tabindex=0 style="margin:0;position:relative;top:200px;width:20px;height:20px">';
    const { page, offsets } = await nested('margin-top:500px', stop);
    page.keyboard.press('Tab');
    expect(offsets()).toEqual([0, 160, 450]);
  });
});

describe('a scrollbar', () => {
  test('shows under the pointer, and its thumb follows a drag that leaves it', async () => {
    const { page, scroller } = await nested();
    const log = [];
    for (const type of ['scrollend', 'click']) scroller.addEventListener(type, () => log.push(type));
    page.mouse.move(195, 10);
    page.render();
    expect(colorAt(page, 195, 10)).not.toBe('#ffffff');
    page.mouse.down();
    page.mouse.move(300, 46);
    // The thumb is 24px long and has 72px to go.
    expect(scroller.scrollTop).toBe(150);
    await expectFresh(page);
    expect(log).toEqual([]);
    page.mouse.up();
    page.mouse.move(300, 80);
    expect([scroller.scrollTop, log]).toEqual([150, ['scrollend']]);
  });

  test('a press on its track turns a page', async () => {
    const { page, offsets } = await nested('height:80px');
    page.mouse.click(195, 60);
    expect(offsets()).toEqual([0, 70, 0]);
  });
});

test('a listener scrolls its target into view', async () => {
  const { page, offsets } = await nested('', '<button>go</button><p style="margin:0;position:relative;top:200px;height:9px">');
  find(page, 'button').onclick = () => find(page, 'p').scrollIntoView({ block: 'end' });
  page.mouse.click(10, 10);
  expect(find(page, 'p').getBoundingClientRect().bottom).toBe(100);
  expect(offsets()[1]).toBeGreaterThan(100);
});

test('scroll buttons and scroll markers take clicks', async () => {
  const page = await rendered(`<style>
    #s { overflow: auto; height: 80px; scroll-marker-group: after }
    #s::scroll-button(down) { content: ""; position: absolute; left: 0; top: 200px; width: 20px; height: 20px }
    #s::scroll-marker-group { position: absolute; left: 0; top: 300px; width: 20px; height: 60px }
    p { margin: 0; height: 100px }
    p::scroll-marker { content: ""; display: block; height: 20px }
  </style><div id=s><p></p><p></p><p></p></div>`);
  page.mouse.click(10, 210);
  expect(find(page, '#s').scrollTop).toBe(70);
  page.mouse.click(10, 350);
  expect(find(page, '#s').scrollTop).toBe(200);
});
