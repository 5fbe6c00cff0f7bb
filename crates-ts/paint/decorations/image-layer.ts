import type { Rect, Size } from '../../geometry/index.ts';
import { type LayerRepeat, type LayerSize, type LengthPercentage, type Position, resolveLength } from '../../style/index.ts';
import { type DisplayItem, type PaintContext, snapToDevice } from '../display/index.ts';
import { type Picture, concreteSize, fittedSize } from './picture.ts';
import { type TileAxis, paintTiles } from './tiling.ts';

/** One layer of a background or a mask. */
export interface ImageLayer {
  readonly picture: Picture;
  readonly position: Position;
  readonly size: LayerSize;
  readonly repeat: { readonly x: LayerRepeat; readonly y: LayerRepeat };
  /** The positioning area, in CSS pixels. */
  readonly origin: Rect;
  /** As in `Tiling`. */
  readonly isPart?: boolean;
}

/** A list that is shorter than the list of images repeats. */
export function layerValue<Value>(values: readonly Value[], layer: number): Value {
  return values[layer % values.length];
}

/** https://drafts.csswg.org/css-backgrounds/#background-size */
function tileSize({ picture, size, repeat }: ImageLayer, area: Size): Size {
  const asked = (length: LengthPercentage | 'auto', basis: number): number | null =>
    (length === 'auto' ? null : Math.max(0, resolveLength(length, basis)));
  const tile = typeof size === 'string'
    ? fittedSize(picture.ratio, area, size)
    : concreteSize(picture, asked(size.width, area.width), asked(size.height, area.height), area);
  const rounded = (length: number, room: number, how: LayerRepeat): number =>
    (how === 'round' && length > 0 && room > 0 ? room / Math.max(1, Math.round(room / length)) : length);
  const width = rounded(tile.width, area.width, repeat.x), height = rounded(tile.height, area.height, repeat.y);
  if (typeof size === 'string' || (repeat.x === 'round') === (repeat.y === 'round')) return { width, height };
  if (repeat.x === 'round') return { width, height: size.height === 'auto' ? (height * width) / tile.width : height };
  return { width: size.width === 'auto' ? (width * height) / tile.height : width, height };
}

/** https://drafts.csswg.org/css-backgrounds/#background-repeat */
function tileAxis(repeat: LayerRepeat, position: LengthPercentage, size: number, start: number, room: number, scale: number): TileAxis {
  const copies = Math.floor(room / size + 1e-9);
  if (repeat === 'space' && copies > 1) return { start: start * scale, size: size * scale, period: ((room - size) / (copies - 1)) * scale };
  const repeats = repeat === 'repeat' || repeat === 'round';
  return { start: (start + resolveLength(position, room - size)) * scale, size: size * scale, period: repeats ? size * scale : null };
}

/** Draws the layer in `area`, a rectangle of whole device pixels. */
export function paintImageLayer(layer: ImageLayer, area: Rect, context: PaintContext, out: DisplayItem[]): void {
  const { scale } = context;
  const { picture, position, repeat } = layer;
  // Measured in the snapped box, an image that is meant to fill it leaves no seam.
  const { x, y, width, height } = snapToDevice(layer.origin, scale);
  const room = { width: width / scale, height: height / scale };
  const tile = tileSize(layer, room);
  const across = tileAxis(repeat.x, position.x, tile.width, x / scale, room.width, scale);
  const down = tileAxis(repeat.y, position.y, tile.height, y / scale, room.height, scale);
  paintTiles(picture, { across, down, area, isPart: layer.isPart }, context, out);
}
