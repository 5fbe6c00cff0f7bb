import { renderJob, type RenderJob, type RenderOutcome } from './render-job.ts';

export default async function renderInWorker(job: RenderJob): Promise<RenderOutcome> {
  const outcome = await renderJob(job);
  // A worker's stderr passes through the main thread, and what is under way is lost when the pool ends.
  if (process.stderr.writableLength > 0) await new Promise((resolve) => process.stderr.write('', resolve));
  return outcome;
}
