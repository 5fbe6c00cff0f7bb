import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { benchmarksOf } from '../../crates-ts/bench/instructions/callgrind.ts';
import { bundle, folderWith, runNode } from '../platform/scratch.ts';

const dumpsOf = (totals) => totals.map((total) => `events: Ir\nfn=(1) main\n0 ${total}\n\ntotals: ${total}\n`);
const PLAN = [{ name: 'hover', rows: 500, turns: 2 }, { name: 'resize', rows: 200, turns: 1 }];

test("a scenario's count is the mean of its turns, and of nothing between them", () => {
  const benchmarks = benchmarksOf(PLAN, dumpsOf([9999, 7, 9999, 100, 9999, 120, 9999, 5000]));
  expect(benchmarks).toEqual([{ ...PLAN[0], instructions: 110 }, { ...PLAN[1], instructions: 5000 }]);
});

test('missing or empty dumps are no count', () => {
  expect(() => benchmarksOf(PLAN, [])).toThrow('wrote 0 counts, not 8');
  expect(() => benchmarksOf(PLAN, dumpsOf([1, 1, 1, 0, 1, 1, 1, 1]))).toThrow('no instructions');
});

let main;
beforeAll(() => void (main = join(bundle('test-instructions', 'crates-ts/bench/instructions'), 'main.js')));

function countsFile(instructions, { name = 'hover', node = 'v20' } = {}) {
  const machine = { processor: 'p', cores: 2, memoryGiB: 8, system: 'linux x64', node };
  return JSON.stringify({ version: 1, machine, commit: null, benchmarks: [{ name, rows: 500, turns: 6, instructions }] });
}

test.each([
  ['+3.00%', countsFile(1030), 0],
  ['regression', countsFile(1031), 1],
  ['no benchmark in common', countsFile(1000, { name: 'wheel' }), 1],
  ['on v20 and on v22 cannot be compared', countsFile(1000, { node: 'v22' }), 1],
  ['cannot use head.json', countsFile(0), 1],
])('compare: %s', async (message, head, status) => {
  const cwd = folderWith({ 'base.json': countsFile(1000), 'head.json': head });
  const result = await runNode([main, 'compare', 'base.json', 'head.json'], { cwd });
  expect([result.stdout + result.stderr, result.status]).toEqual([expect.stringContaining(message), status]);
});

test('without valgrind it says what to install', async () => {
  const cwd = folderWith({});
  expect(await runNode([main], { cwd, env: { PATH: cwd } })).toMatchObject({ status: 1, stderr: expect.stringContaining('install valgrind') });
});
