import { ORIGIN, type Point } from '../../geometry/index.ts';
import type { AutoLength, ComputedStyle } from '../../style/index.ts';
import type { ContainingBlock } from './constraint-space.ts';
import { type Fragment, type Placement, placementOf } from './fragment.ts';
import { hasRelativeHeight } from './heights.ts';
import { usedLength } from './units.ts';

/** Null for `auto`, and for a percentage of an indefinite size. */
export function usedInset(inset: AutoLength, basis: number | null): number | null {
  if (inset === 'auto' || (basis === null && typeof inset === 'object')) return null;
  return usedLength(inset, basis ?? 0);
}

/** https://drafts.csswg.org/css-position/#relpos-insets */
export function relativeOffset({ box, spacing }: ComputedStyle, containing: ContainingBlock): Point {
  if (box.position !== 'relative') return ORIGIN;
  const left = usedInset(spacing.left, containing.width);
  const right = usedInset(spacing.right, containing.width);
  const usesRight = right !== null && (left === null || containing.direction === 'rtl');
  return {
    x: usesRight ? 0 - right : (left ?? 0),
    y: usedInset(spacing.top, containing.height) ?? 0 - (usedInset(spacing.bottom, containing.height) ?? 0),
  };
}

/** Puts a child's border box at a point of the flow, and then shifts it if it is relatively positioned. */
export function place(fragment: Fragment, x: number, y: number, containing: ContainingBlock): Placement {
  const offset = relativeOffset(fragment.style, containing);
  return placementOf(fragment, x + offset.x, y + offset.y);
}

export function shiftPlacements(placements: readonly Placement[], dx: number, dy: number): readonly Placement[] {
  if (dx === 0 && dy === 0) return placements;
  return placements.map(({ fragment, x, y }) => placementOf(fragment, x + dx, y + dy));
}

/** Whether a child's size or position refers to the height of its containing block. */
export function readsContainerHeight({ box, style, usesHeightBasis }: Fragment): boolean {
  const hasRelativeInset = typeof style.spacing.top === 'object' || typeof style.spacing.bottom === 'object';
  return hasRelativeHeight(style) || hasRelativeInset || (!box.element && usesHeightBasis);
}
