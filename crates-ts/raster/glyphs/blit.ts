import { type Bitmap, type Pixel, fade, multiplyBytes, over, pixelIndex } from '../bitmap.ts';
import { type Patch, SOLID } from '../coverage/patch.ts';
import type { DrawState } from '../draw-state.ts';
import type { GlyphImage } from './glyph-cache.ts';

/** Most text lies on a flat backdrop, where a pixel depends on its coverage alone. */
export interface Palette {
  readonly color: Pixel;
  readonly gamma: Uint8Array;
  readonly backdrop: Pixel;
  /** By coverage. */
  readonly blended: Int32Array;
}

const MOST_PALETTES = 16;
/** The latest first. They change no pixel and no count. */
const palettes: Palette[] = [];

/** For the backdrop that is nearest to (x, y) in the area. */
export function paletteFor(color: Pixel, gamma: Uint8Array, { target, area }: DrawState, x: number, y: number): Palette {
  const column = Math.max(area.x, Math.min(x, area.x + area.width - 1));
  const row = Math.max(area.y, Math.min(y, area.y + area.height - 1));
  const backdrop = target.pixels[pixelIndex(target, column, row)] | 0;
  for (const known of palettes) if (known.color === color && known.backdrop === backdrop && known.gamma === gamma) return known;
  const blended = (palettes.length === MOST_PALETTES ? palettes.pop()?.blended : null) ?? new Int32Array(256);
  for (let covered = 0; covered < 256; covered++) blended[covered] = over(fade(color, gamma[covered]), backdrop);
  palettes.unshift({ color, gamma, backdrop, blended });
  return palettes[0];
}

/** What `fillColor` does, without a patch for each glyph. */
export function blitGlyph(target: Bitmap, image: GlyphImage, left: number, top: number, clip: Patch, palette: Palette): void {
  const { pixels } = target;
  const { data, width } = image;
  const { color, gamma, backdrop, blended } = palette;
  const from = Math.max(left, clip.left) | 0;
  const count = (Math.min(left + width, clip.right) - from) | 0;
  const first = Math.max(top, clip.top) | 0, bottom = Math.min(top + image.height, clip.bottom) | 0;
  if (count <= 0) return;
  const stride = target.width | 0;
  let start = pixelIndex(target, from, first) | 0, row = ((first - top) * width + from - left) | 0;
  for (let y = first; y < bottom; y++, start += stride, row += width) {
    if (clip.data === SOLID) {
      for (let i = 0; i < count; i++) {
        const pixel = pixels[start + i], raw = data[row + i];
        pixels[start + i] = pixel === backdrop ? blended[raw] : over(fade(color, gamma[raw]), pixel);
      }
      continue;
    }
    const clipRow = (clip.base + from * clip.xStep + y * clip.yStep) | 0;
    for (let i = 0; i < count; i++) {
      const covered = multiplyBytes(gamma[data[row + i]], clip.data[clipRow + i * clip.xStep]);
      pixels[start + i] = over(fade(color, covered), pixels[start + i]);
    }
  }
}
