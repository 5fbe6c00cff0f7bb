import { describe, expect, test } from 'vitest';
import { Counter } from '../../crates-ts/node/index.ts';
import { boxOf, expectSameLook } from '../support/pages.ts';
import { openPicture, sample } from './picture.ts';

const BLANK = '.... .... .... ....';
const corner = (letter: string) => `${letter}... .... .... ....`;
const svg = (content: string) => `<svg width="40" height="40">${content}</svg>`;

describe('a change in one svg reaches another that refers to it', () => {
  const LIBRARY = `<div id="library"><svg width="0" height="0" display="block">
    <symbol id="icon"><rect id="part" width="10" height="10"/></symbol>
    <linearGradient id="base"><stop id="stop" stop-color="red"/></linearGradient><linearGradient id="paint" href="#base"/>
    <clipPath id="clip"><use href="#window"/></clipPath><rect id="window" width="10" height="10"/>
  </svg></div>`;
  const USE = '<use id="user" href="#icon"/>';
  const PAINTED = '<rect width="10" height="10" fill="url(#paint) blue"/>';
  const CLIPPED = '<rect width="40" height="40" clip-path="url(#clip)"/>';

  test.each([
    ['an attribute of a symbol’s child', USE, corner('#'), (get) => get('part').setAttribute('fill', 'red'), corner('r')],
    ['a child removed', USE, corner('#'), (get) => get('part').remove(), BLANK],
    ['an id taken away', USE, corner('#'), (get) => get('icon').removeAttribute('id'), BLANK],
    ['an id given', '<use href="#late"/>', BLANK, (get) => get('icon').setAttribute('id', 'late'), corner('#')],
    ['another href', USE, corner('#'), (get) => get('user').setAttribute('href', '#base'), BLANK],
    ['the style of a template’s stop', PAINTED, corner('r'), (get) => get('stop').setAttribute('style', 'stop-color:#000'), corner('#')],
    ['a gradient hidden with its ancestor', PAINTED, corner('r'), (get) => get('library').setAttribute('hidden', ''), corner('b')],
    ['the library removed', PAINTED, corner('r'), (get) => get('library').remove(), corner('b')],
    ['what a clip uses', CLIPPED, corner('#'), (get) => get('window').setAttribute('x', '10'), '.#.. .... .... ....'],
  ])('%s', async (_name, content, before, change, after) => {
    using page = await openPicture(LIBRARY + svg(content));
    expect(sample(page)).toBe(before);
    change((id: string) => page.document.getElementById(id));
    expect(sample(page)).toBe(after);
  });
});

describe('work', () => {
  const ICON = '<svg width="10" height="10"><path d="M0 0H10V10H0z"/></svg>';

  test.each([10, 1000])('a new colour for one of %i icons repaints it alone, and parses nothing', async (count) => {
    using page = await openPicture(ICON.repeat(count));
    page.render();
    page.document.querySelector('path')!.setAttribute('fill', 'red');
    const frame = page.render();
    const { svg_nodes_visited, svg_paths_parsed, boxes_laid_out, repainted_px } = frame.toJSON();
    expect({ svg_nodes_visited, svg_paths_parsed, boxes_laid_out, repainted_px })
      .toEqual({ svg_nodes_visited: 5, svg_paths_parsed: 0, boxes_laid_out: 0, repainted_px: 100 });
    expect(page.needsFrame).toBe(false);
  });

  test('copies share their parsed path', async () => {
    using page = await openPicture(svg(`<path id="a" d="M0 0H10V10z"/>${'<use href="#a"/>'.repeat(5)}`));
    page.render();
    expect([Counter.SvgNodesCopied, Counter.SvgPathsParsed].map((counter) => page.perf.total().get(counter))).toEqual([5, 1]);
  });

  test('uses that multiply stop at the bound', async () => {
    const levels = Array.from({ length: 12 }, (_, level) => `<g id="g${level + 1}">${`<use href="#g${level}"/>`.repeat(10)}</g>`);
    using page = await openPicture(`<svg hidden display="none"><g id="g0"/>${levels.join('')}</svg>`);
    page.render();
    expect(page.perf.total().get(Counter.SvgNodesCopied)).toBeLessThanOrEqual(200_000);
    expect(page.diagnostics.map(({ code }) => code)).toContain('svg-too-complex');
  }, 30_000);
});

test.each([
  ['<filter/>', 'svg-unsupported', /<filter>/],
  ['<foreignObject/>', 'svg-unsupported', /<foreignObject>/],
  ['<text textLength="9">a</text>', 'svg-unsupported', /textLength/],
  ['<use href="icons.svg#a"/>', 'svg-unsupported', /icons\.svg#a/],
  ['<use href="#a"/>', 'svg-missing-reference', /#a/],
  ['<g id="a"><use href="#b"/></g><use id="b" href="#a"/>', 'svg-reference-cycle', /itself/],
  ['<path d="M0 0 L"/>', 'svg-invalid-path', /M0 0 L/],
])('%s is reported', async (content, code, message) => {
  using page = await openPicture(svg(content));
  page.render();
  expect(page.diagnostics).toContainEqual(expect.objectContaining({ code, message: expect.stringMatching(message) }));
});

test('a pattern that is filled with itself ends', async () => {
  const square = '<rect width="10" height="10" fill="url(#a)" stroke="red" stroke-width="20"/>';
  using page = await openPicture(svg(`<pattern id="a" width="1" height="1">${square}</pattern><rect width="10" height="10" fill="url(#a)"/>`));
  expect(sample(page)).toBe(corner('r'));
});

test.each([
  ['', [300, 150]],
  ['width="2em" height="10" style="font-size:8px"', [16, 10]],
  ['viewBox="0 0 2 1"', [40, 20]],
  ['viewBox="0 0 2 1" height="5"', [10, 5]],
  ['width="50%" height="9" style="height:7px"', [20, 7]],
])('an svg with %j is %j', async (attributes, size) => {
  using page = await openPicture(`<svg ${attributes}></svg>`);
  const { width, height } = page.document.querySelector('svg')!.getBoundingClientRect();
  expect([width, height]).toEqual(size);
});

test('a new viewBox resizes the svg', async () => {
  using page = await openPicture('<svg viewBox="0 0 2 1"></svg>');
  const root = page.document.querySelector('svg')!;
  expect(root.getBoundingClientRect().height).toBe(20);
  root.setAttribute('viewBox', '0 0 4 1');
  expect(root.getBoundingClientRect().height).toBe(10);
});

test('a shape’s client rectangle touches its curve, and leaves out its stroke', async () => {
  using page = await openPicture(`<svg width="40" height="40" viewBox="0 0 20 20" style="margin-left:3px">
    <g transform="translate(1 2)"><path d="M0 0Q5 10 10 0" stroke="red"/></g></svg>`);
  expect(page.document.querySelector('path')!.getBoundingClientRect()).toMatchObject({ x: 5, y: 4, width: 20, height: 10 });
});

test('overflow is cut on one axis alone', async () => {
  using page = await openPicture('<svg width="10" height="10" style="overflow:clip visible"><rect width="20" height="20"/></svg>');
  expect(sample(page)).toBe('#... #... .... ....');
});

describe('an HTML box', () => {
  const RESOURCES = `<svg width="0" height="0">
    <clipPath id="clip" clipPathUnits="objectBoundingBox"><rect width=".5" height="1"/></clipPath>
    <mask id="mask"><rect width="40" height="10" fill="#fff"/></mask></svg>`;

  test.each([
    ['clip-path:url(#clip)', '.... ##.. ##.. ##..', '.... .##. .##. .##.'],
    ['mask:url(#mask)', '.... #### .... ....', '.... .### .... ....'],
    ['clip-path:url(#clip);mask:url(#mask)', '.... ##.. .... ....', '.... .##. .... ....'],
  ])('follows its %s', async (style, before, after) => {
    using page = await openPicture(`<div style="margin-top:10px;${style}"><div style="height:30px;background:#000"></div></div>${RESOURCES}`);
    expect(sample(page)).toBe(before);
    page.document.querySelector('#clip rect')!.setAttribute('x', '.25');
    page.document.querySelector('#mask rect')!.setAttribute('x', '10');
    expect(sample(page)).toBe(after);
    expect(page.diagnostics).toEqual([]);
  });
});

describe('the pointer', () => {
  test.each([
    ['<circle cx="20" cy="20" r="9"/>', 'circle'],
    ['<circle cx="12" cy="12" r="9"/>', 'svg'],
    ['<circle cx="20" cy="20" r="9" fill="none" stroke="red"/>', 'svg'],
    ['<circle cx="20" cy="20" r="9" fill="none" pointer-events="all"/>', 'circle'],
    ['<circle cx="10" cy="20" r="9" fill="none" stroke="red" stroke-width="4"/>', 'circle'],
    ['<path d="M0 0Q20 40 40 0" fill="none" stroke="red"/>', 'path'],
    ['<rect width="40" height="40"/><path d="M0 0H4V4H0z" transform="scale(10)"/>', 'path'],
    ['<rect width="40" height="40"/><path d="M0 0H40V40H0z" pointer-events="none"/>', 'rect'],
    ['<svg width="10"><rect width="40" height="40" id="a"/></svg><use href="#a" x="19"/>', 'use'],
    ['<text x="5" y="25" font-size="16">a<tspan>b</tspan></text>', 'tspan'],
  ])('in the middle of %s is on <%s>', async (content, name) => {
    using page = await openPicture(svg(content));
    expect(page.document.elementFromPoint(20, 20)!.localName).toBe(name);
  });

  test('makes a shape match :hover', async () => {
    using page = await openPicture(`<style>g:hover { fill: red }</style>${svg('<g><rect width="10" height="10"/></g>')}`);
    page.mouse.move(5, 5);
    expect(sample(page)).toBe(corner('r'));
  });
});

test('an underline outside the svg does not reach its text', async () => {
  const text = svg('<text y="20" font-size="16">ab</text>');
  await expectSameLook(`<u>${text}</u>`, text);
});

test('an svg with only a ratio and a percentage width gives its container the default width', async () => {
  using page = await openPicture('<div style="width:max-content"><svg viewBox="0 0 1 1" width="10%"></svg></div>');
  expect(boxOf(page, 'svg')[2]).toBe(30);
});
