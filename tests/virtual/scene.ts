import { expect, onTestFinished, vi } from 'vitest';
import { Theme, h, mount } from '../../crates-ts/ui/index.ts';
import { open } from '../support/pages.ts';

/** Renders until the page is idle. A scroll by a script is told in the next frame, so that takes two. */
export function settle(page) {
  for (let frames = 0; page.needsFrame; frames++) {
    expect(frames, 'the page comes to rest').toBeLessThan(3);
    page.render();
  }
}

/** A page that one view fills. The test fails if it leaves a diagnostic, or an error that it has not taken from `errors`. */
export async function showing(view, options = {}) {
  const page = await open('<style>html, body { height: 100% }</style>', { width: 400, height: 300, ...options });
  const errors = [];
  vi.spyOn(page.document.services, 'reportError').mockImplementation((error) => errors.push(error));
  onTestFinished(() => expect([...errors, ...page.diagnostics]).toEqual([]));
  const unmount = mount(page, () => h(Theme, null, view));
  const first = page.render();
  settle(page);
  return { page, first, errors, unmount };
}

export const all = (page, selector) => [...page.document.querySelectorAll(selector)];
export const numbers = (length, from = 0) => Array.from({ length }, (_, index) => from + index);

export function centreOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

export function press(page, ...keys) {
  for (const key of keys) page.keyboard.press(key);
  page.render();
}
