import { expect, onTestFinished, test } from 'vitest';
import { openPage } from '../../crates-ts/testing/index.ts';

const SHEET = `<style>
  body, p { margin: 0 }
  p { width: 200px }
  i { display: inline-block; width: 10px; height: 10px; font-style: normal }
</style>`;

function describeRects(element) {
  const rects = Array.from(element.getClientRects(), ({ x, y, width, height }) => [x, y, width, height].map((n) => +n.toFixed(2)).join(' '));
  return `${element.localName} ${rects.join(', ')}`;
}

/** `rects` are Chromium's client rects, as `x y width height`, for each element but `br` and `wbr`. */
export function expectLayouts(cases) {
  for (const { name, html, rects, quirks } of cases) {
    test(name, async () => {
      const page = await openPage({ html: `${quirks ? '' : '<!doctype html>'}${SHEET}${html}`, pixels: false });
      onTestFinished(() => page.close());
      expect(Array.from(page.document.querySelectorAll('body :not(br, wbr, style)'), describeRects)).toEqual(rects);
    });
  }
}
