import type { Image } from 'canvaskit-wasm';
import { LRUCache } from 'lru-cache';
import { type Rect, rect, sameRect } from '../../geometry/index.ts';
import { Counter } from '../../perf/index.ts';
import { type Bitmap, copyArea, createBitmap } from '../bitmap.ts';
import type { Workspace } from './workspace.ts';

const BUDGET_BYTES = 128 << 20;
/** What a driver spends on a texture beyond its pixels. */
const ENTRY_BYTES = 4096;

function bytesOf(bitmap: Bitmap, source: Rect): Uint8Array {
  const part = sameRect(source, bitmap) ? bitmap : createBitmap(source);
  if (part !== bitmap) copyArea(bitmap, part, source);
  return new Uint8Array(part.pixels.buffer, part.pixels.byteOffset, part.pixels.byteLength);
}

/** One document's images on the GPU. A part of an image is a texture of its own, so that it repeats and is filtered within its edges. */
export class TextureCache {
  private readonly textures: LRUCache<string, Image>;
  /** Numbers stand for bitmaps in the keys, which thus keep none alive. */
  private readonly ids = new WeakMap<Bitmap, number>();
  private lastId = 0;

  constructor(private readonly workspace: Workspace, budgetBytes = BUDGET_BYTES) {
    this.textures = new LRUCache({
      maxSize: budgetBytes,
      // A texture larger than the budget still stays, alone.
      sizeCalculation: (image) => Math.min(ENTRY_BYTES + 4 * image.width() * image.height(), budgetBytes),
      dispose: (image, _key, reason) => {
        if (reason === 'evict') workspace.perf.add(Counter.TextureEvictions);
        image.delete();
      },
    });
  }

  /** It lasts until the next call; a shader that was made of it keeps it longer. */
  get(bitmap: Bitmap, source: Rect): Image {
    if (!this.ids.has(bitmap)) this.ids.set(bitmap, ++this.lastId);
    const key = `${this.ids.get(bitmap)} ${source.x} ${source.y} ${source.width} ${source.height}`;
    let image = this.textures.get(key);
    if (!image) this.textures.set(key, (image = this.upload(bitmap, source)));
    return image;
  }

  clear(): void {
    this.textures.clear();
  }

  private upload(bitmap: Bitmap, source: Rect): Image {
    const { workspace } = this;
    return workspace.scoped(() => {
      const texture = workspace.hold(workspace.texture(source, 'RGBA_8888'));
      workspace.upload(texture, rect(0, 0, source.width, source.height), bytesOf(bitmap, source), 'RGBA_8888');
      return texture.makeImageSnapshot();
    });
  }
}
