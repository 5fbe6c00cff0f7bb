import { type Rect, isEmptyRect } from '../../geometry/index.ts';
import { multiplyBytes } from '../bitmap.ts';

/**
 * How much of each pixel in a rectangle is covered: `data[base + x * xStep + y * yStep]`, from 0 to 255.
 * A step of 0 stretches one row, one column or one value over the rectangle. `xStep` is 0 or 1.
 */
export interface Patch {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  readonly data: Uint8Array;
  readonly base: number;
  readonly xStep: number;
  readonly yStep: number;
}

/** Patches that do not overlap. Nothing outside them is covered. */
export type Coverage = readonly Patch[];

/** The data of every wholly covered patch. */
export const SOLID = Uint8Array.of(255);

export function uniformPatch(left: number, top: number, right: number, bottom: number, value = 255): Patch {
  return { left, top, right, bottom, data: value === 255 ? SOLID : Uint8Array.of(value), base: 0, xStep: 0, yStep: 0 };
}

/** `data` has a byte for each pixel, row after row. */
export function maskPatch(left: number, top: number, width: number, height: number, data: Uint8Array): Patch {
  return { left, top, right: left + width, bottom: top + height, data, base: -left - top * width, xStep: 1, yStep: width };
}

export function solidCoverage(area: Rect): Coverage {
  return isEmptyRect(area) ? [] : [uniformPatch(area.x, area.y, area.x + area.width, area.y + area.height)];
}

export function cropPatch({ data, base, xStep, yStep }: Patch, left: number, top: number, right: number, bottom: number): Patch {
  return { left, top, right, bottom, data, base, xStep, yStep };
}

/** The same coverage with no more data than it needs: null if it covers nothing, and one value if all are equal. */
export function simplifyPatch(patch: Patch): Patch | null {
  const { left, top, right, bottom, data, base, xStep, yStep } = patch;
  const first = data[base + left * xStep + top * yStep];
  for (let y = top; y < bottom; y++) {
    for (let x = left; x < right; x++) if (data[base + x * xStep + y * yStep] !== first) return patch;
  }
  return first === 0 ? null : uniformPatch(left, top, right, bottom, first);
}

function multiplyPatches(a: Patch, b: Patch, left: number, top: number, right: number, bottom: number): Patch {
  const xStep = a.xStep | b.xStep;
  const variesDown = a.yStep !== 0 || b.yStep !== 0;
  const columns = xStep === 0 ? 1 : right - left;
  const rows = variesDown ? bottom - top : 1;
  const data = new Uint8Array(columns * rows);
  for (let row = 0; row < rows; row++) {
    const inA = (a.base + left * a.xStep + (top + row) * a.yStep) | 0;
    const inB = (b.base + left * b.xStep + (top + row) * b.yStep) | 0;
    for (let i = 0; i < columns; i++) data[row * columns + i] = multiplyBytes(a.data[inA + i * a.xStep], b.data[inB + i * b.xStep]);
  }
  const yStep = variesDown ? columns : 0;
  return { left, top, right, bottom, data, base: -left * xStep - top * yStep, xStep, yStep };
}

/** The product of the two, pixel by pixel. */
export function intersectCoverage(first: Coverage, second: Coverage): Coverage {
  const product: Patch[] = [];
  for (const a of first) {
    for (const b of second) {
      const left = Math.max(a.left, b.left), right = Math.min(a.right, b.right);
      const top = Math.max(a.top, b.top), bottom = Math.min(a.bottom, b.bottom);
      if (left >= right || top >= bottom) continue;
      if (b.data === SOLID) product.push(cropPatch(a, left, top, right, bottom));
      else if (a.data === SOLID) product.push(cropPatch(b, left, top, right, bottom));
      else product.push(multiplyPatches(a, b, left, top, right, bottom));
    }
  }
  return product;
}
