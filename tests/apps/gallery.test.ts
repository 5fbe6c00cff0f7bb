import { expect, test } from 'vitest';
import { Gallery } from '../../apps/gallery/gallery.js';
import { expectFresh } from '../support/fresh.ts';
import { colorAt } from '../support/pages.ts';
import { use } from '../ui/user.ts';

const start = (options) => use(Gallery, { width: 1120, height: 760, ...options });
const card = (title) => `.card[aria-label="${title}"]`;

test('it fits its window, and is idle until its loaders turn', async () => {
  const { page, click } = await start();
  expect([page.document.documentElement.scrollHeight, page.nextFrameAt]).toEqual([760, Infinity]);
  click('input', 'Turning');
  expect(page.needsFrame).toBe(true);
  click('input', 'Turning');
  expect(page.nextFrameAt).toBe(Infinity);
});

test.each([['light', '#101218'], ['dark', '#f6f7f9']])('the theme button leaves a %s system’s scheme', async (colorScheme, other) => {
  const { page, click } = await start({ colorScheme });
  click('#scheme');
  expect(colorAt(page, 5, 400)).toBe(other);
});

test('every card responds, and the page then equals a fresh one', async () => {
  const { page, click, type, press, wait, centre, get } = await start();
  const note = (title) => get(`${card(title)} > header span`).textContent;
  click('button', 'Filled');
  click('input', 'Port');
  press('Backspace');
  click('select', 'Scale');
  click('option', '3×');
  click('input', 'Count every stage');
  click('[role=tab]', 'Paint');
  click('button', 'Modal');
  wait(200);
  press('Control+a');
  type('renamed');
  press('Enter');
  page.mouse.move(...centre('.chip'));
  page.mouse.down();
  page.mouse.move(centre('.chip')[0] + 50, 0);
  page.mouse.up();
  click('input', 'Teal');
  await page.settled();

  expect([note('Button'), note('Checkbox'), note('Drag'), get('code').textContent]).toEqual(['1 click', '3 of 3', '74, 0', 'renamed']);
  expect(get(card('TextInput')).textContent).toContain('Looks right');
  expect(get(card('Select')).textContent).toContain('2400 × 1800');
  expect(colorAt(page, 27, 28)).toBe('#0b7a75');
  await expectFresh(page);
});

test('a narrow window needs no sideways scroll', async () => {
  const { page } = await start({ width: 380 });
  expect(page.document.documentElement.scrollWidth).toBe(380);
});
