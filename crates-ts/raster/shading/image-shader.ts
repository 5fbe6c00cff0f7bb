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

/** As in Skia, a centre on the line between two pixels takes the earlier one. */
const NEAREST_BIAS = -1e-7;
/** From a pixel's centre to its left edge, rounding the weights to the nearest 256th. */
const SMOOTH_BIAS = 0.5001 / 256 - 0.5;

/** What a span of an upright image reads in each row: for each pixel, two columns and the weight of the second. */
interface Columns {
  readonly x: number;
  readonly lefts: Int32Array;
  readonly rights: Int32Array;
  readonly weights: Uint8Array;
  /** The last two rows of the bitmap that were read through these columns, and where those start. */
  readonly rows: [Int32Array, Int32Array];
  readonly rowStarts: [number, number];
}

function readRow(pixels: Int32Array, start: number, { lefts, rights, weights }: Columns, into: Int32Array): void {
  for (let i = 0; i < into.length; i++) into[i] = mix(pixels[start + lefts[i]], pixels[start + rights[i]], weights[i]);
}

function mixRows(upper: Int32Array, lower: Int32Array, weight: number, out: Int32Array, at: number): void {
  for (let i = 0; i < upper.length; i++) out[at + i] = mix(upper[i], lower[i], weight);
}

export class ImageShader implements Shader {
  readonly isOpaque: boolean;
  readonly interpolates: boolean;
  private readonly bitmap: Bitmap;
  private readonly sampling: Sampling;
  private readonly space: BrushSpace;
  private columns: Columns | null = null;

  constructor(bitmap: Bitmap, sampling: Sampling, space: BrushSpace) {
    this.isOpaque = sampling.isOpaque;
    this.bitmap = bitmap;
    this.sampling = sampling;
    this.space = space;
    const landsOnCentres = [space.a, space.b, space.c, space.d, space.e - 0.5, space.f - 0.5].every(Number.isInteger);
    this.interpolates = sampling.smooth && !landsOnCentres;
  }

  shade(x: number, y: number, count: number, out: Int32Array, at: number): void {
    if (this.space.b === 0 && this.space.c === 0) this.shadeUpright(x, y, count, out, at);
    else this.shadeTurned(x, y, count, out, at);
  }

  /** The index of the first pixel of a row of the source. */
  private rowStart(row: number): number {
    const { source, repeatY } = this.sampling;
    return ((source.y + confine(row, source.height, repeatY)) * this.bitmap.width + source.x) | 0;
  }

  private columnsFor(x: number, count: number): Columns {
    if (this.columns?.x === x && this.columns.lefts.length === count) return this.columns;
    const { interpolates, space, sampling: { source, repeatX } } = this;
    const [lefts, rights, weights] = [new Int32Array(count), new Int32Array(count), new Uint8Array(count)];
    const start = space.e + (interpolates ? SMOOTH_BIAS : NEAREST_BIAS);
    for (let i = 0; i < count; i++) {
      const u = space.a * (x - space.x + i) + start;
      const whole = Math.floor(u);
      lefts[i] = confine(whole, source.width, repeatX);
      rights[i] = confine(whole + 1, source.width, repeatX);
      weights[i] = interpolates ? (u - whole) * 256 : 0;
    }
    return (this.columns = { x, lefts, rights, weights, rows: [new Int32Array(count), new Int32Array(count)], rowStarts: [-1, -1] });
  }

  /** Even and odd rows are kept apart, so that a row serves as the lower one and then as the upper one. */
  private rowThrough(columns: Columns, row: number): Int32Array {
    const start = this.rowStart(row);
    const slot = row & 1;
    if (columns.rowStarts[slot] !== start) readRow(this.bitmap.pixels, start, columns, columns.rows[slot]);
    columns.rowStarts[slot] = start;
    return columns.rows[slot];
  }

  private shadeUpright(x: number, y: number, count: number, out: Int32Array, at: number): void {
    const { interpolates, space } = this;
    const columns = this.columnsFor(x, count);
    const v = space.d * (y - space.y) + space.f + (interpolates ? SMOOTH_BIAS : NEAREST_BIAS);
    const row = Math.floor(v);
    const upper = this.rowThrough(columns, row);
    const weight = interpolates ? ((v - row) * 256) | 0 : 0;
    if (weight === 0) return out.set(upper, at);
    mixRows(upper, this.rowThrough(columns, row + 1), weight, out, at | 0);
  }

  private shadeTurned(x: number, y: number, count: number, out: Int32Array, at: number): void {
    const { interpolates, bitmap: { pixels }, sampling: { source: { width }, repeatX }, space } = this;
    const { a, b, c, d, e, f } = space;
    const bias = interpolates ? SMOOTH_BIAS : NEAREST_BIAS;
    const column = x - space.x, row = y - space.y;
    const rowU = c * row + e + bias, rowV = d * row + f + bias;
    for (let i = 0; i < count; i++) {
      const u = a * (column + i) + rowU, v = b * (column + i) + rowV;
      const wholeU = Math.floor(u), wholeV = Math.floor(v);
      const left = confine(wholeU, width, repeatX), upper = this.rowStart(wholeV);
      if (!interpolates) {
        out[at + i] = pixels[upper + left];
        continue;
      }
      const right = confine(wholeU + 1, width, repeatX), lower = this.rowStart(wholeV + 1);
      const across = ((u - wholeU) * 256) | 0;
      const above = mix(pixels[upper + left], pixels[upper + right], across);
      out[at + i] = mix(above, mix(pixels[lower + left], pixels[lower + right], across), ((v - wholeV) * 256) | 0);
    }
  }
}
