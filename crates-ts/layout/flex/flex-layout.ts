import { BoxFrame } from '../core/box-frame.ts';
import type { ConstraintSpace } from '../core/constraint-space.ts';
import type { Fragment, Placement } from '../core/fragment.ts';
import type { LayoutPass } from '../core/layout-pass.ts';
import { place, readsContainerHeight, shiftPlacements } from '../core/placement.ts';
import { groupByRuns } from '../core/runs.ts';
import { isOutOfFlow } from '../tree/box-roles.ts';
import type { Box } from '../tree/box.ts';
import { type FlexContent, layoutWideColumn } from './column-stack.ts';
import { type AlignedItem, alignItems, alignLines, crossSizeOfLines, lineBaseline, placeOutOfFlow } from './flex-alignment.ts';
import { FlexContainer } from './flex-container.ts';
import { ColumnItem } from './column-item.ts';
import type { FlexItem } from './flex-item.ts';
import { RowItem } from './row-item.ts';
import { collectFlexLines, determineLineCrossSize, orderedChildren, resolveFlexibleLengths } from './flex-lines.ts';

export function layoutFlex(box: Box, space: ConstraintSpace, pass: LayoutPass): Fragment {
  const frame = new BoxFrame(box, space, pass);
  const container = new FlexContainer(box.style, frame.content, pass);
  const { height, placements, firstBaseline, lastBaseline, usesHeightBasis } =
    layoutWideColumn(frame, container) ?? layoutItems(frame, container);
  const { left, top } = frame.edges.inset;
  return frame.finish(height, {
    children: shiftPlacements(placements, left, top),
    firstBaseline: firstBaseline === null ? null : firstBaseline + top,
    lastBaseline: lastBaseline === null ? null : lastBaseline + top,
    usesHeightBasis: usesHeightBasis || !container.isSingleLine || typeof box.style.flex.rowGap === 'object',
  });
}

/** https://drafts.csswg.org/css-flexbox/#layout-algorithm */
function layoutItems(frame: BoxFrame, container: FlexContainer): FlexContent {
  const { isRow, content } = container;
  const children = orderedChildren(frame.box, container);
  const items = children.filter((child) => !isOutOfFlow(child.style)).map((child) => createItem(child, container));
  const lines = collectFlexLines(items, container, isRow ? content.width : (frame.knownHeight ?? frame.maxHeight));
  const leastHeight = frame.quirkyMinimumHeight(container.pass);
  const longestLine = lines.reduce((most, line) => Math.max(most, line.hypotheticalSize), 0);
  const mainSize = isRow ? content.width : frame.heightFor(Math.max(longestLine, leastHeight));
  for (const line of lines) {
    resolveFlexibleLengths(line, mainSize, container);
    determineLineCrossSize(line);
  }
  const crossSize = isRow ? frame.heightFor(Math.max(crossSizeOfLines(lines, container), leastHeight)) : content.width;
  const lineOffsets = alignLines(lines, crossSize, container);
  const aligned = lines.map((line, index) => alignItems(line, lineOffsets[index], mainSize, container));
  const isWrapReversed = container.crossAxis.isFlexReversed !== container.crossAxis.isReversed;
  const inOrder = aligned.length === 1 ? aligned[0] : aligned.flat();
  return {
    height: isRow ? crossSize : mainSize,
    placements: placementsOf(frame.box, children, inOrder, container),
    firstBaseline: lineBaseline(aligned.at(isWrapReversed ? -1 : 0), 'first', container),
    lastBaseline: lineBaseline(aligned.at(isWrapReversed ? 0 : -1), 'last', container),
    usesHeightBasis: inOrder.some(({ fragment }) => dependsOnContainerHeight(fragment, isRow)),
  };
}

function createItem(box: Box, container: FlexContainer): FlexItem {
  return (container.isRow ? new RowItem(box, container, container.content.width) : new ColumnItem(box, container)).determineBaseSize();
}

function placementsOf(box: Box, children: readonly Box[], items: readonly AlignedItem[], container: FlexContainer): readonly Placement[] {
  let next = 0;
  const placements = children.map((child) => {
    if (isOutOfFlow(child.style)) return placeOutOfFlow(child, container);
    const { fragment, x, y } = items[next++];
    return place(fragment, x, y, container.content);
  });
  return children.every((child) => container.flexOf(child).order === 0) ? groupByRuns(box, placements) : placements;
}

/** A definite height makes the items' heights definite, and so reaches their percentages and aspect ratios. */
function dependsOnContainerHeight(item: Fragment, isRow: boolean): boolean {
  const { flex, size } = item.style;
  const transfers = isRow ? item.box.kind === 'replaced' || size.aspectRatio.ratio !== null : typeof flex.flexBasis === 'object';
  return transfers || item.usesHeightBasis || readsContainerHeight(item);
}
