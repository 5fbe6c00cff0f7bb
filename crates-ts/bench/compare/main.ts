import { rmSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Command } from 'commander';
import { REPORT, type Report } from '../frames/report.ts';
import { bundleTool, commitOf, withCheckout } from '../revisions/checkout.ts';
import { runProgram } from '../revisions/programs.ts';
import { positiveNumber, regularExpression, runCommand, wholeNumberFrom } from '../tool/command-line.ts';
import { readJson, writeJson } from '../tool/json-files.ts';
import { publish } from '../tool/markdown.ts';
import { FEWEST_PROCESSES, compareTimings, formatComparisons } from './verdicts.ts';

const RESULTS = resolve('build', 'bench-compare');
/** Long enough for the optimising compiler to finish in the warm-up. */
const SAMPLE_MS = 2000;

interface Flags {
  readonly baselineRef: string;
  readonly processes: number;
  readonly filter?: string;
  readonly sizes?: string;
  readonly sampleMs: number;
}

async function compare({ baselineRef, processes, filter = '', sizes, sampleMs }: Flags): Promise<void> {
  const commit = await commitOf(baselineRef);
  const flags = ['--frames-only', `--filter=${filter}`, `--sample-ms=${sampleMs}`, sizes ? `--sizes=${sizes}` : '--quick'];
  rmSync(RESULTS, { recursive: true, force: true });
  const reports = { baseline: [] as Report[], head: [] as Report[] };
  // The baseline's engine runs under the working tree's scenarios, timer and calibration loop.
  await withCheckout(commit, ['crates-ts/bench'], async (folder) => {
    const tools = { baseline: await bundleTool(folder, 'frames'), head: await bundleTool('.', 'frames') };
    for (let round = 1; round <= processes; round++) {
      // They take turns at going first, so that a drift in the machine's speed falls on both.
      for (const side of round % 2 ? (['baseline', 'head'] as const) : (['head', 'baseline'] as const)) {
        console.error(`Timing the ${side}: process ${round} of ${processes}.`);
        const file = join(RESULTS, `${side}-${round}.json`);
        await runProgram(process.execPath, [join(tools[side], 'main.js'), ...flags, `--json=${file}`]);
        const report = { ...readJson(file, REPORT), ...(side === 'baseline' && { commit }) };
        writeJson(file, report);
        reports[side].push(report);
      }
    }
  });
  const comparisons = compareTimings(reports.baseline, reports.head);
  writeJson(join(RESULTS, 'comparison.json'), comparisons);
  publish(formatComparisons(comparisons));
  if (comparisons.some(({ verdict }) => verdict === 'regression')) process.exitCode = 1;
}

await runCommand(new Command('bench:compare')
  .description('time the working tree and another revision on this machine, and fail on a regression')
  .requiredOption('--baseline-ref <ref>', 'the branch, tag or commit to compare with')
  .option('--processes <count>', 'how many for each side', wholeNumberFrom(FEWEST_PROCESSES), FEWEST_PROCESSES)
  .option('--filter <regexp>', 'only the scenarios whose names match', regularExpression)
  .option('--sizes <rows>', 'the numbers of rows, as in 500,5000 (default: the smallest of the benchmark)')
  .option('--sample-ms <ms>', 'the processor time to warm each case up for, and then to sample it for', positiveNumber, SAMPLE_MS)
  .action(compare));
