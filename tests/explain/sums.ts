import { expect } from 'vitest';
import { WORK_COUNTER_NAMES } from '../../crates-ts/perf/index.ts';

export const workOf = (frame) => Object.fromEntries(WORK_COUNTER_NAMES.map((name) => [name, frame.get(name)]));

export function sumOf(entries) {
  return Object.fromEntries(WORK_COUNTER_NAMES.map((name) => [name, entries.reduce((sum, { work }) => sum + (work[name] ?? 0), 0)]));
}

/** The causes add up to every counter, in whole numbers above zero, and no cause has less than its effects. */
export function expectSums(frame) {
  const { causes } = frame.explanation;
  expect(sumOf(causes)).toEqual(workOf(frame));
  for (const { work, effects } of causes) {
    expect(Object.values(work).filter((count) => !Number.isInteger(count) || count <= 0)).toEqual([]);
    expect(Object.entries(sumOf(effects)).filter(([name, count]) => count > (work[name] ?? 0))).toEqual([]);
  }
}
