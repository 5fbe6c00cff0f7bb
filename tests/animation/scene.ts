import { find, rendered } from '../support/pages.ts';

const TYPES = [
  'transitionrun', 'transitionstart', 'transitionend', 'transitioncancel', 'animationstart', 'animationiteration', 'animationend',
  'animationcancel',
];

export const KEYFRAMES = `@keyframes spin { to { transform: rotate(360deg) } } @keyframes fade { to { opacity: 0 } }
  @keyframes slide { from { margin-left: 0 } to { margin-left: 100px } }`;

/** A rendered page, its `#a`, and a log of animation events as `time type name elapsed`. */
export async function scene(css, markup = '<div id="a">text</div>', options = {}) {
  const page = await rendered(`<style>${KEYFRAMES} ${css}</style>${markup}`, options);
  const element = find(page, '#a');
  const log = [];
  const listen = () => TYPES.forEach((type) => page.document.addEventListener(type, (event) => {
    log.push(`${page.clock.now} ${type} ${event.propertyName ?? event.animationName}${event.pseudoElement} ${event.elapsedTime}`);
  }));
  const read = (name, pseudo = null, from = element) => page.window.getComputedStyle(from, pseudo).getPropertyValue(name);
  const frameAfter = (milliseconds) => (page.clock.advance(milliseconds), page.render());
  return { page, element, log, listen, read, frameAfter };
}
