import { expect, test } from 'vitest';
import { Editor } from '../../apps/editor/editor.js';
import { h } from '../../crates-ts/ui/index.ts';
import { expectFresh } from '../support/fresh.ts';
import { use } from '../ui/user.ts';

async function start(html = '<p>one two</p>') {
  const user = await use(h(Editor, { html }), { width: 960, height: 760 });
  const pressed = () => user.all('[aria-pressed=true]')
    .map((button) => button.getAttribute('aria-label'))
    .filter((name) => name !== 'Align left');
  return { ...user, pressed, html: () => user.get('.paper').innerHTML };
}

test('typing starts at once, and is counted', async () => {
  const { press, type, html, texts } = await start();
  press('End', 'Enter');
  type('three');
  expect([html(), texts('body > footer span')]).toEqual(['<p>one two</p><p>three</p>', ['3 words', '12 characters']]);
});

test.each([
  ['Bold', '<p><b>one</b> two</p>'],
  ['Italic', '<p><i>one</i> two</p>'],
  ['Underline', '<p><u>one</u> two</p>'],
  ['Strikethrough', '<p><strike>one</strike> two</p>'],
  ['Bulleted list', '<ul><li>one two</li></ul>'],
  ['Numbered list', '<ol><li>one two</li></ol>'],
  ['Centre', '<p style="text-align: center;">one two</p>'],
  ['Align right', '<p style="text-align: right;">one two</p>'],
])('%s formats the selection, shows as pressed, and can be undone and redone', async (name, formatted) => {
  const { press, click, html, pressed, focused, get } = await start();
  expect(get('button', 'Undo').disabled).toBe(true);
  press('Control+Shift+ArrowRight');
  click('button', name);
  expect([html(), pressed(), focused()]).toEqual([formatted, [name], 'Document']);
  click('button', 'Undo');
  expect([html(), pressed()]).toEqual(['<p>one two</p>', []]);
  click('button', 'Redo');
  expect(html()).toBe(formatted);
});

test('the toolbar follows the caret and the shortcuts', async () => {
  const { click, press, type, pressed, get, html } = await start('<h1>Title</h1><p>one <i>two</i></p>');
  expect(get('select').value).toBe('h1');
  click('.paper i');
  expect([get('select').value, pressed()]).toEqual(['p', ['Italic']]);
  press('End', 'Control+b');
  expect(pressed()).toEqual(['Bold', 'Italic']);
  type('!');
  press('Shift+Home');
  click('button', 'Clear formatting');
  expect(html()).toBe('<h1>Title</h1><p>one two!</p>');
});

test('the list of blocks changes the block at the caret, and typing goes on there', async () => {
  const { click, press, type, html } = await start('<p>one</p><p>two</p>');
  press('ArrowDown', 'End');
  click('select');
  click('option', 'Heading');
  type('!');
  expect(html()).toBe('<p>one</p><h2>two!</h2>');
});

test('the keyboard reaches the toolbar, and the selection waits', async () => {
  const { press, focused, html } = await start();
  press('Control+Shift+ArrowRight', 'Shift+Tab', 'Shift+Tab', 'Home', 'ArrowRight');
  expect(focused()).toBe('Bold');
  press('Enter');
  expect([html(), focused()]).toEqual(['<p><b>one</b> two</p>', 'Document']);
});

test('the drawer shows the markup as text, and gives the caret back', async () => {
  const { click, wait, press, type, get, html } = await start();
  press('End');
  click('button', 'HTML');
  wait(200);
  expect(get('dialog pre').textContent).toBe('<p>one two</p>');
  press('Escape');
  type('!');
  expect(html()).toBe('<p>one two!</p>');
});

test('the sample, once edited, equals a fresh page', async () => {
  const { page, dblclick, click, press, type } = await use(Editor, { width: 960, height: 760 });
  dblclick('.paper u');
  click('button', 'Bold');
  click('.paper li');
  press('Enter');
  type('new');
  await expectFresh(page);
});
