import { type Rgba, type Sides, alphaOf, blueOf, greenOf, redOf, rgba } from '../../geometry/index.ts';
import type { BorderStyle } from '../../style/index.ts';

/** One side of a border or an outline. Its width is whole device pixels. */
export interface BorderEdge {
  readonly width: number;
  readonly style: BorderStyle;
  readonly color: Rgba;
}

/** How far into a side a line lies, given the side's width. */
export type Depth = (width: number, side: keyof Sides) => number;

/** A stripe of one colour along a side. */
export interface Band {
  readonly from: Depth;
  readonly to: Depth;
  readonly color: Rgba;
}

const isTopOrLeft = (side: keyof Sides): boolean => side === 'top' || side === 'left';

const OUTSIDE: Depth = () => 0;
const ONE_THIRD: Depth = (width) => Math.round(width / 3);
const HALF: Depth = (width, side) => (isTopOrLeft(side) ? Math.ceil(width / 2) : Math.floor(width / 2));
const TWO_THIRDS: Depth = (width) => Math.round((2 * width) / 3);
const INSIDE: Depth = (width) => width;

/** The colour with its brightest channel moved by a third of the range, and the others in proportion. */
function shifted(color: Rgba, direction: 1 | -1): Rgba {
  const brightest = Math.max(redOf(color), greenOf(color), blueOf(color)) / 255;
  const level = Math.min(1, Math.max(0, brightest + 0.33 * direction));
  const channel = (value: number): number => Math.floor(255.999 * level * (brightest === 0 ? 1 : value / 255 / brightest));
  return rgba(channel(redOf(color)), channel(greenOf(color)), channel(blueOf(color)), alphaOf(color));
}

/** https://www.w3.org/TR/WCAG21/#dfn-relative-luminance */
function luminance(color: Rgba): number {
  const linear = (value: number): number => (value <= 10 ? value / 255 / 12.92 : ((value / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * linear(redOf(color)) + 0.7152 * linear(greenOf(color)) + 0.0722 * linear(blueOf(color));
}

const NEARLY_BLACK = luminance(0x202020ff);
const NEARLY_WHITE = luminance(0xebebebff);

/** As in Chromium, a colour too dark to darken is lightened once for the shaded side, and twice for the lit one. */
function shade(color: Rgba, isDark: boolean): Rgba {
  const level = luminance(color);
  if (level <= NEARLY_BLACK) return isDark ? shifted(color, 1) : shifted(shifted(color, 1), 1);
  return isDark ? shifted(color, -1) : level > NEARLY_WHITE ? color : shifted(color, 1);
}

export function isBroken({ style }: BorderEdge): boolean {
  return style === 'dotted' || style === 'dashed';
}

/** A side too thin for its style is solid. */
export function simplifyEdge(edge: BorderEdge): BorderEdge {
  const { style, width } = edge;
  const isTooThin = style === 'double' ? width < 3 : (style === 'groove' || style === 'ridge') && width < 2;
  return isTooThin ? { ...edge, style: 'solid' } : edge;
}

/** The stripes of a side that is neither dotted nor dashed. */
export function bandsOf({ style, color }: BorderEdge, side: keyof Sides): Band[] {
  switch (style) {
    case 'double':
      return [{ from: OUTSIDE, to: ONE_THIRD, color }, { from: TWO_THIRDS, to: INSIDE, color }];
    case 'inset':
    case 'outset':
      return [{ from: OUTSIDE, to: INSIDE, color: shade(color, isTopOrLeft(side) === (style === 'inset')) }];
    case 'groove':
    case 'ridge': {
      const startsDark = isTopOrLeft(side) === (style === 'groove');
      return [{ from: OUTSIDE, to: HALF, color: shade(color, startsDark) }, { from: HALF, to: INSIDE, color: shade(color, !startsDark) }];
    }
    default:
      return [{ from: OUTSIDE, to: INSIDE, color }];
  }
}

export function isShaded(style: BorderStyle): boolean {
  return style === 'inset' || style === 'outset' || style === 'groove' || style === 'ridge';
}

/** Whether two sides can be drawn as one, with no line between them. */
export function looksAlike(edges: Sides<BorderEdge>, first: keyof Sides, second: keyof Sides): boolean {
  const a = edges[first], b = edges[second];
  if (a.style !== b.style || a.color !== b.color) return false;
  return isBroken(a) ? a.width === b.width : !isShaded(a.style) || isTopOrLeft(first) === isTopOrLeft(second);
}

/** Whether nothing shows through the side. */
export function isOpaque(edge: BorderEdge): boolean {
  return alphaOf(edge.color) === 255 && edge.style !== 'double' && !isBroken(edge);
}
