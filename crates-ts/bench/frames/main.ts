import { Command, Option } from 'commander';
import { writeWholeFile } from '../../node/index.ts';
import { findChromium } from '../peers/browser.ts';
import { PEER_BENCHMARKS, type PeerOptions } from '../peers/index.ts';
import { currentOrigin } from '../revisions/origin.ts';
import { SCENARIOS } from '../scenarios/index.ts';
import { positiveNumber, regularExpression, runCommand, wholeNumberFrom } from '../tool/command-line.ts';
import { writeJson } from '../tool/json-files.ts';
import { chartOf } from './chart.ts';
import { addChromiumTimes } from './chromium.ts';
import { formatCases, formatTable } from './printing.ts';
import type { Report, Table } from './report.ts';
import { benchStartUp } from './start-up.ts';
import { benchTestEnvironment } from './test-environment.ts';
import { timeScenario } from './timing.ts';

/** Sizes are by the scenario's reach. `runs` is for the benchmarks of whole processes. */
const LEVELS = {
  quick: { sizes: { one: [1000], all: [200] }, effort: { milliseconds: 200, turns: 10 }, runs: 1 },
  usual: { sizes: { one: [1000, 10_000], all: [200, 2000] }, effort: { milliseconds: 400, turns: 10 }, runs: 3 },
  hard: { sizes: { one: [1000, 10_000, 100_000], all: [200, 2000, 10_000] }, effort: { milliseconds: 3000, turns: 100 }, runs: 9 },
};
/** Scenarios touch the sixth row and scroll the list. */
const FEWEST_ROWS = 50;

const PROCESS_BENCHMARKS: Record<string, (options: PeerOptions) => Promise<Table>> = {
  ...PEER_BENCHMARKS,
  'start-up': benchStartUp,
  // Each run is of two whole suites.
  'test-environment': ({ runs }) => benchTestEnvironment({ runs: Math.ceil(runs / 2) }),
};

interface Flags {
  readonly filter?: string;
  readonly sizes?: number[];
  readonly quick?: boolean;
  readonly hard?: boolean;
  readonly sampleMs?: number;
  readonly framesOnly?: boolean;
  readonly maxP95Ms?: number;
  readonly pages?: string;
  readonly page?: string;
  readonly chart?: string;
  readonly json: string;
}

async function bench(flags: Flags): Promise<void> {
  const { filter = '', sizes, quick, hard, sampleMs, framesOnly, maxP95Ms = Infinity, pages, page, chart, json } = flags;
  const level = LEVELS[quick ? 'quick' : hard ? 'hard' : 'usual'];
  const effort = { ...level.effort, milliseconds: sampleMs ?? level.effort.milliseconds };
  const matching = <Value>(all: Readonly<Record<string, Value>>): [string, Value][] =>
    Object.entries(all).filter(([name]) => RegExp(filter).test(name));
  const available = framesOnly ? {} : PROCESS_BENCHMARKS;
  const [scenarios, processes] = [matching(SCENARIOS), matching(available)];
  if (scenarios.length + processes.length === 0) {
    throw new Error(`no benchmark matches "${filter}": there are ${Object.keys({ ...SCENARIOS, ...available }).join(', ')}`);
  }

  const report: Report = { version: 1, ...(await currentOrigin()), completed: false, cases: [], tables: {} };
  // The file is kept current, so that however the run ends it holds what was measured.
  const step = async (title: string, work: () => Promise<unknown>): Promise<void> => {
    if (process.stderr.isTTY) console.error(`${title}…`);
    await work();
    writeJson(json, report);
  };
  writeJson(json, report);
  console.log(`${report.machine.cores} x ${report.machine.processor}, Node ${report.machine.node}\n`);

  // Else the first cases would run on code that is still being compiled, and the growth with size would look smaller than it is.
  for (const [name, scenario] of scenarios) {
    await timeScenario(name, scenario, FEWEST_ROWS, { turns: 1, milliseconds: (4 * effort.milliseconds) / scenarios.length });
  }
  for (const [name, scenario] of scenarios) {
    for (const rows of sizes ?? level.sizes[scenario.reach]) {
      await step(`${name}, ${rows} rows`, async () => report.cases.push(await timeScenario(name, scenario, rows, effort)));
    }
  }
  if (!framesOnly && findChromium()) await step('Chromium', () => addChromiumTimes(report.cases));
  else if (!framesOnly) console.log('Chromium was not found on PATH or in CHROMIUM.\n');
  if (report.cases.length > 0) console.log(`${formatCases(report.cases)}\n`);
  for (const [name, run] of processes) {
    await step(name, async () => (report.tables[name] = await run({ runs: level.runs, pages, page })));
    console.log(`${formatTable(name, report.tables[name])}\n`);
  }
  writeJson(json, { ...report, completed: true });
  if (chart) writeWholeFile(chart, await chartOf(report));
  console.log(`The report is in ${json}.`);

  const slow = report.cases.filter(({ stages }) => stages.frame.p95 > maxP95Ms).map(({ name, rows }) => `${name} at ${rows} rows`);
  if (slow.length > 0) throw new Error(`the p95 is over ${maxP95Ms} ms for ${slow.join(', ')}`);
}

const sizeList = (text: string): number[] => [...new Set(text.split(',').map(wholeNumberFrom(FEWEST_ROWS)))].sort((a, b) => a - b);

await runCommand(new Command('bench')
  .description('time the hot paths and whole processes, beside their peers')
  .option('--filter <regexp>', 'only the benchmarks whose names match', regularExpression)
  .option('--sizes <rows>', 'the numbers of rows, as in 500,5000', sizeList)
  .option('--quick', 'the smallest size, with few samples')
  .addOption(new Option('--hard', 'up to 100,000 rows, with many samples').conflicts('quick'))
  .option('--sample-ms <ms>', 'the processor time to warm each case up for, and then to sample it for', positiveNumber)
  .option('--frames-only', 'the scenarios alone, with no peers and no other process')
  .option('--max-p95-ms <ms>', "fail if any frame's p95 is above this", positiveNumber)
  .option('--pages <folder>', 'real pages, for the benchmarks that need them; it is their root')
  .option('--page <file>', 'the page that whole processes render')
  .option('--chart <file>', 'where to write a PNG of the ratios to the peers')
  .option('--json <file>', 'where to write the report', 'build/bench.json')
  .action(bench));
