import type { CompositeMode } from '../paint/index.ts';
import { type Bitmap, type Pixel, fade, over, packPixel, pixelIndex } from './bitmap.ts';
import type { Coverage } from './coverage/patch.ts';

type Compositor = (source: Pixel, backdrop: Pixel) => Pixel;
/** Unpremultiplied red, green and blue, from 0 to 1. */
type Channels = Float64Array;

const [sourceColor, backdropColor, blended] = [0, 0, 0].map(() => new Float64Array(3));

function unpack(pixel: Pixel, into: Channels): void {
  for (let channel = 0; channel < 3; channel++) into[channel] = ((pixel >> (8 * channel)) & 255) / (pixel >>> 24);
}

/** https://drafts.fxtf.org/compositing/#blending. `blend` writes its result to `blended`. */
function blending(blend: (backdrop: Channels, source: Channels) => void): Compositor {
  return (source, backdrop) => {
    if (source === 0 || backdrop === 0) return source | backdrop;
    unpack(source, sourceColor);
    unpack(backdrop, backdropColor);
    blend(backdropColor, sourceColor);
    const both = ((source >>> 24) * (backdrop >>> 24)) / 255;
    const sourceOnly = (source >>> 24) - both, backdropOnly = (backdrop >>> 24) - both;
    for (let i = 0; i < 3; i++) {
      blended[i] = sourceOnly * sourceColor[i] + backdropOnly * backdropColor[i] + both * Math.min(1, Math.max(0, blended[i]));
    }
    return packPixel(blended[0], blended[1], blended[2], sourceOnly + backdropOnly + both);
  };
}

function separable(blend: (backdrop: number, source: number) => number): Compositor {
  return blending((backdrop, source) => {
    for (let i = 0; i < 3; i++) blended[i] = blend(backdrop[i], source[i]);
  });
}

const screen = (backdrop: number, source: number): number => backdrop + source - backdrop * source;
const hardLight = (backdrop: number, source: number): number => (source <= 0.5 ? backdrop * 2 * source : screen(backdrop, 2 * source - 1));

function softLight(backdrop: number, source: number): number {
  if (source <= 0.5) return backdrop - (1 - 2 * source) * backdrop * (1 - backdrop);
  const lifted = backdrop <= 0.25 ? ((16 * backdrop - 12) * backdrop + 4) * backdrop : Math.sqrt(backdrop);
  return backdrop + (2 * source - 1) * (lifted - backdrop);
}

const lowest = (color: Channels): number => Math.min(color[0], color[1], color[2]);
const highest = (color: Channels): number => Math.max(color[0], color[1], color[2]);
const luminosity = (color: Channels): number => 0.3 * color[0] + 0.59 * color[1] + 0.11 * color[2];

/** https://drafts.fxtf.org/compositing/#blendingnonseparable: takes each of the three qualities from one of the colours. */
function combine(hueOf: Channels, saturationOf: Channels, luminosityOf: Channels): void {
  const range = highest(hueOf) - lowest(hueOf);
  const gain = range > 0 ? (highest(saturationOf) - lowest(saturationOf)) / range : 0;
  const level = luminosity(luminosityOf);
  const mean = luminosity(hueOf);
  for (let i = 0; i < 3; i++) blended[i] = level + (hueOf[i] - mean) * gain;
  const low = lowest(blended), high = highest(blended);
  const squeeze = low < 0 ? level / (level - low) : high > 1 ? (1 - level) / (high - level) : 1;
  for (let i = 0; i < 3; i++) blended[i] = level + (blended[i] - level) * squeeze;
}

function add(a: Pixel, b: Pixel): Pixel {
  let sum = 0;
  for (let shift = 0; shift < 32; shift += 8) sum |= Math.min(255, ((a >> shift) & 255) + ((b >> shift) & 255)) << shift;
  return sum;
}

const outside = (pixel: Pixel, other: Pixel): Pixel => fade(pixel, 255 - (other >>> 24));

const COMPOSITORS: Record<CompositeMode, Compositor> = {
  normal: over,
  multiply: separable((backdrop, source) => backdrop * source),
  screen: separable(screen),
  overlay: separable((backdrop, source) => hardLight(source, backdrop)),
  darken: separable(Math.min),
  lighten: separable(Math.max),
  'color-dodge': separable((backdrop, source) => (backdrop === 0 ? 0 : backdrop / (1 - source))),
  'color-burn': separable((backdrop, source) => (backdrop === 1 ? 1 : 1 - (1 - backdrop) / source)),
  'hard-light': separable(hardLight),
  'soft-light': separable(softLight),
  difference: separable((backdrop, source) => Math.abs(backdrop - source)),
  exclusion: separable((backdrop, source) => backdrop + source - 2 * backdrop * source),
  hue: blending((backdrop, source) => combine(source, backdrop, backdrop)),
  saturation: blending((backdrop, source) => combine(backdrop, source, backdrop)),
  color: blending((backdrop, source) => combine(source, source, backdrop)),
  luminosity: blending((backdrop, source) => combine(backdrop, backdrop, source)),
  'plus-lighter': add,
  'source-in': (source, backdrop) => fade(source, backdrop >>> 24),
  'source-out': outside,
  xor: (source, backdrop) => add(outside(source, backdrop), outside(backdrop, source)),
};

/** Combines the covered part of one bitmap with another, at the same place. */
export function blendBitmap(target: Bitmap, coverage: Coverage, source: Bitmap, mode: CompositeMode): void {
  const composite = COMPOSITORS[mode];
  let color = 0, backdrop = 0, result = 0;
  for (const { left, top, right, bottom, data, base, xStep, yStep } of coverage) {
    for (let y = top; y < bottom; y++) {
      const start = pixelIndex(target, left, y) | 0, from = pixelIndex(source, left, y) | 0;
      const row = (base + left * xStep + y * yStep) | 0;
      for (let i = 0; i < right - left; i++) {
        if (source.pixels[from + i] !== color || target.pixels[start + i] !== backdrop) {
          color = source.pixels[from + i];
          backdrop = target.pixels[start + i];
          result = composite(color, backdrop);
        }
        const covered = data[row + i * xStep];
        target.pixels[start + i] = covered === 255 ? result : add(fade(result, covered), fade(backdrop, 255 - covered));
      }
    }
  }
}
