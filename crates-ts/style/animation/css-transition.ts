import { type Element, type Keyframe, TransitionEvent } from '../../dom/index.ts';
import type { ComputedStyle } from '../computed/index.ts';
import { type Property, nameOf } from './animated-property.ts';
import { Animation, Origin } from './animation.ts';
import { activeTimeOf, elapsedAtEnds } from './css-animation.ts';
import { LINEAR } from './easing.ts';
import { KeyframeEffect } from './keyframe-effect.ts';
import { memberName } from './script-input.ts';
import type { AnimatedTarget } from './target.ts';
import type { Timeline } from './timeline.ts';
import type { Phase, Timing } from './timing.ts';
import type { KeyframeContext } from './tracks.ts';

/** https://drafts.csswg.org/css-transitions/#starting */
export interface Course {
  readonly property: Property;
  readonly from: unknown;
  readonly to: unknown;
  /** A change back to this value is a reversal, which takes only as long as the way here did. */
  readonly reversingFrom: unknown;
  readonly shortening: number;
}

/** Its keyframes are computed values already. */
class TransitionEffect extends KeyframeEffect {
  course!: Course;
  private style!: ComputedStyle;

  override resolve(context: KeyframeContext): void {
    if (this.hasOwnKeyframes) return super.resolve(context);
    const { property, from, to } = this.course;
    this.style = context.base.style;
    this.tracks = new Map([[property, [from, to].map((value, offset) => ({ offset, value, easing: LINEAR, isAdded: false }))]]);
  }

  override getKeyframes(): Keyframe[] {
    if (this.hasOwnKeyframes) return super.getKeyframes();
    const { property, from, to } = this.course;
    return [from, to].map((value, offset) => {
      const text = typeof property === 'string' ? String(value ?? '') : property.type.serialize(value, this.style);
      return { offset, computedOffset: offset, easing: 'linear', composite: 'auto', [memberName(nameOf(property))]: text };
    });
  }
}

/** https://drafts.csswg.org/css-transitions-2/ */
export class CSSTransition extends Animation {
  declare readonly effect: TransitionEffect;
  private lastPhase: Phase = 'idle';

  constructor(timeline: Timeline, { element, pseudo }: Pick<AnimatedTarget, 'element' | 'pseudo'>, course: Course, timing: Timing) {
    super(timeline, new TransitionEffect(timeline, element, null, { pseudoElement: pseudo && `::${pseudo}` }));
    this.effect.course = course;
    this.effect.timing = timing;
  }

  override get origin(): Origin {
    return Origin.Transition;
  }

  get transitionProperty(): string {
    return nameOf(this.effect.course.property);
  }

  /** https://drafts.csswg.org/css-transitions-2/#event-dispatch */
  protected override reportPhase(): void {
    const { phase } = this;
    const [start, end] = elapsedAtEnds(this.timing);
    if (phase !== 'idle' && this.lastPhase === 'idle') {
      this.queueEvent('transitionrun', start);
      this.lastPhase = 'before';
    }
    if (phase !== 'idle' && phase !== this.lastPhase) {
      if (this.lastPhase !== 'active') this.queueEvent('transitionstart', this.lastPhase === 'before' ? start : end);
      if (phase !== 'active') this.queueEvent('transitionend', phase === 'after' ? end : start);
    }
    this.lastPhase = phase;
  }

  protected override reportCancel(): void {
    if (this.lastPhase !== 'after') this.queueEvent('transitioncancel', activeTimeOf(this));
  }

  private queueEvent(type: string, elapsed: number): void {
    const { transitionProperty: propertyName, effect: { target, pseudoElement } } = this;
    const init = { bubbles: true, cancelable: true, propertyName, elapsedTime: elapsed / 1000, pseudoElement: pseudoElement ?? '' };
    this.timeline.queueEvent(this, target as Element, new TransitionEvent(type, init));
  }
}
