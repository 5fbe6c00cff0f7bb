// The engine's geometry and colours, as CanvasKit takes them.
import { type Matrix, type Rect, type Rgba, alphaOf, blueOf, greenOf, redOf } from '../../geometry/index.ts';

export function skiaMatrix({ a, b, c, d, e, f }: Matrix): number[] {
  return [a, c, e, b, d, f, 0, 0, 1];
}

export function skiaRect({ x, y, width, height }: Rect): number[] {
  return [x, y, x + width, y + height];
}

export function skiaColor(color: Rgba): Float32Array {
  return Float32Array.of(redOf(color) / 255, greenOf(color) / 255, blueOf(color) / 255, alphaOf(color) / 255);
}
