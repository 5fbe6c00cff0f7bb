import { describe, expect, test } from 'vitest';
import { faceOf, multiplyingFont } from '../../crates-ts/bench/hostile/multiplying-font.ts';
import { DEFAULT_LIMITS, LIMITS } from '../../crates-ts/diagnostics/index.ts';
import { expectFresh } from '../support/fresh.ts';
import { boxOf, find, rendered } from '../support/pages.ts';

const codesOf = (page) => page.diagnostics.map(({ code }) => code);
const names = (count) => Array.from({ length: count }, (_, index) => `n${index}`).join(' ');
const grid = (style, items = '<b>a</b>') => `<p style="display: grid; ${style}">${items}`;

/** Each makes a page that asks for just `size` of its limit. */
const CASES = [
  ['boxDepth', 'elements', (size) => '<div>'.repeat(size - 2)],
  ['gridTracks', 'a repetition', (size) => grid(`grid-template-columns: repeat(${size}, 1px)`)],
  ['gridTracks', 'an automatic repetition', (size) => grid(`width: ${size}px; grid-template-columns: repeat(auto-fill, 1px)`)],
  ['gridTracks', 'named areas', (size) => grid(`grid-template-areas: '${'a '.repeat(size)}'`)],
  ['gridTracks', 'a span', (size) => grid('', `<b style="grid-row: span ${size}">`)],
  ['gridTracks', 'a line before the grid', (size) => grid('', `<b style="grid-row: -${size + 1}">`)],
  ['gridCells', 'names of lines', (size) => grid(`grid-template-columns: repeat(${Math.floor(size / 200)}, [${names(200)}] 1px) [${names(size % 200)}]`)],
  ['tableColumns', 'cells', (size) => `<table>${'<td colspan=100>'.repeat(size / 100)}${'<td>'.repeat(size % 100)}`],
  ['tableColumns', 'columns', (size) => `<table>${'<col span=100 width=1>'.repeat(size / 100)}${'<col width=1>'.repeat(size % 100)}`],
  ['generatedText', 'an attribute', (size) => `<style>p::after { content: 'a' attr(title) }</style><p title="${' '.repeat(size - 1)}">`],
  ['counters', 'one property', (size) => `<p style="counter-reset: ${names(size)}">`],
  ['fontSize', 'a length', (size) => `<p style="font-size: ${size}px">.`],
  ['glyphsPerCharacter', 'a substitution', (size) => `<style>${faceOf(multiplyingFont(size))}</style><p style="font-family: Own">A`],
];

describe.each(CASES)('%s, by %s', (limit, _way, markup) => {
  test.each([['its default', DEFAULT_LIMITS[limit]], ['another value', ['boxDepth', 'glyphsPerCharacter'].includes(limit) ? 20 : 400]])('holds at %s', async (_name, size) => {
    const options = { pixels: false, limits: { [limit]: size } };
    expect(codesOf(await rendered(markup(size), options))).toEqual([]);
    const { diagnostics } = await rendered(markup(size + 1), options);
    expect(diagnostics).toEqual([{ code: LIMITS[limit].code, message: expect.stringContaining(`${size} (${limit})`) }]);
  });
});

test('past the limit of cells, grid items span one track', async () => {
  const items = '<b style="grid-row: span 40"></b>'.repeat(3);
  const heightUnder = async (gridCells) => {
    const page = await rendered(grid('grid-auto-rows: 1px', items), { pixels: false, limits: { gridCells } });
    return [find(page, 'p').offsetHeight, codesOf(page)];
  };
  expect(await heightUnder(400)).toEqual([120, []]);
  expect(await heightUnder(74)).toEqual([81, ['too-many-grid-cells']]);
});

test('past the limit of slots, a table has fewer columns and keeps its cells', async () => {
  const markup = '<style>td { padding: 0; width: 10px }</style><table cellspacing=0><tr><td><td><td><td id=last>.<tr><td><tr><td>';
  const within = await rendered(markup, { limits: { tableSlots: 6 } });
  expect([find(within, '#last').offsetLeft, codesOf(within)]).toEqual([30, []]);
  const past = await rendered(markup, { limits: { tableSlots: 5 } });
  expect([find(past, '#last').offsetLeft, codesOf(past)]).toEqual([20, ['too-many-table-slots']]);
  find(past, 'tr:last-child').remove();
  expect(find(past, '#last').offsetLeft).toBe(30);
});

test('past the limit of slots, cells span one row', async () => {
  const markup = `<style>td { height: 10px; padding: 0 }</style><table cellspacing=0><tr><td rowspan=0><td rowspan=0 id=last>${'<tr><td>'.repeat(9)}`;
  const heightUnder = async (tableSlots) => find(await rendered(markup, { limits: { tableSlots } }), '#last').offsetHeight;
  expect([await heightUnder(20), await heightUnder(17)]).toEqual([90, 10]);
});

test.each([
  ['a vast tab', 'white-space: pre; tab-size: 1e38'],
  ['vast spacing', 'letter-spacing: 1e38px; word-spacing: 1e38px; white-space: pre'],
  ['more font features than the shaper has room for', `font-feature-settings: ${Array.from({ length: 4500 }, (_, index) => `"${index + 1000}"`)}`],
])('%s leaves boxes finite', async (_name, style) => {
  const page = await rendered(`<p style='float: left; ${style}'>a\tb c</p><div>after</div>`, { width: 100, height: 50 });
  expect(JSON.stringify([boxOf(page, 'p'), boxOf(page, 'div')])).not.toMatch(/null|NaN|Infinity/);
  expect(find(page, 'div').offsetHeight).toBeGreaterThan(0);
});

test.each([
  'display: grid', 'display: inline-grid; place-items: baseline', 'display: inline-flex', 'display: inline-block; opacity: .999',
  'display: table-cell', 'float: left', 'position: absolute; translate: .001px',
])('at the ceiling of depth, the stack holds for %s', async (style) => {
  const { ceiling } = LIMITS.boxDepth;
  const options = { width: 100, height: 50, limits: { boxDepth: ceiling } };
  const page = await rendered(`<body style="margin: 0">${`<div style="${style}">`.repeat(ceiling + 1)}<b>deep</b>`, options);
  expect(page.document.elementFromPoint(5, 9)?.localName).toBe('b');
  find(page, 'b').textContent = 'changed';
  expect(page.render().toJSON().repainted_px).toBeGreaterThan(0);
});

test('a table that outgrows its limit equals a fresh one', async () => {
  const page = await rendered(`<table border style="border-collapse: collapse"><tr>${'<td colspan=1000>a'.repeat(32)}<tr><td>b`);
  find(page, 'tr').append(find(page, 'td').cloneNode(true));
  await expectFresh(page);
  expect(codesOf(page)).toEqual(['too-many-table-columns']);
});

test('text finds its face among thousands', async () => {
  const face = (_, index) => `@font-face { font-family: A; src: local(JetBrainsMono-Regular); unicode-range: U+${(0x20 + index).toString(16)} }`;
  const page = await rendered(`<style>${Array.from({ length: 6000 }, face).join('')}</style><b style="font: 10px A">illicit</b>`, { pixels: false });
  expect(find(page, 'b').offsetWidth).toBe(42);
});

test('past the limit of glyphs, text is set in the next font', async () => {
  const widthIn = async (family) =>
    boxOf(await rendered(`<style>${faceOf(multiplyingFont(5000))}</style><span style="font-family: ${family}">Ab, cd</span>`), 'span')[2];
  expect(await widthIn('Own, sans-serif')).toBe(await widthIn('sans-serif'));
});
