import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { REPORT } from '../../crates-ts/bench/frames/report.ts';
import { PROJECT, bundle, folderWith, runNode } from '../platform/scratch.ts';

let main;
beforeAll(() => void (main = join(bundle('test-bench', 'crates-ts/bench/frames'), 'main.js')));

async function bench(flags, started) {
  const file = join(folderWith({}), 'report.json');
  const result = await runNode([main, '--frames-only', '--json', file, ...flags], { cwd: PROJECT, started });
  return { ...result, report: () => REPORT.parse(JSON.parse(readFileSync(file, 'utf8'))) };
}

test('it times what the filter names, at each size, and a limit that no frame can meet fails it', async () => {
  const { status, stdout, stderr, report } = await bench(['--quick', '--filter', '^set-text', '--sizes', '60,50', '--max-p95-ms', '1e-9']);
  expect(report()).toMatchObject({ completed: true, cases: [{ name: 'set-text', rows: 50 }, { name: 'set-text', rows: 60 }] });
  expect(stdout).toContain('Growth');
  expect([status, stderr]).toEqual([1, 'error: the p95 is over 1e-9 ms for set-text at 50 rows, set-text at 60 rows\n']);
});

test('a run that is cut short says so', async () => {
  const { report } = await bench(['--hard'], (child) => child.stdout.once('data', () => child.kill('SIGKILL')));
  expect(report().completed).toBe(false);
});

test.each([
  [['--filter', 'hoover'], 'no benchmark matches "hoover": there are hover,'],
  [['--sizes', '1000,many'], 'a whole number from 50 up'],
])('%j is refused', async (flags, message) => {
  expect(await bench(flags)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});
