import { expect, test, vi } from 'vitest';
import { rendered } from '../support/pages.ts';

test('timers run in order, each at its own time, and ask for no frame', async () => {
  const page = await rendered('');
  const { setTimeout, setInterval, clearTimeout, performance } = page.window;
  const log = [];
  const note = (name) => log.push(`${name} ${performance.now()}`);
  const interval = setInterval(note, 20, 'interval');
  setTimeout(() => (note('first'), setTimeout(note, 5, 'nested')), 30);
  setTimeout(note, 30, 'second');
  clearTimeout(setTimeout(note, 30, 'cleared'));
  setTimeout(() => clearTimeout(interval), 50);
  expect([page.needsFrame, page.clock.nextTimerAt]).toEqual([false, 20]);
  page.clock.advance(100);
  expect(log).toEqual(['interval 20', 'first 30', 'second 30', 'nested 35', 'interval 40']);
  expect([page.clock.now, page.clock.nextTimerAt]).toEqual([100, Infinity]);
});

test('an interval of 0 lets time move on, and one that throws goes on', async () => {
  const page = await rendered('');
  const reported = vi.spyOn(page.document.services, 'reportError').mockImplementation(() => {});
  const times = [];
  page.window.setInterval(() => { throw new Error(times.push(page.clock.now)); });
  page.clock.advance(8);
  expect(times).toEqual([0, 0, 0, 0, 0, 0, 4, 8]);
  expect(reported).toHaveBeenCalledTimes(8);
});

test('advanceAsync follows promises between timers', async () => {
  const { window, clock } = await rendered('');
  const sleep = (delay) => new Promise((resolve) => window.setTimeout(resolve, delay));
  const woke = sleep(10).then(() => sleep(10)).then(() => clock.now);
  await clock.advanceAsync(50);
  expect(await woke).toBe(20);
});

test('a frame callback runs once, before the frame’s layout, and one that it asks for waits', async () => {
  const page = await rendered('');
  const { requestAnimationFrame, cancelAnimationFrame } = page.window;
  const times = [];
  requestAnimationFrame((time) => {
    page.document.body.append(`${times.push(time)}`);
    requestAnimationFrame((next) => times.push(next));
  });
  cancelAnimationFrame(requestAnimationFrame(() => times.push('cancelled')));
  page.clock.advance(16);
  expect([page.render().toJSON().words_shaped, times, page.needsFrame]).toEqual([1, [16], true]);
  page.render();
  expect([times, page.needsFrame]).toEqual([[16, 16], false]);
});

test('a frame tells of a resize once, then of media queries, then runs its callbacks', async () => {
  const page = await rendered('');
  const log = [];
  page.window.requestAnimationFrame(() => log.push('frame'));
  page.window.matchMedia('(prefers-reduced-motion: reduce)').onchange = ({ matches }) => log.push(`motion ${matches}`);
  page.window.onresize = () => log.push(`resize ${page.window.innerWidth}`);
  page.setReducedMotion(true);
  page.resize(500, 300);
  page.resize(400, 300);
  page.render();
  expect(log).toEqual(['resize 400', 'motion true', 'frame']);
});

test('closing a page ends its timers', async () => {
  const page = await rendered('');
  page.window.setInterval(() => page.close(), 5);
  page.clock.advance(100);
  expect(page.clock.nextTimerAt).toBe(Infinity);
});
