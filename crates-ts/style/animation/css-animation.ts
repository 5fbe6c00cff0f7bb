import { AnimationEvent, type Element, isHeard } from '../../dom/index.ts';
import type { AnimationGroup } from '../computed/index.ts';
import type { Keyframe } from '../sheets/rules.ts';
import { Animation, Origin } from './animation.ts';
import type { KeyframeEffect } from './keyframe-effect.ts';
import type { Timeline } from './timeline.ts';
import { DEFAULT_TIMING, type Phase, type Timing, activeDuration, endTime, fromSeconds } from './timing.ts';
import type { WrittenKeyframe } from './tracks.ts';

/** A browser tells of at most one iteration in a frame, however short they are. */
const LEAST_ITERATION_EVENT_GAP = 16;

/** The lists of `animation-*` and `transition-*` repeat up to the length of the list of names. */
export const repeated = <Value>(list: readonly Value[], index: number): Value => list[index % list.length];

/** The `elapsedTime`, in milliseconds, of the events at the two ends of the active phase. */
export function elapsedAtEnds(timing: Timing): [start: number, end: number] {
  const bounded = (time: number): number => Math.max(0, Math.min(time, activeDuration(timing)));
  return [bounded(-timing.delay), bounded(endTime(timing) - timing.delay)];
}

export const activeTimeOf = ({ currentTime, timing }: Animation): number =>
  Math.max(0, Math.min((currentTime ?? 0) - timing.delay, activeDuration(timing)));

function writtenKeyframes(frames: readonly Keyframe[]): WrittenKeyframe[] {
  const byOffset = new Map<number, WrittenKeyframe['declarations']>();
  for (const { offsets, block } of frames) {
    for (const offset of offsets) byOffset.set(offset, [...(byOffset.get(offset) ?? []), ...block.declarations.normal]);
  }
  return [...byOffset].sort(([a], [b]) => a - b).map(([offset, declarations]) => ({ offset, declarations, easing: null, composite: null }));
}

/** https://drafts.csswg.org/css-animations-2/ */
export class CSSAnimation extends Animation {
  declare readonly effect: KeyframeEffect;
  /** The `@keyframes` rule that it follows. */
  frames: readonly Keyframe[] | null = null;
  private playStateInStyle: 'running' | 'paused' | null = null;
  private ignoresPlayStateInStyle = false;
  private lastPhase: Phase = 'idle';
  private lastIteration = 0;
  private iterationAt = Infinity;

  constructor(timeline: Timeline, effect: KeyframeEffect, readonly animationName: string) {
    super(timeline, effect);
  }

  override get origin(): Origin {
    return Origin.Css;
  }

  /** An iteration that nobody listens for wakes nothing. */
  override get reviewAt(): number {
    return this.iterationAt < this.boundaryAt && this.areIterationsHeard ? this.iterationAt : this.boundaryAt;
  }

  override play(): void {
    this.ignoresPlayStateInStyle = true;
    super.play();
  }

  override pause(): void {
    this.ignoresPlayStateInStyle = true;
    super.pause();
  }

  /** Takes up the values at `index` in the element's `animation-*` lists. */
  follow(style: AnimationGroup, index: number, frames: readonly Keyframe[]): void {
    const { effect } = this;
    this.order = index;
    effect.timing = {
      ...DEFAULT_TIMING,
      delay: fromSeconds(repeated(style.animationDelay, index)),
      duration: fromSeconds(repeated(style.animationDuration, index)),
      iterations: repeated(style.animationIterationCount, index),
      direction: repeated(style.animationDirection, index),
      fill: repeated(style.animationFillMode, index),
      ...effect.ownTiming,
    };
    if (!effect.hasOwnKeyframes) {
      if (frames !== this.frames) effect.keyframes = writtenKeyframes(frames);
      effect.keyframeEasing = repeated(style.animationTimingFunction, index);
      effect.composite = repeated(style.animationComposition, index);
    }
    this.frames = frames;
    const playState = repeated(style.animationPlayState, index);
    if (playState === this.playStateInStyle || this.ignoresPlayStateInStyle) this.effectChanged();
    else if (playState === 'running') this.resume(false);
    else this.suspend();
    this.playStateInStyle = playState;
  }

  /** https://drafts.csswg.org/css-animations-2/#event-dispatch */
  protected override reportPhase(): void {
    const { phase, lastPhase, timing } = this;
    const iteration = this.effect.progress?.iteration ?? 0;
    const [start, end] = elapsedAtEnds(timing);
    const wasBefore = lastPhase === 'idle' || lastPhase === 'before';
    if (phase === 'active' && lastPhase === 'active') {
      const passed = Math.max(iteration, Math.min(this.lastIteration, iteration + 1));
      const isDue = iteration !== this.lastIteration && this.areIterationsHeard;
      if (isDue) this.queueEvent('animationiteration', (passed - timing.iterationStart) * timing.duration);
    } else if (phase !== 'idle' && phase !== lastPhase && !(wasBefore && phase === 'before')) {
      if (lastPhase !== 'active') this.queueEvent('animationstart', wasBefore ? start : end);
      if (phase !== 'active') this.queueEvent('animationend', phase === 'after' ? end : start);
    }
    this.lastPhase = phase;
    this.lastIteration = iteration;
    this.iterationAt = phase === 'active' && this.playState === 'running' ? this.nextIterationAt() : Infinity;
  }

  protected override reportCancel(): void {
    if (this.lastPhase !== 'after') this.queueEvent('animationcancel', activeTimeOf(this));
  }

  private get areIterationsHeard(): boolean {
    return isHeard(this.effect.target as Element, 'animationiteration');
  }

  private nextIterationAt(): number {
    const { timing: { duration, iterationStart }, playbackRate: rate } = this;
    const within = (activeTimeOf(this) + iterationStart * duration) % duration;
    const least = duration < LEAST_ITERATION_EVENT_GAP * Math.abs(rate) ? LEAST_ITERATION_EVENT_GAP * Math.abs(rate) : 0;
    return rate === 0 || duration === Infinity ? Infinity : this.timeAfter(Math.max(least, rate > 0 ? duration - within : within));
  }

  private queueEvent(type: string, elapsed: number): void {
    const { animationName, effect: { target, pseudoElement } } = this;
    const init = { bubbles: true, cancelable: true, animationName, elapsedTime: elapsed / 1000, pseudoElement: pseudoElement ?? '' };
    this.timeline.queueEvent(this, target as Element, new AnimationEvent(type, init));
  }
}
