import { expect } from 'vitest';
import { open } from '../support/pages.ts';

/** `boxes` is `x y width height` of each element that matches, to a tenth of a pixel, with commas between. */
export async function expectBoxes(markup, selector, boxes) {
  const { document } = await open(markup, { pixels: false });
  const found = [...document.querySelectorAll(selector)].map((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x, y, width, height].map((length) => Number(length.toFixed(1))).join(' ');
  });
  expect(found.join(', ')).toBe(boxes);
}
