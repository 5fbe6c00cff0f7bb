import { clamp } from '../../geometry/index.ts';
import { type LengthPercentage, resolveLength } from '../../style/index.ts';

const UNITS_PER_PIXEL = 64;
/** Chromium's largest length. Sums of such lengths are still exact in a double. */
export const LARGEST_LENGTH = 2 ** 25;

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

/** A length that is kept, in units. Those are whole as a rule, and a whole number takes no memory of its own. */
export function toUnits(length: number): number {
  const units = length * UNITS_PER_PIXEL;
  const whole = units | 0;
  return whole === units ? whole : units;
}

export function fromUnits(units: number): number {
  return units / UNITS_PER_PIXEL;
}
