import { expect, test } from 'vitest';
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

async function costsAt(rowCount, style) {
  const page = await rendered(`${STYLE}<table style="${style}">${ROW.repeat(rowCount)}</table>`);
  const rows = [...page.document.querySelectorAll('tr')];
  const costs = {};
  let steps = 0;
  for (const [place, first] of [['on screen', 2], ['off screen', rowCount / 2]]) {
    Object.entries(EDITS).forEach(([name, [edit, isExpected]], index) => {
      const before = boxOf(page, 'table')[3];
      edit(rows[first + 3 * index]);
      const { index_steps, ...counts } = page.render().toJSON();
      expect(isExpected(boxOf(page, 'table')[3] - before)).toBe(true);
      expect(counts.repainted_px > 0).toBe(place === 'on screen');
      costs[`${name}, ${place}`] = Object.entries(counts).filter(([counter, count]) => count > 0 && !counter.startsWith('time_')).join(' ');
      steps += index_steps;
    });
  }
  return { costs, steps };
}

test.each([
  'table-layout:fixed',
  'table-layout:fixed;border-collapse:collapse',
])('an edit costs the same at 1,000 and at 10,000 rows: %s', { timeout: 300_000 }, async (style) => {
  const small = await costsAt(1000, style);
  const large = await costsAt(10_000, style);
  expect(large.costs).toEqual(small.costs);
  expect(large.steps).toBeLessThan(2 * small.steps);
});
