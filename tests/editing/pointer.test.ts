import { expect, test } from 'vitest';
import { expectFresh } from '../support/fresh.ts';
import { colorAt, find, rendered } from '../support/pages.ts';
import { press } from './keys.ts';

// A character is 12px wide, and a line 30px high.
const STYLE = '<style>body, input, textarea { font: 20px/30px monospace; padding: 0; border: 0 } p { margin: 0 } * { outline: 0 }</style>';
const at = (column, line) => [column * 12 + 1, line * 30 + 15];
const textOf = (page) => String(page.window.getSelection());

function drag({ mouse }, from, to, clickCount = 1) {
  mouse.move(...at(...from));
  mouse.down({ clickCount });
  mouse.move(...at(...to));
  mouse.up({ clickCount });
}

test.each([
  ['<p>one two</p><p>three</p>', [4, 0], [3, 1], 1, 'two\nthr'],
  ['<p>one two</p><p>three</p>', [3, 1], [40, 0], 1, '\nthr'],
  ['<p>one two</p><p>three</p>', [1, 0], [0, 9], 1, 'ne two\n'],
  ['<p>one t<b>wo</b> three</p>', [5, 0], [5, 0], 2, 'two'],
  ['<p>one two three</p>', [2.6, 0], [2.6, 0], 2, 'one'],
  ['<p>one two three</p>', [5, 0], [1, 0], 2, 'one two'],
  ['<p>one two<br>three</p>', [5, 0], [5, 0], 3, 'one two'],
  ['<p>a <i style="user-select: none">no</i> b</p>', [0, 0], [9, 0], 1, 'a  b'],
  ['<p style="user-select: none">one</p><p>two</p>', [1, 0], [2, 1], 1, ''],
  ['<p>a <i style="user-select: all">x y z</i> b</p>', [4, 0], [4, 0], 1, 'x y z'],
  ['<table cellpadding="0" cellspacing="0"><tr><td>ab<td>cd<tr><td>ef<td>gh</table>', [1, 0], [3, 1], 1, 'b\tcd\nef\tg'],
  ['<p dir="rtl" style="width: 120px">abc def</p>', [3, 0], [6, 0], 1, 'abc'],
  ['<p style="scale: 2; transform-origin: 0 0">abcdef</p>', [2, 1], [8, 1], 1, 'bcd'],
  ['<input value="one two"><p>three</p>', [1, 0], [5, 1], 1, 'ne t'],
  ['<textarea>one two\nthree</textarea>', [5, 0], [5, 0], 3, 'one two'],
  ['<div contenteditable>one</div><p>two</p>', [1, 0], [9, 1], 1, 'ne'],
])('%j from %j to %j with %i clicks', async (markup, from, to, clickCount, expected) => {
  const page = await rendered(STYLE + markup);
  drag(page, from, to, clickCount);
  expect(textOf(page)).toBe(expected);
  await expectFresh(page);
});

test('Shift extends, with a click or a key; Control+A takes all; a click clears', async () => {
  const page = await rendered(`${STYLE}<p>one two</p><p hidden>no</p><div>three</div>`);
  page.mouse.click(...at(1, 0));
  page.keyboard.down('Shift');
  page.mouse.click(...at(5, 0));
  page.keyboard.up('Shift');
  press(page, 'Shift+ArrowRight');
  expect(textOf(page)).toBe('ne tw');
  press(page, 'Control+a Control+c');
  expect(page.clipboard.readText()).toBe('one two\nthree');
  page.mouse.click(...at(3, 1));
  expect(textOf(page)).toBe('');
});

test('a cancelled selectstart selects nothing', async () => {
  const page = await rendered(`${STYLE}<p>one two</p>`);
  page.document.addEventListener('selectstart', (event) => event.preventDefault());
  drag(page, [0, 0], [5, 0]);
  expect(page.window.getSelection().type).toBe('None');
});

test('a click puts the caret in an editor, and a toolbar button leaves the selection there', async () => {
  const page = await rendered(`${STYLE}<div contenteditable><p>one two</p><p><br></p></div><button style="height: 30px">B</button>`);
  find(page, 'button').addEventListener('click', () => page.document.execCommand('bold'));
  page.mouse.click(...at(20, 1));
  press(page, '"x');
  drag(page, [5, 0], [5, 0], 2);
  page.mouse.click(5, 75);
  expect(find(page, 'div').innerHTML).toBe('<p>one <b>two</b></p><p>x</p>');
  expect(page.document.activeElement).toBe(find(page, 'div'));
});

test('an empty editor is one line high, and takes a click', async () => {
  const page = await rendered(`${STYLE}<div></div>`);
  find(page, 'div').contentEditable = 'true';
  expect(find(page, 'div').offsetHeight).toBe(30);
  page.mouse.click(...at(5, 0));
  await expectFresh(page);
  expect(colorAt(page, 0, 15)).toBe('#000000');
  press(page, '"x');
  expect(find(page, 'div').innerHTML).toBe('x');
});

test('the lines of one long text keep their offsets as it changes', async () => {
  const page = await rendered(`${STYLE}<pre style="font: inherit; margin: 0">${'ab\ncd\n'.repeat(40)}</pre>`);
  drag(page, [1, 2], [1, 3]);
  expect([textOf(page), page.window.getSelection().anchorOffset]).toEqual(['b\nc', 7]);
  find(page, 'pre').firstChild.insertData(0, 'long ');
  drag(page, [1, 2], [1, 3]);
  expect([textOf(page), page.window.getSelection().anchorOffset]).toEqual(['b\nc', 12]);
  await expectFresh(page);
});

test('the selection fills its lines, in the colours of ::selection', async () => {
  const page = await rendered(`${STYLE}<style>.own::selection { background: #00ff00 }</style><p>a b</p><p><br></p><p><i>c d</i></p>`);
  press(page, 'Control+a');
  page.render();
  expect([colorAt(page, 18, 0), colorAt(page, 38, 29), colorAt(page, 2, 45), colorAt(page, 9, 45), colorAt(page, 38, 61)])
    .toEqual(['#3367d1', '#3367d1', '#3367d1', '#ffffff', '#ffffff']);
  find(page, 'i').parentNode.className = 'own';
  await expectFresh(page);
  expect(colorAt(page, 18, 61)).toBe('#00ff00');
});
