import { type Rect, type Rgba, alphaOf, blueOf, greenOf, redOf } from '../geometry/index.ts';

/** Premultiplied red, green, blue and alpha bytes, read as one little-endian signed word. */
export type Pixel = number;

/** Pixels for a whole-pixel rectangle of device space, row after row. */
export interface Bitmap extends Rect {
  readonly pixels: Int32Array;
}

export function createBitmap({ x, y, width, height }: Rect): Bitmap {
  return { x, y, width, height, pixels: new Int32Array(width * height) };
}

export function pixelIndex(bitmap: Bitmap, x: number, y: number): number {
  return (y - bitmap.y) * bitmap.width + x - bitmap.x;
}

export function clearArea(bitmap: Bitmap, area: Rect): void {
  for (let y = area.y; y < area.y + area.height; y++) {
    const start = pixelIndex(bitmap, area.x, y);
    bitmap.pixels.fill(0, start, start + area.width);
  }
}

export function copyArea(from: Bitmap, to: Bitmap, area: Rect): void {
  for (let y = area.y; y < area.y + area.height; y++) {
    const start = pixelIndex(from, area.x, y);
    to.pixels.set(from.pixels.subarray(start, start + area.width), pixelIndex(to, area.x, y));
  }
}

/** a × b / 255, rounded. */
export function multiplyBytes(a: number, b: number): number {
  const product = a * b + 128;
  return (product + (product >> 8)) >> 8;
}

/** `multiplyBytes` on all four channels, two at a time. */
export function fade(pixel: Pixel, alpha: number): Pixel {
  const redBlue = (Math.imul(pixel & 0xff00ff, alpha) + 0x800080) | 0;
  const greenAlpha = (Math.imul((pixel >>> 8) & 0xff00ff, alpha) + 0x800080) | 0;
  return (
    (((redBlue + ((redBlue >>> 8) & 0xff00ff)) >>> 8) & 0xff00ff) | ((greenAlpha + ((greenAlpha >>> 8) & 0xff00ff)) & 0xff00ff00)
  );
}

export function over(source: Pixel, backdrop: Pixel): Pixel {
  return (source + fade(backdrop, 255 - (source >>> 24))) | 0;
}

export function toPixel(color: Rgba): Pixel {
  return fade(redOf(color) | (greenOf(color) << 8) | (blueOf(color) << 16) | (255 << 24), alphaOf(color));
}

/** From premultiplied channels between 0 and 255. */
export function packPixel(red: number, green: number, blue: number, alpha: number): Pixel {
  return (red + 0.5) | ((green + 0.5) << 8) | ((blue + 0.5) << 16) | ((alpha + 0.5) << 24);
}

export function unpremultiply(pixel: Pixel): number {
  const alpha = pixel >>> 24;
  if (alpha === 0) return 0;
  const gain = 255 / alpha;
  return packPixel((pixel & 255) * gain, ((pixel >> 8) & 255) * gain, ((pixel >> 16) & 255) * gain, alpha);
}
