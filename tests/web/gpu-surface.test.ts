import { expect, test, vi } from 'vitest';
import { rect } from '../../crates-ts/geometry/index.ts';
import { PerfCounters } from '../../crates-ts/perf/index.ts';
import { createBitmap } from '../../crates-ts/raster/bitmap.ts';
import { TextureCache } from '../../crates-ts/raster/gpu/texture-cache.ts';
import { Workspace } from '../../crates-ts/raster/gpu/workspace.ts';
import { CpuSurface, GpuSurface, canvasKit, loadRasterBackend } from '../../crates-ts/raster/index.ts';
import { makeFont } from '../../crates-ts/text/fonts.fixture.ts';
import { solidPng } from '../platform/scratch.ts';
import { MANY_GLYPHS, MemoryDevice, openOnGpu } from '../support/gpu.ts';
import { find, pixelDifference, rendered } from '../support/pages.ts';
import { LIST, PAGES, PICTURE, SIZE, STEPS, expectAlike } from './pages.ts';

await loadRasterBackend();

const uploadsOf = (frame) => [frame.toJSON().texture_uploads, frame.toJSON().texture_upload_bytes];

test('the pages that compare the back ends use every kind of item, shape, brush, filter and blend', async () => {
  const kinds = new Set();
  const note = (key, value) => {
    if (['type', 'blend', 'mode', 'spread'].includes(key)) kinds.add(value);
    return ['run', 'image'].includes(key) ? undefined : value;
  };
  const makeSurface = (...parts) => Object.assign(new CpuSurface(...parts), { draw: (items) => JSON.stringify(items, note) });
  for (const html of Object.values(PAGES)) (await openOnGpu(html, { ...SIZE, makeSurface })).page.render();
  const wanted = `fill glyphs clip transform layer backdrop rect rounded ring path stroke linear radial conic image pattern pad repeat reflect
    blur drop-shadow color-matrix alpha luminance source-in source-out xor multiply luminosity plus-lighter`;
  expect(wanted.split(/\s+/).filter((kind) => !kinds.has(kind))).toEqual([]);
});

test('all that Skia makes for those pages is deleted, and what serves one frame goes with it', async () => {
  // Each handle to wasm memory is made by this call.
  const create = Object.create;
  const handles = [];
  for (const html of Object.values(PAGES)) {
    const { page } = await openOnGpu(html, SIZE);
    const drawAll = () => {
      Object.create = (...parts) => {
        const made = create(...parts);
        // A canvas belongs to its surface.
        if (made.isDeleted && made.constructor.name !== 'Canvas') handles.push(made);
        return made;
      };
      try {
        page.invalidate();
        page.render();
      } finally {
        Object.create = create;
      }
      return handles.filter((handle) => !handle.isDeleted()).length;
    };
    expect(drawAll()).toBe(drawAll());
    page.close();
  }
  expect(handles.length).toBeGreaterThan(1000);
  expect(handles.filter((handle) => !handle.isDeleted()).map((handle) => handle.constructor.name)).toEqual([]);
});

test('drawing a gradient frees all that the library allocates for it', async () => {
  const { page } = await openOnGpu('<p style="height: 9px; background: linear-gradient(red, blue)">', { width: 9, height: 30 });
  const kit = canvasKit();
  const nextAddressAfter = (frames) => {
    for (let frame = 0; frame < frames; frame++) {
      page.invalidate();
      page.render();
    }
    // More than the holes that earlier tests left can hold.
    const addresses = Array.from({ length: 20_000 }, () => kit._malloc(4));
    for (const address of addresses) kit._free(address);
    return Math.max(...addresses);
  };
  expect(nextAddressAfter(5)).toBe(nextAddressAfter(20));
});

test.each(['blur(1px) ', 'drop-shadow(1px 0 blue) '])('as many of %s as a page may have fit in Skia’s stack', async (filter) => {
  const html = `<p style="width: 20px; height: 20px; margin: 20px; background: red; filter: ${filter.repeat(64)}">`;
  const [{ page }, cpu] = [await openOnGpu(html, { width: 120, height: 60 }), await rendered(html, { width: 120, height: 60 })];
  page.render();
  expectAlike(page.pixels().data, cpu.pixels().data, 120);
});

test('partial repaints and scrolls keep the surface, and stay like the CPU’s', async () => {
  const [{ page }, cpu] = [await openOnGpu(LIST, SIZE), await rendered(LIST, SIZE)];
  for (const step of STEPS) {
    for (const each of [page, cpu]) {
      step(each);
      each.render();
    }
    expectAlike(page.pixels().data, cpu.pixels().data);
  }
  expect(page.perf.total().toJSON()).toMatchObject({ repaint_full: 1, scrolled_px: cpu.perf.total().toJSON().scrolled_px });
  expect(page.perf.total().toJSON().scrolled_px).toBeGreaterThan(0);
});

test.each([
  ['layers of colour', { color: true }, 'font-size: 90px'],
  ['a picture', { png: Buffer.from(await solidPng(64, 64)) }, 'font-size: 90px; text-shadow: 30px 9px 4px red'],
  ['a large outline, thickened', {}, 'font: bold 240px Own; color: #00f8; text-shadow: 9px 9px 6px red'],
])('a glyph that is %s is like the CPU’s', async (_, kind, style) => {
  const [html, options] = [`<p style="margin: 0; font-family: Own; ${style}">aa`, { ...SIZE, fonts: [makeFont('Own', 'a', kind)] }];
  const [{ page }, cpu] = [await openOnGpu(html, options), await rendered(html, options)];
  page.render();
  expect(cpu.pixels().data.some((byte) => byte !== 255)).toBe(true);
  expectAlike(page.pixels().data, cpu.pixels().data);
});

test('an image and a glyph are uploaded once', async () => {
  const { page } = await openOnGpu(`<img src="${PICTURE}"><img src="${PICTURE}"><p></p>`);
  expect(uploadsOf(page.render())).toEqual([1, 4 * 32 * 32]);
  find(page, 'p').innerHTML = 'x<br>x';
  expect(uploadsOf(page.render())[0]).toBe(1);
  page.invalidate();
  expect(page.render().toJSON()).toMatchObject({ repaint_full: 1, texture_uploads: 0, texture_upload_bytes: 0 });
});

test('a full atlas starts afresh, and loses no glyph', async () => {
  const { page } = await openOnGpu(MANY_GLYPHS, SIZE);
  expect(page.render().toJSON().texture_evictions).toBeGreaterThan(0);
  expectAlike(page.pixels().data, (await rendered(MANY_GLYPHS, SIZE)).pixels().data);
});

test('textures past the budget are deleted, and come back', () => {
  const [device, perf] = [new MemoryDevice(), new PerfCounters()];
  const cache = new TextureCache(new Workspace(canvasKit(), device, perf), 100_000);
  const [first, ...others] = [0, 1, 2].map(() => createBitmap(rect(0, 0, 100, 100)));
  const texture = cache.get(first, first);
  for (const bitmap of others) cache.get(bitmap, bitmap);
  expect(texture.isDeleted()).toBe(true);
  expect(cache.get(first, first).width()).toBe(100);
  expect(perf.frame().toJSON()).toMatchObject({ texture_uploads: 4, texture_upload_bytes: 160_000, texture_evictions: 2 });
  cache.clear();
  device.close();
});

test.each([
  ['a layer', (page) => (find(page, 'p').style.filter = 'blur(40px)'), 'repaint_full_gpu'],
  ['the surface', (page) => page.resize(400, 200), 'repaint_full_resize'],
])('where the device has no room for %s, the CPU finishes that very frame', async (_, change, reason) => {
  const html = '<p style="margin: 0 -200px; background: teal">Text</p>';
  const [{ page, device }, cpu] = [await openOnGpu(html, { width: 300, height: 200 }), await rendered(html, { width: 300, height: 200 })];
  device.largest = 300;
  page.render();
  change(page);
  expect(page.render().toJSON()[reason]).toBe(1);
  change(cpu);
  cpu.render();
  expect([pixelDifference(page, cpu), device.isClosed, page.needsFrame]).toEqual([null, true, false]);
});

test('between a loss and the next frame, pixels() is still the last frame', async () => {
  const { page, device } = await openOnGpu(LIST, SIZE);
  page.render();
  device.isLost = true;
  expect(pixelDifference(page, await rendered(LIST, SIZE))).toBeNull();
});

test('a host that only takes the damage reads nothing back', async () => {
  const { page } = await openOnGpu(LIST, SIZE);
  const read = vi.spyOn(GpuSurface.prototype, 'read');
  page.onPresent(() => {});
  page.render();
  expect(read).not.toHaveBeenCalled();
  expect(Buffer.compare(Buffer.from(page.surface.data), Buffer.from(page.pixels().data))).toBe(0);
  expect(read).toHaveBeenCalled();
  read.mockRestore();
});
