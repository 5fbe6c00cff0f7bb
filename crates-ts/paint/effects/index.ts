import { NO_SIDES, type Point, type Rect, type Sides } from '../../geometry/index.ts';
import type { ComputedStyle } from '../../style/index.ts';
import type { DecoratedBox } from '../decorations/index.ts';
import type { DisplayItem, PaintContext } from '../display/index.ts';

export function hasEffects(style: ComputedStyle): boolean {
  return style.effects.opacity < 1;
}
export function applyEffects(
  _box: DecoratedBox, items: DisplayItem[], _bounds: Rect, _isolate: boolean, _context: PaintContext, out: DisplayItem[],
): void {
  out.push(...items);
}
export function filterOutsets(_style: ComputedStyle): Sides {
  return NO_SIDES;
}
export function backdropReach(_style: ComputedStyle): number {
  return -1;
}
export function hitsClipPath(_box: DecoratedBox, _point: Point): boolean {
  return true;
}
