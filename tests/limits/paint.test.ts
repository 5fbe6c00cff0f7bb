import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../crates-ts/diagnostics/index.ts';
import { IMAGES, dataUrl, png } from '../support/images.ts';
import { colorAt, expectSameLook, find, pixelDifference, rendered } from '../support/pages.ts';

const SMALL = { width: 60, height: 60 };
const times = (count, make, separator = '') => Array.from({ length: count }, (_, index) => make(index)).join(separator);
const box = (style) => `<div style="width:20px;height:20px;background:green;${style}"></div>`;
const svg = (content) => `<svg width="60" height="60" style="display:block">${content}</svg>`;
const SQUARE = '<rect width="20" height="20" fill="green"/>';
const excessesOf = (page) => page.diagnostics.flatMap(({ message }) => /\((\w+)\)$/.exec(message)?.[1] ?? []);

const patterns = (depth) => svg(times(depth, (level) => (
  `<pattern id="p${level}" width="1" height="1"><rect width="20" height="20" fill="url(#p${level + 1}) green"/></pattern>`
)) + '<rect width="20" height="20" fill="url(#p0)"/>');

function nestedImage(depth) {
  const inner = depth === 1 ? SQUARE : `<image width="20" height="20" href="${nestedImage(depth - 1)}"/>`;
  return `data:image/svg+xml;base64,${btoa(`<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20">${inner}</svg>`)}`;
}

const [sixteen, seventeen] = [await png(16), await png(17)];
const sized = (side) => `<img src="${dataUrl(side === 16 ? sixteen : seventeen)}">`;

/** The limit, its value in the test, a page of some size, and the largest size that is within it. */
const CASES = [
  ['imagePixels', 256, sized, 16],
  ['shownImagePixels', 256, sized, 16],
  ['blurRadius', 10, (radius) => box(`box-shadow:0 0 ${radius}px`), 10],
  ['blurRadius', 10, (radius) => `<p style="text-shadow:0 0 ${radius}px">x`, 10],
  ['blurRadius', 10, (sigma) => box(`filter:blur(2px) blur(${sigma}px)`), 3],
  ['blurRadius', 10, (sigma) => box(`backdrop-filter:blur(${sigma}px)`), 5],
  ['blurRadius', 10, (scale) => box(`box-shadow:0 0 5px;scale:${scale}`), 2],
  ['shadows', 3, (count) => box(`box-shadow:${times(count, () => '1px 1px', ',')}`), 3],
  ['shadows', 3, (count) => `<p style="text-shadow:${times(count, () => '1px 1px', ',')}">x`, 3],
  ['filters', 3, (count) => box(`filter:${'invert(1) '.repeat(count)}`), 3],
  ['gradientStops', 3, (count) => box(`background:linear-gradient(${times(count, () => 'red', ',')})`), 3],
  ['gradientStops', 3, (count) => svg(`<circle r="9" fill="url(#g)"/><linearGradient id="g">${'<stop/>'.repeat(count)}`), 3],
  ['dashes', 10, (length) => svg(`<path d="M0 9h${length}" stroke="red" stroke-dasharray="2 2"/>`), 40],
  ['dashes', 20, (spacing) => `<p style="text-decoration:wavy underline 1px;letter-spacing:${spacing * 100}px">x`, 1],
  ['displayItems', 3, (count) => box(`box-shadow:${times(count, () => '1px 1px', ',')}`) + box(''), 9],
  ['layerPixels', 3600, (depth) => '<div style="opacity:.9;height:60px;background:green">'.repeat(depth), 2],
  ['overdraw', 1, (count) => '<p style="position:fixed;inset:0;margin:0;background:#0002"></p>'.repeat(count * 200), 1],
  ['svgDepth', 4, (depth) => svg('<g>'.repeat(depth - 1) + SQUARE), 4],
  ['svgUseNodes', 3, (count) => svg(`<rect id="r"/>${'<use href="#r"/>'.repeat(count)}`), 3],
  ['svgReferenceDepth', 3, patterns, 3],
  ['svgReferenceDepth', 3, (depth) => `<img src="${nestedImage(depth)}">`, 3],
  ['svgReferenceNodes', 6, (count) => svg(`<mask id="m">${SQUARE}</mask>${'<circle r="9" mask="url(#m)"/>'.repeat(count)}`), 3],
];

test.each(CASES)('%s at %d is named just past it, and only then (%#)', async (name, value, pageOf, largest) => {
  const options = { ...SMALL, limits: { [name]: value } };
  const [within, past] = [await rendered(pageOf(largest), options), await rendered(pageOf(largest + 1), options)];
  const raised = await rendered(pageOf(largest + 1), SMALL);
  expect([within, past, raised].map(excessesOf)).toEqual([[], [name], []]);
  expect(past.diagnostics.map(({ code }) => code)).toEqual([LIMITS[name].code]);
  expect(pixelDifference(within, await rendered(pageOf(largest), SMALL))).toBeNull();
});

test.each([[0, []], [-1, ['remoteImageBytes']]])('remoteImageBytes, %d from the size of a download', async (slack, excesses) => {
  const fetch = async () => new Response(IMAGES.png);
  const page = await rendered('<img src="https://images.test/a.png">', { fetch, limits: { remoteImageBytes: IMAGES.png.length + slack } });
  expect(excessesOf(page)).toEqual(excesses);
});

describe('past a limit', () => {
  test('a blur is as wide as the limit', () => expectSameLook(
    box('box-shadow:0 0 90px'), box('box-shadow:0 0 10px'), { ...SMALL, limits: { blurRadius: 10 } },
  ));

  test('dashes are solid', () => expectSameLook(
    svg('<path d="M0 9h50" stroke="red" stroke-dasharray="0.0001"/>'), svg('<path d="M0 9h50" stroke="red"/>'), SMALL,
  ));

  test('the copies of <use> come back once there are few enough', async () => {
    const page = await rendered(svg(`<defs><g id="g">${SQUARE}<g id="more"/></g></defs><use href="#g"/>`), { limits: { svgUseNodes: 2 } });
    expect(colorAt(page, 5, 5)).toBe('#ffffff');
    find(page, '#more').remove();
    page.render();
    expect(colorAt(page, 5, 5)).toBe('#008000');
  });
});

test('the stack holds with SVG nested to the ceilings, in nested layers', async () => {
  const limits = { svgDepth: LIMITS.svgDepth.ceiling, svgReferenceDepth: LIMITS.svgReferenceDepth.ceiling };
  const level = (index) => `<mask id="m${index}">${'<g opacity=".999">'.repeat(20)}
    <rect width="20" height="20" fill="white" mask="url(#m${index + 1})"/>${'</g>'.repeat(20)}</mask>`;
  const chain = times(300, (index) => `<use id="u${index}" href="#u${index + 1}" opacity=".999"/>`);
  const picture = svg(`${times(40, level)}<defs>${chain.slice(chain.indexOf('<use id="u20"'))}</defs><use href="#u20"/>
    <rect width="20" height="20" fill="green" mask="url(#m0)"/>`);
  const page = await rendered('<div style="opacity:.999;overflow:hidden;border-radius:2px">'.repeat(170) + picture, { ...SMALL, limits });
  expect(excessesOf(page)).toContain('svgDepth');
});
