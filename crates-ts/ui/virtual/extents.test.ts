import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PerfCounters } from '../../perf/index.ts';
import { Extents } from './extents.ts';

test('offsets and indices are those of adding the sizes up', () => {
  const writes = fc.array(fc.tuple(fc.nat(70), fc.integer({ min: 1, max: 50 })));
  fc.assert(fc.property(writes, (changes) => {
    const extents = new Extents(20, new PerfCounters());
    const sizes = Array.from({ length: 140 }, () => 20);
    for (const [index, size] of changes) extents.set(index, (sizes[index] = size));
    let offset = 0;
    const expected = sizes.map((size, index) => [(offset += size) - size, index, index]);
    const found = expected.map(([start], index) =>
      [extents.offsetOf(index), extents.indexAt(start), extents.indexAt(start + sizes[index] - 0.5)]);
    expect(found).toEqual(expected);
  }), { seed: 1 });
});

test('an item that only touches a range is not in it', () => {
  const extents = new Extents(10, new PerfCounters());
  expect([extents.rangeIn(10, 30, 9), extents.rangeIn(9, 31, 9), extents.rangeIn(0, 500, 9)]).toEqual([[1, 2], [0, 3], [0, 8]]);
});
