import fc from 'fast-check';
import { afterAll, test } from 'vitest';
import { openPage } from '../../crates-ts/testing/index.ts';
import { expectFresh } from '../support/fresh.ts';
import { FUZZ_SCALE, fuzzParameters } from '../support/fuzz.ts';
import { MIXES, scenarios } from './generator.ts';

let framesCompared = 0;
afterAll(() => void (FUZZ_SCALE > 1 && console.log(`${framesCompared} random frames were compared with a fresh page.`)));

test.each(MIXES)('after random changes, a page equals a fresh one: %s', { timeout: 3_600_000 }, async (_name, mix) => {
  const { scenario, apply } = scenarios(mix);
  const property = fc.asyncProperty(scenario, async ({ css, body, scale, frames }) => {
    const page = await openPage({ html: `<!doctype html><style>${css}</style><body>${body}`, width: 200, height: 160, scale });
    try {
      page.render();
      for (const changes of frames) {
        for (const change of changes) apply(page, change);
        await expectFresh(page);
        framesCompared++;
      }
    } finally {
      page.close();
    }
  });
  await fc.assert(property, { ...fuzzParameters(40), includeErrorInReport: true });
});
