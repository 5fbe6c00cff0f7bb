import { openPage } from 'rinch-ts/testing';
import { Theme, h, mount } from 'rinch-ts/ui';
import { NO_SIZE_SHOWN, PANELS, styled } from '../virtual/panels.js';

const VIEWPORT = { width: 600, height: 308 };
const press = (...keys) => (page) => keys.forEach((key) => page.keyboard.press(key));

/** Runs the frames that are due, with none of the waiting and explaining of `measure`. */
export function renderAll(page) {
  do page.render();
  while (page.needsFrame);
}

async function openPanel(panel, size) {
  const [view, steps] = panel(size);
  const page = await openPage({ html: '<!doctype html><style>html, body { height: 100%; margin: 0 }</style>', ...VIEWPORT });
  mount(page, () => h(Theme, null, styled(view, NO_SIZE_SHOWN)));
  renderAll(page);
  page.mouse.move(300, 150);
  renderAll(page);
  return { page, steps, shown: () => page.document.querySelector('.rinch-list, .rinch-grid').textContent };
}

/** Nothing here is virtual: each paragraph is an element. The same ones are around the caret at any size. */
async function openEditor(size) {
  const paragraphs = Array.from({ length: size }, (_, index) => `<p>Paragraph ${index % 500} of the report</p>`).join('');
  const style = 'body, p { margin: 0 } div { height: 308px; overflow: auto; scrollbar-width: none; outline: none; font: 14px/18px Inter }';
  const page = await openPage({ html: `<!doctype html><style>${style}</style><div contenteditable>${paragraphs}</div>`, ...VIEWPORT });
  const paragraph = page.document.querySelectorAll('p')[size / 2 + 250];
  paragraph.scrollIntoView({ block: 'center' });
  page.window.getSelection().collapse(paragraph.firstChild, 4);
  renderAll(page);
  const before = paragraph.previousSibling;
  const steps = {
    type: [press('x'), 'Paraxgraph'],
    split: [press('Enter'), '<p>Parax</p>'],
    join: [press('Backspace'), 'Paraxgraph'],
    bold: [press('Control+Shift+ArrowRight', 'Control+b'), '<b>graph</b>'],
    undo: [press('Control+z'), 'Paraxgraph'],
  };
  return { page, steps, shown: () => before.nextSibling.outerHTML };
}

const panel = (name) => (size) => openPanel(PANELS[name], size);

const limitsOf = (rows, elements, boxes, paragraphs) => ({
  virtual_rows_built: rows,
  elements_cascaded: elements,
  boxes_laid_out: boxes,
  layouts_shaped: paragraphs,
  forced_layouts: 2,
  full_restyles: 0,
  paint_frames: 1,
});

/**
 * `open(size)` gives a page and its steps: each has what it does, and a text that `shown()` has only after it.
 * `limits` hold for every step. They leave room to spare, and --update does not move them: the exact counts are in baselines/.
 */
export const SCENES = {
  list: { open: panel('list'), limits: limitsOf(15, 50, 60, 15) },
  grid: { open: panel('grid'), limits: limitsOf(12, 260, 340, 80) },
  tree: { open: panel('tree'), limits: limitsOf(12, 125, 125, 15) },
  code: { open: panel('code'), limits: limitsOf(20, 160, 150, 42) },
  log: { open: panel('log'), limits: limitsOf(8, 40, 65, 20) },
  chat: { open: panel('chat'), limits: limitsOf(4, 50, 85, 24) },
  editor: { open: openEditor, limits: limitsOf(0, 2, 5, 2) },
};
