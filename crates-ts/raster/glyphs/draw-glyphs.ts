import type { GlyphsItem } from '../../paint/index.ts';
import { maskPatch } from '../coverage/patch.ts';
import { concatenate } from '../device-space.ts';
import type { DrawState, Drawer } from '../draw-state.ts';
import { type Palette, blitGlyph, paletteFor } from './blit.ts';
import { colorGlyphItems } from './color-glyphs.ts';
import { type GlyphCache, PHASES } from './glyph-cache.ts';
import { isLargeStrike, mayShow, snapGlyph, strikeOf } from './placement.ts';
import { glyphMask } from './strike.ts';
import { UNCORRECTED, textGamma } from './text-gamma.ts';

export function drawGlyphs(drawer: Drawer, cache: GlyphCache, item: GlyphsItem, state: DrawState): void {
  const { typeface, glyphs, positions } = item.run;
  const { matrix, area } = state;
  const strike = strikeOf(item, matrix);
  const ink = drawer.ink(item.brush, matrix);
  if (ink === null || !strike) return;
  const isLarge = isLargeStrike(strike);
  const gamma = typeof item.brush === 'number' && !item.blur ? textGamma(item.brush) : UNCORRECTED;
  const images = cache.imagesOf(strike);
  let palette: Palette | null = null;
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
      const wholeX = Math.floor(x), wholeY = Math.floor(y);
      const image = cache.image(strike, images, glyph, ((x - wholeX) * PHASES) | 0, ((y - wholeY) * PHASES) | 0);
      const { width, height } = image;
      const left = (wholeX + image.left) | 0, top = (wholeY + image.top) | 0;
      if (width === 0) continue;
      if (typeof ink === 'number') {
        palette ??= paletteFor(ink, gamma, state, left, top);
        for (const clip of state.clip) blitGlyph(state.target, image, left, top, clip, palette);
      } else drawer.fill([maskPatch(left, top, width, height, image.data.map((value) => gamma[value]))], ink, state);
    }
  }
}
