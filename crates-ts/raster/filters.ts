import { type Matrix, type Rect, rect, spanRects, translateRect } from '../geometry/index.ts';
import { type Filter, snap } from '../paint/index.ts';
import { type Bitmap, fade, over, packPixel, toPixel } from './bitmap.ts';
import { blur, blurRadius } from './blur.ts';

/** How a filter moves ink, in device pixels. */
export interface Spread {
  readonly sigmaX: number;
  readonly sigmaY: number;
  readonly x: number;
  readonly y: number;
}

export function spreadOf(filter: Exclude<Filter, { type: 'color-matrix' }>, { a, b, c, d }: Matrix): Spread {
  const { x, y } = filter.type === 'drop-shadow' ? filter : { x: 0, y: 0 };
  return {
    sigmaX: filter.sigma * Math.hypot(a, c), sigmaY: filter.sigma * Math.hypot(b, d), x: snap(a * x + c * y), y: snap(b * x + d * y),
  };
}

function spreadArea(area: Rect, filters: readonly Filter[], matrix: Matrix, direction: 1 | -1): Rect {
  return filters.reduce((reached, filter) => {
    if (filter.type === 'color-matrix') return reached;
    const { sigmaX, sigmaY, x, y } = spreadOf(filter, matrix);
    const [across, down] = [blurRadius(sigmaX), blurRadius(sigmaY)];
    const blurred = rect(reached.x - across, reached.y - down, reached.width + 2 * across, reached.height + 2 * down);
    return spanRects(reached, translateRect(blurred, direction * x, direction * y));
  }, area);
}

/** The pixels that the filters may carry ink in `area` to. */
export function filterOutput(area: Rect, filters: readonly Filter[], matrix: Matrix): Rect {
  return spreadArea(area, filters, matrix, 1);
}

/** The pixels that the filters' result in `area` depends on. */
export function filterInput(area: Rect, filters: readonly Filter[], matrix: Matrix): Rect {
  return spreadArea(area, filters, matrix, -1);
}

function applyColorMatrix({ pixels }: Bitmap, matrix: readonly number[]): void {
  const m = Float64Array.from(matrix);
  const channel = (row: number, red: number, green: number, blue: number, alpha: number): number =>
    Math.min(1, Math.max(0, m[row] * red + m[row + 1] * green + m[row + 2] * blue + m[row + 3] * alpha + m[row + 4]));
  let input = 0, output = 0;
  for (let i = 0; i < pixels.length; i++) {
    if (i === 0 || pixels[i] !== input) {
      input = pixels[i];
      const gain = input >>> 24 === 0 ? 0 : 1 / (input >>> 24);
      const red = (input & 255) * gain, green = ((input >> 8) & 255) * gain, blue = ((input >> 16) & 255) * gain;
      const alpha = (input >>> 24) / 255;
      const weight = 255 * channel(15, red, green, blue, alpha);
      output = packPixel(
        weight * channel(0, red, green, blue, alpha),
        weight * channel(5, red, green, blue, alpha),
        weight * channel(10, red, green, blue, alpha),
        weight,
      );
    }
    pixels[i] = output;
  }
}

function applyDropShadow({ pixels, width, height }: Bitmap, spread: Spread, color: number): void {
  // The blur reaches out of the bitmap, and the offset brings that back in.
  const padX = Math.min(Math.abs(spread.x), blurRadius(spread.sigmaX));
  const padY = Math.min(Math.abs(spread.y), blurRadius(spread.sigmaY));
  const [across, down] = [width + 2 * padX, height + 2 * padY];
  const shadow = new Int32Array(across * down);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) shadow[(y + padY) * across + x + padX] = pixels[y * width + x] >>> 24;
  }
  blur(shadow, across, down, spread.sigmaX, spread.sigmaY);
  const [left, top] = [spread.x - padX, spread.y - padY];
  for (let y = Math.max(0, top); y < Math.min(height, top + down); y++) {
    for (let x = Math.max(0, left); x < Math.min(width, left + across); x++) {
      pixels[y * width + x] = over(pixels[y * width + x], fade(color, shadow[(y - top) * across + x - left]));
    }
  }
}

/** Filters the bitmap in place, as if all around it were transparent. */
export function applyFilters(bitmap: Bitmap, filters: readonly Filter[], matrix: Matrix): void {
  for (const filter of filters) {
    if (filter.type === 'color-matrix') {
      applyColorMatrix(bitmap, filter.matrix);
      continue;
    }
    const spread = spreadOf(filter, matrix);
    if (filter.type === 'blur') blur(bitmap.pixels, bitmap.width, bitmap.height, spread.sigmaX, spread.sigmaY);
    else applyDropShadow(bitmap, spread, toPixel(filter.color));
  }
}
