// https://drafts.csswg.org/css-transitions/#starting
import type { AnimationGroup, ComputedStyle } from '../computed/index.ts';
import { type StyleResult, longhandsOf, sameValue } from '../properties/index.ts';
import { changedFields } from '../properties/diff.ts';
import { GROUPS, TARGETS, groupsOfStyle, valueIn } from '../properties/property-table.ts';
import { type Property, type Registrations, canInterpolate, interpolate, nameOf, valueOf } from './animated-property.ts';
import { Origin } from './animation.ts';
import { repeated } from './css-animation.ts';
import { CSSTransition, type Course } from './css-transition.ts';
import type { AnimatedTarget } from './target.ts';
import { DEFAULT_TIMING, fromSeconds } from './timing.ts';

const TRANSITIONABLE = new Set(GROUPS.flatMap(({ longhands }) =>
  longhands.filter(({ name, interpolation }) => interpolation !== 'none' && TARGETS.has(name) && !name.startsWith('-rinch-'))));

export function mayTransition({ transitionDuration, transitionDelay }: AnimationGroup): boolean {
  return transitionDuration.some((time) => time > 0) || transitionDelay.some((time) => time > 0);
}

/** The last entry of `transition-property` that covers it, or -1. */
function entryFor(property: Property, { animation, text: { direction } }: ComputedStyle): number {
  const covers = (name: string): boolean =>
    longhandsOf(name).some((longhand) => (TARGETS.get(longhand)?.[direction] ?? longhand) === property);
  return animation.transitionProperty.findLastIndex((name) => name === 'all' || covers(name));
}

/** Those that differ between two styles and that the second would transition, by name. */
export function changedProperties(before: StyleResult, after: StyleResult, registered: Registrations): Property[] {
  if (before === after) return [];
  const changed: Property[] = [];
  const [oldGroups, newGroups] = [groupsOfStyle(before.style), groupsOfStyle(after.style)];
  for (const group of GROUPS) {
    if (oldGroups[group.index] === newGroups[group.index]) continue;
    const fields = changedFields(group, oldGroups[group.index], newGroups[group.index]);
    // A derived field may hold part of the value of another.
    for (const longhand of fields.every(({ name }) => TARGETS.has(name)) ? fields : group.longhands) {
      const isChanged = TRANSITIONABLE.has(longhand) && !sameValue(valueIn(before.style, longhand), valueIn(after.style, longhand));
      if (isChanged) changed.push(longhand);
    }
  }
  if (registered.size > 0 || after.style.animation.transitionBehavior.includes('allow-discrete')) {
    // Only its own: an inherited custom property that it does not read may have changed long ago.
    const names = new Set([...before.declaredVariables, ...after.declaredVariables].map(({ name }) => name));
    for (const name of names) if (valueOf(name, before, registered) !== valueOf(name, after, registered)) changed.push(name);
  }
  return changed.filter((property) => entryFor(property, after.style) >= 0).sort((a, b) => (nameOf(a) < nameOf(b) ? -1 : 1));
}

function courseAfter(running: CSSTransition, to: unknown, registered: Registrations): Course {
  const { course, progress } = running.effect;
  const eased = progress?.eased ?? 0;
  const from = interpolate(course.property, course.from, course.to, eased, registered);
  if (!sameValue(course.reversingFrom, to)) return { property: course.property, from, to, reversingFrom: from, shortening: 1 };
  const shortening = Math.min(1, Math.abs(eased * course.shortening + 1 - course.shortening));
  return { property: course.property, from, to, reversingFrom: course.to, shortening };
}

function start(target: AnimatedTarget, course: Course, style: ComputedStyle, registered: Registrations): void {
  const { property, from, to, shortening } = course;
  const index = entryFor(property, style);
  const { transitionDuration, transitionDelay, transitionTimingFunction, transitionBehavior } = style.animation;
  const [duration, delay] = [repeated(transitionDuration, index), repeated(transitionDelay, index)];
  if (duration + delay <= 0 || sameValue(from, to)) return;
  if (repeated(transitionBehavior, index) !== 'allow-discrete' && !canInterpolate(property, from, to, registered)) return;
  new CSSTransition(target.timeline, target, course, {
    ...DEFAULT_TIMING,
    duration: fromSeconds(duration * shortening),
    delay: fromSeconds(delay < 0 ? delay * shortening : delay),
    easing: repeated(transitionTimingFunction, index),
    fill: 'backwards',
  }).play();
}

const runningTransitions = ({ animations }: AnimatedTarget): CSSTransition[] =>
  animations.filter((animation): animation is CSSTransition => animation.origin === Origin.Transition && animation.isRelevant);

/** Starts, reverses and cancels the transitions of one style change. `changed` is from `changedProperties`. */
export function updateTransitions(
  target: AnimatedTarget, changed: readonly Property[], before: StyleResult, after: StyleResult, registered: Registrations,
): void {
  const running = new Map(runningTransitions(target).map((transition) => [transition.effect.course.property, transition]));
  for (const [property, transition] of running) {
    const to = valueOf(property, after, registered);
    const isListed = entryFor(property, after.style) >= 0;
    if (isListed && sameValue(transition.effect.course.to, to)) continue;
    const course = courseAfter(transition, to, registered);
    transition.cancel();
    if (isListed) start(target, course, after.style, registered);
  }
  for (const property of changed) {
    const isAnimated = target.animations.some(({ origin, effect }) =>
      origin !== Origin.Transition && effect?.progress && effect.tracks.has(property));
    if (running.has(property) || isAnimated) continue;
    const from = valueOf(property, before, registered);
    const to = valueOf(property, after, registered);
    start(target, { property, from, to, reversingFrom: from, shortening: 1 }, after.style, registered);
  }
}

/** For a value that moves because an animation above does: its transition aims at the new value, and none starts. */
export function retargetTransitions(target: AnimatedTarget, after: StyleResult, registered: Registrations): void {
  for (const { effect } of runningTransitions(target)) {
    effect.course = { ...effect.course, to: valueOf(effect.course.property, after, registered) };
  }
}
