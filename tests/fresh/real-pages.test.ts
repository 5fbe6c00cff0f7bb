import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import fc from 'fast-check';
import { test } from 'vitest';
import { openPage } from '../../crates-ts/testing/index.ts';
import { expectFresh } from '../support/fresh.ts';
import { fuzzParameters } from '../support/fuzz.ts';

const root = process.env.FUZZ_PAGES ?? fileURLToPath(new URL('../../apps', import.meta.url));
const paths = readdirSync(root, { recursive: true }).filter((path) => path.endsWith('.html')).sort();
const WIDTHS = [375, 700, 1000, 1280];
/** With the default scale of `npm run fuzz`, three for each page. */
const RUNS = 0.1;

const pick = (list, number) => list[number % list.length];

/** Each takes the page, two of its elements and a number. */
const CHANGES = {
  hover: ({ mouse, window }, element, other, number) => mouse.move(number % window.innerWidth, (number >> 4) % window.innerHeight),
  hoverLink({ mouse, document }, element, other, number) {
    const { x, y, width, height } = (pick(document.querySelectorAll('a, button, label'), number % 20) ?? element).getBoundingClientRect();
    mouse.move(x + width / 2, y + height / 2);
  },
  dropClass: (page, { classList }, other, number) => classList.length > 0 && classList.remove(pick(classList, number)),
  addClass: (page, { classList }, other, number) => other.classList.length > 0 && classList.add(pick(other.classList, number)),
  move: (page, element, other) => element.contains(other) || other.before(element),
  remove: (page, element) => element.remove(),
  scroll: (page, element) => element.scrollIntoView({ behavior: 'instant' }),
  wheel: ({ mouse }, element, other, number) => mouse.wheel(0, (number % 400) - 100),
  resize: (page, element, other, number) => page.resize(pick(WIDTHS, number), 500 + (number % 3)),
  wait: ({ clock }, element, other, number) => clock.advance(number % 200),
};

const change = fc.tuple(fc.constantFrom(...Object.keys(CHANGES)), fc.nat(99_999), fc.nat(99_999), fc.nat(99_999));

test.each(paths.map((path, index) => [path, index]))('after random changes, %s equals a fresh page', async (path, index) => {
  const place = { root, url: new URL(path, 'http://localhost/').href };
  const property = fc.asyncProperty(fc.array(change, { maxLength: 16, size: 'max' }), async (changes) => {
    const page = await openPage({ file: join(root, path), ...place, width: 1000, height: 500 });
    try {
      page.render();
      for (const [name, first, second, number] of changes) {
        const elements = page.document.body.querySelectorAll('*');
        if (elements.length === 0) return;
        CHANGES[name](page, pick(elements, first), pick(elements, second), number);
        await page.settled();
        await expectFresh(page, place);
      }
    } finally {
      page.close();
    }
  });
  const { seed, numRuns } = fuzzParameters(RUNS);
  await fc.assert(property, { seed: seed + index, numRuns, unbiased: true, includeErrorInReport: true });
});
