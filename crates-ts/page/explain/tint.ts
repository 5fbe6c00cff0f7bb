import { type Rect, intersectRects, rect } from '../../geometry/index.ts';
import type { Pixels } from '../../raster/index.ts';

export interface Tint {
  readonly color: readonly [red: number, green: number, blue: number];
  /** From 0 to 1. Each rectangle also has an opaque edge. */
  readonly strength: number;
}

const DAMAGE_TINT: Tint = { color: [255, 0, 128], strength: 0.25 };

/** A copy of unpremultiplied `pixels`, with the rectangles, which are in whole device pixels, tinted and outlined. */
export function tintDamage(pixels: Pixels, damage: readonly Rect[], { color, strength }: Tint = DAMAGE_TINT): Pixels {
  const { width, height } = pixels;
  const data = new Uint8ClampedArray(pixels.data);
  const tintPixel = (at: number, cover: number): void => {
    const under = (data[at + 3] / 255) * (1 - cover);
    for (let channel = 0; channel < 3; channel++) {
      data[at + channel] = (color[channel] * cover + data[at + channel] * under) / (cover + under);
    }
    data[at + 3] = 255 * (cover + under);
  };
  for (const area of damage) {
    const shown = intersectRects(area, rect(0, 0, width, height));
    for (let y = shown.y; y < shown.y + shown.height; y++) {
      const isEdgeRow = y === area.y || y === area.y + area.height - 1;
      for (let x = shown.x; x < shown.x + shown.width; x++) {
        tintPixel((y * width + x) * 4, isEdgeRow || x === area.x || x === area.x + area.width - 1 ? 1 : strength);
      }
    }
  }
  return { width, height, data };
}
