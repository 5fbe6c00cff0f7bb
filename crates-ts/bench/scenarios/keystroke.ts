import { type Scenario, openRendered } from './scenario.ts';

/** A letter is typed in the midst of a paragraph of rich text. */
export default {
  reach: 'one',
  async open(rows) {
    const paragraph = (_: unknown, index: number): string => `<p>Order ${index} has <b>left the depot</b> and is on its way.</p>`;
    const paragraphs = Array.from({ length: rows }, paragraph).join('');
    const page = await openRendered(`<!doctype html><div contenteditable style="font: 14px Inter">${paragraphs}</div>`);
    const edited = page.document.querySelectorAll('p')[5];
    const { length } = edited.textContent;
    const { x, y, height } = edited.getBoundingClientRect();
    page.mouse.click(x + 120, y + height / 2);
    return {
      page,
      prepare: (turn) => turn > 0 && page.keyboard.press('Backspace'),
      change: () => page.keyboard.press('x'),
      didWork: (frame) => edited.textContent.length === length + 1 && frame.get('repainted_px') > 0,
    };
  },
} satisfies Scenario;
