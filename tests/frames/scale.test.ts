import { describe, expect, test } from 'vitest';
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

async function framesAt(rows, container) {
  const scene = { ...(await openList({ ...container, rows, listClass: 'hoverable' })), rows };
  return Object.fromEntries(Object.entries(CHANGES).map(([name, change]) => {
    const [, frame] = [0, 1].map((turn) => (change(scene, turn), scene.page.render()));
    return [name, Object.fromEntries(Object.entries(frame.toJSON()).filter(([counter, count]) => count > 0 && !counter.startsWith('time_')))];
  }));
}

describe.each(Object.entries(CONTAINERS))('in %s', (_name, container) => {
  test('a change costs the same at 1,000 and at 10,000 rows', async () => {
    const [small, large] = [await framesAt(1000, container), await framesAt(10_000, container)];
    for (const name of Object.keys(CHANGES)) {
      const { index_steps: fewSteps = 0, ...few } = small[name];
      const { index_steps: manySteps = 0, ...many } = large[name];
      expect(many, name).toEqual(few);
      expect(manySteps, name).toBeLessThanOrEqual(2 * fewSteps);
      expect(Object.keys(many).length > 0, `${name} does work`).toBe(name !== 'idle' && name !== 'unread attribute');
    }
    for (const name of ['append', 'off screen', 'insert in the middle', 'remove in the middle']) expect(large[name].repainted_px, name).toBeUndefined();
  });
});
