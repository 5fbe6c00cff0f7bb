import {
  type AnimationEffect, type CompositeOperation, type ComputedEffectTiming, type EffectTiming, Element, type Keyframe,
  type KeyframeEffectOptions, type Keyframes,
} from '../../dom/index.ts';
import type { Easing, PseudoElement } from '../computed/index.ts';
import { INITIAL_STYLE } from '../properties/index.ts';
import { easing as easingType } from '../values/easing.ts';
import type { Animation } from './animation.ts';
import { LINEAR, isLinear, stepAt } from './easing.ts';
import { checkedComposite, memberName, parseKeyframes, parseTiming } from './script-input.ts';
import type { Timeline } from './timeline.ts';
import { DEFAULT_TIMING, type Progress, type Timing, activeDuration, endTime, progressAt } from './timing.ts';
import { type KeyframeContext, type Tracks, type WrittenKeyframe, resolveTracks, stillSpan } from './tracks.ts';

export const ANIMATED_PSEUDO_ELEMENTS: readonly PseudoElement[] = ['marker', 'before', 'after', 'backdrop'];

const NO_TRACKS: Tracks = new Map();

const easingText = (easing: Easing): string => (isLinear(easing) ? 'linear' : easingType.serialize(easing, INITIAL_STYLE));

function pseudoNamed(selector: string | null | undefined): PseudoElement | null {
  if (selector === null || selector === undefined) return null;
  const pseudo = ANIMATED_PSEUDO_ELEMENTS.find((name) => String(selector).toLowerCase().replace(/^::?/, '::') === `::${name}`);
  if (!pseudo) throw new DOMException(`${selector} is not a pseudo-element that can be animated`, 'SyntaxError');
  return pseudo;
}

/** https://drafts.csswg.org/web-animations-1/#the-keyframeeffect-interface */
export class KeyframeEffect implements AnimationEffect {
  readonly target: Element | null;
  readonly pseudo: PseudoElement | null;
  animation: Animation | null = null;
  composite: CompositeOperation;
  timing: Timing;
  keyframes: readonly WrittenKeyframe[] = [];
  /** For keyframes that name none. */
  keyframeEasing = LINEAR;
  /** As of the target's last restyle. */
  tracks = NO_TRACKS;
  /** What a program has set. The CSS that made the effect no longer changes it. */
  ownTiming: Partial<Timing> = {};
  hasOwnKeyframes = false;

  constructor(
    private readonly timeline: Timeline, target: Element | null, keyframes: Keyframes, options: number | KeyframeEffectOptions = {},
  ) {
    if (target !== null && !(target instanceof Element)) throw new TypeError('the target of an effect must be an Element or null');
    const given = typeof options === 'object' ? (options ?? {}) : { duration: options };
    this.target = target;
    this.pseudo = pseudoNamed(given.pseudoElement);
    this.composite = checkedComposite(given.composite ?? 'replace');
    this.timing = { ...DEFAULT_TIMING, ...parseTiming(given) };
    if (keyframes) this.setKeyframes(keyframes);
  }

  get pseudoElement(): string | null {
    return this.pseudo && `::${this.pseudo}`;
  }

  get progress(): Progress | null {
    return this.animation && progressAt(this.timing, this.animation.currentTime, this.animation.playbackRate);
  }

  getTiming(): Required<EffectTiming> {
    return { ...this.timing, easing: easingText(this.timing.easing) };
  }

  getComputedTiming(): ComputedEffectTiming {
    const { timing, progress } = this;
    return {
      ...this.getTiming(),
      fill: timing.fill === 'auto' ? 'none' : timing.fill,
      activeDuration: activeDuration(timing),
      endTime: endTime(timing),
      localTime: this.animation?.currentTime ?? null,
      progress: progress?.eased ?? null,
      currentIteration: progress?.iteration ?? null,
    };
  }

  updateTiming(input: EffectTiming = {}): void {
    this.ownTiming = { ...this.ownTiming, ...parseTiming(input) };
    this.timing = { ...this.timing, ...this.ownTiming };
    this.animation?.effectChanged();
  }

  getKeyframes(): Keyframe[] {
    return this.keyframes.map(({ offset, easing, composite, declarations }) => ({
      offset,
      computedOffset: offset,
      easing: easingText(easing ?? this.keyframeEasing),
      composite: composite ?? 'auto',
      ...Object.fromEntries(declarations.map(({ name, text }) => [memberName(name), text])),
    }));
  }

  setKeyframes(keyframes: Keyframes): void {
    this.keyframes = parseKeyframes(keyframes, (name, text) => this.timeline.host.parseDeclaration(name, text));
    this.keyframeEasing = LINEAR;
    this.hasOwnKeyframes = true;
    this.animation?.effectChanged();
  }

  resolve(context: KeyframeContext): void {
    this.tracks = resolveTracks(this.keyframes, { easing: this.keyframeEasing, composite: this.composite }, context);
  }

  /** How much of an iteration passes before a value changes: 0 while one moves. `isRising` is the way that progress goes. */
  stillFor({ directed }: Progress, isRising: boolean): number {
    const { easing } = this.timing;
    const distance = ([low, high]: readonly [number, number]): number =>
      (isRising ? Math.min(1, high) - directed : directed - Math.max(0, low));
    if (easing.type === 'steps') {
      const step = stepAt(directed, easing.count);
      return distance([step / easing.count, (step + 1) / easing.count]);
    }
    if (!isLinear(easing)) return 0;
    const spans = [...this.tracks.values()].map((stops) => stillSpan(stops, directed));
    return Math.min(...spans.map((span) => (span ? Math.max(distance(span), Number.MIN_VALUE) : 0)));
  }
}
