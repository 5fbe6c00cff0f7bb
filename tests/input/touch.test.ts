import { expect, test } from 'vitest';
import { expectFresh } from '../support/fresh.ts';
import { find, rendered } from '../support/pages.ts';

const SIZE = { width: 300, height: 300 };
const scroller = (style = '') => `<div id="outer" style="height: 900px"><div id="list" style="width: 200px; height: 200px; overflow: auto">
  <p style="margin: 0; width: 2000px; height: 5000px; ${style}">text</p></div></div>`;
const EVENTS = `pointerover pointerdown gotpointercapture pointermove pointerup pointercancel lostpointercapture pointerout
  mouseover mousemove mousedown mouseup click dblclick scrollend`.split(/\s+/);

function record(page) {
  const log = [];
  for (const type of EVENTS) page.document.addEventListener(type, (event) => log.push(`${type} ${event.pointerType ?? ''}`.trim()), true);
  return log;
}

/** In ten steps, with a frame after each. The finger stays down. */
function drag(page, [x, y], [dx, dy], milliseconds = 1000) {
  page.touchscreen.down(x, y);
  for (let step = 1; step <= 10; step++) {
    page.clock.advance(milliseconds / 10);
    page.touchscreen.move(x + (dx * step) / 10, y + (dy * step) / 10);
    page.render();
  }
}

function settle(page) {
  let frames = 0;
  for (; page.needsFrame && frames < 1000; frames++) {
    page.clock.advance(16);
    page.render();
  }
  return frames;
}

const scrollOf = (page) => [find(page, '#list').scrollLeft, find(page, '#list').scrollTop];

test('a tap sends a finger’s pointer events, then the mouse’s, and a click', async () => {
  const page = await rendered('<input type="checkbox" style="margin: 0; width: 40px; height: 40px">');
  const log = record(page);
  page.touchscreen.tap(20, 20);
  expect(log).toEqual([
    'pointerover touch', 'pointerdown touch', 'gotpointercapture touch', 'pointerup touch', 'lostpointercapture touch', 'pointerout touch',
    'mouseover', 'mousemove', 'mousedown', 'mouseup', 'click touch',
  ]);
  expect(find(page, 'input').matches(':checked:focus:hover:not(:active)')).toBe(true);
  page.clock.advance(100);
  page.touchscreen.tap(22, 20);
  expect(log.at(-1)).toBe('dblclick');
});

test('a cancelled pointerdown withholds the mouse events, but not the click', async () => {
  const page = await rendered('<p style="margin: 0">text</p>');
  page.document.addEventListener('pointerdown', (event) => event.preventDefault());
  const log = record(page);
  page.touchscreen.tap(5, 5);
  expect(log.filter((type) => !type.includes('pointer'))).toEqual(['mouseover', 'click touch']);
});

test('a drag scrolls with the finger, cancels the pointer, and neither clicks nor selects', async () => {
  const page = await rendered(scroller(), SIZE);
  const log = record(page);
  drag(page, [20, 150], [3, -120]);
  expect(scrollOf(page)).toEqual([0, 120]);
  expect(page.perf.lastFrame().toJSON()).toMatchObject({ boxes_laid_out: 0, repaint_partial: 1 });
  page.clock.advance(200);
  page.touchscreen.up();
  expect(log.slice(-4)).toEqual(['pointercancel touch', 'lostpointercapture touch', 'pointerout touch', 'scrollend']);
  expect([settle(page), scrollOf(page), String(page.document.getSelection())]).toEqual([0, [0, 120], '']);
  await expectFresh(page);
});

test.each([
  ['auto', [-80, -70], [80, 70]], ['manipulation', [0, -80], [0, 80]], ['none', [0, -80], [0, 0]], ['pinch-zoom', [0, -80], [0, 0]],
  ['pan-x', [0, -80], [0, 0]], ['pan-x', [-80, -70], [80, 0]], ['pan-y', [-80, 0], [0, 0]],
  ['pan-down', [0, -80], [0, 80]], ['pan-up', [0, -80], [0, 0]],
])('with touch-action: %s, a drag of %j scrolls to %j', async (action, by, scroll) => {
  const page = await rendered(scroller(`touch-action: ${action}`), SIZE);
  const log = record(page);
  drag(page, [150, 150], by);
  expect(scrollOf(page)).toEqual(scroll);
  const isThePages = scroll.every((offset) => offset === 0);
  expect(log.filter((type) => type === 'pointermove touch').length === 10).toBe(isThePages);
  page.touchscreen.up();
  expect(log).not.toContain('click touch');
});

test('touch-action reaches no further down than the next scroller', async () => {
  const page = await rendered(`<style>#outer { touch-action: none }</style>${scroller()}`, SIZE);
  drag(page, [150, 150], [0, -80]);
  expect(scrollOf(page)).toEqual([0, 80]);
});

test('a drag keeps to the scroller that it first moved', async () => {
  const page = await rendered(scroller('height: 250px'), SIZE);
  drag(page, [50, 190], [0, -150]);
  expect([scrollOf(page)[1], page.window.scrollY]).toEqual([50, 0]);
  drag(page, [50, 190], [0, -150]);
  expect([scrollOf(page)[1], page.window.scrollY]).toEqual([50, 150]);
});

test('a fling goes on, slows down, and comes to rest', async () => {
  const page = await rendered(scroller(), SIZE);
  const log = record(page);
  drag(page, [50, 190], [0, -160], 80);
  page.touchscreen.up();
  expect(settle(page)).toBeLessThan(120);
  // At 2px a millisecond, with 325 ms to slow by a factor of e, until a hundredth of that speed.
  expect(scrollOf(page)[1]).toBeCloseTo(160 + 2 * 325 * 0.99, -1);
  expect(log.filter((type) => type === 'scrollend')).toHaveLength(1);
});

test('a touch stops a fling, and clicks nothing', async () => {
  const page = await rendered(scroller(), SIZE);
  drag(page, [50, 190], [0, -160], 80);
  page.touchscreen.up();
  page.clock.advance(50);
  page.render();
  const [log, stoppedAt] = [record(page), scrollOf(page)];
  page.touchscreen.tap(50, 50);
  settle(page);
  expect([scrollOf(page), log.includes('click touch')]).toEqual([stoppedAt, false]);
});

test('a slider follows a drag along it', async () => {
  const page = await rendered('<input type="range" value="0" style="margin: 0; width: 200px; height: 30px">');
  drag(page, [8, 15], [250, 0]);
  page.touchscreen.up();
  expect(find(page, 'input').value).toBe('100');
});

test('a finger can be captured by its own id, and released', async () => {
  const page = await rendered('<body style="touch-action: none"><p id="a" style="margin: 0; height: 50px"></p><p id="b" style="margin: 0; height: 50px">');
  const targets = [];
  page.document.addEventListener('pointerdown', ({ target, pointerId }) => target.hasPointerCapture(pointerId) && target.releasePointerCapture(pointerId));
  page.document.addEventListener('pointerup', ({ target }) => targets.push(target.id));
  drag(page, [10, 10], [0, 60]);
  page.touchscreen.up();
  page.document.addEventListener('pointerdown', ({ pointerId }) => page.document.body.setPointerCapture(pointerId));
  drag(page, [10, 10], [0, 60]);
  page.touchscreen.up();
  expect(targets).toEqual(['b', '']);
});

test('the option touch decides the media features of the pointer', async () => {
  const matches = async (touch) => (await rendered('', { touch })).window.matchMedia('(hover: none) and (pointer: coarse)').matches;
  expect([await matches(true), await matches(undefined)]).toEqual([true, false]);
});

test('the wheel and keys say whether the page used them', async () => {
  const { mouse, keyboard } = await rendered('<input><div style="height: 400px"></div>', SIZE);
  mouse.move(5, 100);
  expect([mouse.wheel(0, -10), mouse.wheel(0, 10)]).toEqual([false, true]);
  expect(['Tab', 'a', 'F5', 'Tab'].map((key) => keyboard.down(key))).toEqual([true, true, false, false]);
});
