// Endless content that never repeats, so that whatever keeps some of it without bound shows.
import { readFileSync } from 'node:fs';
import { toPng } from '../../node/index.ts';

const FONT = readFileSync('fonts/JetBrainsMono-Bold.ttf');
const PICTURE_SIDE = 48;

/** The same for each seed on every run. */
const scatter = (seed: number): number => Math.imul(seed + 1, 0x9e3779b1) >>> 0;

export const color = (seed: number): string => `#${(scatter(seed) >>> 8).toString(16).padStart(6, '0')}`;

export function words(seed: number, count: number): string {
  return Array.from({ length: count }, (_, index) => scatter(seed * 1000 + index).toString(36)).join(' ');
}

export function picture(seed: number): Promise<Uint8Array> {
  const byteAt = (at: number): number => (at % 4 === 3 ? 255 : scatter(seed + (at >> 6)) >>> 24);
  const data = Uint8ClampedArray.from({ length: 4 * PICTURE_SIDE ** 2 }, (_, at) => byteAt(at));
  return toPng({ width: PICTURE_SIDE, height: PICTURE_SIDE, data });
}

/** A font file that differs from every other, by what follows its tables. */
export const font = (seed: number): Uint8Array => Buffer.concat([FONT, Buffer.alloc(seed)]);

export function drawing(seed: number, side = 40): string {
  const [a, b] = [8 + (scatter(seed) % 997) / 50, 8 + (scatter(seed + 1) % 991) / 50];
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${side}" height="${side}" viewBox="0 0 40 40">
    <path d="M2 2Q${a} 0 38 ${b}T${a} 38z" fill="${color(seed)}" stroke="black" stroke-dasharray="${a / 4}"/></svg>`;
}

export function sheet(seed: number): string {
  const rules = Array.from({ length: 30 }, (_, index) => `.c${seed}-${index} > b:not(.x${index}) { color: ${color(seed + index)} }`);
  return `${rules.join('\n')}
    @font-face { font-family: Own${seed}; src: url(own.ttf) }
    :root { --gap${seed}: ${4 + (seed % 9)}px }
    h1 { font: ${18 + (seed % 23)}px Own${seed}; text-shadow: 0 1px ${1 + (seed % 4)}px ${color(seed)} }
    section { display: ${['flex', 'grid', 'block'][seed % 3]}; gap: var(--gap${seed}); border-radius: ${seed % 17}px;
      box-shadow: 0 2px ${seed % 13}px ${color(seed + 2)}; background: linear-gradient(${seed}deg, ${color(seed)}, white) }`;
}
