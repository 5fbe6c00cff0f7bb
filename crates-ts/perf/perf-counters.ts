import type { CauseKind } from './causes/explanation.ts';
import { Tracer, type TracerHost } from './causes/tracer.ts';
import { COUNTER_NAMES, type Counter } from './counter-table.ts';
import { FrameStats, STAGE_TIMES } from './frame-stats.ts';
import { Timeline } from './timing/timeline.ts';

const STAGE_NAMES = new Map(STAGE_TIMES.map(([stage, counter]) => [counter, stage]));
const zeroCounts = (): Float64Array => new Float64Array(COUNTER_NAMES.length);

/** One document's counters. Work is added to the frame in progress, which `endFrame()` closes. */
export class PerfCounters {
  /** Null unless the page is explaining. */
  trace: Tracer | null = null;
  hasPixels = true;
  readonly timeline = new Timeline();
  private readonly counted = zeroCounts();
  /** The host's listener for frames. */
  log: ((frame: FrameStats) => void) | null;
  private current = this.counted;
  private readonly ended = zeroCounts();
  private last = new FrameStats(0, zeroCounts());
  private framesEnded = 0;
  private readonly listeners = new Set<(frame: FrameStats) => void>();

  constructor(log?: (frame: FrameStats) => void) {
    this.log = log ?? null;
  }

  /** Frames that ended since `reset()`. */
  get frames(): number {
    return this.framesEnded;
  }

  /** False within `uncounted`, where no cache may be filled whose filling is counted. */
  get isCounting(): boolean {
    return this.current === this.counted;
  }

  add(counter: Counter, amount = 1): void {
    this.current[counter] += amount;
  }

  /** Runs `work` and adds its duration to a time counter. */
  time<Result>(counter: Counter, work: () => Result): Result {
    const start = performance.now();
    try {
      return this.timeline.span(STAGE_NAMES.get(counter) ?? COUNTER_NAMES[counter], work);
    } finally {
      this.add(counter, Math.round((performance.now() - start) * 1e6));
    }
  }

  /** Runs `work` and discards its counts: for inspection, which is no part of any frame. */
  uncounted<Result>(work: () => Result): Result {
    const { current: counted, trace } = this;
    this.current = zeroCounts();
    this.trace = null;
    try {
      return work();
    } finally {
      this.current = counted;
      this.trace = trace;
    }
  }

  /** Calls `listener` with each frame that ends. The result takes it off again. */
  onFrame(listener: (frame: FrameStats) => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  startTracing(host: TracerHost, earlier: string, isWorkWaiting: boolean): void {
    this.trace = new Tracer(this.current, host, earlier, isWorkWaiting);
  }

  /** Runs `work`, which makes a change that no observer of the document hears of. */
  changing<Result>(kind: CauseKind, text: string, work: () => Result): Result {
    return this.trace ? this.trace.change({ kind, text }, work) : work();
  }

  /** Runs `work` as the reason for the changes that it makes. */
  triggering<Result>(kind: CauseKind, text: string, work: () => Result): Result {
    return this.trace ? this.trace.triggering({ kind, text }, work) : work();
  }

  /** The frame in progress. */
  frame(): FrameStats {
    return new FrameStats(this.framesEnded + 1, this.current.slice(), null, this.hasPixels);
  }

  /** The last frame that ended; all zeros before the first. */
  lastFrame(): FrameStats {
    return this.last;
  }

  /** Everything since `reset()`, the frame in progress included. */
  total(): FrameStats {
    return new FrameStats(this.framesEnded, this.ended.map((count, slot) => count + this.current[slot]), null, this.hasPixels);
  }

  endFrame(): FrameStats {
    const index = ++this.framesEnded;
    const frame = (this.last = new FrameStats(index, this.current.slice(), this.trace?.endFrame(index), this.hasPixels));
    for (let slot = 0; slot < this.current.length; slot++) this.ended[slot] += this.current[slot];
    this.current.fill(0);
    this.timeline.endFrame(frame);
    this.log?.(frame);
    for (const listener of this.listeners) listener(frame);
    return frame;
  }

  reset(): void {
    this.trace?.reset();
    this.current.fill(0);
    this.ended.fill(0);
    this.framesEnded = 0;
    this.last = new FrameStats(0, zeroCounts());
  }
}
