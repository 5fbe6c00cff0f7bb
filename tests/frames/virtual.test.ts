import { describe, expect, test } from 'vitest';
import { MarkdownStream } from '../../apps/workbench/markdown/stream.js';
import { Chat } from '../../apps/workbench/panels/chat.js';
import { expectFrame } from '../../crates-ts/testing/index.ts';
import { h } from '../../crates-ts/ui/index.ts';
import { expectFresh } from '../support/fresh.ts';
import { drive } from '../support/loop.ts';
import { find } from '../support/pages.ts';
import { NO_SIZE_SHOWN, PANELS, readingsGrid, styled } from '../virtual/panels.js';
import { all, showing } from '../virtual/scene.ts';

const countsOf = (frame) =>
  Object.fromEntries(Object.entries(frame.toJSON()).filter(([name, count]) => count > 0 && !name.startsWith('time_')));

/** The first frame, and for each step all the frames that a window's loop runs after it. */
async function framesOf(panel, size) {
  const [view, steps] = panel(size);
  const { page, first } = await showing(styled(view, NO_SIZE_SHOWN), { width: 600, height: 308 });
  const { pass } = drive(page);
  page.mouse.move(300, 150);
  pass(100);
  const frames = { 'first-frame': [first] };
  const shown = () => find(page, '.rinch-list, .rinch-grid').textContent;
  for (const [name, [act, text]] of Object.entries(steps)) {
    expect(shown(), `before ${name}`).not.toContain(text);
    act(page);
    frames[name] = pass(100);
    expect(shown(), `after ${name}`).toContain(text);
    expect(frames[name].map((frame) => frame.toJSON().repainted_px > 0).lastIndexOf(true), `${name} takes one frame`).toBe(0);
  }
  expect(pass(1000)).toEqual([]);
  return { page, frames };
}

test.each(Object.keys(PANELS))('the %s does the same work at 1,000 and at 10,000 items', async (panel) => {
  const [small, large] = [await framesOf(PANELS[panel], 1000), await framesOf(PANELS[panel], 10_000)];
  for (const [step, frames] of Object.entries(large.frames)) {
    const [few, many] = [small.frames[step].map(countsOf), frames.map(countsOf)];
    const withoutSteps = (counts) => ({ ...counts, index_steps: 0 });
    expect(many.map(withoutSteps), step).toEqual(few.map(withoutSteps));
    expect(many[0].index_steps, step).toBeLessThanOrEqual(2 * few[0].index_steps);
    expectFrame(frames[0], `virtual/${panel}-${step}`);
  }
  await expectFresh(large.page);
});

test('sorting reads every row, and says so', async () => {
  const { page } = await showing(styled(readingsGrid(1000)), { width: 600 });
  page.mouse.click(300, 14);
  expect(page.render().toJSON().virtual_items_visited).toBeGreaterThan(1000);
  expect(find(page, '[aria-sort]').getAttribute('aria-colindex')).toBe('2');
});

test('870px of the 10,000 by 10,000 grid, 24 rows high, build at most 130 cells anywhere', async () => {
  let grid;
  const { page, first } = await showing(styled(readingsGrid(10_000, (handle) => (grid = handle))), { width: 870, height: 25 * 28 });
  const jump = (row, column, align) => {
    grid.scrollToCell(row, column, align);
    const { virtual_cells_built: built } = page.render().toJSON();
    expect(find(page, `[aria-rowindex="${row + 2}"] > [aria-colindex="${column + 1}"]`).textContent).toContain('°');
    return [built, all(page, '.rinch-grid-cell').length];
  };
  expect(first.toJSON()).toMatchObject({ virtual_rows_built: 24, virtual_cells_built: 100 });
  // The header's pinned cell is never built again.
  expect([jump(5000, 5000, 'start'), jump(9999, 9999, 'end')]).toEqual([[99, 100], [99, 100]]);
  // The worst case: a row and a column are cut at each edge.
  grid.element.scrollTo(1_000_000, 100_000);
  expect([page.render().toJSON().virtual_cells_built, all(page, '.rinch-grid-cell').length]).toEqual([129, 130]);
  await expectFresh(page);
});

describe('appending to a streamed message', () => {
  const earlier = (count) => Array.from({ length: count }, (_, index) => `Finding **${index}** is of no concern.\n\n`).join('');

  async function appended(start, piece) {
    const stream = new MarkdownStream();
    stream.append(start);
    const { page } = await showing(styled(h(Chat, { messages: [{ id: 0, stream }], onSend() {} }), NO_SIZE_SHOWN));
    const { frame } = drive(page);
    const parsedBefore = stream.charactersParsed;
    stream.append(piece);
    const result = { frame: frame(), parsed: stream.charactersParsed - parsedBefore };
    expect(find(page, '.markdown').textContent).toMatch(new RegExp(`${piece}$`));
    await expectFresh(page);
    return result;
  }

  test.each([
    ['paragraph', 'The *last* one'],
    ['list', '- one\n- two\n  - three\n  - four'],
    ['quote', '> one\n>\n> two'],
    ['code', '```js\none();\ntwo();\nthree'],
    ['table', '| a | b |\n|---|---|\n| c | d |\n| e | f'],
  ])('shapes only the last paragraph of its %s', async (kind, tail) => {
    const { frame } = await appended(earlier(20) + tail, ' grows');
    expect(frame.toJSON()).toMatchObject({ layouts_shaped: 1, virtual_rows_built: 0 });
    expectFrame(frame, `virtual/stream-${kind}`);
  });

  test('parses and builds no more in a long message than in a short one', async () => {
    const [short, long] = [await appended(`${earlier(40)}One.\n\nTwo`, ' grows'), await appended(`${earlier(400)}One.\n\nTwo`, ' grows')];
    expect([short.parsed, long.parsed]).toEqual([15, 15]);
    for (const name of ['layouts_shaped', 'boxes_built', 'boxes_laid_out', 'effect_runs', 'memo_runs']) {
      expect(long.frame.toJSON()[name], name).toBe(short.frame.toJSON()[name]);
    }
  });
});
