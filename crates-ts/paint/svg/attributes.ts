import type { Element } from '../../dom/index.ts';
import type { Size } from '../../geometry/index.ts';
import { styleOf } from '../../style/index.ts';

const NUMBER = String.raw`[+-]?(?:\d*\.\d+|\d+)(?:e[+-]?\d+)?`;
const NEXT_NUMBER = new RegExp(String.raw`\s*(${NUMBER})\s*,?`, 'giy');
const LENGTH = new RegExp(String.raw`^\s*(${NUMBER})([a-z]*|%)\s*$`, 'i');

const PIXELS_PER_UNIT = new Map([
  ['', 1], ['px', 1], ['in', 96], ['cm', 96 / 2.54], ['mm', 96 / 25.4], ['q', 96 / 101.6], ['pt', 96 / 72], ['pc', 16],
]);
const EMS_PER_UNIT = new Map([['em', 1], ['ex', 0.5], ['ch', 0.5]]);
const HORIZONTAL = /^(?:[cfdr]?x[12]?|refX|width|markerWidth)$/;
const VERTICAL = /^(?:[cfdr]?y[12]?|refY|height|markerHeight)$/;

/** What percentages refer to where coordinates are fractions of a bounding box. */
export const UNIT_SIZE: Size = { width: 1, height: 1 };

/** The numbers of a list, up to its first error. */
export function parseNumbers(text: string | null): number[] {
  return Array.from(text?.matchAll(NEXT_NUMBER) ?? [], (match) => Number(match[1])).filter(Number.isFinite);
}

/** https://svgwg.org/svg2-draft/coords.html#Units */
export function diagonalOf({ width, height }: Size): number {
  return Math.sqrt((width * width + height * height) / 2);
}

function unitSize(unit: string, element: Element, percentBasis: number): number {
  if (unit === '%') return percentBasis / 100;
  const fontSizeOf = (owner: Element): number => styleOf(owner)?.font.fontSize ?? NaN;
  if (unit === 'rem') return fontSizeOf(element.nodeDocument.documentElement);
  return PIXELS_PER_UNIT.get(unit) ?? (EMS_PER_UNIT.get(unit) ?? NaN) * fontSizeOf(element);
}

function parseLength(text: string, element: Element, name: string, viewport: Size): number | null {
  const match = LENGTH.exec(text);
  if (!match) return null;
  const basis = HORIZONTAL.test(name) ? viewport.width : VERTICAL.test(name) ? viewport.height : diagonalOf(viewport);
  const length = Number(match[1]) * unitSize(match[2].toLowerCase(), element, basis);
  return Number.isFinite(length) ? length : null;
}

/** A length attribute in user units; null when it is absent or invalid. Its name decides what a percentage is of. */
export function lengthOf(element: Element | null, name: string, viewport: Size): number | null {
  const text = element?.getAttribute(name);
  return element && text ? parseLength(text, element, name, viewport) : null;
}

export function lengthListOf(element: Element, name: string, viewport: Size): number[] {
  const lengths = element.getAttribute(name)?.match(/[^\s,]+/g)?.map((text) => parseLength(text, element, name, viewport)) ?? [];
  return lengths.every((length) => length !== null) ? lengths : [];
}
