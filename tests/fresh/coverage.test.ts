import { expect, test } from 'vitest';
import { PROPERTY_NAMES, longhandsOf, physicalName } from '../../crates-ts/style/properties/index.ts';
import { FEATURES } from './generator.ts';

/** They change no box and no pixel. */
const UNSEEN = [
  'cursor', 'touch-action', 'orphans', 'widows', 'break-before', 'break-after', 'break-inside', 'print-color-adjust', 'forced-color-adjust',
  'text-size-adjust', '-webkit-tap-highlight-color', '-webkit-font-smoothing',
];

const physicalLonghands = (names) => new Set(names.flatMap((name) => longhandsOf(name)).map((name) => physicalName(name, 'ltr')));

test('the random frames declare every property that can be seen', () => {
  const css = Object.values(FEATURES).flatMap(({ declarations = [], rules = [] }) => [...declarations, ...rules]).join(' ');
  const declared = physicalLonghands([...UNSEEN, ...css.match(/[\w-]+(?=:)/g)]);
  expect([...physicalLonghands(PROPERTY_NAMES)].filter((name) => !declared.has(name))).toEqual([]);
});
