// What hostile and very large pages cost, each in a new process.
import { execFile } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { Command } from 'commander';
import { LIMITS } from '../../diagnostics/index.ts';
import { regularExpression, runCommand } from '../tool/command-line.ts';
import { COUNT, markdownTable } from '../tool/markdown.ts';
import { GROWTH, PAST_LIMITS } from './index.ts';
import type { Outcome } from './worker.ts';

const CAP_MIB = 1024;
const PATIENCE = 60_000;
const TIMES_LARGER = 10;

const whole = (value: number): string => COUNT.format(Math.round(value));

async function renderApart(...args: string[]): Promise<Outcome[] | string> {
  const worker = fileURLToPath(new URL('worker.js', import.meta.url));
  try {
    const { stdout } = await promisify(execFile)(process.execPath, [`--max-old-space-size=${CAP_MIB}`, worker, ...args], {
      timeout: PATIENCE, maxBuffer: Infinity,
    });
    const outcomes = JSON.parse(stdout) as Outcome[];
    const { peakMiB } = outcomes[outcomes.length - 1];
    // Node's flag caps the JavaScript heap alone.
    return peakMiB > CAP_MIB ? `it took ${whole(peakMiB)} MiB` : outcomes;
  } catch (error) {
    const { killed, stderr } = error as { killed: boolean; stderr: string };
    return killed ? `it did not end in ${PATIENCE / 1000} s` : (/^.*error.*$/im.exec(stderr)?.[0] ?? 'it crashed');
  }
}

/** The row of the table, or what went wrong. */
async function pastLimit(name: string): Promise<string[] | string> {
  const { limit } = PAST_LIMITS[name];
  const outcomes = await renderApart(name);
  if (typeof outcomes === 'string') return outcomes;
  const [, outcome] = outcomes;
  if (!outcome.messages.some((message) => message.includes(`(${limit})`))) return `nothing named the limit ${limit}`;
  return [name, limit, whole(outcome.milliseconds), whole(outcome.peakMiB)];
}

async function growth(name: string): Promise<string[] | string> {
  const { usual } = GROWTH[name];
  // The usual size runs twice, or the time to compile would hide the growth.
  const outcomes = await renderApart(name, ...[usual, usual, TIMES_LARGER * usual].map(String));
  if (typeof outcomes === 'string') return outcomes;
  const [start, cold, small, large] = outcomes;
  const excess = large.messages.find((message) => Object.keys(LIMITS).some((limit) => message.includes(`(${limit})`)));
  if (excess) return `it is past a limit: ${excess}`;
  const added = ({ peakMiB }: Outcome): string => whole(peakMiB - start.peakMiB);
  const times = (large.milliseconds / small.milliseconds).toFixed(1);
  return [name, whole(usual), whole(small.milliseconds), whole(large.milliseconds), times, added(cold), added(large)];
}

async function bench({ filter = '' }: { filter?: string }): Promise<void> {
  const faults: string[] = [];
  let cases = 0;
  const printTable = async (head: string[], names: string[], measure: (name: string) => Promise<string[] | string>): Promise<void> => {
    const rows: string[][] = [];
    for (const name of names.filter((each) => RegExp(filter).test(each))) {
      const result = await measure(name);
      cases++;
      if (typeof result === 'string') faults.push(`${name}: ${result}`);
      else rows.push(result);
    }
    if (rows.length > 0) console.log(`${markdownTable(head, rows)}\n`);
  };
  await printTable(['Past a limit', 'Limit', 'ms', 'Peak MiB'], Object.keys(PAST_LIMITS), pastLimit);
  await printTable(['Growth', 'Size', 'ms', `ms at ${TIMES_LARGER}x`, 'Times', 'MiB added', `MiB at ${TIMES_LARGER}x`], Object.keys(GROWTH), growth);
  if (cases === 0) throw new Error(`no case matches "${filter}"`);
  if (faults.length > 0) throw new Error(faults.join('\n'));
}

await runCommand(new Command('bench:hostile')
  .description(`render pages past each limit, and large ones within them, under a cap of ${CAP_MIB} MiB`)
  .option('--filter <regexp>', 'only the cases whose names match', regularExpression)
  .action(bench));
