import { expect, test } from 'vitest';
import { boxOf, open } from '../support/pages.ts';

test.each([
  ['100%', 50], ['calc(100% + 70px)', 70], ['120px', 120],
])('a field of width %s shrinks in a flex row to %d', async (width, used) => {
  const page = await open(
    `<div style="display:flex;width:200px"><input style="box-sizing:border-box;width:${width}"><p style="flex:0 0 150px"></div>`,
  );
  expect(boxOf(page, 'input')[2]).toBe(used);
});
