import { Animation, CSSTransition, KeyframeEffect } from '../../crates-ts/style/index.ts';
import { twinOf } from './twin.ts';

const COPY = 'copy';

const seek = (copy, { playbackRate, currentTime }) => Object.assign(copy, { playbackRate, currentTime });

/** With those in shadow trees, such as the copies that an SVG `use` shows. */
function allAnimationsOf(document) {
  const own = document.getAnimations();
  const shadowRoots = new Set([...document.timeline.styled].map(({ element }) => element.treeScope).filter((root) => root !== document));
  return [...own, ...[...shadowRoots].flatMap((root) => document.timeline.animationsOf(root, true))];
}

function remake({ effect: { target, pseudo, pseudoElement, course, timing, keyframes, composite } }, fresh) {
  const { timeline } = fresh.document;
  if (course) return new CSSTransition(timeline, { element: twinOf(target, fresh), pseudo }, course, timing);
  const effect = new KeyframeEffect(timeline, twinOf(target, fresh), null, { pseudoElement });
  return new Animation(timeline, Object.assign(effect, { timing, keyframes, composite }));
}

/** Animations are state: each is set to its time. Transitions, and what a program made, are first made again.
 * The result sets those of CSS again. */
export function copyAnimations(page, fresh) {
  const { document } = fresh;
  const originals = allAnimationsOf(page.document);
  const isTwinOf = (copy) => ({ animationName, order, effect: { target, pseudo } }) =>
    animationName === copy.animationName && order === copy.order && pseudo === copy.effect.pseudo &&
    twinOf(target, fresh) === copy.effect.target;
  const dropOwnTransitions = () => {
    const own = () => allAnimationsOf(document).filter(({ transitionProperty, id }) => transitionProperty && id !== COPY);
    while (own().length > 0) for (const transition of own()) transition.cancel();
  };
  const seekCssAnimations = () => {
    dropOwnTransitions();
    for (const copy of [...document.timeline.styled].flatMap((target) => target.cssAnimations)) {
      const original = originals.find(isTwinOf(copy));
      if (original) seek(copy, original);
      else copy.cancel();
    }
    dropOwnTransitions();
  };
  seekCssAnimations();
  for (const original of originals.filter(({ animationName }) => !animationName)) {
    seek(remake(original, fresh), original).id = COPY;
    // A transition of `display` keeps what is in the element rendered.
    seekCssAnimations();
  }
  return seekCssAnimations;
}
