import { execFileSync } from 'node:child_process';
import { createServer } from 'node:http';
import { chromium } from 'playwright-core';
import sirv from 'sirv';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { findChromium } from '../../crates-ts/bench/peers/browser.ts';
import { PROJECT } from '../platform/scratch.ts';

const EXECUTABLE = findChromium();

/** In CI the tests always run. */
export const lacksChromium = !EXECUTABLE && !process.env.CI;

/** One browser for the tests of a suite. The result opens a tab that lasts for a test, and fails that if the page throws or warns. */
export function useBrowser() {
  let browser;
  beforeAll(async () => {
    if (!EXECUTABLE) throw new Error('the tests of rinch-ts/web need Chromium: put it on PATH, or its path in CHROMIUM');
    browser = await chromium.launch({ executablePath: EXECUTABLE, args: ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'] });
  });
  afterAll(() => browser?.close());
  return async (url, options = {}) => {
    const context = await browser.newContext({ viewport: { width: 640, height: 480 }, ...options });
    context.setDefaultTimeout(0);
    const tab = await context.newPage();
    const faults = [];
    tab.on('pageerror', (error) => faults.push(error.stack));
    tab.on('console', (message) => {
      // Chromium advises on the speed of reading pixels back, and tells of each context that is lost or given up.
      const isNotice = /ReadPixels|willReadFrequently|CONTEXT_LOST_WEBGL/.test(message.text());
      if (['error', 'warning'].includes(message.type()) && !isNotice) faults.push(message.text());
    });
    onTestFinished(async () => {
      await context.close();
      expect(faults).toEqual([]);
    });
    await tab.goto(url);
    return tab;
  };
}

const HOME = (name) => `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
  <body style="margin: 0"><canvas width="480" height="320" style="display: block"></canvas><button>After</button>
  <script type="module">
    window.rinch = await import('/build/${name}/index.js');
    window.canvas = document.querySelector('canvas');
    window.show = async (html, options) => {
      window.view?.close();
      window.view = await rinch.openCanvas(canvas, { html, ...options });
      window.page = view.page;
      window.find = (selector) => page.document.querySelector(selector);
    };
    window.toBase64 = ({ data }) => new Uint8Array(data).toBase64();
    window.shown = () => canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  </script>`;

/**
 * Builds the web entry under this name, and serves it on loopback with the project's fonts. `open` gives a tab that has
 * `rinch`, `canvas`, `show(html, options)`, and after that `view`, `page` and `find`.
 */
export function useEngine(name) {
  const openTab = useBrowser();
  const files = sirv(PROJECT, { dev: true });
  const requests = [];
  const server = createServer((request, response) => {
    if (/^\/(build|fonts)\//.test(request.url)) return files(request, response);
    if (request.url === '/') return response.writeHead(200, { 'content-type': 'text/html' }).end(HOME(name));
    requests.push(request.url);
    return response.writeHead(200, { 'content-type': 'text/css' }).end('p { width: 77px }');
  });
  beforeAll(async () => {
    const script = `(await import('./.ci/bundle-web.js')).bundleForBrowsers('build/${name}')`;
    execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd: PROJECT });
    await new Promise((listening) => server.listen(0, '127.0.0.1', listening));
  });
  afterAll(() => server.close().closeAllConnections());
  const open = async (options) => {
    const tab = await openTab(`http://127.0.0.1:${server.address().port}/`, options);
    await tab.waitForFunction(() => window.shown);
    return tab;
  };
  return { open, requests };
}

/** The bytes of the pixels that `read` gives in the tab. */
export async function pixelsIn(tab, read) {
  return Buffer.from(await tab.evaluate(`toBase64((${read})())`), 'base64');
}
