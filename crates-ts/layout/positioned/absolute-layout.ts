import { type Rect, clamp } from '../../geometry/index.ts';
import type { Alignment, AutoLength } from '../../style/index.ts';
import { type AlignmentAxis, VERTICAL_AXIS, alignmentOffset, horizontalAxis } from '../core/alignment.ts';
import { spaceFor } from '../core/child-space.ts';
import type { ContainingBlock } from '../core/constraint-space.ts';
import type { Placement } from '../core/fragment.ts';
import { isContentKeyword } from '../core/heights.ts';
import type { LayoutPass } from '../core/layout-pass.ts';
import { usedInset } from '../core/placement.ts';
import { snap } from '../core/units.ts';
import { WidthResolver } from '../core/widths.ts';
import type { Box } from '../tree/box.ts';
import type { StaticPosition } from './placeholder.ts';

/** A box's situation on one axis. Positions are from the containing block's left or top. */
interface AbsoluteAxis {
  readonly axis: AlignmentAxis;
  readonly containerSize: number;
  /** The inset-modified containing block. */
  readonly start: number;
  readonly end: number;
  /** Where the box goes in it, unless both insets are set: then null. */
  readonly share: number | null;
  /** It is aligned at its static position, but may not overflow the start. */
  readonly isSafe: boolean;
  /** Null for `auto`. */
  readonly marginStart: number | null;
  readonly marginEnd: number | null;
  readonly alignment: Alignment;
  /** The room for the border box. */
  readonly available: number;
}

interface AxisInput {
  readonly insets: readonly [AutoLength, AutoLength];
  readonly margins: readonly [AutoLength, AutoLength];
  readonly containerSize: number;
  readonly staticPoint: number;
  readonly staticShare: number;
  readonly alignment: Alignment;
  readonly axis: AlignmentAxis;
}

/**
 * https://drafts.csswg.org/css-position/#abspos-layout
 * The containing block, the static-position rectangle and the result are all in one coordinate space.
 */
export function layoutAbsolute(
  box: Box, container: Rect, direction: 'ltr' | 'rtl', staticArea: Rect, { shareX, shareY }: StaticPosition, pass: LayoutPass,
): Placement {
  const { spacing, flex, text } = box.style;
  const containing: ContainingBlock = { width: container.width, height: container.height, direction };
  const across = resolveAxis(container.width, {
    insets: [spacing.left, spacing.right],
    margins: [spacing.marginLeft, spacing.marginRight],
    containerSize: container.width,
    staticPoint: staticArea.x + snap(staticArea.width * shareX) - container.x,
    staticShare: shareX,
    alignment: flex.justifySelf,
    axis: horizontalAxis(direction, text.direction),
  });
  const down = resolveAxis(container.width, {
    insets: [spacing.top, spacing.bottom],
    margins: [spacing.marginTop, spacing.marginBottom],
    containerSize: container.height,
    staticPoint: staticArea.y + snap(staticArea.height * shareY) - container.y,
    staticShare: shareY,
    alignment: flex.alignSelf,
    axis: VERTICAL_AXIS,
  });
  const { width, height } = resolveSize(box, containing, across, down, pass);
  const fragment = pass.layout(box, spaceFor(box, containing, width, { height }));
  return { fragment, x: container.x + positionOn(across, width), y: container.y + positionOn(down, fragment.height) };
}

/** https://drafts.csswg.org/css-position/#resolving-insets */
function resolveAxis(percentWidth: number, input: AxisInput): AbsoluteAxis {
  const { containerSize, staticPoint, staticShare, axis, alignment } = input;
  const before = usedInset(input.insets[0], containerSize);
  const after = usedInset(input.insets[1], containerSize);
  let start = before ?? 0;
  let end = containerSize - (after ?? 0);
  let share = before !== null && after !== null ? null : before === null ? 1 : 0;
  if (before === null && after === null) {
    const half = Math.min(staticPoint, containerSize - staticPoint);
    share = staticShare;
    start = share === 0 ? staticPoint : share === 1 ? 0 : staticPoint - half;
    end = share === 1 ? staticPoint : share === 0 ? containerSize : staticPoint + half;
  }
  if (share === null && end < start) {
    if (axis.isReversed) start = end;
    else end = start;
  }
  const marginStart = usedInset(input.margins[0], percentWidth);
  const marginEnd = usedInset(input.margins[1], percentWidth);
  const available = Math.max(0, end - start - (marginStart ?? 0) - (marginEnd ?? 0));
  const isSafe = before === null && after === null && alignment.overflow === 'safe';
  return { axis, containerSize, start, end, share, isSafe, marginStart, marginEnd, alignment, available };
}

function isUnaligned({ keyword }: Alignment): boolean {
  return keyword === 'auto' || keyword === 'normal';
}

/** https://drafts.csswg.org/css-position/#abspos-auto-size. A null height is left to the box's own layout. */
function resolveSize(
  box: Box, containing: ContainingBlock, across: AbsoluteAxis, down: AbsoluteAxis, pass: LayoutPass,
): { width: number; height: number | null } {
  const { size } = box.style;
  const canFill = box.kind !== 'replaced' && box.kind !== 'table';
  const stretches = ({ share, alignment }: AbsoluteAxis): boolean => share === null && alignment.keyword === 'stretch';
  const fills = ({ share, alignment }: AbsoluteAxis): boolean => share === null && canFill && isUnaligned(alignment);
  const own = new WidthResolver(box, containing.width, containing.height, pass);
  // With an aspect ratio, a width that is known gives the height, and not the insets.
  const hasWidth = size.width !== 'auto' || fills(across) || stretches(across);
  const fillsHeight = stretches(down) || (fills(down) && !(own.ratio && hasWidth));
  const isImposed = size.height === 'stretch' || (size.height === 'auto' && fillsHeight);
  const height = isImposed ? Math.max(own.edges.vertical, clamp(down.available, own.heights.min, own.heights.max)) : null;
  const resolver = height === null ? own : new WidthResolver(box, containing.width, containing.height, pass, height);
  const takesRoom = stretches(across) || (fills(across) && !(resolver.ratio && resolver.height !== null));
  const width = resolver.used(across.available, takesRoom ? 'stretch' : 'fit');
  const [hasContentMinimum, hasContentMaximum] = [size.minHeight, size.maxHeight].map(isContentKeyword);
  if (height === null || !(hasContentMinimum || hasContentMaximum)) return { width, height };
  const content = pass.measure(box, spaceFor(box, containing, width, { height: 'content' })).height;
  return { width, height: clamp(height, hasContentMinimum ? content : own.heights.min, hasContentMaximum ? content : Infinity) };
}

/** https://drafts.csswg.org/css-position/#abspos-margins, and then self-alignment. */
function positionOn(situation: AbsoluteAxis, size: number): number {
  const { axis, containerSize, start, end, share, isSafe, marginStart, marginEnd, alignment } = situation;
  const outerSize = size + (marginStart ?? 0) + (marginEnd ?? 0);
  const free = end - start - outerSize;
  const first = start + (marginStart ?? 0);
  if (share !== null) return first + snap(free * (free < 0 && isSafe ? Number(axis.isReversed) : share));
  if (marginStart === null && marginEnd === null) {
    return first + (free < 0 && axis.isHorizontal ? free * Number(axis.isReversed) : snap(free / 2));
  }
  if (marginStart === null || marginEnd === null) return first + (marginStart === null ? free : 0);
  const aligned = start + alignmentOffset(alignment, free, axis);
  if (free >= 0 || alignment.overflow !== null || isUnaligned(alignment)) return aligned + marginStart;
  // https://drafts.csswg.org/css-align/#auto-safety-position
  const lowest = Math.min(start, 0);
  const highest = Math.max(end, containerSize) - outerSize;
  return (axis.isReversed ? Math.min(Math.max(aligned, lowest), highest) : clamp(aligned, lowest, highest)) + marginStart;
}
