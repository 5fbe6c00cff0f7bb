import { IDENTITY, premultipliedChannels, rect } from '../../geometry/index.ts';
import type { ColorStop, ConicBrush, GradientBrush, LinearBrush, RadialBrush } from '../../paint/index.ts';
import { type Pixel, createBitmap, packPixel } from '../bitmap.ts';
import { ImageShader } from './image-shader.ts';
import type { BrushSpace, Shader } from './shader.ts';

/** A pixel's centre often lies exactly on a hard stop or a tile's edge. This puts it past, whatever the rounding. */
const TIE_BIAS = 1e-9;

/** Turns the points in `xs` and `ys` into offsets, in `xs`. NaN is a point that the gradient does not reach. */
type OffsetFinder = (xs: Float64Array, ys: Float64Array, count: number) => void;

function linearOffsets({ from, to }: LinearBrush): OffsetFinder {
  const lengthSquared = (to.x - from.x) ** 2 + (to.y - from.y) ** 2;
  if (lengthSquared === 0) return (xs, _, count) => xs.fill(1 - 2 * TIE_BIAS, 0, count);
  return (xs, ys, count) => {
    const alongX = (to.x - from.x) / lengthSquared, alongY = (to.y - from.y) / lengthSquared;
    const start = from.x * alongX + from.y * alongY;
    for (let i = 0; i < count; i++) xs[i] = xs[i] * alongX + ys[i] * alongY - start;
  };
}

/** https://html.spec.whatwg.org/multipage/canvas.html#dom-context-2d-createradialgradient */
function radialOffsets({ from, fromRadius, to, toRadius }: RadialBrush): OffsetFinder {
  const [moveX, moveY, growth] = [to.x - from.x, to.y - from.y, toRadius - fromRadius];
  const [centerX, centerY] = [from.x, from.y];
  if (moveX === 0 && moveY === 0) {
    return (xs, ys, count) => {
      const perRadius = 1 / growth, start = fromRadius / growth;
      for (let i = 0; i < count; i++) {
        const x = xs[i] - centerX, y = ys[i] - centerY;
        xs[i] = Math.sqrt(x * x + y * y) * perRadius - start;
      }
    };
  }
  const a = moveX * moveX + moveY * moveY - growth * growth;
  return (xs, ys, count) => {
    for (let i = 0; i < count; i++) {
      const x = xs[i] - centerX, y = ys[i] - centerY;
      const b = x * moveX + y * moveY + fromRadius * growth;
      const c = x * x + y * y - fromRadius * fromRadius;
      const root = Math.sqrt(b * b - a * c) * Math.sign(a);
      const larger = a === 0 ? c / (2 * b) : (b + root) / a;
      const offset = fromRadius + larger * growth >= 0 ? larger : (b - root) / a;
      xs[i] = fromRadius + offset * growth >= 0 ? offset : NaN;
    }
  };
}

function conicOffsets({ center, rotation, startAngle, endAngle }: ConicBrush): OffsetFinder {
  return (xs, ys, count) => {
    for (let i = 0; i < count; i++) {
      const turns = Math.atan2(xs[i] - center.x, center.y - ys[i]) / (2 * Math.PI) - rotation / 360 + TIE_BIAS;
      xs[i] = ((turns - Math.floor(turns)) * 360 - startAngle) / (endAngle - startAngle);
    }
  };
}

/** For each stop: its offset, its four premultiplied channels, and their slopes towards the next stop. */
const STOP_FIELDS = 9;

function tabulate(stops: readonly ColorStop[]): Float64Array {
  const table = new Float64Array(stops.length * STOP_FIELDS);
  stops.forEach(({ offset, color }, index) => {
    const at = index * STOP_FIELDS;
    table[at] = offset;
    table.set(premultipliedChannels(color), at + 1);
    const previous = at - STOP_FIELDS;
    if (index === 0 || offset <= table[previous]) return;
    for (let channel = 1; channel <= 4; channel++) {
      table[previous + channel + 4] = (table[at + channel] - table[previous + channel]) / (offset - table[previous]);
    }
  });
  return table;
}

let xs = new Float64Array(0);
let ys = new Float64Array(0);

/** `stop` is what `stopBefore` gives. */
function pixelAt(stops: Float64Array, stop: number, offset: number): Pixel {
  const past = offset - stops[stop];
  return packPixel(
    stops[stop + 1] + past * stops[stop + 5],
    stops[stop + 2] + past * stops[stop + 6],
    stops[stop + 3] + past * stops[stop + 7],
    stops[stop + 4] + past * stops[stop + 8],
  );
}

/** The index in the table of the last stop that is not past an offset which lies between the first and the last. */
function stopBefore(stops: Float64Array, offset: number): number {
  let low = 0;
  for (let high = stops.length / STOP_FIELDS - 1; high - low > 1; ) {
    const middle = (low + high) >> 1;
    if (stops[middle * STOP_FIELDS] <= offset) low = middle;
    else high = middle;
  }
  return low * STOP_FIELDS;
}

/** Works out each pixel's colour, with no look-up table, so that hard stops fall exactly. */
class GradientShader implements Shader {
  readonly isOpaque: boolean;
  readonly variesAcross: boolean;
  private readonly brush: GradientBrush;
  private readonly space: BrushSpace;
  private readonly findOffsets: OffsetFinder;
  private readonly stops: Float64Array;
  private readonly firstPixel: Pixel;
  private readonly lastPixel: Pixel;
  private readonly variesDown: boolean;
  /** The last span, if it serves for every row. */
  private span: { readonly x: number; readonly pixels: Int32Array } | null = null;

  constructor(brush: GradientBrush, space: BrushSpace) {
    this.brush = brush;
    this.space = space;
    this.findOffsets =
      brush.type === 'linear' ? linearOffsets(brush) : brush.type === 'radial' ? radialOffsets(brush) : conicOffsets(brush);
    this.stops = tabulate(brush.stops);
    const pixels = brush.stops.map(({ offset }, index) => pixelAt(this.stops, index * STOP_FIELDS, offset));
    this.firstPixel = pixels[0];
    this.lastPixel = pixels[pixels.length - 1];
    this.isOpaque = brush.type !== 'radial' && pixels.every((pixel) => pixel >>> 24 === 255);
    const readsX = brush.type !== 'linear' || brush.from.x !== brush.to.x;
    const readsY = brush.type !== 'linear' || brush.from.y !== brush.to.y;
    this.variesAcross = (readsX && space.a !== 0) || (readsY && space.b !== 0);
    this.variesDown = (readsX && space.c !== 0) || (readsY && space.d !== 0);
  }

  shade(x: number, y: number, count: number, out: Int32Array, at: number): void {
    if (!this.variesAcross) {
      this.evaluate(x, y, 1, out, at);
      out.fill(out[at], at, at + count);
    } else if (this.variesDown) {
      this.evaluate(x, y, count, out, at);
    } else {
      if (this.span?.x !== x || this.span.pixels.length !== count) {
        this.span = { x, pixels: new Int32Array(count) };
        this.evaluate(x, y, count, this.span.pixels, 0);
      }
      out.set(this.span.pixels, at);
    }
  }

  private evaluate(x: number, y: number, count: number, out: Int32Array, at: number): void {
    if (xs.length < count) [xs, ys] = [new Float64Array(count), new Float64Array(count)];
    this.locate(x, y, count, xs, ys);
    this.findOffsets(xs, ys, count);
    this.colour(xs, count, out, at);
  }

  private locate(x: number, y: number, count: number, us: Float64Array, vs: Float64Array): void {
    const { a, b, c, d, e, f } = this.space;
    const column = x - this.space.x, row = y - this.space.y;
    const rowU = c * row + e, rowV = d * row + f;
    for (let i = 0; i < count; i++) {
      us[i] = a * (column + i) + rowU;
      vs[i] = b * (column + i) + rowV;
    }
    if (!this.brush.tile) return;
    const { width, height } = this.brush.tile;
    for (let i = 0; i < count; i++) {
      us[i] -= Math.floor(us[i] / width + TIE_BIAS) * width;
      vs[i] -= Math.floor(vs[i] / height + TIE_BIAS) * height;
    }
  }

  private colour(offsets: Float64Array, count: number, out: Int32Array, at: number): void {
    const { stops, firstPixel, lastPixel } = this;
    const repeats = this.brush.spread === 'repeat', reflects = this.brush.spread === 'reflect';
    const firstOffset = stops[0], lastOffset = stops[stops.length - STOP_FIELDS];
    let stop = 0;
    for (let i = 0; i < count; i++) {
      let offset = offsets[i] + TIE_BIAS;
      if (repeats) offset -= Math.floor(offset);
      else if (reflects) offset = Math.abs(offset - 2 * Math.round(offset / 2));
      if (offset >= firstOffset && offset < lastOffset) {
        if (offset < stops[stop] || offset >= stops[stop + STOP_FIELDS]) stop = stopBefore(stops, offset);
        out[at + i] = pixelAt(stops, stop, offset);
      } else {
        out[at + i] = offset < firstOffset ? firstPixel : offset >= lastOffset ? lastPixel : 0;
      }
    }
  }
}

const MOST_TILE_PIXELS = 4096;

/** A small tile that repeats at whole pixels is worked out once. */
export function gradientShader(brush: GradientBrush, space: BrushSpace): Shader {
  const shader = new GradientShader(brush, space);
  if (!brush.tile || space.b !== 0 || space.c !== 0) return shader;
  const period = [brush.tile.width / space.a, brush.tile.height / space.d];
  const [width, height] = period.map(Math.round);
  const isWhole = period.every((length) => length > 0.5 && Math.abs(length - Math.round(length)) < TIE_BIAS);
  if (!isWhole || width * height > MOST_TILE_PIXELS) return shader;
  const tile = createBitmap(rect(0, 0, width, height));
  for (let row = 0; row < height; row++) shader.shade(space.x, space.y + row, width, tile.pixels, row * width);
  const sampling = { source: tile, repeatX: true, repeatY: true, smooth: false, isOpaque: shader.isOpaque };
  return new ImageShader(tile, sampling, { ...IDENTITY, e: 0.5, f: 0.5, x: space.x, y: space.y });
}
