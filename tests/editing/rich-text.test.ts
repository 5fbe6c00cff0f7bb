import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { find, open } from '../support/pages.ts';
import { AS_IN_CHROMIUM, UNLIKE_CHROMIUM } from './chromium-cases.ts';
import { logEvents, press } from './keys.ts';
import { marked, place } from './marks.ts';

async function editorWith(markup, attributes = 'contenteditable') {
  const page = await open(`<div ${attributes} style="font: 16px monospace"></div>`, { pixels: false });
  const host = find(page, 'div');
  place(host, markup);
  return { page, host };
}

describe.each(Object.entries(AS_IN_CHROMIUM))('%s', (_group, cases) => {
  test.each(cases)('%j, then %j', async (markup, keys, expected) => {
    const { page, host } = await editorWith(markup);
    const before = host.innerHTML;
    press(page, keys);
    expect(marked(host)).toBe(expected);
    while (page.document.execCommand('undo'));
    expect(host.innerHTML).toBe(before);
  });
});

test.each(UNLIKE_CHROMIUM)('tidier than Chromium: %j, then %j', async (markup, keys, _chromium, expected) => {
  const { page, host } = await editorWith(markup);
  press(page, keys);
  expect(marked(host)).toBe(expected);
});

test.each([
  ['<ul><li>a</li><li>b|</li><li>c</li></ul>', '!insertUnorderedList', '<ul><li>a</li></ul><div>b|</div><ul><li>c</li></ul>'],
  ['<ul><li>a</li></ul><p>b|</p>', '!insertUnorderedList', '<ul><li>a</li><li>b|</li></ul>'],
  ['[a<br>b]<br>c', '!insertOrderedList', '<ol><li>[a</li><li>b]</li></ol>c'],
  ['|', '!insertOrderedList "a Enter "b', '<ol><li>a</li><li>b|</li></ol>'],
  ['<ul><li>|<br></li></ul>', 'Backspace', '<div>|<br></div>'],
  ['a<br>|<br>b', '!formatBlock=<H1> "x', 'a<br><h1>x|</h1>b'],
  ['<p>a|</p>', '!formatBlock=script', '<p>a|</p>'],
  ['a|<br>b', '!justifyCenter', '<div style="text-align: center;">a|</div>b'],
  ['<b class="k">[a]</b>', 'Control+b', '<span class="k">[a]</span>'],
  ['<p id="one">a|b</p>', 'Enter', '<p id="one">a</p><p>|b</p>'],
])('%j, then %j', async (markup, keys, expected) => {
  const { page, host } = await editorWith(markup);
  press(page, keys);
  expect(marked(host)).toBe(expected);
});

test('pasted markup stays text, with its lines and spaces', async () => {
  const { page, host } = await editorWith('<p>a|z</p>');
  page.clipboard.writeText('<img src=x>  &amp;\r\n\r\n two');
  press(page, 'Control+v');
  expect(host.innerHTML).toBe('<p>a&lt;img src=x&gt;&nbsp; &amp;amp;</p><p><br></p><p>&nbsp;twoz</p>');
  press(page, 'Control+a Control+c');
  expect(page.clipboard.readText()).toBe('a<img src=x>  &amp;\n\n twoz');
  press(page, 'Control+z');
  expect(marked(host)).toBe('<p>a|z</p>');
});

test('plaintext-only takes line breaks and no formats', async () => {
  const { page, host } = await editorWith('a[b]c', 'contenteditable="plaintext-only"');
  press(page, 'Control+b End Enter "d');
  expect(marked(host)).toBe('abc<br>d|');
});

test('beforeinput tells what will go, and can be cancelled', async () => {
  const { page, host } = await editorWith('<p>one two|</p>');
  const seen = [];
  host.addEventListener('beforeinput', (event) => {
    const [{ startContainer, startOffset, endOffset }] = event.getTargetRanges();
    seen.push([event.inputType, startContainer.data, startOffset, endOffset]);
    event.preventDefault();
  });
  const inputs = logEvents(page, 'input');
  press(page, 'Control+Backspace Enter "x');
  expect(seen).toEqual([['deleteWordBackward', 'one two', 4, 7], ['insertParagraph', 'one two', 7, 7], ['insertText', 'one two', 7, 7]]);
  expect([marked(host), inputs]).toEqual(['<p>one two|</p>', []]);
});

test('a toolbar reads and sets formats', async () => {
  const { page, host } = await editorWith('<h2>t</h2><ul><li>[a<i>b]</i></li></ul>');
  const { document } = page;
  const events = logEvents(page, 'beforeinput input');
  expect([document.queryCommandState('italic'), document.queryCommandIndeterm('italic')]).toEqual([false, true]);
  expect([document.queryCommandState('insertUnorderedList'), document.queryCommandEnabled('undo')]).toEqual([true, false]);
  expect(document.execCommand('Italic')).toBe(true);
  expect([document.queryCommandState('italic'), document.queryCommandEnabled('undo'), events]).toEqual([true, true, ['input:formatItalic']]);
  press(page, 'Control+Home');
  expect([document.queryCommandValue('formatBlock'), document.queryCommandState('bold')]).toEqual(['h2', true]);
  expect(['justifyLeft', 'justifyRight'].map((name) => document.queryCommandState(name))).toEqual([true, false]);
  expect([document.execCommand('fontName', false, 'x'), document.queryCommandSupported('fontName')]).toEqual([false, false]);
  expect(page.diagnostics.map(({ code }) => code)).toEqual(['unsupported-command']);
  expect(host.innerHTML).toBe('<h2>t</h2><ul><li><i>ab</i></li></ul>');
});

test('undo leaves alone what a script has since rewritten', async () => {
  const { page, host } = await editorWith('<p>a|b</p>');
  press(page, '"x Enter');
  host.firstChild.firstChild.data = 'other';
  press(page, 'Control+z');
  expect(host.textContent).toBe('otherb');
  expect(page.document.queryCommandEnabled('undo')).toBe(false);
});

test('a composition is replaced in place, and undone in one step', async () => {
  const { page, host } = await editorWith('<p>a[b]c</p>');
  page.keyboard.compose('k');
  page.keyboard.compose('かん');
  expect(marked(host)).toBe('<p>aかん|c</p>');
  page.keyboard.insertText('漢');
  expect(marked(host)).toBe('<p>a漢|c</p>');
  press(page, 'Control+z');
  expect(marked(host)).toBe('<p>a[b]c</p>');
});

test('after random edits, undo gives back the markup and redo the result', async () => {
  const keys = fc.constantFrom(
    '"x', 'Space', 'Enter', 'Shift+Enter', 'Backspace', 'Delete', 'Control+Backspace', 'ArrowLeft', 'ArrowRight', 'ArrowDown',
    'ArrowUp', 'End', 'Shift+ArrowRight', 'Shift+ArrowDown', 'Shift+ArrowUp', 'Control+a', 'Control+b', 'Control+i', 'Control+x',
    'Control+v', '!insertOrderedList', '!insertUnorderedList', '!formatBlock=h2', '!createLink=#', '!unlink', '!removeFormat',
    '!justifyRight',
  );
  const markups = fc.constantFrom(
    '|', 'a <b>b| <i>c</i></b><br><br>d<p>e</p>f',
    '\n<p>\n a  b </p>\n<ul>\n<li>c|<ol><li>d</li></ol></li>\n<li></li></ul><hr><p>e<img>f</p>',
    '<pre>a\n\nb|\n</pre><table><tr><td>c<td><p>d</table><p><a href="#">e</a><span contenteditable="false">f</span><!--g--></p>',
  );
  const { page } = await editorWith('|');
  fc.assert(fc.property(markups, fc.array(keys, { maxLength: 14, size: 'max' }), (markup, steps) => {
    const host = find(page, 'div').cloneNode();
    page.document.body.replaceChildren(host);
    page.clipboard.writeText('p\nq');
    place(host, markup);
    const before = host.innerHTML;
    for (const step of steps) {
      const letters = () => host.textContent.replace(/\s/g, '');
      const [old, wasCaret] = [letters(), page.document.getSelection().isCollapsed];
      press(page, step);
      expect(host.contains(page.document.getSelection().focusNode)).toBe(true);
      if (/^!|\+[bi]$/.test(step) || (wasCaret && /Enter|Space/.test(step))) expect(letters()).toBe(old);
      if (wasCaret && step === '"x') expect(letters().length).toBe(old.length + 1);
    }
    const after = host.innerHTML;
    while (page.document.execCommand('undo'));
    expect(host.innerHTML).toBe(before);
    while (page.document.execCommand('redo'));
    expect(host.innerHTML).toBe(after);
  }), { numRuns: Number(process.env.EDIT_RUNS ?? 150), seed: 1, includeErrorInReport: true });
}, 600_000);
