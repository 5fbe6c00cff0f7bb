import { dirname } from 'node:path';
import type { MatcherState } from 'vitest';

/** What a comparison with a baseline needs to know of the test that makes it. */
export interface TestRun {
  readonly testName: string | undefined;
  readonly testPath: string | undefined;
  /** The test file's, from which its project is found. */
  readonly folder: string;
  /** Whether baseline files are to be rewritten. */
  readonly updates: boolean;
  /** The same object for one run of one test file. */
  readonly fileRun: object;
  /** Differs between the retries and repeats of one test. */
  readonly attempt: string;
}

// Vitest is optional: under another runner, frames are compared but never rewritten.
const vitest = process.env.VITEST ? await import('vitest').catch(() => null) : null;

/** The baselines that each run of a test file has settled. A second result under one name must agree with the first. */
const settledPaths = new WeakMap<object, Set<string>>();

export const isSet = (value: string | undefined): boolean => !['', '0', 'false'].includes(value ?? '');

export function currentTestRun(state: MatcherState | undefined = vitest?.expect.getState()): TestRun {
  const { currentTestName, testPath, snapshotState, task } = state ?? {};
  return {
    testName: currentTestName,
    testPath,
    folder: testPath ? dirname(testPath) : process.cwd(),
    updates: snapshotState?.snapshotUpdateState === 'all' && !isSet(process.env.CI),
    fileRun: snapshotState ?? process,
    attempt: `${task?.result?.retryCount ?? 0} ${task?.result?.repeatCount ?? 0}`,
  };
}

/** Rewrites a baseline that differs, if this run may. The result is the failure that remains, or null. */
export function settleBaseline(run: TestRun, path: string, name: string, difference: string | null, write: () => void): string | null {
  const settled = settledPaths.get(run.fileRun) ?? new Set<string>();
  const wasSettled = settled.has(path);
  if (run.updates || difference === null) settledPaths.set(run.fileRun, settled.add(path));
  if (difference === null) return null;
  if (wasSettled) return `${difference}\nAn earlier assertion of this test file has the name "${name}" too, and another result.`;
  if (!run.updates) return `${difference}\nIf this is right, \`vitest -u\` writes it (but never where CI is set).`;
  write();
  return null;
}
