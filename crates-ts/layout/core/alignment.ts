import type { Alignment } from '../../style/index.ts';
import { snap } from './units.ts';

/** How one physical axis runs. "Reversed" is right to left, or bottom to top. */
export interface AlignmentAxis {
  readonly isHorizontal: boolean;
  /** For the container's `start`, the aligned box's `self-start`, and `flex-start`. */
  readonly isReversed: boolean;
  readonly isSelfReversed: boolean;
  readonly isFlexReversed: boolean;
}

export const VERTICAL_AXIS: AlignmentAxis = { isHorizontal: false, isReversed: false, isSelfReversed: false, isFlexReversed: false };

export function horizontalAxis(direction: 'ltr' | 'rtl', ownDirection = direction): AlignmentAxis {
  const isReversed = direction === 'rtl';
  return { isHorizontal: true, isReversed, isSelfReversed: ownDirection === 'rtl', isFlexReversed: isReversed };
}

/** The share of the free space that goes to the left of the box, or above it: 0, 0.5 or 1. */
export function alignmentShare(keyword: Alignment['keyword'], axis: AlignmentAxis): number {
  switch (keyword) {
    case 'center':
    case 'space-around':
    case 'space-evenly': return 0.5;
    case 'start':
    case 'baseline': return Number(axis.isReversed);
    case 'end':
    case 'last baseline': return Number(!axis.isReversed);
    case 'self-start': return Number(axis.isSelfReversed);
    case 'self-end': return Number(!axis.isSelfReversed);
    case 'flex-end': return Number(!axis.isFlexReversed);
    case 'left': return axis.isHorizontal ? 0 : Number(axis.isReversed);
    case 'right': return axis.isHorizontal ? 1 : Number(axis.isReversed);
    default: return Number(axis.isFlexReversed);
  }
}

/** The offset from the left or top that aligns one box. https://drafts.csswg.org/css-align/#self-alignment */
export function alignmentOffset({ keyword, overflow }: Alignment, freeSpace: number, axis: AlignmentAxis): number {
  const isSafe = overflow === 'safe' || keyword === 'space-around' || keyword === 'space-evenly';
  return snap(freeSpace * alignmentShare(isSafe && freeSpace < 0 ? 'start' : keyword, axis));
}

export interface Distribution {
  /** Before the leftmost or topmost subject. */
  readonly offset: number;
  /** Added between each two. It is not snapped, so that rounding does not build up. */
  readonly spacing: number;
}

/** https://drafts.csswg.org/css-align/#content-distribution, but for `stretch`, which is the caller's. */
export function distribute(alignment: Alignment, freeSpace: number, count: number, axis: AlignmentAxis): Distribution {
  if (freeSpace > 0 && count > 0) {
    const { keyword } = alignment;
    if (keyword === 'space-between' && count > 1) return { offset: 0, spacing: freeSpace / (count - 1) };
    if (keyword === 'space-around') return { offset: snap(freeSpace / count / 2), spacing: freeSpace / count };
    if (keyword === 'space-evenly') return { offset: snap(freeSpace / (count + 1)), spacing: freeSpace / (count + 1) };
  }
  return { offset: alignmentOffset(alignment, freeSpace, axis), spacing: 0 };
}
