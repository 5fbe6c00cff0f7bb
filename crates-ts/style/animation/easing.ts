import type { Easing } from '../computed/index.ts';

type Bezier = Extract<Easing, { type: 'cubic-bezier' }>;
type Steps = Extract<Easing, { type: 'steps' }>;
type Polyline = Extract<Easing, { type: 'linear' }>;

export const LINEAR: Easing = { type: 'linear', points: [{ output: 0, percent: 0 }, { output: 1, percent: 100 }] };

const BISECTIONS = 40;

const cubic = (first: number, second: number, t: number): number => 3 * t * (1 - t) * (first * (1 - t) + second * t) + t ** 3;

/** Outside 0 to 1 the curve goes on along its tangent. */
function easeAlongCurve({ x1, y1, x2, y2 }: Bezier, input: number): number {
  if (input <= 0) return input * (x1 > 0 ? y1 / x1 : x2 > 0 ? y2 / x2 : 0);
  if (input >= 1) return 1 + (input - 1) * (x2 < 1 ? (y2 - 1) / (x2 - 1) : x1 < 1 ? (y1 - 1) / (x1 - 1) : 0);
  let [low, high] = [0, 1];
  for (let round = 0; round < BISECTIONS; round++) {
    const middle = (low + high) / 2;
    if (cubic(x1, x2, middle) < input) low = middle;
    else high = middle;
  }
  return Math.round(cubic(y1, y2, high) * 1e9) / 1e9;
}

/** The margin keeps a product such as 0.57 × 100 from falling short of its step. */
export const stepAt = (input: number, count: number): number => Math.floor(input * count + 1e-9);

function easeInSteps({ count, jump }: Steps, input: number, isBefore: boolean): number {
  let step = stepAt(input, count) + (jump === 'start' || jump === 'jump-both' ? 1 : 0);
  if (isBefore && Number.isInteger(input * count)) step--;
  const jumps = count + (jump === 'jump-both' ? 1 : jump === 'jump-none' ? -1 : 0);
  if (input >= 0) step = Math.max(step, 0);
  return (input <= 1 ? Math.min(step, jumps) : step) / jumps;
}

/** Offsets that were left out are spread evenly between their neighbours. The first and the last must be there. */
export function spreadEvenly(offsets: readonly (number | null)[]): number[] {
  const spread = [...offsets] as number[];
  let known = 0;
  offsets.forEach((offset, index) => {
    if (offset === null) return;
    for (let at = known + 1; at < index; at++) spread[at] = spread[known] + ((offset - spread[known]) * (at - known)) / (index - known);
    known = index;
  });
  return spread;
}

function easeAlongLines({ points }: Polyline, input: number): number {
  let largest = -Infinity;
  const inputs = spreadEvenly(points.map(({ percent }, index) => {
    const given = percent ?? (index === 0 ? 0 : index === points.length - 1 ? 100 : null);
    return given === null ? null : (largest = Math.max(largest, given / 100));
  }));
  const index = Math.min(Math.max(0, inputs.findLastIndex((each) => each <= input)), points.length - 2);
  const [from, to] = [points[index].output, points[index + 1].output];
  const span = inputs[index + 1] - inputs[index];
  return span === 0 ? to : from + ((to - from) * (input - inputs[index])) / span;
}

export function isLinear(easing: Easing): boolean {
  if (easing.type !== 'linear' || easing.points.length !== 2) return false;
  return easing.points.every(({ output, percent }, index) => output === index && (percent ?? index * 100) === index * 100);
}

/** https://drafts.csswg.org/css-easing/ */
export function ease(easing: Easing, input: number, isBefore = false): number {
  if (easing.type === 'cubic-bezier') return easeAlongCurve(easing, input);
  if (easing.type === 'steps') return easeInSteps(easing, input, isBefore);
  return isLinear(easing) ? input : easeAlongLines(easing, input);
}

/** At least as much as its output ever leaves 0 to 1. */
export function overshootOf(easing: Easing): number {
  if (easing.type === 'steps') return 0;
  const outputs = easing.type === 'linear' ? easing.points.map((point) => point.output) : [easing.y1, easing.y2];
  return Math.max(0, ...outputs.map((output) => Math.max(-output, output - 1)));
}
