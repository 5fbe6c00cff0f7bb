import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { TodoApp } from '../../apps/todomvc/todo-app.js';
import { openTodoFile } from '../../apps/todomvc/todo-file.js';
import { h } from '../../crates-ts/ui/index.ts';
import { folderWith } from '../platform/scratch.ts';
import { expectFresh } from '../support/fresh.ts';
import { use } from '../ui/user.ts';

async function start(titles = ['one', 'two', 'three'], props = {}) {
  const user = await use(h(TodoApp, props));
  for (const title of titles) {
    user.type(title);
    user.press('Enter');
  }
  const count = () => user.get('.count').textContent;
  return { ...user, count, titles: () => user.texts('.title'), done: () => user.texts('.completed .title') };
}

test('with no todos there is only the entry, which has the focus', async () => {
  const { all, focused } = await start([]);
  expect([all('ul, footer, .toggle-all:not([hidden])'), focused()]).toEqual([[], 'New todo']);
});

test('Enter adds trimmed text, as text, and nothing for a blank', async () => {
  const { titles, count, get } = await start(['  <b>one</b>  ', '   ']);
  expect([titles(), count(), get('input', 'New todo').value]).toEqual([['<b>one</b>'], '1 item left', '']);
});

test('the box for all follows the todos, and sets them', async () => {
  const { click, done, count, get } = await start(['one', 'two']);
  const all = get('.toggle-all input');
  click('input', 'one');
  expect([done(), all.checked]).toEqual([['one'], false]);
  click('input', 'two');
  expect([count(), all.checked]).toEqual(['0 items left', true]);
  click('.toggle-all');
  expect(done()).toEqual([]);
  click('.toggle-all');
  expect(done()).toEqual(['one', 'two']);
});

test.each([
  ['Enter saves it trimmed', ' more ', ({ press }) => press('Enter'), ['one', 'two more', 'three']],
  ['a click elsewhere saves it', 's', ({ click }) => click('h1'), ['one', 'twos', 'three']],
  ['Tab saves it', 's', ({ press }) => press('Tab'), ['one', 'twos', 'three']],
  ['Escape drops it', 's', ({ press }) => press('Escape'), ['one', 'two', 'three']],
  ['an empty title deletes the todo', '', ({ press }) => press('Control+a', 'Delete', 'Enter'), ['one', 'three']],
])('a double click starts an edit, and %s', async (_, text, finish, expected) => {
  const user = await start();
  user.dblclick('.title', 'two');
  user.type(text);
  finish(user);
  expect([user.titles(), user.all('.edit')]).toEqual([expected, []]);
});

test('the keyboard alone completes, edits and deletes, and keeps its place', async () => {
  const { press, type, titles, done, focused } = await start(['one', 'two']);
  press('Tab', 'Space', 'Tab', 'Enter');
  type('!');
  press('Enter');
  expect([done(), focused()]).toEqual([['one!'], 'Edit one!']);
  press('Tab', 'Enter', 'Tab');
  expect([titles(), focused()]).toEqual([['two'], 'two']);
});

test('filters, deleting and clearing', async () => {
  const { page, click, titles, all } = await start();
  expect(all('.clear')).toEqual([]);
  click('button', 'Active');
  click('input', 'two');
  expect(titles()).toEqual(['one', 'three']);
  click('button', 'Completed');
  expect(titles()).toEqual(['two']);
  click('button', 'All');
  click('button', 'Delete one');
  click('.clear');
  expect([titles(), all('.clear')]).toEqual([['three'], []]);
  await expectFresh(page);
});

test('the todos and the filter come back from the file', async () => {
  const path = join(folderWith({}), 'todos.json');
  const first = await start(['one', 'two'], openTodoFile(path));
  first.click('input', 'two');
  first.click('button', 'Completed');
  const second = await start([], openTodoFile(path));
  expect([second.titles(), second.count()]).toEqual([['two'], '1 item left']);
});

test.each(['{ "name": "other" }', '{ "todos": [', '{ "todos": [1] }'])('a file that holds %s is refused and left alone', (content) => {
  const path = join(folderWith({ 'todos.json': content }), 'todos.json');
  expect(() => openTodoFile(path)).toThrow(`cannot read the todos in ${path}`);
  expect(readFileSync(path, 'utf8')).toBe(content);
});

test('a failure to save is shown', async () => {
  const { get, titles } = await start(['one'], openTodoFile(join(folderWith({}), 'missing', 'todos.json')));
  expect([titles(), get('[role=alert]').textContent]).toEqual([['one'], expect.stringMatching(/^Not saved: ENOENT/)]);
});
