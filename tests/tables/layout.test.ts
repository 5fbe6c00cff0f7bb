import { test } from 'vitest';
import { expectBoxes } from '../controls/boxes.ts';

const STYLE = '<style>table{border-spacing:0}td{padding:0}i{display:inline-block;width:10px;height:10px}body{font-size:0}</style>';

/** `[20]` is an inline block 20px wide. The boxes are Chromium's, of each table, caption, cell and inline block. */
const CASES = [
  [
    'columns take their widest cell',
    '<table><tr><td>[20]<td>[50]<tr><td>[40]<td>[10]</table>',
    '0 0 90 20, 0 0 40 10, 0 0 20 10, 40 0 50 10, 40 0 50 10, 0 10 40 10, 0 10 40 10, 40 10 50 10, 40 10 10 10',
  ],
  [
    'spare width goes by content',
    '<table style="width:300px"><td>[20]<td>[60]</table>',
    '0 0 300 10, 0 0 75 10, 0 0 20 10, 75 0 225 10, 75 0 60 10',
  ],
  [
    'a narrow table shares between the minimums and the maximums',
    '<table style="width:100px"><td>[20][20][20]<td>[30][30][30]</table>',
    '0 0 100 20, 0 0 40 20, 0 0 20 10, 20 0 20 10, 0 10 20 10, 40 0 60 20, 40 0 30 10, 70 0 30 10, 40 10 30 10',
  ],
  [
    'a table is never narrower than its content',
    '<table style="width:10px;max-width:10px"><td>[20]<td>[60]</table>',
    '0 0 80 10, 0 0 20 10, 0 0 20 10, 20 0 60 10, 20 0 60 10',
  ],
  [
    'lengths stay while auto columns grow',
    '<table style="width:300px"><td style="width:50px">[20]<td>[20]</table>',
    '0 0 300 10, 0 0 50 10, 0 0 20 10, 50 0 250 10, 50 0 20 10',
  ],
  [
    'lengths grow when nothing else can',
    '<table style="width:300px"><td style="width:50px">[20]<td style="width:25px">[20]</table>',
    '0 0 300 10, 0 0 200 10, 0 0 20 10, 200 0 100 10, 200 0 20 10',
  ],
  [
    'a percentage widens an auto table',
    '<table><td style="width:25%">[50]<td>[20]</table>',
    '0 0 200 10, 0 0 50 10, 0 0 50 10, 50 0 150 10, 50 0 20 10',
  ],
  [
    'percentages stop at 100',
    '<table style="width:200px"><td style="width:75%">[20]<td style="width:75%">[20]</table>',
    '0 0 200 10, 0 0 150 10, 0 0 20 10, 150 0 50 10, 150 0 20 10',
  ],
  [
    'a percentage does not widen the cell around its table',
    '<table><td><table><td style="width:10%">[20]<td>[20]</table></table>',
    '0 0 40 10, 0 0 40 10, 0 0 40 10, 0 0 20 10, 0 0 20 10, 20 0 20 10, 20 0 20 10',
  ],
  [
    'min-width and max-width of cells',
    '<table><td style="min-width:70px">[20]<td style="max-width:30px">[20][20][20]</table>',
    '0 0 100 30, 0 0 70 30, 0 10 20 10, 70 0 30 30, 70 0 20 10, 70 10 20 10, 70 20 20 10',
  ],
  [
    'spacing and padding',
    '<table style="border-spacing:5px 3px;padding:4px;border:1px solid"><tr><td>[20]<td>[20]<tr><td>[20]</table>',
    '0 0 65 39, 10 8 20 10, 10 8 20 10, 35 8 20 10, 35 8 20 10, 10 21 20 10, 10 21 20 10',
  ],
  [
    'a spanning cell widens its columns in proportion',
    '<table><tr><td colspan=2>[120]<tr><td>[10]<td>[30]</table>',
    '0 0 120 20, 0 0 120 10, 0 0 120 10, 0 10 30 10, 0 10 10 10, 30 10 90 10, 30 10 30 10',
  ],
  [
    'a column that only spans reach takes no spacing',
    '<table style="border-spacing:4px"><td colspan=3>[40]<td>[20]</table>',
    '0 0 72 18, 4 4 40 10, 4 4 40 10, 48 4 20 10, 48 4 20 10',
  ],
  [
    'row spans push cells aside and share their height',
    '<table><tr><td rowspan=2 style="height:80px">[20]<td>[20]<tr><td style="height:30px">[20]</table>',
    '0 0 40 80, 0 0 20 80, 0 35 20 10, 20 0 20 50, 20 20 20 10, 20 50 20 30, 20 60 20 10',
  ],
  [
    'rowspan=0 ends with the section',
    '<table><tbody><tr><td rowspan=0>[20]<td>[20]<tr><td>[20]<tbody><tr><td>[20]</table>',
    '0 0 40 30, 0 0 20 20, 0 5 20 10, 20 0 20 10, 20 0 20 10, 20 10 20 10, 20 10 20 10, 0 20 20 10, 0 20 20 10',
  ],
  [
    'columns and groups give widths',
    '<table><col width=50><colgroup span=2 style="width:30px"></colgroup><tr><td><td><td>[10]</table>',
    '0 0 110 10, 0 0 50 10, 50 0 30 10, 80 0 30 10, 80 0 10 10',
  ],
  [
    'a fixed table reads only its first row',
    '<table style="table-layout:fixed;width:200px"><tr><td style="width:50px">[20]<td><td><tr><td>[150]<td style="width:10px">[20]</table>',
    '0 0 200 20, 0 0 50 10, 0 0 20 10, 50 0 75 10, 125 0 75 10, 0 10 50 10, 0 10 150 10, 50 10 75 10, 50 10 20 10',
  ],
  [
    'a fixed table grows for its lengths',
    '<table style="table-layout:fixed;width:50px"><td style="width:60px">[20]<td style="width:40px">[20]</table>',
    '0 0 100 10, 0 0 60 10, 0 0 20 10, 60 0 40 10, 60 0 20 10',
  ],
  [
    'a fixed table scales percentages',
    '<table style="table-layout:fixed;width:200px"><td style="width:10%">[20]<td style="width:30%">[20]</table>',
    '0 0 200 10, 0 0 50 10, 0 0 20 10, 50 0 150 10, 50 0 20 10',
  ],
  [
    'a fixed table splits a spanning cell',
    '<table style="table-layout:fixed;width:200px"><tr><td colspan=2 style="width:60px"><td><tr><td><td><td>[20]</table>',
    '0 0 200 10, 0 0 60 0, 60 0 140 0, 0 0 30 10, 30 0 30 10, 60 0 140 10, 60 0 20 10',
  ],
  [
    'the header comes first and the footer last',
    '<table><tfoot><td>[10]</tfoot><tbody><td>[20]</tbody><thead><td>[30]</thead></table>',
    '0 0 30 30, 0 20 30 10, 0 20 10 10, 0 10 30 10, 0 10 20 10, 0 0 30 10, 0 0 30 10',
  ],
  [
    'captions',
    '<table style="border:2px solid"><caption style="margin:3px">[90]</caption>' +
      '<caption style="caption-side:bottom">[10]</caption><td>[20]</table>',
    '0 0 96 40, 3 3 90 10, 3 3 90 10, 0 30 96 10, 43 30 10 10, 2 18 92 10, 2 18 20 10',
  ],
  [
    'spare height goes to the body',
    '<table style="height:200px"><thead><td>[20]<tbody><tr><td>[20]<tr><td style="height:30px">[20]</table>',
    '0 0 20 200, 0 0 20 10, 0 0 20 10, 0 10 20 160, 0 85 20 10, 0 170 20 30, 0 180 20 10',
  ],
  [
    'percentage rows',
    '<table style="height:200px"><tr style="height:25%"><td>[20]<tr><td>[20]</table>',
    '0 0 20 200, 0 0 20 50, 0 20 20 10, 0 50 20 150, 0 120 20 10',
  ],
  [
    'vertical-align',
    '<table>' +
      '<td style="height:60px;vertical-align:top">[20]<td style="vertical-align:middle">[20]<td style="vertical-align:bottom">[20]</table>',
    '0 0 60 60, 0 0 20 60, 0 0 20 10, 20 0 20 60, 20 25 20 10, 40 0 20 60, 40 50 20 10',
  ],
  [
    'baselines',
    '<table><td style="vertical-align:baseline;padding-top:25px">[20]<td style="vertical-align:baseline;padding-bottom:15px">[20]</table>',
    '0 0 40 50, 0 0 20 50, 0 25 20 10, 20 0 20 50, 20 25 20 10',
  ],
  [
    'an inline table stands on its first row',
    '[20]<table style="display:inline-table"><tr><td style="padding:9px">[20]<tr><td>[20]</table>',
    '0 9 20 10, 20 0 38 38, 20 0 38 28, 29 9 20 10, 20 28 38 10, 20 28 20 10',
  ],
  [
    'percentage heights in a cell with a height',
    '<table><td style="height:60px"><i style="height:50%"></i></table>',
    '0 0 10 60, 0 0 10 60, 0 15 10 30',
  ],
  [
    'a scroller with a percentage height asks for none',
    '<table style="height:40px"><td><div style="height:100%;overflow:auto"><i style="height:90px"></i></div></table>',
    '0 0 10 40, 0 0 10 40, 0 0 10 90',
  ],
  [
    'right to left',
    '<table style="direction:rtl;border-spacing:2px"><tr><td>[20]<td>[50]<tr><td>[10]</table>',
    '0 0 76 26, 54 2 20 10, 54 2 20 10, 2 2 50 10, 2 2 50 10, 54 14 20 10, 64 14 10 10',
  ],
  [
    'the widest collapsed border wins',
    '<table style="border-collapse:collapse;border:4px solid;padding:9px">' +
      '<td style="border:2px solid">[20]<td style="border:8px solid">[20]</table>',
    '0 0 60 26, 2 4 26 18, 4 8 20 10, 28 4 28 18, 32 8 20 10',
  ],
  [
    'hidden beats every border',
    '<table style="border-collapse:collapse;border:hidden"><td style="border:6px solid">[20]<td style="border:2px solid">[20]</table>',
    '0 0 46 10, 0 0 23 10, 0 0 20 10, 23 0 23 10, 26 0 20 10',
  ],
  [
    'rows and columns bring borders',
    '<table style="border-collapse:collapse"><col style="border:6px solid"><tr style="border:2px solid"><td>[20]<td>[20]</table>',
    '0 0 54 22, 3 3 26 16, 6 6 20 10, 29 3 24 16, 32 6 20 10',
  ],
  [
    'a collapsed row',
    '<table style="border-spacing:2px"><tr><td>[20]<tr style="visibility:collapse"><td style="width:60px"><tr><td>[20]</table>',
    '0 0 64 26, 2 2 60 10, 2 2 20 10, 2 12 60 0, 2 14 60 10, 2 14 20 10',
  ],
  [
    'a collapsed column',
    '<table style="border-spacing:2px"><col><col style="visibility:collapse"><tr><td>[20]<td style="width:40px;height:30px">' +
      '<td>[20]</table>',
    '0 0 46 34, 2 2 20 30, 2 12 20 10, 22 2 0 30, 24 2 20 30, 24 12 20 10',
  ],
  ['an empty table has no spacing', '<table style="border-spacing:9px;border:1px solid"><tr></tr></table>', '0 0 2 2'],
  [
    'stray cells get a table',
    '<div style="display:table-cell">[20]</div> <div style="display:table-cell">[30]</div>',
    '0 0 20 10, 20 0 30 10',
  ],
];

test.each(CASES)('%s', async (_name, markup, boxes) => {
  await expectBoxes(STYLE + markup.replace(/\[(\d+)\]/g, '<i style="width:$1px"></i>'), 'table, caption, td, i', boxes);
});
