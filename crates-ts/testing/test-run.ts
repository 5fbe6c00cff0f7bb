/** What `expectFrame` needs to know of the test that calls it. */
export interface TestRun {
  readonly testName: string | undefined;
  readonly testPath: string | undefined;
  /** Whether baseline files are to be rewritten. */
  readonly updates: boolean;
  /** The same object for one run of one test file. */
  readonly fileRun: object;
}

// Vitest is optional: under another runner, frames are compared but never rewritten.
const vitest = process.env.VITEST ? await import('vitest').catch(() => null) : null;

export const isSet = (value: string | undefined): boolean => !['', '0', 'false'].includes(value ?? '');

export function currentTestRun(): TestRun {
  const state = vitest?.expect.getState();
  const updates = state?.snapshotState?.snapshotUpdateState === 'all' && !isSet(process.env.CI);
  return { testName: state?.currentTestName, testPath: state?.testPath, updates, fileRun: state?.snapshotState ?? process };
}
