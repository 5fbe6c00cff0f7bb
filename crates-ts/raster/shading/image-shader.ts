import type { Rect } from '../../geometry/index.ts';
import type { Bitmap, Pixel } from '../bitmap.ts';
import type { BrushSpace, Shader } from './shader.ts';

export interface Sampling {
  /** The whole pixels of the bitmap to read. Their top left is the origin of the brush's space. */
  readonly source: Rect;
  readonly repeatX: boolean;
  readonly repeatY: boolean;
  readonly smooth: boolean;
  readonly isOpaque: boolean;
}

/** `weight` is the share of `to`, in 256ths. */
function mix(from: Pixel, to: Pixel, weight: number): Pixel {
  const rest = 256 - weight;
  const redBlue = (Math.imul(from & 0xff00ff, rest) + Math.imul(to & 0xff00ff, weight) + 0x800080) | 0;
  const greenAlpha = (Math.imul((from >>> 8) & 0xff00ff, rest) + Math.imul((to >>> 8) & 0xff00ff, weight) + 0x800080) | 0;
  return ((redBlue >>> 8) & 0xff00ff) | (greenAlpha & 0xff00ff00);
}

function confine(index: number, size: number, repeats: boolean): number {
  if (index >= 0 && index < size) return index | 0;
  if (repeats) return (index - Math.floor(index / size) * size) | 0;
  return index < 0 ? 0 : size - 1;
}

export class ImageShader implements Shader {
  readonly isOpaque: boolean;
  private readonly bitmap: Bitmap;
  private readonly sampling: Sampling;
  private readonly space: BrushSpace;
  private readonly interpolates: boolean;

  constructor(bitmap: Bitmap, sampling: Sampling, space: BrushSpace) {
    this.isOpaque = sampling.isOpaque;
    this.bitmap = bitmap;
    this.sampling = sampling;
    this.space = space;
    const landsOnCentres = [space.a, space.b, space.c, space.d, space.e - 0.5, space.f - 0.5].every(Number.isInteger);
    this.interpolates = sampling.smooth && !landsOnCentres;
  }

  shade(x: number, y: number, count: number, out: Int32Array, at: number): void {
    const { a, b, c, d, e, f } = this.space;
    const { source, repeatX, repeatY } = this.sampling;
    const { width, height } = source;
    const { pixels, width: stride } = this.bitmap;
    const first = source.y * stride + source.x;
    const [column, row] = [x - this.space.x, y - this.space.y];
    if (!this.interpolates) {
      // As in Skia, a centre on the line between two pixels takes the earlier one.
      const [rowU, rowV] = [c * row + e - 1e-7, d * row + f - 1e-7];
      for (let i = 0; i < count; i++) {
        const u = confine(Math.floor(a * (column + i) + rowU), width, repeatX);
        out[at + i] = pixels[first + confine(Math.floor(b * (column + i) + rowV), height, repeatY) * stride + u];
      }
      return;
    }
    const halfStep = 0.5001 / 256;
    const [rowU, rowV] = [c * row + e - 0.5 + halfStep, d * row + f - 0.5 + halfStep];
    for (let i = 0; i < count; i++) {
      const u = a * (column + i) + rowU, v = b * (column + i) + rowV;
      const wholeU = Math.floor(u), wholeV = Math.floor(v);
      const left = confine(wholeU, width, repeatX), right = confine(wholeU + 1, width, repeatX);
      const upper = first + confine(wholeV, height, repeatY) * stride;
      const lower = first + confine(wholeV + 1, height, repeatY) * stride;
      const across = ((u - wholeU) * 256) | 0;
      const above = mix(pixels[upper + left], pixels[upper + right], across);
      out[at + i] = mix(above, mix(pixels[lower + left], pixels[lower + right], across), ((v - wholeV) * 256) | 0);
    }
  }
}
