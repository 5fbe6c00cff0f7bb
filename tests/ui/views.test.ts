import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { For, Show, batch, createContext, effect, h, memo, mount, onCleanup, onMount, signal, useContext } from '../../crates-ts/ui/index.ts';
import { find, open } from '../support/pages.ts';

async function mounted(component) {
  const page = await open('');
  const unmount = mount(page, component);
  page.render();
  const errors = vi.spyOn(page.document.services, 'reportError').mockImplementation(() => {});
  return { page, unmount, errors, html: () => page.document.body.innerHTML, text: () => page.document.body.textContent };
}

const list = (each, extra) => () => h('ul', null, h(For, { each, ...extra }, (item) => h('li', null, item.name ?? item)));

test('a component runs once, and its text follows a signal', async () => {
  const count = signal(0);
  const component = vi.fn(() => h('button', { onClick: () => count.set(count() + 1) }, 'Clicked ', count, ' times'));
  const { page, text } = await mounted(component);
  find(page, 'button').click();
  expect([text(), component.mock.calls.length]).toEqual(['Clicked 1 times', 1]);
});

test('text stays text', async () => {
  const { page } = await mounted(() => h('p', { title: '"><b>' }, '<b>bold</b>', () => '<i>'));
  expect([find(page, 'p').textContent, page.document.querySelector('b, i')]).toEqual(['<b>bold</b><i>', null]);
});

test('attributes, classes, styles and values follow signals', async () => {
  const on = signal(false);
  const props = { disabled: on, 'aria-busy': on, class: { a: true, b: on }, style: { marginTop: () => (on() ? '2px' : null) }, value: () => `${on()}` };
  const { page, html } = await mounted(() => h('input', props));
  expect(html()).toBe('<input aria-busy="false" class="a">');
  on.set(true);
  const input = find(page, 'input');
  expect([input.disabled, input.className, input.style.marginTop, input.value]).toEqual([true, 'a b', '2px', 'true']);
});

test('a select takes its value after its options, and SVG gets its namespace', async () => {
  const { page } = await mounted(() => [
    h('select', { value: 'b' }, h(For, { each: ['a', 'b'] }, (name) => h('option', { value: name }, name))),
    h('svg', { viewBox: '0 0 1 1' }, () => h('rect')),
  ]);
  expect([find(page, 'select').value, find(page, 'rect').namespaceURI]).toEqual(['b', 'http://www.w3.org/2000/svg']);
});

test('Show ends the effects inside it before they see what hid them', async () => {
  const user = signal({ name: 'a' });
  const other = signal(0);
  const cleanup = vi.fn();
  const Name = () => (onCleanup(cleanup), h('b', null, () => `${other()} ${user().name}`));
  const { text, errors } = await mounted(() => h(Show, { when: user, fallback: 'nobody' }, h(Name)));
  user.set({ name: 'b' });
  expect([text(), cleanup.mock.calls.length]).toEqual(['0 b', 0]);
  batch(() => (other.set(1), user.set(null)));
  expect([text(), cleanup.mock.calls.length, errors.mock.calls]).toEqual(['nobody', 1, []]);
});

test('a row that leaves runs no effect on its way out', async () => {
  const table = signal({ a: 1, b: 2 });
  const ids = signal(['a', 'b']);
  const { text, errors } = await mounted(() => h(For, { each: ids }, (id, index) => () => `${index()}:${table()[id].toFixed()} `));
  batch(() => (table.set({ b: 3 }), ids.set(['b'])));
  expect([text(), errors.mock.calls]).toEqual(['0:3 ', []]);
});

test('context reaches components that are built later, and onMount sees the document', async () => {
  const Theme = createContext('light');
  const shown = signal(false);
  const seen = [];
  const Probe = () => {
    let element;
    onMount(() => seen.push(element.isConnected));
    return h('i', { ref: (made) => (element = made) }, useContext(Theme));
  };
  const { text } = await mounted(() => h('p', null, h(Probe), h(Theme.Provider, { value: 'dark' }, h(Show, { when: shown }, h(Probe)))));
  shown.set(true);
  expect([text(), seen]).toEqual(['lightdark', [true, true]]);
});

test.each([['unmounting', ({ unmount }) => unmount()], ['closing the page', ({ page }) => page.close()]])('%s ends every effect', async (_name, end) => {
  const count = signal(0);
  const seen = [];
  const app = await mounted(() => (effect(() => (seen.push(count()), () => seen.push('cleaned'))), h('p', null, count)));
  end(app);
  count.set(1);
  expect([seen, app.html()]).toEqual([[0, 'cleaned'], '']);
});

test('an effect that throws is reported, and both it and the others go on', async () => {
  const count = signal(0);
  const failing = () => (count() === 1 ? count.missing.field : count());
  const { text, errors } = await mounted(() => [failing, '/', count]);
  count.set(1);
  expect([text(), errors.mock.calls.length]).toEqual(['0/1', 1]);
  count.set(2);
  expect(text()).toBe('2/2');
});

test('mistakes are named, and a failed mount leaves nothing', async () => {
  const page = await open('');
  expect(() => h(undefined)).toThrow(/import missing/);
  expect(() => h('p', 'text')).toThrow(/second argument/);
  expect(() => onCleanup(() => {})).toThrow(/while a component/);
  expect(() => mount(page, () => [h('b'), h('p', { onClick: 'run()' })])).toThrow(/onClick of <p> must be a function/);
  expect(() => mount(page, () => h('p', null, {}))).toThrow(/cannot show \[object Object\]/);
  expect(page.document.body.innerHTML).toBe('');
});

test('two pages share a signal and no count', async () => {
  const shared = signal(1);
  const own = signal(0);
  const doubled = memo(() => shared() * 2);
  const [first, second] = [await mounted(() => [doubled, own]), await mounted(() => [shared, shared])];
  shared.set(2);
  own.set(1);
  expect(first.page.render().toJSON()).toMatchObject({ signal_notifies: 2, effect_runs: 2, memo_runs: 1 });
  expect(second.page.render().toJSON()).toMatchObject({ signal_notifies: 1, effect_runs: 2, memo_runs: 0 });
});

test('with a key, a fetched copy keeps its row and a changed item gets a new one', async () => {
  const items = signal([{ id: 1, name: 'a' }, { id: 2, name: 'b' }]);
  const { page, text } = await mounted(list(items, { key: (item) => item.id }));
  const [first, second] = page.document.querySelectorAll('li');
  items.set([{ id: 1, name: 'a' }, { id: 2, name: 'c' }]);
  expect([text(), first.isConnected, second.isConnected]).toEqual(['ac', true, false]);
});

test('For shows any sequence of lists, with the fewest moves', async () => {
  const items = signal([]);
  const { page, text } = await mounted(list(items));
  const longestCommon = (a, b) => a.reduce((row, x) => b.reduce((next, y, j) => [...next, x === y ? row[j] + 1 : Math.max(row[j + 1], next[j])], [0]), [0, ...b.map(() => 0)]).at(-1);
  fc.assert(fc.property(fc.shuffledSubarray([...'abcdefgh']), (next) => {
    const old = items();
    items.set(next);
    expect(text()).toBe(next.join(''));
    expect(page.perf.endFrame().toJSON().keyed_items_moved).toBe(next.filter((item) => old.includes(item)).length - longestCommon(old, next));
  }), { seed: 1 });
  items.set([...'aab']);
  items.set([...'baaa']);
  expect(text()).toBe('baaa');
});
