import { COUNTER_NAMES, type Counter } from './counter-table.ts';
import { FrameStats } from './frame-stats.ts';

const zeroCounts = (): Float64Array => new Float64Array(COUNTER_NAMES.length);

/** One document's counters. Work is added to the frame in progress, which `endFrame()` closes. */
export class PerfCounters {
  private current = zeroCounts();
  private readonly ended = zeroCounts();
  private last = new FrameStats(0, zeroCounts());
  private framesEnded = 0;
  private readonly onFrame: ((frame: FrameStats) => void) | undefined;

  constructor(onFrame?: (frame: FrameStats) => void) {
    this.onFrame = onFrame;
  }

  /** Frames that ended since `reset()`. */
  get frames(): number {
    return this.framesEnded;
  }

  add(counter: Counter, amount = 1): void {
    this.current[counter] += amount;
  }

  /** Runs `work` and adds its duration to a time counter. */
  time<Result>(counter: Counter, work: () => Result): Result {
    const start = performance.now();
    try {
      return work();
    } finally {
      this.add(counter, Math.round((performance.now() - start) * 1e6));
    }
  }

  /** Runs `work` and discards its counts: for inspection, which is no part of any frame. */
  uncounted<Result>(work: () => Result): Result {
    const counted = this.current;
    this.current = zeroCounts();
    try {
      return work();
    } finally {
      this.current = counted;
    }
  }

  /** The frame in progress. */
  frame(): FrameStats {
    return new FrameStats(this.framesEnded + 1, this.current.slice());
  }

  /** The last frame that ended; all zeros before the first. */
  lastFrame(): FrameStats {
    return this.last;
  }

  /** Everything since `reset()`, the frame in progress included. */
  total(): FrameStats {
    return new FrameStats(this.framesEnded, this.ended.map((count, slot) => count + this.current[slot]));
  }

  endFrame(): FrameStats {
    this.last = this.frame();
    this.framesEnded++;
    for (let slot = 0; slot < this.current.length; slot++) this.ended[slot] += this.current[slot];
    this.current.fill(0);
    this.onFrame?.(this.last);
    return this.last;
  }

  reset(): void {
    this.current.fill(0);
    this.ended.fill(0);
    this.framesEnded = 0;
    this.last = new FrameStats(0, zeroCounts());
  }
}
