import { Diagnostics, RinchError, limitsWith, messageOf } from '../diagnostics/index.ts';
import { parseDocument } from '../dom/index.ts';
import { Page, type PageSetup, decodeHtml, pageMeter } from '../page/index.ts';
import { PerfCounters } from '../perf/index.ts';
import { decodeFont } from '../text/index.ts';
import { loadAssets } from './assets.ts';
import { type WebPageOptions, checkOptions } from './options.ts';
import { WebHost } from './web-host.ts';

const BLANK_DOCUMENT = '<!doctype html>';

/** A page with no canvas and no loop, as in Node. Resolves when its sheets, fonts and images have loaded. No frame has run. */
export async function openPage(options: WebPageOptions = {}): Promise<Page> {
  checkOptions(options, 'openPage');
  return createPage(options);
}

/** The options must have been checked. */
export async function createPage(options: WebPageOptions, makeSurface?: PageSetup['makeSurface']): Promise<Page> {
  const { html = BLANK_DOCUMENT, width = 800, height = 600, scale = 1, colorScheme = 'light', background = 'white' } = options;
  const { reducedMotion, touch } = options;
  const url = new URL(options.url ?? globalThis.document?.baseURI ?? location.href).href;
  const limits = limitsWith(options.limits);
  pageMeter(limits)(html.length);
  const host = new WebHost(await loadAssets(), url, options.fetch);
  const fonts = await Promise.all((options.fonts ?? []).map(readFont));
  const perf = new PerfCounters(options.onFrame);
  const { text, encoding } = typeof html === 'string' ? { text: html, encoding: undefined } : decodeHtml(html);
  const document = parseDocument(text, { url, perf, limits, encoding });
  const page = new Page({
    document, host, perf, diagnostics: new Diagnostics(limits), fonts, pixels: true, background, makeSurface,
    width, height, scale, colorScheme, reducedMotion, touch,
  });
  try {
    await page.settled();
    return page;
  } catch (error) {
    page.close();
    throw error;
  }
}

async function readFont(bytes: Uint8Array, index: number): Promise<Uint8Array> {
  try {
    return await decodeFont(bytes);
  } catch (cause) {
    throw new RinchError('font-invalid', `cannot use the font at index ${index}: ${messageOf(cause)}`, { cause });
  }
}
