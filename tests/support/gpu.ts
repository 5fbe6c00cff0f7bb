// The GPU back end in Node: the same code and the same Skia, on surfaces in memory in place of WebGL's.
import { readFileSync } from 'node:fs';
import { onTestFinished } from 'vitest';
import { Diagnostics } from '../../crates-ts/diagnostics/index.ts';
import { parseDocument } from '../../crates-ts/dom/index.ts';
import { Page } from '../../crates-ts/page/index.ts';
import { PerfCounters } from '../../crates-ts/perf/index.ts';
import { GpuSurface, canvasKit, loadRasterBackend } from '../../crates-ts/raster/index.ts';
import { loadTextBackend } from '../../crates-ts/text/index.ts';

/** Set `isLost` to lose it. It holds nothing wider or higher than `largest`. */
export class MemoryDevice {
  isLost = false;
  isClosed = false;
  largest = 4096;
  #root = canvasKit().MakeSurface(1, 1);

  makeCurrent() {}

  makeScreen(info) {
    return this.makeTexture(info);
  }

  makeTexture(info) {
    return Math.max(info.width, info.height) > this.largest ? null : this.#root.makeSurface(info);
  }

  close() {
    if (!this.isClosed) this.#root.dispose();
    this.isClosed = true;
  }
}

const HOST = {
  hasNetwork: false,
  systemFonts: null,
  describeUrl: (url) => url,
  bundledFont: (name) => readFileSync(new URL(`../../fonts/${name}`, import.meta.url)),
};

/** As `open` does for the CPU. No frame has run. */
export async function openOnGpu(markup, options = {}) {
  await Promise.all([loadRasterBackend(), loadTextBackend()]);
  const device = new MemoryDevice();
  const perf = new PerfCounters();
  const html = /^<!doctype/i.test(markup) ? markup : `<!doctype html><style>body{margin:0}</style><body>${markup}`;
  const page = new Page({
    document: parseDocument(html, { perf }), perf, diagnostics: new Diagnostics(), host: HOST, fonts: [], pixels: true,
    width: 800, height: 600, scale: 1, colorScheme: 'light', background: 'white',
    makeSurface: (...parts) => new GpuSurface(device, ...parts),
    ...options,
  });
  onTestFinished(() => page.close());
  await page.settled();
  return { page, device };
}

/** More glyphs than the atlas holds. */
export const MANY_GLYPHS = Array.from({ length: 14 }, (_, index) => (
  `<p style="position: absolute; margin: 0; font-size: ${170 + index}px; letter-spacing: -.62em; opacity: .5">ABCDGHKMNOQRSUVWXYZ@%&</p>`
)).join('');
