import {
  IDENTITY, type Point, type Rect, alphaOf, containsRect, intersectRects, isEmptyRect, rect, sameRect, translateRect,
} from '../geometry/index.ts';
import type { DisplayItem } from '../paint/index.ts';
import type { PerfCounters } from '../perf/index.ts';
import { type Bitmap, clearArea, copyArea, createBitmap, pixelIndex } from './bitmap.ts';
import { solidCoverage } from './coverage/patch.ts';
import { areaWithBackdrops } from './layers.ts';
import { unpremultipliedArea } from './pixel-area.ts';
import { Rasteriser } from './rasteriser.ts';
import type { OnUndecodable } from './shading/image-cache.ts';
import { SpareBuffer } from './spare-buffer.ts';
import type { Pixels, Surface } from './surface.ts';

const sparePixels = new SpareBuffer();

/** Whether nothing that is drawn before the item shows in the area. */
function hidesArea(item: DisplayItem, area: Rect): boolean {
  return item.type === 'fill' && item.shape.type === 'rect' && !item.blur && typeof item.brush === 'number' && alphaOf(item.brush) === 255
    && containsRect(item.shape.rect, area);
}

/** A surface in JavaScript's memory. It holds no wasm memory. */
export class CpuSurface implements Surface {
  readonly isLost = false;
  private bitmap: Bitmap;
  private readonly rasteriser: Rasteriser;

  constructor(width: number, height: number, perf: PerfCounters, onUndecodable?: OnUndecodable) {
    this.bitmap = { x: 0, y: 0, width, height, pixels: new Int32Array(sparePixels.take(4 * width * height)) };
    this.rasteriser = new Rasteriser(perf, onUndecodable);
  }

  resize(width: number, height: number): void {
    this.bitmap = createBitmap(rect(0, 0, width, height));
  }

  draw(items: readonly DisplayItem[], region: Rect): void {
    const target = this.bitmap;
    const area = intersectRects(region, target);
    if (isEmptyRect(area)) return;
    const needed = intersectRects(areaWithBackdrops(items, IDENTITY, area), target);
    if (sameRect(needed, area)) {
      const bottom = items.findLastIndex((item) => hidesArea(item, area));
      if (bottom < 0) clearArea(target, area);
      this.rasteriser.drawItems(bottom > 0 ? items.slice(bottom) : items, { target, matrix: IDENTITY, area, clip: solidCoverage(area) });
    } else {
      // The pixels around the area hold a finished frame, not what lay behind a backdrop filter.
      copyArea(this.rasteriser.drawOffscreen(items, IDENTITY, needed), target, area);
    }
  }

  shift(area: Rect, by: Point): Rect {
    const { bitmap } = this;
    const target = intersectRects(area, translateRect(area, by.x, by.y));
    if (target.width === bitmap.width) {
      const source = pixelIndex(bitmap, 0, target.y - by.y);
      bitmap.pixels.copyWithin(pixelIndex(bitmap, 0, target.y), source, source + target.width * target.height);
      return target;
    }
    for (let row = 0; row < target.height; row++) {
      const y = by.y > 0 ? target.y + target.height - 1 - row : target.y + row;
      const source = pixelIndex(bitmap, target.x - by.x, y - by.y);
      bitmap.pixels.copyWithin(pixelIndex(bitmap, target.x, y), source, source + target.width);
    }
    return target;
  }

  view(): Pixels {
    const { width, height, pixels } = this.bitmap;
    return { width, height, data: new Uint8ClampedArray(pixels.buffer) };
  }

  pixels(): Pixels {
    return unpremultipliedArea(this.view(), this.bitmap);
  }

  dropCaches(): void {
    this.rasteriser.clear();
  }

  close(mayReuseMemory = false): void {
    if (mayReuseMemory) sparePixels.giveBack(this.bitmap.pixels.buffer as ArrayBuffer);
    this.resize(0, 0);
    this.dropCaches();
  }
}
