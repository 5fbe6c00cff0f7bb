import timers from 'node:timers/promises';
import type { Page } from '../page/index.ts';
import { hasWork } from './frames.ts';
import { environmentDriver } from './test-page.ts';

type Animation = ReturnType<Page['document']['getAnimations']>[number];

// Taken before any test can fake them.
const { setImmediate: realImmediate, setTimeout: realTimeout } = timers;

/** A loop of frame callbacks never comes to rest. */
const MOST_FRAMES_TO_REST = 20;

/** Lets what is queued run: promises, React's scheduler, loads, and timers with no delay, or with up to `milliseconds` if they are real. */
export async function runTasks(page: Page, milliseconds = 0): Promise<void> {
  await realTimeout(milliseconds);
  await realImmediate();
  await page.clock.advanceAsync(0);
  await page.settled();
}

export function runningAnimations({ perf, document }: Page): Animation[] {
  return perf.uncounted(() => document.getAnimations()).filter(({ playState, playbackRate }) => playState === 'running' && playbackRate !== 0);
}

export function willEnd({ effect, playbackRate }: Animation): boolean {
  return playbackRate < 0 || Number.isFinite(effect?.getComputedTiming().endTime ?? 0);
}

export const isEnvironmentPage = (page: Page): boolean => environmentDriver()?.page === page;

export function followFakeTime(page: Page): void {
  if (isEnvironmentPage(page)) environmentDriver()?.followFakeTime();
}

/** Runs the frames that are due, and takes animations to their ends, without moving the clock. */
export async function bringToRest(page: Page): Promise<void> {
  followFakeTime(page);
  for (let frames = 0; frames < MOST_FRAMES_TO_REST; frames++) {
    await runTasks(page);
    // How far the page scrolls is worked out when it is first needed, as by focus(). That belongs to what built the page.
    void page.document.scrollingElement?.scrollHeight;
    const didWork = hasWork(page.render());
    const running = runningAnimations(page);
    const ending = running.filter(willEnd);
    // How far an endless one has come in the environment depends on real time.
    const adrift = isEnvironmentPage(page) ? running.filter((animation) => !willEnd(animation) && animation.currentTime !== 0) : [];
    for (const animation of ending) animation.finish();
    for (const animation of adrift) animation.currentTime = 0;
    if (!didWork && ending.length + adrift.length === 0) return;
  }
}
