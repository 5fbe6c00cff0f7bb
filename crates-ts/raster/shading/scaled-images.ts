import { LRUCache } from 'lru-cache';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import type { BrushSpace, Shader } from './shader.ts';

const BUDGET_BYTES = 48 << 20;
const MOST_PIXELS = 4 << 20;
/** Smaller images are as quickly scaled again. */
const FEWEST_PIXELS = 64 * 64;
const ENTRY_BYTES = 200;

/** An upright image's device pixels from the origin of its brush's space. Each row is worked out when it is first drawn. */
class ScaledImage {
  readonly pixels: Int32Array;
  readonly hasRow: Uint8Array;

  constructor(readonly width: number, readonly height: number) {
    this.pixels = new Int32Array(width * height);
    this.hasRow = new Uint8Array(height);
  }
}

/** One document's images as they were last scaled, so that a hover or a scroll over a photograph copies its pixels. */
export class ScaledImages {
  private readonly images: LRUCache<string, ScaledImage | 'drawn once'>;

  constructor(private readonly perf: PerfCounters, budgetBytes = BUDGET_BYTES) {
    this.images = new LRUCache({
      maxSize: budgetBytes,
      sizeCalculation: (image) => ENTRY_BYTES + (image instanceof ScaledImage ? image.pixels.byteLength : 0),
      dispose: (image, _key, reason) => {
        if (reason === 'evict' && image instanceof ScaledImage) perf.add(Counter.ImageEvictions);
      },
    });
  }

  /**
   * The same pixels as `shader` gives. It must not repeat, and reads `sourceWidth` by `sourceHeight` pixels, for which `name` stands.
   * Most pictures are drawn only once, so nothing is kept until the second time.
   */
  cached(shader: Shader, space: BrushSpace, name: string, sourceWidth: number, sourceHeight: number): Shader {
    const { a, b, c, d, e, f } = space;
    const [width, height] = [Math.ceil(sourceWidth / a) + 1, Math.ceil(sourceHeight / d) + 1];
    if (b !== 0 || c !== 0 || !(a > 0 && d > 0) || width * height < FEWEST_PIXELS || width * height > MOST_PIXELS) return shader;
    const key = `${name} ${a} ${d} ${e} ${f}`;
    const known = this.images.get(key);
    const image = known === 'drawn once' ? new ScaledImage(width, height) : known;
    if (image !== known || !image) this.images.set(key, image ?? 'drawn once');
    return image ? this.through(image, shader, space) : shader;
  }

  clear(): void {
    this.images.clear();
  }

  private through({ width, height, pixels, hasRow }: ScaledImage, shader: Shader, space: BrushSpace): Shader {
    return {
      isOpaque: shader.isOpaque,
      shade: (x, y, count, out, at) => {
        const column = x - space.x, row = y - space.y;
        if (column < 0 || column + count > width || row < 0 || row >= height) return shader.shade(x, y, count, out, at);
        if (!hasRow[row]) {
          this.perf.add(Counter.ScaledImagePx, width);
          shader.shade(space.x, y, width, pixels, row * width);
          hasRow[row] = 1;
        }
        out.set(pixels.subarray(row * width + column, row * width + column + count), at);
      },
    };
  }
}
