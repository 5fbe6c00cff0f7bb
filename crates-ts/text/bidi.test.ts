import { expect, test } from 'vitest';
import { reorderVisually, resolveBidiLevels } from './index.ts';

test.each([
  ['a אב 12', 'ltr', '0011122', 0],
  ['a אב', 'rtl', '2111', 1],
  ['1 א', 'auto', '211', 1],
  ['\u{10900}😀\u{10900}a', 'ltr', '1111110', 0],
])('the levels of %s, %s', (text, direction, levels, baseLevel) => {
  const resolved = resolveBidiLevels(text, direction);
  expect([resolved.levels.join(''), resolved.baseLevel]).toEqual([levels, baseLevel]);
});

test('reorders nested runs', () => {
  const runs = [0, 1, 2, 2, 1, 0].map((level, index) => ({ level, index }));
  reorderVisually(runs);
  expect(runs.map(({ index }) => index)).toEqual([0, 4, 2, 3, 1, 5]);
});
