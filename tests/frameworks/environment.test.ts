import { screen, waitFor } from '@testing-library/dom';
import { userEvent } from '@testing-library/user-event';
import { installGlobals } from 'rinch-ts';
import { page } from 'rinch-ts/testing';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { whileMeasuring } from '../../crates-ts/testing/measuring.ts';
import { colorAt } from '../support/pages.ts';
import card from './fixtures/card.module.css';
import './fixtures/plain.css';
import './fixtures/tailwind.css';

const realSetTimeout = setTimeout;
const realPause = () => new Promise((resolve) => realSetTimeout(resolve, 60));

function show(markup) {
  document.body.innerHTML = markup;
  return document.body.firstChild;
}

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test('the globals are those of the page', () => {
  expect(document).toBe(page.document);
  expect([window === globalThis, document.defaultView === window, window instanceof Window]).toEqual([true, true, true]);
  expect(show('<div></div>')).toBeInstanceOf(HTMLDivElement);
  expect([location.href, innerWidth]).toEqual(['http://localhost:3000/', 800]);
  vi.stubGlobal('innerWidth', 5);
  expect(window.innerWidth).toBe(5);
  expect(() => installGlobals(page)).toThrow('installed already');
});

test('imported sheets, CSS modules and Tailwind apply, with their pictures', () => {
  show(`<div class=plain></div><div class="${card.card}"></div><div class="mx-4 h-10 md:h-12 bg-red-500"></div>
    <img src="/tests/frameworks/fixtures/dot.svg" width=9 height=9>`);
  expect([...document.body.children].map((each) => each.offsetHeight)).toEqual([17, 23, 48, 9]);
  page.render();
  expect([colorAt(page, 5, 5), colorAt(page, 5, 50), colorAt(page, 20, 50)]).toEqual(['#0000ff', '#ffffff', '#fb2c36']);
  expect(document.querySelector('img').naturalWidth).toBe(1);
});

test('frame callbacks, observers and transitions go on while a test waits, and no frame ends', async () => {
  const box = show('<div style="height: 1px; transition: height 50ms"></div>');
  const [heights, { frames }] = [[], page.perf];
  const observer = new ResizeObserver(([entry]) => heights.push(entry.contentRect.height));
  observer.observe(box);
  await new Promise(requestAnimationFrame);
  box.style.height = '9px';
  await new Promise((resolve) => box.addEventListener('transitionend', resolve));
  await waitFor(() => expect([heights[0], heights.at(-1)]).toEqual([1, 9]));
  observer.disconnect();
  expect(page.perf.frames).toBe(frames);
});

test('under fake timers the page follows fake time alone, and sets no timer', async () => {
  vi.useFakeTimers();
  const box = show('<div style="height: 0"></div>');
  box.animate({ height: ['0px', '100px'] }, 100);
  await realPause();
  expect([box.offsetHeight, vi.getTimerCount()]).toEqual([0, 0]);
  vi.advanceTimersByTime(30);
  expect(box.offsetHeight).toBe(30);
  vi.setSystemTime(new Date(2040, 0));
  await vi.advanceTimersByTimeAsync(20);
  await realPause();
  expect(box.offsetHeight).toBe(50);
  const callback = vi.fn();
  requestAnimationFrame(callback);
  vi.advanceTimersToNextFrame();
  expect(callback).toHaveBeenCalledOnce();
  box.remove();
});

describe('while measuring', () => {
  async function countsOf(act) {
    const box = show('<div><button>Go</button><p hidden><a href=x>Hidden</a></p></div>');
    page.render();
    await whileMeasuring(page, async () => {
      box.style.paddingTop = '3px';
      await act(box);
    });
    return Object.fromEntries(Object.entries(page.render().toJSON()).filter(([name]) => !name.startsWith('time_')));
  }

  test("neither Testing Library's queries nor real time add to the app's work", async () => {
    await countsOf(() => {});
    const alone = await countsOf(() => {});
    expect(alone.elements_cascaded).toBeGreaterThan(0);
    const query = () => [screen.getByRole('button', { name: 'Go' }), screen.getAllByRole('link', { hidden: true })];
    expect(await countsOf(query)).toEqual(alone);
    const change = (box) => void (box.title = 'changed');
    const waitedFor = (box) => Promise.all([screen.findByTitle('changed'), change(box)]);
    expect((await countsOf(waitedFor)).mutation_records).toBe(0);
    expect(await countsOf(realPause)).toEqual(alone);
  });

  test("the app's own reads are counted", async () => {
    expect((await countsOf((box) => getComputedStyle(box).height)).forced_layouts).toBe(1);
  });

  test("so are those that pass through user-event's patches, but not user-event's own", async () => {
    const user = userEvent.setup();
    expect((await countsOf((box) => box.firstChild.focus())).forced_layouts).toBe(1);
    expect((await countsOf(() => user.tab())).forced_layouts).toBe(0);
  });
});
