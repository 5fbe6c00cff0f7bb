import { alignmentOffset, alignmentShare, distribute } from '../core/alignment.ts';
import type { Fragment, Placement } from '../core/fragment.ts';
import { snap } from '../core/units.ts';
import { placeholderFor } from '../positioned/placeholder.ts';
import type { Box } from '../tree/box.ts';
import type { FlexContainer } from './flex-container.ts';
import { type FlexItem, baselineOf } from './flex-item.ts';
import { type FlexLine, baselineGroupOf } from './flex-lines.ts';

/** Stretches the lines and gives the offset of each. https://drafts.csswg.org/css-flexbox/#align-content-property */
export function alignLines(lines: readonly FlexLine[], crossSize: number, container: FlexContainer): number[] {
  if (container.isSingleLine) {
    for (const line of lines) line.crossSize = crossSize;
    return [0];
  }
  const { crossAxis, crossGap, flex: { alignContent } } = container;
  let free = crossSize - crossSizeOfLines(lines, container);
  if (free > 0 && (alignContent.keyword === 'normal' || alignContent.keyword === 'stretch')) {
    for (const line of lines) line.crossSize += snap(free / lines.length);
    free = crossSize - crossSizeOfLines(lines, container);
  }
  const { offset, spacing } = distribute(alignContent, free, lines.length, crossAxis);
  return offsetsInOrder(lines.map((line) => line.crossSize), offset, crossGap + spacing, crossAxis.isFlexReversed);
}

export function crossSizeOfLines(lines: readonly FlexLine[], { crossGap }: FlexContainer): number {
  let size = crossGap * Math.max(0, lines.length - 1);
  for (const line of lines) size += line.crossSize;
  return size;
}

function offsetsInOrder(sizes: readonly number[], start: number, gap: number, isReversed: boolean): number[] {
  const offsets = sizes.slice();
  for (let step = 0, taken = start; step < sizes.length; step++) {
    const index = isReversed ? sizes.length - 1 - step : step;
    offsets[index] = taken + snap(gap * step);
    taken += sizes[index];
  }
  return offsets;
}

/** Lays out and places one line's items. https://drafts.csswg.org/css-flexbox/#main-alignment */
export function alignItems(line: FlexLine, lineOffset: number, mainSize: number, container: FlexContainer): void {
  const { items } = line;
  const { mainAxis, mainGap, isRow, flex } = container;
  let free = mainSize - mainGap * (items.length - 1);
  let autoMargins = 0;
  for (const item of items) {
    free -= item.size + item.mainMarginSum;
    autoMargins += Number(item.mainMargins.isBeforeAuto) + Number(item.mainMargins.isAfterAuto);
    item.fragment = item.layout(line.crossSize);
  }
  const hasAutoMargins = free > 0 && autoMargins > 0;
  const autoMargin = hasAutoMargins ? snap(free / autoMargins) : 0;
  const { offset, spacing } = distribute(flex.justifyContent, hasAutoMargins ? 0 : free, items.length, mainAxis);
  const baselineShift = reversedBaselineShifts(line, container);
  for (let step = 0, taken = offset; step < items.length; step++) {
    const item = items[mainAxis.isFlexReversed ? items.length - 1 - step : step];
    const { fragment, mainMargins: { before, after, isBeforeAuto, isAfterAuto } } = item;
    taken += before + (isBeforeAuto ? autoMargin : 0);
    const main = taken + snap((mainGap + spacing) * step);
    taken += item.size + after + (isAfterAuto ? autoMargin : 0);
    const group = baselineGroupOf(item);
    const inLine = group
      ? baselineOffset(fragment, line, group, container) + baselineShift[group]
      : crossOffset(item, fragment, line.crossSize, container);
    item.x = isRow ? main : lineOffset + inLine;
    item.y = isRow ? lineOffset + inLine : main;
  }
}

/** In a column, the left edges of the items stand in for their baselines. */
function baselineOffset(fragment: Fragment, line: FlexLine, group: 'first' | 'last', { isRow }: FlexContainer): number {
  return (group === 'first' ? line.ascent : line.crossSize - line.lastDescent) - (isRow ? baselineOf(fragment, group === 'last') : 0);
}

const NO_SHIFTS = { first: 0, last: 0 };

/** Where the cross axis is reversed, each baseline group sits against the other edge of its line. */
function reversedBaselineShifts(line: FlexLine, container: FlexContainer): typeof NO_SHIFTS {
  if (!container.crossAxis.isFlexReversed) return NO_SHIFTS;
  const shifts = { first: Infinity, last: -Infinity };
  for (const item of line.items) {
    const group = baselineGroupOf(item);
    if (!group) continue;
    const { width, height } = item.fragment;
    const start = baselineOffset(item.fragment, line, group, container);
    const end = start + (container.isRow ? height : width);
    if (group === 'first') shifts.first = Math.min(shifts.first, line.crossSize - end - item.crossMargins.after);
    else shifts.last = Math.max(shifts.last, item.crossMargins.before - start);
  }
  return shifts;
}

/** https://drafts.csswg.org/css-flexbox/#cross-alignment */
export function crossOffset(item: FlexItem, fragment: Fragment, lineSize: number, container: FlexContainer): number {
  const { before, isBeforeAuto, isAfterAuto } = item.crossMargins;
  const free = lineSize - item.crossMarginSum - (container.isRow ? fragment.height : fragment.width);
  const axis = container.crossAxisFor(item.box.style);
  if (isBeforeAuto || isAfterAuto) {
    return before + snap(free * (free < 0 ? Number(axis.isReversed) : !isBeforeAuto ? 0 : isAfterAuto ? 0.5 : 1));
  }
  return before + alignmentOffset(item.alignment, free, axis);
}

/** An absolutely positioned child is aligned as if it were the only item. https://drafts.csswg.org/css-flexbox/#abspos-items */
export function placeOutOfFlow(child: Box, container: FlexContainer): Placement {
  const main = alignmentShare(container.flex.justifyContent.keyword, container.mainAxis);
  const cross = alignmentShare(container.alignmentOf(child).keyword, container.crossAxisFor(child.style));
  return container.isRow ? placeholderFor(child, null, main, cross) : placeholderFor(child, null, cross, main);
}

/** The first or last baseline of a line's items. https://drafts.csswg.org/css-flexbox/#flex-baselines */
export function lineBaseline({ items }: FlexLine, group: 'first' | 'last', container: FlexContainer): number {
  let aligned: FlexItem | null = null;
  for (const item of items) {
    const shared = container.isRow ? baselineGroupOf(item) : null;
    if (shared === group) return item.y + baselineOf(item.fragment, shared === 'last');
    if (shared) aligned ??= item;
  }
  const isLast = group === 'last';
  if (aligned) return aligned.y + baselineOf(aligned.fragment, !isLast);
  const isBackwards = container.mainAxis.isFlexReversed !== container.mainAxis.isReversed;
  const chosen = items[isLast === isBackwards ? 0 : items.length - 1];
  return chosen.y + baselineOf(chosen.fragment, isLast);
}
