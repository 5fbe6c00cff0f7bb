// The shapes of Web Animations, which a later stage implements. https://drafts.csswg.org/web-animations-1/
import type { AnimationPlaybackEvent } from './events/animation-events.ts';
import type { EventTarget } from './events/event-target.ts';
import type { Element } from './tree/element.ts';

export type FillMode = 'none' | 'forwards' | 'backwards' | 'both' | 'auto';
export type PlaybackDirection = 'normal' | 'reverse' | 'alternate' | 'alternate-reverse';
export type CompositeOperation = 'replace' | 'add' | 'accumulate';
export type PlayState = 'idle' | 'running' | 'paused' | 'finished';

export interface Keyframe {
  offset?: number | null;
  easing?: string;
  composite?: CompositeOperation | 'auto';
  [property: string]: string | number | null | undefined;
}

export type Keyframes = Iterable<Keyframe> | Readonly<Record<string, string | number | readonly (string | number | null)[]>> | null;

export interface EffectTiming {
  delay?: number;
  endDelay?: number;
  duration?: number | 'auto';
  iterations?: number;
  iterationStart?: number;
  direction?: PlaybackDirection;
  fill?: FillMode;
  easing?: string;
}

export interface ComputedEffectTiming extends Required<EffectTiming> {
  activeDuration: number;
  endTime: number;
  localTime: number | null;
  progress: number | null;
  currentIteration: number | null;
}

export interface KeyframeEffectOptions extends EffectTiming {
  composite?: CompositeOperation;
  pseudoElement?: string | null;
}

export type AnimateOptions = number | (KeyframeEffectOptions & { id?: string });

export interface AnimationEffect {
  readonly target: Element | null;
  readonly pseudoElement: string | null;
  getTiming(): Required<EffectTiming>;
  getComputedTiming(): ComputedEffectTiming;
  updateTiming(timing?: EffectTiming): void;
  getKeyframes(): Keyframe[];
  setKeyframes(keyframes: Keyframes): void;
}

export interface WebAnimation extends EventTarget {
  id: string;
  readonly effect: AnimationEffect | null;
  currentTime: number | null;
  startTime: number | null;
  playbackRate: number;
  readonly playState: PlayState;
  readonly replaceState: 'active' | 'removed' | 'persisted';
  readonly pending: boolean;
  readonly ready: Promise<WebAnimation>;
  readonly finished: Promise<WebAnimation>;
  onfinish: ((event: AnimationPlaybackEvent) => unknown) | null;
  oncancel: ((event: AnimationPlaybackEvent) => unknown) | null;
  onremove: ((event: AnimationPlaybackEvent) => unknown) | null;
  play(): void;
  pause(): void;
  finish(): void;
  cancel(): void;
  reverse(): void;
  updatePlaybackRate(rate: number): void;
  persist(): void;
  commitStyles(): void;
}
