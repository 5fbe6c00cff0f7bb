import { availableParallelism, constants } from 'node:os';
import { resolve } from 'node:path';
import { Command, InvalidArgumentError, Option } from 'commander';
import { messageOf } from '../diagnostics/index.ts';
import { tuneForOnePage } from '../node/index.ts';
import { positiveInteger } from './flag-values.ts';
import { inputName, STANDARD_STREAM } from './job.ts';
import { outputPaths } from './output-paths.ts';
import { OutputWriter } from './output-writer.ts';
import { addPageFlags, jobsFor, type PageFlags } from './page-flags.ts';
import { renderJob, type RenderJob, type RenderOutcome } from './render-job.ts';
import { Reporter } from './reporter.ts';

interface RenderFlags extends PageFlags {
  readonly output: string;
  readonly fullPage?: boolean;
  readonly selector?: string;
  readonly transparent?: boolean;
  readonly time?: number;
  readonly jobs?: number;
}

type Finish = (index: number, outcome: RenderOutcome) => void;

/** Each worker has wasm heaps and fonts of its own. */
const MOST_WORKERS_BY_DEFAULT = 8;

export function renderCommand(): Command {
  const command = new Command('render')
    .description('draw HTML files as PNG pictures')
    .argument('<files...>', 'HTML, XHTML or SVG files; - reads standard input')
    .requiredOption('-o, --output <path>', 'the PNG file, or - for standard output; for many files, a folder')
    .option('--full-page', 'draw the whole page, not only the viewport')
    .addOption(new Option('--selector <css>', 'draw only the first element that matches').conflicts('fullPage'))
    .option('--transparent', 'put no white behind the page')
    .option('--time <ms>', 'draw the page as it is this long after loading (default: with its animations finished)', milliseconds)
    .option('-j, --jobs <count>', `files drawn at once (default: the cores, up to ${MOST_WORKERS_BY_DEFAULT})`, positiveInteger);
  return addPageFlags(command).action(render);
}

function milliseconds(text: string): number {
  const value = text.trim() === '' ? NaN : Number(text);
  if (!(Number.isFinite(value) && value >= 0)) throw new InvalidArgumentError('It must be a number of milliseconds, from 0 up.');
  return value;
}

async function render(files: readonly string[], flags: RenderFlags): Promise<void> {
  const inputs = [...new Map(files.map((file) => [file === STANDARD_STREAM ? file : resolve(file), file])).values()];
  const outputs = outputPaths(inputs, flags.output);
  const { fullPage, selector, time } = flags;
  const background = flags.transparent ? 'transparent' : 'white';
  const jobs = (await jobsFor(inputs, flags))
    .map((job): RenderJob => ({ ...job, page: { ...job.page, background }, fullPage, selector, time }));
  const reporter = new Reporter(flags.quiet ?? false);
  const writer = new OutputWriter((message) => reporter.error(message));
  writer.protect([...inputs, ...(flags.font ?? [])]);

  let remaining = jobs.length;
  const finish: Finish = (index, { result, error, diagnostics, filesRead }) => {
    remaining--;
    reporter.diagnostics(diagnostics);
    writer.protect(filesRead);
    if (result) writer.write(outputs[index], result, remaining === 0);
    if (error !== null) reporter.error(error);
    reporter.advance();
  };
  if (jobs.length === 1) {
    tuneForOnePage();
    const outcome = await renderJob(jobs[0]);
    // An exit that is asked for does not take the heap apart first.
    process.once('beforeExit', () => process.exit());
    exitOnSignals();
    return finish(0, outcome);
  }
  exitOnSignals();
  await reporter.startProgress(jobs.length);
  await renderOnWorkers(jobs, flags.jobs ?? Math.min(availableParallelism(), MOST_WORKERS_BY_DEFAULT), finish);
  reporter.endProgress();
  writer.finish();
  reporter.status(`rendered ${writer.written} of ${jobs.length} files into ${flags.output}`);
}

/** Exiting in order leaves no draft of a picture behind. A thread that is drawing a page would not hear the signal until it was done. */
function exitOnSignals(): void {
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) process.once(signal, () => process.exit(128 + constants.signals[signal]));
}

/** A worker that dies fails its own file alone, and is replaced. */
async function renderOnWorkers(jobs: readonly RenderJob[], mostThreads: number, finish: Finish): Promise<void> {
  const { Tinypool } = await import('tinypool');
  const threads = Math.min(mostThreads, jobs.length);
  const filename = new URL('./render-worker.js', import.meta.url).href;
  const pool = new Tinypool({ filename, minThreads: threads, maxThreads: threads, useAtomics: false });
  const runOne = (job: RenderJob): Promise<RenderOutcome> => pool.run(job).catch((error: unknown) => (
    { result: null, error: `${inputName(job.input)}: ${messageOf(error)}`, diagnostics: [], filesRead: [] }
  ));
  await Promise.all(jobs.map(async (job, index) => finish(index, await runOne(job))));
  await pool.destroy();
}
