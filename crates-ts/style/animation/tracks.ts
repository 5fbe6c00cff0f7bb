import type { CompositeOperation } from '../../dom/index.ts';
import type { Easing } from '../computed/index.ts';
import type { CustomDeclaration, LonghandDeclaration } from '../properties/declaration.ts';
import { type Declaration, type StyleResult, sameValue } from '../properties/index.ts';
import { type Property, type Registrations, add, interpolate, valueOf } from './animated-property.ts';
import { ease, stepAt } from './easing.ts';
import type { Progress } from './timing.ts';

/** As it was written. A null easing or composite is the effect's. */
export interface WrittenKeyframe {
  readonly offset: number;
  readonly easing: Easing | null;
  readonly composite: CompositeOperation | null;
  readonly declarations: readonly Declaration[];
}

/** The value of a stop that no keyframe gave: whatever lies under the effect. */
export const UNDERLYING = Symbol('underlying');

export interface Stop {
  readonly offset: number;
  readonly value: unknown;
  /** Towards the next stop. */
  readonly easing: Easing;
  readonly isAdded: boolean;
}

/** Each property's computed keyframes, in order. There is always one at 0 and one at 1. */
export type Tracks = ReadonlyMap<Property, readonly Stop[]>;

/** How keyframes are computed for one element. */
export interface KeyframeContext {
  readonly base: StyleResult;
  readonly registered: Registrations;
  /** The element's style with these declarations on top of its own. */
  computeWith(declarations: readonly Declaration[]): StyleResult;
}

export interface KeyframeDefaults {
  readonly easing: Easing;
  readonly composite: CompositeOperation;
}

/** In `@keyframes`, the blocks of one offset cascade, and each may name its own easing and composition. */
export function resolveTracks(keyframes: readonly WrittenKeyframe[], defaults: KeyframeDefaults, context: KeyframeContext): Tracks {
  const tracks = new Map<Property, Stop[]>();
  for (const { offset, declarations, ...written } of keyframes) {
    const result = context.computeWith(declarations);
    const { animationTimingFunction: [ownEasing], animationComposition: [ownComposite] } = result.style.animation;
    const sets = (name: string): boolean => declarations.some((declaration) => declaration.name === name);
    const easing = written.easing ?? (sets('animation-timing-function') ? ownEasing : defaults.easing);
    const isAdded = (written.composite ?? (sets('animation-composition') ? ownComposite : defaults.composite)) !== 'replace';
    for (const property of propertiesOf(declarations, context.base)) {
      if (!tracks.has(property)) tracks.set(property, []);
      tracks.get(property)?.push({ offset, value: valueOf(property, result, context.registered), easing, isAdded });
    }
  }
  for (const stops of tracks.values()) {
    const neutral = { value: UNDERLYING, easing: defaults.easing, isAdded: false };
    if (stops[0].offset > 0) stops.unshift({ ...neutral, offset: 0 });
    if (stops[stops.length - 1].offset < 1) stops.push({ ...neutral, offset: 1 });
  }
  return tracks;
}

function propertiesOf(declarations: readonly Declaration[], { style }: StyleResult): Set<Property> {
  const properties = new Set<Property>();
  for (const declaration of declarations as readonly (LonghandDeclaration | CustomDeclaration)[]) {
    if (declaration.ltr === null) properties.add(declaration.name);
    else if (declaration.ltr.interpolation !== 'none') properties.add(declaration[style.text.direction]);
  }
  return properties;
}

/** The stops around a progress. Beyond an end that has several stops, both are the outermost. */
function intervalAt(stops: readonly Stop[], progress: number): readonly [Stop, Stop] {
  const last = stops.length - 1;
  if (progress < 0 && stops[1].offset === 0) return [stops[0], stops[0]];
  if (progress >= 1 && stops[last - 1].offset === 1) return [stops[last], stops[last]];
  const index = Math.max(0, stops.findLastIndex(({ offset }) => offset <= progress && offset < 1));
  return [stops[index], stops[index + 1]];
}

/** https://drafts.csswg.org/web-animations-1/#the-effect-value-of-a-keyframe-animation-effect */
export function valueAt(
  property: Property, stops: readonly Stop[], progress: Progress, under: unknown, registered: Registrations,
): unknown {
  const [start, end] = intervalAt(stops, progress.eased);
  const [from, to] = [start, end].map(({ value, isAdded }) =>
    (value === UNDERLYING ? under : isAdded ? add(property, under, value, registered) : value));
  if (start === end) return from;
  const share = (progress.eased - start.offset) / (end.offset - start.offset);
  return interpolate(property, from, to, ease(start.easing, share, progress.isBefore), registered);
}

/** The span of progress, around the given one, in which a track's value stands still; null while it moves. */
export function stillSpan(stops: readonly Stop[], progress: number): readonly [number, number] | null {
  const [start, end] = intervalAt(stops, progress);
  if (start.isAdded === end.isAdded && sameValue(start.value, end.value)) return [start.offset, end.offset];
  if (start.easing.type !== 'steps') return null;
  const length = end.offset - start.offset;
  const { count } = start.easing;
  const step = stepAt((progress - start.offset) / length, count);
  return [start.offset + (length * step) / count, start.offset + (length * (step + 1)) / count];
}
