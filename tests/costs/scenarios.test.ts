import { existsSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { estimateMedian, percentilesOf } from '../../crates-ts/bench/frames/statistics.ts';
import { timeScenario } from '../../crates-ts/bench/frames/timing.ts';
import { SCENARIOS, takeTurn } from '../../crates-ts/bench/scenarios/index.ts';

test.each(Object.keys(SCENARIOS))('%s does its work, and knows when it has not', async (name) => {
  expect(existsSync(new URL(`../../crates-ts/bench/scenarios/${name}.ts`, import.meta.url))).toBe(true);
  const trial = await SCENARIOS[name].open(50);
  onTestFinished(() => trial.page.close());
  for (let turn = 0; turn < 4; turn++) takeTurn(name, trial, turn, (work) => work());
  expect(() => takeTurn(name, { ...trial, change() {} }, 4, (work) => work())).toThrow(`"${name}" did not do its work`);
});

test('a timing leaves out the warm-up, and the frames that prepare a turn', async () => {
  const { samples, counters } = await timeScenario('remove', SCENARIOS.remove, 50, { milliseconds: 1e-6, turns: 10 });
  expect(samples).toBe(10);
  expect(counters.layout_resolves).toBe(1);
  expect(counters.boxes_built).toBeUndefined();
});

test('percentiles, and the interval of a median', () => {
  const samples = Array.from({ length: 101 }, (_, index) => 100 - index);
  expect(percentilesOf(samples)).toEqual({ mean: 50, p50: 50, p95: 95, p99: 99 });
  // Tables of the binomial distribution give the 41st and the 61st of 101.
  const { low, median, high } = estimateMedian(samples);
  expect([low, median, high].map(Math.round)).toEqual([40, 50, 60]);
});
