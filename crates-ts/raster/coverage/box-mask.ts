import { type Matrix, ORIGIN, type Point, type Rect, mapRect } from '../../geometry/index.ts';
import type { BoxShape } from '../../paint/index.ts';
import { quantise } from '../device-space.ts';
import { type Mask, TILE_SIZE } from './mask.ts';

/** A level box on the device, quantised. Radii run clockwise from the top left. */
export interface DeviceBox {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly radii: readonly Point[];
}

/** One column and one row of a mask, each of which stands for `extra` more that are like it. */
export interface Stretch {
  readonly column: number;
  readonly row: number;
  readonly extraColumns: number;
  readonly extraRows: number;
}

export const SQUARE_CORNERS: readonly Point[] = [ORIGIN, ORIGIN, ORIGIN, ORIGIN];
/** Which way each corner lies from the middle. */
const CORNER_X = [-1, 1, 1, -1];
const CORNER_Y = [-1, -1, 1, 1];

function deviceRadii(radii: readonly Point[], { a, b, c, d }: Matrix): Point[] {
  const mapped = [...SQUARE_CORNERS];
  radii.forEach(({ x, y }, corner) => {
    const isRight = a * CORNER_X[corner] + c * CORNER_Y[corner] > 0;
    const isBottom = b * CORNER_X[corner] + d * CORNER_Y[corner] > 0;
    const radius = { x: quantise(Math.abs(a * x + c * y)), y: quantise(Math.abs(b * x + d * y)) };
    if (radius.x > 0 && radius.y > 0) mapped[isBottom ? (isRight ? 2 : 3) : isRight ? 1 : 0] = radius;
  });
  return mapped;
}

/** The matrix must keep the axes. Null if the box has no area. */
export function deviceBox(shape: BoxShape, matrix: Matrix): DeviceBox | null {
  const { x, y, width, height } = mapRect(matrix, shape.rect);
  const left = quantise(x), top = quantise(y), right = quantise(x + width), bottom = quantise(y + height);
  if (!(left < right && top < bottom && Number.isFinite(right - left + bottom - top))) return null;
  return { left, top, right, bottom, radii: shape.type === 'rect' ? SQUARE_CORNERS : deviceRadii(shape.radii, matrix) };
}

/** The area under the unit circle, from 0 to `u`. */
function areaUnderArc(u: number): number {
  return (u * Math.sqrt(1 - u * u) + Math.asin(u)) / 2;
}

/** The part of a rectangle in the first quadrant that lies outside the unit circle. */
function areaOutsideCircle(u0: number, v0: number, u1: number, v1: number): number {
  if (u1 * u1 + v1 * v1 <= 1) return 0;
  const whole = (u1 - u0) * (v1 - v0);
  if (u0 * u0 + v0 * v0 >= 1) return whole;
  const arcStart = Math.max(u0, Math.sqrt(Math.max(0, 1 - v1 * v1)));
  const arcEnd = Math.min(u1, Math.sqrt(1 - v0 * v0));
  return whole - (arcStart - u0) * (v1 - v0) - (areaUnderArc(arcEnd) - areaUnderArc(arcStart) - (arcEnd - arcStart) * v0);
}

/** Adds `sign` times the exact area of the box in each pixel of one row. `areas` starts at column `start`. */
function addRow({ left, top, right, bottom, radii }: DeviceBox, sign: number, y: number, start: number, areas: Float64Array): void {
  const y0 = Math.max(y, top), y1 = Math.min(y + 1, bottom);
  if (y0 >= y1) return;
  const end = start + areas.length;
  for (let x = Math.max(start, Math.floor(left)); x < Math.min(end, right); x++) {
    areas[x - start] += sign * (Math.min(x + 1, right) - Math.max(x, left)) * (y1 - y0);
  }
  for (let corner = 0; corner < 4; corner++) {
    const radius = radii[corner];
    const isRight = CORNER_X[corner] > 0, isBottom = CORNER_Y[corner] > 0;
    const centerX = isRight ? right - radius.x : left + radius.x;
    const centerY = isBottom ? bottom - radius.y : top + radius.y;
    const v0 = Math.max(0, isBottom ? y0 - centerY : centerY - y1) / radius.y;
    const v1 = (isBottom ? y1 - centerY : centerY - y0) / radius.y;
    if (radius === ORIGIN || v1 <= 0) continue;
    const from = isRight ? Math.max(left, centerX) : left, to = isRight ? right : Math.min(right, centerX);
    for (let x = Math.max(start, Math.floor(from)); x < Math.min(end, to); x++) {
      const a = Math.abs(Math.max(x, from) - centerX) / radius.x, b = Math.abs(Math.min(x + 1, to) - centerX) / radius.x;
      areas[x - start] -= sign * radius.x * radius.y * areaOutsideCircle(Math.min(a, b), v0, Math.max(a, b), v1);
    }
  }
}

function renderBoxes(outer: DeviceBox, hole: DeviceBox | null, window: Rect): Uint8Array {
  const bytes = new Uint8ClampedArray(window.width * window.height);
  const areas = new Float64Array(window.width);
  for (let row = 0; row < window.height; row++) {
    areas.fill(0);
    addRow(outer, 1, window.y + row, window.x, areas);
    if (hole) addRow(hole, -1, window.y + row, window.x, areas);
    for (let i = 0; i < areas.length; i++) bytes[row * areas.length + i] = areas[i] * 255;
  }
  return new Uint8Array(bytes.buffer);
}

function boxKey({ left, top, right, bottom, radii }: DeviceBox): string {
  let key = `${left} ${top} ${right} ${bottom}`;
  for (const { x, y } of radii) key += ` ${x} ${y}`;
  return key;
}

/**
 * The mask of a box, less its hole, with the straight part of its sides cut down to one pixel: so boxes of all sizes share it.
 * `margin` is the radius of a blur that is to follow. The stretch is measured from the top left of the blurred mask.
 */
export function shrunkenBoxMask(outer: DeviceBox, hole: DeviceBox | null, margin: number): { mask: Mask; stretch: Stretch } {
  let straightLeft = -Infinity, straightTop = -Infinity, straightRight = Infinity, straightBottom = Infinity;
  for (const { left, top, right, bottom, radii } of hole ? [outer, hole] : [outer]) {
    straightLeft = Math.max(straightLeft, Math.ceil(left + Math.max(radii[0].x, radii[3].x)) + margin);
    straightTop = Math.max(straightTop, Math.ceil(top + Math.max(radii[0].y, radii[1].y)) + margin);
    straightRight = Math.min(straightRight, Math.floor(right - Math.max(radii[1].x, radii[2].x)) - margin);
    straightBottom = Math.min(straightBottom, Math.floor(bottom - Math.max(radii[2].y, radii[3].y)) - margin);
  }
  const extraColumns = Math.max(0, straightRight - straightLeft - 1);
  const extraRows = Math.max(0, straightBottom - straightTop - 1);
  const x = Math.floor(outer.left), y = Math.floor(outer.top);
  const shrink = ({ left, top, right, bottom, radii }: DeviceBox): DeviceBox => (
    { left: left - x, top: top - y, right: right - x - extraColumns, bottom: bottom - y - extraRows, radii }
  );
  const smallOuter = shrink(outer), smallHole = hole && shrink(hole);
  const mask: Mask = {
    x, y, width: Math.ceil(smallOuter.right), height: Math.ceil(smallOuter.bottom),
    tileSize: TILE_SIZE,
    key: () => `box ${boxKey(smallOuter)} ${smallHole ? boxKey(smallHole) : ''}`,
    render: (window) => renderBoxes(smallOuter, smallHole, window),
  };
  return { mask, stretch: { column: straightLeft - x + margin, row: straightTop - y + margin, extraColumns, extraRows } };
}
