import { expect, test } from 'vitest';
import { REPORT } from '../../crates-ts/bench/frames/report.ts';
import { compareTimings, formatComparisons } from '../../crates-ts/bench/compare/verdicts.ts';

const around = (median, margin) => ({ low: median * (1 - margin), median, high: median * (1 + margin) });
const TIMES = { mean: 1, p50: 1, p95: 1, p99: 1 };

/** One process, in which a frame costs `work` and the machine is `slowness` times slower than usual. */
function report(work, slowness = 1, change = {}) {
  const stages = { frame: TIMES, style: TIMES, layout: TIMES, paint: TIMES };
  const times = { frame: around(work * slowness, 0.02), calibration: around(0.2 * slowness, 0.01) };
  return {
    version: 1,
    machine: { processor: 'p', cores: 2, memoryGiB: 8, system: 'linux x64', node: 'v20' },
    commit: null,
    completed: true,
    cases: [{ name: 'hover', rows: 1000, samples: 100, stages, counters: {}, ...times, ...change }],
    tables: {},
  };
}

const BASELINE = [1, 1.04, 0.98].map((work) => report(work));

test.each([
  ['the same code', [1, 1.01, 0.99], 1, 'within_noise'],
  ['a uniformly slower host', [1, 1.01, 0.99], 3, 'within_noise'],
  ['a true 2x slowdown', [2, 2.02, 1.98], 1, 'regression'],
  ['a 2x slowdown that a faster host hides', [2, 2.02, 1.98], 0.5, 'regression'],
  ['half the work', [0.5, 0.51, 0.49], 1, 'improvement'],
  ['one slow process', [1, 2, 1], 1, 'inconclusive'],
  ['intervals across the edge of the band', [1.14, 1.14, 1.14], 1, 'inconclusive'],
])('%s', (_, works, slowness, verdict) => {
  const comparisons = compareTimings(BASELINE, works.map((work) => report(work, slowness)));
  expect(comparisons.map((each) => each.verdict)).toEqual([verdict]);
  expect(formatComparisons(comparisons)).toContain(verdict);
});

test('the band is the outermost bounds, widened by the spread of the medians', () => {
  const [{ band }] = compareTimings(BASELINE, BASELINE);
  expect(band.low).toBeCloseTo((0.98 * 0.98) / 0.202 - 0.3, 9);
  expect(band.high).toBeCloseTo((1.04 * 1.02) / 0.198 + 0.3, 9);
});

test.each([
  ['3 processes or more', []],
  ['cut short', [{ ...report(1), completed: false }]],
  ['timed nothing', [{ ...report(1), cases: [] }]],
  ['different machines', [{ ...report(1), machine: { processor: 'q' } }]],
  ['different cases', [report(1, 1, { rows: 500 })]],
  ['fewer than 10 samples', [report(1, 1, { samples: 3 })]],
])('evidence is refused on either side: %s', (message, third) => {
  const flawed = [report(1), report(1), ...third];
  expect(() => compareTimings(BASELINE, flawed)).toThrow(message);
  expect(() => compareTimings(flawed, BASELINE)).toThrow(message);
});

test.each([{ calibration: undefined }, { calibration: around(0, 0) }, { frame: around(NaN, 0) }, { frame: around(1, -0.1) }])(
  'a report with %o is invalid', (change) => {
    expect([report(1), report(1, 1, change)].map((each) => REPORT.safeParse(each).success)).toEqual([true, false]);
  },
);
