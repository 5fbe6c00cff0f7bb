import { describe, expect, test } from 'vitest';
import { expectFrame } from '../../crates-ts/testing/index.ts';
import { expectFresh } from '../support/fresh.ts';
import { colorAt } from '../support/pages.ts';
import { ROW_HEIGHT, besideText, openList } from './list.ts';

const ROW_PIXELS = 800 * ROW_HEIGHT;
const NOTHING_LAID_OUT = { boxes_built: 0, boxes_laid_out: 0, boxes_measured: 0, layouts_shaped: 0, words_shaped: 0 };
const topOf = (element) => element.getBoundingClientRect().top;

describe('style', () => {
  test('the first frame', async () => {
    const { first, row } = await openList();
    expectFrame(first, 'list/first-frame');
    expect(topOf(row(39))).toBe(39 * ROW_HEIGHT);
  });

  test('nothing changes', async () => {
    const { page, first } = await openList();
    expect(first.toJSON().paint_frames).toBe(1);
    expect(page.needsFrame).toBe(false);
    expect(Object.values(page.render().toJSON()).filter((count) => count !== 0)).toEqual([]);
  });

  test('a row is hovered', async () => {
    const { page } = await openList({ listClass: 'hoverable' });
    page.mouse.move(...besideText(5));
    const frame = page.render();
    expectFrame(frame, 'list/hover');
    expect(frame.toJSON()).toMatchObject({ ...NOTHING_LAID_OUT, elements_cascaded: 1, repainted_px: ROW_PIXELS });
    expect(colorAt(page, ...besideText(5))).toBe('#ccddee');
  });

  test('a row is hovered through display: contents', async () => {
    const { page } = await openList({ wrap: (row) => `<div class="wrapper">${row}</div>` });
    page.mouse.move(...besideText(5));
    const frame = page.render();
    expectFrame(frame, 'list/hover-through-contents');
    expect(frame.toJSON()).toMatchObject({ ...NOTHING_LAID_OUT, elements_cascaded: 1, repainted_px: ROW_PIXELS });
    expect(colorAt(page, ...besideText(5))).toBe('#eeddcc');
  });

  test('a row gets a class', async () => {
    const { page, row } = await openList();
    row(5).classList.add('selected');
    const frame = page.render();
    expectFrame(frame, 'list/row-class');
    expect(frame.toJSON()).toMatchObject({ ...NOTHING_LAID_OUT, elements_cascaded: 1, repainted_px: ROW_PIXELS });
    expect(colorAt(page, ...besideText(5))).toBe('#ccddee');
  });

  test('an attribute changes that no rule mentions', async () => {
    const { page, row } = await openList();
    row(5).dataset.seen = 'yes';
    const frame = page.render();
    expectFrame(frame, 'list/unread-attribute');
    expect(frame.toJSON().elements_cascaded).toBe(0);
    expect(page.document.querySelector('[data-seen=yes]')).toBe(row(5));
  });

  test('a class on the list restyles its rows', async () => {
    const { page, list, row } = await openList();
    list.className = 'muted';
    const frame = page.render();
    expectFrame(frame, 'list/list-class');
    expect(frame.toJSON()).toMatchObject({ ...NOTHING_LAID_OUT, elements_cascaded: 40 });
    expect(page.window.getComputedStyle(row(39)).color).toBe('rgb(136, 136, 136)');
    await expectFresh(page);
  });

  test('a row off screen gets a class', async () => {
    const { page, row } = await openList();
    row(35).classList.add('selected');
    const frame = page.render();
    expectFrame(frame, 'list/off-screen-class');
    expect(frame.toJSON()).toMatchObject({ repainted_px: 0, repaint_none: 1 });
    expect(page.window.getComputedStyle(row(35)).backgroundColor).toBe('rgb(204, 221, 238)');
  });
});

describe('layout', () => {
  test('a row is appended', async () => {
    const { page, list, newRow } = await openList();
    const added = list.appendChild(newRow('Order 40'));
    const frame = page.render();
    expectFrame(frame, 'list/append');
    // The row, its paragraph, the list, the body, the root and the viewport.
    expect(frame.toJSON()).toMatchObject({ layouts_shaped: 1, boxes_laid_out: 6, repainted_px: 0 });
    expect(topOf(added)).toBe(40 * ROW_HEIGHT);
  });

  test('a row is inserted in view', async () => {
    const { page, row, newRow } = await openList();
    row(20).before(newRow('Rush order'));
    expectFrame(page.render(), 'list/insert');
    expect(topOf(row(20))).toBe(21 * ROW_HEIGHT);
    await expectFresh(page);
  });

  test('a row is removed', async () => {
    const { page, row } = await openList();
    row(20).remove();
    const frame = page.render();
    expectFrame(frame, 'list/remove');
    expect(frame.toJSON()).toMatchObject({ layouts_shaped: 0, boxes_laid_out: 4 });
    expect(topOf(row(21))).toBe(20 * ROW_HEIGHT);
    await expectFresh(page);
  });

  test('a row gets new text', async () => {
    const { page, row } = await openList();
    const before = page.pixels();
    row(5).textContent = 'Shipped today';
    const frame = page.render();
    expectFrame(frame, 'list/set-text');
    expect(frame.toJSON()).toMatchObject({ layouts_shaped: 1, boxes_laid_out: 1, elements_cascaded: 0 });
    expect(Buffer.compare(Buffer.from(page.pixels().data), Buffer.from(before.data))).not.toBe(0);
    await expectFresh(page);
  });

  test('a row is transformed', async () => {
    const { page, row } = await openList();
    row(5).classList.add('nudged');
    const frame = page.render();
    expectFrame(frame, 'list/transform');
    expect(frame.toJSON()).toMatchObject(NOTHING_LAID_OUT);
    expect(row(5).getBoundingClientRect().left).toBe(12);
    await expectFresh(page);
  });

  test('the window grows by a pixel', async () => {
    const { page, row } = await openList();
    page.resize(801, 600);
    const frame = page.render();
    expectFrame(frame, 'list/resize');
    expect(frame.toJSON()).toMatchObject({ words_shaped: 0, layouts_shaped: 0, elements_cascaded: 0, repaint_full_resize: 1 });
    expect(row(0).offsetWidth).toBe(801);
  });

  test('the window grows by a pixel, with vw in use', async () => {
    const { page, row } = await openList();
    row(3).classList.add('fluid');
    page.render();
    page.resize(801, 600);
    const frame = page.render();
    expectFrame(frame, 'list/resize-with-vw');
    expect(frame.toJSON()).toMatchObject({ words_shaped: 0, layouts_shaped: 0, elements_cascaded: 1, viewport_unit_restyles: 1 });
    expect(row(3).getBoundingClientRect().width).toBe(400.5 + 16);
  });

  test('a row is inserted above what is shown', async () => {
    const { page, row, newRow } = await openList();
    page.window.scrollTo(0, 10 * ROW_HEIGHT);
    page.render();
    row(2).before(newRow('Rush order'));
    const frame = page.render();
    expectFrame(frame, 'list/insert-above-view');
    // Only the scrollbar's thumb.
    expect(page.damage.map(({ x, width }) => [x, width])).toEqual([[792, 6]]);
    expect([page.window.scrollY, topOf(row(10))]).toEqual([11 * ROW_HEIGHT, 0]);
    await expectFresh(page);
  });

  test('a script reads after each of three writes', async () => {
    const { page, row, list } = await openList();
    const heights = [1, 2, 3].map((index) => {
      row(index).style.height = '30px';
      return list.offsetHeight;
    });
    expectFrame(page.render(), 'list/forced-layouts');
    expect(heights).toEqual([966, 972, 978]);
  });
});
