import { LRUCache } from 'lru-cache';
import type { EncodedImage } from '../../paint/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import { decodeImage } from '../canvaskit.ts';
import { DecodedImage } from './decoded-image.ts';

const BUDGET_BYTES = 512 << 20;
/** Decoding more would exhaust the wasm heap, which all documents share. */
const MAX_IMAGE_PIXELS = 1 << 27;

/** One document's decoded images. */
export class ImageCache {
  private readonly images: LRUCache<Uint8Array, DecodedImage>;
  private readonly undecodable = new WeakSet<Uint8Array>();
  private readonly perf: PerfCounters;
  private readonly onUndecodable: ((image: EncodedImage) => void) | undefined;

  constructor(perf: PerfCounters, onUndecodable?: (image: EncodedImage) => void, budgetBytes = BUDGET_BYTES) {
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
    const bitmap = image.width * image.height <= MAX_IMAGE_PIXELS ? decodeImage(image.bytes) : null;
    if (!bitmap) {
      this.undecodable.add(image.bytes);
      this.onUndecodable?.(image);
      return null;
    }
    const decoded = new DecodedImage(bitmap);
    this.images.set(image.bytes, decoded);
    return decoded;
  }

  clear(): void {
    this.images.clear();
  }
}
