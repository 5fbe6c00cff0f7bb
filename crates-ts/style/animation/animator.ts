import { type Element, isShadowRoot } from '../../dom/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import type { CascadeContext, ElementStyler } from '../cascade/element-styler.ts';
import { type MatchedRules, withBlocks } from '../cascade/matched-rules.ts';
import type { NodeStyle } from '../cascade/node-style.ts';
import type { AnimationGroup, PseudoElement } from '../computed/index.ts';
import { type CascadedBlock, type Declaration, INITIAL_STYLE, type StyleResult } from '../properties/index.ts';
import { BY_FIELD } from '../properties/property-table.ts';
import type { Keyframe } from '../sheets/rules.ts';
import { declare, nameOf } from './animated-property.ts';
import { CSSAnimation } from './css-animation.ts';
import { CSSTransition } from './css-transition.ts';
import { ANIMATED_PSEUDO_ELEMENTS, KeyframeEffect } from './keyframe-effect.ts';
import type { AnimatedTarget } from './target.ts';
import type { Timeline } from './timeline.ts';
import { changedProperties, mayTransition, retargetTransitions, updateTransitions } from './transitions.ts';

/** Why a style is worked out again. */
export enum Cause {
  /** Only the time has changed. */
  Tick,
  /** Its values may differ, but through no change that starts transitions: an animation above it moved, for one. */
  Following,
  Change,
}

/** One element or pseudo-element in a style pass. */
export interface Restyle {
  readonly data: NodeStyle;
  readonly matched: MatchedRules;
  /** Its new style, without animations. */
  readonly base: StyleResult;
  /** Its last style, if it was rendered. */
  readonly shown: StyleResult | null;
  /** False for a pseudo-element with no content. */
  readonly mayRender: boolean;
  readonly cause: Cause;
}

const STACKING = /^(?:opacity|transform|translate|rotate|scale|filter|backdrop-filter|clip-path)$/;
const STACKED = declare(BY_FIELD.isStackedByAnimation, true);

const hasNames = ({ animationName }: AnimationGroup): boolean => animationName.some((name) => name !== null);
const blockOf = (declarations: readonly Declaration[], origin: CascadedBlock['origin'] = 'author'): CascadedBlock =>
  ({ declarations, origin, layer: Number.MAX_SAFE_INTEGER });

/** The part of the style pass that starts and ends the animations of CSS, and puts the values of all animations in the cascade. */
export class Animator {
  constructor(
    private readonly context: CascadeContext, private readonly styler: ElementStyler, private readonly timeline: Timeline,
    private readonly perf: PerfCounters,
  ) {}

  /** False for nearly every element, which then costs nothing more. */
  concerns(element: Element, pseudo: PseudoElement | null, { style }: StyleResult): boolean {
    if (pseudo !== null && !ANIMATED_PSEUDO_ELEMENTS.includes(pseudo)) return false;
    return style.animation !== INITIAL_STYLE.animation || this.timeline.findTarget(element, pseudo) !== undefined;
  }

  /** The style with its animations. `noteReads` hears of each further style on which it depends. */
  animate(restyle: Restyle, noteReads: (reads: Pick<StyleResult, 'dependencies' | 'variablesRead'>) => void): StyleResult {
    const { timeline } = this;
    const { data: { element }, matched: { pseudo }, base, cause } = restyle;
    const known = timeline.findTarget(element, pseudo);
    const before = cause === Cause.Change ? this.styleBefore(restyle, known) : null;
    const changed = before && mayTransition(base.style.animation) ? changedProperties(before, base, timeline.host.registered) : [];
    if (!known && changed.length === 0 && !hasNames(base.style.animation)) return base;

    const target = (timeline.subject = known ?? timeline.targetFor(element, pseudo));
    timeline.styled.add(target);
    if (before) updateTransitions(target, changed, before, base, timeline.host.registered);
    else if (cause !== Cause.Tick) retargetTransitions(target, base, timeline.host.registered);
    const isRendered = restyle.mayRender && (base.style.box.display !== 'none' || isTransitioningDisplay(target));
    if (!isRendered) target.cancelDeclared();
    else if (cause !== Cause.Tick) this.updateCssAnimations(target, base.style.animation);
    target.base = base;
    target.tidy();
    if (cause !== Cause.Tick) this.resolveKeyframes(target, restyle, noteReads);
    const result = this.cascade(target, restyle);
    timeline.subject = null;
    this.schedule(target, isRendered && hasNames(base.style.animation));
    return result;
  }

  /** It has lost its style. With no `pseudo`, so have its pseudo-elements. */
  drop(element: Element, pseudo?: PseudoElement): void {
    const { timeline } = this;
    if (timeline.styled.size === 0) return;
    for (const target of timeline.targetsOf(element)) {
      if (pseudo && pseudo !== target.pseudo) continue;
      timeline.subject = target;
      target.cancelDeclared();
      timeline.subject = null;
      timeline.release(target);
    }
  }

  /** After the rules have changed: restyles those whose names now mean other keyframes. */
  reviewKeyframes(): void {
    for (const { element, base, cssAnimations } of this.timeline.styled) {
      this.perf.add(Counter.AnimationsChecked);
      const found = (base?.style.animation.animationName ?? []).map((name) => this.findKeyframes(element, name)).filter((frames) => frames);
      const isSame = found.length === cssAnimations.length && found.every((frames, index) => frames === cssAnimations[index].frames);
      if (!isSame) this.timeline.host.markNeedsStyle(element, false);
    }
  }

  /** https://drafts.csswg.org/css-transitions-2/#defining-before-change-style */
  private styleBefore({ data, matched, base, shown, mayRender }: Restyle, target: AnimatedTarget | undefined): StyleResult | null {
    if (shown) return target?.base ?? shown;
    if (!mayRender || base.style.box.display === 'none' || !mayTransition(base.style.animation)) return null;
    const starting = this.styler.matchStarting(data, matched.pseudo);
    return starting && this.styler.compute(data, starting);
  }

  /** In the element's own shadow tree, for `:host`; then in its tree and those around it. */
  private findKeyframes(element: Element, name: string | null): readonly Keyframe[] | undefined {
    const { scopes } = this.context;
    if (name === null) return undefined;
    let frames: readonly Keyframe[] | undefined;
    for (let scope = element.treeScope; scope && !frames; scope = isShadowRoot(scope) ? scope.host.treeScope : null) {
      frames = scopes.rulesOf(scope)?.keyframes.get(name);
    }
    return scopes.rulesOf(element.attachedShadow)?.keyframes.get(name) ?? frames;
  }

  /** https://drafts.csswg.org/css-animations-1/#animations: names are matched with the running animations from the end. */
  private updateCssAnimations(target: AnimatedTarget, style: AnimationGroup): void {
    const { timeline, element, pseudo } = target;
    const unmatched = [...target.cssAnimations];
    const entries = style.animationName.map((name, index) => ({ name: name as string, index, frames: this.findKeyframes(element, name) }));
    const matches = entries.filter(({ frames }) => frames).reverse().map((entry) => {
      const place = unmatched.findLastIndex(({ animationName }) => animationName === entry.name);
      return { ...entry, running: place < 0 ? null : unmatched.splice(place, 1)[0] };
    });
    for (const animation of unmatched) animation.cancel();
    target.cssAnimations = matches.reverse().map(({ name, index, frames = [], running }) => {
      const options = { pseudoElement: pseudo && `::${pseudo}` };
      const animation = running ?? new CSSAnimation(timeline, new KeyframeEffect(timeline, element, null, options), name);
      if (animation.frames !== frames) for (const { block } of frames) this.styler.collector.reportFindings(block);
      animation.follow(style, index, frames);
      return animation;
    });
  }

  private resolveKeyframes(target: AnimatedTarget, { data, matched, base }: Restyle, noteReads: Parameters<Animator['animate']>[1]): void {
    const computeWith = (declarations: readonly Declaration[]): StyleResult => {
      this.perf.add(Counter.KeyframesComputed);
      const result = this.styler.compute(data, withBlocks(matched, [...matched.blocks, blockOf(declarations)]));
      noteReads(result);
      return result;
    };
    for (const { effect } of target.animations) effect?.resolve({ base, registered: this.timeline.host.registered, computeWith });
    // An animated custom property starts from the inherited value.
    noteReads({ dependencies: 0, variablesRead: target.properties.filter((property) => typeof property === 'string') });
  }

  /** https://drafts.csswg.org/css-cascade/#cascade-origin: animations lie under important declarations, and transitions over them. */
  private cascade(target: AnimatedTarget, { data, matched, base }: Restyle): StyleResult {
    if (target.animations.length === 0) return base;
    this.perf.add(Counter.AnimationsTicked, target.animations.length);
    const animated: Declaration[] = target.properties.some((property) => STACKING.test(nameOf(property))) ? [STACKED] : [];
    const transitioned: Declaration[] = [];
    for (const [property, { value, isTransition }] of target.sample(base, this.timeline.host.registered)) {
      (isTransition ? transitioned : animated).push(declare(property, value));
    }
    const isImportant = ({ declarations }: CascadedBlock): boolean => declarations[0]?.important;
    const blocks = [
      ...matched.blocks.filter((block) => !isImportant(block)),
      blockOf(animated),
      ...matched.blocks.filter(isImportant),
      // A control keeps its native look, or its lack of one, through a transition.
      blockOf(transitioned, base.style.box.hasAuthorBackgroundOrBorder ? 'author' : 'user-agent'),
    ];
    return this.styler.compute(data, withBlocks(matched, blocks));
  }

  private schedule(target: AnimatedTarget, namesKeyframes: boolean): void {
    const { timeline } = this;
    target.sampledAt = timeline.currentTime;
    target.dueAt = target.animations.reduce((soonest, { nextChangeAt }) => Math.min(soonest, nextChangeAt), Infinity);
    timeline.file(target);
    if (target.animations.length === 0 && !namesKeyframes) timeline.release(target);
  }
}

function isTransitioningDisplay({ animations }: AnimatedTarget): boolean {
  return animations.some((each) => each instanceof CSSTransition && each.isRelevant && each.transitionProperty === 'display');
}
