const row = (index) => `<div class="row ${'abc'[index % 3]}" style="height:18px;border-bottom:1px solid #ccc">row ${index}</div>`;
const rows = Array.from({ length: 16 }, (_, index) => row(index)).join('');
const bar = (place) => `<div style="${place};background:tan">bar</div>`;

const rowAt = ({ document }, number) => document.querySelectorAll('.row')[number % 4];
const thrice = (name, action) => Object.fromEntries([1, 2, 3].map((time) => [name + time, action]));

/** Rows that only move, and bars that hide what scrolls under them. */
export default {
  markup: [
    `<div>${rows}</div>`,
    `<div style="overflow:auto;height:130px;background:#fee;border-radius:6px">${rows}</div>`,
    `<div>${bar('position:sticky;top:0')}${rows}</div>`,
    bar('position:fixed;inset:0 0 auto') + rows,
    `<div style="position:fixed;inset:0 auto 0 0;z-index:1">${bar('height:100%')}</div>${rows}`,
    `<div style="overflow:auto;height:120px">${bar('position:sticky;left:0;width:30px')}${rows}${bar('position:sticky;bottom:0')}</div>`,
    `<table style="border-collapse:collapse;width:100%"><col>${'<tr class="row"><td style="border:1px solid">cell'.repeat(9)}</table>`,
  ],
  declarations: [
    'position:relative', 'position:relative;z-index:2', 'position:absolute;top:70px', 'background:#0f08', 'background:#cdf', 'opacity:.6',
    'background:linear-gradient(red,blue)', 'clip-path:circle(40%)', 'mask:linear-gradient(red,transparent)', 'overflow:hidden;height:90px',
    'box-shadow:0 4px 6px', 'outline:2px solid;outline-offset:-9px', 'border-radius:30px', 'backdrop-filter:blur(2px)', 'visibility:hidden',
    'mix-blend-mode:multiply', 'translate:0 3px', 'filter:blur(1px)',
  ],
  actions: {
    ...thrice('addRow', (page, element, number) => rowAt(page, number)?.before(rowAt(page, number).cloneNode(true))),
    ...thrice('dropRow', (page, element, number) => rowAt(page, number)?.remove()),
    ...thrice('wheel', (page, element, number) => page.mouse.wheel(0, (number % 41) - 12)),
  },
};
