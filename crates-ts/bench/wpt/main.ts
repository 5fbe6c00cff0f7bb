import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { Presets, SingleBar } from 'cli-progress';
import { Command } from 'commander';
import { Tinypool } from 'tinypool';
import { readExpectedFailures, writeExpectedFailures } from './expected-failures.ts';
import { findReftests, type Reftest } from './reftest.ts';

interface Flags {
  readonly root?: string;
  readonly filter: string;
  readonly update?: boolean;
  readonly expected: string;
  readonly jobs: number;
}

/** Only to end a test that hangs. */
const LONGEST_TEST_MS = 120_000;

/** The top of the checkout, where `/fonts/ahem.css` resolves. */
function findRoot(folder: string): string {
  for (let root = folder; root !== dirname(root); root = dirname(root)) if (existsSync(join(root, 'fonts/ahem.css'))) return root;
  return folder;
}

/** The reason for each failure, by test. */
async function runAll(root: string, tests: readonly Reftest[], threads: number): Promise<Map<string, string>> {
  const filename = new URL('./worker.js', import.meta.url).href;
  const pool = new Tinypool({ filename, minThreads: threads, maxThreads: threads, useAtomics: false });
  const bar = new SingleBar({ clearOnComplete: true, linewrap: true }, Presets.shades_classic);
  const failures = new Map<string, string>();
  const queue = tests.values();
  // One test at a time for each thread, so that none spends its time limit in the pool's queue.
  const drain = async (): Promise<void> => {
    for (const test of queue) {
      const limit = new AbortController();
      const timer = setTimeout(() => limit.abort(), LONGEST_TEST_MS);
      const reason: string | null = await pool.run({ root, test }, { signal: limit.signal }).catch((error: unknown) => String(error));
      clearTimeout(timer);
      if (reason !== null) failures.set(test.path, limit.signal.aborted ? 'it did not end' : reason);
      bar.increment();
    }
  };
  bar.start(tests.length, 0);
  await Promise.all(Array.from({ length: threads }, drain));
  bar.stop();
  await pool.destroy();
  return failures;
}

async function run(folder: string, flags: Flags, command: Command): Promise<void> {
  if (!existsSync(folder)) command.error(`there is no folder ${folder}`);
  if (!Number.isInteger(flags.jobs) || flags.jobs < 1) command.error('--jobs must be a whole number above 0');
  const root = resolve(flags.root ?? findRoot(resolve(folder)));
  const tests = findReftests(root, resolve(folder), new RegExp(flags.filter));
  if (tests.length === 0) command.error(`found no script-free reftest in ${folder}`);
  const expected = readExpectedFailures(flags.expected);
  const failures = await runAll(root, tests, Math.min(flags.jobs, tests.length));
  const paths = tests.map(({ path }) => path);
  const broken = paths.filter((path) => failures.has(path) && !expected.has(path));
  const fixed = new Set(paths.filter((path) => !failures.has(path) && expected.has(path)));
  for (const path of broken) console.log(`FAIL ${path}: ${failures.get(path)}`);
  for (const path of fixed) console.log(`PASS ${path}, which was expected to fail`);
  console.log(`${tests.length - failures.size} of ${tests.length} pass; ${broken.length} newly fail, ${fixed.size} newly pass`);
  // Tests that did not run keep their lines.
  if (flags.update) writeExpectedFailures(flags.expected, [...expected, ...broken].filter((path) => !fixed.has(path)));
  else if (broken.length > 0) process.exitCode = 1;
  else if (fixed.size > 0) console.log('Run it again with --update, so that they stay passing.');
}

await new Command('npm run wpt --')
  .description('Runs the script-free reftests of a web-platform-tests folder. It fails if a test fails that is not expected to.')
  .argument('<folder>', 'a checkout, or a folder within one')
  .option('--root <folder>', 'the top of the checkout (default: the nearest folder with fonts/ahem.css)')
  .option('--filter <regexp>', 'run only the tests whose path matches', '')
  .option('--update', 'record the results of the tests that ran as the expected ones')
  .option('--expected <file>', 'the list of expected failures', 'baselines/wpt-failures.txt')
  .option('-j, --jobs <count>', 'the number of workers', Number, availableParallelism())
  .action(run)
  .parseAsync();
