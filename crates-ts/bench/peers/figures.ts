import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { median } from 'simple-statistics';

export interface PeerOptions {
  readonly runs: number;
  /** A folder of real pages. */
  readonly pages?: string;
  /** The file that whole processes render. */
  readonly page?: string;
}

/** To three figures. Null for what was not measured, such as a peer that is not installed. */
export const figure = (value: number | undefined): number | null =>
  (value === undefined || Number.isNaN(value) ? null : Number(value.toPrecision(3)));

/** How many times as long the peer took. */
export const speedUp = (ours: number, theirs = NaN): number | null => figure(theirs / ours);

export async function timeOf(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** `measure` gives one figure. Its first results are left out, while the code is being compiled. */
export async function warmMedian(warmUps: number, runs: number, measure: (turn: number) => number | Promise<number>): Promise<number> {
  const results: number[] = [];
  for (let turn = 0; turn < warmUps + runs; turn++) results.push(await measure(turn));
  return median(results.slice(warmUps));
}

export function collectGarbage(): void {
  setFlagsFromString('--expose-gc');
  (runInNewContext('gc') as () => void)();
}
