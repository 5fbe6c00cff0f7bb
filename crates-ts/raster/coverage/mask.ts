import { type Rect, inflateRect, intersectRects, isEmptyRect, rect, translateRect } from '../../geometry/index.ts';
import { blurBytes, blurRadius } from '../blur.ts';

/** The coverage of a shape, yet to be worked out, in a rectangle of whole device pixels that moves with the shape. */
export interface Mask extends Rect {
  /** A large mask is rendered in squares of this size, counted from its own top left. */
  readonly tileSize: number;
  /** Equal for masks that render the same bytes. It leaves out `x` and `y`. */
  key(): string;
  /** A byte for each pixel of the window, which is measured from the mask's top left. */
  render(window: Rect): Uint8Array;
}

export const TILE_SIZE = 256;

/** The bytes for `to`, taken from those for `from`, and zero outside it. */
function reframe(bytes: Uint8Array, from: Rect, to: Rect): Uint8Array {
  const framed = new Uint8Array(to.width * to.height);
  const shared = intersectRects(from, to);
  for (let y = shared.y; y < shared.y + shared.height; y++) {
    const start = (y - from.y) * from.width + shared.x - from.x;
    framed.set(bytes.subarray(start, start + shared.width), (y - to.y) * to.width + shared.x - to.x);
  }
  return framed;
}

/** `sigma` is the standard deviation, in device pixels. */
export function blurredMask(sharp: Mask, sigma: number): Mask {
  const radius = blurRadius(sigma);
  if (radius === 0) return sharp;
  const bounds = inflateRect(sharp, radius);
  const inked = rect(radius, radius, sharp.width, sharp.height);
  return {
    x: bounds.x, y: bounds.y, width: bounds.width, height: bounds.height,
    // Each tile also works through a margin of one radius.
    tileSize: Math.max(TILE_SIZE, 2 * radius),
    key: () => `blur ${sigma} ${sharp.key()}`,
    render(window) {
      const read = intersectRects(inflateRect(window, radius), rect(0, 0, bounds.width, bounds.height));
      const source = intersectRects(read, inked);
      if (isEmptyRect(source)) return new Uint8Array(window.width * window.height);
      const values = reframe(sharp.render(translateRect(source, -radius, -radius)), source, read);
      blurBytes(values, read.width, read.height, sigma);
      return reframe(values, read, window);
    },
  };
}
