import { expect, test } from 'vitest';
import { expectFresh } from '../support/fresh.ts';
import { boxOf, colorAt, find, rendered } from '../support/pages.ts';

const FRUIT = '<option>apple<option disabled>apricot<option hidden>avocado<option>banana<option>blood orange<option>cherry';
const STYLE = '<style>select { position: absolute; width: 100px; height: 20px } option { height: 20px; padding: 0 }</style>';

async function openList({ options = FRUIT, style = '', around = (select) => select } = {}) {
  const page = await rendered(STYLE + around(`<select style="${style}">${options}</select>`), { width: 300, height: 200 });
  const select = find(page, 'select');
  const log = [];
  for (const type of ['input', 'change', 'keydown']) page.document.addEventListener(type, () => log.push(`${type} ${select.value}`));
  const [x, y] = boxOf(page, 'select');
  page.mouse.click(x + 5, y + 5);
  expect(select.matches(':open')).toBe(true);
  return { page, select, log };
}

test('a click opens the list over everything, and a click on an option chooses it', async () => {
  const around = (select) => `<div style="position:relative;overflow:hidden;height:20px">${select}</div>
    <div style="position:relative;z-index:9;height:150px;background:red"></div>`;
  const { page, select, log } = await openList({ around });
  page.mouse.move(90, 70);
  await expectFresh(page);
  expect(colorAt(page, 90, 70)).not.toBe(colorAt(page, 90, 30));
  expect(colorAt(page, 90, 30)).not.toBe('#ff0000');
  page.mouse.click(90, 50);
  expect([select.matches(':open'), log]).toEqual([true, []]);
  page.mouse.click(90, 70);
  expect([select.matches(':open'), log]).toEqual([false, ['input banana', 'change banana']]);
  await expectFresh(page);
  expect(colorAt(page, 90, 30)).toBe('#ff0000');
});

test('a press, a drag and a release choose too', async () => {
  const page = await rendered(`${STYLE}<select>${FRUIT}</select>`);
  page.mouse.move(5, 5);
  page.mouse.down();
  page.mouse.move(5, 110);
  page.mouse.up();
  expect(find(page, 'select').value).toBe('cherry');
});

test.each([
  ['ArrowDown Enter', 'banana'], ['End ArrowUp Space', 'blood orange'], ['c Alt+ArrowUp', 'cherry'], ['b b Enter', 'blood orange'],
  ['b l o o d Space o Enter', 'blood orange'], ['ArrowDown Escape', 'apple'], ['a Enter', 'apple'],
])('in an open list, %s gives %s, and the page hears no key', async (keys, value) => {
  const { page, select, log } = await openList();
  for (const key of keys.split(' ')) page.keyboard.press(key);
  expect([select.matches(':open'), select.value]).toEqual([false, value]);
  expect(log).toEqual(value === 'apple' ? [] : [`input ${value}`, `change ${value}`]);
});

test.each(['Space', 'Enter', 'Alt+ArrowDown', 'F4'])('%s opens it, and Tab chooses and moves on', async (key) => {
  const page = await rendered(`<select>${FRUIT}</select><button></button>`);
  for (const each of ['Tab', key, 'ArrowDown']) page.keyboard.press(each);
  expect(find(page, 'select:open').value).toBe('apple');
  page.keyboard.press('Tab');
  expect([find(page, 'select:not(:open)').value, page.document.activeElement.localName]).toEqual(['banana', 'button']);
});

test('type-ahead starts afresh after a second', async () => {
  const page = await rendered(`<select autofocus>${FRUIT}</select>`);
  page.keyboard.type('bc');
  expect(find(page, 'select').value).toBe('banana');
  page.clock.advance(1001);
  page.keyboard.type('c');
  expect(find(page, 'select').value).toBe('cherry');
});

test.each([
  ['a click outside', ({ page }) => page.mouse.click(250, 150)],
  ['a second click', ({ page }) => page.mouse.click(5, 5)],
  ['the wheel outside', ({ page }) => [page.mouse.move(250, 150), page.mouse.wheel(0, 9)]],
  ['blur()', ({ select }) => select.blur()],
  ['being disabled', ({ select }) => (select.disabled = true)],
  ['being hidden', ({ select }) => (select.hidden = true)],
  ['being removed', ({ select }) => select.remove()],
  ['becoming a list box', ({ select }) => (select.multiple = true)],
])('%s closes it', async (_name, act) => {
  const scene = await openList();
  act(scene);
  await expectFresh(scene.page);
  expect([scene.select.matches(':open'), scene.page.document.topLayer, scene.log]).toEqual([false, [], []]);
});

test('it opens upwards and leftwards where it must, and follows its select', async () => {
  const { page, select } = await openList({ style: 'left:250px;top:170px' });
  expect(boxOf(page, 'option:last-child')).toEqual([201, 149, 98, 20]);
  select.style.cssText = 'left:10px;top:10px';
  await expectFresh(page);
  expect(boxOf(page, 'option')).toEqual([11, 31, 98, 20]);
});

test('a long list scrolls to its selected option, and keeps the wheel', async () => {
  const options = Array.from({ length: 50 }, (_, index) => `<option${index === 30 ? ' selected' : ''}>${index}`).join('');
  const { page } = await openList({ options, around: (select) => `${select}<div style="height:900px"></div>` });
  expect(boxOf(page, ':checked')[1]).toBe(179);
  page.mouse.move(50, 100);
  for (const turn of [9999, 50]) page.mouse.wheel(0, turn);
  expect([boxOf(page, 'option:last-child')[1], page.window.scrollY]).toEqual([179, 0]);
  await expectFresh(page);
});

test('in a modal dialog, Escape closes the list first', async () => {
  const page = await rendered(`<dialog><select>${FRUIT}</select></dialog>`);
  const dialog = find(page, 'dialog');
  dialog.showModal();
  page.keyboard.press('Space');
  page.keyboard.press('Escape');
  expect(dialog.open).toBe(true);
  page.keyboard.press('Escape');
  expect(dialog.open).toBe(false);
});

test('its label follows text deep in an option', async () => {
  const page = await rendered('<select><option></select>');
  find(page, 'option').innerHTML = '<b>short</b>';
  page.render();
  const [, , width] = boxOf(page, 'select');
  find(page, 'b').firstChild.data = 'a good deal longer';
  expect(boxOf(page, 'select')[2]).toBeGreaterThan(width);
  await expectFresh(page);
});
