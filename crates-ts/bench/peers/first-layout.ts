// Markup to laid-out boxes, for the list of 10,000 rows.
import type { Browser } from 'playwright-core';
import { openPage } from '../../node/index.ts';
import type { Table } from '../frames/report.ts';
import { VIEWPORT } from '../scenarios/index.ts';
import { ROW_HEIGHT, listMarkup } from '../scenarios/list.ts';
import { withChromium } from './browser.ts';
import { type PeerOptions, figure, speedUp, warmMedian } from './figures.ts';

const ROWS = 10_000;
const WARM_UPS = 2;

function checkLastRow(engine: string, top: number | undefined): void {
  if (top !== (ROWS - 1) * ROW_HEIGHT) throw new Error(`${engine} put the last row at ${top}`);
}

async function timeOurs(html: string, pixels: boolean): Promise<number> {
  const start = performance.now();
  using page = await openPage({ html, ...VIEWPORT, systemFonts: false, pixels });
  page.render();
  const time = performance.now() - start;
  checkLastRow('rinch', page.document.getElementById('list')?.lastElementChild?.getBoundingClientRect().top);
  return time;
}

async function timeChromium(browser: Browser, html: string): Promise<number> {
  const page = await browser.newPage({ viewport: VIEWPORT });
  const time = await warmMedian(WARM_UPS, 1, async () => {
    const [elapsed, top] = await page.evaluate<number[]>(`((html) => {
      document.open();
      const start = performance.now();
      document.write(html), document.close();
      const { top } = document.getElementById('list').lastElementChild.getBoundingClientRect();
      return [performance.now() - start, top];
    })(${JSON.stringify(html)})`);
    checkLastRow('Chromium', top);
    return elapsed;
  });
  await page.close();
  return time;
}

export async function benchFirstLayout({ runs }: PeerOptions): Promise<Table> {
  const html = listMarkup(ROWS);
  const ours = await warmMedian(WARM_UPS, runs, () => timeOurs(html, false));
  const painted = await warmMedian(0, runs, () => timeOurs(html, true));
  const chromium = await withChromium((browser) => warmMedian(0, runs, () => timeChromium(browser, html)));
  return {
    note: `Milliseconds for a list of ${ROWS} rows, in a warm process. Median of ${runs}.`,
    rows: {
      'parse, style and layout': { rinch: figure(ours), Chromium: figure(chromium), 'speed-up': speedUp(ours, chromium) },
      'with pixels': { rinch: figure(painted) },
    },
  };
}
