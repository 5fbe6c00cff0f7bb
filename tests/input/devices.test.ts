import { expect, test } from 'vitest';
import { boxOf, find, open, rendered } from '../support/pages.ts';

const BOXES = '<style>div { position: absolute; width: 50px; height: 50px }</style><div id=a></div><div id=b></div>';
const hovered = (page) => page.document.querySelector('div:hover')?.id;

test.each([
  ['a style', (box) => (box.style.left = '100px')],
  ['a transform', (box) => (box.style.translate = '100px')],
  ['pointer-events', (box) => (box.style.pointerEvents = 'none')],
  ['visibility', (box) => (box.style.visibility = 'hidden')],
  ['z-index', (box) => (box.style.zIndex = '-1')],
  ['a radius', (box) => (box.style.borderRadius = '50%')],
  ['inert', (box) => (box.inert = true)],
  ['removal', (box) => box.remove()],
])('hover follows %s, in the next frame and in the next move', async (_name, change) => {
  for (const next of [(page) => page.render(), (page) => page.mouse.move(3, 3)]) {
    const page = await rendered(BOXES);
    page.mouse.move(2, 2);
    expect(hovered(page)).toBe('b');
    change(find(page, '#b'));
    next(page);
    expect(hovered(page)).toBe('a');
  }
});

test('a move sees a popover that a program has just shown', async () => {
  const page = await open(`${BOXES}<div id=p popover style="margin:0"></div>`);
  page.mouse.move(2, 2);
  find(page, '#p').showPopover();
  page.mouse.move(3, 3);
  expect(hovered(page)).toBe('p');
});

test('a box that flees the pointer comes to rest', async () => {
  const page = await rendered(`${BOXES}<style>#b:hover { left: 100px }</style>`);
  page.mouse.move(2, 2);
  page.render();
  expect(page.needsFrame).toBe(false);
});

test('leaving the page ends hover for good', async () => {
  const page = await rendered(BOXES);
  page.mouse.move(2, 2);
  page.mouse.leave();
  page.render();
  find(page, '#b').remove();
  expect([page.render().toJSON().hit_tests, hovered(page)]).toEqual([0, undefined]);
});

test.each([
  ['<p>words</p>', 'text'], ['<p style="user-select:none"><b>words</b></p>', 'default'], ['<p style="height:20px"></p>', 'default'],
  ['<a href=x>words</a>', 'pointer'], ['<input>', 'text'], ['<button>words</button>', 'default'],
  ['<p style="cursor:grab">words</p>', 'grab'], ['<p contenteditable style="height:20px"></p>', 'text'],
])('the cursor over %s is %s', async (markup, cursor) => {
  const page = await open(`<style>p { margin: 0 }</style>${markup}`);
  page.mouse.move(10, 10);
  expect(page.cursor).toBe(cursor);
});

test('the cursor follows a change of style under a still pointer', async () => {
  const page = await rendered(BOXES);
  page.mouse.move(2, 2);
  find(page, '#b').style.cursor = 'wait';
  expect(page.cursor).toBe('wait');
});

test.each([
  [(page) => page.keyboard.press('enter'), /no key "enter": did you mean "Enter"/],
  [(page) => page.keyboard.press('Shift+hello'), /no key "hello".*keyboard\.type/],
  [(page) => page.keyboard.press('Shift+'), /no key ""/],
  [(page) => page.keyboard.type(5), /takes a string/],
  [(page) => page.mouse.click(1), /y must be a finite number/],
  [(page) => page.mouse.down({ button: 'back' }), /button must be/],
  [(page) => page.mouse.move(1, 1, { steps: 0 }), /steps must be/],
  [(page) => [page.close(), page.mouse.move(1, 1)], /closed/],
])('a wrong call names its fault, and sends no event: %#', async (call, message) => {
  const page = await rendered(BOXES);
  expect(() => call(page)).toThrow(message);
  expect(page.perf.frame().toJSON().events_dispatched).toBe(0);
});

test('past the last stop Tab leaves the page, and then starts again', async () => {
  const page = await open('<button id=a></button><button id=b></button>');
  const keys = ['Tab', 'Tab', 'Tab', 'Tab', 'Shift+Tab', 'Shift+Tab'];
  const stops = keys.map((key) => (page.keyboard.press(key), page.document.activeElement.id));
  expect(stops).toEqual(['a', 'b', '', 'a', '', 'b']);
});

test('a key does not reach a button that was disabled since the last frame', async () => {
  const page = await rendered('<button autofocus></button>');
  const button = find(page, 'button');
  let keys = 0;
  button.onkeydown = () => (button.disabled = ++keys > 0);
  page.keyboard.type('ab');
  expect(keys).toBe(1);
});

test.each([['checkbox', 'checked', 'Space'], ['range', 'value', 'End'], ['number', 'value', 'ArrowUp']])(
  "the user's change of a %s passes by the `%s` setter, which frameworks watch",
  async (type, property, key) => {
    const page = await open(`<input type=${type} autofocus>`);
    const input = find(page, 'input');
    const log = [];
    const { get } = Object.getOwnPropertyDescriptor(Object.getPrototypeOf(input), property);
    Object.defineProperty(input, property, { get, set() { log.push('set'); } });
    input.onchange = () => log.push('change');
    page.keyboard.press(key);
    expect(log).toEqual(['change']);
  },
);

test('a number above its maximum steps down to the highest allowed value', async () => {
  const page = await open('<input type=number min=3 max=20 step=5 value=50 autofocus>');
  page.keyboard.press('ArrowDown');
  expect(find(page, 'input').value).toBe('18');
});

test('the moves of a slider share one layout', async () => {
  const page = await rendered('<input type=range style="margin:0;width:116px">');
  page.mouse.move(58, 8);
  page.mouse.down();
  page.render();
  page.mouse.move(98, 8, { steps: 8 });
  expect([page.render().toJSON().layout_resolves, find(page, 'input').value]).toEqual([1, '90']);
});

test('the cancel button empties a search field', async () => {
  const page = await open('<input type=search value=words>');
  const [x, y, width, height] = boxOf(page, 'input');
  page.mouse.click(x + width - 12, y + height / 2);
  expect(find(page, 'input').value).toBe('');
});

test.each([
  ['Enter in a text field', 'text', ['7', 'Enter', 'Tab'], ['input 7', 'change 7', 'submit 7']],
  ['a step after typing', 'number', ['7', 'ArrowUp', 'Tab'], ['input 7', 'input 8', 'change 8']],
  ['typing after a step', 'number', ['ArrowUp', 'End', '2', 'Tab'], ['input 1', 'change 1', 'input 12', 'change 12']],
])('%s fires change once for each value', async (_name, type, keys, expected) => {
  const page = await open(`<form><input type=${type} autofocus></form>`);
  const input = find(page, 'input');
  const log = [];
  for (const name of ['input', 'change', 'submit']) page.document.addEventListener(name, () => log.push(`${name} ${input.value}`));
  for (const key of keys) page.keyboard.press(key);
  expect(log).toEqual(expected);
  expect(input.matches(':user-valid')).toBe(true);
});
