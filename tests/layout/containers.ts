import { expect, test } from 'vitest';
import { openPage } from '../../crates-ts/node/index.ts';

/** Each character is 6px wide, and each line 12px high. */
const SHEET = 'body { margin: 0; width: 400px; font: 10px/12px monospace } i { display: block; font-style: normal }';

export function openLayout(body: string) {
  return openPage({ html: `<!doctype html><style>${SHEET}</style>${body}`, pixels: false, systemFonts: false });
}

/** `boxes` has `x y width height` for the container, and then for each element in it. */
type ContainerCase = [name: string, containerStyle: string, items: string, boxes: string];

export function testContainers(display: string, cases: ContainerCase[]) {
  test.each(cases)('%s', async (_name, style, items, expected) => {
    using page = await openLayout(`<main style="display:${display};${style}">${items}</main>`);
    const boxes = [...page.document.querySelectorAll('body *')].map((element) => {
      const { x, y, width, height } = element.getBoundingClientRect();
      return [x, y, width, height].map(Math.round).join(' ');
    });
    expect(boxes.join(', ')).toBe(expected);
  });
}
