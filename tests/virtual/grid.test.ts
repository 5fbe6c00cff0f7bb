import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { VirtualGrid, batch, h, mount, signal } from '../../crates-ts/ui/index.ts';
import { expectFresh } from '../support/fresh.ts';
import { find } from '../support/pages.ts';
import { all, centreOf, numbers, press, settle, showing } from './scene.ts';

async function openGrid(props) {
  let grid;
  const scene = await showing(h(VirtualGrid, { columnWidth: 100, ref: (handle) => (grid = handle), ...props }));
  const { page } = scene;
  const firstRow = props.header === false ? 1 : 2;
  const cell = (row, column) => find(page, `[aria-rowindex="${row + firstRow}"] > [aria-colindex="${column + 1}"]`);
  const texts = (selector) => all(page, selector).map((each) => each.textContent);
  return {
    ...scene,
    grid,
    cell,
    texts,
    column: (index) => texts(`[role=gridcell][aria-colindex="${index + 1}"]`),
    active: () => page.document.getElementById(grid.element.getAttribute('aria-activedescendant')),
    notice: () => find(page, '[role=alert]').textContent,
    click: (row, column) => (page.mouse.click(...centreOf(cell(row, column))), page.render()),
  };
}

const wide = (size = 10_000) => ({
  rows: { length: size, at: (index) => index },
  columns: { length: size, at: (index) => ({ title: `C${index}`, value: (row) => `${row}:${index}` }) },
  pinnedColumns: 1,
});

function stock(extra = {}) {
  const rows = signal([['bolt 10', 7], ['bolt 2', null], ['Axle', 30], ['nut', 4]].map(([name, count]) => ({ name, count })));
  const setCount = (row, text) => {
    if (!/^\d+$/.test(text)) throw new Error('A count is a whole number.');
    row.count = Number(text);
  };
  const columns = [
    { title: 'Name', value: (row) => row.name, edit: (row, text) => (row.name = text) },
    { title: 'Count', value: (row) => row.count, edit: setCount, align: 'end', width: 80 },
    { title: 'Double', value: (row) => row.count * 2, sortable: false },
  ];
  return { rows, columns, key: (row) => row.name, ...extra };
}

describe('scrolling', () => {
  test('a wheel shows the new cells in the same frame, under a header and beside a column that stay', async () => {
    const { page, cell, texts, grid } = await openGrid(wide());
    page.mouse.move(200, 150);
    page.mouse.wheel(1050, 3015);
    page.render();
    expect(texts('[role=columnheader]')).toEqual(['C0', 'C11', 'C12', 'C13', 'C14']);
    expect([[50, 15], [50, 35], [110, 35], [370, 286]].map((point) => page.document.elementFromPoint(...point).textContent))
      .toEqual(['C0', '100:0', '100:11', '109:14']);
    expect(cell(101, 12).getBoundingClientRect()).toMatchObject({ x: 150, y: 45, width: 100, height: 30 });
    expect(['role', 'aria-rowcount', 'aria-colcount'].map((name) => grid.element.getAttribute(name))).toEqual(['grid', '10001', '10000']);
    await expectFresh(page);
  });

  test.each([
    ['start', 100, 30], ['center', 200, 150], ['end', 300, 270], ['nearest', 300, 270],
  ])('scrollToCell aligns to %s', async (align, x, y) => {
    const { page, grid, cell } = await openGrid(wide());
    grid.scrollToCell(7000, 9000, align);
    page.render();
    expect(cell(7000, 9000).getBoundingClientRect()).toMatchObject({ x, y });
  });

  test('rows that leave while the end shows leave no blank', async () => {
    const rows = signal(numbers(1000));
    const { page, grid, column } = await openGrid({ ...wide(), rows });
    grid.scrollToCell(999, 0);
    settle(page);
    rows.set(numbers(20));
    page.render();
    expect(column(0)).toEqual(numbers(9, 11).map((row) => `${row}:0`));
    await expectFresh(page);
  });

  test('a handler can add a row and scroll to it', async () => {
    const rows = signal(numbers(100));
    const { page, grid, column } = await openGrid({ ...wide(), rows });
    batch(() => (rows.set(numbers(101)), grid.scrollToCell(100, 0)));
    page.render();
    expect(column(0).at(-1)).toBe('100:0');
  });

  test('the last column fills the port, and an empty grid keeps its header', async () => {
    const { page, cell } = await openGrid(stock({ rows: [] }));
    expect(cell(-1, 2).getBoundingClientRect().right).toBe(400);
    press(page, 'Tab', 'ArrowDown', 'Control+a', 'Control+c', 'F2', 'End');
    await expectFresh(page);
  });
});

describe('moving and selecting', () => {
  test.each([
    [['ArrowDown', 'ArrowRight'], '1:1'], [['ArrowLeft'], '0:0'], [['ArrowUp', 'ArrowUp'], 'C0'],
    [['PageDown', 'PageDown', 'PageUp'], '9:0'],
    [['End'], '0:9999'], [['Control+End'], '9999:9999'], [['Control+End', 'Home'], '9999:0'], [['Control+End', 'Control+Home'], '0:0'],
    [['Control+ArrowDown', 'ArrowDown'], '9999:0'],
  ])('%j goes to %s, and shows it', async (keys, text) => {
    const { page, active } = await openGrid(wide());
    press(page, 'Tab', ...keys);
    expect(active().textContent).toBe(text);
    expect(active().contains(page.document.elementFromPoint(...centreOf(active())))).toBe(true);
  });

  test('a drag selects a range, which is copied', async () => {
    const onSelect = vi.fn();
    const { page, cell, texts } = await openGrid({ ...wide(), onSelect });
    page.mouse.move(...centreOf(cell(3, 2)));
    page.mouse.down();
    page.mouse.move(...centreOf(cell(2, 1)));
    page.mouse.up();
    press(page, 'Control+c');
    expect(texts('[aria-selected=true]')).toEqual(['2:1', '2:2', '3:1', '3:2']);
    expect(page.clipboard.readText()).toBe('2:1\t2:2\n3:1\t3:2');
    expect(onSelect.mock.calls).toEqual([[3, { row: 3, column: 2 }]]);
    await expectFresh(page);
  });

  test('Shift extends the range over cells that are not built', async () => {
    const { page, click, cell } = await openGrid(wide());
    click(1, 1);
    page.keyboard.down('Shift');
    page.mouse.click(...centreOf(cell(1, 2)));
    page.keyboard.up('Shift');
    press(page, 'Control+Shift+ArrowDown', 'Control+c');
    expect(page.clipboard.readText()).toBe(numbers(9999, 1).map((row) => `${row}:1\t${row}:2`).join('\n'));
  });

  test('tabs, quotes and line breaks are quoted', async () => {
    const { page } = await openGrid({ rows: ['a\tb', 'say "x"', 'two\nlines', null], columns: [{ title: 'Text', value: (row) => row }] });
    press(page, 'Tab', 'Control+a', 'Control+c');
    expect(page.clipboard.readText()).toBe('"a\tb"\n"say ""x"""\n"two\nlines"\n');
  });

  test('too large a range is refused, and the clipboard is left alone', async () => {
    const { page, notice } = await openGrid(wide());
    page.clipboard.writeText('mine');
    press(page, 'Tab', 'Control+a', 'Control+c');
    expect([page.clipboard.readText(), notice()]).toEqual(['mine', expect.stringContaining('100,000,000 cells are selected')]);
  });

  test('a control in a cell works as usual, and leaves the focus to the grid when it scrolls away', async () => {
    const onClick = vi.fn();
    const columns = [{ title: 'Go', value: String, render: (text) => h('button', { onClick }, text) }];
    const { page, grid } = await openGrid({ ...wide(), columns });
    page.mouse.click(...centreOf(find(page, 'button')));
    press(page, 'Enter');
    page.mouse.wheel(0, 900);
    page.render();
    expect([onClick.mock.calls.length, page.document.activeElement === grid.element]).toEqual([2, true]);
  });
});

describe('columns', () => {
  test('a header sorts up, down, then not at all, with empty cells last', async () => {
    const { page, click, column, cell } = await openGrid(stock());
    const orders = [0, 1, 2].map(() => (click(-1, 1), [cell(-1, 1).getAttribute('aria-sort'), ...column(1)]));
    expect(orders).toEqual([['ascending', '4', '7', '30', ''], ['descending', '30', '7', '4', ''], [null, '7', '', '30', '4']]);
    click(-1, 2);
    expect(all(page, '[aria-sort]')).toEqual([]);
    press(page, 'ArrowUp', 'Enter');
    expect(column(0)).toEqual(['Axle', 'bolt 2', 'bolt 10', 'nut']);
    await expectFresh(page);
  });

  test('the active cell stays with its row through a sort and through new data', async () => {
    const props = stock({ sort: signal(null) });
    const { page, click, active, column } = await openGrid(props);
    click(2, 0);
    props.sort.set({ column: 0, direction: 'descending' });
    props.rows.update((rows) => [{ name: 'washer', count: 1 }, ...rows.map((row) => ({ ...row, count: 5 }))]);
    page.render();
    expect([active().textContent, column(0)[4], column(1)]).toEqual(['Axle', 'Axle', ['1', '5', '5', '5', '5']]);
    await expectFresh(page);
  });

  test('dragging an edge resizes, and does not sort; Escape undoes it; Shift and the arrows resize too', async () => {
    const { page, cell } = await openGrid(stock());
    const dragEdge = (from, to) => {
      page.mouse.move(from, 15);
      page.mouse.down();
      page.mouse.move(to, 60, { steps: 2 });
      page.render();
    };
    dragEdge(97, 147);
    page.mouse.up();
    expect([cell(3, 0).offsetWidth, cell(3, 1).offsetLeft, all(page, '[aria-sort]')]).toEqual([150, 150, []]);
    dragEdge(147, 0);
    expect(cell(0, 0).offsetWidth).toBe(40);
    press(page, 'Escape');
    page.mouse.up();
    press(page, 'ArrowUp', 'Shift+ArrowRight');
    expect(cell(0, 0).offsetWidth).toBe(160);
    await expectFresh(page);
  });

  test('new columns replace the cells', async () => {
    const props = stock();
    const columns = signal(props.columns);
    const { page, texts, click, active } = await openGrid({ ...props, columns, sort: { column: 2, direction: 'ascending' } });
    click(0, 2);
    columns.set([props.columns[0]]);
    page.render();
    expect([texts('[role=columnheader]'), active().textContent]).toEqual([['Name'], 'bolt 2']);
    await expectFresh(page);
  });
});

describe('editing', () => {
  test('typing replaces a cell, and Enter stores it and goes down', async () => {
    const { page, click, column, active, grid } = await openGrid(stock());
    click(0, 1);
    page.keyboard.type('12');
    await expectFresh(page);
    press(page, 'Enter');
    expect([column(1)[0], column(2)[0], active().parentElement.getAttribute('aria-rowindex')]).toEqual(['12', '24', '3']);
    expect(page.document.activeElement).toBe(grid.element);
    await expectFresh(page);
  });

  test('a double click edits, Escape discards, and a click elsewhere stores', async () => {
    const { page, cell, click, column } = await openGrid(stock());
    page.mouse.dblclick(...centreOf(cell(3, 0)));
    press(page, 'End', 's');
    expect(find(page, 'input').value).toBe('nuts');
    press(page, 'Escape');
    expect(column(0)[3]).toBe('nut');
    press(page, 'F2');
    page.keyboard.type('<b>pin');
    click(0, 2);
    expect([column(0)[3], all(page, 'input, b')]).toEqual(['<b>pin', []]);
  });

  test('a refused text stays, with the reason', async () => {
    const { page, click, notice, column, active } = await openGrid(stock());
    click(0, 1);
    page.keyboard.type('many');
    press(page, 'Enter');
    click(2, 0);
    expect([page.document.activeElement.value, notice()]).toEqual(['many', 'A count is a whole number.']);
    press(page, 'Control+a', '9', 'Tab');
    expect([column(1)[0], notice(), active().textContent]).toEqual(['9', '', '18']);
  });

  test('a cell that is only looked into is not stored, and one without `edit` is activated', async () => {
    const [edit, onActivate] = [vi.fn(), vi.fn()];
    const columns = [{ title: 'A', value: String, edit }, { title: 'B', value: String }];
    const { page } = await openGrid({ rows: ['two\nlines'], columns, onActivate });
    press(page, 'Tab', 'Enter', 'Tab', 'x', 'Enter');
    expect([edit.mock.calls, onActivate.mock.calls]).toEqual([[], [['two\nlines', { row: 0, column: 1 }]]]);
  });

  test('an edit outlasts scrolling away and new rows, and goes to its own row', async () => {
    const edit = vi.fn();
    const rows = signal(numbers(1000));
    const { page, click } = await openGrid({ rows, columns: numbers(50).map((index) => ({ title: `C${index}`, value: String, edit })) });
    click(2, 1);
    page.keyboard.type('ab');
    page.mouse.wheel(2000, 9000);
    page.render();
    rows.update((old) => old.toReversed());
    page.render();
    press(page, 'c', 'Enter');
    expect(edit.mock.calls).toEqual([[2, 'abc']]);
  });
});

describe('tree rows', () => {
  const node = (name, ...children) => ({ name, children });
  const forest = () => [node('b', node('b2', node('b2x')), node('b1')), node('a', node('a1')), node('c')];
  const columns = [{ title: 'Name', value: (row) => row.name }];
  const tree = (rows, extra) => ({ rows, key: (row) => row.name, subRows: (row) => row.children, columns, ...extra });

  test('the arrows open, enter, leave and close rows', async () => {
    const { page, column, active, grid } = await openGrid(tree(forest(), { header: false }));
    press(page, 'Tab', 'ArrowRight', 'ArrowRight', 'ArrowRight', 'ArrowDown');
    expect([column(0), active().textContent]).toEqual([['b', 'b2', 'b2x', 'b1', 'a', 'c'], 'b2x']);
    const aria = (name) => all(page, '[role=row]').map((row) => row.getAttribute(`aria-${name}`)).join();
    expect([grid.element.getAttribute('role'), aria('level'), aria('expanded')]).toEqual(['treegrid', '1,2,3,2,1,1', 'true,true,,,false,']);
    await expectFresh(page);
    press(page, 'ArrowLeft', 'ArrowUp', 'ArrowLeft');
    expect([column(0), active().textContent]).toEqual([['b', 'a', 'c'], 'b']);
    press(page, 'Enter', 'End');
    expect([column(0).length, active().textContent]).toEqual([6, 'c']);
  });

  test('a click on the mark opens a row, which stays open through sorting and new data', async () => {
    const rows = signal(forest());
    const { page, column, click } = await openGrid(tree(rows));
    page.mouse.click(...centreOf(find(page, '.rinch-grid-toggle')));
    click(-1, 0);
    expect(column(0)).toEqual(['a', 'b', 'b1', 'b2', 'c']);
    rows.set([node('d'), node('b', node('b3'), node('b1'))]);
    page.render();
    expect(column(0)).toEqual(['b', 'b1', 'b3', 'd']);
    await expectFresh(page);
  });

  test('after any toggles and sorts, the rows are those of a plain walk', async () => {
    const grow = (name) => node(name, ...(name.length < 4 ? ['2', '0', '1'].map((digit) => grow(name + digit)) : []));
    const [rows, sort] = [signal([]), signal(null)];
    const { grid } = await openGrid(tree(rows, { sort }));
    let run = 0;
    fc.assert(fc.property(fc.array(fc.tuple(fc.nat(), fc.boolean(), fc.boolean()), { maxLength: 30 }), (steps) => {
      const [roots, open] = [grow(String.fromCharCode(0x100 + run++)).children, new Set()];
      const walk = (level) => (sort() ? level.toSorted((a, b) => (a.name < b.name ? -1 : 1)) : level)
        .flatMap((row) => [row.name, ...(open.has(row.name) ? walk(row.children) : [])]);
      rows.set(roots);
      for (const [pick, isSorted, isReloaded] of steps) {
        const index = pick % walk(roots).length;
        const name = walk(roots)[index];
        if (!open.delete(name)) open.add(name);
        grid.setExpanded(index, open.has(name));
        sort.set(isSorted ? { column: 0, direction: 'ascending' } : null);
        if (isReloaded) rows.set(structuredClone(roots));
        expect(walk(roots).map((_, row) => grid.rowAt(row).name)).toEqual(walk(roots));
      }
    }), { seed: 2, numRuns: 40 });
  });
});

test('bad input is named', async () => {
  const { page, grid } = await openGrid(wide(5));
  expect(() => grid.scrollToCell(0, 5)).toThrow('there is no column 5: there are 5');
  expect(() => grid.scrollToCell(-1, 0)).toThrow('there is no row -1');
  expect(() => mount(page, h(VirtualGrid, { ...wide(), rows: 5 }))).toThrow('`rows` of a VirtualGrid must be an array');
  expect(() => mount(page, h(VirtualGrid, { ...wide(), rowHeight: 0 }))).toThrow('rowHeight must be a number');
  expect(() => mount(page, h(VirtualGrid, { ...wide(), sort: { column: 'name' } }))).toThrow('sort must be null');
  const { errors } = await openGrid({ rows: [1], columns: [{ title: 'A' }] });
  expect(errors.splice(0)[0].message).toContain('column 0 of a VirtualGrid needs a function value(row)');
});
