export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Size {
  readonly width: number;
  readonly height: number;
}

export interface Rect extends Point, Size {}

/** One value for each side of a box. */
export interface Sides<T = number> {
  readonly top: T;
  readonly right: T;
  readonly bottom: T;
  readonly left: T;
}

export const ORIGIN: Point = { x: 0, y: 0 };
export const EMPTY_RECT: Rect = { x: 0, y: 0, width: 0, height: 0 };
export const NO_SIDES: Sides = { top: 0, right: 0, bottom: 0, left: 0 };

export function rect(x: number, y: number, width: number, height: number): Rect {
  return { x, y, width, height };
}

export function rectFromEdges(left: number, top: number, right: number, bottom: number): Rect {
  return { x: left, y: top, width: Math.max(0, right - left), height: Math.max(0, bottom - top) };
}

export function isEmptyRect({ width, height }: Size): boolean {
  return !(width > 0 && height > 0);
}

export function sameRect(a: Rect, b: Rect): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

export function translateRect(area: Rect, dx: number, dy: number): Rect {
  return dx === 0 && dy === 0 ? area : rect(area.x + dx, area.y + dy, area.width, area.height);
}

export function scaleRect(area: Rect, factor: number): Rect {
  return factor === 1 ? area : rect(area.x * factor, area.y * factor, area.width * factor, area.height * factor);
}

export function inflateRect(area: Rect, by: number): Rect {
  return rectFromEdges(area.x - by, area.y - by, area.x + area.width + by, area.y + area.height + by);
}

export function insetRect(area: Rect, by: Sides): Rect {
  return rectFromEdges(area.x + by.left, area.y + by.top, area.x + area.width - by.right, area.y + area.height - by.bottom);
}

export function outsetRect(area: Rect, by: Sides): Rect {
  return rectFromEdges(area.x - by.left, area.y - by.top, area.x + area.width + by.right, area.y + area.height + by.bottom);
}

export function intersectRects(a: Rect, b: Rect): Rect {
  return rectFromEdges(
    Math.max(a.x, b.x),
    Math.max(a.y, b.y),
    Math.min(a.x + a.width, b.x + b.width),
    Math.min(a.y + a.height, b.y + b.height),
  );
}

/** The smallest rectangle around both, whether or not they have an area. */
export function spanRects(a: Rect, b: Rect): Rect {
  return rectFromEdges(
    Math.min(a.x, b.x),
    Math.min(a.y, b.y),
    Math.max(a.x + a.width, b.x + b.width),
    Math.max(a.y + a.height, b.y + b.height),
  );
}

/** The smallest rectangle around the areas of both. An empty one adds nothing. */
export function unionRects(a: Rect, b: Rect): Rect {
  if (isEmptyRect(b)) return a;
  if (isEmptyRect(a)) return b;
  return containsRect(a, b) ? a : spanRects(a, b);
}

export function rectsOverlap(a: Rect, b: Rect): boolean {
  return (
    Math.max(a.x, b.x) < Math.min(a.x + a.width, b.x + b.width) &&
    Math.max(a.y, b.y) < Math.min(a.y + a.height, b.y + b.height)
  );
}

export function containsRect(outer: Rect, inner: Rect): boolean {
  return (
    inner.x >= outer.x &&
    inner.y >= outer.y &&
    inner.x + inner.width <= outer.x + outer.width &&
    inner.y + inner.height <= outer.y + outer.height
  );
}

export function containsPoint(area: Rect, x: number, y: number): boolean {
  return x >= area.x && y >= area.y && x < area.x + area.width && y < area.y + area.height;
}

/** The whole pixels that the rectangle touches. */
export function roundOutRect({ x, y, width, height }: Rect): Rect {
  return rectFromEdges(Math.floor(x), Math.floor(y), Math.ceil(x + width), Math.ceil(y + height));
}

/** Each edge at its nearest whole pixel, so that boxes that touch still touch. */
export function snapRect({ x, y, width, height }: Rect): Rect {
  return rectFromEdges(Math.round(x), Math.round(y), Math.round(x + width), Math.round(y + height));
}

export function addSides(a: Sides, b: Sides): Sides {
  if (a === NO_SIDES) return b;
  if (b === NO_SIDES) return a;
  return { top: a.top + b.top, right: a.right + b.right, bottom: a.bottom + b.bottom, left: a.left + b.left };
}

export function sameSides(a: Sides, b: Sides): boolean {
  return a === b || (a.top === b.top && a.right === b.right && a.bottom === b.bottom && a.left === b.left);
}

export const areaOf = ({ width, height }: Size): number => width * height;
