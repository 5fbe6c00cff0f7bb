import { deflateSync } from 'node:zlib';
import type { PageOptions } from '../../node/index.ts';
import { type Growth, type PastLimit, times } from './cases.ts';

const page = (html: string): PageOptions => ({ html: `<!doctype html><body style="margin:0">${html}` });
const svg = (content: string): PageOptions => page(`<svg width="800" height="600">${content}</svg>`);
const box = (style: string): PageOptions => page(`<div style="width:400px;height:300px;margin:100px;background:tan;${style}">text</div>`);
/** The same scatter on each run. */
const scatter = (index: number, range: number): number => (Math.imul(index + 1, 2654435761) >>> 8) % range;

/** The start of a PNG, as far as its size. `variant` makes it a different file. */
function pngHeader(side: number, variant = 0): string {
  const start = Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex');
  const size = Buffer.alloc(8);
  size.writeUInt32BE(side, 0);
  size.writeUInt32BE(side, 4);
  const rest = Buffer.concat([Buffer.from('0100000000', 'hex'), deflateSync(Buffer.from(String(variant)))]);
  return `data:image/png;base64,${Buffer.concat([start, size, rest]).toString('base64')}`;
}

/** Each image shows the one within it `copies` times. */
function nestedImage(depth: number, copies: number): string {
  const inner = depth === 0 ? '<rect id="i" width="9" height="9"/>' : `<image id="i" width="99" href="${nestedImage(depth - 1, copies)}"/>`;
  const file = `<svg xmlns="http://www.w3.org/2000/svg" width="99" height="99">${inner}${'<use href="#i"/>'.repeat(copies)}</svg>`;
  return `data:image/svg+xml;base64,${Buffer.from(file).toString('base64')}`;
}

const shadows = (count: number): string => times(count, (index) => `${index % 90}px ${index % 70}px red`, ',');
const patterns = (depth: number, copies: number): string => times(depth, (level) => (
  `<pattern id="p${level}" width="1" height="1">${`<rect width="8" height="6" fill="url(#p${level + 1})"/>`.repeat(copies)}</pattern>`
)) + '<rect width="8" height="6" fill="url(#p0)"/>';

export const PAST_LIMITS: Record<string, PastLimit> = {
  'a vast viewport': { limit: 'surfacePixels', page: () => ({ html: '<p>text', width: 100_000, height: 100_000 }) },
  'many large downloads': {
    limit: 'remoteImageBytes',
    page: (file = Buffer.concat([Buffer.from(pngHeader(1).split(',')[1], 'base64')], 2 ** 23)) => ({
      ...page(times(12, (index) => `<img src="https://example.test/${index}.png">`)),
      // With the defaults, it takes several frames to get this far.
      limits: { remoteImageBytes: 2 ** 26 },
      fetch: async () => new Response(file),
    }),
  },
  'a huge image': { limit: 'imagePixels', page: () => page(`<img src="${pngHeader(100_000)}">`) },
  'many large images': {
    limit: 'shownImagePixels', page: () => page(times(1000, (index) => `<img width="9" src="${pngHeader(8000, index)}">`)),
  },
  'a huge shadow': { limit: 'blurRadius', page: () => box('box-shadow:0 0 1e6px') },
  'a huge text shadow': { limit: 'blurRadius', page: () => box('text-shadow:0 0 1e6px') },
  'a huge blur': { limit: 'blurRadius', page: () => box('filter:blur(1e6px)') },
  'many shadows': { limit: 'shadows', page: () => box(`width:9px;height:9px;box-shadow:${times(4900, () => '1px 1px', ',')}`) },
  'many filters': { limit: 'filters', page: () => box(`filter:${'invert(1) '.repeat(3000)}`) },
  'many gradient stops': { limit: 'gradientStops', page: () => box(`background:linear-gradient(${times(2000, () => 'red,blue', ',')})`) },
  'tiny dashes': { limit: 'dashes', page: () => svg('<circle cx="400" cy="300" r="290" stroke="red" stroke-dasharray="0.001"/>') },
  'shadows times boxes': {
    limit: 'displayItems',
    page: () => page(`<style>p{position:absolute;width:2px;height:2px;box-shadow:${shadows(2000)}}</style>${'<p></p>'.repeat(2000)}`),
  },
  'nested layers': { limit: 'layerPixels', page: () => page(`<style>div{opacity:.99;height:600px}</style>${'<div>'.repeat(190)}x`) },
  'stacked blurs': {
    limit: 'overdraw', page: () => page(`<style>p{position:fixed;inset:0;backdrop-filter:blur(9px)}</style>${'<p></p>'.repeat(2000)}`),
  },
  'nested SVG groups': { limit: 'svgDepth', page: () => svg(`${'<g>'.repeat(480)}<rect width="9" height="9"/>`) },
  'uses of uses': {
    limit: 'svgUseNodes',
    page: () => svg(`<g id="g0"/>${times(30, (level) => `<g id="g${level + 1}">${`<use href="#g${level}"/>`.repeat(10)}</g>`, '')}`),
  },
  'nested patterns': { limit: 'svgReferenceDepth', page: () => svg(patterns(1000, 1)) },
  'patterns that multiply': { limit: 'svgReferenceNodes', page: () => svg(patterns(7, 50)) },
  'nested SVG images': { limit: 'svgReferenceDepth', page: () => page(`<img src="${nestedImage(20, 0)}">`) },
  'SVG images that multiply': { limit: 'svgReferenceNodes', page: () => page(`<img src="${nestedImage(6, 50)}">`) },
};

export const GROWTH: Record<string, Growth> = {
  'boxes with a z-index': {
    usual: 3000,
    page: (size) => page(`<style>p{position:absolute;width:9px;height:9px;background:#f008}</style>${times(size, (index) => (
      `<p style="left:${scatter(index, 790)}px;top:${scatter(~index, 570)}px;z-index:${scatter(index, 997)}"></p>`
    ))}`),
  },
  'SVG shapes': {
    usual: 3000, page: (size) => svg(times(size, (index) => `<circle cx="${scatter(index, 790)}" cy="${scatter(~index, 570)}" r="3"/>`)),
  },
  'a long path': {
    usual: 10_000,
    page: (size) => svg(`<path fill="none" stroke="red" d="M0 300${times(size, (index) => (
      `L${((800 * index) / size).toFixed(3)} ${(300 + 200 * Math.sin((9 * index) / size) + scatter(index, 9)).toFixed(2)}`
    ))}"/>`),
  },
};
