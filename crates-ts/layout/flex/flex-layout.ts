import { BoxFrame } from '../core/box-frame.ts';
import type { ConstraintSpace } from '../core/constraint-space.ts';
import type { Fragment, Placement } from '../core/fragment.ts';
import type { LayoutPass } from '../core/layout-pass.ts';
import { place, readsContainerHeight } from '../core/placement.ts';
import { groupByRuns } from '../core/runs.ts';
import { isOutOfFlow } from '../tree/box-roles.ts';
import type { Box } from '../tree/box.ts';
import { ColumnItem } from './column-item.ts';
import { type FlexContent, layoutWideColumn } from './column-stack.ts';
import { alignItems, alignLines, crossSizeOfLines, lineBaseline, placeOutOfFlow } from './flex-alignment.ts';
import { FlexContainer } from './flex-container.ts';
import type { FlexItem } from './flex-item.ts';
import { collectFlexLines, determineLineCrossSize, keepsTreeOrder, orderedChildren, resolveFlexibleLengths } from './flex-lines.ts';
import { isLegacyBox } from './legacy-box.ts';
import { RowItem } from './row-item.ts';

export function layoutFlex(box: Box, space: ConstraintSpace, pass: LayoutPass): Fragment {
  const frame = new BoxFrame(box, space, pass);
  const readsHeight = (!isLegacyBox(box.style) && box.style.flex.flexWrap !== 'nowrap') || typeof box.style.flex.rowGap === 'object';
  if (box.children.size === 0) return frame.finish(frame.heightFor(frame.quirkyMinimumHeight(pass)), { usesHeightBasis: readsHeight });
  const container = new FlexContainer(box.style, frame.content, pass);
  const { height, placements, firstBaseline, lastBaseline, usesHeightBasis } =
    layoutWideColumn(frame, container) ?? layoutItems(frame, container);
  const { top } = frame.edges.inset;
  return frame.finish(height, {
    children: placements,
    firstBaseline: firstBaseline === null ? null : firstBaseline + top,
    lastBaseline: lastBaseline === null ? null : lastBaseline + top,
    usesHeightBasis: usesHeightBasis || readsHeight,
  });
}

/** https://drafts.csswg.org/css-flexbox/#layout-algorithm */
function layoutItems(frame: BoxFrame, container: FlexContainer): FlexContent {
  const { isRow, content } = container;
  const children = orderedChildren(frame.box, container);
  const items: FlexItem[] = [];
  for (const child of children) if (!isOutOfFlow(child.style)) items.push(createItem(child, container));
  const lines = collectFlexLines(items, container, isRow ? content.width : (frame.knownHeight ?? frame.maxHeight));
  const leastHeight = frame.quirkyMinimumHeight(container.pass);
  const mainSize =
    isRow ? content.width : frame.heightFor(lines.reduce((most, line) => Math.max(most, line.hypotheticalSize), leastHeight));
  for (const line of lines) {
    resolveFlexibleLengths(line, mainSize, container);
    determineLineCrossSize(line);
  }
  const crossSize = isRow ? frame.heightFor(Math.max(crossSizeOfLines(lines, container), leastHeight)) : content.width;
  const lineOffsets = alignLines(lines, crossSize, container);
  for (let index = 0; index < lines.length; index++) alignItems(lines[index], lineOffsets[index], mainSize, container);
  if (container.crossAxis.isFlexReversed !== container.crossAxis.isReversed) lines.reverse();
  return {
    height: isRow ? crossSize : mainSize,
    placements: placementsOf(frame, children, items, container),
    firstBaseline: lines.length > 0 ? lineBaseline(lines[0], 'first', container) : null,
    lastBaseline: lines.length > 0 ? lineBaseline(lines[lines.length - 1], 'last', container) : null,
    usesHeightBasis: items.some(({ fragment }) => dependsOnContainerHeight(fragment, isRow)),
  };
}

function createItem(box: Box, container: FlexContainer): FlexItem {
  return (container.isRow ? new RowItem(box, container, container.content.width) : new ColumnItem(box, container)).determineBaseSize();
}

function placementsOf(
  frame: BoxFrame, children: readonly Box[], items: readonly FlexItem[], container: FlexContainer,
): readonly Placement[] {
  const { left, top } = frame.edges.inset;
  let next = 0;
  const placements = children.map((child) => {
    if (isOutOfFlow(child.style)) return placeOutOfFlow(child, container);
    const { fragment, x, y } = items[next++];
    return place(fragment, left + x, top + y, container.content);
  });
  return keepsTreeOrder(children, container) ? groupByRuns(frame.box, placements) : placements;
}

/** A definite height makes the items' heights definite, and so reaches their percentages and aspect ratios. */
function dependsOnContainerHeight(item: Fragment, isRow: boolean): boolean {
  const { flex, size } = item.style;
  const transfers = isRow ? item.box.kind === 'replaced' || size.aspectRatio.ratio !== null : typeof flex.flexBasis === 'object';
  return transfers || item.usesHeightBasis || readsContainerHeight(item);
}
