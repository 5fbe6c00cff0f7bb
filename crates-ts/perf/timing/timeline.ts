import { Counter } from '../counter-table.ts';
import type { FrameStats } from '../frame-stats.ts';

/** For one frame, of spans and of inputs. The frame's own span is always kept. */
const MOST_KEPT = 200;
export const FRAME_SPAN = 'frame';

/** Times are those of `performance.now()`. A name is one of the engine's own, and never a page's text. */
export interface Span {
  readonly name: string;
  readonly start: number;
  readonly end: number;
}

export interface Input extends Span {
  /** Before `start` if it waited for its frame's turn. */
  readonly arrived: number;
}

/** The work up to the end of a frame, or that of inputs which needed none. */
export interface Stretch {
  readonly frame: FrameStats | null;
  readonly spans: readonly Span[];
  readonly inputs: readonly Input[];
  /** The milliseconds within any span or input. */
  readonly busy: number;
  /** When its pixels were presented; null if none changed. */
  readonly shownAt: number | null;
}

/** When one document's inputs, stages and frames ran. It reads no clock and keeps nothing unless someone listens. */
export class Timeline {
  private readonly listeners = new Set<(stretch: Stretch) => void>();
  private spans: Span[] = [];
  private inputs: Input[] = [];
  private arrival: number | null = null;
  private depth = 0;
  private busySince = 0;
  private busy = 0;

  /** The result takes the listener off again. */
  listen(listener: (stretch: Stretch) => void): () => void {
    this.listeners.add(listener);
    return () => {
      this.listeners.delete(listener);
      if (this.listeners.size === 0) this.clear();
    };
  }

  span<Result>(name: string, work: () => Result): Result {
    if (this.listeners.size === 0) return work();
    return this.timed(work, (start, end) => {
      if (this.spans.length < MOST_KEPT || name === FRAME_SPAN) this.spans.push({ name, start, end });
    });
  }

  input<Result>(name: string, work: () => Result): Result {
    if (this.listeners.size === 0) return work();
    const { arrival } = this;
    return this.timed(work, (start, end) => {
      if (this.inputs.length < MOST_KEPT) this.inputs.push({ name, arrived: arrival ?? start, start, end });
    });
  }

  /** The inputs in `work` have waited since `time`. */
  arrivedAt(time: number, work: () => void): void {
    this.arrival = time;
    try {
      work();
    } finally {
      this.arrival = null;
    }
  }

  endFrame(frame: FrameStats): void {
    if (this.listeners.size > 0) this.end(frame);
  }

  /** What has run since the last frame needs no frame, so a later one must not be taken for its answer. */
  endWithoutFrame(): void {
    if (this.inputs.length + this.spans.length > 0) this.end(null);
  }

  private timed<Result>(work: () => Result, record: (start: number, end: number) => void): Result {
    const start = performance.now();
    if (this.depth++ === 0) this.busySince = start;
    try {
      return work();
    } finally {
      const end = performance.now();
      if (--this.depth === 0) this.busy += end - this.busySince;
      record(start, end);
      if (this.listeners.size === 0) this.clear();
    }
  }

  private end(frame: FrameStats | null): void {
    const now = performance.now();
    // An input's listener may itself render.
    const busy = this.busy + (this.depth > 0 ? now - this.busySince : 0);
    const isShown = frame !== null && frame.get(Counter.RepaintedPx) + frame.get(Counter.ScrolledPx) > 0;
    const stretch = { frame, spans: this.spans, inputs: this.inputs, busy, shownAt: isShown ? now : null };
    this.clear();
    this.busySince = now;
    for (const listener of this.listeners) listener(stretch);
  }

  private clear(): void {
    this.spans = [];
    this.inputs = [];
    this.busy = 0;
  }
}
