// Runs one Testing Library suite under Vitest, in this environment and in jsdom's.
import { equal } from 'node:assert';
import { execFileSync } from 'node:child_process';
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Table } from './report.ts';

const FILES = 4;
const TESTS = 200;
/** Inside the package, so that its name resolves to dist/. */
const FOLDER = resolve('build/library-suite');

/** jsdom has Vitest's defaults, under which it is given no CSS. */
const CONFIGS = {
  rinch: "import { rinch } from 'rinch-ts/vitest';\nexport default { plugins: [rinch()] };\n",
  jsdom: "export default { test: { environment: 'jsdom' } };\n",
};

interface Report {
  readonly numPassedTests: number;
  readonly testResults: readonly { readonly startTime: number; readonly endTime: number }[];
}

function writeProject(): void {
  rmSync(FOLDER, { recursive: true, force: true });
  cpSync('crates-ts/bench/frames/library-suite', FOLDER, { recursive: true });
  for (const [name, config] of Object.entries(CONFIGS)) writeFileSync(join(FOLDER, `${name}.config.js`), config);
  for (let file = 0; file < FILES; file++) writeFileSync(join(FOLDER, `${file}.test.js`), "import { addTests } from './suite.jsx';\naddTests();\n");
}

function timeRun(name: string): { whole: number; tests: number } {
  const command = [resolve('node_modules/vitest/vitest.mjs'), 'run', '--config', `${name}.config.js`, '--reporter', 'json', '--maxWorkers', '1'];
  const start = performance.now();
  const report = JSON.parse(execFileSync(process.execPath, command, { cwd: FOLDER, encoding: 'utf8' })) as Report;
  const whole = performance.now() - start;
  equal(report.numPassedTests, TESTS, `${name} did not pass every test`);
  return { whole, tests: report.testResults.reduce((sum, { startTime, endTime }) => sum + endTime - startTime, 0) };
}

export async function benchTestEnvironment({ runs }: { runs: number }): Promise<Table> {
  writeProject();
  const results = Array.from({ length: runs }, () => ({ rinch: timeRun('rinch'), jsdom: timeRun('jsdom') }));
  const rowOf = (part: 'whole' | 'tests'): Record<string, number> => {
    const [rinch, jsdom] = (['rinch', 'jsdom'] as const).map((name) => Math.round(Math.min(...results.map((each) => each[name][part]))));
    return { rinch, jsdom, ratio: Number((rinch / jsdom).toFixed(2)) };
  };
  return {
    note: `Least ms of ${runs} alternating runs of ${TESTS} React Testing Library tests in ${FILES} files, with one worker.`,
    rows: { 'vitest run': rowOf('whole'), 'the tests alone': rowOf('tests') },
  };
}
