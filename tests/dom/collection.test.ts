import { expect, test } from 'vitest';
import { For, mount, signal } from '../../crates-ts/ui/index.ts';
import { jsx } from '../../crates-ts/ui/jsx-runtime.ts';
import { isCollected } from '../support/garbage.ts';
import { find, rendered } from '../support/pages.ts';

function click(page, element) {
  const { x, y } = element.getBoundingClientRect();
  page.mouse.click(x + 5, y + 5);
}

function observe(page, element, name, options?) {
  const observer = new page.window[name](() => {});
  observer.observe(element, options);
  return observer;
}

/** Each use may return what a program goes on holding. */
const CASES = [
  ['nothing', '<p>a</p>', () => {}],
  ['hover', '<p>a</p>', (page) => page.mouse.move(5, 5)],
  ['a click', '<button>a</button>', click],
  ['a drag', '<p>a</p>', (page, element) => [page.mouse.move(5, 5), page.mouse.down(), element.setPointerCapture(1), page.mouse.up()]],
  ['typing in a field', '<input>', (page, element) => [click(page, element), page.keyboard.type('ab')]],
  ['typing in rich text', '<div contenteditable>a</div>', (page, element) => [click(page, element), page.keyboard.type('b\nc')]],
  ['a composition', '<textarea></textarea>', (page, element) => [element.focus(), page.keyboard.compose('a')]],
  ['a selection', '<p>a</p>', (page, element) => page.document.getSelection().selectAllChildren(element)],
  ['a range', '<p>a</p>', (page, element) => {
    const range = page.document.createRange();
    range.selectNodeContents(element);
    return range;
  }],
  ['an open list', '<select><option>a<option>b</select>', click],
  ['a radio group', '<input type=radio name=group checked>', click],
  ['a details group', '<details name=group open>a</details>', () => {}],
  ['a named form', '<input form=form required>', () => {}],
  ['a base', '<base href=a>', (page) => page.document.baseURI],
  ['a modal dialog', '<dialog>a</dialog>', (_, element) => element.showModal()],
  ['a popover', '<p popover>a</p>', (_, element) => element.showPopover()],
  ['being the target', '<p id=here>a</p>', (page) => (page.window.location.hash = 'here')],
  ['scrolling', '<div style="height:9px;overflow:auto">a</div>', (page) => [page.mouse.move(797, 5), page.mouse.wheel(0, 3)]],
  ['a CSS animation', '<p style="animation:fade 1s infinite">a</p>', (page) => page.clock.advance(16)],
  ['a script’s animation', '<p>a</p>', (_, element) => void element.animate({ opacity: [0, 1] }, { duration: 10, fill: 'both' })],
  ['a ResizeObserver', '<p>a</p>', (page, element) => observe(page, element, 'ResizeObserver')],
  ['an IntersectionObserver', '<p>a</p>', (page, element) => observe(page, element, 'IntersectionObserver')],
  ['a MutationObserver', '<p>a</p>', (page, element) => observe(page, element, 'MutationObserver', { attributes: true })],
  ['queries', '<p id=a>a</p>', ({ document }) => void [document.getElementById('a'), document.querySelector(':has(p) > :nth-child(1)')]],
  ['live collections', '<p>a</p>', ({ document }, element) => {
    return [document.getElementsByTagName('p'), element.parentNode.children].filter((list) => list[0]);
  }],
  ['its style', '<p>a</p>', (page, element) => void [page.window.getComputedStyle(element).width, (element.style.color = 'red')]],
  ['a picture', '<svg><g id=g><rect width=5 height=5 /></g><use href=#g /></svg>', () => {}],
  ['an endless animation', '<p>a</p>', (page, element) => void element.animate({ opacity: 0 }, { duration: 9, iterations: Infinity })],
  ['a sheet', '<style>p { color: red }</style>', () => {}],
];

test.each(CASES)('a removed element is collected after %s', async (_name, markup, use) => {
  const css = 'p { margin: 0 } p:hover { color: blue } @keyframes fade { to { opacity: 0 } }';
  const others = '<form id=form><input></form><input type=radio name=group>';
  const page = await rendered(`<style>${css}</style><main>${markup}<br>stays</main>${others}`);
  const reference = new WeakRef(find(page, 'main').firstChild);
  const held = use(page, reference.deref());
  page.render();
  reference.deref().remove();
  page.clock.advance(100);
  page.render();
  expect(await isCollected(reference), `with ${typeof held} held`).toBe(true);
});

test('a row that leaves a list is collected, though the signal that it read lives on', async () => {
  const page = await rendered('');
  const [items, label] = [signal([1, 2]), signal('a')];
  mount(page, () => jsx(For, { each: items, children: () => jsx('p', { children: label }) }));
  page.render();
  const reference = new WeakRef(find(page, 'p'));
  items.set([2]);
  page.render();
  expect([await isCollected(reference), label()]).toEqual([true, 'a']);
});

test('an observed element that comes back is reported again', async () => {
  const page = await rendered('<p style="height:10px"></p>');
  const [element, heights] = [find(page, 'p'), []];
  new page.window.ResizeObserver(([{ contentRect }]) => heights.push(contentRect.height)).observe(element);
  page.render();
  element.remove();
  page.render();
  expect(await isCollected(new WeakRef(element))).toBe(false);
  page.document.body.append(element);
  page.render();
  expect(heights).toEqual([10, 0, 10]);
});

test('an element that is queried after its removal is collected', async () => {
  const page = await rendered('<p><b>a</b></p>');
  const reference = new WeakRef(find(page, 'p'));
  reference.deref().remove();
  expect(reference.deref().querySelectorAll(':scope > b').length).toBe(1);
  page.render();
  expect(await isCollected(reference)).toBe(true);
});

test('the highlighted option is collected when it leaves an open list', async () => {
  const page = await rendered('<select><option>a<option>b</select>');
  find(page, 'select').showPicker();
  page.render();
  const reference = new WeakRef(find(page, 'option'));
  reference.deref().remove();
  page.render();
  expect([await isCollected(reference), find(page, 'select').matches(':open')]).toEqual([true, true]);
});
