import { expect } from 'vitest';
import { Animation, CSSTransition, KeyframeEffect } from '../../crates-ts/style/index.ts';
import { openPage } from '../../crates-ts/testing/index.ts';
import { copySelection } from './fresh-selection.ts';
import { copyFocusAndTopLayer, copyPartsAndPointer, expectHoverAtPointer } from './input-state.ts';
import { pixelDifference } from './pages.ts';

const elementsOf = ({ document }) => [...document.querySelectorAll('*')];

/** Animations are state: each is set to its time. Transitions, and what a program made, are first made again. */
function copyAnimations(page, fresh, copyOf) {
  const { timeline } = fresh.document;
  const originals = page.document.getAnimations().filter(({ effect }) => copyOf.has(effect.target));
  const seek = (copy, { playbackRate, currentTime }) => Object.assign(copy, { playbackRate, currentTime });
  const cancelTransitions = () => fresh.document.getAnimations().forEach((each) => each.transitionProperty && !each.id && each.cancel());
  cancelTransitions();
  for (const original of originals.filter(({ animationName }) => !animationName)) {
    const { target, pseudo, pseudoElement, course, timing, keyframes, composite } = original.effect;
    const effect = Object.assign(new KeyframeEffect(timeline, copyOf.get(target), null, { pseudoElement }), { timing, keyframes, composite });
    const copy = course ? new CSSTransition(timeline, { element: effect.target, pseudo }, course, timing) : new Animation(timeline, effect);
    seek(copy, original).id = 'copy';
    cancelTransitions();
  }
  const isTwin = (copy) => ({ animationName, order, effect }) =>
    animationName === copy.animationName && order === copy.order && copyOf.get(effect.target) === copy.effect.target && effect.pseudo === copy.effect.pseudo;
  for (const copy of [...timeline.styled].flatMap((target) => target.cssAnimations)) {
    const original = originals.find(isTwin(copy));
    if (original) seek(copy, original);
    else copy.cancel();
  }
  cancelTransitions();
}

/** A page that has run no frame, in the state that `page` is in. */
export async function freshCopyOf(page, options = {}) {
  const { window, document } = page;
  const fresh = await openPage({
    ...options,
    html: document.compatMode === 'BackCompat' ? '' : '<!doctype html>',
    width: window.innerWidth,
    height: window.innerHeight,
    scale: window.devicePixelRatio,
    colorScheme: window.matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light',
    reducedMotion: window.matchMedia('(prefers-reduced-motion)').matches,
  });
  fresh.document.documentElement.replaceWith(fresh.document.importNode(document.documentElement, true));
  const copies = elementsOf(fresh);
  const copyOf = new Map(elementsOf(page).map((element, index) => [element, copies[index]]));
  for (const [element, copy] of copyOf) if (element.localName === 'option') copy.selected = element.selected;
  copyFocusAndTopLayer(page, fresh, copyOf);
  await fresh.settled();
  copySelection(page, fresh, copyOf);
  copyAnimations(page, fresh, copyOf);
  for (const [{ scrollLeft, scrollTop }, copy] of copyOf) if (scrollLeft !== 0 || scrollTop !== 0) copy.scrollTo(scrollLeft, scrollTop);
  copyPartsAndPointer(page, fresh, copyOf);
  return fresh;
}

function geometryOf(page) {
  return elementsOf(page).map((element, index) => {
    const rects = element.getClientRects().map(({ x, y, width, height }) => [x, y, width, height].join(' '));
    return `${index} ${element.localName}: ${rects.join(', ')}; scrolls ${element.scrollLeft} ${element.scrollTop}`;
  });
}

/** Renders the page, and compares its boxes and pixels with those of a fresh one. */
export async function expectFresh(page, options = {}) {
  page.render();
  const fresh = await freshCopyOf(page, options);
  try {
    fresh.render();
    expect(geometryOf(page)).toEqual(geometryOf(fresh));
    expect(pixelDifference(page, fresh)).toBeNull();
    expectHoverAtPointer(page, fresh);
  } finally {
    fresh.close();
  }
}
