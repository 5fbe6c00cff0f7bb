import { RinchError } from '../diagnostics/index.ts';
import type { FrameExplanation } from './causes/explanation.ts';
import { mergeExplanations } from './causes/merge.ts';
import { COUNTER_NAMES, Counter, type CounterName, WORK_COUNTER_NAMES } from './counter-table.ts';

export const STAGE_TIMES = [
  ['style', Counter.TimeStyleNs],
  ['layout', Counter.TimeLayoutNs],
  ['paint', Counter.TimePaintNs],
  ['present', Counter.TimePresentNs],
] as const;

/** The counts of one frame, or of several added up. It never changes. */
export class FrameStats {
  /** The frame's number, from 1; for a total, the number of frames that ended in it. */
  readonly index: number;
  /** Why the work was done, for a frame that ended while the page was explaining. */
  readonly explanation: FrameExplanation | null;
  /** False for a page that only lays out, whose counts of painting say nothing. */
  readonly hasPixels: boolean;
  private readonly counts: Float64Array;

  constructor(index: number, counts: Float64Array, explanation: FrameExplanation | null = null, hasPixels = true) {
    this.hasPixels = hasPixels;
    this.explanation = explanation;
    this.index = index;
    this.counts = counts;
  }

  /** Frames of one page as one. It is explained if they all are. */
  static sum(frames: readonly FrameStats[]): FrameStats {
    const counts = Float64Array.from(COUNTER_NAMES, (_, slot) => frames.reduce((total, frame) => total + frame.counts[slot], 0));
    const explanations = frames.flatMap(({ explanation }) => explanation ?? []);
    const explanation = explanations.length === frames.length ? mergeExplanations(explanations) : null;
    return new FrameStats(frames.length, counts, explanation, frames.every(({ hasPixels }) => hasPixels));
  }

  get(counter: Counter | CounterName): number {
    const count = this.counts[typeof counter === 'string' ? COUNTER_NAMES.indexOf(counter) : counter];
    if (count === undefined) throw new RinchError('unknown-counter', `there is no counter ${String(counter)}`);
    return count;
  }

  toJSON(): Record<CounterName, number> {
    return Object.fromEntries(COUNTER_NAMES.map((name, slot) => [name, this.counts[slot]])) as Record<CounterName, number>;
  }

  /** The line that `RINCH_PERF` prints. */
  summaryLine(): string {
    const times = STAGE_TIMES.map(([stage, counter]) => `${stage} ${(this.get(counter) / 1e6).toFixed(2)}ms`);
    const all = this.toJSON();
    const counts = WORK_COUNTER_NAMES.filter((name) => all[name] !== 0).map((name) => `${name}=${all[name]}`);
    return [`[PERF] frame ${this.index}:`, ...times, '|', ...counts].join(' ');
  }
}
