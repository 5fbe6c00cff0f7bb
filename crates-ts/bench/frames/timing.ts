import { mean } from 'simple-statistics';
import { Counter, type FrameStats, WORK_COUNTER_NAMES } from '../../perf/index.ts';
import { type Scenario, takeTurn } from '../scenarios/index.ts';
import { timeCalibration } from './calibration.ts';
import type { Case } from './report.ts';
import { estimateMedian, percentilesOf } from './statistics.ts';

/** Sampling goes on until both are reached, and so does the warm-up before it. */
export interface Effort {
  /** Of the processor's time, so that a busy machine does not cut the warm-up short. */
  readonly milliseconds: number;
  readonly turns: number;
}

/** Calibrations are spread among the turns, so that whatever slows the machine for a while slows both. */
const CALIBRATIONS = 100;

interface Samples {
  readonly times: number[];
  readonly frames: FrameStats[];
  readonly calibrations: number[];
}

export async function timeScenario(name: string, scenario: Scenario, rows: number, effort: Effort): Promise<Case> {
  const trial = await scenario.open(rows);
  let turn = 0;
  const sample = (): Samples => {
    const samples: Samples = { times: [], frames: [], calibrations: [] };
    const start = processorTime();
    for (let progress = 0; progress < 1; ) {
      samples.frames.push(takeTurn(name, trial, turn++, (work) => samples.times.push(timeOf(work))));
      progress = Math.min(1, (processorTime() - start) / effort.milliseconds, samples.times.length / effort.turns);
      while (samples.calibrations.length < progress * CALIBRATIONS) samples.calibrations.push(timeCalibration());
    }
    return samples;
  };
  try {
    sample();
    return { name, rows, ...summarise(sample()) };
  } finally {
    trial.page.close();
  }
}

function processorTime(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function timeOf(work: () => void): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

function summarise({ times, frames, calibrations }: Samples): Omit<Case, 'name' | 'rows'> {
  const stage = (counter: Counter): Case['stages']['frame'] => percentilesOf(frames.map((frame) => frame.get(counter) / 1e6));
  const counts = WORK_COUNTER_NAMES.map((name) => [name, mean(frames.map((frame) => frame.get(name)))] as const);
  return {
    samples: times.length,
    stages: {
      frame: percentilesOf(times),
      style: stage(Counter.TimeStyleNs),
      layout: stage(Counter.TimeLayoutNs),
      paint: stage(Counter.TimePaintNs),
    },
    frame: estimateMedian(times),
    calibration: estimateMedian(calibrations),
    counters: Object.fromEntries(counts.filter(([, count]) => count > 0)),
  };
}
