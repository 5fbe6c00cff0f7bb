const rows = (count, cells) => Array.from({ length: count }, (_, index) => `<tr>${cells.replaceAll('#', index)}</tr>`).join('');

const GRID = '<tr class="a"><td>a<td class="b">b b<td>c<tr><td class="c">d<td>e<td>';
const PARTS = '<caption>title</caption><colgroup class="b"><col class="a"><col></colgroup><thead><tr><th>h<th>h</thead>';
const LONG = rows(40, '<td class="a">#<td>x');

function nearest(element, selector) {
  return element.closest(selector) ?? element.querySelector(selector);
}

export default {
  markup: [
    `<table>${GRID}</table>`,
    `<table border style="border-collapse:collapse">${PARTS}<tbody class="c">${GRID}</table>`,
    `<table style="background:silver">${PARTS}<tr><td rowspan="2">tall<td colspan="2">wide<tr><td>x<td>y</table>`,
    `<table style="table-layout:fixed;width:120px;border-collapse:collapse;font-size:4px">${LONG}</table>`,
    `<table style="font-size:3px;border-spacing:1px"><col style="background:pink"><tbody class="b">${LONG}</table>`,
  ],
  declarations: [
    'display:table', 'display:inline-table', 'display:table-row', 'display:table-cell', 'display:table-header-group', 'display:table-column',
    'display:table-caption', 'border-collapse:collapse', 'border-collapse:separate', 'border-spacing:5px 3px', 'table-layout:fixed',
    'caption-side:bottom', 'empty-cells:hide', 'visibility:collapse', 'vertical-align:baseline', 'vertical-align:bottom', 'direction:rtl',
    'border:5px solid', 'border-top:7px dashed red', 'border-left:3px double blue', 'border-bottom-style:hidden', 'width:40%', 'height:50%',
  ],
  rules: [
    'td{border:1px solid}', 'tr:nth-child(2n){background:gold}', 'tr:hover{color:red}', 'td{position:relative}',
    'tr{position:relative;top:3px}', 'tr.a{translate:9px 4px}', 'th{position:sticky;top:0}',
    '.b{position:relative;top:170px}', '.c{translate:0 170px}', 'col{background:#0f08}',
  ],
  actions: {
    span: (page, element, number) => nearest(element, 'td')?.setAttribute(number % 2 ? 'colspan' : 'rowspan', number % 5),
    addRow: (page, element) => nearest(element, 'tr')?.insertAdjacentHTML('afterend', '<tr style="border:3px solid teal"><td>new<td>row'),
    addCell: (page, element) => nearest(element, 'td')?.insertAdjacentHTML('beforebegin', '<td>new'),
    removeRow: (page, element) => nearest(element, 'tr')?.remove(),
  },
};
