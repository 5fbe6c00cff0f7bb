// Whether memory stays level over a long run, each in a new process.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { regularExpression, runCommand } from '../tool/command-line.ts';
import { COUNT, SIGNED_SHARE, markdownTable } from '../tool/markdown.ts';
import type { Heaps } from './heaps.ts';
import { SCENARIOS } from './scenarios.ts';

const MOST_GROWTH = 0.05;
const WORKER = fileURLToPath(new URL('worker.js', import.meta.url));

const mebibytes = (bytes: number): string => (bytes / 2 ** 20).toFixed(2);

function soak({ filter = '' }: { filter?: string }): void {
  const results = Object.entries(SCENARIOS).filter(([name]) => RegExp(filter).test(name)).flatMap(([name, { warmUp, steps }]) => {
    const output = execFileSync(process.execPath, ['--expose-gc', WORKER, name], { encoding: 'utf8' });
    const [warm, last] = JSON.parse(output) as Heaps[];
    const run = `${COUNT.format(steps)} ${name}, after ${COUNT.format(warmUp)}`;
    return Object.keys(warm).map((heap) => ({ run, heap, before: warm[heap], after: last[heap], growth: last[heap] / warm[heap] - 1 }));
  });
  if (results.length === 0) throw new Error(`no scenario matches ${filter}`);
  const rows = results.map(({ run, heap, before, after, growth }) =>
    [run, heap, mebibytes(before), mebibytes(after), SIGNED_SHARE.format(growth)]);
  console.log(markdownTable(['Run', 'Heap', 'Peak in warm-up, MiB', 'Peak after, MiB', 'Growth'], rows));
  const grown = results.filter(({ growth }) => growth > MOST_GROWTH).map(({ run, heap }) => `${heap} in ${run}`);
  if (grown.length > 0) throw new Error(`more than ${100 * MOST_GROWTH}% of growth: ${grown.join('; ')}`);
}

await runCommand(new Command('bench:soak')
  .description('check that memory stays level over many pages, and over many frames of one')
  .option('--filter <regexp>', `only the scenarios that match: ${Object.keys(SCENARIOS).join(', ')}`, regularExpression)
  .action(soak));
