import { describe, expect, test } from 'vitest';
import { expectFrame } from '../../crates-ts/testing/index.ts';
import { expectFresh } from '../support/fresh.ts';
import { boxOf, colorAt, find, rendered } from '../support/pages.ts';
import { ROW_HEIGHT, besideText, labelOf, openList, rowMarkup } from './list.ts';

const NO_STYLE_OR_LAYOUT = { elements_cascaded: 0, layout_resolves: 0, boxes_laid_out: 0, boxes_measured: 0, words_shaped: 0 };
/** The viewport, the root, the body, the list and the row. */
const BOXES_UNDER_POINTER = 5;

/** No rule of this list reads `:hover`, so any cascade would be waste. */
async function openRows(css = '') {
  const rows = Array.from({ length: 500 }, (_, index) => rowMarkup(labelOf(index))).join('');
  const page = await rendered(`<style>.row { font: 14px/${ROW_HEIGHT}px Inter } ${css}</style><div id=list>${rows}</div>`);
  const list = find(page, '#list');
  const all = [...list.children];
  return { page, list, row: (index) => all[index] };
}

describe('the pointer over 500 rows', () => {
  test('a move, cold and warm', async () => {
    const { page, row } = await openRows();
    for (const [index, name] of [[5, 'cold'], [6, 'warm']]) {
      page.mouse.move(...besideText(index));
      const frame = page.render();
      expectFrame(frame, `input/move-${name}`);
      expect(frame.toJSON()).toMatchObject({ ...NO_STYLE_OR_LAYOUT, hit_tests: 1, stacking_order_builds: 0, repainted_px: 0 });
      expect(frame.toJSON().hit_test_nodes_visited).toBe(BOXES_UNDER_POINTER);
      expect(row(index).matches(':hover')).toBe(true);
    }
  });

  test('a click', async () => {
    const { page, list, row } = await openRows();
    const clicked = [];
    list.addEventListener('click', ({ target }) => clicked.push(target));
    page.mouse.click(...besideText(5));
    const frame = page.render();
    expectFrame(frame, 'input/click');
    expect(frame.toJSON()).toMatchObject({ ...NO_STYLE_OR_LAYOUT, hit_tests: 2 });
    expect(clicked).toEqual([row(5)]);
    for (const action of ['down', 'up']) {
      page.mouse[action]();
      expect(page.render().toJSON().hit_tests, action).toBe(1);
    }
  });

  test('a still pointer is tested again only when things move', async () => {
    const { page, row } = await openRows();
    page.mouse.move(...besideText(5));
    page.render();
    expect(page.needsFrame).toBe(false);
    row(5).style.color = 'red';
    expect(page.render().toJSON()).toMatchObject({ hit_tests: 0, repaint_partial: 1 });
    row(0).remove();
    expect(page.render().toJSON().hit_tests).toBe(1);
    expect(row(6).matches(':hover')).toBe(true);
    expect(page.needsFrame).toBe(false);
  });
});

test.each([5, 10])('%i moves drag an absolute box in one frame', async (moves) => {
  const page = await rendered('<div style="position:absolute;left:0;top:0;width:80px;height:80px;background:red">drag</div>' +
    '<p style="margin:0 0 0 90px">other words</p>');
  const box = find(page, 'div');
  page.mouse.move(10, 10);
  page.mouse.down();
  page.render();
  page.document.addEventListener('pointermove', ({ clientX }) => (box.style.left = `${clientX - 10}px`));
  page.mouse.move(110, 10, { steps: moves });
  const frame = page.render();
  expectFrame(frame, `input/drag-${moves}-moves`);
  expect(frame.toJSON()).toMatchObject({ style_resolves: 1, layout_resolves: 1, forced_layouts: 0, hit_tests: moves + 1 });
  expect(boxOf(page, 'div')).toEqual([100, 0, 80, 80]);
  expect([colorAt(page, 40, 40), colorAt(page, 140, 40)]).toEqual(['#ffffff', '#ff0000']);
});

describe.each([
  ['viewport', '', 800, 600],
  ['scroller', '#list { width: 750px; height: 400px; overflow: auto; background: white }', 750, 400],
])('the wheel over 500 rows in a %s', (name, css, width, height) => {
  test('moves pixels, and paints the exposed strip and the scrollbar', async () => {
    const { page, row } = await openRows(css);
    const distance = 2 * ROW_HEIGHT;
    page.mouse.move(...besideText(5));
    page.render();
    page.mouse.wheel(0, distance);
    const frame = page.render();
    expectFrame(frame, `input/wheel-${name}`);
    const counts = frame.toJSON();
    expect(counts).toMatchObject({ ...NO_STYLE_OR_LAYOUT, repaint_partial: 1, scrolled_px: width * (height - distance) });
    const scrollbarPixels = counts.repainted_px - width * distance;
    expect(scrollbarPixels).toBeGreaterThan(0);
    expect(scrollbarPixels).toBeLessThanOrEqual(10 * height);
    expect(row(2).getBoundingClientRect().top).toBe(0);
    expect(row(7).matches(':hover')).toBe(true);
    await expectFresh(page);
  });
});

test('Tab costs the same among 100 and 2,000 buttons', async () => {
  const visits = [];
  for (const rows of [100, 2000]) {
    const { page, list } = await openList({ rows, wrap: (row) => `<button>${row}</button>` });
    list.children[3].focus();
    page.render();
    page.keyboard.press('Tab');
    visits.push(page.render().toJSON().focus_nodes_visited);
    expect(page.document.activeElement).toBe(list.children[4]);
  }
  expect(visits).toEqual([4, 4]);
});
