import { ok } from 'node:assert';
import { expectScaleInvariant, matchers } from 'rinch-ts/testing';

export const SIZES = [1000, 10_000];

/** The counts of each step at the larger size, and what is wrong with them. */
export async function checkStructure({ open, limits }, sizes = SIZES) {
  const sample = await open(sizes[0]);
  sample.page.close();
  const acts = Object.fromEntries(Object.keys(sample.steps).flatMap((name) => [
    [name, ({ page, steps, shown }) => {
      ok(!shown().includes(steps[name][1]), `${name} has nothing to change`);
      steps[name][0](page);
    }],
    [`the check of ${name}`, ({ steps, shown }) => ok(shown().includes(steps[name][1]), `${name} did not take effect`)],
  ]));
  const result = { steps: {}, failures: [] };
  try {
    const frames = await expectScaleInvariant(open, acts, sizes, { exact: true });
    for (const name of Object.keys(sample.steps)) {
      const frame = frames[name].at(-1);
      const counts = Object.entries(frame.toJSON()).filter(([counter, count]) => count > 0 && !counter.startsWith('time_'));
      result.steps[name] = Object.fromEntries(counts);
      const { pass, message } = matchers.toStayWithin(frame, limits);
      if (!pass) result.failures.push(`${name}: ${message()}`);
    }
  } catch (error) {
    result.failures.push(error.message);
  }
  return result;
}
