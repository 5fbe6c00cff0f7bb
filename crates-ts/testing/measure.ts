import { RinchError, refuseOption } from '../diagnostics/index.ts';
import type { Page } from '../page/index.ts';
import { FrameStats } from '../perf/index.ts';
import { fakeClock } from './frame-driver.ts';
import { hasWork, withExplanation } from './frames.ts';
import { whileMeasuring } from './measuring.ts';
import { bringToRest, followFakeTime, isEnvironmentPage, runningAnimations, runTasks, willEnd } from './resting.ts';
import { environmentDriver } from './test-page.ts';

export interface MeasureOptions {
  /** By default, that of the Vitest environment. */
  readonly page?: Page;
  /** Lets exactly this many milliseconds pass after the act, timers included. By default, time passes until the page is at rest. */
  readonly duration?: number;
}

/** Whole milliseconds add up exactly, wherever the clock stood. */
const FRAME_TIME = 16;
const LONGEST_TIME_TO_REST = 10_000;

const pagesBeingMeasured = new WeakSet<Page>();

export const isPage = (value: unknown): value is Page => typeof (value as Partial<Page> | null)?.dropCaches === 'function';

export function optionsOf(target: Page | MeasureOptions, user: string): { page: Page; duration: number | undefined } {
  const { page = environmentDriver()?.page, duration, ...unknown }: MeasureOptions = isPage(target) ? { page: target } : target;
  if (Object.keys(unknown).length > 0) throw new TypeError(`${user} takes a page, or the options "page" and "duration"`);
  if (!isPage(page)) throw new RinchError('no-page', `${user} needs a page: give it one, or add rinch() to the plugins of vitest.config`);
  if (duration !== undefined && !(Number.isFinite(duration) && duration >= 0)) {
    refuseOption(`duration must be a number of milliseconds, from 0 up, not ${duration}`);
  }
  return { page, duration };
}

/** Brings the page to rest, awaits `act`, and gives all the work that it caused as one frame, with its explanation. */
export async function measure(act: () => unknown, target: Page | MeasureOptions = {}): Promise<FrameStats> {
  if (typeof act !== 'function') throw new TypeError('measure needs a function, as in measure(() => user.click(button))');
  const { page, duration } = optionsOf(target, 'measure');
  if (pagesBeingMeasured.has(page)) throw new RinchError('already-measuring', 'this page is being measured already: await each measure()');
  pagesBeingMeasured.add(page);
  try {
    return await whileMeasuring(page, async () => {
      await bringToRest(page);
      if (isEnvironmentPage(page)) forgetEarlierTests(page);
      return record(page, act, duration);
    });
  } finally {
    pagesBeingMeasured.delete(page);
  }
}

/** A file's tests share the page. What is in view is drawn again, so its glyphs and images are as warm as they were. */
function forgetEarlierTests(page: Page): void {
  page.dropCaches();
  page.render();
}

async function record(page: Page, act: () => unknown, duration: number | undefined): Promise<FrameStats> {
  const wasExplaining = page.isExplaining;
  const frames: FrameStats[] = [];
  const stopListening = page.perf.onFrame((frame) => frames.push(frame));
  page.explain();
  try {
    await act();
    followFakeTime(page);
    if (duration !== undefined) await passTime(page, duration);
    else if (!(await runToRest(page))) {
      const message = `the page was still busy ${LONGEST_TIME_TO_REST / 1000} s after the act: give measure() a duration`;
      throw new RinchError('never-at-rest', withExplanation(message, FrameStats.sum(frames)));
    }
    return FrameStats.sum(frames);
  } finally {
    stopListening();
    if (!wasExplaining) page.explain(false);
  }
}

/** Says whether the page came to rest. An endless animation does not keep it from that. */
async function runToRest(page: Page): Promise<boolean> {
  for (let elapsed = 0; elapsed <= LONGEST_TIME_TO_REST; elapsed += FRAME_TIME) {
    await runTasks(page);
    const didWork = hasWork(page.render());
    if (page.hasFrameCallbacks || runningAnimations(page).some(willEnd)) await page.clock.advanceAsync(FRAME_TIME);
    else if (!didWork) return true;
  }
  return false;
}

async function passTime(page: Page, duration: number): Promise<void> {
  await runTasks(page);
  page.render();
  for (let elapsed = 0; elapsed < duration; elapsed += FRAME_TIME) {
    const step = Math.min(FRAME_TIME, duration - elapsed);
    // The environment's global timers are Node's own, unless they are fake.
    const fake = isEnvironmentPage(page) ? fakeClock() : undefined;
    await (fake ? fake.tickAsync(step) : page.clock.advanceAsync(step));
    followFakeTime(page);
    await runTasks(page, isEnvironmentPage(page) && !fake ? step : 0);
    page.render();
  }
}
