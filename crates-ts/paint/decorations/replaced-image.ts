import { type Rect, type Size, inflateRect, intersectRects, scaleRect } from '../../geometry/index.ts';
import { resolveLength } from '../../style/index.ts';
import { type BoxShape, type DisplayItem, type PaintContext, type PaintImage, snapToDevice } from '../display/index.ts';
import { visualRect } from './box-shapes.ts';
import type { DecoratedBox } from './decorated-box.ts';
import { type Picture, concreteSize, fittedSize, loadedPicture } from './picture.ts';
import { paintTiles } from './tiling.ts';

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

/** Where the image of a replaced box goes. The image is what `shownImage` gave. */
export function objectRect(box: DecoratedBox, image: PaintImage): Rect {
  const content = visualRect(box, 'content-box');
  const { width, height } = objectSize(loadedPicture(image, 1, box.style), content);
  const { objectPosition } = box.style.size;
  const x = content.x + resolveLength(objectPosition.x, content.width - width);
  const y = content.y + resolveLength(objectPosition.y, content.height - height);
  return { x, y, width, height };
}

/** `clip` is in device pixels. */
export function paintReplacedImage(
  box: DecoratedBox, image: PaintImage, clip: BoxShape | null, context: PaintContext, out: DisplayItem[],
): void {
  const placed = scaleRect(objectRect(box, image), context.scale);
  const across = { start: placed.x, size: placed.width, period: null };
  const down = { start: placed.y, size: placed.height, period: null };
  const around = inflateRect(snapToDevice(placed, 1), 1);
  const area = clip ? intersectRects(clip.rect, around) : around;
  const items = clip?.type === 'rounded' ? [] : out;
  paintTiles(loadedPicture(image, 1, box.style), { across, down, area }, context, items);
  if (clip && items !== out) out.push({ type: 'clip', shape: clip, items });
}
