import {
  EMPTY_RECT, IDENTITY, intersectRects, invert, mapRect, type Matrix, type Rect, sameMatrix, unionRects,
} from '../../geometry/index.ts';
import { type DisplayItem, type LayerItem, type Shape, shapeBounds } from '../display/index.ts';

/** Display items, with a rectangle that encloses them. */
export interface Drawing {
  readonly items: readonly DisplayItem[];
  readonly ink: Rect;
}

export const NOTHING: Drawing = { items: [], ink: EMPTY_RECT };

export function combined(drawings: readonly Drawing[]): Drawing {
  if (drawings.length === 1) return drawings[0];
  return { items: drawings.flatMap(({ items }) => items), ink: drawings.reduce((all, { ink }) => unionRects(all, ink), EMPTY_RECT) };
}

export function transformed(drawing: Drawing, matrix: Matrix): Drawing {
  if (drawing.items.length === 0 || sameMatrix(matrix, IDENTITY)) return drawing;
  return invert(matrix) ? { items: [{ type: 'transform', matrix, items: drawing.items }], ink: mapRect(matrix, drawing.ink) } : NOTHING;
}

export function clipped({ items, ink }: Drawing, shape: Shape): Drawing {
  return items.length === 0 ? NOTHING : { items: [{ type: 'clip', shape, items }], ink: intersectRects(ink, shapeBounds(shape)) };
}

export function layered({ items, ink }: Drawing, effects: Pick<LayerItem, 'mask' | 'opacity' | 'blend'>): Drawing {
  return items.length === 0 ? NOTHING : { items: [{ type: 'layer', bounds: ink, items, ...effects }], ink };
}
