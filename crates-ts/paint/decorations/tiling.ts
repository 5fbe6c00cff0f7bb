import { type Matrix, type Rect, type Size, intersectRects, isEmptyRect, rect, rectFromEdges, translation } from '../../geometry/index.ts';
import { type Brush, type DisplayItem, type EncodedImage, rectShape, snap } from '../display/index.ts';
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

/** More copies than this are drawn once, and repeated as pixels. */
const MOST_SEPARATE_TILES = 32;
/** A tile that misses an edge by less than this many pixels reaches it. */
const SLACK = 0.01;

function snapped(start: number, size: number): TileAxis {
  return { start: snap(start), size: Math.max(1, snap(start + size) - snap(start)), period: null };
}

/** The axis from the first copy that touches the span. A lone copy, and the first of those that abut, lies on whole pixels. */
function within({ start, size, period }: TileAxis, from: number, length: number): TileAxis {
  if (period === null) return snapped(start, size);
  const origin = period === size ? snap(start) : start;
  const first = origin + (Math.floor((from + SLACK - origin - size) / period) + 1) * period;
  return first + period >= from + length - SLACK ? snapped(first, size) : { start: first, size, period };
}

function copiesIn({ start, period }: TileAxis, end: number): number {
  return period === null ? 1 : Math.ceil((end - SLACK - start) / period);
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
  const source = part === size ? rect(0, 0, image.width, image.height) : rect(part.x * across, part.y * down, part.width * across, part.height * down);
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

/** Draws the copies of a picture, or of a slice of it, that fall in `area`, a rectangle of whole device pixels. */
export function paintTiles(picture: Picture, across: TileAxis, down: TileAxis, area: Rect, scale: number, out: DisplayItem[], slice?: Slice): void {
  if (!(across.size > 0 && down.size > 0) || isEmptyRect(area)) return;
  const [x, y] = [within(across, area.x, area.width), within(down, area.y, area.height)];
  const [[left, right], [top, bottom]] = [spanOf(x), spanOf(y)];
  const shown = rectFromEdges(
    Math.max(area.x, left), Math.max(area.y, top), Math.min(area.x + area.width, right), Math.min(area.y + area.height, bottom),
  );
  if (isEmptyRect(shown)) return;
  const { image } = picture;
  const tile = rect(x.start, y.start, x.size, y.size);
  // An SVG keeps its exact ratio, and is stretched to the snapped tile.
  const drawn = slice ?? wholeSlice(image.type === 'vector' ? { width: across.size, height: down.size } : tile, scale);
  const period = { width: x.period ?? x.size, height: y.period ?? y.size };
  const [columns, rows] = [copiesIn(x, area.x + area.width), copiesIn(y, area.y + area.height)];
  const brushRepeats = image.type === 'encoded' || (image.type !== 'vector' && !slice);
  if (brushRepeats && period.width === x.size && period.height === y.size) {
    out.push({ type: 'fill', shape: rectShape(shown), brush: brushFor(picture, image, drawn, tile, x.period !== null, y.period !== null) });
  } else if (columns * rows <= MOST_SEPARATE_TILES) {
    for (let index = 0; index < columns * rows; index++) {
      const column = snapped(x.start + (index % columns) * period.width, x.size);
      const row = snapped(y.start + Math.floor(index / columns) * period.height, y.size);
      const copy = rect(column.start, row.start, column.size, row.size);
      out.push(tileItem(picture, drawn, copy, intersectRects(copy, shown)));
    }
  } else {
    const first = rect(0, 0, x.size, y.size);
    const items = [tileItem(picture, drawn, first, first)];
    out.push({ type: 'fill', shape: rectShape(shown), brush: { type: 'pattern', matrix: translation(x.start, y.start), tile: period, items } });
  }
}
