import { formatExplanation, type FrameStats, WORK_COUNTER_NAMES } from '../perf/index.ts';
import type { Counts } from './baseline-file.ts';

/** The exact counters that are not zero. */
export function workOf(frame: FrameStats): Counts {
  return Object.fromEntries(WORK_COUNTER_NAMES.map((name) => [name, frame.get(name)] as const).filter(([, count]) => count !== 0));
}

export const hasWork = (frame: FrameStats): boolean => Object.keys(workOf(frame)).length > 0;

export function checkIsFrame(frame: unknown, user: string): asserts frame is FrameStats {
  if (frame instanceof Promise) throw new TypeError(`${user} needs a frame, and was given a promise: await measure()`);
  if (typeof (frame as Partial<FrameStats> | null)?.summaryLine !== 'function') {
    throw new TypeError(`${user} needs a frame, such as measure() or page.render() returns`);
  }
}

export function withExplanation(message: string, { explanation }: FrameStats): string {
  return explanation ? `${message}\n\nWhat caused the work:\n${formatExplanation(explanation).replace(/^/gm, '  ')}` : message;
}
