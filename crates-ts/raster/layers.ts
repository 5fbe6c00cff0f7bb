import {
  type Matrix, type Rect, containsRect, intersectRects, isEmptyRect, mapRect, rectsOverlap, spanRects,
} from '../geometry/index.ts';
import { type BackdropItem, type DisplayItem, type LayerItem, type LayerMask, shapeBounds } from '../paint/index.ts';
import { Counter } from '../perf/index.ts';
import { type Bitmap, createBitmap, pixelIndex } from './bitmap.ts';
import { blendBitmap } from './blend-modes.ts';
import { type Coverage, intersectCoverage, maskPatch } from './coverage/patch.ts';
import { concatenate, touchedPixels } from './device-space.ts';
import type { DrawState, Drawer } from './draw-state.ts';
import { fillBitmap } from './fill.ts';
import { applyFilters, filterInput, filterOutput } from './filters.ts';

function maskCoverage(drawer: Drawer, mask: LayerMask, matrix: Matrix, area: Rect): Coverage {
  const { x, y, width, height, pixels } = drawer.drawOffscreen(mask.items, matrix, areaWithBackdrops(mask.items, matrix, area));
  const values = new Uint8Array(pixels.length);
  const usesAlpha = mask.mode === 'alpha';
  for (let i = 0; i < pixels.length; i++) {
    const pixel = pixels[i];
    values[i] = usesAlpha ? pixel >>> 24 : 0.2125 * (pixel & 255) + 0.7154 * ((pixel >> 8) & 255) + 0.0721 * ((pixel >> 16) & 255) + 0.5;
  }
  return [maskPatch(x, y, width, height, values)];
}

/** The coverage with which a layer's pixels in `area` reach its parent. */
function layerCoverage(drawer: Drawer, { mask, opacity = 1 }: LayerItem | BackdropItem, area: Rect, state: DrawState): Coverage {
  const data = Uint8Array.of(Math.round(opacity * 255));
  const { x, y, width, height } = area;
  const faded = [{ left: x, top: y, right: x + width, bottom: y + height, data, base: 0, xStep: 0, yStep: 0 }];
  const masked = mask ? intersectCoverage(maskCoverage(drawer, mask, state.matrix, area), faded) : faded;
  return intersectCoverage(masked, state.clip);
}

/** The part of `area` that a layer shows in, and the pixels that are drawn off screen for that. Null if it shows nothing. */
export function layerAreas(layer: LayerItem, matrix: Matrix, area: Rect): { visible: Rect; drawn: Rect } | null {
  const { filters = [] } = layer;
  const inked = filterOutput(touchedPixels(mapRect(matrix, layer.bounds)), filters, matrix);
  const visible = intersectRects(inked, area);
  if (isEmptyRect(visible) || layer.opacity === 0) return null;
  return { visible, drawn: intersectRects(inked, areaWithBackdrops(layer.items, matrix, filterInput(visible, filters, matrix))) };
}

export function drawLayer(drawer: Drawer, layer: LayerItem, state: DrawState): void {
  const { filters = [], blend = 'normal' } = layer;
  const { matrix } = state;
  const areas = layerAreas(layer, matrix, state.area);
  if (!areas) return;
  const { visible, drawn } = areas;
  const bitmap = drawer.drawOffscreen(layer.items, matrix, drawn);
  applyFilters(bitmap, filters, matrix);
  const coverage = layerCoverage(drawer, layer, visible, state);
  if (blend === 'normal') fillBitmap(state.target, coverage, bitmap);
  else blendBitmap(state.target, coverage, bitmap, blend);
}

function mirror(position: number, start: number, size: number): number {
  const phase = (((position - start) % (2 * size)) + 2 * size) % (2 * size);
  return start + (phase < size ? phase : 2 * size - 1 - phase);
}

/** `area`, filled from `source` and its reflections. */
function mirroredCopy(from: Bitmap, source: Rect, area: Rect): Bitmap {
  const copy = createBitmap(area);
  const columns = Int32Array.from({ length: area.width }, (_, x) => mirror(area.x + x, source.x, source.width));
  const left = Math.max(0, source.x - area.x), right = Math.min(area.width, source.x + source.width - area.x);
  for (let y = 0; y < area.height; y++) {
    const row = pixelIndex(from, 0, mirror(area.y + y, source.y, source.height));
    copy.pixels.set(from.pixels.subarray(row + area.x + left, row + area.x + right), y * area.width + left);
    for (let x = 0; x < left; x++) copy.pixels[y * area.width + x] = from.pixels[row + columns[x]];
    for (let x = right; x < area.width; x++) copy.pixels[y * area.width + x] = from.pixels[row + columns[x]];
  }
  return copy;
}

/** https://drafts.fxtf.org/filter-effects-2/#backdrop-filter-operation */
export function drawBackdrop(drawer: Drawer, item: BackdropItem, state: DrawState): void {
  const { matrix, target } = state;
  const source = intersectRects(touchedPixels(mapRect(matrix, shapeBounds(item.shape))), target);
  const visible = intersectRects(source, state.area);
  if (isEmptyRect(visible)) return;
  const bitmap = mirroredCopy(target, source, filterInput(visible, item.filters, matrix));
  drawer.perf.add(Counter.PaintLayers);
  drawer.perf.add(Counter.LayerPx, bitmap.pixels.length);
  applyFilters(bitmap, item.filters, matrix);
  const shape = drawer.shapes.coverage(item.shape, matrix, 0, visible);
  fillBitmap(target, intersectCoverage(shape, layerCoverage(drawer, item, visible, state)), bitmap);
}

/** `area`, grown to hold all that backdrop filters read on the way to its pixels. */
export function areaWithBackdrops(items: readonly DisplayItem[], matrix: Matrix, area: Rect): Rect {
  let needed = area;
  for (let index = items.length - 1; index >= 0; index--) {
    const item = items[index];
    if (item.type === 'clip') {
      needed = areaWithBackdrops(item.items, matrix, needed);
    } else if (item.type === 'transform') {
      needed = areaWithBackdrops(item.items, concatenate(matrix, item.matrix), needed);
    } else if (item.type === 'backdrop') {
      const bounds = touchedPixels(mapRect(matrix, shapeBounds(item.shape)));
      if (!rectsOverlap(bounds, needed)) continue;
      // A reflection turns an offset around, so the reach counts both ways.
      const shown = intersectRects(bounds, needed);
      const read = intersectRects(spanRects(filterInput(shown, item.filters, matrix), filterOutput(shown, item.filters, matrix)), bounds);
      if (!containsRect(needed, read)) needed = spanRects(needed, read);
    }
  }
  return needed;
}
