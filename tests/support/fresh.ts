import { expect } from 'vitest';
import { openPage } from '../../crates-ts/testing/index.ts';
import { copyAnimations } from './fresh-animations.ts';
import { copySelection } from './fresh-selection.ts';
import { copyFocusAndTopLayer, copyPartsAndPointer, expectHoverAtPointer } from './input-state.ts';
import { pixelDifference } from './pages.ts';

const elementsOf = ({ document }) => [...document.querySelectorAll('*')];

function copyScrolls(copyOf) {
  for (const [{ scrollLeft, scrollTop }, copy] of copyOf) if (scrollLeft !== 0 || scrollTop !== 0) copy.scrollTo(scrollLeft, scrollTop);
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
  const seekCssAnimations = copyAnimations(page, fresh);
  copyScrolls(copyOf);
  copyPartsAndPointer(page, fresh, copyOf);
  // What an open list shows has only now begun to animate, and can only now scroll.
  if (document.querySelector('select:open')) {
    seekCssAnimations();
    copyScrolls(copyOf);
  }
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
