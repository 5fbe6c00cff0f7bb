import {
  type AnimateOptions, type DocumentServices, type Element, type KeyframeEffectOptions, type Keyframes, flatAncestors,
} from '../../dom/index.ts';
import { Animation, CSSAnimation, CSSTransition, type ComputedStyle, KeyframeEffect, type Timeline } from '../../style/index.ts';
import type { FrameStep } from '../frame-step.ts';
import type { Pipeline } from '../pipeline.ts';
import type { Clock } from './clock.ts';
import { Sight } from './sight.ts';

/** The constructors of Web Animations, which belong to one page. */
export interface WindowAnimations {
  Animation: new (effect?: KeyframeEffect | null) => Animation;
  KeyframeEffect: new (target: Element | null, keyframes: Keyframes, options?: number | KeyframeEffectOptions) => KeyframeEffect;
  CSSAnimation: typeof CSSAnimation;
  CSSTransition: typeof CSSTransition;
}

/** Runs a page's animations on its clock, and lets those rest that nobody can see. */
export class Animations {
  /** Early in a frame: takes the animations to the present. */
  readonly tick: FrameStep;
  /** Last in a frame: finds which can be seen. */
  readonly review: FrameStep = { dueAt: Infinity, run: () => this.reviewSight(), runUnpainted: () => this.timeline.sendEvents() };
  private readonly timeline: Timeline;
  private readonly sight: Sight;
  /** The dormant elements and their ancestors, whose styles can bring one into view. It may hold some that no longer are. */
  private holders = new WeakSet<Element>();
  private mayHaveRevealed = false;
  private reviewedVersion = -1;
  private reviewedRoot: unknown = null;

  constructor(private readonly pipeline: Pipeline, clock: Clock) {
    const timeline = (this.timeline = pipeline.style.timeline);
    this.sight = new Sight(pipeline);
    timeline.driver = { get now() { return clock.now; }, updateStyle: () => pipeline.settleStyle() };
    clock.addAlarm({ get ringsAt() { return timeline.nextEventAt; }, ring: () => timeline.sendEvents() });
    this.tick = {
      get dueAt() { return timeline.nextFrameAt; },
      run: () => {
        timeline.tick();
        timeline.sendEvents();
      },
    };
  }

  get services(): Pick<DocumentServices, 'animate' | 'animationsOf' | 'willHearIterations' | 'timeline'> {
    const { timeline } = this;
    const animate = (element: Element, keyframes: Keyframes, options: AnimateOptions = {}): Animation => {
      const animation = new Animation(timeline, new KeyframeEffect(timeline, element, keyframes, options));
      if (typeof options === 'object') animation.id = String(options?.id ?? '');
      animation.play();
      return animation;
    };
    return {
      animate,
      animationsOf: (root, hasSubtree) => timeline.animationsOf(root, hasSubtree),
      willHearIterations: () => timeline.passUnheardIterations(),
      timeline,
    };
  }

  /** Each stands for its class, so that `instanceof` holds for the animations that CSS made too. */
  get constructors(): WindowAnimations {
    const { timeline } = this;
    return {
      Animation: new Proxy(Animation, { construct: (_, [effect = null]) => new Animation(timeline, effect) }),
      KeyframeEffect: new Proxy(KeyframeEffect, {
        construct: (_, [target, keyframes, options]) => new KeyframeEffect(timeline, target, keyframes, options),
      }),
      CSSAnimation,
      CSSTransition,
    } as unknown as WindowAnimations;
  }

  styleChanged(element: Element, old: ComputedStyle | null, next: ComputedStyle | null): void {
    if (this.timeline.dormant.size === 0) return;
    const isShownAnew = old?.ink.visibility !== next?.ink.visibility;
    this.mayHaveRevealed ||= isShownAnew || this.holders.has(element) || flatAncestors(element).some((each) => this.isDormant(each));
  }

  scrolled(): void {
    this.mayHaveRevealed = true;
  }

  private isDormant(element: Element): boolean {
    return this.timeline.targetsOf(element).some((target) => this.timeline.dormant.has(target));
  }

  private reviewSight(): void {
    const { pipeline, timeline } = this;
    pipeline.update();
    timeline.sendEvents();
    // Waking one can show another, as when it fades in what holds it.
    do pipeline.update();
    while (this.wakeRevealed());
    if (this.reviewedRoot === pipeline.layout.root && !timeline.hasNewAwake) return;
    this.reviewedRoot = pipeline.layout.root;
    timeline.hasNewAwake = false;
    for (const target of timeline.awake) {
      if (this.sight.canSee(target)) continue;
      timeline.file(target, false);
      for (const ancestor of flatAncestors(target.element)) this.holders.add(ancestor);
    }
  }

  /** Says whether a style must be worked out again. */
  private wakeRevealed(): boolean {
    const { pipeline, timeline } = this;
    const isDue = this.mayHaveRevealed || this.reviewedVersion !== pipeline.layoutVersion;
    this.mayHaveRevealed = false;
    this.reviewedVersion = pipeline.layoutVersion;
    if (!isDue) return false;
    for (const target of timeline.dormant) {
      const isOver = target.animations.every(({ playState }) => playState !== 'running');
      if (isOver || this.sight.canSee(target)) timeline.file(target);
    }
    if (timeline.dormant.size === 0) this.holders = new WeakSet();
    timeline.tick();
    return pipeline.needsUpdate;
  }
}
