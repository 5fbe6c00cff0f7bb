import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { CHANGES, VIEWPORT, listMarkup, partsOf } from './list.ts';

const TURNS = 200;

export function findChromium(): string | undefined {
  const candidates = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));
  return process.env.CHROMIUM ?? candidates.find(existsSync);
}

/** Mean milliseconds of style and layout, by size and change. Chromium's clock is too coarse to time one change. */
export async function timeChromium(executablePath: string, sizes: readonly number[]): Promise<Record<string, number>[]> {
  const font = `<style>@font-face { font-family: Inter; src: url(data:font/ttf;base64,${readFileSync('fonts/Inter-Regular.ttf', 'base64')}) }</style>`;
  const browser = await chromium.launch({ executablePath });
  try {
    const results = [];
    for (const rows of sizes) {
      const page = await browser.newPage({ viewport: VIEWPORT });
      await page.setContent(listMarkup(rows) + font);
      await page.evaluate('document.fonts.ready.then(() => {})');
      const times: Record<string, number> = {};
      for (const [name, change] of Object.entries(CHANGES)) times[name] = await page.evaluate<number>(timingScript(String(change)));
      results.push(times);
      await page.close();
    }
    return results;
  } finally {
    await browser.close();
  }
}

function timingScript(change: string): string {
  return `(() => {
    const parts = (${String(partsOf)})(document);
    const run = (first) => {
      const start = performance.now();
      for (let turn = first; turn < first + ${TURNS}; turn++) (${change})(parts, turn), parts.list.offsetHeight;
      return (performance.now() - start) / ${TURNS};
    };
    return run(0), run(${TURNS});
  })()`;
}
