import type { GlyphsItem } from '../../paint/index.ts';
import { type Bitmap, type Pixel, fade, multiplyBytes, over, pixelIndex } from '../bitmap.ts';
import { type Patch, SOLID, maskPatch } from '../coverage/patch.ts';
import { concatenate } from '../device-space.ts';
import type { DrawState, Drawer } from '../draw-state.ts';
import { colorGlyphItems } from './color-glyphs.ts';
import { type GlyphCache, type GlyphImage, PHASES } from './glyph-cache.ts';
import { isLargeStrike, mayShow, snapGlyph, strikeOf } from './placement.ts';
import { glyphMask } from './strike.ts';
import { UNCORRECTED, textGamma } from './text-gamma.ts';

/** What `fillColor` does, without a patch for each glyph. */
function blitGlyph(target: Bitmap, image: GlyphImage, left: number, top: number, clip: Patch, color: Pixel, gamma: Uint8Array): void {
  const { pixels } = target;
  const { data, width } = image;
  const from = Math.max(left, clip.left) | 0;
  const count = (Math.min(left + width, clip.right) - from) | 0;
  if (count <= 0) return;
  const bottom = Math.min(top + image.height, clip.bottom) | 0;
  const isSolid = clip.data === SOLID;
  for (let y = Math.max(top, clip.top) | 0; y < bottom; y++) {
    const start = pixelIndex(target, from, y) | 0;
    const row = ((y - top) * width + from - left) | 0;
    const clipRow = (clip.base + from * clip.xStep + y * clip.yStep) | 0;
    for (let i = 0; i < count; i++) {
      const raw = data[row + i];
      if (raw === 0) continue;
      const covered = isSolid ? gamma[raw] : multiplyBytes(gamma[raw], clip.data[clipRow + i * clip.xStep]);
      pixels[start + i] = over(fade(color, covered), pixels[start + i]);
    }
  }
}

export function drawGlyphs(drawer: Drawer, cache: GlyphCache, item: GlyphsItem, state: DrawState): void {
  const { typeface, glyphs, positions } = item.run;
  const { matrix, area } = state;
  const strike = strikeOf(item, matrix);
  const ink = drawer.ink(item.brush, matrix);
  if (ink === null || !strike) return;
  const isLarge = isLargeStrike(strike);
  const gamma = typeof item.brush === 'number' && !item.blur ? textGamma(item.brush) : UNCORRECTED;
  const images = cache.imagesOf(strike);
  for (let index = 0; index < glyphs.length; index++) {
    const glyph = glyphs[index];
    const localX = item.x + positions[2 * index] * item.scale;
    const localY = item.y + positions[2 * index + 1] * item.scale;
    const x = snapGlyph(matrix.a * localX + matrix.c * localY + matrix.e, matrix.a !== 0);
    const y = snapGlyph(matrix.b * localX + matrix.d * localY + matrix.f, matrix.b !== 0);
    if (!mayShow(strike, glyph, x, y, area)) continue;
    const color = typeface.colorGlyph(glyph);
    if (color) {
      const placed = concatenate({ a: 1, b: 0, c: 0, d: 1, e: x - matrix.e, f: y - matrix.f }, matrix);
      drawer.drawItems(colorGlyphItems(color, item), { ...state, matrix: placed });
    } else if (isLarge) {
      const mask = glyphMask(strike, glyph, x, y);
      if (mask) drawer.fill(drawer.shapes.maskCoverage(mask, area), ink, state);
    } else {
      const [wholeX, wholeY] = [Math.floor(x), Math.floor(y)];
      const image = cache.image(strike, images, glyph, (x - wholeX) * PHASES, (y - wholeY) * PHASES);
      const { width, height } = image;
      const [left, top] = [wholeX + image.left, wholeY + image.top];
      if (width === 0) continue;
      if (typeof ink === 'number') for (const clip of state.clip) blitGlyph(state.target, image, left, top, clip, ink, gamma);
      else drawer.fill([maskPatch(left, top, width, height, image.data.map((value) => gamma[value]))], ink, state);
    }
  }
}
