import { expect, test } from 'vitest';
import { styleOf } from '../../crates-ts/style/index.ts';
import { find, rendered } from '../support/pages.ts';

const ordersOf = (page) => [...page.document.querySelectorAll('b')].map((each) => page.window.getComputedStyle(each).order).join('');
const rows = (...attributes) => attributes.map((each) => `<p ${each}><b></b></p>`).join('');

test.each([
  ['[data-n="2"] b', rows('data-n=1', 'data-n=2', 'data-n=3'), '010'],
  ['#two b', rows('id=one', 'id=two', 'id=three'), '010'],
  [':is(#two) { & b', rows('id=one', 'id=two', 'id=three'), '010'],
  ['.none { :is(#two b, :unknown(&))', rows('id=one', 'id=two', 'id=three'), '010'],
  [':nth-child(even) > b', rows('', '', '', '', ''), '01010'],
  ['p + p b', rows('', '', ''), '011'],
  ['p:last-child b', rows('', '', ''), '001'],
  [':lang(de) b', rows('lang=en', 'lang=de', 'lang=en'), '010'],
  ['b:has(i)', '<b></b><b><i></i></b><b></b>', '010'],
  ['b:empty', '<b>x</b><b></b><b>x</b>', '010'],
  [':read-write b', rows('contenteditable=false', 'contenteditable=true'), '01'],
  ['@scope ([data-n="2"]) { b', rows('data-n=1', 'data-n=2', 'data-n=3'), '010'],
  ['p { container-type: size; width: attr(data-n px) } @container (width > 1px) { b', rows('data-n=1', 'data-n=2', 'data-n=1'), '010'],
])('%s tells like elements apart', async (selector, markup, orders) => {
  expect(ordersOf(await rendered(`<style>${selector} { order: 1 }</style><div>${markup}`, { pixels: false }))).toBe(orders);
});

test('rows that differ only in what no selector names are matched once', async () => {
  const tested = async (count) => {
    const markup = rows(...Array.from({ length: count }, (_, index) => `id=row${index} data-n=${index}`));
    return (await rendered(`<style>p b { order: 1 }</style>${markup}`, { pixels: false })).perf.lastFrame().toJSON().selectors_tested;
  };
  expect(await tested(50)).toBe(await tested(5));
});

test('a row that comes in a later frame has the same style object, until its values would differ', async () => {
  const page = await rendered('<style>body { font-size: 9px } p { top: calc(1vw + 1rem) }</style><p></p>', { pixels: false });
  const addRow = () => {
    const row = page.document.body.appendChild(page.document.createElement('p'));
    page.render();
    return row;
  };
  expect(styleOf(addRow())).toBe(styleOf(find(page, 'p')));
  page.resize(400, 600);
  expect(page.window.getComputedStyle(addRow()).top).toBe('20px');
  page.document.documentElement.style.fontSize = '20px';
  expect(page.window.getComputedStyle(addRow()).top).toBe('24px');
});

test('a sheet in a layer restyles only what it can reach', async () => {
  const page = await rendered(`<style>@layer ui { .old { top: 0 } }</style><div class=new><b></b></div>${rows('', '', '')}`, { pixels: false });
  page.document.head.insertAdjacentHTML('beforeend', '<style>@layer ui { .new > * { order: 1 } }</style>');
  expect(page.render().toJSON()).toMatchObject({ full_restyles: 0, elements_cascaded: 2 });
  expect(ordersOf(page)).toBe('1000');
});
