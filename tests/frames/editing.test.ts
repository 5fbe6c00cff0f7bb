import { describe, expect, test } from 'vitest';
import { expectFrame, expectScaleInvariant } from '../../crates-ts/testing/index.ts';
import { expectFresh } from '../support/fresh.ts';
import { find, rendered } from '../support/pages.ts';

const LINE_HEIGHT = 18;
// Whether a thumb moves by a pixel depends on the length of the text, so there is none.
const STYLE = `<style>
  body, textarea { font: 14px/${LINE_HEIGHT}px sans-serif } p { margin: 0 } button { display: block; height: 30px }
  #editor { width: 600px; height: 560px; overflow: auto; scrollbar-width: none; outline: none; padding: 0; border: 0 }
</style>`;
const NOTHING_LAID_OUT = { elements_cascaded: 0, boxes_built: 0, boxes_laid_out: 0, layouts_shaped: 0, words_shaped: 0 };

const linesOf = (count) => Array.from({ length: count }, (_, index) => `Paragraph ${String(index).padStart(5, '0')} of the report`);
const workOf = (frame) => Object.fromEntries(Object.entries(frame.toJSON()).filter(([name, count]) => count > 0 && !name.startsWith('time_')));

/** With the caret after "Para" in a paragraph, and every event delivered. */
async function openEditor(lines, caretAt) {
  const page = await rendered(`${STYLE}<button>Bold</button><div id="editor" contenteditable>${lines.map((line) => `<p>${line}</p>`).join('')}</div>`);
  const editor = find(page, '#editor');
  const paragraph = editor.children[caretAt];
  paragraph.scrollIntoView({ block: 'center' });
  page.window.getSelection().collapse(paragraph.firstChild, 4);
  page.render();
  return { page, editor, paragraph };
}

async function openTextArea(lines, caretAt) {
  const page = await rendered(`${STYLE}<textarea id="editor">${lines.join('\n')}</textarea>`);
  const editor = find(page, '#editor');
  const offset = caretAt * (lines[0].length + 1) + 4;
  editor.focus();
  editor.setSelectionRange(offset, offset);
  editor.scrollTop = (caretAt - 15) * LINE_HEIGHT;
  page.render();
  return { page, editor };
}

const damageTop = (page) => Math.min(...page.renderer.damage.map(({ y }) => y));

test('a focused input is idle between blinks', async () => {
  const page = await rendered('<input value="name">');
  find(page, 'input').focus();
  page.render();
  page.clock.advance(499);
  expect([page.needsFrame, page.nextFrameAt]).toEqual([false, 500]);
  expect(workOf(page.render())).toEqual({});
  page.clock.advance(1);
  expect(page.needsFrame).toBe(true);
  const frame = page.render();
  expectFrame(frame, 'editing/input-blink');
  expect(frame.toJSON()).toMatchObject({ ...NOTHING_LAID_OUT, damage_rects: 1, repainted_px: 16 });
});

describe('an editor of 30 paragraphs', () => {
  const EDIT_TOP = 30 + 20 * LINE_HEIGHT;

  test('at rest, and one blink', async () => {
    const { page } = await openEditor(linesOf(30), 20);
    expect([page.needsFrame, workOf(page.render())]).toEqual([false, {}]);
    page.clock.advance(500);
    const frame = page.render();
    expectFrame(frame, 'editing/blink');
    expect(frame.toJSON()).toMatchObject({ ...NOTHING_LAID_OUT, repainted_px: 17 });
    await expectFresh(page);
  });

  test('the right arrow', async () => {
    const { page } = await openEditor(linesOf(30), 20);
    page.keyboard.press('ArrowRight');
    const frame = page.render();
    expectFrame(frame, 'editing/arrow');
    expect(frame.toJSON()).toMatchObject(NOTHING_LAID_OUT);
    expect(frame.toJSON().repainted_px).toBeLessThan(300);
    expect(page.window.getSelection().focusOffset).toBe(5);
    await expectFresh(page);
  });

  test('one letter', async () => {
    const { page, paragraph } = await openEditor(linesOf(30), 20);
    page.keyboard.type('x');
    const frame = page.render();
    expectFrame(frame, 'editing/letter');
    expect(frame.toJSON()).toMatchObject({ elements_cascaded: 0, layouts_shaped: 1, words_shaped: 1 });
    expect(paragraph.textContent).toBe('Paraxgraph 00020 of the report');
    await expectFresh(page);
  });

  test('Enter splits a paragraph', async () => {
    const { page, editor } = await openEditor(linesOf(30), 20);
    page.keyboard.press('Enter');
    const frame = page.render();
    expectFrame(frame, 'editing/split');
    expect(frame.toJSON()).toMatchObject({ elements_cascaded: 1, layouts_shaped: 2, repaint_partial: 1 });
    expect(damageTop(page)).toBeGreaterThanOrEqual(EDIT_TOP - 1);
    expect(editor.children.length).toBe(31);
    await expectFresh(page);
  });

  test('Backspace joins two', async () => {
    const { page, editor } = await openEditor(linesOf(30), 21);
    page.keyboard.press('Home');
    page.render();
    page.keyboard.press('Backspace');
    const frame = page.render();
    expectFrame(frame, 'editing/join');
    expect(frame.toJSON()).toMatchObject({ elements_cascaded: 0, layouts_shaped: 1, repaint_partial: 1 });
    expect(damageTop(page)).toBeGreaterThanOrEqual(EDIT_TOP - 1);
    expect(editor.children.length).toBe(29);
    await expectFresh(page);
  });

  test('Bold from a toolbar', async () => {
    const { page, paragraph } = await openEditor(linesOf(30), 20);
    const button = find(page, 'button');
    button.addEventListener('mousedown', (event) => event.preventDefault());
    button.addEventListener('click', () => page.document.execCommand('bold'));
    page.keyboard.press('Control+Shift+ArrowRight');
    page.mouse.move(10, 10);
    page.render();
    page.mouse.click(10, 10);
    const frame = page.render();
    expectFrame(frame, 'editing/bold');
    expect(frame.toJSON()).toMatchObject({ layouts_shaped: 1, repaint_partial: 1 });
    expect(paragraph.innerHTML).toBe('Para<b>graph</b> 00020 of the report');
    await expectFresh(page);
  });
});

describe.each([['a textarea', openTextArea, 'textarea'], ['an editor', openEditor, 'paragraphs']])('%s', (_name, openWith, baseline) => {
  const KEYS = ['x', 'y', 'ArrowDown', 'Enter', 'Backspace', 'Backspace', 'Shift+ArrowDown', 'Control+z'];

  /** The same lines are around the caret at either size. */
  const lines = linesOf(500);
  const build = (count) => openWith(Array.from({ length: count }, (_, index) => lines[index % 500]), count / 2 + 250);

  test('costs the same for each key at 1,000 and at 10,000 lines', async () => {
    const steps = Object.fromEntries(KEYS.map((key, index) => [`${index + 1}. ${key}`, ({ page }) => page.keyboard.press(key)]));
    steps.control = ({ editor }) => expect(editor.value ?? editor.textContent).toContain('Paraxygraph 00250');
    const { '2. y': [, letter] } = await expectScaleInvariant(build, steps, [1000, 10_000], { exact: true });
    expectFrame(letter, `editing/letter-in-10000-${baseline}`);
    expect(letter.toJSON()).toMatchObject({ layouts_shaped: 1, words_shaped: 1 });
  }, 120_000);
});
