import { describe, expect, test, vi } from 'vitest';
import { WORK_COUNTER_NAMES } from '../../crates-ts/perf/index.ts';
import { expectIdle, expectScaleInvariant, matchers, measure } from '../../crates-ts/testing/index.ts';
import { boxOf, find, open } from '../support/pages.ts';

expect.extend(matchers);

const SPINNER = '<style>@keyframes spin { to { rotate: 1turn } } i { display: block; width: 9px; animation: spin 1s infinite }</style><i>x</i>';
const PANEL = '<style>p { height: 10px; transition: height 160ms linear } .open { height: 110px }</style><p>Panel</p>';
const openPanel = (page) => find(page, 'p').classList.add('open');

describe('measure', () => {
  test('leaves out what came before, running transitions too', async () => {
    const page = await open(PANEL);
    page.render();
    openPanel(page);
    expect((await measure(() => {}, page)).summaryLine()).toMatch(/\|$/);
    expect(boxOf(page, 'p')[3]).toBe(110);
  });

  test('counts what render() would', async () => {
    const [page, twin] = [await open('<p>One</p>'), await open('<p>One</p>')];
    twin.render();
    const edit = (each) => find(each, 'p').append(' and two');
    const frame = await measure(() => edit(page), page);
    edit(twin);
    const expected = twin.render();
    expect(WORK_COUNTER_NAMES.map((name) => frame.get(name))).toEqual(WORK_COUNTER_NAMES.map((name) => expected.get(name)));
    expect([frame.get('layouts_shaped'), page.isExplaining]).toEqual([1, false]);
  });

  test.each([
    ['a promise', (_page, work) => void Promise.resolve().then(() => {}).then(work)],
    ['an awaited timer', (_page, work) => new Promise((resolve) => setTimeout(resolve, 20)).then(work)],
    ["Node's timer with no delay", (_page, work) => void setTimeout(work)],
    ["the page's timer with no delay", ({ window }, work) => window.setTimeout(work)],
    ['nested frame callbacks', ({ window }, work) => window.requestAnimationFrame(() => window.requestAnimationFrame(work))],
    ['an observer', (page, work) => new page.window.ResizeObserver(() => Promise.resolve().then(work)).observe(page.document.body)],
    ["the act's own frame", (page, work) => [work(), page.render(), page.perf.reset()]],
  ])('follows work through %s', async (_name, defer) => {
    const page = await open('<p>One</p>');
    const frame = await measure(() => defer(page, () => find(page, 'p').append('!')), { page });
    expect(frame.get('layouts_shaped')).toBe(1);
  });

  test('follows a transition to its end, and the causes add up', async () => {
    const page = await open(PANEL + SPINNER);
    const frame = await measure(() => openPanel(page), page);
    expect([frame.get('layout_resolves'), boxOf(page, 'p')[3], page.clock.now]).toEqual([10, 110, 160]);
    const explained = (name) => frame.explanation.causes.reduce((total, { work }) => total + (work[name] ?? 0), 0);
    expect(WORK_COUNTER_NAMES.map(explained)).toEqual(WORK_COUNTER_NAMES.map((name) => frame.get(name)));
    expect(frame.explanation.causes.length).toBeLessThan(10);
  });

  test('a loop of frame callbacks needs a duration', async () => {
    const page = await open('');
    const loop = () => page.window.requestAnimationFrame(loop);
    await expect(measure(loop, page)).rejects.toThrow(/still busy 10 s after the act[^]*animation frame callback/);
    expect((await measure(() => {}, { page, duration: 160 })).get('frame_callbacks_run')).toBe(11);
  });

  test('works while timers are fake', async () => {
    const page = await open(PANEL);
    vi.useFakeTimers();
    const frame = await measure(() => openPanel(page), page).finally(() => vi.useRealTimers());
    expect(frame.get('layout_resolves')).toBe(10);
  });

  test('refuses misuse, and is usable after an act that throws', async () => {
    const page = await open('');
    await expect(measure(() => {})).rejects.toThrow('measure needs a page');
    await expect(measure(Promise.resolve(), page)).rejects.toThrow('needs a function');
    await expect(measure(() => {}, { page, duration: NaN })).rejects.toThrow('duration must be');
    await expect(measure(() => measure(() => {}, page), page)).rejects.toThrow('being measured already');
    expect(await measure(() => {}, page)).toStayWithin({ style_resolves: 0 });
  });
});

/** Deliberately unbounded: selecting a row rewrites and measures every row. */
const wasteful = ({ document }) => {
  for (const row of document.querySelectorAll('p')) {
    row.textContent = 'Row.';
    void row.offsetHeight;
  }
};
const frugal = (page) => (find(page, 'p').textContent = 'Row.');
const list = (rows, options) => open('<p>Row</p>'.repeat(rows), options);

describe('toStayWithin', () => {
  test('passes at the limit, and over it names the counters and the cause', async () => {
    const page = await list(20);
    const frame = await measure(() => wasteful(page), page);
    expect(frame).toStayWithin({ forced_layouts: 20 });
    expect(frame).not.toStayWithin({ forced_layouts: 19 });
    expect(() => expect(frame).toStayWithin({ forced_layouts: 0, hit_tests: 0 }))
      .toThrow(/budget:\n {2}forced_layouts: 20 \(limit 0\)\n\nWhat caused the work:[^]*forced layout x20: .*measure\.test\.ts/);
  });

  test.each([
    [{ boxes_layed_out: 9 }, 'there is no counter boxes_layed_out'],
    [{ time_layout_ns: 1e12 }, 'is a time'],
    [{ repainted_px: 0 }, 'pixels: false'],
    [{ glyph_cache_misses: 0 }, 'pixels: false'],
    [{ boxes_laid_out: undefined }, 'must be a number'],
    [{}, 'needs limits'],
  ])('%j fails, with or without .not', async (limits, message) => {
    const page = await list(1, { pixels: false });
    for (const frame of [page.render(), page.perf.total(), await measure(() => frugal(page), page)]) {
      expect(() => expect(frame).toStayWithin(limits)).toThrow(message);
      expect(() => expect(frame).not.toStayWithin(limits)).toThrow(message);
    }
  });

  test('needs a frame', () => expect(() => expect(Promise.resolve()).toStayWithin({ hit_tests: 0 })).toThrow('await measure()'));
});

describe('expectIdle', () => {
  test('passes once a transition is over, and for a spinner that nobody sees', async () => {
    const page = await open(`${PANEL}<div style="display: none">${SPINNER}</div>`);
    page.render();
    openPanel(page);
    await expectIdle(page);
  });

  test.each([
    ['a spinner', SPINNER, () => {}, /not idle[^]*animations_ticked[^]*What caused/],
    ['a poll', '', (window) => window.setInterval(() => {}, 1000), /timers_fired: 1/],
    ['a loop', '', function loop(window) { window.requestAnimationFrame(() => loop(window)); }, /frame_callbacks_run/],
  ])('fails for %s', async (_name, markup, start, message) => {
    const page = await open(markup);
    start(page.window);
    await expect(expectIdle(page)).rejects.toThrow(message);
  });
});

describe('expectScaleInvariant', () => {
  const SIZES = [50, 500];

  test('gives the frames of a bounded act, and closes the pages', async () => {
    const pages = [];
    const frames = await expectScaleInvariant(async (rows) => (pages[pages.length] = await list(rows)), frugal, SIZES);
    expect(frames.map((frame) => frame.get('layouts_shaped'))).toEqual([1, 1]);
    for (const page of pages) expect(() => page.render()).toThrow('closed');
  });

  test('names the act and the counters that grew, and no others', async () => {
    const { message } = await expectScaleInvariant(list, { frugal, wasteful }, SIZES).catch((error) => error);
    expect(message).toMatch(/^the work of wasteful grows[^]*forced_layouts: 50 at 50, 500 at 500[^]*index_steps[^]*What caused/);
    expect(message).not.toMatch(/frugal|paint_frames/);
  });

  test('mayGrow passes over a counter, and exact fails one that falls', async () => {
    const probe = (times) => (page, rows) => Array.from({ length: times(rows) }, () => page.document.dispatchEvent(new page.window.Event('x')));
    const [more, fewer] = [probe((rows) => rows), probe((rows) => 500 / rows)];
    await expectScaleInvariant(list, { more, fewer }, SIZES, { mayGrow: ['events_dispatched'] });
    await expectScaleInvariant(list, fewer, SIZES);
    await expect(expectScaleInvariant(list, fewer, SIZES, { exact: true })).rejects.toThrow('events_dispatched: 10 at 50, 1 at 500');
  });

  test('an act that does nothing proves nothing', () => expect(expectScaleInvariant(list, () => {}, SIZES)).rejects.toThrow('no work'));

  test.each([[[5]], [[5, 5]], [[50, 5]], [5]])('the sizes %j are refused', async (sizes) => {
    await expect(expectScaleInvariant(list, frugal, sizes)).rejects.toThrow('rising sizes');
  });
});
