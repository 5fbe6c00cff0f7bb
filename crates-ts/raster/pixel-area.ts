import type { Rect } from '../geometry/index.ts';
import { copyArea, createBitmap, unpremultiply } from './bitmap.ts';
import type { Pixels } from './surface.ts';

/** A copy of some whole pixels of a surface's `view`, unpremultiplied. */
export function unpremultipliedArea({ width, height, data }: Pixels, area: Rect): Pixels {
  const part = createBitmap(area);
  copyArea({ x: 0, y: 0, width, height, pixels: new Int32Array(data.buffer, data.byteOffset, width * height) }, part, area);
  const { pixels } = part;
  for (let i = 0; i < pixels.length; i++) if (pixels[i] >> 24 !== -1) pixels[i] = unpremultiply(pixels[i]);
  return { width: area.width, height: area.height, data: new Uint8ClampedArray(pixels.buffer) };
}
