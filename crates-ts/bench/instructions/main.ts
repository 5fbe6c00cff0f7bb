import { join } from 'node:path';
import { Command } from 'commander';
import { currentOrigin } from '../revisions/origin.ts';
import { positiveNumber, regularExpression, runCommand } from '../tool/command-line.ts';
import { readJson, writeJson } from '../tool/json-files.ts';
import { COUNT, markdownTable } from '../tool/markdown.ts';
import { countInstructions } from './callgrind.ts';
import { DEFAULT_THRESHOLD, compareCounts, formatComparison, isCompared, isRegression } from './comparison.ts';
import { COUNTS_FILE } from './counts.ts';

async function count({ filter = '', json }: { filter?: string; json?: string }): Promise<void> {
  const origin = await currentOrigin();
  console.error('Counting under Callgrind, which takes minutes.');
  const benchmarks = await countInstructions(join(import.meta.dirname, 'worker.js'), filter);
  if (benchmarks.length === 0) throw new Error(`no scenario matches "${filter}"`);
  const cells = benchmarks.map(({ name, rows, instructions }) => [name, String(rows), COUNT.format(instructions)]);
  console.log(markdownTable(['Scenario', 'Rows', 'Instructions'], cells));
  if (json) writeJson(json, { version: 1, ...origin, benchmarks });
}

function compare(basePath: string, headPath: string, { threshold }: { threshold: number }): void {
  const [base, head] = [basePath, headPath].map((path) => readJson(path, COUNTS_FILE));
  for (const part of ['node', 'system'] as const) {
    const [old, next] = [base.machine[part], head.machine[part]];
    if (old !== next) throw new Error(`counts taken on ${old} and on ${next} cannot be compared`);
  }
  const rows = compareCounts(base.benchmarks, head.benchmarks, threshold);
  if (!rows.some(isCompared)) throw new Error('the two files have no benchmark in common');
  console.log(formatComparison(rows, threshold));
  if (rows.some(isRegression)) process.exitCode = 1;
}

const program = new Command('perf:instructions');
program.command('count', { isDefault: true })
  .description('count the instructions of each hot path')
  .option('--filter <regexp>', 'only the scenarios whose names match', regularExpression)
  .option('--json <file>', 'also write the counts there')
  .action(count);
program.command('compare')
  .description('compare two files of counts, and fail if one has risen')
  .arguments('<base> <head>')
  .option('--threshold <percent>', 'the rise that is allowed', positiveNumber, DEFAULT_THRESHOLD)
  .action(compare);
await runCommand(program);
