import type { Benchmark } from '../instructions/counts.ts';
import { messageOf } from '../tool/command-line.ts';
import type { Counting, Evidence } from './evidence.ts';

const SCENARIOS_FOLDER = 'crates-ts/bench/scenarios';
export const WORKER = 'crates-ts/bench/instructions/worker.ts';
/** All that says what is counted. */
export const SCENARIO_PATHS = [SCENARIOS_FOLDER, WORKER];

export interface ChangedFile {
  readonly path: string;
  /** As opposed to added or deleted. */
  readonly isEdited: boolean;
}

/** The two revisions on one machine. Each count rejects if its scenarios do not build or run. */
export interface Runner {
  changedFiles(): Promise<ChangedFile[]>;
  countHead(): Promise<Benchmark[]>;
  countBase(scenarios: 'head' | 'own'): Promise<Benchmark[]>;
  baseHasScenarios(): Promise<boolean>;
  baselineChanges(): Promise<Evidence['baselines']>;
  log(message: string): void;
}

const isDoc = ({ path }: ChangedFile): boolean => /^(?:docs\/|LICENSE$|(?:\.github\/)?[^/]+\.md$)/.test(path);

/** The index only lists scenarios: what joins or leaves it shows as new or removed. */
const editsScenario = ({ path, isEdited }: ChangedFile): boolean =>
  isEdited && (path === WORKER || path.startsWith(`${SCENARIOS_FOLDER}/`)) && path !== `${SCENARIOS_FOLDER}/index.ts`;

export async function gatherEvidence(runner: Runner): Promise<Evidence> {
  const changed = await runner.changedFiles();
  if (changed.length > 0 && changed.every(isDoc)) return { counting: { outcome: 'docs-only' }, baselines: null };
  const baselines = await attempt(runner, 'Reading the baselines', () => runner.baselineChanges());
  return { counting: await countBothSides(runner, changed), baselines };
}

async function countBothSides(runner: Runner, changed: readonly ChangedFile[]): Promise<Counting> {
  const head = await attempt(runner, 'Counting the head', () => runner.countHead());
  if (!head?.length) return { outcome: 'head-failed' };
  const counted = { outcome: 'counted' as const, head, edited: [] };

  const borrowing = await attempt(runner, "Counting the base, with the head's scenarios", () => runner.countBase('head'));
  if (borrowing?.length === head.length) return { ...counted, scenarios: 'head', base: borrowing };
  if (!(await runner.baseHasScenarios())) return { ...counted, scenarios: 'none', base: [] };

  const base = await attempt(runner, 'Counting the base, with its own scenarios', () => runner.countBase('own'));
  if (!base?.length) return { outcome: 'base-failed' };
  return { ...counted, scenarios: 'own', base, edited: changed.filter(editsScenario).map(({ path }) => path) };
}

async function attempt<Result>(runner: Runner, step: string, work: () => Promise<Result>): Promise<Result | null> {
  runner.log(`${step}.`);
  try {
    return await work();
  } catch (error) {
    runner.log(`That failed: ${messageOf(error)}`);
    return null;
  }
}
