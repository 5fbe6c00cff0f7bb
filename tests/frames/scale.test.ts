import { describe, expect, test } from 'vitest';
import { hasWork } from '../../crates-ts/testing/frames.ts';
import { expectScaleInvariant } from '../../crates-ts/testing/index.ts';
import { besideText, openList } from './list.ts';

const CONTAINERS = {
  'block flow': {},
  'a scroller': { css: '#list { height: 600px; overflow: auto }' },
  'a flex column': { css: '#list { display: flex; flex-direction: column }' },
  'rows in display: contents': { wrap: (row) => `<div style="display: contents">${row}</div>` },
};

/** Each is called twice, with 0 and 1. The first call is the warm-up. */
const CHANGES = {
  idle: () => {},
  hover: ({ page }, turn) => page.mouse.move(...besideText(3 + turn)),
  toggle: ({ row }, turn) => row(8 + turn).classList.add('selected'),
  'unread attribute': ({ row }, turn) => row(5).setAttribute('data-turn', turn),
  'set text': ({ row }, turn) => (row(5).textContent = `Shipped ${turn}`),
  append: ({ list, newRow }, turn) => list.append(newRow(`Late ${turn}`)),
  'off screen': ({ row, rows }, turn) => row(rows / 2 + turn).classList.add('selected'),
  'insert in the middle': ({ row, rows, newRow }, turn) => row(rows / 2).before(newRow(`Rush ${turn}`)),
  'remove in the middle': ({ row, rows }, turn) => row(rows / 2 + 10 + turn).remove(),
  'insert in view': ({ row, newRow }, turn) => row(20).before(newRow(`Rush ${turn}`)),
  'remove in view': ({ row }, turn) => row(15 + turn).remove(),
};

const STEPS = Object.fromEntries(Object.entries(CHANGES).flatMap(([name, change]) => [
  [`the warm-up for ${name}`, (scene) => change(scene, 0)],
  [name, (scene) => change(scene, 1)],
]));

describe.each(Object.entries(CONTAINERS))('in %s', (_name, container) => {
  test('a change costs the same at 1,000 and at 10,000 rows', async () => {
    const build = async (rows) => ({ ...(await openList({ ...container, rows, listClass: 'hoverable' })), rows });
    const frames = await expectScaleInvariant(build, STEPS, [1000, 10_000], { exact: true });
    const large = (name) => frames[name][1];
    expect(Object.keys(CHANGES).filter((name) => !hasWork(large(name)))).toEqual(['idle', 'unread attribute']);
    for (const name of ['append', 'off screen', 'insert in the middle', 'remove in the middle']) expect(large(name).get('repainted_px'), name).toBe(0);
  });
});
