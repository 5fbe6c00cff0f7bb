import { describe, expect, test } from 'vitest';
import { ElementState } from '../../dom/index.ts';
import { SCREEN, open } from '../engine.fixture.ts';

const ROW = '<div class=row><span>text</span></div>';

function openList(css, rows) {
  const page = open(`<style>${css}</style><p id=other></p><div id=list>${ROW.repeat(rows)}</div>`);
  const list = page.find('#list');
  const resize = (change) => page.engine.setEnvironment({ ...SCREEN, ...change });
  const addSheet = (text) => page.document.head.insertAdjacentHTML('beforeend', `<style>${text}</style>`);
  return { ...page, list, middle: list.children[rows / 2], resize, addSheet };
}

const setStyle = (element, text) => element.setAttribute('style', text);
const append = ({ list }) => list.insertAdjacentHTML('beforeend', ROW);
const insert = ({ middle }) => middle.insertAdjacentHTML('beforebegin', ROW);
const remove = ({ middle }) => middle.previousSibling.remove();
const select = ({ middle }) => middle.classList.toggle('on');

describe('a small change costs the same in any list', () => {
  test.each([
    ['nothing', '', () => {}, 0],
    ['an unread attribute', '[data-a] { top: 0 }', ({ middle }) => middle.toggleAttribute('data-b'), 0],
    ['an unread class', '.row { top: 0 }', select, 0],
    ['an unread state', 'a:hover { top: 0 }', ({ middle }) => middle.setStateFlag(ElementState.Hover, middle.stateFlags === 0), 0],
    ['a text', '.row:empty, span:empty { top: 0 }', ({ middle }) => (middle.firstChild.firstChild.data += '!'), 0],
    ['a hover', '.row:hover { background: red }', ({ middle }) => middle.setStateFlag(ElementState.Hover, middle.stateFlags === 0), 1],
    ['an inherited colour', '.on { color: red }', select, 2],
    ['a descendant', '.on span { top: 0 }', select, 1],
    ['the next sibling', '.on + .row { top: 0 }', select, 1],
    ['a child, through :has()', '.row:has(> .on) { top: 0 }', ({ middle }) => middle.firstChild.classList.toggle('on'), 1],
    ['the list’s own background', '.on { background: red }', ({ list }) => list.classList.toggle('on'), 1],
    ['the same, under a reset that inherits', '* { box-sizing: inherit } .on { background: red }',
      ({ list }) => list.classList.toggle('on'), 1],
    ['an appended row', '.row { top: 0 }', append, 2],
    ['an appended row, with stripes', '.row:nth-child(odd) { top: 0 }', append, 2],
    ['an appended row, with :last-child', '.row:last-child { top: 0 }', append, 3],
    ['an appended row, with ~', '.row ~ .row { top: 0 }', append, 2],
    ['an appended row, under a :has() that stays true', '#list:has(.row) .row { top: 0 }', append, 2],
    ['an appended row, under a :has() that stays false', 'body:has(.nobody) .row { top: 0 }', append, 2],
    ['an inserted row', '.row:first-child, .row:last-of-type, li:nth-child(odd) { top: 0 }', insert, 2],
    ['a removed row', '.row:first-of-type, .row:last-child { top: 0 }', remove, 0],
    ['a custom property that one reads', '.on { --x: 1px } #other { top: var(--x) }',
      ({ document }) => document.body.classList.toggle('on'), 2],
    ['a custom property on one row', '.on { --x: 1px } span { top: var(--x) }', select, 2],
    ['a resize', '#other { width: 50vw }', (page) => page.resize({ width: (page.width = (page.width ?? 800) + 1) }), 1],
  ])('%s', (_name, css, change, cascaded) => {
    const [short, long] = [100, 1000].map((rows) => {
      const page = openList(css, rows);
      page.frame(() => change(page));
      return page.frame(() => change(page));
    });
    expect(short.elements_cascaded ?? 0).toBe(cascaded);
    expect(long).toEqual(short);
  });

  test('a row appended to a slot', () => {
    const [short, long] = [100, 1000].map((rows) => {
      const page = openList('', rows);
      page.frame(() => (page.list.attachShadow({ mode: 'open' }).innerHTML = '<slot></slot>'));
      return page.frame(() => append(page));
    });
    expect(short.elements_cascaded).toBe(2);
    expect(long).toEqual(short);
  });
});

test('many changes in a frame walk the siblings once', () => {
  const page = openList('.row:nth-child(odd) { top: 0 }', 200);
  const frame = page.frame(() => {
    for (let count = 0; count < 200; count++) page.list.insertAdjacentHTML('afterbegin', ROW);
  });
  expect(frame.style_nodes_visited).toBeLessThan(400 * 5);
});

test.each([
  ['.on ~ .row', 'nextSibling', 'lastChild'], ['.row:has(~ .on)', 'previousSibling', 'firstChild'],
])('%s is seen though the neighbour leaves in the same frame', (selector, neighbour, end) => {
  const page = openList(`${selector} { order: 1 }`, 10);
  select(page);
  page.middle[neighbour].remove();
  expect(page.value(page.list[end], 'order')).toBe('1');
});

test('a whole frame: a class on the list restyles its rows, which share one style', () => {
  const page = openList('.on .row { padding: 1px }', 40);
  const { selectors_tested: tested, ...frame } = page.frame(() => page.list.classList.add('on'));
  expect(frame).toEqual({ style_resolves: 1, style_invalidations: 40, style_nodes_visited: 123, elements_cascaded: 40,
    style_cache_hits: 39 });
  expect(tested % 40).toBe(0);
  expect(page.value(page.middle, 'padding-top')).toBe('1px');
});

describe('full restyles name their reason', () => {
  test.each([
    ['viewport', '@media (min-width: 801px) { .row { top: 0 } }', (page) => page.resize({ width: 801 })],
    ['theme', '', (page) => page.resize({ colorScheme: 'dark' })],
    ['dpr', '', (page) => page.resize({ scale: 2 })],
    ['stylesheet', '', (page) => page.addSheet('* { top: 0 }')],
    ['stylesheet', '@layer a, b;', (page) => page.document.head.insertAdjacentHTML('afterbegin', '<style>@layer b;</style>')],
    [null, '@layer a, b;', (page) => page.addSheet('@layer b { .row > *, .row::placeholder { top: 0 } } @layer c;')],
    ['root_font_size', '.row { top: 1rem }', (page) => setStyle(page.document.documentElement, 'font-size: 20px')],
    [null, '.row { top: 1em }', (page) => setStyle(page.document.documentElement, 'font-size: 20px')],
    [null, '@media (min-width: 900px) { .row { top: 0 } }', (page) => page.resize({ width: 801 })],
  ])('%s: %s', (reason, css, change) => {
    const page = openList(css, 4);
    const counters = Object.keys(page.frame(() => change(page))).filter((name) => name.startsWith('full_'));
    expect(counters).toEqual(reason ? ['full_restyles', `full_restyle_${reason}`] : []);
  });

  test('a sheet of classes and ids restyles only those that have them', () => {
    const page = openList('', 40);
    const frame = page.frame(() => page.addSheet('#other, .nobody { order: 1 }'));
    expect([frame.elements_cascaded, frame.full_restyles, page.value('#other', 'order')]).toEqual([1, undefined, '1']);
    page.document.head.lastChild.remove();
    expect(page.value('#other', 'order')).toBe('0');
  });
});
