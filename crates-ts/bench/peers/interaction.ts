// Real input on the list and on real pages: our whole frame, beside the time of Chromium's main thread.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page as Tab } from 'playwright-core';
import { geometricMean, sum } from 'simple-statistics';
import { openPage } from '../../node/index.ts';
import type { Page } from '../../page/index.ts';
import type { Table } from '../frames/report.ts';
import { ROW_HEIGHT, listMarkup } from '../scenarios/list.ts';
import { withChromium, withSite } from './browser.ts';
import { type PeerOptions, figure, speedUp } from './figures.ts';
import { type Gesture, type Gestures, TEXT_FIELDS, begin, findGestures, hoverBetween, typingIn, wheelAt } from './gestures.ts';
import { DESKTOP, openRealPage, variedPages } from './real-pages.ts';

const REAL_PAGES = 5;
const LIST_ROWS = 10_000;
const OUR_MILLISECONDS = 700;
const CHROMIUM_WARM_UPS = 6;
const CHROMIUM_TURNS = 30;
/** Long enough for Chromium to show one input before it gets the next. */
const PAUSE = 25;
/** So that each input is one frame in both engines. */
const STILL = '*, ::before, ::after { transition: none !important; animation: none !important; scroll-behavior: auto !important }';
/** Differs after any of the gestures. */
const STATE = `[[...document.querySelectorAll(':hover')].map((each) => each.outerHTML.slice(0, 200)), document.activeElement.value,
  [...document.querySelectorAll('*')].reduce((total, each) => total + each.scrollTop, 0)].join()`;

interface Subject {
  readonly name: string;
  readonly gestures: Gestures;
  open(): Promise<Page>;
  load(tab: Tab, origin: string): Promise<unknown>;
}

function stilled(page: Page): Page {
  page.document.documentElement.append(Object.assign(page.document.createElement('style'), { textContent: STILL }));
  page.render();
  return page;
}

function listSubject(): Subject {
  const html = listMarkup(LIST_ROWS, '.row:hover { background: #eef } input { height: 17px; border: 0; padding: 0 }')
    .replace('<span>Order 2</span>', '<input value="Order 2">');
  const open = async (): Promise<Page> => stilled(await openPage({ html, ...DESKTOP, systemFonts: false }));
  const [sixth, seventh] = [5.5, 6.5].map((row) => ({ x: 400, y: row * ROW_HEIGHT }));
  const gestures = { hover: hoverBetween(sixth, seventh), keystroke: typingIn(0), wheel: wheelAt(sixth) };
  return { name: `the list of ${LIST_ROWS}`, gestures, open, load: (tab) => tab.setContent(html) };
}

/** The first few that can be hovered, typed in and scrolled. */
async function realSubjects(root: string): Promise<Subject[]> {
  const subjects: Subject[] = [];
  for (const name of variedPages(root)) {
    const open = async (): Promise<Page> => stilled(await openRealPage(root, name));
    using page = await open();
    const gestures = findGestures(page);
    if (gestures) subjects.push({ name, gestures, open, load: (tab, origin) => tab.goto(`${origin}/${name}`) });
    if (subjects.length === REAL_PAGES) break;
  }
  return subjects;
}

async function timeOurs({ name, open }: Subject, gesture: Gesture): Promise<number> {
  using page = await open();
  begin(page, gesture);
  let turn = 0;
  const meanTime = (): number => {
    const [start, first] = [performance.now(), turn];
    while (performance.now() - start < OUR_MILLISECONDS) {
      gesture.play(page, turn++);
      if (page.render().get('repainted_px') === 0) throw new Error(`turn ${turn} on ${name} changed no pixel`);
    }
    return (performance.now() - start) / (turn - first);
  };
  meanTime();
  return meanTime();
}

/** Processor time for each input: of the page's main thread, and of all the browser's processes. */
async function timeChromium(browser: Browser, origin: string, subject: Subject, gesture: Gesture): Promise<number[]> {
  const tab = await browser.newPage({ viewport: DESKTOP });
  await subject.load(tab, origin);
  await tab.addStyleTag({ content: STILL });
  const [session, system] = [await tab.context().newCDPSession(tab), await browser.newBrowserCDPSession()];
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const clocks = async (): Promise<number[]> => [
    (await session.send('Performance.getMetrics')).metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN,
    sum((await system.send('SystemInfo.getProcessInfo')).processInfo.map(({ cpuTime }) => cpuTime)),
  ];
  // Input is dropped until the page has been shown.
  await tab.screenshot();
  if (gesture.from) await tab.mouse.move(gesture.from.x, gesture.from.y);
  if (gesture.field !== undefined) await tab.evaluate(`document.querySelectorAll('${TEXT_FIELDS}')[${gesture.field}].focus()`);
  let turn = 0;
  const play = async (turns: number): Promise<void> => {
    for (const end = turn + turns; turn < end; await sleep(PAUSE)) await gesture.play(tab, turn++);
  };
  const initial = await tab.evaluate(STATE);
  await play(1);
  await tab.waitForFunction(`${STATE} !== ${JSON.stringify(initial)}`, null, { timeout: 3000 }).catch(() => {
    throw new Error(`${JSON.stringify(gesture)} changed nothing in Chromium on ${subject.name}`);
  });
  await play(CHROMIUM_WARM_UPS);
  const before = await clocks();
  await play(CHROMIUM_TURNS);
  const after = await clocks();
  await tab.close();
  return after.map((seconds, index) => (1000 * (seconds - before[index])) / CHROMIUM_TURNS);
}

export async function benchInteraction({ pages }: PeerOptions): Promise<Table> {
  const subjects = [listSubject(), ...(pages ? await realSubjects(pages) : [])];
  const cases = subjects.flatMap((subject) => Object.entries(subject.gestures).map(([kind, gesture]) => ({ subject, kind, gesture })));
  const times = cases.map(() => [NaN, NaN, NaN]);
  for (const [index, { subject, gesture }] of cases.entries()) times[index][0] = await timeOurs(subject, gesture);
  await withSite(pages ?? 'apps', (origin) => withChromium(async (browser) => {
    for (const [index, { subject, gesture }] of cases.entries()) times[index].splice(1, 2, ...await timeChromium(browser, origin, subject, gesture));
  }));
  const row = ([ours, thread, all]: number[]): Table['rows'][string] =>
    ({ rinch: figure(ours), 'Chromium, main thread': figure(thread), 'speed-up': speedUp(ours, thread), 'Chromium, all processes': figure(all) });
  const rows = Object.fromEntries(cases.map(({ subject, kind }, index) => [`${kind}, ${subject.name}`, row(times[index])]));
  for (const kind of subjects.length > 1 ? Object.keys(subjects[0].gestures) : []) {
    const real = times.filter((_, index) => cases[index].kind === kind).slice(1);
    rows[`${kind}, geometric mean of real pages`] = row([0, 1, 2].map((column) => geometricMean(real.map((each) => each[column]))));
  }
  return { note: "Mean milliseconds for an input and its frame, with transitions off. Ours include pixels; Chromium's main thread makes none.", rows };
}
