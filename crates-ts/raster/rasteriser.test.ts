import { crc32 } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { IDENTITY, rect, rotation, scaling } from '../geometry/index.ts';
import { Verb, boxPath, ellipseShape, polygonPath } from '../paint/index.ts';
import { Counter, PerfCounters } from '../perf/index.ts';
import { ShapeCache } from './coverage/shape-cache.ts';
import { BLUE, GREEN, RED, box, draw, encodedImage, fill, glyphs, rounded, typeface } from './drawing.fixture.ts';
import { CpuSurface, readImageSize } from './index.ts';
import { GlyphCache } from './glyphs/glyph-cache.ts';
import { ImageCache } from './shading/image-cache.ts';
import { ScaledImages } from './shading/scaled-images.ts';

const ALL = box(0, 0, 100, 100);
const layer = (items, rest) => ({ type: 'layer', bounds: ALL.rect, items, ...rest });
const count = ({ perf }, counter) => perf.frame().get(counter);
const checker = await encodedImage(2, 2, (x, y) => (x === y ? RED : BLUE));
const imageBrush = (image, matrix, rest) => ({ type: 'image', image, matrix, repeatX: false, repeatY: false, smooth: true, ...rest });

describe('coverage', () => {
  const triangle = polygonPath([{ x: 10, y: 10 }, { x: 90, y: 10 }, { x: 10, y: 70 }]);
  test.each([
    ['a fractional rectangle', fill(box(10.25, 10.5, 40.5, 20.25)), 40.5 * 20.25],
    ['a circle', fill(ellipseShape(rect(10.3, 10, 60, 60))), Math.PI * 900],
    ['a rounded box', fill(rounded(5, 5, 80, 50, 10)), 4000 - (4 - Math.PI) * 100],
    ['a ring', fill({ type: 'ring', outer: rounded(5, 5, 80, 50, 10), inner: box(15, 15, 60, 30) }), 2200 - (4 - Math.PI) * 100],
    ['a triangle', fill({ type: 'path', path: triangle, fillRule: 'nonzero' }), 2400],
    ['a dashed line', fill({ type: 'stroke', path: [Verb.Move, 0, 10, Verb.Line, 100, 10], stroke: { width: 4, dashes: [5] } }), 200],
    ['a turned box', { type: 'transform', matrix: rotation(30), items: [fill(box(50, 0, 30, 20))] }, 600],
    ['a slightly blurred box', fill(box(30, 30, 40, 40), RED, 1), 1600],
    ['a blurred box', fill(box(30, 30, 40, 40), RED, 6), 1600],
    ['a glyph', glyphs([1], 10, 60, 50, { blur: 0.1 }), 800],
  ])('%s covers its area', (_, item, area) => {
    expect(draw([item]).area / area).toBeCloseTo(1, 2);
  });

  test('a box with unlike corners, mirrored and turned, is its own path', () => {
    const shape = {
      type: 'rounded', rect: rect(10, 10, 80, 60), radii: [{ x: 30, y: 10 }, { x: 0, y: 0 }, { x: 8, y: 40 }, { x: 15, y: 15 }],
    };
    for (const matrix of [IDENTITY, { a: -1, b: 0, c: 0, d: 1, e: 100, f: 0 }, { ...rotation(90), e: 100 }]) {
      const [exact, traced] = [shape, { type: 'path', path: boxPath(shape), fillRule: 'nonzero' }]
        .map((each) => draw([{ type: 'transform', matrix, items: [fill(each)] }]).data);
      expect(Math.max(...exact.map((value, index) => (index % 4 === 3 ? Math.abs(value - traced[index]) : 0)))).toBeLessThan(100);
    }
  });

  test('a blur follows the normal distribution', () => {
    const { at } = draw([fill(box(50, -500, 500, 1000), RED, 10)]);
    const shares = [[30, 0.026], [40, 0.171], [50, 0.52], [60, 0.853], [95, 1]];
    for (const [x, share] of shares) expect((at(x, 50) & 255) / 255).toBeCloseTo(share, 1.4);
  });

  test('a huge circle costs only the tiles that are seen', () => {
    const drawn = draw([fill(ellipseShape(rect(-5e6, 50, 1e7, 1e7)))]);
    expect([drawn.at(20, 49), drawn.at(20, 50)]).toEqual([0, RED]);
    expect(count(drawn, Counter.ShapeCacheMisses)).toBe(1);
  });

  test.each([NaN, Infinity, 1e300])('a size of %d neither throws nor hangs', (size) => {
    const path = polygonPath([{ x: 0, y: 50 }, { x: size, y: 50 }, { x: 0, y: size }]);
    expect(draw([fill(rounded(0, 50, size, size, 5), RED, 2), fill({ type: 'path', path, fillRule: 'nonzero' })]).at(5, 5)).toBe(0);
  });
});

describe('compositing', () => {
  test.each([
    ['multiply', 0x402018ff], ['screen', 0xc0a0c8ff], ['darken', 0x804020ff], ['difference', 0x0040a0ff], ['plus-lighter', 0xffc0e0ff],
  ])('%s', (blend, color) => {
    expect(draw([fill(ALL, 0x8040c0ff), layer([fill(ALL, 0x808020ff)], { blend })]).at(5, 5)).toBe(color);
  });

  test('opacity fades a group as one', () => {
    expect(draw([layer([fill(ALL, RED), fill(ALL, GREEN)], { opacity: 0.2 })]).at(5, 5)).toBe(0x00ff0033);
  });

  test('a luminance mask weighs the channels', () => {
    expect(draw([layer([fill(ALL)], { mask: { mode: 'luminance', items: [fill(ALL, GREEN)] } })]).at(5, 5)).toBe(0xff0000b6);
  });

  test('a backdrop blur reads nothing outside its box', () => {
    const backdrop = { type: 'backdrop', shape: box(20, 20, 60, 60), filters: [{ type: 'blur', sigma: 5 }], opacity: 1 };
    const { at } = draw([fill(ALL, GREEN), fill(box(20, 20, 30, 60), RED), fill(box(50, 20, 30, 60), BLUE), backdrop]);
    expect([at(19, 50), at(20, 20), at(79, 79)]).toEqual([GREEN, RED, BLUE]);
    expect(at(50, 50) >>> 24).toBeGreaterThan(100);
  });
});

describe('images', () => {
  test('are drawn pixel for pixel, and repeat', () => {
    const { at } = draw([fill(ALL, imageBrush(checker, IDENTITY, { repeatX: true, repeatY: true }))]);
    expect([at(0, 0), at(1, 0), at(51, 51)]).toEqual([RED, BLUE, RED]);
  });

  test('are averaged when they shrink', async () => {
    const stripes = await encodedImage(64, 64, (x) => (x % 8 === 0 ? 0xffffffff : 0x000000ff));
    expect(draw([fill(ALL, imageBrush(stripes, scaling(1 / 16, 1 / 16)))]).at(1, 1)).toBe(0x202020ff);
  });

  test.each([[45_455, 128], [45_000, 128], [100_000, 188]])('a PNG gamma of %d shows green as %d', async (gamma, level) => {
    const plain = await encodedImage(1, 1, () => 0x008000ff);
    const chunk = Buffer.from('\0\0\0\x04gAMA        ', 'latin1');
    chunk.writeUInt32BE(gamma, 8);
    chunk.writeUInt32BE(crc32(chunk.subarray(4, 12)), 12);
    const bytes = Buffer.concat([plain.bytes.subarray(0, 33), chunk, plain.bytes.subarray(33)]);
    expect(draw([fill(ALL, imageBrush({ ...plain, bytes }, IDENTITY))]).at(0, 0)).toBe(level * 0x10000 + 255);
  });

  test('a file that has a size but no pixels is reported once', () => {
    const broken = { ...checker, bytes: checker.bytes.slice(0, 34) };
    const reported = [];
    const surface = new CpuSurface(10, 10, new PerfCounters(), (image) => reported.push(image));
    for (let frame = 0; frame < 2; frame++) surface.draw([fill(ALL, imageBrush(broken, IDENTITY))], ALL.rect);
    expect([readImageSize(broken.bytes), reported]).toEqual([{ width: 2, height: 2 }, [broken]]);
  });
});

describe('counters', () => {
  const scene = [
    { type: 'clip', shape: ALL, items: [fill(rounded(0, 0, 50, 30, 6)), fill(rounded(10, 40, 80, 44, 6))] },
    { type: 'clip', shape: rounded(0, 0, 90, 90, 6), items: [glyphs([1, 1, 2], 10, 30, 12), glyphs([1], 10, 60, 12, { blur: 2 })] },
    { type: 'layer', bounds: rect(0, 0, 20, 10), items: [fill(ALL, imageBrush(checker, IDENTITY))], opacity: 0.5 },
  ];
  const work = (frame) => Object.fromEntries(Object.entries(frame.toJSON()).filter(([name, value]) => value && !name.startsWith('time_')));
  const uncached = { clip_masks: 1, paint_layers: 1, layer_px: 200 };

  test('each document counts its own misses, whatever was drawn before it', () => {
    for (let document = 0; document < 2; document++) {
      expect(work(draw(scene).perf.frame())).toEqual({
        ...uncached, glyph_cache_hits: 1, glyph_cache_misses: 3, shape_cache_misses: 1, text_shadow_masks_rasterised: 1, image_decodes: 1,
      });
    }
  });

  test('drawing again rasterises and decodes nothing', () => {
    const { perf, surface } = draw(scene);
    perf.reset();
    surface.draw(scene, ALL.rect);
    expect(work(perf.frame())).toEqual({ ...uncached, glyph_cache_hits: 4 });
  });

  test('images beyond the budget are evicted, and decoded again', () => {
    const perf = new PerfCounters();
    const cache = new ImageCache(perf, undefined, 40);
    const [first, , again] = [checker, { ...checker, bytes: checker.bytes.slice() }, checker].map((image) => cache.get(image));
    expect(again).not.toBe(first);
    expect(again.bitmap).toEqual(first.bitmap);
    expect(work(perf.frame())).toEqual({ image_decodes: 3, image_evictions: 2 });
  });

  test('a scaled image is kept from its second drawing, and gives the same pixels', () => {
    const items = [fill(ALL, imageBrush(checker, { a: 40.3, b: 0, c: 0, d: 35.1, e: 3.5, f: 7.25 }))];
    const { perf, surface, data } = draw(items);
    const kept = [rect(20, 20, 30, 9), rect(9, 0, 60, 100), rect(9, 0, 60, 100)].map((area) => {
      perf.reset();
      surface.draw(items, area);
      expect(surface.pixels().data).toEqual(data);
      return perf.frame().get(Counter.ScaledImagePx);
    });
    expect(kept).toEqual([9 * 82, 63 * 82, 0]);
  });

  test('scaled images beyond the budget are dropped', () => {
    const perf = new PerfCounters();
    const cache = new ScaledImages(perf, 60_000);
    for (const name of ['a', 'a', 'b', 'b']) cache.cached({}, { ...IDENTITY, x: 0, y: 0 }, name, 100, 100);
    expect(work(perf.frame())).toEqual({ image_evictions: 1 });
  });

  test('masks beyond the budget are dropped', () => {
    const misses = (budget) => {
      const perf = new PerfCounters();
      const cache = new ShapeCache(perf, budget);
      for (const radius of [20, 21, 20]) cache.coverage(rounded(0, 0, 90, 90, radius), IDENTITY, 0, ALL.rect);
      return [Counter.ShapeCacheMisses, Counter.ShapeEvictions].map((counter) => perf.frame().get(counter));
    };
    expect([misses(3000), misses(30_000)]).toEqual([[3, 2], [2, 0]]);
  });

  test('glyphs beyond the budget are dropped, even within one run, and come back the same', () => {
    const perf = new PerfCounters();
    const cache = new GlyphCache(perf, 1000);
    const strike = { typeface, size: 20, matrix: IDENTITY };
    const images = cache.imagesOf(strike);
    const [first, , again] = [1, 2, 1].map((glyph) => cache.image(strike, images, glyph, 0, 0));
    expect([again, work(perf.frame())]).toEqual([first, { glyph_cache_misses: 3, glyph_evictions: 1 }]);
  });
});
