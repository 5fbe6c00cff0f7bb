import type { Page } from '../page/index.ts';
import { type Job, type Outcome, runJob } from './job.ts';

export interface RenderJob extends Job {
  readonly fullPage: boolean | undefined;
  readonly selector: string | undefined;
  readonly time: number | undefined;
}

export type RenderOutcome = Outcome<Uint8Array>;

export function renderJob(job: RenderJob): Promise<RenderOutcome> {
  return runJob(job, async (page) => {
    if (job.time === undefined) finishAnimations(page);
    else await page.clock.advanceAsync(job.time);
    page.render();
    return page.png({ fullPage: job.fullPage, selector: job.selector });
  });
}

/** A page that fades in would otherwise be drawn blank. What never ends stays at its start. */
function finishAnimations({ document }: Page): void {
  for (const animation of document.getAnimations()) {
    const ends = Number.isFinite(animation.effect?.getComputedTiming().endTime);
    if (ends && animation.playState === 'running' && animation.playbackRate !== 0) animation.finish();
  }
}
