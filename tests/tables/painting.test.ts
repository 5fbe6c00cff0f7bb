import { expect, test } from 'vitest';
import { expectFresh } from '../support/fresh.ts';
import { colorAt, rendered } from '../support/pages.ts';

const STYLE = '<style>table{border-spacing:10px}td{padding:0;width:20px;height:20px}.joined{border-collapse:collapse}</style>';
const [RED, LIME, BLUE, WHITE] = ['#ff0000', '#00ff00', '#0000ff', '#ffffff'];

test.each([
  ['a row shows only behind its cells', '<table><tr style="background:red"><td><td>', [[15, 15, RED], [35, 15, WHITE], [45, 15, RED]]],
  ['a section skips missing cells', '<table><tbody style="background:red"><tr><td><td><tr><td>', [[15, 45, RED], [45, 45, WHITE]]],
  ['a column shows behind its cells', '<table><col><col style="background:red"><tr><td><td>', [[15, 15, WHITE], [45, 15, RED]]],
  [
    'a cell has the column that it starts in',
    '<table><col style="background:red"><tr><td colspan=2><tr><td><td>',
    [[45, 15, RED], [45, 45, WHITE]],
  ],
  [
    'a row shows behind a cell that spans out of it',
    '<table><tr style="background:red"><td rowspan=2><td><tr><td>',
    [[15, 45, RED], [45, 45, WHITE]],
  ],
  [
    'cells lie over rows, over columns',
    '<table><col span=2 style="background:red"><tr style="background:lime"><td style="background:blue"><td><tr><td>',
    [[15, 15, BLUE], [45, 15, LIME], [15, 45, RED]],
  ],
  ['a cell rounds its row off', '<table><tr style="background:red"><td style="border-radius:10px">', [[10, 10, WHITE], [20, 20, RED]]],
  [
    'a caption is outside the background',
    '<table style="background:red"><caption style="height:20px"></caption><td>',
    [[5, 5, WHITE], [5, 25, RED]],
  ],
  [
    'empty-cells',
    '<table style="empty-cells:hide"><tr style="background:lime"><td style="background:red"><td>.',
    [[15, 12, WHITE], [55, 12, LIME]],
  ],
  [
    'the wider border wins',
    '<table class=joined><td style="border:4px solid red"><td style="border:6px solid blue">',
    [[1, 12, RED], [24, 12, BLUE]],
  ],
  [
    'a tie goes to the first cell',
    '<table class=joined><td style="border:4px solid red"><td style="border:4px solid blue">',
    [[26, 12, RED]],
  ],
  [
    'which is on the right in rtl',
    '<table class=joined dir=rtl><td style="border:4px solid red"><td style="border:4px solid blue">',
    [[1, 12, BLUE], [26, 12, RED]],
  ],
  [
    'a cell beats its table',
    '<table class=joined style="border:4px solid red"><td style="border-top:4px solid blue">',
    [[12, 1, BLUE], [1, 12, RED]],
  ],
  [
    'solid beats dashed',
    '<table class=joined style="border:4px solid red"><td style="border:4px dashed blue">',
    [[5, 1, RED], [12, 1, RED]],
  ],
  [
    'no border crosses a spanning cell',
    '<table class=joined><tr style="border-bottom:4px solid red"><td rowspan=2><td><tr><td>',
    [[10, 22, WHITE], [30, 22, RED]],
  ],
  [
    'joints are painted once',
    '<table class=joined><td style="border:4px solid #f008"><td style="border:4px solid #f008">',
    [[12, 1, '#ff7777'], [26, 1, '#ff7777']],
  ],
  [
    'a positioned cell leaves its borders clear',
    '<table class=joined><td style="position:relative;background:lime;border:4px solid red">',
    [[3, 12, RED], [4, 12, LIME]],
  ],
  [
    'a percentage offset refers to a declared height',
    '<table><tr style="height:20px"><td style="position:relative;top:100%;background:red">',
    [[15, 15, WHITE], [15, 35, RED]],
  ],
  [
    'a collapsed column is not painted',
    '<table><col style="visibility:collapse"><tr><td><p style="margin:0;height:20px;background:red"><td>',
    [[15, 15, WHITE]],
  ],
])('%s', async (_name, markup, points) => {
  const page = await rendered(STYLE + markup, { width: 100, height: 100 });
  expect(points.map(([x, y]) => [x, y, colorAt(page, x, y)])).toEqual(points);
});

test('the collapsed borders of a row that a transform has moved off screen stay up to date', async () => {
  const page = await rendered(`<table style="border-collapse:collapse"><tr><td>a</td></tr>
    <tr style="translate:0 2000px"><td id="cell" style="border:4px solid red">b</td></tr></table>`);
  page.document.getElementById('cell').style.borderBottomColor = 'lime';
  expect(page.render().toJSON().repainted_px).toBeGreaterThan(0);
  await expectFresh(page);
});
