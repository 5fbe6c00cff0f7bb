import { expect, test } from 'vitest';
import { expectFresh } from '../support/fresh.ts';
import { colorAt, find, open, rendered } from '../support/pages.ts';
import { logEvents, press } from './keys.ts';

async function focused(markup) {
  const page = await open(`<style>input, textarea { font: 20px/30px monospace; padding: 0; border: 0; outline: 0 }</style>${markup}<button>x</button>`);
  const field = find(page, 'input, textarea');
  field.focus();
  return { page, field };
}

function stateOf({ value, selectionStart: start, selectionEnd: end }) {
  return start === null ? value : value.slice(0, start) + (start === end ? '|' : `[${value.slice(start, end)}]`) + value.slice(end);
}

test.each([
  ['<input value="ab">', '"x End Space Space "y', 'xab  y|'],
  ['<input value="one two">', 'End Control+Shift+ArrowLeft', 'one [two]'],
  ['<input value="one two">', 'End Control+Backspace Home Delete', '|ne '],
  ['<input value="a😀">', 'End Backspace', 'a|'],
  ['<input value="ab">', 'Enter ArrowDown', 'ab|'],
  ['<input value="ab">', 'Control+a Control+x Control+v Control+v', 'abab|'],
  ['<input value="ab">', 'Control+a "xy Control+z', '[ab]'],
  ['<input>', '"a ArrowLeft "b Control+z Control+z Control+y', 'a|'],
  ['<input maxlength="3" value="ab">', '"xyz', 'x|ab'],
  ['<input maxlength="2">', '!insertText=a😀', 'a|'],
  ['<input readonly value="ab">', '"x Delete Control+a Control+x', '[ab]'],
  ['<input type="password" value="a b">', 'End Control+Shift+ArrowLeft Control+x', '[a b]'],
  ['<input>', '!insertText=a\nb\n', 'a b|'],
  ['<input type="number">', '"1x.5', '1.5'],
  ['<input type="email">', 'Space "a@b', 'a@b'],
  ['<textarea></textarea>', '"a Enter Enter "b ArrowUp "c', 'a\nc|\nb'],
  ['<textarea>a\n\nb</textarea>', 'Control+End ArrowLeft Backspace Backspace', 'a|b'],
  ['<textarea>abc\nd\nefg</textarea>', 'End ArrowDown Shift+ArrowDown', 'abc\nd[\nefg]'],
  ['<textarea>a\n</textarea>', 'Control+End "b Control+a Delete Enter', '\n|'],
  ['<textarea style="width: 70px">one two three</textarea>', 'ArrowDown End Shift+Home', 'one [two ]three'],
  ['<textarea rows="3">a\nb\nc\nd\ne\nf</textarea>', 'PageDown', 'a\nb\n|c\nd\ne\nf'],
  ['<input dir="rtl" value="אבג">', 'ArrowLeft Shift+ArrowLeft', 'א[ב]ג'],
])('%j, then %j', async (markup, keys, expected) => {
  const { page, field } = await focused(markup);
  page.render();
  press(page, keys);
  expect(stateOf(field)).toBe(expected);
  await expectFresh(page);
});

test('the selection API', async () => {
  const { page, field } = await focused('<input value="abcdef">');
  page.render();
  const log = logEvents(page, 'select selectionchange input');
  field.setSelectionRange(1, 3, 'backward');
  press(page, 'Shift+ArrowLeft');
  expect([stateOf(field), String(page.window.getSelection())]).toEqual(['[abc]def', 'abc']);
  field.setRangeText('x');
  expect(stateOf(field)).toBe('[x]def');
  field.setRangeText('yy', 2, 3, 'end');
  expect(stateOf(field)).toBe('xdyy|f');
  field.select();
  page.render();
  expect(log).toEqual(['select', 'selectionchange']);
  expect(() => field.setRangeText('', 2, 1)).toThrow(/after the end/);
});

test('change follows edits, at Enter or blur; Tab selects all', async () => {
  const { page, field } = await focused('<input>');
  const log = logEvents(page, 'beforeinput input change focusout');
  press(page, '"a Enter Enter');
  expect(log.splice(0)).toEqual([
    'beforeinput:insertText:a', 'input:insertText:a', 'beforeinput:insertLineBreak', 'change', 'beforeinput:insertLineBreak',
  ]);
  press(page, '"b Backspace Tab');
  expect(log.splice(0).slice(4)).toEqual(['focusout']);
  press(page, 'Shift+Tab');
  expect(stateOf(field)).toBe('[a]');
  press(page, '"c Tab');
  expect(log.slice(-2)).toEqual(['change', 'focusout']);
});

test('a step of a number reports the typing before it, once', async () => {
  const { page, field } = await focused('<input type="number">');
  const log = logEvents(page, 'change');
  press(page, '"4 ArrowUp Tab');
  expect([field.value, log]).toEqual(['5', ['change']]);
});

test('typing passes by the value setter, and a value that a script sets ends the history', async () => {
  const { page, field } = await focused('<input>');
  const { get } = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(field), 'value');
  Object.defineProperty(field, 'value', { configurable: true, get, set() { expect.unreachable(); } });
  press(page, '"a');
  delete field.value;
  field.value = 'set';
  press(page, 'Control+z');
  expect(stateOf(field)).toBe('set|');
});

test('what was typed decides validity', async () => {
  const number = await focused('<input type="number" placeholder="n">');
  press(number.page, '"1e');
  expect([number.field.value, number.field.validity.badInput, number.field.matches(':placeholder-shown')]).toEqual(['', true, false]);
  press(number.page, '"3');
  expect([number.field.valueAsNumber, number.field.validity.valid]).toEqual([1000, true]);
  const { page, field } = await focused('<input minlength="3" value="a">');
  expect(field.validity.tooShort).toBe(false);
  press(page, '"b');
  expect(field.validity.tooShort).toBe(true);
});

test('a composition has the events of Chromium, and maxlength waits for its end', async () => {
  const { page, field } = await focused('<input maxlength="1">');
  const log = logEvents(page, 'compositionstart compositionupdate compositionend beforeinput input');
  const update = (text) => [`compositionupdate:${text}`, `beforeinput:insertCompositionText:${text}`, `input:insertCompositionText:${text}`];
  page.keyboard.compose('kan');
  expect(stateOf(field)).toBe('kan|');
  await expectFresh(page);
  page.keyboard.compose(null);
  expect([stateOf(field), log.splice(0)]).toEqual(['|', ['compositionstart:', ...update('kan'), ...update(''), 'compositionend:']]);
  page.keyboard.compose('ka');
  page.keyboard.insertText('漢字');
  expect([stateOf(field), log.slice(4)]).toEqual(['漢|', [...update('漢字'), 'compositionend:漢字']]);
});

test('listeners can replace what is copied, and stop a paste; a password is never copied', async () => {
  const { page, field } = await focused('<input value="ab">');
  field.addEventListener('copy', (event) => (event.clipboardData.setData('text/plain', 'own'), event.preventDefault()), { once: true });
  const pasted = [];
  field.addEventListener('paste', (event) => (pasted.push(event.clipboardData.getData('text')), event.preventDefault()));
  press(page, 'Control+a Control+c Control+v');
  expect([pasted, stateOf(field)]).toEqual([['own'], '[ab]']);
  field.type = 'password';
  press(page, 'Control+c');
  expect(page.clipboard.readText()).toBe('own');
  expect(() => page.clipboard.writeText(3)).toThrow(/takes a string/);
});

test('the caret stays in view, and a field shows its start again after blur', async () => {
  const { page, field } = await focused('<input style="width: 60px; caret-color: red">');
  press(page, '"abcdefghij');
  page.render();
  expect(colorAt(page, 59, 15)).toBe('#ff0000');
  expect(page.document.caretPositionFromPoint(1, 15).offset).toBe(5);
  field.blur();
  expect(page.document.caretPositionFromPoint(1, 15).offset).toBe(0);
  const area = await focused('<textarea rows="2"></textarea>');
  press(area.page, 'Enter Enter Enter');
  expect(area.field.scrollTop).toBeGreaterThan(55);
  press(area.page, 'Control+Home');
  expect(area.field.scrollTop).toBeLessThan(5);
});

test('the caret blinks on the clock, anew after each move, and not out of view', async () => {
  const page = await rendered('<input value="ab" style="border: 0; padding: 0; outline: 0; caret-color: red"><div style="height: 2000px"></div>');
  find(page, 'input').focus();
  const showsAfter = (time) => (page.clock.advance(time), page.render(), colorAt(page, 0, 10) === '#ff0000');
  expect([showsAfter(0), page.nextFrameAt, showsAfter(499), showsAfter(1), showsAfter(500), showsAfter(500)]).toEqual([true, 500, true, false, true, false]);
  press(page, 'Home');
  expect([showsAfter(0), page.nextFrameAt]).toEqual([true, 2000]);
  page.window.scrollTo(0, 900);
  page.render();
  page.clock.advance(10_000);
  page.render();
  expect(page.nextFrameAt).toBe(Infinity);
});
