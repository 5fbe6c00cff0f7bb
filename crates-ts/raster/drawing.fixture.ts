import { deflateSync } from 'node:zlib';
import { rect } from '../geometry/index.ts';
import { PerfCounters } from '../perf/index.ts';
import { CpuSurface, encodePng, loadRasterBackend } from './index.ts';

await loadRasterBackend();

export const RED = 0xff0000ff, GREEN = 0x00ff00ff, BLUE = 0x0000ffff;

export const fill = (shape, brush = RED, blur = 0) => ({ type: 'fill', shape, brush, blur });
export const box = (x, y, width, height) => ({ type: 'rect', rect: rect(x, y, width, height) });
export const rounded = (x, y, width, height, radius) => (
  { type: 'rounded', rect: rect(x, y, width, height), radii: Array(4).fill({ x: radius, y: radius }) }
);

/** Draws on a new surface. */
export function draw(items, width = 100, height = width) {
  const perf = new PerfCounters();
  const surface = new CpuSurface(width, height, perf);
  surface.draw(items, rect(0, 0, width, height));
  const { data } = surface.pixels();
  return {
    data, perf, surface,
    at: (x, y) => new DataView(data.buffer).getUint32(4 * (y * width + x)),
    /** The sum of all alphas, in pixels. */
    area: data.reduce((sum, value, index) => (index % 4 === 3 ? sum + value / 255 : sum), 0),
  };
}

/** A PNG of these 0xRRGGBBAA colours. */
export async function encodedImage(width, height, colorAt) {
  const data = new Uint8ClampedArray(4 * width * height);
  for (let i = 0; i < width * height; i++) new DataView(data.buffer).setUint32(4 * i, colorAt(i % width, Math.floor(i / width)));
  return { type: 'encoded', width, height, bytes: await encodePng({ width, height, data }, async (bytes) => deflateSync(bytes)) };
}

/** Glyph 1 is a triangle and glyph 2 a curved sail, each most of an em. Glyph 3 is both, in colour. */
export const typeface = {
  id: 1, unitsPerEm: 100, syntheticBold: false,
  outline: (glyph) => [[], [0, 0, 0, 1, 40, -80, 1, 80, 0, 5], [0, 5, 10, 2, 5, -90, 70, -70, 1, 60, 10, 5], []][glyph],
  bounds: () => rect(0, -90, 80, 100),
  colorGlyph: (glyph) => (glyph === 3 ? { layers: [{ glyph: 1, color: GREEN }, { glyph: 2, color: null }] } : null),
};

export function glyphs(ids, x, y, size, rest = {}) {
  const run = { typeface, size, glyphs: ids, positions: ids.flatMap((_, index) => [index * size, 0]) };
  return { type: 'glyphs', run, x, y, scale: 1, brush: BLUE, ...rest };
}
