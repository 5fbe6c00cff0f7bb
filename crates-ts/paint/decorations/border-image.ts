import { type Rect, type Sides, type Size, isEmptyRect, outsetRect, rect } from '../../geometry/index.ts';
import { type BorderImageRepeat, resolveLength } from '../../style/index.ts';
import { type DisplayItem, type PaintContext, snapToDevice } from '../display/index.ts';
import type { DecoratedBox } from './decorated-box.ts';
import { type Picture, concreteSize, pictureOf } from './picture.ts';
import { type TileAxis, paintTiles } from './tiling.ts';

const SIDES = ['top', 'right', 'bottom', 'left'] as const;

/** `index` counts clockwise from the top, so odd sides are measured across. */
function sidesFrom(valueOf: (side: keyof Sides, index: number) => number): Sides {
  const [top, right, bottom, left] = SIDES.map(valueOf);
  return { top, right, bottom, left };
}

const extentFor = (index: number, { width, height }: Size): number => (index % 2 === 1 ? width : height);

function isOpen({ hasLeftEdge, hasRightEdge }: DecoratedBox, side: keyof Sides): boolean {
  return side === 'left' ? !hasLeftEdge : side === 'right' && !hasRightEdge;
}

/** https://drafts.csswg.org/css-backgrounds/#border-image-area */
export function borderImageArea(box: DecoratedBox): Rect {
  return outsetRect(box.rect, sidesFrom((side, index) => {
    const outset = box.style.border.borderImageOutset[index];
    return isOpen(box, side) ? 0 : typeof outset === 'number' ? outset : outset.factor * box.border[side];
  }));
}

/** https://drafts.csswg.org/css-backgrounds/#border-image-slice, in the CSS pixels of an image of this size. */
function slicesOf({ image, style }: Picture, size: Size): Sides {
  return sidesFrom((_, index) => {
    const extent = extentFor(index, size);
    const units = image.type === 'encoded' ? extentFor(index, image) : extent;
    return Math.min(extent, (resolveLength(style.border.borderImageSlice.sides[index], units) * extent) / units);
  });
}

/** https://drafts.csswg.org/css-backgrounds/#border-image-width, in whole device pixels. */
function widthsOf(box: DecoratedBox, slices: Sides, area: Rect, scale: number): Sides {
  const wanted = sidesFrom((side, index) => {
    const width = box.style.border.borderImageWidth[index];
    if (isOpen(box, side)) return 0;
    if (width === 'auto') return slices[side] * scale;
    const isFactor = typeof width === 'object' && 'factor' in width;
    return scale * (isFactor ? width.factor * box.border[side] : resolveLength(width, extentFor(index, area) / scale));
  });
  const factor = Math.min(1, area.width / (wanted.left + wanted.right), area.height / (wanted.top + wanted.bottom));
  const pair = (start: number, end: number, room: number): number[] => {
    const meet = (start + end) * factor >= room - 1e-6;
    return meet
      ? [Math.round(start * factor), room - Math.round(start * factor)]
      : [start, end].map((width) => Math.floor(width * factor + 1e-6));
  };
  const [left, right] = pair(wanted.left, wanted.right, area.width);
  const [top, bottom] = pair(wanted.top, wanted.bottom, area.height);
  return { top, right, bottom, left };
}

/** One of the three columns or rows: where it lies in the image, and where on the device. */
interface Strip {
  readonly sourceStart: number;
  readonly sourceSize: number;
  readonly start: number;
  readonly size: number;
}

function stripsOf(imageSize: number, slices: [number, number], start: number, size: number, widths: [number, number]): Strip[] {
  return [
    { sourceStart: 0, sourceSize: slices[0], start, size: widths[0] },
    { sourceStart: slices[0], sourceSize: imageSize - slices[0] - slices[1], start: start + widths[0], size: size - widths[0] - widths[1] },
    { sourceStart: imageSize - slices[1], sourceSize: slices[1], start: start + size - widths[1], size: widths[1] },
  ];
}

/** How much a piece that lies in the `crossing` strip is magnified. The middle follows the first edge, or else the last. */
function zoomOf(strips: readonly Strip[], crossing: number, scale: number): number {
  const candidates = crossing === 1 ? [strips[0], strips[2]] : [strips[crossing]];
  const strip = candidates.find(({ size, sourceSize }) => size > 0 && sourceSize > 0);
  return strip ? strip.size / strip.sourceSize : scale;
}

/** https://drafts.csswg.org/css-backgrounds/#border-image-process */
function tileAxis({ start, size: room, sourceSize }: Strip, repeat: BorderImageRepeat, zoom: number): TileAxis {
  const size = sourceSize * zoom;
  switch (repeat) {
    case 'stretch':
      return { start, size: room, period: null };
    case 'repeat':
      return { start: start + (room - size) / 2, size, period: size };
    case 'round': {
      const fitted = room / Math.max(1, Math.round(room / size));
      return { start, size: fitted, period: fitted };
    }
    case 'space': {
      const copies = Math.floor(room / size + 1e-9);
      const gap = (room - copies * size) / (copies + 1);
      return { start: start + gap, size: copies === 0 ? 0 : size, period: size + gap };
    }
  }
}

/** False if there is no image to draw, so that the border's styles apply. */
export function paintBorderImage(box: DecoratedBox, context: PaintContext, out: DisplayItem[]): boolean {
  const { borderImageSource, borderImageSlice, borderImageRepeat } = box.style.border;
  const picture = pictureOf(borderImageSource, box.style, context);
  if (!picture) return false;
  const { scale } = context;
  const area = snapToDevice(borderImageArea(box), scale);
  const size = concreteSize(picture, null, null, { width: area.width / scale, height: area.height / scale });
  if (isEmptyRect(area) || isEmptyRect(size)) return true;
  const slices = slicesOf(picture, size);
  const widths = widthsOf(box, slices, area, scale);
  const columns = stripsOf(size.width, [slices.left, slices.right], area.x, area.width, [widths.left, widths.right]);
  const rows = stripsOf(size.height, [slices.top, slices.bottom], area.y, area.height, [widths.top, widths.bottom]);
  rows.forEach((row, j) => columns.forEach((column, i) => {
    const part = rect(column.sourceStart, row.sourceStart, column.sourceSize, row.sourceSize);
    if (isEmptyRect(part) || (i === 1 && j === 1 && !borderImageSlice.fill)) return;
    const across = tileAxis(column, i === 1 ? borderImageRepeat.x : 'stretch', zoomOf(rows, j, scale));
    const down = tileAxis(row, j === 1 ? borderImageRepeat.y : 'stretch', zoomOf(columns, i, scale));
    paintTiles(picture, { across, down, area: rect(column.start, row.start, column.size, row.size), slice: { size, part } }, context, out);
  }));
  return true;
}
