import { type LimitName, type Limits, type RinchError, limitError } from '../../diagnostics/index.ts';
import type { FrameStats, PerfCounters } from '../../perf/index.ts';
import type { Meter } from '../host.ts';

/** For the page's own markup. */
export function pageMeter(limits: Limits): Meter {
  let size = 0;
  return (bytes) => {
    size += bytes;
    if (size > limits.pageBytes) throw limitError(limits, 'pageBytes', 'the size of the page');
  };
}

/** What a page may still read. Each frame starts afresh, so an app that runs for months never runs out. */
export class ReadBudget {
  private frame: FrameStats | null = null;
  private requests = 0;
  private bytes = 0;
  /** Made once: a page may ask a million times more. */
  private readonly refusals = new Map<LimitName, RinchError>();

  constructor(private readonly limits: Limits, private readonly perf: PerfCounters) {}

  countRequest(): void {
    this.renew();
    if (++this.requests > this.limits.resources) throw this.refusal('resources', 'the number of files asked for');
  }

  /** For one resource. */
  newMeter(): Meter {
    let size = 0;
    return (bytes) => {
      this.renew();
      size += bytes;
      if (size > this.limits.resourceBytes) throw limitError(this.limits, 'resourceBytes', 'its size');
      if (this.bytes + bytes > this.limits.totalBytes) throw this.refusal('totalBytes', 'the size of all files together');
      this.bytes += bytes;
    };
  }

  isSpentBy(error: unknown): boolean {
    return [...this.refusals.values()].includes(error as RinchError);
  }

  private renew(): void {
    if (this.frame === this.perf.lastFrame()) return;
    this.frame = this.perf.lastFrame();
    this.requests = this.bytes = 0;
  }

  private refusal(name: LimitName, subject: string): RinchError {
    const refusal = this.refusals.get(name) ?? limitError(this.limits, name, subject);
    this.refusals.set(name, refusal);
    return refusal;
  }
}
