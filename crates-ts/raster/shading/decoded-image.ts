import { type Matrix, type Rect, intersectRects, isEmptyRect, multiply, rect, roundOutRect } from '../../geometry/index.ts';
import type { ImageBrush } from '../../paint/index.ts';
import { type Bitmap, createBitmap, packPixel } from '../bitmap.ts';
import { ImageShader } from './image-shader.ts';
import type { ScaledImages } from './scaled-images.ts';
import { type Shader, brushSpace } from './shader.ts';

/** The pixels of an image, or of a smaller copy. The top left of `source` is the origin of the space that `toDevice` maps. */
export interface ImageLevel {
  readonly bitmap: Bitmap;
  readonly source: Rect;
  readonly toDevice: Matrix;
}

/** Each pixel is the mean of the block of `source` that it stands for. */
function reduce({ pixels, width: stride }: Bitmap, source: Rect, width: number, height: number): Bitmap {
  const reduced = createBitmap(rect(0, 0, width, height));
  const edges = Int32Array.from({ length: width + 1 }, (_, x) => source.x + Math.round((x * source.width) / width));
  for (let y = 0; y < height; y++) {
    const top = source.y + Math.round((y * source.height) / height);
    const bottom = source.y + Math.round(((y + 1) * source.height) / height);
    for (let x = 0; x < width; x++) {
      const left = edges[x], right = edges[x + 1];
      let red = 0, green = 0, blue = 0, alpha = 0;
      for (let row = top; row < bottom; row++) {
        for (let i = row * stride + left, end = row * stride + right; i < end; i++) {
          const pixel = pixels[i];
          red += pixel & 255;
          green += (pixel >> 8) & 255;
          blue += (pixel >> 16) & 255;
          alpha += pixel >>> 24;
        }
      }
      const share = 1 / ((right - left) * (bottom - top));
      reduced.pixels[y * width + x] = packPixel(red * share, green * share, blue * share, alpha * share);
    }
  }
  return reduced;
}

/** The size halved for as long as it stays at least as large as it is drawn. */
function reducedSize(size: number, scale: number): number {
  return Math.max(1, Math.round(size / 2 ** Math.max(0, Math.floor(1e-6 - Math.log2(scale)))));
}

function allOpaque(pixels: Int32Array): boolean {
  let all = -1;
  for (let i = 0; i < pixels.length; i++) all &= pixels[i];
  return all >>> 24 === 255;
}

/** An image's pixels, and smaller copies for drawing it at under half its size, where interpolation alone would skip pixels. */
export class DecodedImage {
  private readonly bitmap: Bitmap;
  private readonly isOpaque: boolean;
  private readonly reductions = new Map<string, Bitmap>();
  private reducedPixels = 0;

  /** No other of the document's images has this `id`. */
  constructor(private readonly id: number, bitmap: Bitmap, mayHaveAlpha: boolean) {
    this.bitmap = bitmap;
    this.isOpaque = !mayHaveAlpha || allOpaque(bitmap.pixels);
  }

  /** The most memory that it takes: the smaller copies may add up to the image's own size. */
  get bytes(): number {
    return 2 * this.bitmap.pixels.byteLength;
  }

  /** `matrix` maps the image's pixels to the device. */
  shader(brush: ImageBrush, matrix: Matrix, scaled: ScaledImages): Shader | null {
    const level = this.level(brush, matrix);
    const space = level && brushSpace(level.toDevice);
    if (!space) return null;
    const { repeatX, repeatY, smooth } = brush;
    const shader = new ImageShader(level.bitmap, { source: level.source, repeatX, repeatY, smooth, isOpaque: this.isOpaque }, space);
    if (repeatX || repeatY || !shader.interpolates) return shader;
    const { x, y, width, height } = brush.source ?? this.bitmap;
    const name = `${this.id} ${x} ${y} ${width} ${height} ${level.source.width} ${level.source.height}`;
    return scaled.cached(shader, space, name, level.source.width, level.source.height);
  }

  /** What the brush reads, on the CPU or the GPU. Null if nothing. */
  level({ source: wanted, smooth }: ImageBrush, matrix: Matrix): ImageLevel | null {
    const source = intersectRects(wanted ? roundOutRect(wanted) : this.bitmap, this.bitmap);
    if (isEmptyRect(source)) return null;
    const width = smooth ? reducedSize(source.width, Math.hypot(matrix.a, matrix.b)) : source.width;
    const height = smooth ? reducedSize(source.height, Math.hypot(matrix.c, matrix.d)) : source.height;
    const toDevice = multiply(matrix, { a: source.width / width, b: 0, c: 0, d: source.height / height, e: source.x, f: source.y });
    const reduction = width < source.width || height < source.height ? this.reduction(source, width, height) : null;
    return { bitmap: reduction ?? this.bitmap, source: reduction ?? source, toDevice };
  }

  private reduction(source: Rect, width: number, height: number): Bitmap {
    const key = `${source.x} ${source.y} ${source.width} ${source.height} ${width} ${height}`;
    let reduced = this.reductions.get(key);
    if (!reduced) {
      if (this.reducedPixels + width * height > this.bitmap.pixels.length) {
        this.reductions.clear();
        this.reducedPixels = 0;
      }
      reduced = reduce(this.bitmap, source, width, height);
      this.reductions.set(key, reduced);
      this.reducedPixels += width * height;
    }
    return reduced;
  }
}
