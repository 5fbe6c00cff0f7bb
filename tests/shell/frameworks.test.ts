import { expect, onTestFinished, test, vi } from 'vitest';
import { installGlobals } from '../../crates-ts/node/index.ts';
import { run } from '../../crates-ts/shell/index.ts';
import { colorAt, open } from '../support/pages.ts';

const styleFor = (isOn) => ({ height: '20px', background: isOn ? 'blue' : 'red' });

const MOUNTS = {
  async React(root) {
    const [{ createElement, useState }, { createRoot }] = await Promise.all([import('react'), import('react-dom/client')]);
    const app = createRoot(root);
    app.render(createElement(() => {
      const [isOn, setOn] = useState(false);
      return createElement('div', { style: styleFor(isOn), onClick: () => setOn(true) });
    }));
  },
  async Preact(root) {
    const [{ h, render }, { useState }] = await Promise.all([import('preact'), import('preact/hooks')]);
    render(h(() => {
      const [isOn, setOn] = useState(false);
      return h('div', { style: styleFor(isOn), onClick: () => setOn(true) });
    }), root);
  },
  async Vue(root) {
    const { createApp, h, ref } = await import('vue');
    const isOn = ref(false);
    createApp(() => h('div', { style: styleFor(isOn.value), onClick: () => (isOn.value = true) })).mount(root);
  },
};

test.each(Object.keys(MOUNTS))("%s runs inside run(), whose loop paints what it changes", async (name) => {
  const [page, RuntimeEvent] = [await open('<div id=root></div>'), Event];
  const uninstall = installGlobals(page);
  vi.stubEnv('RINCH_HEADLESS', '1');
  await MOUNTS[name](document.getElementById('root'));
  const app = await run(page);
  onTestFinished(() => app.close());
  await vi.waitFor(() => expect(colorAt(page, 5, 5)).toBe('#ff0000'), 30_000);
  page.mouse.click(5, 5);
  await vi.waitFor(() => expect(colorAt(page, 5, 5)).toBe('#0000ff'), 30_000);
  await new Promise(setImmediate);
  app.close();
  document.createElement('p').style.color = 'red';
  uninstall();
  expect([typeof document, Event]).toEqual(['undefined', RuntimeEvent]);
});
