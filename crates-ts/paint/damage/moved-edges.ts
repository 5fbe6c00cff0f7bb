import { type Rect, inflateRect, rectFromEdges, rectsOverlap, sameRect, spanRects } from '../../geometry/index.ts';
import type { BoxShape } from '../display/index.ts';

/** Where two boxes differ that are alike from `depth` inside their edges. */
export function areasBetween(a: Rect, b: Rect, depth: number, pixel: number): Rect[] {
  if (sameRect(a, b)) return [];
  if (Math.min(a.width, a.height, b.width, b.height) < pixel) return [inflateRect(a, pixel), inflateRect(b, pixel)];
  const { x: left, y: top, width, height } = spanRects(a, b);
  const [right, bottom] = [left + width, top + height];
  const inward = depth > 0 ? depth + pixel : 0;
  const strips = [
    a.y !== b.y && rectFromEdges(left, top, right, Math.max(a.y, b.y) + inward),
    a.y + a.height !== b.y + b.height && rectFromEdges(left, Math.min(a.y + a.height, b.y + b.height) - inward, right, bottom),
    a.x !== b.x && rectFromEdges(left, top, Math.max(a.x, b.x) + inward, bottom),
    a.x + a.width !== b.x + b.width && rectFromEdges(Math.min(a.x + a.width, b.x + b.width) - inward, top, right, bottom),
  ].filter((strip) => strip !== false);
  return strips.length > 2 || !rectsOverlap(a, b) ? [a, b] : strips;
}

export function cornerSizeOf(shape: BoxShape): number {
  return shape.type === 'rect' ? 0 : Math.max(...shape.radii.flatMap(({ x, y }) => [x, y]));
}

export function sameCorners(a: BoxShape, b: BoxShape): boolean {
  if (a.type === 'rect' || b.type === 'rect') return a.type === b.type;
  return a.radii.every(({ x, y }, corner) => x === b.radii[corner].x && y === b.radii[corner].y);
}
