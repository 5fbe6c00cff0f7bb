import { readFileSync } from 'node:fs';
import { Button, Checkbox, For, Icon, Show, Theme, effect, h, onMount, signal } from 'rinch-ts/ui';
import { FILTERS, createTodos } from './todos.js';

const STYLES = readFileSync(new URL('todomvc.css', import.meta.url), 'utf8');
const CROSS = 'M4 4l8 8M12 4l-8 8';
const PENCIL = 'M2.5 13.5l.7-3.2 7.6-7.6 2.5 2.5-7.6 7.6zM9 4.5 11.5 7';

const isEnter = (event) => event.key === 'Enter' && !event.isComposing;

/** `saved` is what `save` was last called with. */
export function TodoApp({ saved, save }) {
  const todos = createTodos(saved);
  const saveError = keepSaved(todos, save);
  let entry;
  const add = (event) => {
    if (!isEnter(event)) return;
    todos.add(entry.value);
    entry.value = '';
  };
  onMount(() => entry.focus());

  return h(Theme, null,
    h('style', null, STYLES),
    h('main', null,
      h(Heading, { todos }),
      h('section', { class: 'sheet' },
        h('div', { class: 'entry' },
          h(Checkbox, {
            class: 'toggle-all',
            'aria-label': 'Mark all as complete',
            hidden: () => todos.count() === 0,
            checked: () => todos.count() > 0 && todos.activeCount() === 0,
            onChange: todos.completeAll,
          }),
          h('input', { 'aria-label': 'New todo', placeholder: 'What needs to be done?', ref: (input) => (entry = input), onKeyDown: add })),
        h(Show, { when: todos.count },
          h('ul', null, h(For, { each: todos.shown }, (todo) => h(TodoRow, { todo, todos }))),
          h(Footer, { todos }))),
      h('p', { class: 'problem', role: 'alert' }, saveError),
      h('p', { class: 'hint' }, 'Enter adds a todo. Double-click one to edit it.')));
}

/** Saves after each change. The result is why the last try failed, if it did. */
function keepSaved(todos, save) {
  const error = signal('');
  let isUnchanged = true;
  effect(() => {
    const state = todos.toJSON();
    try {
      if (!isUnchanged) save?.(state);
      error.set('');
    } catch ({ message }) {
      error.set(`Not saved: ${message}`);
    }
    isUnchanged = false;
  });
  return error;
}

function Heading({ todos }) {
  const done = () => todos.count() - todos.activeCount();
  return h('header', null,
    h('h1', null, 'Todos'),
    h(Show, { when: todos.count },
      h('span', null, done, ' of ', todos.count, ' done'),
      h('progress', { 'aria-label': 'Done', max: todos.count, value: done })));
}

function TodoRow({ todo, todos }) {
  const isEditing = signal(false);
  let editButton;
  const edit = () => isEditing.set(true);
  const finish = (text, byKeyboard) => {
    if (!isEditing()) return;
    isEditing.set(false);
    if (text !== null) todos.rename(todo, text);
    if (byKeyboard) editButton.focus();
  };
  const action = (name, path, props) =>
    h(Button, { variant: 'subtle', size: 'small', 'aria-label': () => `${name} ${todo.title()}`, ...props }, h(Icon, { path }));

  return h('li', { class: { completed: todo.completed, editing: isEditing } },
    h(Checkbox, { 'aria-label': todo.title, checked: todo.completed }),
    h('span', { class: 'title', onDblClick: edit }, todo.title),
    action('Edit', PENCIL, { onClick: edit, ref: (button) => (editButton = button) }),
    action('Delete', CROSS, { class: 'destroy', onClick: () => todos.remove(todo) }),
    h(Show, { when: isEditing }, h(TitleEditor, { title: todo.title, finish })));
}

function TitleEditor({ title, finish }) {
  let input;
  onMount(() => {
    input.focus();
    input.setSelectionRange(input.value.length, input.value.length);
  });
  return h('input', {
    class: 'edit',
    'aria-label': 'Title',
    value: title(),
    ref: (element) => (input = element),
    onBlur: () => finish(input.value, false),
    onKeyDown(event) {
      if (!isEnter(event) && event.key !== 'Escape') return;
      // Or the rest of the key press would go to the button that gets the focus.
      event.preventDefault();
      finish(event.key === 'Escape' ? null : input.value, true);
    },
  });
}

function Footer({ todos }) {
  const filterButton = (name) => h(Button, {
    variant: 'subtle',
    size: 'small',
    'aria-pressed': () => todos.filter() === name,
    onClick: () => todos.filter.set(name),
  }, name);
  return h('footer', null,
    h('span', { class: 'count', role: 'status' },
      h('strong', null, todos.activeCount), () => (todos.activeCount() === 1 ? ' item left' : ' items left')),
    h('div', { class: 'filters', role: 'group', 'aria-label': 'Filter' }, Object.keys(FILTERS).map(filterButton)),
    h(Show, { when: () => todos.activeCount() < todos.count() },
      h(Button, { class: 'clear', variant: 'subtle', size: 'small', onClick: todos.clearCompleted }, 'Clear completed')));
}
