import { expect, it } from 'vitest';
import { colorAt, rendered } from '../support/pages.ts';

it.each([
  ['', '#008000'],
  ['transform: rotateY(180deg)', '#ff0000'],
  ['transform: rotateY(180deg); transform-style: flat', '#008000'],
])('shows the right face of a card with {%s}', async (turn, expected) => {
  const page = await rendered(`<style>p { position: absolute; inset: 0; margin: 0; backface-visibility: hidden }</style>
    <div style="position: relative; height: 20px; transform-style: preserve-3d; ${turn}">
      <p style="background: green"></p><p style="background: red; transform: rotateY(180deg)"></p>
    </div>`);
  expect(colorAt(page, 10, 10)).toBe(expected);
});
