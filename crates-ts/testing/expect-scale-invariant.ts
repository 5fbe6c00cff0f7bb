import { AssertionError } from 'node:assert';
import { RinchError, refuseOption } from '../diagnostics/index.ts';
import type { Page } from '../page/index.ts';
import { type FrameStats, WORK_COUNTER_NAMES, type WorkCounterName } from '../perf/index.ts';
import { hasWork, withExplanation } from './frames.ts';
import { isPage, measure, optionsOf } from './measure.ts';
import { environmentDriver } from './test-page.ts';

export interface ScaleOptions {
  /** Counters that are known to grow, and are not compared. */
  readonly mayGrow?: readonly WorkCounterName[];
  /** Fails a counter that falls, too. */
  readonly exact?: boolean;
}

type Build<Scene> = (size: number) => Scene | Promise<Scene>;
type Act<Scene> = (scene: Scene, size: number) => unknown;

/** On top of log n, for an index gains a whole level at a time. It lets `index_steps` double from 1,000 to 10,000. */
const INDEX_SLACK = 1.5;

/**
 * Asserts that `act` costs no more in a large scene than in a small one, and gives its frame at each size.
 * `build` gives a page, or an object with a `page`, which is closed afterwards. Otherwise it renders into the environment's page.
 */
export function expectScaleInvariant<Scene>(
  build: Build<Scene>, act: Act<Scene>, sizes?: readonly number[], options?: ScaleOptions,
): Promise<FrameStats[]>;
/** Named acts run in order on each scene, and each is compared by itself. */
export function expectScaleInvariant<Scene, Name extends string>(
  build: Build<Scene>, acts: Readonly<Record<Name, Act<Scene>>>, sizes?: readonly number[], options?: ScaleOptions,
): Promise<Record<Name, FrameStats[]>>;
export async function expectScaleInvariant<Scene>(
  build: Build<Scene>, act: Act<Scene> | Record<string, Act<Scene>>, sizes: readonly number[] = [1000, 10_000], options: ScaleOptions = {},
): Promise<FrameStats[] | Record<string, FrameStats[]>> {
  checkSettings(sizes, options);
  const acts = Object.entries(typeof act === 'function' ? { 'the act': act } : act);
  const framesBySize: FrameStats[][] = [];
  for (const size of sizes) framesBySize.push(await framesAt(size, build, acts.map(([, each]) => each)));
  if (!framesBySize.every((frames) => frames.some(hasWork))) {
    throw new AssertionError({ message: 'the act did no work at one of the sizes, so there is nothing to compare' });
  }
  const results = acts.map(([name], index) => [name, framesBySize.map((frames) => frames[index])] as const);
  const failures = results.flatMap(([name, frames]) => describeGrowth(name, frames, sizes, options) ?? []);
  if (failures.length > 0) throw new AssertionError({ message: failures.join('\n\n') });
  return typeof act === 'function' ? results[0][1] : Object.fromEntries(results);
}

function checkSettings(sizes: readonly number[], { mayGrow = [] }: ScaleOptions): void {
  if (!Array.isArray(sizes) || sizes.length < 2 || !sizes.every((size, index) => Number.isFinite(size) && size > (sizes[index - 1] ?? 0))) {
    refuseOption('expectScaleInvariant needs two or more rising sizes, as in [1000, 10000]');
  }
  const unknown = mayGrow.find((name) => !WORK_COUNTER_NAMES.includes(name));
  if (unknown !== undefined) throw new RinchError('unknown-counter', `there is no counter ${unknown}`);
}

async function framesAt<Scene>(size: number, build: Build<Scene>, acts: readonly Act<Scene>[]): Promise<FrameStats[]> {
  const shared = environmentDriver()?.page;
  const earlierNodes = new Set(shared?.document.body?.childNodes ?? []);
  const scene = await build(size);
  const parts = (scene ?? {}) as { readonly page?: Page; readonly unmount?: () => unknown };
  const { page } = optionsOf({ page: [scene, parts.page].find(isPage) }, 'expectScaleInvariant');
  try {
    const frames: FrameStats[] = [];
    for (const act of acts) frames.push(await measure(() => act(scene, size), page));
    return frames;
  } finally {
    await parts.unmount?.();
    if (page !== shared) page.close();
    else for (const node of Array.from(page.document.body?.childNodes ?? [])) if (!earlierNodes.has(node)) node.parentNode?.removeChild(node);
  }
}

/** Each size is compared with the one before it. */
function describeGrowth(name: string, frames: readonly FrameStats[], sizes: readonly number[], options: ScaleOptions): string | null {
  const isWrong = (counter: WorkCounterName, step: number): boolean => {
    const [few, many] = [frames[step - 1].get(counter), frames[step].get(counter)];
    if (counter !== 'index_steps') return options.exact ? many !== few : many > few;
    return many > (few * INDEX_SLACK * Math.log10(sizes[step])) / Math.log10(Math.max(2, sizes[step - 1]));
  };
  const compared = WORK_COUNTER_NAMES.filter((counter) => !options.mayGrow?.includes(counter));
  const wrong = compared.filter((counter) => sizes.some((_, step) => step > 0 && isWrong(counter, step)));
  if (wrong.length === 0) return null;
  const lines = wrong.map((counter) => `  ${counter}: ${frames.map((frame, step) => `${frame.get(counter)} at ${sizes[step]}`).join(', ')}`);
  const title = `the work of ${name} ${options.exact ? 'changes' : 'grows'} with the size:`;
  return withExplanation([title, ...lines].join('\n'), frames[frames.length - 1]);
}
