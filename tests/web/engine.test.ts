import { describe, expect, test } from 'vitest';
import { COUNTER_TABLE } from '../../crates-ts/perf/index.ts';
import { makeFont } from '../../crates-ts/text/fonts.fixture.ts';
import { describePng } from '../platform/scratch.ts';
import { woff2Of, woffOf } from '../support/packed-fonts.ts';
import { open as openInNode, rendered } from '../support/pages.ts';
import { lacksChromium, pixelsIn, useEngine } from './browser.ts';
import { LIST, PAGES, SIZE, STEPS, difference, expectAlike } from './pages.ts';

const withoutTimes = (counts) => Object.fromEntries(Object.entries(counts).filter(([name]) => !name.startsWith('time_')));
const bytesOf = (page) => Buffer.from(page.pixels().data);

async function stepInNode(options = {}) {
  const page = await openInNode(LIST, { ...SIZE, ...options });
  return { page, frames: STEPS.map((step) => (step(page), withoutTimes(page.render().toJSON()))) };
}

/** In one task, so that the canvas's loop runs no frame in between. */
const stepInTab = (tab) => tab.evaluate(`[${STEPS.join()}].map((step) => (step(page), page.render().toJSON()))`);

describe.skipIf(lacksChromium)('in Chromium', () => {
  const { open, requests } = useEngine('web-engine');

  test('every count of every frame equals Node’s', async () => {
    const tab = await open();
    await tab.evaluate(async (options) => void (window.page = await rinch.openPage(options)), { html: LIST, ...SIZE });
    const { page, frames } = await stepInNode();
    expect((await stepInTab(tab)).map(withoutTimes)).toEqual(frames);
    expect(frames[1].words_shaped).toBeGreaterThan(0);
    expect((await pixelsIn(tab, () => page.pixels())).equals(bytesOf(page))).toBe(true);
    expect(describePng(await tab.evaluate(async () => [...(await page.png())]))).toMatchObject(SIZE);
  });

  test.each([
    ['WOFF', woffOf, { code: 'font-invalid', message: expect.stringContaining('larger than 5000 bytes') }], ['WOFF2', woff2Of, 60],
  ])('a %s font counts unpacked, and is unpacked no further than its header says', async (_name, pack, withSurplus) => {
    const [tab, font] = [await open(), makeFont('Own', 'i', { more: { zzzz: Buffer.alloc(5000) } })];
    const load = async (surplus, share) => tab.evaluate(async ([data, resourceBytes]) => {
      const html = `<style>@font-face { font-family: A; src: url(data:;base64,${data}) }</style><span style="font: 100px A">i</span>`;
      const page = await rinch.openPage({ html, limits: { resourceBytes } });
      return page.diagnostics[0] ?? page.document.querySelector('span').offsetWidth;
    }, [(await pack(font, surplus)).toString('base64'), Math.round(share * font.length)]);
    expect([await load(0, 0.9), await load(0, 1.1), await load(1e6, 1.1)]).toMatchObject([{ code: 'too-large' }, 60, withSurplus]);
  });

  test('the CPU puts Node’s very pixels on the canvas', async () => {
    const tab = await open();
    for (const [name, html] of Object.entries(PAGES)) {
      await tab.evaluate((markup) => show(markup), html);
      expect((await pixelsIn(tab, () => shown())).equals(bytesOf(await rendered(html, SIZE))), name).toBe(true);
    }
    await tab.evaluate((markup) => show(markup), LIST);
    await stepInTab(tab);
    expect((await pixelsIn(tab, () => shown())).equals(bytesOf((await stepInNode()).page))).toBe(true);
  });

  test('the GPU’s pixels agree with Node’s within the tolerance', async () => {
    const tab = await open();
    for (const [name, html] of Object.entries(PAGES)) {
      expect(await tab.evaluate(async (markup) => (await show(markup, { backend: 'gpu' }), view.backend), html)).toBe('gpu');
      const [gpu, cpu] = [await pixelsIn(tab, () => shown()), bytesOf(await rendered(html, SIZE))];
      if (process.env.PRINT_DIFFERENCES) console.log(name, difference(gpu, cpu));
      expectAlike(gpu, cpu);
    }
  });

  test('on the GPU, the counts before painting equal Node’s, damage is enough, and a repaint uploads nothing', async () => {
    const tab = await open();
    await tab.evaluate((markup) => show(markup, { backend: 'gpu' }), LIST);
    const names = ['Style', 'Text', 'Layout'].flatMap((stage) => Object.keys(COUNTER_TABLE[stage]));
    const early = (frames) => frames.slice(1).map((counts) => names.map((name) => `${name} ${counts[name]}`));
    const [frames, node] = [await stepInTab(tab), await stepInNode()];
    expect(early(frames)).toEqual(early(node.frames));
    expect(frames.map((counts) => counts.repaint_full)).not.toContain(1);
    const gpu = await pixelsIn(tab, () => shown());
    expectAlike(gpu, bytesOf(node.page));
    expect((await pixelsIn(tab, () => page.pixels())).equals(gpu)).toBe(true);
    await tab.evaluate(() => Object.assign(canvas.style, { width: '400px', height: '360px' }));
    await tab.waitForFunction(() => canvas.width === 400 && view.backend === 'gpu');
    node.page.resize(400, 360);
    node.page.render();
    expectAlike(await pixelsIn(tab, () => shown()), bytesOf(node.page), 400);

    const uploads = await tab.evaluate(() => {
      let calls = 0;
      for (const name of ['texImage2D', 'texSubImage2D']) {
        const upload = WebGL2RenderingContext.prototype[name];
        WebGL2RenderingContext.prototype[name] = function (...parts) {
          if (parts.some(ArrayBuffer.isView)) calls++;
          return upload.apply(this, parts);
        };
      }
      const measure = (change) => ((calls = 0), change(), [page.render().toJSON().texture_uploads, calls]);
      return [() => {}, () => page.invalidate(), () => find('h1').prepend('§')].map(measure);
    });
    expect(uploads.slice(0, 2)).toEqual([[0, 0], [0, 0]]);
    expect(uploads[2][0]).toBeGreaterThan(0);
    expect(uploads[2][1]).toBe(uploads[2][0]);
  });

  test('after a forced loss of the context, the CPU takes over with the page intact', async () => {
    const tab = await open();
    await tab.evaluate(async (markup) => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        const context = getContext.call(this, kind, ...rest);
        if (kind === 'webgl2') window.gl = context;
        return context;
      };
      await show(markup, { backend: 'gpu' });
    }, LIST);
    await stepInTab(tab);
    await tab.evaluate(() => gl.getExtension('WEBGL_lose_context').loseContext());
    await tab.waitForFunction(() => page.perf.total().toJSON().repaint_full_gpu === 1);
    const { page } = await stepInNode();
    expect((await pixelsIn(tab, () => shown())).equals(bytesOf(page))).toBe(true);
    await tab.mouse.move(60, 200);
    await tab.mouse.wheel(0, 50);
    await tab.waitForFunction((top) => find('ul').scrollTop === top + 50, page.document.querySelector('ul').scrollTop);
    expect(await tab.evaluate(() => view.backend)).toBe('cpu');
  });

  test('two pages on the GPU keep apart, one may be transparent, and without WebGL the CPU draws', async () => {
    const tab = await open();
    const colors = await tab.evaluate(async () => {
      const another = () => document.body.appendChild(document.createElement('canvas'));
      const corner = (each) => each.getContext('2d').getImageData(0, 0, 1, 1).data.join();
      const canvases = [another(), another(), another()];
      const openOn = (each) => rinch.openCanvas(each, { html: '<p>text', backend: 'gpu', background: 'transparent' });
      const views = [await openOn(canvases[0]), await openOn(canvases[1])];
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind) { return kind === '2d' ? getContext.call(this, kind) : null; };
      views.push(await openOn(canvases[2]));
      const paint = (index, color) => {
        views[index].page.document.body.style.background = color;
        views[index].page.render();
        return `${views[index].backend} ${corner(canvases[index])}`;
      };
      return [paint(0, 'red'), paint(1, 'lime'), paint(0, '#00f8'), (views[0].close(), paint(1, 'none')), paint(2, '#f008')];
    });
    expect(colors).toEqual(['gpu 255,0,0,255', 'gpu 0,255,0,255', 'gpu 0,0,255,136', 'gpu 0,0,0,0', 'cpu 255,0,0,136']);
  });

  test('nothing is fetched unless the caller allows it, and limits hold', async () => {
    const tab = await open();
    const results = await tab.evaluate(async () => {
      const html = '<link rel="stylesheet" href="/sheet.css"><p>text</p>';
      const outcome = (options) => show(html, options).then(() => [find('p').offsetWidth === 77, ...page.diagnostics.map(({ code }) => code)], ({ code }) => code);
      return [
        await outcome({}), await outcome({ limits: { surfacePixels: 1000 } }), await outcome({ limits: { pageBytes: 10 } }),
        await outcome({ width: 5 }), await outcome({ fetch }),
      ];
    });
    expect(results).toEqual([[false, 'network-off'], 'surface-too-large', 'page-too-large', 'invalid-option', [true]]);
    expect(requests).toEqual(['/sheet.css']);
  });
});
