import { type Matrix, type Rect, insetRect, isEmptyRect, rect, scaling } from '../../geometry/index.ts';
import { type ComputedStyle, resolveLength } from '../../style/index.ts';
import { type DisplayItem, type EncodedImage, type PaintImage, type VectorImage, rectShape } from '../display/index.ts';

/** By EXIF orientation, from 1: what turns the upright picture back into the one that is stored, as a, b, c and d. */
const UNDO_ORIENTATION = [
  [1, 0, 0, 1], [-1, 0, 0, 1], [-1, 0, 0, -1], [1, 0, 0, -1], [0, 1, 1, 0], [0, -1, 1, 0], [0, -1, -1, 0], [0, 1, -1, 0],
];

function imageFill(image: EncodedImage, matrix: Matrix, area: Rect, { ink }: ComputedStyle): DisplayItem {
  const smooth = ink.imageRendering === 'auto';
  return { type: 'fill', shape: rectShape(area), brush: { type: 'image', image, matrix, repeatX: false, repeatY: false, smooth } };
}

/** The part `view` of some items, as an image of that size. */
function viewOf(view: Rect, items: () => DisplayItem[]): VectorImage {
  return {
    type: 'vector',
    width: view.width,
    height: view.height,
    ratio: view.width / view.height,
    draw(width, height) {
      const [a, d] = [width / view.width, height / view.height];
      return [{ type: 'transform', matrix: { a, b: 0, c: 0, d, e: -view.x * a, f: -view.y * d }, items: items() }];
    },
  };
}

/** https://drafts.csswg.org/css-images/#the-image-orientation */
export function orientedImage(image: PaintImage, style: ComputedStyle): PaintImage {
  if (image.type !== 'encoded' || !image.orientation || style.structure.imageOrientation !== 'none') return image;
  const [a, b, c, d] = UNDO_ORIENTATION[image.orientation - 1];
  const stored = a === 0 ? rect(0, 0, image.height, image.width) : rect(0, 0, image.width, image.height);
  const matrix = { a, b, c, d, e: a + c < 0 ? stored.width : 0, f: b + d < 0 ? stored.height : 0 };
  return viewOf(stored, () => [imageFill(image, matrix, stored, style)]);
}

/**
 * The image as a replaced element shows it, with its natural size in CSS pixels. `density` is its pixels for each of those.
 * https://drafts.csswg.org/css-images-5/#the-object-view-box
 */
export function shownImage(source: PaintImage, density: number, style: ComputedStyle): PaintImage {
  const image = orientedImage(source, style);
  const { objectViewBox } = style.size;
  if (density === 1 && !objectViewBox) return image;
  const [width, height] = [image.width, image.height].map((length) => (length === null ? null : length / density));
  if (width === null || height === null) {
    const vector = image as VectorImage;
    return { type: 'vector', width, height, ratio: vector.ratio, draw: (across, down) => vector.draw(across, down) };
  }
  const whole = rect(0, 0, width, height);
  const [top, right, bottom, left] = [0, 1, 2, 3].map((side) => resolveLength(objectViewBox?.sides[side] ?? 0, side % 2 ? width : height));
  const view = insetRect(whole, { top, right, bottom, left });
  if (isEmptyRect(whole)) return image;
  return viewOf(isEmptyRect(view) ? whole : view, () => (image.type === 'encoded'
    ? [imageFill(image, scaling(1 / density, 1 / density), whole, style)]
    : [{ type: 'clip', shape: rectShape(whole), items: image.draw(width, height) }]));
}
