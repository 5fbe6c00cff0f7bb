import { expect, test } from 'vitest';
import { runNode } from '../platform/scratch.ts';
import { open } from '../support/pages.ts';
import { ALLOCATION_FLAGS } from './allocation.js';
import { checkStructure } from './structure.js';

/** A list whose one step rewrites the rows that `pick` chooses. */
const sceneThat = (pick, limits = { layouts_shaped: 1 }) => ({
  limits,
  async open(size) {
    const page = await open('<p>Open</p>'.repeat(size));
    const ship = () => pick([...page.document.querySelectorAll('p')]).forEach((row) => (row.textContent = 'Shipped'));
    return { page, steps: { ship: [ship, 'Shipped'] }, shown: () => page.document.body.textContent };
  },
});

test.each([
  ['a bounded scene', sceneThat((rows) => rows.slice(0, 1)), /^$/],
  ['an unbounded scene', sceneThat((rows) => rows), /layouts_shaped: 50 at 50, 200 at 200/],
  ['a scene over its limit', sceneThat((rows) => rows.slice(0, 2)), /^ship: .*\n {2}layouts_shaped: 2 \(limit 1\)/],
  ['a step that does nothing', sceneThat(() => []), /ship did not take effect/],
])('the structure of %s', async (_name, scene, failure) => {
  expect((await checkStructure(scene, [50, 200])).failures.join('\n')).toMatch(failure);
});

test('the bytes of garbage and of array buffers are counted, and a collection is an error', async () => {
  const script = `
    import { bytesAllocatedBy } from ${JSON.stringify(new URL('allocation.js', import.meta.url).href)};
    const garbage = () => { for (let turn = 0; turn < 1000; turn++) new Array(1000); };
    for (const work of [() => {}, () => {}, garbage, () => new Uint8Array(3e6)]) console.log(Math.round(bytesAllocatedBy(work) / 1e6));
    bytesAllocatedBy(gc);`;
  const { stdout, stderr } = await runNode([...ALLOCATION_FLAGS, '--input-type=module', '-e', script], {});
  expect([stdout, stderr]).toEqual(['0\n0\n8\n3\n', expect.stringContaining('spoiled the count')]);
});
