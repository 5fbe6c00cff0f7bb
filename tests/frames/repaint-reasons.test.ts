import { expect, test } from 'vitest';
import { expectFrame } from '../../crates-ts/testing/index.ts';
import { expectFresh } from '../support/fresh.ts';
import { openOnGpu } from '../support/gpu.ts';
import { openList } from './list.ts';

const css = '@media (prefers-color-scheme: dark) { body { background: #222; color: #eee } } .inverted { background: #000 }';

test.each([
  ['resize', ({ page }) => page.resize(800, 600, 2)],
  ['invalidated', ({ page }) => page.invalidate()],
  ['theme', ({ page }) => page.setColorScheme('dark')],
  ['restyle', ({ page }) => page.document.head.insertAdjacentHTML('beforeend', '<style>* { color: green }</style>')],
  ['unattributed', ({ page }) => page.markSceneDirty()],
  ['region_too_large', ({ list }) => list.classList.add('inverted')],
])('a full repaint for %s counts that reason alone', async (reason, act) => {
  const scene = await openList({ css });
  act(scene);
  expect(scene.page.needsFrame).toBe(true);
  const frame = scene.page.render();
  expectFrame(frame, `repaint/${reason.replaceAll('_', '-')}`);
  const counted = Object.entries(frame.toJSON()).filter(([name, count]) => name.startsWith('repaint_') && count > 0);
  expect(Object.fromEntries(counted)).toEqual({ repaint_full: 1, [`repaint_full_${reason}`]: 1 });
  expect(frame.toJSON().words_shaped).toBe(0);
  await expectFresh(scene.page);
});

test('a full repaint for a lost GPU counts that reason alone, and the CPU takes over', async () => {
  const { page, device } = await openOnGpu('<h1>Title</h1><p style="border: 1px solid; border-radius: 8px">Some text</p>');
  expectFrame(page.render(), 'repaint/gpu-first-frame');
  device.isLost = true;
  expect(page.needsFrame).toBe(true);
  expectFrame(page.render(), 'repaint/gpu');
  expect([device.isClosed, page.needsFrame]).toEqual([true, false]);
  await expectFresh(page);
});

test('of several reasons, the first counts', async () => {
  const { page } = await openList({ css });
  page.markSceneDirty();
  page.setColorScheme('dark');
  page.invalidate();
  expect(page.render().toJSON()).toMatchObject({ repaint_full_invalidated: 1, repaint_full_theme: 0, repaint_full_unattributed: 0 });
});
