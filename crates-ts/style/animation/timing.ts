import type { FillMode, PlaybackDirection } from '../../dom/index.ts';
import type { Easing } from '../computed/index.ts';
import { LINEAR, ease } from './easing.ts';

/** Times are milliseconds. */
export interface Timing {
  readonly delay: number;
  readonly endDelay: number;
  readonly duration: number;
  readonly iterations: number;
  readonly iterationStart: number;
  readonly direction: PlaybackDirection;
  readonly fill: FillMode;
  readonly easing: Easing;
}

export type Phase = 'idle' | 'before' | 'active' | 'after';

/** Where an effect that is in effect stands. */
export interface Progress {
  readonly iteration: number;
  readonly isForwards: boolean;
  /** From 0 to 1, before easing. */
  readonly directed: number;
  readonly eased: number;
  /** Whether it is short of its first step, as while it fills backwards. */
  readonly isBefore: boolean;
}

export const DEFAULT_TIMING: Timing = {
  delay: 0, endDelay: 0, duration: 0, iterations: 1, iterationStart: 0, direction: 'normal', fill: 'auto', easing: LINEAR,
};

/** Times are kept to the microsecond, so that a sum of them reaches a boundary exactly. */
export const TIME_GRAIN = 0.001;
export const roundTime = (time: number): number => Math.round(time * 1000) / 1000 || 0;
export const fromSeconds = (seconds: number): number => roundTime(seconds * 1000);

export const activeDuration = ({ duration, iterations }: Timing): number => roundTime(duration * iterations);
export const endTime = (timing: Timing): number => Math.max(0, roundTime(timing.delay + activeDuration(timing) + timing.endDelay));

/** The local times at which the active phase starts and ends. */
export function activeInterval(timing: Timing): [number, number] {
  const bounded = (time: number): number => Math.max(0, Math.min(roundTime(time), endTime(timing)));
  return [bounded(timing.delay), bounded(timing.delay + activeDuration(timing))];
}

/** https://drafts.csswg.org/web-animations-1/#animation-effect-phases-and-states */
export function phaseAt(timing: Timing, time: number | null, rate: number): Phase {
  if (time === null) return 'idle';
  const [start, end] = activeInterval(timing);
  if (time < start || (rate < 0 && time === start)) return 'before';
  return time > end || (rate >= 0 && time === end) ? 'after' : 'active';
}

/** https://drafts.csswg.org/web-animations-1/#core-animation-effect-model. Null when it has no effect. */
export function progressAt(timing: Timing, time: number | null, rate: number): Progress | null {
  const { delay, duration, iterations, iterationStart, direction, fill, easing } = timing;
  const phase = phaseAt(timing, time, rate);
  const isFilled = fill === 'both' || fill === (phase === 'before' ? 'backwards' : 'forwards');
  if (time === null || (phase !== 'active' && !isFilled)) return null;
  const activeTime = Math.max(0, Math.min(roundTime(time - delay), activeDuration(timing)));
  const isAtEnd = phase !== 'before' && activeTime === activeDuration(timing);
  const overall = iterationStart + (isAtEnd ? iterations : activeTime && activeTime / duration);
  let simple = (Number.isFinite(overall) ? overall : iterationStart) % 1;
  if (simple === 0 && isAtEnd && iterations !== 0) simple = 1;
  const iteration = Math.floor(overall) - (simple === 1 ? 1 : 0);
  const isOdd = direction.startsWith('alternate') && iteration % 2 === 1;
  const isForwards = direction.endsWith('reverse') === isOdd;
  const directed = isForwards ? simple : 1 - simple;
  const isBefore = phase === (isForwards ? 'before' : 'after');
  return { iteration, isForwards, directed, isBefore, eased: ease(easing, directed, isBefore) };
}
