import { NO_SIDES, type Sides } from '../../geometry/index.ts';
import type { ComputedStyle } from '../../style/index.ts';
import { borderOf, marginsOf, paddingOf } from '../core/edges.ts';

/** The margins, border and padding of an inline box. */
export interface InlineEdges {
  readonly margins: Sides;
  readonly border: Sides;
  readonly padding: Sides;
  /** All three together, on the sides where the box starts and ends. */
  readonly start: number;
  readonly end: number;
}

export const NO_INLINE_EDGES: InlineEdges = { margins: NO_SIDES, border: NO_SIDES, padding: NO_SIDES, start: 0, end: 0 };

export function inlineEdgesOf(style: ComputedStyle, percentWidth: number): InlineEdges {
  const margins = marginsOf(style, percentWidth);
  const border = borderOf(style);
  const padding = paddingOf(style, percentWidth);
  if (margins === NO_SIDES && border === NO_SIDES && padding === NO_SIDES) return NO_INLINE_EDGES;
  const left = margins.left + border.left + padding.left;
  const right = margins.right + border.right + padding.right;
  const isRtl = style.text.direction === 'rtl';
  return { margins, border, padding, start: isRtl ? right : left, end: isRtl ? left : right };
}

/** Whether the box has both its edges on every line. */
export function clonesEdges({ box }: ComputedStyle): boolean {
  return box.boxDecorationBreak === 'clone';
}
