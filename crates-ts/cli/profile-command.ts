import { Command } from 'commander';
import type { Rect } from '../geometry/index.ts';
import { toPng } from '../node/index.ts';
import { tintDamage } from '../page/index.ts';
import { formatExplanation, formatWork, printable, sumWork } from '../perf/index.ts';
import { STANDARD_STREAM, runJob } from './job.ts';
import { outputPaths } from './output-paths.ts';
import { OutputWriter } from './output-writer.ts';
import { addPageFlags, jobsFor, type PageFlags } from './page-flags.ts';
import { type Action, type Step, profile } from './profile.ts';
import { Reporter } from './reporter.ts';

interface ProfileFlags extends PageFlags {
  readonly png?: string;
  readonly json?: boolean;
}

export function profileCommand(): Command {
  const actions: Action[] = [];
  const add = (type: Action['type']) => (selector: string): void => void actions.push({ type, selector });
  const command = new Command('profile')
    .description('explain the work of loading a page, and of each hover and click, by its causes')
    .argument('<file>', 'an HTML, XHTML or SVG file; - reads standard input')
    .option('--hover <selector>', 'move the mouse to the first element that matches; may be repeated', add('hover'))
    .option('--click <selector>', 'click it; may be repeated, and hovers and clicks run in the order given', add('click'))
    .option('--png <file>', 'draw the page as it ends up, with the pixels that were repainted tinted')
    .option('--json', 'print the explanations as JSON');
  return addPageFlags(command).action((file: string, flags: ProfileFlags) => printProfile(file, actions, flags));
}

async function printProfile(file: string, actions: readonly Action[], flags: ProfileFlags): Promise<void> {
  if (flags.png === STANDARD_STREAM) throw new Error('--png needs a file, for standard output takes the explanation');
  const [output] = flags.png === undefined ? [] : outputPaths([file], flags.png, '--png');
  const [job] = await jobsFor([file], flags);
  const reporter = new Reporter(flags.quiet ?? false);
  const steps: Step[] = [];
  const { result: png, error, diagnostics, filesRead } = await runJob(job, async (page) => {
    for await (const step of profile(page, actions, (message) => reporter.status(message))) steps.push(step);
    return output ? toPng(tintDamage(page.pixels(), damageInView(steps))) : null;
  });
  reporter.diagnostics(diagnostics);
  if (flags.json) process.stdout.write(`${JSON.stringify(steps, null, 2)}\n`);
  else process.stdout.write(steps.map(formatStep).join('\n'));
  if (error !== null) reporter.error(error);
  if (!png) return;
  const writer = new OutputWriter((message) => reporter.error(message));
  writer.protect([file, ...(flags.font ?? []), ...filesRead]);
  writer.write(output, png, true);
}

/** That of the actions since the page was last scrolled to reach an element. The load's counts only if there was no action. */
function damageInView(steps: readonly Step[]): Rect[] {
  const first = Math.max(steps.findLastIndex(({ wasScrolledTo }) => wasScrolledTo), Math.min(1, steps.length - 1));
  const rects = steps.slice(first).flatMap(({ frames }) => frames.flatMap(({ damage }) => damage));
  return [...new Map(rects.map((pixels) => [JSON.stringify(pixels), pixels])).values()];
}

function formatStep({ action, frames: [first, ...later], isStillRunning }: Step): string {
  const lines = formatExplanation(first).split('\n');
  if (later.length > 0) {
    const work = formatWork(sumWork(later.flatMap(({ causes }) => causes.map((cause) => cause.work))));
    lines.push(`then ${later.length} more frame${later.length === 1 ? '' : 's'}${isStillRunning ? ', and no end in sight' : ''}: ${work}`);
  }
  return `${printable(action)}\n${lines.map((line) => `  ${line}\n`).join('')}`;
}
