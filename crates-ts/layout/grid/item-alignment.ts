import type { Alignment, AutoLength } from '../../style/index.ts';
import { type AlignmentAxis, VERTICAL_AXIS, alignmentOffset, alignmentShare, horizontalAxis } from '../core/alignment.ts';
import type { ContainingBlock } from '../core/constraint-space.ts';
import { marginsOf } from '../core/edges.ts';
import type { Fragment, Placement } from '../core/fragment.ts';
import { snap } from '../core/units.ts';
import { placeholderFor } from '../positioned/placeholder.ts';
import type { Box } from '../tree/box.ts';
import { Axis, type ByAxis } from './axis.ts';
import {
  type BaselineGroup, type SharedBaselines, baselineDepth, baselineOf, noBaselines, rowSharedBy, shareBaseline,
} from './baselines.ts';
import { type GridItem, selfAlignmentOf } from './grid-item.ts';
import type { Grid } from './grid.ts';
import { isSubgridded } from './subgrid.ts';
import { type TrackOffsets, extentOf } from './track-offsets.ts';

const START: Alignment = { keyword: 'start', overflow: null };

interface LaidOutItem {
  readonly item: GridItem;
  readonly area: ContainingBlock;
  readonly fragment: Fragment;
}

/** An item in the container's content box, before relative positioning. */
export interface AlignedItem extends LaidOutItem, Placement {}

/** Lays out each item in its area, and aligns it there. https://drafts.csswg.org/css-grid/#alignment */
export function alignItems(grid: Grid, contentWidth: number): AlignedItem[] {
  const [columns, rows] = grid.offsets as ByAxis<TrackOffsets>;
  const { style } = grid.box;
  const laidOut = grid.items.map((item): LaidOutItem => {
    const area = grid.containingBlock(item, extentOf(rows, item.area[Axis.Rows]));
    return { item, area, fragment: grid.layoutItem(item, area) };
  });
  const baselines = finalBaselines(grid, laidOut, rows.starts.length);
  const sharedEdges = columnBaselines(grid, laidOut);
  return laidOut.map(({ item, area, fragment }) => {
    const { box, baselineGroup: group, area: [columnSpan, rowSpan] } = item;
    const { spacing, text } = box.style;
    const margins = marginsOf(box.style, area.width);
    const height = area.height as number;
    const alignmentAlong = (axis: Axis): Alignment => (isSubgridded(box, axis) ? START : selfAlignmentOf(box.style, style, axis));
    const start = columns.starts[columnSpan.start];
    const left = area.direction === 'rtl' ? contentWidth - start - area.width : start;
    const freeAcross = area.width - fragment.width - margins.left - margins.right;
    const across = horizontalAxis(area.direction, text.direction);
    const inArea = sharedEdges.get(item)
      ?? margins.left + offsetInArea(alignmentAlong(Axis.Columns), freeAcross, spacing.marginLeft, spacing.marginRight, across);
    const x = left + inArea;
    let y: number;
    if (baselines && group && !isSubgridded(box, Axis.Rows)) {
      const shift = baselines[group][rowSharedBy(rowSpan, group)] - baselineDepth(fragment, group);
      y = group === 'first' ? shift : height - shift - fragment.height;
    } else {
      const freeDown = height - fragment.height - margins.top - margins.bottom;
      y = margins.top + offsetInArea(alignmentAlong(Axis.Rows), freeDown, spacing.marginTop, spacing.marginBottom, VERTICAL_AXIS);
    }
    return { item, area, fragment, x, y: rows.starts[rowSpan.start] + y };
  });
}

/** Across a column, the left edges of items stand in for their baselines. Gives the offset in its area of each item that shares one. */
function columnBaselines(grid: Grid, laidOut: readonly LaidOutItem[]): Map<GridItem, number> {
  const depths = new Map<string, number>();
  const sharing = laidOut.flatMap(({ item, area, fragment }) => {
    const group = item.columnBaselineGroup;
    if (!group || isSubgridded(item.box, Axis.Columns)) return [];
    const { left, right } = marginsOf(item.box.style, area.width);
    const isAtLeft = (group === 'first') === (grid.box.style.text.direction === 'ltr');
    const key = `${group} ${rowSharedBy(item.area[Axis.Columns], group)}`;
    depths.set(key, Math.max(depths.get(key) ?? -Infinity, isAtLeft ? left : fragment.width + right));
    return [{ item, key, offsetFor: (depth: number) => (isAtLeft ? depth : area.width - depth) }];
  });
  return new Map(sharing.map(({ item, key, offsetFor }) => [item, offsetFor(depths.get(key) ?? 0)]));
}

/** Percentages may have moved baselines since the rows were sized. Those shared with a subgrid stay as they were measured. */
function finalBaselines(grid: Grid, laidOut: readonly LaidOutItem[], rowCount: number): SharedBaselines | null {
  const measured = grid.baselines;
  if (!measured) return null;
  const isShared = grid.isInherited[Axis.Rows] || grid.items.some(({ box }) => isSubgridded(box, Axis.Rows));
  const baselines = isShared ? { first: [...measured.first], last: [...measured.last] } : noBaselines(rowCount);
  for (const { item: { baselineGroup: group, box, area: [, rows] }, area, fragment } of laidOut) {
    if (!group || isSubgridded(box, Axis.Rows)) continue;
    const { top, bottom } = marginsOf(box.style, area.width);
    shareBaseline(baselines, rows, group, baselineDepth(fragment, group) + (group === 'first' ? top : bottom));
  }
  return baselines;
}

/** https://drafts.csswg.org/css-grid/#auto-margins */
function offsetInArea(alignment: Alignment, free: number, before: AutoLength, after: AutoLength, axis: AlignmentAxis): number {
  if (before !== 'auto' && after !== 'auto') return alignmentOffset(alignment, free, axis);
  return snap(free * (free < 0 ? Number(axis.isReversed) : before !== 'auto' ? 0 : after === 'auto' ? 0.5 : 1));
}

/** https://drafts.csswg.org/css-grid/#static-position */
export function placeOutOfFlow(child: Box, { style }: Box): Placement {
  const across = horizontalAxis(style.text.direction, child.style.text.direction);
  const shareX = alignmentShare(selfAlignmentOf(child.style, style, Axis.Columns).keyword, across);
  return placeholderFor(child, null, shareX, alignmentShare(selfAlignmentOf(child.style, style, Axis.Rows).keyword, VERTICAL_AXIS));
}

/** https://drafts.csswg.org/css-grid/#grid-baselines */
export function gridBaseline(items: readonly AlignedItem[], group: BaselineGroup): number | null {
  const sign = group === 'first' ? 1 : -1;
  const ranks: readonly ((item: GridItem) => number)[] = [
    ({ area }) => sign * rowSharedBy(area[Axis.Rows], group),
    ({ baselineGroup }) => Number(baselineGroup !== group),
    ({ area }) => sign * rowSharedBy(area[Axis.Columns], group),
  ];
  let best: AlignedItem | null = null;
  for (const candidate of items) {
    let order = best ? 0 : -1;
    for (const rank of ranks) order ||= rank(candidate.item) - rank((best as AlignedItem).item);
    if (order < 0 || (order === 0 && group === 'last')) best = candidate;
  }
  return best && best.y + baselineOf(best.fragment, group);
}
