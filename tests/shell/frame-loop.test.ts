import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { drive } from '../support/loop.ts';
import { colorAt, find, open } from '../support/pages.ts';

const MARKUP = `<style>
    p { margin: 0; height: 20px } p:hover { color: red } #box { transition: background 100ms linear; background: black }
    :checked + p { color: red } #scroller { height: 50px; overflow: auto }
  </style>
  <p id="box">one</p><input type="checkbox"><p>two</p><input id="field" value="text"><dialog>three</dialog>
  <div id="scroller"><div style="height: 500px">four</div></div>`;

async function driven(options) {
  const page = await open(MARKUP, options);
  return { page, ...drive(page) };
}

function listen(page, ...types) {
  const heard = [];
  for (const type of types) page.document.addEventListener(type, (event) => heard.push([type, event.deltaY ?? event.clientX]));
  return heard;
}

describe('a sleeping loop is woken, once, by', () => {
  test.each([
    ['a new node', (page) => page.document.body.append('x')],
    ['a removed node', (page) => find(page, 'p').remove()],
    ['new text', (page) => (find(page, 'p').firstChild.data = 'x')],
    ['an inline style', (page) => (find(page, 'p').style.color = 'blue')],
    ['a checked box', (page) => (find(page, 'input').checked = true)],
    ["a field's value", (page) => (find(page, '#field').value = 'x')],
    ['focus', (page) => find(page, '#field').focus()],
    ['a modal dialog', (page) => find(page, 'dialog').showModal()],
    ['a shadow root', (page) => find(page, 'p').attachShadow({ mode: 'open' })],
    ['a selection', (page) => page.document.getSelection().selectAllChildren(find(page, 'p'))],
    ['a scroll', (page) => (find(page, '#scroller').scrollTop = 9)],
    ['a smooth scroll', (page) => find(page, '#scroller').scrollTo({ top: 99, behavior: 'smooth' })],
    ['the mouse', (page) => page.mouse.move(5, 5)],
    ['a resize', (page) => page.resize(400, 300)],
    ['the colour scheme', (page) => page.setColorScheme('dark')],
    ['markSceneDirty()', (page) => page.markSceneDirty()],
    ['invalidate()', (page) => page.invalidate()],
    ['requestAnimationFrame()', (page) => page.window.requestAnimationFrame(() => {})],
    ['a timer', (page) => page.window.setTimeout(() => page.invalidate(), 30)],
    ['a ResizeObserver', (page) => new page.window.ResizeObserver(() => {}).observe(find(page, 'p'))],
    ['an IntersectionObserver', (page) => new page.window.IntersectionObserver(() => {}).observe(find(page, 'p'))],
    ['animate()', (page) => find(page, 'p').animate({ opacity: [0, 1] }, 100)],
  ])('%s', async (_name, change) => {
    const { page, loop, pass } = await driven();
    expect([pass(1000), loop.isIdle]).toEqual([[], true]);
    change(page);
    expect(pass(50)[0]?.get('rerender_events_queued')).toBe(1);
  });

  test('a sheet that arrives', async () => {
    const { page, pass } = await driven({ fetch: async () => new Response('html { background: red }') });
    page.document.head.insertAdjacentHTML('beforeend', '<link rel="stylesheet" href="https://sheets.invalid/late.css">');
    pass(100);
    await page.settled();
    expect([pass(100).length, colorAt(page, 700, 500)]).toEqual([1, '#ff0000']);
  });
});

test('frames come sixty times a second, and stop when nothing asks for them', async () => {
  const { page, loop, pass } = await driven();
  let id;
  const again = () => (id = page.window.requestAnimationFrame(again));
  again();
  expect(pass(995)).toHaveLength(60);
  page.window.cancelAnimationFrame(id);
  expect([pass(1000), loop.isIdle]).toEqual([[], true]);
});

test('a timer or a transition that starts after a long sleep starts then', async () => {
  const { page, pass } = await driven();
  const ring = vi.fn();
  pass(60_000);
  page.window.setTimeout(ring, 100);
  expect([pass(99), ring.mock.calls.length, pass(2), ring.mock.calls.length]).toEqual([[], 0, [], 1]);
  pass(60_000);
  find(page, '#box').style.background = 'rgb(200 0 0)';
  pass(51);
  expect(colorAt(page, 700, 5)).toBe('#640000');
});

test('an interval does not make up for the ticks that a stall took', async () => {
  const { page, pass, time } = await driven();
  const tick = vi.fn();
  page.window.setInterval(tick, 10);
  pass(35);
  time.time += 5000;
  pass(5);
  expect(tick).toHaveBeenCalledTimes(4);
});

test('moves and turns of the wheel are merged, and keep their order among other input', async () => {
  const { page, loop, pass } = await driven();
  const heard = listen(page, 'mousemove', 'wheel', 'mousedown');
  for (const x of [1, 2, 3]) loop.moveMouse(x, 5);
  for (const delta of [10, 20]) loop.wheel(0, delta);
  loop.dispatch(() => page.mouse.down());
  for (const x of [4, 5]) loop.moveMouse(x, 5);
  expect(pass(10)).toHaveLength(1);
  expect(heard).toEqual([['mousemove', 3], ['wheel', 30], ['mousedown', 3], ['mousemove', 5]]);
});

test('while it is paused, timers run and frames wait', async () => {
  const { page, loop, pass } = await driven();
  loop.setPaused(true);
  page.window.setTimeout(() => (find(page, 'p').textContent = 'late'), 10);
  expect([pass(1000), find(page, 'p').textContent, loop.isIdle]).toEqual([[], 'late', true]);
  loop.setPaused(false);
  expect(pass(1000).map((frame) => frame.get('layouts_shaped'))).toEqual([1]);
});

test('a caret blinks only while the window has the focus', async () => {
  const { page, loop, pass } = await driven();
  find(page, '#field').focus();
  expect(pass(1100)).toHaveLength(3);
  expect(page.caretPixels).toMatchObject({ width: 1 });
  page.setFocused(false);
  expect([pass(5000).length, loop.isIdle, page.caretPixels, page.document.hasFocus()]).toEqual([1, true, null, false]);
});

test('a frame that throws is reported once, and the loop goes on', async () => {
  const { page, pass } = await driven();
  const report = vi.spyOn(console, 'error').mockReturnValue();
  onTestFinished(() => report.mockRestore());
  vi.spyOn(page, 'render').mockImplementationOnce(() => { throw new Error('broken'); });
  page.invalidate();
  expect([pass(1000), report.mock.calls.length]).toEqual([[], 1]);
  page.invalidate();
  expect(pass(1000)).toHaveLength(1);
});

test("a presenter gets the page's own pixels and their damage, and its time is in that frame", async () => {
  const { page, frame } = await driven();
  const presented = [];
  page.onPresent((surface, damage) => presented.push({ isShared: surface.data.buffer === page.surface.data.buffer, damage }));
  find(page, '#scroller').style.background = 'red';
  const stats = frame();
  const [{ isShared, damage }] = presented;
  expect([presented.length, isShared, damage.length]).toEqual([1, true, 1]);
  expect(damage[0].width * damage[0].height).toBe(stats.get('repainted_px'));
  expect(stats.get('time_present_ns')).toBeGreaterThan(0);
});

test.each([
  ['play()', (animation) => animation.play()],
  ['finish()', (animation) => animation.finish()],
  ['cancel()', (animation) => animation.cancel()],
  ['a seek', (animation) => (animation.currentTime = 50)],
])('%s on a paused animation wakes the loop', async (_name, change) => {
  const { page, loop, pass } = await driven();
  const animation = find(page, 'p').animate({ opacity: [0, 1] }, 100);
  animation.finished.catch(() => {});
  animation.pause();
  pass(1000);
  expect(loop.isIdle).toBe(true);
  change(animation);
  expect(pass(50).some((frame) => frame.get('paint_frames') === 1)).toBe(true);
});
