import { Animation, CSSTransition, KeyframeEffect } from '../../crates-ts/style/index.ts';

const COPY = 'copy';

const seek = (copy, { playbackRate, currentTime }) => Object.assign(copy, { playbackRate, currentTime });

function remake({ effect: { target, pseudo, pseudoElement, course, timing, keyframes, composite } }, timeline, copyOf) {
  if (course) return new CSSTransition(timeline, { element: copyOf.get(target), pseudo }, course, timing);
  const effect = new KeyframeEffect(timeline, copyOf.get(target), null, { pseudoElement });
  return new Animation(timeline, Object.assign(effect, { timing, keyframes, composite }));
}

/** Animations are state: each is set to its time. Transitions, and what a program made, are first made again.
 * The result sets those of CSS again. */
export function copyAnimations(page, { document }, copyOf) {
  const originals = page.document.getAnimations().filter(({ effect }) => copyOf.has(effect.target));
  const isTwinOf = (copy) => ({ animationName, order, effect: { target, pseudo } }) =>
    animationName === copy.animationName && order === copy.order && copyOf.get(target) === copy.effect.target && pseudo === copy.effect.pseudo;
  const dropOwnTransitions = () => {
    const own = () => document.getAnimations().filter(({ transitionProperty, id }) => transitionProperty && id !== COPY);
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
    seek(remake(original, document.timeline, copyOf), original).id = COPY;
    // A transition of `display` keeps what is in the element rendered.
    seekCssAnimations();
  }
  return seekCssAnimations;
}
