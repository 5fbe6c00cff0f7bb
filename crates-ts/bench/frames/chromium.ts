import { existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Page } from 'playwright-core';
import { SCENARIOS, VIEWPORT } from '../scenarios/index.ts';
import type { Case } from './report.ts';

const WARM_UP_TURNS = 20;
const MILLISECONDS = 500;

export function findChromium(): string | undefined {
  const candidates = (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, 'chromium'));
  return process.env.CHROMIUM ?? candidates.find(existsSync);
}

/** Gives Chromium's time to each of the cases that can run in a browser. */
export async function addChromiumTimes(executablePath: string, cases: readonly Case[]): Promise<void> {
  if (!cases.some(({ name }) => SCENARIOS[name].inBrowser)) return;
  const browser = await (await import('playwright-core')).chromium.launch({ executablePath });
  try {
    const page = await browser.newPage({ viewport: VIEWPORT });
    for (const each of cases) {
      const { inBrowser } = SCENARIOS[each.name];
      if (inBrowser) each.chromium = await timeInBrowser(page, inBrowser.markup(each.rows), inBrowser.script);
    }
  } finally {
    await browser.close();
  }
}

/** The clock there is too coarse for one change, but its errors cancel in a mean. */
async function timeInBrowser(page: Page, markup: string, script: string): Promise<number> {
  const font = readFileSync('fonts/Inter-Regular.ttf', 'base64');
  await page.setContent(`${markup}<style>@font-face { font-family: Inter; src: url(data:font/ttf;base64,${font}) }</style>`);
  return page.evaluate<number>(`document.fonts.load('14px Inter').then(() => {
    const { prepare, change } = (${script})(document);
    const time = (turn) => {
      prepare(), document.body.offsetHeight;
      const start = performance.now();
      change(turn), document.body.offsetHeight;
      return performance.now() - start;
    };
    for (let turn = 0; turn < ${WARM_UP_TURNS}; turn++) time(turn);
    let [total, turns] = [0, 0];
    for (const end = performance.now() + ${MILLISECONDS}; performance.now() < end; ) total += time(${WARM_UP_TURNS} + turns++);
    return total / turns;
  })`);
}
