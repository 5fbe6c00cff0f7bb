import type { Page } from 'playwright-core';
import { withChromium } from '../peers/browser.ts';
import { SCENARIOS, VIEWPORT } from '../scenarios/index.ts';
import type { Case } from './report.ts';

const WARM_UP_TURNS = 20;
const MILLISECONDS = 500;

/** Gives Chromium's time to each of the cases that can run in a browser. */
export async function addChromiumTimes(cases: readonly Case[]): Promise<void> {
  if (!cases.some(({ name }) => SCENARIOS[name].inBrowser)) return;
  await withChromium(async (browser) => {
    const page = await browser.newPage({ viewport: VIEWPORT });
    for (const each of cases) {
      const { inBrowser } = SCENARIOS[each.name];
      if (inBrowser) each.chromium = await timeInBrowser(page, inBrowser.markup(each.rows), inBrowser.script);
    }
  });
}

/** The clock there is too coarse for one change, but its errors cancel in a mean. */
async function timeInBrowser(page: Page, markup: string, script: string): Promise<number> {
  await page.setContent(markup);
  return page.evaluate<number>(`(() => {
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
  })()`);
}
