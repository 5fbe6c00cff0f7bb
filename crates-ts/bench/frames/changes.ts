// Times small changes to a list of each size: whole frames here, and style and layout in Chromium where it is installed.
import { ok } from 'node:assert';
import { Bench } from 'tinybench';
import { openPage } from '../../node/index.ts';
import { Counter } from '../../perf/index.ts';
import { findChromium, timeChromium } from './chromium.ts';
import { CHANGES, VIEWPORT, listMarkup, partsOf } from './list.ts';

const SIZES = [1000, 10_000];

/** Mean milliseconds for a change and its frame. */
async function timeFrames(rows: number): Promise<Record<string, number>> {
  const page = await openPage({ html: listMarkup(rows), ...VIEWPORT, systemFonts: false });
  page.render();
  const bench = new Bench({ time: 1000, warmupTime: 500, throws: true });
  for (const [name, change] of Object.entries(CHANGES)) {
    const parts = partsOf(page.document);
    let turn = 0;
    const frame = (): void => {
      change(parts, turn++);
      const stats = page.render();
      ok(stats.get(Counter.PaintFrames) + stats.get(Counter.RepaintNone) === 1, `"${name}" changed nothing`);
    };
    bench.add(name, frame, { afterAll: () => void (parts.spare.remove(), page.render()) });
  }
  bench.runSync();
  page.close();
  return Object.fromEntries(bench.tasks.map(({ name, result }) => [name, result.state === 'completed' ? result.latency.mean : NaN]));
}

export async function benchChanges(): Promise<void> {
  const ours: Record<string, number>[] = [];
  for (const rows of SIZES) ours.push(await timeFrames(rows));
  const executable = findChromium();
  const theirs = executable ? await timeChromium(executable, SIZES) : [];

  const rounded = (value: number): number => Number(value.toPrecision(2));
  const columns = (title: string, results: Record<string, number>[], name: string): [string, number][] =>
    results.map((times, index) => [`${title} ${SIZES[index]}`, rounded(times[name])]);
  const rowOf = (name: string): object =>
    Object.fromEntries([...columns('rinch', ours, name), ['growth', rounded(ours[1][name] / ours[0][name])], ...columns('Chromium', theirs, name)]);

  console.log('Mean ms by number of rows.');
  console.log(`rinch: the whole frame, pixels included. Chromium: ${executable ? 'style and layout alone' : 'not found on PATH or in CHROMIUM'}.`);
  console.table(Object.fromEntries(Object.keys(CHANGES).map((name) => [name, rowOf(name)])));
}
