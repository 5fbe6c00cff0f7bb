import { join } from 'node:path';
import { baselineChanges } from '../../cli/index.ts';
import { countInstructions } from '../instructions/callgrind.ts';
import type { Benchmark } from '../instructions/counts.ts';
import { bundleTool, withCheckout } from '../revisions/checkout.ts';
import { runProgram } from '../revisions/programs.ts';
import type { Evidence } from './evidence.ts';
import { type Runner, SCENARIO_PATHS, WORKER } from './gather.ts';

/** The head is the working tree, and the base is `commit`. */
export function gitRunner(commit: string, filter: string): Runner {
  const count = async (folder: string): Promise<Benchmark[]> =>
    countInstructions(join(await bundleTool(folder, 'instructions'), 'worker.js'), filter);
  const changedPaths = async (statuses: string): Promise<string[]> =>
    (await runProgram('git', ['diff', '--name-only', '-z', '--no-renames', `--diff-filter=${statuses}`, commit])).split('\0').filter(Boolean);
  return {
    changedFiles: async () => [
      ...(await changedPaths('AD')).map((path) => ({ path, isEdited: false })),
      ...(await changedPaths('ad')).map((path) => ({ path, isEdited: true })),
    ],
    countHead: () => count('.'),
    countBase: (scenarios) => withCheckout(commit, scenarios === 'head' ? SCENARIO_PATHS : [], count),
    baseHasScenarios: async () => (await runProgram('git', ['ls-tree', commit, WORKER])) !== '',
    baselineChanges: async () => baselineChanges('.', commit.slice(0, 12)) as Evidence['baselines'],
    log: (message) => console.error(message),
  };
}
