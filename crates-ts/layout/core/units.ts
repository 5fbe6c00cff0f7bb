import { type LengthPercentage, resolveLength } from '../../style/index.ts';

const UNITS_PER_PIXEL = 64;
/** Chromium's largest length. Sums of such lengths are still exact in a double. */
const LARGEST_LENGTH = 2 ** 25;

/** Lengths are multiples of 1/64 px, cut towards zero as in Chromium, so that sums are exact in any order. */
export function snap(length: number): number {
  const units = length * UNITS_PER_PIXEL;
  // The nudge keeps 0.57 * 100, which is a hair under 57, from losing a whole unit.
  const snapped = Math.trunc(units + (units < 0 ? -1e-4 : 1e-4)) / UNITS_PER_PIXEL;
  return clamp(snapped, -LARGEST_LENGTH, LARGEST_LENGTH) || 0;
}

export function snapUp(length: number): number {
  return Math.ceil(length * UNITS_PER_PIXEL - 1e-4) / UNITS_PER_PIXEL || 0;
}

export function usedLength(length: LengthPercentage, basis: number): number {
  return length === 0 ? 0 : snap(resolveLength(length, basis));
}

/** The minimum wins over the maximum, as everywhere in CSS. */
export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(value, max));
}

/** The same number, in the form that takes no memory of its own if it is whole. For lengths that are kept. */
export function compact(length: number): number {
  const whole = length | 0;
  return whole === length ? whole : length;
}
