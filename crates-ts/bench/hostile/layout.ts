// Pages that strain box building, layout and text.
import type { PageOptions } from '../../node/index.ts';
import { type Growth, type PastLimit, times } from './cases.ts';
import { faceOf, multiplyingFont } from './multiplying-font.ts';

const pageOf = (css: string, body: string): PageOptions => ({ html: `<!doctype html><style>${css}</style>${body}`, systemFonts: false });

const past = (limit: PastLimit['limit'], css: string, body: () => string): PastLimit => ({ limit, page: () => pageOf(css, body()) });

export const PAST_LIMITS: Record<string, PastLimit> = {
  'nested grids': past('boxDepth', 'div { display: grid }', () => `${'<div>'.repeat(5000)}deep`),
  'a billion grid tracks': past('gridTracks', 'p { display: grid; grid: repeat(1000000000, 1px) / repeat(1000000000, 1px) }', () => '<p>a'),
  'tracks that fill a vast grid': past('gridTracks', 'p { display: grid; width: 1e9px; grid: auto / repeat(auto-fill, 1px) }', () =>
    '<p>a'),
  'a far grid line': past('gridTracks', 'p { display: grid } b { grid-area: 999999999 / 999999999 / span 999999999 }', () => '<p><b>a'),
  'a million named columns': past('gridTracks', '', () => `<p style="display: grid; grid-template-areas: '${'a '.repeat(1e6)}'">a`),
  'wide grid spans': past('gridCells', 'p { display: grid } b { grid-area: span 9999 / span 9999 }', () => `<p>${'<b></b>'.repeat(2000)}`),
  'many names for many grid lines': past('gridCells', '', () =>
    `<p style="display: grid; grid-template-columns: repeat(9999, [${times(5000, (index) => `n${index} `)}] 1px)">a`),
  'wide column spans': past('tableColumns', '', () => `<table>${'<td colspan=1000>'.repeat(2000)}`),
  'wide columns': past('tableColumns', '', () => `<table>${'<col span=1000 width=1>'.repeat(2000)}<td>`),
  'tall row spans': past('tableSlots', '', () => `<table>${'<tr><td rowspan=0>'.repeat(3000)}`),
  'rows under a wide row': past('tableSlots', 'table { border-collapse: collapse }', () =>
    `<table><tr>${'<td colspan=1000>'.repeat(30)}${'<tr><td>'.repeat(1000)}`),
  'an attribute generated many times': past('generatedText', `p::before { content: ${'attr(title) '.repeat(4000)} }`, () =>
    `<p title="${'word '.repeat(100_000)}">`),
  'many counters': past('counters', '', () => `<p style="counter-reset: ${times(9000, (index) => `c${index} `)}">`),
  'a font that multiplies glyphs': past('glyphsPerCharacter', 'p { font-family: Own }', () =>
    `<style>${faceOf(multiplyingFont(10_000))}</style><p>${times(5000, (index) => `A${index} `)}`),
  'a vast font': past('fontSize', 'p { font-size: 1e9px; tab-size: 1e30; white-space: pre; margin: 0; line-height: 0 }', () =>
    '<p>Wide\ttext'),
};

const grows = (usual: number, css: string, body: (size: number) => string): Growth => ({ usual, page: (size) => pageOf(css, body(size)) });
const words = (count: number): string => times(count, (index) => `word${index % 1000} `);
const word = (css: string, unit: string): Growth => grows(20_000, `p { ${css} }`, (size) => `<p>${unit.repeat(size / unit.length)}`);
const siblings = (css: string, each: string, usual = 3000): Growth => grows(usual, css, (size) => `<main>${each.repeat(size)}</main>`);

/** Twenty nests, with a sibling at each level. */
const nests = (css: string, open = '<div>', close = '<p>b</p></div>', usual = 18): Growth =>
  grows(usual, css, (depth) => `${open.repeat(depth)}a${close.repeat(depth)}`.repeat(20));

export const GROWTH: Record<string, Growth> = {
  'long text': grows(20_000, '', (size) => `<p>${words(size)}`),
  'long justified text': grows(20_000, 'p { text-align: justify; text-wrap: pretty; float: left }', (size) => `<p>${words(size)}`),
  'long balanced lines': grows(900, '', (size) => `<p style="text-wrap: balance; width: ${20 * size}px">${words(size)}`),
  'long preformatted text': grows(3000, '', (size) => `<pre>${'one\tline\n'.repeat(size)}`),
  'one long word': word('', 'word'),
  'one long word, with overflow-wrap': word('overflow-wrap: anywhere; float: left', 'word'),
  'one long word, with break-all': word('word-break: break-all', 'word'),
  'one long word, with soft hyphens': word('float: left', 'word\u00ad'),
  'one long word, with an ellipsis': word('overflow: hidden; text-overflow: ellipsis', 'word'),
  'one letter with many marks': word('overflow-wrap: anywhere', '\u0301\u0323'),
  'one long word, with bidi controls': word('overflow-wrap: anywhere', '\u202eab\u202cc\u2067de\u2069f'),
  'one long word, in two fonts': word('overflow-wrap: anywhere', 'a\u2591'),
  'many inline siblings': siblings('', '<b>word</b> '),
  'many inline siblings in one word': siblings('', '<b>word</b>'),
  'many empty inline siblings': siblings('', '<b></b>'),
  'many inline blocks': siblings('b { display: inline-block }', '<b>word</b> '),
  'many line breaks in one inline box': grows(3000, '', (size) => `<b>${'word<br>'.repeat(size)}`),
  'many blocks': siblings('', '<p>word</p>'),
  'many list items': grows(3000, '', (size) => `<ol>${'<li>word'.repeat(size)}`),
  'many floats': siblings('p { float: left }', '<p>word</p>'),
  'many floats in text': siblings('b { float: left }', 'some <b>word</b> '),
  'many floats beside a tall one': siblings('p { float: left } p:first-child { height: 1e6px }', '<p>word</p>'),
  'many floats before as many blocks': grows(1500, 'b { float: left; clear: left }', (size) =>
    '<b>a</b>'.repeat(size) + '<p>b</p>'.repeat(size)),
  'many floats in one row': siblings('main { width: 1e7px } p { float: left }', '<p>word</p>', 1500),
  'many flex items with limits of their own': grows(1500, 'main { display: flex; width: 1e7px } p { flex: 1 }', (size) =>
    `<main>${times(size, (index) => `<p style="max-width: ${index}px">`)}`),
  'many balanced flex items': siblings('main { display: flex; flex-wrap: wrap balance }', '<p>word</p>', 1500),
  'many flex items': siblings('main { display: flex; flex-wrap: wrap }', '<p>word</p>'),
  'many grid items': siblings('main { display: grid; grid: auto-flow dense / repeat(10, 1fr) } b { grid-area: span 2 / span 3 }',
    '<i>a</i><b>b</b>', 1500),
  'many table cells': grows(300, 'table { border-collapse: collapse }', (size) => `<table>${`<tr>${'<td>word'.repeat(10)}`.repeat(size)}`),
  'many table cells in one row': grows(3000, '', (size) => `<table>${'<td>word'.repeat(size)}`),
  'many table cells with spans': grows(1000, '', (size) => `<table>${'<tr><td rowspan=2>a<td colspan=2>b<tr><td>c'.repeat(size)}`),
  'many positioned boxes': siblings('main { position: relative } p { position: absolute }', '<p>word</p>'),
  'many positioned boxes in inline boxes': siblings('b { position: relative } i { position: absolute }', '<b>a<i>b</i></b> ', 1500),
  'nested flex containers': nests('div { display: flex } div:nth-child(odd) { flex-flow: column wrap }'),
  'nested grid containers': nests('div { display: grid; grid: 1fr / 1fr auto }'),
  'nested tables': nests('', '<table><td>', '<td>b</table>', 4),
  'nested percentage heights': nests('div { display: grid; grid: 1fr / 1fr; min-height: 100%; padding: 1px }'),
  // Quadratic: the width of each depends on its height, so each level measures all those inside it at widths of its own.
  'nested aspect ratios': nests('div { display: grid; grid: 1fr / auto 1fr; aspect-ratio: 2 }', '<div>', '<p>b</p></div>', 4),
  'nested inline boxes': nests('', '<span>word ', ' word</span>'),
};
