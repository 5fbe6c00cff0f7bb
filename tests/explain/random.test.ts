import fc from 'fast-check';
import { expect, test } from 'vitest';
import { openPage } from '../../crates-ts/testing/index.ts';
import { FEATURES, scenarios } from '../fresh/generator.ts';
import { fuzzParameters } from '../support/fuzz.ts';
import { pixelDifference } from '../support/pages.ts';
import { expectSums, sumOf, workOf } from './sums.ts';

const features = Object.values(FEATURES);
const MAIN_WORK = ['elements_cascaded', 'boxes_built', 'boxes_laid_out', 'words_shaped', 'repainted_px'];

test('on random frames the causes add up to the counters, and explaining changes no count and no pixel', { timeout: 3_600_000 }, async () => {
  const { scenario, apply } = scenarios(features);
  const causes = [];
  const property = fc.asyncProperty(scenario, async ({ css, body, scale, frames }) => {
    const options = { html: `<!doctype html><style>${css}</style><body>${body}`, width: 200, height: 160, scale };
    using plain = await openPage(options);
    using explained = await openPage(options);
    explained.explain();
    for (const changes of [[], ...frames]) {
      const [expected, frame] = [plain, explained].map((page) => {
        for (const change of changes) apply(page, change);
        return page.render();
      });
      expectSums(frame);
      expect(workOf(frame)).toEqual(workOf(expected));
      expect(pixelDifference(explained, plain)).toBeNull();
      if (changes.length > 0) causes.push(...frame.explanation.causes);
    }
  });
  await fc.assert(property, { ...fuzzParameters(80), includeErrorInReport: true });

  const [all, shared] = [causes, causes.filter(({ kind }) => kind === 'shared')].map(sumOf);
  for (const name of MAIN_WORK) expect(shared[name] / all[name], `the share of ${name} that has no single cause`).toBeLessThan(0.02);
});
