import { find, open } from '../support/pages.ts';

export const ROW_HEIGHT = 24;

const CSS = `
  body { margin: 0; font: 14px/${ROW_HEIGHT}px Inter }
  .row { height: ${ROW_HEIGHT}px; padding: 0 8px }
  .hoverable .row:hover, .row.selected { background: #cde }
  .wrapper { display: contents }
  .wrapper:hover .row { background: #edc }
  .muted .row { color: #888 }
  .row.nudged { transform: translateX(12px) }
  .row.fluid { width: 50vw }
`;

export const rowMarkup = (label) => `<div class="row">${label}</div>`;

/** Labels repeat, so that a long list has no more words than a short one. */
export const labelOf = (index) => `Order ${index % 50}`;

/** A list in an 800x600 page, after its first frame. */
export async function openList({ rows = 40, listClass = '', css = '', wrap = (row) => row, list = (content) => content } = {}) {
  const content = Array.from({ length: rows }, (_, index) => wrap(rowMarkup(labelOf(index)))).join('\n');
  const page = await open(`<!doctype html><style>${CSS}${css}</style>${list(`<div id="list" class="${listClass}">${content}</div>`)}`);
  const first = page.render();
  const element = find(page, '#list');
  const all = [...element.querySelectorAll('.row')];
  const newRow = (label) => Object.assign(page.document.createElement('div'), { className: 'row', textContent: label });
  return { page, first, list: element, row: (index) => all[index], newRow };
}

/** A pixel of a row that has no text on it. */
export const besideText = (index) => [700, index * ROW_HEIGHT + 12];
