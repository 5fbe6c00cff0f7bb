import { type Matrix, alphaOf, inflateRect, mapRect, rectsOverlap, scaleRect } from '../../geometry/index.ts';
import { type DisplayItem, type GlyphsItem, rectShape, snap, strokeReach } from '../../paint/index.ts';
import type { ColorGlyph, Typeface } from '../../text/index.ts';
import { type Bitmap, type Pixel, fade, multiplyBytes, over, pixelIndex } from '../bitmap.ts';
import { type Patch, SOLID, maskPatch } from '../coverage/patch.ts';
import { concatenate } from '../device-space.ts';
import type { DrawState, Drawer } from '../draw-state.ts';
import { readImageSize } from '../image-size.ts';
import { type GlyphCache, type GlyphImage, PHASES } from './glyph-cache.ts';
import { type Strike, glyphMask } from './strike.ts';
import { UNCORRECTED, textGamma } from './text-gamma.ts';

/** Glyphs that reach further than this many device pixels are drawn as shapes, in tiles. */
const LARGEST_CACHED_GLYPH = 256;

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

/** A colour glyph at the origin, as plainer items. */
function colorGlyphItems(color: ColorGlyph, item: GlyphsItem): DisplayItem[] {
  const { typeface, size } = item.run;
  if ('layers' in color) {
    const outlines = outlinesOf(typeface);
    return color.layers.map((layer) => ({
      ...item,
      x: 0,
      y: 0,
      run: { typeface: outlines, size, glyphs: [layer.glyph], positions: [0, 0] },
      brush: item.blur === undefined ? (layer.color ?? item.brush) : item.brush,
    }));
  }
  const natural = readImageSize(color.png);
  if (!natural || item.stroke) return [];
  const bounds = scaleRect(color.rect, (size * item.scale) / typeface.unitsPerEm);
  const matrix = { a: bounds.width / natural.width, b: 0, c: 0, d: bounds.height / natural.height, e: bounds.x, f: bounds.y };
  const image = { type: 'encoded', ...natural, bytes: color.png } as const;
  const shape = rectShape(bounds);
  const items: DisplayItem[] = [
    { type: 'fill', shape, brush: { type: 'image', image, matrix, repeatX: false, repeatY: false, smooth: true } },
  ];
  if (item.blur === undefined) {
    const opacity = typeof item.brush === 'number' ? alphaOf(item.brush) / 255 : 1;
    return opacity === 1 ? items : [{ type: 'layer', bounds, items, opacity }];
  }
  const silhouette: DisplayItem = {
    type: 'layer', bounds, items: [{ type: 'fill', shape, brush: item.brush }], mask: { mode: 'alpha', items },
  };
  return [{ type: 'layer', bounds, items: [silhouette], filters: [{ type: 'blur', sigma: item.blur }] }];
}

const outlineTypefaces = new WeakMap<Typeface, Typeface>();

/** The typeface without its colour glyphs, whose layers may name the very glyph that they make up. */
function outlinesOf(typeface: Typeface): Typeface {
  let outlines = outlineTypefaces.get(typeface);
  if (!outlines) {
    const { id, unitsPerEm } = typeface;
    outlines = {
      id, unitsPerEm, syntheticBold: false,
      outline: (glyph) => typeface.outline(glyph), bounds: (glyph) => typeface.bounds(glyph), colorGlyph: () => null,
    };
    outlineTypefaces.set(typeface, outlines);
  }
  return outlines;
}

/** How far a stroke, a blur, thickening and rounding may take ink beyond a glyph's bounds. */
function inkMargin({ size, stroke, blur = 0 }: Strike): number {
  return size / 8 + 3 * blur + (stroke ? strokeReach(stroke) : 0);
}

function isNear(strike: Strike, glyph: number, x: number, y: number, { area }: DrawState): boolean {
  const { typeface, size, matrix } = strike;
  const turned: Matrix = { a: matrix.a, b: matrix.b, c: matrix.c, d: matrix.d, e: x, f: y };
  const ink = mapRect(turned, inflateRect(scaleRect(typeface.bounds(glyph), size / typeface.unitsPerEm), inkMargin(strike)));
  return rectsOverlap(inflateRect(ink, 2), area);
}

/** Draws a run with each glyph on a quarter of a pixel along the baseline, and the baseline, if level, on a whole pixel. */
export function drawGlyphs(drawer: Drawer, cache: GlyphCache, item: GlyphsItem, state: DrawState): void {
  const { typeface, glyphs, positions } = item.run;
  const { matrix, area } = state;
  const strike: Strike = { typeface, size: item.run.size * item.scale, stroke: item.stroke, blur: item.blur, matrix };
  const ink = drawer.ink(item.brush, matrix);
  if (ink === null || !(strike.size > 0) || (item.stroke && !(item.stroke.width > 0))) return;
  const longestAxis = Math.max(Math.hypot(matrix.a, matrix.b), Math.hypot(matrix.c, matrix.d));
  const isLarge = (strike.size + 2 * inkMargin(strike)) * longestAxis > LARGEST_CACHED_GLYPH;
  const gamma = typeof item.brush === 'number' && !item.blur ? textGamma(item.brush) : UNCORRECTED;
  const images = cache.imagesOf(strike);
  for (let index = 0; index < glyphs.length; index++) {
    const glyph = glyphs[index];
    const localX = item.x + positions[2 * index] * item.scale;
    const localY = item.y + positions[2 * index + 1] * item.scale;
    const exactX = matrix.a * localX + matrix.c * localY + matrix.e;
    const exactY = matrix.b * localX + matrix.d * localY + matrix.f;
    const x = matrix.a === 0 ? snap(exactX) : snap(exactX * PHASES) / PHASES;
    const y = matrix.b === 0 ? snap(exactY) : snap(exactY * PHASES) / PHASES;
    const isInside = x >= area.x && x < area.x + area.width && y >= area.y && y < area.y + area.height;
    if (!isInside && !isNear(strike, glyph, x, y, state)) continue;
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
