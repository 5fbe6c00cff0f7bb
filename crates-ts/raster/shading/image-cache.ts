import { LRUCache } from 'lru-cache';
import type { EncodedImage } from '../../paint/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import { decodeImage } from '../canvaskit.ts';
import { isWholeImage } from '../image-checks.ts';
import { DecodedImage } from './decoded-image.ts';

const BUDGET_BYTES = 512 << 20;

/** Hears of an image that has a size, but no pixels that can be read, or only a part of them. */
export type OnUndecodable = (image: EncodedImage, isPartlyDrawn: boolean) => void;

/** One document's decoded images. */
export class ImageCache {
  private readonly images: LRUCache<Uint8Array, DecodedImage>;
  private readonly undecodable = new WeakSet<Uint8Array>();
  private readonly perf: PerfCounters;
  private readonly onUndecodable: OnUndecodable | undefined;

  constructor(perf: PerfCounters, onUndecodable?: OnUndecodable, budgetBytes = BUDGET_BYTES) {
    this.perf = perf;
    this.onUndecodable = onUndecodable;
    this.images = new LRUCache({
      maxSize: budgetBytes,
      // An image larger than the budget still stays, alone.
      sizeCalculation: (image) => Math.min(image.bytes, budgetBytes),
      dispose: (_image, _bytes, reason) => {
        if (reason === 'evict') perf.add(Counter.ImageEvictions);
      },
    });
  }

  get(image: EncodedImage): DecodedImage | null {
    const cached = this.images.get(image.bytes);
    if (cached || this.undecodable.has(image.bytes)) return cached ?? null;
    this.perf.add(Counter.ImageDecodes);
    const bitmap = decodeImage(image.bytes);
    if (!bitmap) {
      this.undecodable.add(image.bytes);
      this.onUndecodable?.(image, false);
      return null;
    }
    if (!isWholeImage(image.bytes)) this.onUndecodable?.(image, true);
    const decoded = new DecodedImage(bitmap);
    this.images.set(image.bytes, decoded);
    return decoded;
  }

  clear(): void {
    this.images.clear();
  }
}
