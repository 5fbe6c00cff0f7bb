import { type Matrix, type Rect, inflateRect, mapRect, multiply, scaleRect, translateRect } from '../../geometry/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import { type DisplayItem, blurReach, shapeBounds, strokeReach } from '../display/index.ts';
import { glyphsInk } from './graphics.ts';

/** More places than this are as well repainted whole. */
const MOST_CHANGES = 64;

/** Plain data is compared part by part. Fonts and the bytes of images must be the same objects. */
function isSameData(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((value, index) => isSameData(value, b[index]));
  if (!isPlainObject(a) || !isPlainObject(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => isSameData(a[key], b[key]));
}

function isPlainObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && Object.getPrototypeOf(value) === Object.prototype;
}

/** Whether both do the same to each pixel of their items, and move none. */
function groupsAlike(a: DisplayItem, b: DisplayItem): boolean {
  if (a.type === 'transform' && b.type === 'transform') return isSameData(a.matrix, b.matrix);
  if (a.type === 'clip' && b.type === 'clip') return isSameData(a.shape, b.shape);
  if (a.type !== 'layer' || b.type !== 'layer' || a.filters?.length || b.filters?.length) return false;
  return a.opacity === b.opacity && a.blend === b.blend && isSameData(a.mask, b.mask);
}

/** Where two drawings differ, in the space that `matrix` leads to. Null if that is in many places, or a filter is involved. */
export function changesBetween(
  old: readonly DisplayItem[], next: readonly DisplayItem[], matrix: Matrix, perf: PerfCounters,
): Rect[] | null {
  const changes: Rect[] = [];
  const add = (item: DisplayItem, outer: Matrix): boolean => {
    perf.add(Counter.DamageNodesVisited);
    if (item.type === 'transform') return item.items.every((inner) => add(inner, multiply(outer, item.matrix)));
    if (item.type === 'backdrop' || (item.type === 'layer' && item.filters?.length)) return false;
    if (item.type === 'clip' || item.type === 'layer') return item.items.every((inner) => add(inner, outer));
    const sharp = item.type === 'fill' ? shapeBounds(item.shape) : inflateRect(
      translateRect(scaleRect(glyphsInk(item.run), item.scale), item.x, item.y), item.stroke ? strokeReach(item.stroke) : 0,
    );
    const bounds = mapRect(outer, inflateRect(sharp, blurReach(item.blur ?? 0)));
    return Number.isFinite(bounds.width + bounds.height + bounds.x + bounds.y) && changes.push(bounds) <= MOST_CHANGES;
  };
  const comparePair = (a: DisplayItem, b: DisplayItem, outer: Matrix): boolean => {
    if (!('items' in a && 'items' in b && groupsAlike(a, b))) return isSameData(a, b) || (add(a, outer) && add(b, outer));
    return compare(a.items, b.items, a.type === 'transform' ? multiply(outer, a.matrix) : outer);
  };
  const compare = (a: readonly DisplayItem[], b: readonly DisplayItem[], outer: Matrix): boolean => {
    const shared = Math.min(a.length, b.length);
    perf.add(Counter.DamageNodesVisited, shared);
    if (a.length === b.length) return a.every((item, index) => comparePair(item, b[index], outer));
    let [head, tail] = [0, 0];
    while (head < shared && isSameData(a[head], b[head])) head++;
    while (head + tail < shared && isSameData(a[a.length - 1 - tail], b[b.length - 1 - tail])) tail++;
    return [a, b].every((items) => items.slice(head, items.length - tail).every((item) => add(item, outer)));
  };
  return compare(old, next, matrix) ? changes : null;
}
