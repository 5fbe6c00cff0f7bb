import { BLACK, IDENTITY, type Rect, invert, mapPoint, rect } from '../../geometry/index.ts';
import { type DisplayItem, type GlyphsItem, type LayerMask, type Shape, mapPath, rectShape, shapeBounds } from '../../paint/index.ts';
import { concatenate } from '../device-space.ts';
import { colorGlyphItems } from '../glyphs/color-glyphs.ts';
import { GlyphCache, type GlyphImage, PHASES } from '../glyphs/glyph-cache.ts';
import { isLargeStrike, mayShow, snapGlyph, strikeOf } from '../glyphs/placement.ts';
import { type Strike, emboldening } from '../glyphs/strike.ts';
import { UNCORRECTED, textGamma } from '../glyphs/text-gamma.ts';
import type { GpuDrawer, GpuState } from './draw-state.ts';
import { ATLAS_SIZE, GlyphAtlas } from './glyph-atlas.ts';
import { skiaRect } from './skia-values.ts';

/** A glyph's place in the atlas, and on the device. */
type Stamp = readonly [from: Rect, to: Rect];

/** A glyph as plain shapes in the run's space, with its origin at (x, y) on the device. */
function outlineItems(strike: Strike, glyph: number, x: number, y: number, { brush }: GlyphsItem): DisplayItem[] {
  const { typeface, size, stroke, blur, matrix } = strike;
  const fromDevice = invert(matrix);
  const outline = typeface.outline(glyph);
  if (!fromDevice || outline.length === 0) return [];
  const origin = mapPoint(fromDevice, x, y);
  const unit = size / typeface.unitsPerEm;
  const path = mapPath(outline, { a: unit, b: 0, c: 0, d: unit, e: origin.x, f: origin.y });
  const width = (stroke?.width ?? 0) + (typeface.syntheticBold ? emboldening(size) : 0);
  const inside: Shape = { type: 'path', path, fillRule: 'nonzero' };
  const edge: Shape = { type: 'stroke', path, stroke: { ...stroke, width } };
  if (stroke || width === 0) return [{ type: 'fill', shape: stroke ? edge : inside, brush, blur }];
  // The thickening overlaps the inside, where a translucent brush must not show twice.
  const bounds = shapeBounds(edge);
  const mask: LayerMask = { mode: 'alpha', items: [inside, edge].map((shape) => ({ type: 'fill', shape, brush: BLACK })) };
  const thickened: DisplayItem = { type: 'layer', bounds, items: [{ type: 'fill', shape: rectShape(bounds), brush }], mask };
  return [blur ? { type: 'layer', bounds, items: [thickened], filters: [{ type: 'blur', sigma: blur }] } : thickened];
}

/** Draws runs of glyphs from an atlas of the masks that the CPU would use, and large ones from their outlines. */
export class GlyphPainter {
  private readonly masks: GlyphCache;
  private readonly atlas: GlyphAtlas;

  constructor(private readonly drawer: GpuDrawer) {
    this.masks = new GlyphCache(drawer.workspace.perf);
    this.atlas = new GlyphAtlas(drawer.workspace);
  }

  draw(item: GlyphsItem, state: GpuState): void {
    const { typeface, glyphs, positions } = item.run;
    const { matrix, area } = state;
    const strike = strikeOf(item, matrix);
    if (!strike) return;
    const isLarge = isLargeStrike(strike);
    const gamma = typeof item.brush === 'number' && !item.blur ? textGamma(item.brush) : UNCORRECTED;
    const images = this.masks.imagesOf(strike);
    // An upload makes Skia send off all that it has, so the run's uploads come before its drawing.
    const stamps: Stamp[] = [];
    for (let index = 0; index < glyphs.length; index++) {
      const glyph = glyphs[index];
      const exact = mapPoint(matrix, item.x + positions[2 * index] * item.scale, item.y + positions[2 * index + 1] * item.scale);
      const [x, y] = [snapGlyph(exact.x, matrix.a !== 0), snapGlyph(exact.y, matrix.b !== 0)];
      if (!mayShow(strike, glyph, x, y, area)) continue;
      const color = typeface.colorGlyph(glyph);
      const [wholeX, wholeY] = [Math.floor(x), Math.floor(y)];
      const image = color || isLarge ? null : this.masks.image(strike, images, glyph, (x - wholeX) * PHASES, (y - wholeY) * PHASES);
      if (image?.width === 0) continue;
      if (image && Math.max(image.width, image.height) <= ATLAS_SIZE) {
        const slot = this.place(image, gamma, () => this.stamp(stamps.splice(0), item, state));
        stamps.push([slot, rect(wholeX + image.left, wholeY + image.top, image.width, image.height)]);
        continue;
      }
      this.stamp(stamps.splice(0), item, state);
      const placed = concatenate({ a: 1, b: 0, c: 0, d: 1, e: x - matrix.e, f: y - matrix.f }, matrix);
      if (color) this.drawer.drawItems(colorGlyphItems(color, item), { ...state, matrix: placed });
      else this.drawer.drawItems(outlineItems(strike, glyph, x, y, item), state);
    }
    this.stamp(stamps, item, state);
  }

  clear(): void {
    this.masks.clear();
    this.atlas.clear();
  }

  private place(image: GlyphImage, gamma: Uint8Array, beforeEviction: () => void): Rect {
    const slot = this.atlas.place(image, gamma);
    if (slot) return slot;
    beforeEviction();
    this.atlas.evict();
    return this.atlas.place(image, gamma) as Rect;
  }

  private stamp(stamps: readonly Stamp[], { brush }: GlyphsItem, { target: { canvas }, matrix }: GpuState): void {
    if (stamps.length === 0) return;
    const { workspace } = this.drawer;
    workspace.scoped(() => {
      const paint = this.drawer.paintWith(brush, matrix, IDENTITY);
      if (!paint) return;
      const atlas = this.atlas.snapshot();
      // Each pixel takes one texel, so Skia need not guard the edges, and can batch the glyphs.
      for (const [from, to] of stamps) canvas.drawImageRect(atlas, skiaRect(from), skiaRect(to), paint, true);
    });
  }
}
