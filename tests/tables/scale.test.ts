import { expect, test } from 'vitest';
import { expectScaleInvariant } from '../../crates-ts/testing/index.ts';
import { expectFresh } from '../support/fresh.ts';
import { boxOf, rendered } from '../support/pages.ts';

const ROW = '<tr><td>name<td>value</tr>';
const STYLE = '<style>html{scrollbar-width:none}table{width:600px;background:ivory}tbody{background:azure}td{border:1px solid}</style>';

/** Each gives the change in the table's height that it must cause. */
const EDITS = {
  'new text': [(row) => (row.firstChild.firstChild.data = 'mane'), (height) => height === 0],
  'a taller cell': [(row) => row.firstChild.insertAdjacentHTML('beforeend', '<br>name'), (height) => height > 0],
  'a wider border': [(row) => (row.lastChild.style.borderBottomWidth = '9px'), (height) => height > 0],
  'a new row': [(row) => row.insertAdjacentHTML('afterend', ROW), (height) => height > 0],
  'a removed row': [(row) => row.remove(), (height) => height < 0],
};

const PLACES = { 'on screen': () => 2, 'off screen': (rowCount) => rowCount / 2 };

const STEPS = Object.fromEntries(Object.entries(PLACES).flatMap(([place, firstRowOf]) => Object.entries(EDITS).map(
  ([name, [edit, isExpected]], index) => [`${name}, ${place}`, ({ page, rows }, rowCount) => {
    const before = boxOf(page, 'table')[3];
    edit(rows[firstRowOf(rowCount) + 3 * index]);
    expect(page.render().get('repainted_px') > 0).toBe(place === 'on screen');
    expect(isExpected(boxOf(page, 'table')[3] - before)).toBe(true);
  }],
)));

test.each([
  'table-layout:fixed',
  'table-layout:fixed;border-collapse:collapse',
])('an edit costs the same at 1,000 and at 10,000 rows: %s', { timeout: 300_000 }, async (style) => {
  const build = async (rowCount) => {
    const page = await rendered(`${STYLE}<table style="${style}">${ROW.repeat(rowCount)}</table>`);
    return { page, rows: [...page.document.querySelectorAll('tr')] };
  };
  await expectScaleInvariant(build, STEPS, [1000, 10_000], { exact: true });
});

test('so it does where the rows stand directly in the table', { timeout: 300_000 }, async () => {
  const row = '<div style="display:table-row"><b>name</b></div>';
  const build = async (rowCount) => {
    const page = await rendered(`<main style="display:table;table-layout:fixed;width:600px">${row.repeat(rowCount)}</main>`, { pixels: false });
    return { page, third: page.document.querySelector('div:nth-child(3)') };
  };
  const steps = {
    'a new row': ({ page, third }) => [third.insertAdjacentHTML('afterend', row), page.render()],
    'a removed row': ({ page, third }) => [third.remove(), page.render()],
  };
  await expectScaleInvariant(build, steps, [300, 3000], { exact: true });
});

test('rows that stand directly in a table take other parts among them', async () => {
  const part = (display) => `<div style="display:${display}">${display}</div>`;
  const page = await rendered(`<main style="display:table;border-spacing:3px">${part('table-row').repeat(3)}</main>`);
  const table = page.document.querySelector('main');
  for (const markup of ['text', part('table-cell'), part('table-row'), part('table-footer-group'), part('table-caption')]) {
    table.firstChild.insertAdjacentHTML('afterend', markup);
    await expectFresh(page);
  }
  while (table.firstChild) {
    table.childNodes[Math.min(1, table.childNodes.length - 1)].remove();
    await expectFresh(page);
  }
});
