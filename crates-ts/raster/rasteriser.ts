import { type Matrix, type Rect, inflateRect, intersectRects, isEmptyRect, mapRect, rectsOverlap } from '../geometry/index.ts';
import {
  type Brush, type ClipItem, type DisplayItem, type FillItem, type PatternBrush, type TransformItem,
  blurReach, shapeBounds,
} from '../paint/index.ts';
import { Counter, type PerfCounters } from '../perf/index.ts';
import { type Bitmap, type Pixel, createBitmap, toPixel } from './bitmap.ts';
import { type Coverage, intersectCoverage, solidCoverage } from './coverage/patch.ts';
import { ShapeCache, isPixelRect } from './coverage/shape-cache.ts';
import { concatenate, meanScale, touchedPixels } from './device-space.ts';
import type { DrawState, Drawer } from './draw-state.ts';
import { fillColor, fillShader } from './fill.ts';
import { drawGlyphs } from './glyphs/draw-glyphs.ts';
import { GlyphCache } from './glyphs/glyph-cache.ts';
import { drawBackdrop, drawLayer } from './layers.ts';
import { gradientShader } from './shading/gradient-shader.ts';
import { ImageCache, type OnUndecodable } from './shading/image-cache.ts';
import { ImageShader } from './shading/image-shader.ts';
import { patternTile } from './shading/pattern-tile.ts';
import { ScaledImages } from './shading/scaled-images.ts';
import { type Shader, brushSpace } from './shading/shader.ts';

/** Draws display items on bitmaps, through one document's caches. */
export class Rasteriser implements Drawer {
  readonly perf: PerfCounters;
  readonly shapes: ShapeCache;
  private readonly glyphs: GlyphCache;
  private readonly images: ImageCache;
  private readonly scaledImages: ScaledImages;

  constructor(perf: PerfCounters, onUndecodable?: OnUndecodable) {
    this.perf = perf;
    this.shapes = new ShapeCache(perf);
    this.glyphs = new GlyphCache(perf);
    this.images = new ImageCache(perf, onUndecodable);
    this.scaledImages = new ScaledImages(perf);
  }

  drawItems(items: readonly DisplayItem[], state: DrawState): void {
    for (const item of items) {
      switch (item.type) {
        case 'fill': this.drawFill(item, state); break;
        case 'glyphs': drawGlyphs(this, this.glyphs, item, state); break;
        case 'clip': this.drawClipped(item, state); break;
        case 'transform': this.drawTransformed(item, state); break;
        case 'layer': drawLayer(this, item, state); break;
        case 'backdrop': drawBackdrop(this, item, state); break;
      }
    }
  }

  drawOffscreen(items: readonly DisplayItem[], matrix: Matrix, area: Rect): Bitmap {
    const target = createBitmap(area);
    this.perf.add(Counter.PaintLayers);
    this.perf.add(Counter.LayerPx, target.pixels.length);
    this.drawItems(items, { target, matrix, area, clip: solidCoverage(area) });
    return target;
  }

  ink(brush: Brush, matrix: Matrix): Pixel | Shader | null {
    if (typeof brush === 'number') return toPixel(brush);
    const toDevice = concatenate(matrix, brush.matrix);
    if (brush.type === 'image') return this.images.get(brush.image)?.shader(brush, toDevice, this.scaledImages) ?? null;
    if (brush.type === 'pattern') return this.patternShader(brush, toDevice);
    const space = brushSpace(toDevice);
    return space && gradientShader(brush, space);
  }

  fill(coverage: Coverage, ink: Pixel | Shader, { target, clip }: DrawState): void {
    const clipped = intersectCoverage(coverage, clip);
    if (typeof ink === 'number') fillColor(target, clipped, ink);
    else fillShader(target, clipped, ink);
  }

  clear(): void {
    this.shapes.clear();
    this.glyphs.clear();
    this.images.clear();
    this.scaledImages.clear();
  }

  private drawFill({ shape, brush, blur = 0 }: FillItem, state: DrawState): void {
    const { matrix, area } = state;
    const reach = 2 + blurReach(blur * meanScale(matrix));
    if (!rectsOverlap(inflateRect(mapRect(matrix, shapeBounds(shape)), reach), area)) return;
    const coverage = this.shapes.coverage(shape, matrix, blur, area, state.clip);
    const ink = coverage.length > 0 ? this.ink(brush, matrix) : null;
    if (ink !== null) this.fill(coverage, ink, state);
  }

  private drawClipped({ shape, items }: ClipItem, { target, matrix, area: outerArea, clip: outerClip }: DrawState): void {
    const area = intersectRects(touchedPixels(mapRect(matrix, shapeBounds(shape))), outerArea);
    if (isEmptyRect(area) || items.length === 0) return;
    if (!isPixelRect(shape, matrix)) this.perf.add(Counter.ClipMasks);
    const clip = intersectCoverage(this.shapes.coverage(shape, matrix, 0, area), outerClip);
    if (clip.length > 0) this.drawItems(items, { target, matrix, area, clip });
  }

  private drawTransformed(item: TransformItem, { target, matrix: outer, area, clip }: DrawState): void {
    const matrix = concatenate(outer, item.matrix);
    const scale = meanScale(matrix);
    if (scale > 0 && Number.isFinite(scale + matrix.e + matrix.f)) this.drawItems(item.items, { target, matrix, area, clip });
  }

  private patternShader(brush: PatternBrush, toDevice: Matrix): Shader | null {
    const tile = patternTile(brush, toDevice);
    const space = brushSpace(tile.toDevice);
    if (!space) return null;
    const bitmap = this.drawOffscreen(brush.items, tile.fromItems, tile.area);
    return new ImageShader(bitmap, { source: bitmap, repeatX: true, repeatY: true, smooth: true, isOpaque: false }, space);
  }
}
