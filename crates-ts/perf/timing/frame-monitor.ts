import { refuseOption } from '../../diagnostics/index.ts';
import type { FrameStats } from '../frame-stats.ts';
import type { PerfCounters } from '../perf-counters.ts';
import type { Stretch } from './timeline.ts';

export interface FrameMonitorOptions {
  /** How many of the latest frames it keeps: 240 by default. */
  readonly history?: number;
  /** The milliseconds that a frame may take: a sixtieth of a second by default. */
  readonly budget?: number;
}

/** Times are in milliseconds. */
export interface MonitoredFrame {
  readonly stats: FrameStats;
  /** In `render()`, and in the input and forced layouts that led up to it. */
  readonly time: number;
  /** From the arrival of its earliest input until its pixels were presented; null without input, or if no pixel changed. */
  readonly latency: number | null;
}

export interface Spread {
  readonly mean: number;
  readonly p95: number;
  readonly max: number;
}

/** Of the frames in the history. A spread is null while there is nothing to take it from. */
export interface FrameSummary {
  readonly frames: number;
  readonly overBudget: number;
  readonly time: Spread | null;
  readonly latency: Spread | null;
}

function spreadOf(values: readonly number[]): Spread | null {
  if (values.length === 0) return null;
  const sorted = values.toSorted((a, b) => a - b);
  const mean = values.reduce((sum, value) => sum + value) / values.length;
  return { mean, p95: sorted[Math.ceil(0.95 * sorted.length) - 1], max: sorted[sorted.length - 1] };
}

/** Times the frames that a page runs anyway. It never asks for one. */
export class FrameMonitor {
  /** What it has seen stays readable. */
  readonly stop: () => void;
  private readonly history: number;
  private readonly budget: number;
  private readonly kept: MonitoredFrame[] = [];

  constructor(page: { readonly perf: PerfCounters }, { history = 240, budget = 1000 / 60 }: FrameMonitorOptions = {}) {
    if (!page?.perf?.timeline) refuseOption('a FrameMonitor takes a page, as in new FrameMonitor(app.page)');
    if (!Number.isInteger(history) || history < 1) refuseOption(`history must be a whole number from 1 up, not ${String(history)}`);
    if (!Number.isFinite(budget) || budget <= 0) refuseOption(`budget must be a number above 0, not ${String(budget)}`);
    this.history = history;
    this.budget = budget;
    this.stop = page.perf.timeline.listen((stretch) => this.record(stretch));
  }

  /** Oldest first. */
  get frames(): readonly MonitoredFrame[] {
    return [...this.kept];
  }

  summary(): FrameSummary {
    const times = this.kept.map(({ time }) => time);
    return {
      frames: times.length,
      overBudget: times.filter((time) => time > this.budget).length,
      time: spreadOf(times),
      latency: spreadOf(this.kept.flatMap(({ latency }) => latency ?? [])),
    };
  }

  reset(): void {
    this.kept.length = 0;
  }

  [Symbol.dispose](): void {
    this.stop();
  }

  private record({ frame, inputs, busy, shownAt }: Stretch): void {
    if (!frame) return;
    const latency = shownAt !== null && inputs.length > 0 ? shownAt - Math.min(...inputs.map(({ arrived }) => arrived)) : null;
    if (this.kept.push({ stats: frame, time: busy, latency }) > this.history) this.kept.shift();
  }
}
