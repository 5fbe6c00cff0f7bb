import type { Element } from '../../dom/index.ts';
import type { PseudoElement } from '../computed/index.ts';
import type { StyleResult } from '../properties/index.ts';
import { type Property, type Registrations, valueOf } from './animated-property.ts';
import { type Animation, Origin, inCompositeOrder } from './animation.ts';
import type { CSSAnimation } from './css-animation.ts';
import type { Timeline } from './timeline.ts';
import { valueAt } from './tracks.ts';

export interface AnimatedValue {
  readonly value: unknown;
  /** Only a transition wins over `!important`. */
  readonly isTransition: boolean;
}

/** An element or a pseudo-element, with the animations on it. */
export class AnimatedTarget {
  /** Those that are, or lately were, relevant; in composite order. */
  animations: Animation[] = [];
  /** One for each name in `animation-name` that has keyframes, finished ones too. */
  cssAnimations: readonly CSSAnimation[] = [];
  /** Its style without animations. Null while it has none. */
  base: StyleResult | null = null;
  /** The time that its style shows, and the time from which that is out of date. */
  sampledAt = -Infinity;
  dueAt = Infinity;

  constructor(readonly timeline: Timeline, readonly element: Element, readonly pseudo: PseudoElement | null) {}

  get isStale(): boolean {
    const now = this.timeline.currentTime;
    return this.dueAt <= now && this.sampledAt < now;
  }

  /** All that its animations set. */
  get properties(): Property[] {
    const properties: Property[] = [];
    for (const { effect } of this.animations) for (const property of effect?.tracks.keys() ?? []) properties.push(property);
    return properties;
  }

  /** Drops what is over, and orders the rest. */
  tidy(): void {
    this.animations = this.animations.filter((animation) => animation.isRelevant).sort(inCompositeOrder);
  }

  /** https://drafts.csswg.org/web-animations-1/#calculating-the-result-of-an-effect-stack, up to and with `last`. */
  sample(base: StyleResult, registered: Registrations, last?: Animation): Map<Property, AnimatedValue> {
    const values = new Map<Property, AnimatedValue>();
    for (const animation of this.animations) {
      const { effect, origin } = animation;
      const progress = effect?.progress;
      for (const [property, stops] of progress ? effect.tracks : []) {
        const under = values.has(property) ? values.get(property)?.value : valueOf(property, base, registered);
        const value = valueAt(property, stops, progress!, under, registered);
        values.set(property, { value, isTransition: origin === Origin.Transition });
      }
      if (animation === last) break;
    }
    return values;
  }

  /** For an element that is no longer rendered. Those that a program made go on. */
  cancelDeclared(): void {
    for (const animation of [...this.animations, ...this.cssAnimations]) if (animation.origin !== Origin.Script) animation.cancel();
    this.cssAnimations = [];
  }
}
