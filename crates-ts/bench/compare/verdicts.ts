import { max, median, min } from 'simple-statistics';
import type { Case, Estimate, Report } from '../frames/report.ts';
import { COUNT, SIGNED_SHARE, markdownTable } from '../tool/markdown.ts';

export const FEWEST_PROCESSES = 3;
const FEWEST_SAMPLES = 10;

export type Verdict = 'regression' | 'improvement' | 'within_noise' | 'inconclusive';

/** Its times are in calibration loops. */
export interface Comparison {
  readonly name: string;
  readonly rows: number;
  readonly baseline: readonly Estimate[];
  readonly head: readonly Estimate[];
  readonly band: { readonly low: number; readonly high: number };
  readonly verdict: Verdict;
}

const titleOf = ({ name, rows }: Case): string => `${name} at ${rows} rows`;
const mediansOf = (estimates: readonly Estimate[]): number[] => estimates.map((estimate) => estimate.median);

/** Each report is of one process. Throws unless they all have the same cases, whole, from one machine. */
export function compareTimings(baseline: readonly Report[], head: readonly Report[]): Comparison[] {
  checkEvidence(baseline, head);
  return head[0].cases.map(({ name, rows }, index) => {
    const [old, next] = [baseline, head].map((reports) => reports.map(({ cases }) => calibrated(cases[index])));
    const spread = max(mediansOf(old)) - min(mediansOf(old));
    const band = { low: min(old.map(({ low }) => low)) - spread, high: max(old.map(({ high }) => high)) + spread };
    return { name, rows, baseline: old, head: next, band, verdict: verdictOf(next, band) };
  });
}

function calibrated({ frame, calibration }: Case): Estimate {
  return { low: frame.low / calibration.high, median: frame.median / calibration.median, high: frame.high / calibration.low };
}

function verdictOf(head: readonly Estimate[], band: Comparison['band']): Verdict {
  if (head.every(({ low }) => low > band.high)) return 'regression';
  if (head.every(({ high }) => high < band.low)) return 'improvement';
  return head.every(({ low, high }) => low >= band.low && high <= band.high) ? 'within_noise' : 'inconclusive';
}

function checkEvidence(baseline: readonly Report[], head: readonly Report[]): void {
  if (Math.min(baseline.length, head.length) < FEWEST_PROCESSES) throw new Error(`each side needs ${FEWEST_PROCESSES} processes or more`);
  const [first] = head;
  for (const { completed, cases, machine } of [...head, ...baseline]) {
    if (!completed) throw new Error('a process was cut short');
    if (cases.length === 0) throw new Error('a process timed nothing');
    if (JSON.stringify(machine) !== JSON.stringify(first.machine)) throw new Error('the processes ran on different machines');
    if (cases.map(titleOf).join() !== first.cases.map(titleOf).join()) throw new Error('the processes timed different cases');
    const thin = cases.find(({ samples }) => samples < FEWEST_SAMPLES);
    if (thin) throw new Error(`${titleOf(thin)} has fewer than ${FEWEST_SAMPLES} samples`);
  }
}

export function formatComparisons(comparisons: readonly Comparison[]): string {
  const cells = comparisons.map(({ name, rows, baseline, head, band, verdict }) => {
    const share = (time: number): string => SIGNED_SHARE.format(Math.max(0, time) / median(mediansOf(baseline)) - 1);
    const range = (low: number, high: number): string => `${share(low)} to ${share(high)}`;
    const heads = range(min(head.map(({ low }) => low)), max(head.map(({ high }) => high)));
    return [name, COUNT.format(rows), share(median(mediansOf(head))), heads, range(band.low, band.high), verdict];
  });
  const table = markdownTable(['Scenario', 'Rows', 'Change', "Head's intervals", 'Noise band', 'Verdict'], cells);
  return `Calibrated median frame times, relative to the baseline's.\n\n${table}`;
}
