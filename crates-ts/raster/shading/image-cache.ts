import { LRUCache } from 'lru-cache';
import type { EncodedImage } from '../../paint/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import { decodeImage } from '../canvaskit.ts';
import { isWholeImage } from '../image-checks.ts';
import { DecodedImage } from './decoded-image.ts';

const BUDGET_BYTES = 512 << 20;
const JPEG_START = 0xff;

/** Hears of an image that has a size, but no pixels that can be read, or only a part of them. */
export type OnUndecodable = (image: EncodedImage, isPartlyDrawn: boolean) => void;

/** One document's decoded images. */
export class ImageCache {
  private readonly images: LRUCache<Uint8Array, DecodedImage>;
  private readonly undecodable = new WeakSet<Uint8Array>();
  private decodes = 0;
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
    const isWhole = isWholeImage(image.bytes);
    if (!isWhole) this.onUndecodable?.(image, true);
    const decoded = new DecodedImage(this.decodes++, bitmap, !isWhole || image.bytes[0] !== JPEG_START);
    this.images.set(image.bytes, decoded);
    return decoded;
  }

  clear(): void {
    this.images.clear();
  }
}
