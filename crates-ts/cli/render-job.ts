import { type Job, type Outcome, runJob } from './job.ts';

export interface RenderJob extends Job {
  readonly fullPage: boolean | undefined;
  readonly selector: string | undefined;
}

export type RenderOutcome = Outcome<Uint8Array>;

export function renderJob(job: RenderJob): Promise<RenderOutcome> {
  return runJob(job, (page) => {
    page.render();
    return page.png({ fullPage: job.fullPage, selector: job.selector });
  });
}
