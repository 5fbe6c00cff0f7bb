import { type Document, type Element, type Event, type EventTarget, Node, fireEvent, isHeard } from '../../dom/index.ts';
import { Counter } from '../../perf/index.ts';
import type { PseudoElement } from '../computed/index.ts';
import type { Declaration } from '../properties/index.ts';
import { type Registrations, nameOf } from './animated-property.ts';
import { type Animation, Origin, inCompositeOrder } from './animation.ts';
import { describeAnimations } from './describe.ts';
import { ANIMATED_PSEUDO_ELEMENTS } from './keyframe-effect.ts';
import { AnimatedTarget } from './target.ts';

/** What animations need of the style engine. */
export interface TimelineHost {
  readonly registered: Registrations;
  /** `isTick` says that only the time has changed. */
  markNeedsStyle(element: Element, isTick: boolean): void;
  /** Empty, and reported, when it is invalid. */
  parseDeclaration(name: string, text: string): readonly Declaration[];
}

/** What they need of the page. */
export interface TimelineDriver {
  readonly now: number;
  updateStyle(): void;
}

interface QueuedEvent {
  readonly animation: Animation;
  readonly target: EventTarget;
  readonly event: Event;
}

const NO_TARGETS: readonly AnimatedTarget[] = [];

/** The animations of one document: https://drafts.csswg.org/web-animations-1/#document-timelines */
export class Timeline {
  /** A document that no page drives, such as an SVG image, stands at 0. */
  driver: TimelineDriver = { now: 0, updateStyle: () => {} };
  created = 0;
  /** The targets that have a style. */
  readonly styled = new Set<AnimatedTarget>();
  /** Of those, the ones whose style will change with time: `dormant` if the page has found that nobody can see it. */
  readonly awake = new Set<AnimatedTarget>();
  readonly dormant = new Set<AnimatedTarget>();
  /** Set when a target joins `awake`, for the page to clear. */
  hasNewAwake = false;
  /** The target whose style is being worked out. */
  subject: AnimatedTarget | null = null;
  private readonly targets = new WeakMap<Element, readonly AnimatedTarget[]>();
  private readonly playing = new Set<Animation>();
  private readonly filling = new Set<AnimatedTarget>();
  private events: QueuedEvent[] = [];
  private tickedAllAt = 0;
  /** No playing animation needs a review before this. */
  private reviewAt = Infinity;
  /** The least `dueAt` of the awake targets; null when it must be found again. */
  private dueAt: number | null = null;

  constructor(readonly document: Document, readonly host: TimelineHost) {}

  get currentTime(): number {
    return this.driver.now;
  }

  /** When `sendEvents` next has something to do. */
  get nextEventAt(): number {
    return this.events.length > 0 || this.filling.size > 0 ? -Infinity : this.reviewAt;
  }

  get nextFrameAt(): number {
    return (this.dueAt ??= [...this.awake].reduce((least, { dueAt }) => Math.min(least, dueAt), Infinity));
  }

  targetsOf(element: Element): readonly AnimatedTarget[] {
    return this.targets.get(element) ?? NO_TARGETS;
  }

  findTarget(element: Element, pseudo: PseudoElement | null): AnimatedTarget | undefined {
    return this.created + this.styled.size === 0 ? undefined : this.targetsOf(element).find((target) => target.pseudo === pseudo);
  }

  targetFor(element: Element, pseudo: PseudoElement | null): AnimatedTarget {
    let target = this.findTarget(element, pseudo);
    if (!target) this.targets.set(element, [...this.targetsOf(element), (target = new AnimatedTarget(this, element, pseudo))]);
    return target;
  }

  /** Files it by its `dueAt`, and by whether it can be seen. */
  file(target: AnimatedTarget, isSeen = true): void {
    const isChanging = target.base !== null && target.dueAt < Infinity;
    const [joined, left] = isSeen ? [this.awake, this.dormant] : [this.dormant, this.awake];
    left.delete(target);
    if (isChanging) joined.add(target);
    else joined.delete(target);
    this.hasNewAwake ||= isChanging && isSeen;
    this.dueAt = null;
  }

  /** It has lost its style, or its last animation. */
  release(target: AnimatedTarget): void {
    this.styled.delete(target);
    target.base = null;
    this.file(target);
    target.tidy();
    if (target.animations.length === 0) this.targets.set(target.element, this.targetsOf(target.element).filter((each) => each !== target));
  }

  /** Asks for a new style for each awake target that shows an earlier time. */
  tick(): void {
    if (this.nextFrameAt <= this.currentTime) this.markStale(this.awake);
  }

  /** Before a program reads styles or geometry: what cannot be seen must be right too. */
  tickAll(): void {
    if (this.tickedAllAt === this.currentTime) return;
    this.tickedAllAt = this.currentTime;
    this.tick();
    this.document.perf.add(Counter.AnimationsChecked, this.dormant.size);
    this.markStale(this.dormant);
    if (this.dormant.size > 0) this.document.services.wake();
  }

  /** https://drafts.csswg.org/web-animations-1/#update-animations-and-send-events */
  sendEvents(): void {
    if (this.reviewAt <= this.currentTime) this.reviewPlaying((animation) => animation.reviewAt <= this.currentTime);
    if (this.filling.size > 0) this.removeReplaced();
    if (this.events.length === 0) return;
    const due = this.events.sort((a, b) => a.animation.origin - b.animation.origin);
    this.events = [];
    for (const { target, event } of due) if (isHeard(target, event.type)) fireEvent(target, event);
  }

  /** So that a new listener does not hear of an iteration that began before it came. */
  passUnheardIterations(): void {
    this.reviewPlaying(() => true);
    if (this.playing.size === 0) return;
    // Once the listener is in place, their next iterations count.
    this.reviewAt = -Infinity;
    this.document.services.wake();
  }

  queueEvent(animation: Animation, target: EventTarget, event: Event): void {
    this.events.push({ animation, target, event });
  }

  animationReviewed(animation: Animation): void {
    const { playState, effect, origin } = animation;
    // A script's endless animation has no more to tell, and must not keep its element alive.
    if (playState === 'running' && (origin !== Origin.Script || animation.reviewAt < Infinity)) this.playing.add(animation);
    else this.playing.delete(animation);
    this.reviewAt = this.playing.size === 0 ? Infinity : Math.min(this.reviewAt, animation.reviewAt);
    if (playState === 'finished' && origin === Origin.Script && effect?.target && effect.progress) {
      this.filling.add(this.targetFor(effect.target, effect.pseudo));
    }
  }

  animationChanged(animation: Animation): void {
    const { effect, isRelevant } = animation;
    this.document.services.wake();
    if (!effect?.target) return;
    const target = isRelevant ? this.targetFor(effect.target, effect.pseudo) : this.findTarget(effect.target, effect.pseudo);
    if (!target) return;
    if (isRelevant && !target.animations.includes(animation)) target.animations.push(animation);
    if (target !== this.subject) this.markNeedsStyle(target, [animation], false);
  }

  /** https://drafts.csswg.org/web-animations-1/#dom-animatable-getanimations */
  animationsOf(root: Node, hasSubtree: boolean): Animation[] {
    this.driver.updateStyle();
    const isWithin = ({ element }: AnimatedTarget): boolean => element !== root && root.contains(element);
    const own = this.targetsOf(root as Element).filter(({ pseudo }) => hasSubtree || pseudo === null);
    const targets = [...own, ...(hasSubtree ? [...this.styled].filter(isWithin) : [])].sort(inTreeOrder);
    const animations = targets.flatMap((target) => target.animations.filter((animation) => animation.isRelevant).sort(inCompositeOrder));
    return animations.sort((a, b) => a.origin - b.origin || (a.origin === Origin.Script ? a.order - b.order : 0));
  }

  /** https://drafts.csswg.org/web-animations-1/#commit-computed-styles */
  commitStyles(animation: Animation): void {
    const { effect } = animation;
    if (!effect?.target) return;
    if (effect.pseudo) throw new DOMException('a pseudo-element has no style attribute', 'NoModificationAllowedError');
    this.driver.updateStyle();
    const target = this.findTarget(effect.target, null);
    if (!effect.target.isConnected) throw new DOMException('the element is not rendered', 'InvalidStateError');
    if (!target?.base) return;
    const { base } = target;
    const style = this.document.services.inlineStyle(effect.target);
    for (const [property, { value }] of target.sample(base, this.host.registered, animation)) {
      if (!effect.tracks.has(property)) continue;
      style.setProperty(nameOf(property), typeof property === 'string' ? String(value ?? '') : property.type.serialize(value, base.style));
    }
  }

  close(): void {
    for (const set of [this.playing, this.styled, this.awake, this.dormant, this.filling]) set.clear();
    this.events = [];
    this.reviewAt = this.dueAt = Infinity;
  }

  private markStale(targets: Iterable<AnimatedTarget>): void {
    for (const target of targets) if (target.isStale) this.markNeedsStyle(target, target.animations, true);
  }

  private reviewPlaying(isDue: (animation: Animation) => boolean): void {
    this.document.perf.add(Counter.AnimationsChecked, this.playing.size);
    this.reviewAt = Infinity;
    for (const animation of this.playing) {
      if (isDue(animation)) animation.review();
      else this.reviewAt = Math.min(this.reviewAt, animation.reviewAt);
    }
  }

  private markNeedsStyle(target: AnimatedTarget, animations: readonly Animation[], isTick: boolean): void {
    const { trace } = this.document.perf;
    trace?.beginChange(describeAnimations(animations, target, isTick ? 'running on' : 'started, changed or ended on'));
    this.host.markNeedsStyle(target.element, isTick);
    trace?.leave();
  }

  /** https://drafts.csswg.org/web-animations-1/#removing-replaced-animations, without which they would pile up. */
  private removeReplaced(): void {
    this.driver.updateStyle();
    for (const target of this.filling) {
      const covered = new Set<unknown>();
      for (const animation of target.base ? target.animations.toReversed() : []) {
        if (animation.origin !== Origin.Script || animation.playState !== 'finished' || animation.replaceState === 'removed') continue;
        this.document.perf.add(Counter.AnimationsChecked);
        const properties = [...(animation.effect?.tracks.keys() ?? [])];
        if (animation.replaceState === 'active' && properties.every((property) => covered.has(property))) {
          animation.replaceState = 'removed';
          animation.queuePlaybackEvent('remove', animation.currentTime);
          this.animationChanged(animation);
        }
        for (const property of properties) covered.add(property);
      }
    }
    this.filling.clear();
  }
}

function inTreeOrder(a: AnimatedTarget, b: AnimatedTarget): number {
  const rank = ({ pseudo }: AnimatedTarget): number => (pseudo ? ANIMATED_PSEUDO_ELEMENTS.indexOf(pseudo) : -1);
  if (a.element === b.element) return rank(a) - rank(b);
  return a.element.compareDocumentPosition(b.element) & Node.DOCUMENT_POSITION_FOLLOWING ? -1 : 1;
}
