import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { VirtualList, batch, h, mount, onCleanup, signal } from '../../crates-ts/ui/index.ts';
import { expectFresh } from '../support/fresh.ts';
import { find, open } from '../support/pages.ts';
import { all, numbers, press, settle, showing } from './scene.ts';

const heightOf = (item) => 15 + ((Math.abs(item) * 37) % 71) + 0.3;
const row = (item) => h('div', { id: `item${item}`, style: { height: `${heightOf(item)}px` } }, `Item ${item}`);

async function openList(initial, props = {}, render = row, options = {}) {
  const items = signal(initial);
  let list;
  const scene = await showing(h(VirtualList, { each: items, ref: (handle) => (list = handle), ...props }, render), options);
  scene.page.mouse.move(200, 150);
  const rectOf = (item) => find(scene.page, `#item${item}`).parentElement.getBoundingClientRect();
  /** The top of each row that shows, by its text. */
  const tops = () => new Map(all(scene.page, '[role=listitem]')
    .map((element) => [element.textContent, element.getBoundingClientRect()])
    .filter(([, { top, bottom }]) => bottom > 0 && top < scene.page.window.innerHeight)
    .map(([text, { top }]) => [text, top]));
  return { ...scene, items, list, rectOf, tops };
}

function expectCovered(page) {
  const rects = all(page, '[role=listitem]').map((element) => element.getBoundingClientRect());
  expect(rects[0].top).toBeLessThanOrEqual(0);
  // The last scroll offset is rounded to a device pixel.
  expect(Math.round(rects.at(-1).bottom)).toBeGreaterThanOrEqual(page.window.innerHeight);
  expect(rects.slice(1).map(({ top }) => top)).toEqual(rects.slice(0, -1).map(({ bottom }) => bottom));
  expect(rects.filter(({ top, bottom }) => bottom <= 0 || top >= page.window.innerHeight).length).toBeLessThanOrEqual(2);
}

describe('scrolling', () => {
  test('the first frame shows the rows, with their places in the list', async () => {
    const { page, first } = await openList(numbers(1000), { 'aria-label': 'Items' });
    expect(first.toJSON().virtual_rows_built).toBeLessThan(15);
    expectCovered(page);
    const second = all(page, '[role=list] > [role=listitem]')[1];
    expect([second.getAttribute('aria-posinset'), second.getAttribute('aria-setsize')]).toEqual(['2', '1000']);
    await expectFresh(page);
  });

  test.each([[70], [-70], [290], [-290]])('through rows never measured, a wheel of %i moves what shows by just that', async (delta) => {
    const { page, list, tops } = await openList(numbers(1000));
    list.scrollToIndex(500, 'start');
    page.render();
    for (let turn = 0; turn < 12; turn++) {
      const before = tops();
      page.mouse.wheel(0, delta);
      page.render();
      expectCovered(page);
      const moves = [...tops()].filter(([text]) => before.has(text)).map(([text, top]) => top - before.get(text));
      expect(new Set(moves)).toEqual(new Set([-delta]));
    }
    await expectFresh(page);
  });

  test.each([
    ['start', 'top', 0], ['end', 'bottom', 300], ['nearest', 'bottom', 300],
  ])('scrollToIndex aligns to %s', async (align, edge, y) => {
    const { page, list, rectOf } = await openList(numbers(1000));
    list.scrollToIndex(700, align);
    page.render();
    expect(rectOf(700)[edge]).toBe(y);
    expectCovered(page);
  });

  test('a handler can add an item and scroll to it', async () => {
    const { page, list, items, rectOf } = await openList(numbers(100));
    batch(() => (items.set(numbers(101)), list.scrollToIndex(100)));
    page.render();
    expect(rectOf(100).bottom).toBe(300);
  });

  test('End and Home reach the very ends', async () => {
    const { page, rectOf, list } = await openList(numbers(1000));
    press(page, 'Tab', 'End');
    expect([rectOf(999).bottom, list.isAtEnd()]).toEqual([300, true]);
    press(page, 'Home');
    expect([rectOf(0).top, list.isAtEnd()]).toEqual([0, false]);
  });

  test.each([1, 1.5])('at a scale of %d, dragging the thumb leaves no blank, and reaches the end', async (scale) => {
    const { page, rectOf } = await openList(numbers(10_000), {}, row, { scale });
    page.mouse.move(395, 10);
    page.mouse.down();
    for (const y of [50, 51, 150, 280, 299]) {
      page.mouse.move(395, y);
      page.render();
      expectCovered(page);
    }
    page.mouse.up();
    expect(rectOf(9999).bottom).toBeCloseTo(300, 0);
  });

  test('a taller window is filled in the same frame', async () => {
    const { page } = await openList(numbers(1000));
    page.resize(400, 700);
    page.render();
    expectCovered(page);
    settle(page);
    await expectFresh(page);
  });

  test('a hidden list comes back where it was', async () => {
    const isHidden = signal(false);
    const { page, list, tops } = await openList(numbers(1000), { hidden: isHidden });
    list.scrollToIndex(400, 'start');
    settle(page);
    const before = tops();
    for (const value of [true, false]) {
      isHidden.set(value);
      settle(page);
    }
    expect(tops()).toEqual(before);
  });

  test('a list that is given no height does not grow to hold all its rows', async () => {
    const page = await open('');
    mount(page, () => h(VirtualList, { each: numbers(1000) }, row));
    expect(page.render().toJSON().virtual_rows_built).toBeLessThan(15);
    expect(find(page, '.rinch-list').offsetHeight).toBe(320);
  });
});

describe('changes', () => {
  test.each([
    ['items are put in front', (items) => [...numbers(30, -30), ...items]],
    ['items leave the front', (items) => items.slice(40)],
    ['items leave the front and join the end', (items) => [...items.slice(7), ...numbers(7, 1000)]],
    ['items leave the end', (items) => items.slice(0, 600)],
  ])('what shows stays in place, and is not built again, when %s', async (_name, change) => {
    const { page, list, items, tops } = await openList(numbers(1000));
    list.scrollToIndex(500, 'center');
    settle(page);
    const before = tops();
    items.update(change);
    expect(page.render().toJSON().virtual_rows_built).toBe(0);
    expect(tops()).toEqual(before);
    await expectFresh(page);
  });

  test('a row that grows above the port moves nothing; one that shrinks lets others in', async () => {
    const { page, list, tops } = await openList(numbers(1000));
    list.scrollToIndex(500, 'start');
    settle(page);
    const before = tops();
    find(page, '#item499').style.height = '400px';
    page.render();
    expect(tops()).toEqual(before);
    for (const item of [500, 501, 502]) find(page, `#item${item}`).style.height = '2px';
    page.render();
    expectCovered(page);
    await expectFresh(page);
  });

  test('after any edits, with equal items among them, the rows are the items in order', async () => {
    const wheels = fc.integer({ min: -400, max: 400 });
    const edit = fc.record({ at: fc.nat(60), removed: fc.nat(12), added: fc.array(fc.nat(25), { maxLength: 12 }), wheel: wheels });
    const render = (item, index) => h('div', { style: `height: ${heightOf(item)}px` }, index, ':', item);
    const { page, items } = await openList([], {}, render);
    fc.assert(fc.property(fc.array(edit, { maxLength: 6 }), (edits) => {
      items.set(numbers(60));
      for (const { at, removed, added, wheel } of edits) {
        page.mouse.wheel(0, wheel);
        items.update((old) => [...old.toSpliced(at, removed, ...added), ...numbers(removed)]);
        page.render();
        const rows = all(page, '[role=listitem]');
        const first = Number(rows[0].getAttribute('aria-posinset')) - 1;
        expect(rows.map((each) => each.textContent)).toEqual(numbers(rows.length, first).map((index) => `${index}:${items()[index]}`));
        expectCovered(page);
      }
    }), { seed: 3, numRuns: 30 });
    items.set([]);
    page.render();
    expect(all(page, '[role=listitem]')).toEqual([]);
  });

  test('the row with the focus is kept, with its text; others are cleaned up', async () => {
    const cleanup = vi.fn();
    const render = (item) => (onCleanup(() => cleanup(item)), h('input', { id: `item${item}`, style: 'display: block; height: 30px' }));
    const { page, list, items, unmount } = await openList(numbers(1000), {}, render);
    page.mouse.click(20, 10);
    page.keyboard.type('draft');
    list.scrollToIndex(800);
    page.render();
    items.update((old) => old.toReversed());
    page.render();
    expect([page.document.activeElement.id, page.document.activeElement.value]).toEqual(['item0', 'draft']);
    expect([cleanup.mock.calls.flat().includes(1), cleanup.mock.calls.flat().includes(0)]).toEqual([true, false]);
    unmount();
    expect(cleanup).toHaveBeenCalledWith(0);
    settle(page);
  });

  test('Tab goes through the controls of rows that were not built', async () => {
    const { page } = await openList(numbers(100), {}, (item) => h('button', { style: 'display: block; height: 50px' }, item));
    for (let turn = 0; turn < 31; turn++) press(page, 'Tab');
    expect(page.document.activeElement.textContent).toBe('29');
  });
});

describe('following the tail', () => {
  test('it starts at the end, and stays there as rows come and grow', async () => {
    const { page, items, rectOf } = await openList(numbers(1000), { followTail: true });
    expect(rectOf(999).bottom).toBe(300);
    items.set(numbers(1003));
    page.render();
    expect(rectOf(1002).bottom).toBe(300);
    find(page, '#item1002').style.height = '500px';
    page.render();
    expect(rectOf(1002).bottom).toBe(300);
    page.resize(400, 200);
    page.render();
    expect(rectOf(1002).bottom).toBe(200);
    await expectFresh(page);
  });

  test('scrolling away stops it, even in the frame of an append, and scrolling back resumes it', async () => {
    const { page, items, list, rectOf } = await openList(numbers(1000), { followTail: true });
    page.mouse.wheel(0, -10);
    items.set(numbers(1001));
    page.render();
    expect([rectOf(999).bottom, list.isAtEnd()]).toEqual([310, false]);
    page.mouse.wheel(0, 500);
    page.render();
    items.set(numbers(1050));
    page.render();
    expect([rectOf(1049).bottom, list.isAtEnd()]).toEqual([300, true]);
  });

  test('a short list is followed once it overflows; without followTail it is not', async () => {
    for (const followTail of [true, false]) {
      const { page, items, list } = await openList([], { followTail });
      items.set(numbers(50));
      page.render();
      expect([list.isAtEnd(), list.element.scrollTop > 0]).toEqual([followTail, followTail]);
    }
  });

  test('a burst of appends builds only the rows that end up showing', async () => {
    const { page, items } = await openList(numbers(100), { followTail: true });
    for (let length = 101; length < 5000; length++) items.set({ length, at: (index) => index });
    expect(page.render().toJSON().virtual_rows_built).toBeLessThan(15);
    expectCovered(page);
  });
});

test('a row that throws is reported, and the others show', async () => {
  const { page, errors } = await openList(numbers(100), {}, (item) => (item === 2 ? item.no.such : row(item)));
  expect(errors.splice(0)).toEqual([expect.any(TypeError)]);
  expectCovered(page);
});

test('bad input is named', async () => {
  const { page, list } = await openList(numbers(5));
  expect(() => list.scrollToIndex(5)).toThrow('there is no item 5: there are 5');
  expect(() => list.scrollToIndex(1, 'top')).toThrow('align must be one of');
  expect(() => mount(page, h(VirtualList, { each: new Set() }, row))).toThrow('must be an array');
  expect(() => mount(page, h(VirtualList, { each: [] }))).toThrow('must be a function');
  expect(() => mount(page, h(VirtualList, { each: [], estimatedHeight: '20px' }, row))).toThrow('estimatedHeight must be a number');
});
