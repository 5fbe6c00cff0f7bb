import { expect, test } from 'vitest';
import { expectFresh } from '../support/fresh.ts';
import { rendered } from '../support/pages.ts';

const FIELD = '<input style="display: block; height: 60px; font: 17px/30px Inter" value="text"><div style="height: 2000px"></div>';

test('a wheel over a field whose line height is ignored scrolls the page, and not the line', async () => {
  const page = await rendered(FIELD);
  page.mouse.move(20, 30);
  page.mouse.wheel(0, 20);
  page.render();
  expect(page.window.scrollY).toBe(20);
  await expectFresh(page);
});

test('typing and selecting in such a field leave its line where it is', async () => {
  const page = await rendered(FIELD);
  page.mouse.click(20, 30);
  page.keyboard.type('more');
  page.mouse.down();
  page.mouse.move(40, 200);
  page.mouse.up();
  await expectFresh(page);
});
