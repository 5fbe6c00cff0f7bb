// Works a page as its user does: through the mouse and the keyboard, with a frame after each step.
import { expect, onTestFinished, vi } from 'vitest';
import { mount } from '../../crates-ts/ui/index.ts';
import { open } from '../support/pages.ts';

/** The test fails if a handler or an effect throws, or if the page ignores any of the CSS. */
export async function use(view, options = {}) {
  const page = await open('', options);
  const { document, mouse, keyboard } = page;
  const errors = vi.spyOn(document.services, 'reportError');
  onTestFinished(() => expect([...errors.mock.calls, ...page.diagnostics]).toEqual([]));
  const unmount = mount(page, view);
  page.render();

  const all = (selector) => [...document.querySelectorAll(selector)];
  /** By its selector, and by its name if one is given. */
  const get = (selector, name) => {
    const element = all(selector).find((each) => name === undefined || nameOf(each) === name);
    if (!element) throw new Error(`nothing matches ${selector} ${name ?? ''}`);
    return element;
  };
  const centre = (...query) => {
    const { x, y, width, height } = get(...query).getBoundingClientRect();
    if (width === 0) throw new Error(`${query.join(' ')} is not shown`);
    return [x + width / 2, y + height / 2];
  };
  const step = (action) => (...values) => {
    action(...values);
    return page.render();
  };
  return {
    page,
    unmount,
    all,
    get,
    centre,
    texts: (selector) => all(selector).map((element) => element.textContent),
    focused: () => (document.activeElement === document.body ? null : nameOf(document.activeElement)),
    click: step((...query) => mouse.click(...centre(...query))),
    dblclick: step((...query) => mouse.dblclick(...centre(...query))),
    hover: step((...query) => mouse.move(...centre(...query))),
    type: step((text) => keyboard.type(text)),
    press: (...keys) => keys.forEach(step((key) => keyboard.press(key))),
    wait: step((milliseconds) => page.clock.advance(milliseconds)),
  };
}

function nameOf(element) {
  return element.getAttribute('aria-label') ?? (element.labels?.[0] ?? element).textContent;
}
