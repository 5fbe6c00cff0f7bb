import { openPage } from '../../crates-ts/node/index.ts';

const PALETTE = { '.': [255, 255, 255], '#': [0, 0, 0], 'r': [255, 0, 0], 'b': [0, 0, 255], '+': [128, 128, 128] };
const SIZE = 40;
const CELL_CENTRES = [5, 15, 25, 35];

export function openPicture(body: string) {
  const html = `<!doctype html><body style="margin:0;font:0 monospace">${body}`;
  return openPage({ html, width: SIZE, height: SIZE, systemFonts: false });
}

/** Renders, and gives four rows of four samples, each as its letter in the palette. */
export function sample(page): string {
  page.render();
  const { data } = page.pixels();
  const letterAt = (x: number, y: number) => {
    const matches = (color: number[]) => color.every((value, channel) => Math.abs(value - data[(y * SIZE + x) * 4 + channel]) <= 8);
    return Object.keys(PALETTE).find((letter) => matches(PALETTE[letter])) ?? '?';
  };
  return CELL_CENTRES.map((y) => CELL_CENTRES.map((x) => letterAt(x, y)).join('')).join(' ');
}
