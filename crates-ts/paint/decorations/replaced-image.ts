import type { Size } from '../../geometry/index.ts';
import { resolveLength } from '../../style/index.ts';
import type { DisplayItem, PaintContext, PaintImage } from '../display/index.ts';
import { overflowClipShape, visualRect } from './box-shapes.ts';
import type { DecoratedBox } from './decorated-box.ts';
import { type Picture, concreteSize, fittedSize, loadedPicture } from './picture.ts';
import { type TileAxis, paintTiles } from './tiling.ts';

/** https://drafts.csswg.org/css-images/#the-object-fit */
function objectSize(picture: Picture, content: Size): Size {
  const fit = picture.style.size.objectFit;
  if (fit === 'fill') return content;
  if (fit === 'contain' || fit === 'cover') return fittedSize(picture.ratio, content, fit);
  const natural = concreteSize(picture, null, null, content);
  if (fit === 'none') return natural;
  const contained = fittedSize(picture.ratio, content, 'contain');
  return natural.width <= contained.width && natural.height <= contained.height ? natural : contained;
}

/** Draws the image of a replaced box, cut off at its content edge. The image is what `shownImage` gave. */
export function paintReplacedImage(box: DecoratedBox, image: PaintImage, { scale }: PaintContext, out: DisplayItem[]): void {
  const picture = loadedPicture(image, 1, box.style);
  const content = visualRect(box, 'content-box');
  const { width, height } = objectSize(picture, content);
  const { objectPosition } = box.style.size;
  const x = content.x + resolveLength(objectPosition.x, content.width - width);
  const y = content.y + resolveLength(objectPosition.y, content.height - height);
  const axis = (start: number, size: number): TileAxis => ({ start: start * scale, size: size * scale, period: null });
  const shape = overflowClipShape(box, 'content', scale);
  const items = shape.type === 'rect' ? out : [];
  paintTiles(picture, axis(x, width), axis(y, height), shape.rect, scale, items);
  if (items !== out) out.push({ type: 'clip', shape, items });
}
