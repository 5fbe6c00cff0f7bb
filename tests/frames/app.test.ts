import { describe, expect, test } from 'vitest';
import { expectFrame } from '../../crates-ts/testing/index.ts';
import { For, Theme, h, mount, signal } from '../../crates-ts/ui/index.ts';
import { expectFresh } from '../support/fresh.ts';
import { drive } from '../support/loop.ts';
import { boxOf, colorAt, find, open } from '../support/pages.ts';

const ROW_HEIGHT = 24;
const numbers = (from, length) => Array.from({ length }, (_, at) => from + at);

async function running(component) {
  const page = await open(`<style>.row { height: ${ROW_HEIGHT}px }</style>`);
  mount(page, component);
  return { page, ...drive(page) };
}

describe('a keyed For of 200 rows', () => {
  async function changed(change) {
    const rows = signal(numbers(0, 200));
    const { page, frame } = await running(() => h('div', null, h(For, { each: rows }, (id) => h('div', { class: 'row', id: `row-${id}` }, `Row ${id}`))));
    rows.update(change);
    const stats = frame();
    return { page, stats, counts: stats.toJSON(), placeOf: (id) => boxOf(page, `#row-${id}`)[1] / ROW_HEIGHT };
  }

  test('one row moves', async () => {
    const { page, stats, counts, placeOf } = await changed((rows) => rows.toSpliced(15, 1).toSpliced(3, 0, 15));
    expect([15, 3, 16].map(placeOf)).toEqual([3, 4, 16]);
    expect(counts).toMatchObject({ keyed_items_moved: 1, elements_cascaded: 1, boxes_laid_out: 3 });
    expectFrame(stats, 'app/row-moves');
    await expectFresh(page);
  });

  test('one row arrives', async () => {
    const { stats, counts, placeOf } = await changed((rows) => rows.toSpliced(20, 0, 200));
    expect([19, 200, 20].map(placeOf)).toEqual([19, 20, 21]);
    expect(counts).toMatchObject({ keyed_items_moved: 0, elements_cascaded: 1, layouts_shaped: 1, boxes_laid_out: 6 });
    expectFrame(stats, 'app/row-arrives');
  });

  test('one row leaves', async () => {
    const { stats, counts, placeOf } = await changed((rows) => rows.toSpliced(20, 1));
    expect([19, 21].map(placeOf)).toEqual([19, 20]);
    expect(counts).toMatchObject({ keyed_items_moved: 0, elements_cascaded: 0, layouts_shaped: 0, boxes_laid_out: 4 });
    expectFrame(stats, 'app/row-leaves');
  });

  test('all are replaced', async () => {
    const { stats, counts, placeOf } = await changed(() => numbers(200, 200));
    expect([200, 399].map(placeOf)).toEqual([0, 199]);
    expect(counts).toMatchObject({ elements_cascaded: 200, layouts_shaped: 200, rerender_events_queued: 1 });
    expectFrame(stats, 'app/rows-replaced');
  });
});

test('a signal is written ten times before a frame', async () => {
  const count = signal(0);
  const { page, frame, pass } = await running(() => h('div', { class: 'row' }, 'Clicked ', count, ' times'));
  for (const value of numbers(1, 10)) count.set(value);
  const stats = frame();
  expect([find(page, '.row').textContent, pass(1000)]).toEqual(['Clicked 10 times', []]);
  expect(stats.toJSON()).toMatchObject({ signal_notifies: 10, effect_runs: 10, rerender_events_queued: 1, layouts_shaped: 1, layout_resolves: 1 });
  expectFrame(stats, 'app/ten-writes');
});

test('the theme is toggled', async () => {
  const scheme = signal('light');
  const { page, frame } = await running(() => h(Theme, { scheme }, numbers(0, 40).map((id) => h('div', { class: 'row' }, `Row ${id}`))));
  const brightness = () => parseInt(colorAt(page, 700, 300).slice(1, 3), 16);
  expect(brightness()).toBeGreaterThan(200);
  scheme.set('dark');
  const stats = frame();
  expect(brightness()).toBeLessThan(60);
  expect(stats.toJSON()).toMatchObject({ boxes_laid_out: 0, layouts_shaped: 0, repaint_full: 1, rerender_events_queued: 1 });
  expectFrame(stats, 'app/theme-toggle');
});
