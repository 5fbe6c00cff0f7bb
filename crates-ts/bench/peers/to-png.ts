// Real pages, from the file to a PNG, in a process that is warm.
import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { geometricMean, median } from 'simple-statistics';
import { writeWholeFile } from '../../node/index.ts';
import { dropDecodedFonts } from '../../page/index.ts';
import { dropStyleCaches } from '../../style/index.ts';
import type { Table } from '../frames/report.ts';
import { withChromium, withSite } from './browser.ts';
import { type PeerOptions, figure, speedUp } from './figures.ts';
import { DESKTOP, openRealPage, variedPages } from './real-pages.ts';
import { openTakumi } from './takumi.ts';

const PAGES = 20;
const WARM_UP_ROUNDS = 5;
const PICTURES = 'build/bench-pictures';

type Render = (path: string) => Promise<Uint8Array>;

/** Each page's median. The pages take turns, so that none follows itself. The pictures are kept, to be looked at. */
async function timePages(engine: string, paths: readonly string[], runs: number, render: Render): Promise<number[]> {
  const times = paths.map((): number[] => []);
  for (let round = 0; round < WARM_UP_ROUNDS + runs; round++) {
    for (const [index, path] of paths.entries()) {
      const start = performance.now();
      const png = await render(path);
      times[index].push(performance.now() - start);
      if (round === 0) writeWholeFile(join(PICTURES, `${path.replaceAll('/', '-')}.${engine}.png`), png);
    }
  }
  return times.map((each) => median(each.slice(WARM_UP_ROUNDS)));
}

export async function benchToPng({ runs, pages: root }: PeerOptions): Promise<Table> {
  if (!root) return { note: 'Skipped: it needs --pages.', rows: {} };
  mkdirSync(PICTURES, { recursive: true });
  const paths = variedPages(root).slice(0, PAGES);
  const renderOurs: Render = async (path) => {
    using page = await openRealPage(root, path);
    return await page.png();
  };
  const timeTakumi = async (cacheMaxBytes?: number): Promise<number[]> => {
    const render = await openTakumi(cacheMaxBytes);
    return timePages('takumi', paths, runs, (path) => render(root, path, DESKTOP));
  };
  const ours = await timePages('rinch', paths, runs, (path) => {
    dropStyleCaches();
    dropDecodedFonts();
    return renderOurs(path);
  });
  const takumi = await timeTakumi(0);
  const oursKept = geometricMean(await timePages('rinch', paths, runs, renderOurs));
  const takumiKept = geometricMean(await timeTakumi());
  const chromium = await withSite(root, (origin) => withChromium(async (browser) => {
    const page = await browser.newPage({ viewport: DESKTOP });
    const session = await page.context().newCDPSession(page);
    return timePages('chromium', paths, runs, async (path) => {
      await page.goto(`${origin}/${path}`);
      // It is quicker than Playwright's own screenshot, but now and then comes before the new page can be shown.
      const capture = session.send('Page.captureScreenshot', { optimizeForSpeed: true });
      return capture.then(({ data }) => Buffer.from(data, 'base64'), () => page.screenshot());
    });
  }));
  const row = (rinch: number, Takumi: number, Chromium?: number): Table['rows'][string] => ({
    rinch: figure(rinch), Chromium: figure(Chromium), Takumi: figure(Takumi),
    'speed-up on Chromium': speedUp(rinch, Chromium), 'on Takumi': speedUp(rinch, Takumi),
  });
  return {
    note: `Milliseconds from a file to a PNG of ${DESKTOP.width}x${DESKTOP.height}, median of ${runs}. No sheet or picture is kept between `
      + `renders, but in the last row, where each engine has its default caches. The PNGs are in ${PICTURES}.`,
    rows: {
      ...Object.fromEntries(paths.map((path, index) => [path, row(ours[index], takumi[index], chromium?.[index])])),
      'geometric mean': row(geometricMean(ours), geometricMean(takumi), chromium && geometricMean(chromium)),
      'with caches': row(oursKept, takumiKept),
    },
  };
}
