import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { runProgram } from '../revisions/programs.ts';
import type { Benchmark } from './counts.ts';

const CALLGRIND_FLAGS = [
  '--tool=callgrind', '--quiet', '--smc-check=all-non-file', '--instr-atstart=no', '--dump-before=uv_os_getpriority', '--dump-line=no',
];
/** No threads, no chance, no collection that follows the clock, and no compiler that could set to work in the midst of a count. */
const NODE_FLAGS = [
  '--predictable', '--hash-seed=1', '--random-seed=1', '--no-opt', '--no-sparkplug', '--no-flush-bytecode', '--no-lazy-feedback-allocation',
  '--liftoff', '--no-wasm-tier-up', '--no-wasm-dynamic-tiering', '--expose-gc', '--min-semi-space-size=128', '--max-semi-space-size=128',
  '--initial-old-space-size=1024', '--no-incremental-marking', '--no-memory-reducer', '--no-minor-gc-task',
];

export type Planned = Omit<Benchmark, 'instructions'>;

/** Counts the scenarios of the bundled `worker` that match `filter`. */
export async function countInstructions(worker: string, filter: string): Promise<Benchmark[]> {
  const folder = mkdtempSync(join(tmpdir(), 'rinch-callgrind-'));
  try {
    const plan = await runWorker(worker, filter, join(folder, 'dump'));
    const parts = readdirSync(folder).filter((name) => name.startsWith('dump.')).length;
    return benchmarksOf(plan, Array.from({ length: parts }, (_, index) => readFileSync(join(folder, `dump.${index + 1}`), 'latin1')));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

async function runWorker(worker: string, filter: string, dump: string): Promise<Planned[]> {
  const args = [...CALLGRIND_FLAGS, `--callgrind-out-file=${dump}`, process.execPath, ...NODE_FLAGS, worker, filter];
  // RINCH_PERF, NODE_OPTIONS and the locale would each change the counts.
  const child = spawn('valgrind', args, { env: { PATH: process.env.PATH, UV_THREADPOOL_SIZE: '1' } });
  await once(child, 'spawn').catch((cause: unknown) => {
    throw new Error('cannot run valgrind: install it, as with `apt-get install valgrind`', { cause });
  });
  const [ended, errors] = [once(child, 'close'), text(child.stderr)];
  const { value: line } = await createInterface(child.stdout)[Symbol.asyncIterator]().next();
  try {
    if (line) await runProgram('vgdb', [`--pid=${child.pid}`, 'instrumentation', 'on']);
  } finally {
    child.stdin.destroy();
  }
  const [status, signal] = await ended;
  if (status !== 0 || !line) throw new Error(`the scenarios ended with ${signal ?? `status ${status}`}:\n${await errors}`);
  return JSON.parse(line) as Planned[];
}

/** Every second dump holds one turn, and the first of those an empty one. The others hold what lies between turns. */
export function benchmarksOf(plan: readonly Planned[], dumps: readonly string[]): Benchmark[] {
  const expected = 2 * plan.reduce((sum, { turns }) => sum + turns, 1);
  if (dumps.length !== expected) throw new Error(`Callgrind wrote ${dumps.length} counts, not ${expected}: is this Node stripped of symbols?`);
  const counts = dumps.filter((_, index) => index % 2 === 1).map(totalOf).slice(1);
  return plan.map((planned) => {
    const total = counts.splice(0, planned.turns).reduce((sum, count) => sum + count);
    return { ...planned, instructions: Math.round(total / planned.turns) };
  });
}

function totalOf(dump: string): number {
  const total = Number(/^totals: (\d+)/m.exec(dump)?.[1]);
  if (!(total > 0)) throw new Error('a dump of Callgrind has no instructions in it');
  return total;
}
