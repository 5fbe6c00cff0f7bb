import { type Matrix, type Rect, type Size, intersectRects, isEmptyRect, rect, rectFromEdges, translation } from '../../geometry/index.ts';
import { type Brush, type DisplayItem, type EncodedImage, type PaintContext, rectShape, snap } from '../display/index.ts';
import type { Gradient } from '../../style/index.ts';
import { gradientBrush } from './gradient.ts';
import type { Picture } from './picture.ts';

/** Where the copies of an image lie along one axis, in device pixels. */
export interface TileAxis {
  readonly start: number;
  readonly size: number;
  /** From one copy to the next, both ways. Null if there is only one. */
  readonly period: number | null;
}

/** A part of a picture that is laid out at `size` CSS pixels. */
export interface Slice {
  readonly size: Size;
  readonly part: Rect;
}

export interface Tiling {
  readonly across: TileAxis;
  readonly down: TileAxis;
  /** Where to draw, in whole device pixels. */
  readonly area: Rect;
  /** The area is any part of a larger one, as when the canvas is repainted, and so must have no say in how a pixel is drawn. */
  readonly isPart?: boolean;
  readonly slice?: Slice;
}

/** Copies are drawn one by one if they are this few, or this large. Otherwise one is drawn, and repeated as pixels. */
const MOST_SEPARATE_TILES = 32;
const isLarge = ({ width, height }: Size): boolean => width * height >= 128 * 128 && Math.min(width, height) >= 8;
/** A tile that misses an edge by less than this many pixels reaches it. */
const SLACK = 0.01;

function snapped(start: number, size: number): TileAxis {
  return { start: snap(start), size: Math.max(1, snap(start + size) - snap(start)), period: null };
}

/** The first and the last copy that touch a span, counted from the one at `start`. */
function copiesIn({ start, size, period }: TileAxis, from: number, length: number): [number, number] {
  if (period === null) return [0, 0];
  return [Math.floor((from + SLACK - start - size) / period) + 1, Math.ceil((from + length - SLACK - start) / period) - 1];
}

/** A lone copy, and the first of those that abut, lies on whole pixels. */
function aligned(axis: TileAxis): TileAxis {
  const { start, size, period } = axis;
  return period === null ? snapped(start, size) : period === size ? { start: snap(start), size, period } : axis;
}

function copyAt({ start, size, period }: TileAxis, index: number): TileAxis {
  return snapped(start + index * (period ?? 0), size);
}

/** An image that covers the span does not repeat, so that its far edge cannot bleed in. */
function loneIfCovering(axis: TileAxis, from: number, length: number): TileAxis {
  const [first, last] = copiesIn(axis, from, length);
  return first === last ? copyAt(axis, first) : axis;
}

function placing(part: Rect, tile: Rect): Matrix {
  const [a, d] = [tile.width / part.width, tile.height / part.height];
  return { a, b: 0, c: 0, d, e: tile.x - part.x * a, f: tile.y - part.y * d };
}

function wholeSlice(tile: Size, scale: number): Slice {
  const whole = rect(0, 0, tile.width / scale, tile.height / scale);
  return { size: whole, part: whole };
}

function brushFor(picture: Picture, image: EncodedImage | Gradient, slice: Slice, tile: Rect, repeatX: boolean, repeatY: boolean): Brush {
  const { ink } = picture.style;
  const { size, part } = slice;
  if (image.type !== 'encoded') return gradientBrush(image, size, placing(part, tile), ink.color, repeatX || repeatY);
  const [across, down] = [image.width / size.width, image.height / size.height];
  const source = part === size
    ? rect(0, 0, image.width, image.height)
    : rect(part.x * across, part.y * down, part.width * across, part.height * down);
  return { type: 'image', image, source, matrix: placing(source, tile), repeatX, repeatY, smooth: ink.imageRendering === 'auto' };
}

/** One copy in `tile`, of which `shown` is drawn. */
function tileItem(picture: Picture, slice: Slice, tile: Rect, shown: Rect): DisplayItem {
  const { image } = picture;
  const shape = rectShape(shown);
  if (image.type !== 'vector') return { type: 'fill', shape, brush: brushFor(picture, image, slice, tile, false, false) };
  const items = image.draw(slice.size.width, slice.size.height);
  return { type: 'clip', shape, items: [{ type: 'transform', matrix: placing(slice.part, tile), items }] };
}

function spanOf({ start, size, period }: TileAxis): [number, number] {
  return period === null ? [start, start + size] : [-Infinity, Infinity];
}

/** Draws the copies of a picture, or of a slice of it. */
export function paintTiles(picture: Picture, tiling: Tiling, { scale, allowance }: PaintContext, out: DisplayItem[]): void {
  const { across, down, area, isPart, slice } = tiling;
  if (!(across.size > 0 && down.size > 0) || isEmptyRect(area) || !allowance.has('displayItems')) return;
  const x = isPart ? aligned(across) : loneIfCovering(aligned(across), area.x, area.width);
  const y = isPart ? aligned(down) : loneIfCovering(aligned(down), area.y, area.height);
  const [[left, right], [top, bottom]] = [spanOf(x), spanOf(y)];
  const shown = rectFromEdges(
    Math.max(area.x, left), Math.max(area.y, top), Math.min(area.x + area.width, right), Math.min(area.y + area.height, bottom),
  );
  if (isEmptyRect(shown)) return;
  const { image } = picture;
  const shape = rectShape(shown);
  const tile = rect(x.start, y.start, x.size, y.size);
  // An SVG keeps its exact ratio, and is stretched to the snapped tile.
  const drawn = slice ?? wholeSlice(image.type === 'vector' ? { width: across.size, height: down.size } : tile, scale);
  const period = { width: x.period ?? x.size, height: y.period ?? y.size };
  const [firstColumn, lastColumn] = copiesIn(x, area.x, area.width);
  const [firstRow, lastRow] = copiesIn(y, area.y, area.height);
  const count = (lastColumn - firstColumn + 1) * (lastRow - firstRow + 1);
  const isLone = x.period === null && y.period === null;
  const brushRepeats = image.type === 'encoded' || (image.type !== 'vector' && !slice);
  const paid = (item: DisplayItem): DisplayItem => {
    if (item.type === 'fill' && typeof item.brush !== 'number' && 'stops' in item.brush) allowance.spendStops(item.brush.stops.length);
    return item;
  };
  if (brushRepeats && period.width === x.size && period.height === y.size) {
    out.push(paid({ type: 'fill', shape, brush: brushFor(picture, image, drawn, tile, x.period !== null, y.period !== null) }));
  } else if (isLone || (isPart ? isLarge(period) : count <= MOST_SEPARATE_TILES)) {
    const columns = lastColumn - firstColumn + 1;
    // Counted from zero, because adding one to an index that is far out changes nothing.
    for (let index = 0; columns > 0 && index < count && allowance.has('displayItems'); index++) {
      if (index > 0) allowance.spend('displayItems', 1);
      const [column, row] = [copyAt(x, firstColumn + (index % columns)), copyAt(y, firstRow + Math.floor(index / columns))];
      const copy = rect(column.start, row.start, column.size, row.size);
      out.push(paid(tileItem(picture, drawn, copy, intersectRects(copy, shown))));
    }
  } else {
    const first = rect(0, 0, x.size, y.size);
    const items = [paid(tileItem(picture, drawn, first, first))];
    out.push({ type: 'fill', shape, brush: { type: 'pattern', matrix: translation(x.start, y.start), tile: period, items } });
  }
}
