import { expect, test } from 'vitest';
import { For, Show, effect, mount, onCleanup, onMount, signal } from '../../crates-ts/ui/index.ts';
import { jsx } from '../../crates-ts/ui/jsx-runtime.ts';
import { expectFresh } from '../support/fresh.ts';
import { find, rendered } from '../support/pages.ts';

function listen(type, act) {
  return (page, fail) => {
    page.document.addEventListener(type, fail, { capture: true, once: true });
    act(page);
  };
}

function observe(name, options?) {
  return (page, fail) => {
    const observer = new page.window[name](() => [observer.disconnect(), fail()]);
    observer.observe(find(page, 'input'), options);
    find(page, 'input').title = 'a';
  };
}

/** Mounts a view, and then turns its signal on. */
function switched(view) {
  return (page, fail) => {
    const isOn = signal(false);
    mount(page, () => view(isOn, fail));
    isOn.set(true);
  };
}

const type = (page) => [find(page, 'input').focus(), page.keyboard.type('a')];

test.each([
  ['a mouse listener', listen('mouseover', (page) => page.mouse.move(5, 5))],
  ['a click listener', listen('click', (page) => page.mouse.click(5, 5))],
  ...['focus', 'keydown', 'beforeinput', 'input', 'selectionchange'].map((name) => [`a ${name} listener`, listen(name, type)]),
  ['a scroll listener', listen('scroll', (page) => page.window.scrollTo(0, 5))],
  ['an animation listener', listen('animationend', (page) => (find(page, 'input').style.animation = 'fade 5ms'))],
  ['an async listener', (page, fail) => listen('click', () => find(page, 'p').click())(page, async () => fail())],
  ['a timer', (page, fail) => page.window.setTimeout(fail, 5)],
  ['a frame callback', (page, fail) => page.window.requestAnimationFrame(fail)],
  ['a ResizeObserver', observe('ResizeObserver')],
  ['an IntersectionObserver', observe('IntersectionObserver')],
  ['a MutationObserver', observe('MutationObserver', { attributes: true })],
  ['a custom element', (page, fail) => {
    page.window.customElements.define('x-y', class extends page.window.HTMLElement { connectedCallback() { fail(); } });
    page.document.body.append(page.document.createElement('x-y'));
  }],
  ['an effect', switched((isOn, fail) => void effect(() => isOn() && fail()))],
  ['a clean-up', switched((isOn, fail) => void effect(() => isOn() || onCleanup(fail)))],
  ['a bound attribute', switched((isOn, fail) => jsx('b', { title: () => isOn() && fail(), children: 'a' }))],
  ['a component', switched((isOn, fail) => jsx(Show, { when: isOn, children: [jsx('b', { children: 'a' }), jsx(fail, {})] }))],
  ['onMount', switched((isOn, fail) => jsx(Show, { when: isOn, children: jsx(() => onMount(fail), {}) }))],
  ['a row', switched((isOn, fail) => jsx(For, { each: () => (isOn() ? [1, 0, 3] : []), children: (item) => item || fail() }))],
])('%s that throws is reported once, and the next frames are right', async (_name, start) => {
  const page = await rendered('<style>@keyframes fade { to { opacity: 0 } }</style><input><p style="height:900px">before</p>');
  const reported = [];
  page.onUncaughtError = (error) => reported.push(error.message);
  start(page, () => {
    find(page, 'p').append(' half done');
    throw new Error('failed');
  });
  for (let frame = 0; frame < 2; frame++) {
    page.render();
    page.clock.advance(10);
    await page.settled();
  }
  await expectFresh(page);
  expect([reported, find(page, 'p').textContent]).toEqual([['failed'], 'before half done']);
  find(page, 'p').prepend('after ');
  await expectFresh(page);
});
