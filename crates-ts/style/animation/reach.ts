import type { Size } from '../../geometry/index.ts';
import { Damage, type Shadow, type TransformFunction, resolveLength } from '../computed/index.ts';
import { BY_FIELD, type Longhand, valueIn } from '../properties/property-table.ts';
import type { Property } from './animated-property.ts';
import { overshootOf } from './easing.ts';
import type { AnimatedTarget } from './target.ts';
import { UNDERLYING } from './tracks.ts';

/** The most that an element's animations can ever change, whatever the time. */
export enum Influence {
  /** Pixels where it already draws. */
  Ink,
  /** Pixels within its `Reach`. */
  Nearby,
  /** Pixels anywhere. */
  Paint,
  Layout,
  /** The kind of its box. */
  Structure,
}

/** A point at the distance `r` from the transform's origin stays within `stretch * (r + spread + shift)` of it. */
export interface Reach {
  readonly stretch: number;
  readonly shift: number;
  readonly spread: number;
}

const TRANSFORMS = [BY_FIELD.translate, BY_FIELD.rotate, BY_FIELD.scale, BY_FIELD.transform];
const KEEPS_TO_INK = /^(?:opacity|z-index|background-(?:position|size).*|border-.*-radius|object-position|stroke-dash.*|.*-opacity)$/;
/** How far a shadow's blur is drawn, for each pixel of its radius. */
const BLUR_REACH = 2;

function influenceOfProperty(property: Property): Influence {
  if (typeof property === 'string') return Influence.Layout;
  const { name, interpolation, damage, group } = property;
  if (interpolation === 'color' || KEEPS_TO_INK.test(name)) return Influence.Ink;
  if (interpolation === 'transform' || property === BY_FIELD.boxShadow) return Influence.Nearby;
  if (damage === Damage.Rebuild || interpolation === 'visibility') return Influence.Structure;
  const isPaintOnly = typeof damage === 'number' ? damage <= Damage.Restack : group.name === 'effects' || group.name === 'mask';
  return isPaintOnly ? Influence.Paint : Influence.Layout;
}

export const influenceOf = (target: AnimatedTarget): Influence => Math.max(Influence.Ink, ...target.properties.map(influenceOfProperty));

export const isMoving = ({ properties }: AnimatedTarget): boolean =>
  properties.some((property) => typeof property !== 'string' && /^(?:transform|translate|rotate|scale)/.test(property.name));

export const isFading = ({ properties }: AnimatedTarget): boolean => properties.includes(BY_FIELD.opacity);

/** Every value that a property passes through is a mix of these. `gain` is how much easing can enlarge them. */
function extremesOf({ animations, base }: AnimatedTarget, property: Longhand): { values: unknown[]; gain: number } {
  const values = base ? [valueIn(base.style, property)] : [];
  let gain = 1;
  for (const { effect } of animations) {
    const stops = effect?.tracks.get(property);
    if (!effect || !stops) continue;
    values.push(...stops.map(({ value }) => value).filter((value) => value !== UNDERLYING));
    const [outer, inner] = [overshootOf(effect.timing.easing), Math.max(...stops.map(({ easing }) => overshootOf(easing)))];
    const isUnbounded = stops.some(({ isAdded }) => isAdded) || (outer > 0 && stops.length > 2);
    gain *= isUnbounded ? Infinity : (1 + 2 * outer) * (1 + 2 * inner);
  }
  return { values, gain };
}

function stretchOf(step: TransformFunction): number {
  if (step.type === 'scale') return Math.max(1, Math.abs(step.x), Math.abs(step.y));
  return step.type === 'skew' || (step.type === 'matrix' && !step.turn) ? Infinity : 1;
}

function shiftOf(step: TransformFunction, { width, height }: Size): number {
  return step.type === 'translate' ? Math.hypot(resolveLength(step.x, width), resolveLength(step.y, height)) : 0;
}

/** For a box of the given size. A part is not finite where no bound is known. */
export function reachOf(target: AnimatedTarget, size: Size): Reach {
  let [stretch, shift] = [1, 0];
  for (const property of TRANSFORMS) {
    const { values, gain } = extremesOf(target, property);
    const lists = values.map((value) => [value ?? []].flat() as TransformFunction[]);
    for (let index = 0; lists.some((list) => index < list.length); index++) {
      const steps = lists.flatMap((list) => list[index] ?? []);
      if (steps.some(({ type }) => type !== 'rotate' && type !== 'translate')) stretch *= gain * Math.max(...steps.map(stretchOf));
      shift += gain * Math.max(...steps.map((step) => shiftOf(step, size)));
    }
  }
  const { values, gain } = extremesOf(target, BY_FIELD.boxShadow);
  const extents = (values.flat() as Shadow[])
    .map(({ x, y, blur, spread }) => Math.abs(x) + Math.abs(y) + BLUR_REACH * blur + Math.abs(spread));
  return { stretch, shift, spread: gain * Math.max(0, ...extents) };
}
