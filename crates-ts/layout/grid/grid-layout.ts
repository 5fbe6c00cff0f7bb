import { clamp } from '../../geometry/index.ts';
import { BoxFrame } from '../core/box-frame.ts';
import type { ConstraintSpace, IntrinsicWidths } from '../core/constraint-space.ts';
import { edgesOf } from '../core/edges.ts';
import type { Fragment, Placement } from '../core/fragment.ts';
import { heightRangeOf, toBorderBox } from '../core/heights.ts';
import type { LayoutPass } from '../core/layout-pass.ts';
import { place } from '../core/placement.ts';
import { groupByRuns } from '../core/runs.ts';
import { snap } from '../core/units.ts';
import { containmentOf, isOutOfFlow } from '../tree/box-roles.ts';
import type { Box } from '../tree/box.ts';
import { Axis, type ByAxis, type Room, definiteRoom } from './axis.ts';
import { GridDetails } from './grid-details.ts';
import { Grid, HEIGHT_ALONE, orderedChildren } from './grid.ts';
import { type AlignedItem, alignItems, gridBaseline, placeOutOfFlow } from './item-alignment.ts';
import { InheritedTracks } from './subgrid.ts';
import { hasAutoRepeat } from './template.ts';

/** https://drafts.csswg.org/css-grid/#layout-algorithm */
export function layoutGrid(box: Box, space: ConstraintSpace, pass: LayoutPass): Fragment {
  const frame = new BoxFrame(box, space, pass);
  const { content: { width }, edges: { inset, padding } } = frame;
  const columns = definiteRoom(width);
  const rows = rowRoomOf(frame, columns, pass);
  const children = orderedChildren(box);
  const grid = new Grid(box, children, [columns, rows], space.details instanceof InheritedTracks ? space.details : null, pass);

  grid.size(Axis.Columns, columns);
  const rowTotal = grid.size(Axis.Rows, rows);
  const isContained = containmentOf(box).blockSize && rows.size !== null;
  const height = isContained ? rows.size : frame.heightFor(Math.max(rowTotal, frame.quirkyMinimumHeight(pass)));
  const rowsReadHeight = dependsOnHeight(grid);
  const usesHeightBasis = rowsReadHeight || height !== rowTotal || hasAutoRepeat(box.style.grid.gridTemplateRows);
  if (space.details === HEIGHT_ALONE) return frame.finish(height, { usesHeightBasis });
  const finishRows = (isResized: boolean): void => {
    if (isResized) grid.size(Axis.Rows, rowsReadHeight ? definiteRoom(height) : rows);
    grid.align(Axis.Rows, height);
  };
  finishRows(rowsReadHeight && rows.size !== height);
  if (grid.columnsDependOnRows()) {
    grid.size(Axis.Columns, columns);
    finishRows(true);
  }

  const items = alignItems(grid, width);
  const [first, last] = [gridBaseline(items, 'first'), gridBaseline(items, 'last')];
  return frame.finish(height, {
    children: placementsOf(frame, children, items),
    firstBaseline: first === null ? null : first + inset.top,
    lastBaseline: last === null ? null : last + inset.top,
    usesHeightBasis,
    details: new GridDetails(grid, { width, height }, inset, padding),
  });
}

/** With size containment, a grid is as high as its tracks would be without items. */
function rowRoomOf(frame: BoxFrame, columns: Room, pass: LayoutPass): Room {
  const { box, knownHeight, minHeight, maxHeight } = frame;
  if (knownHeight !== null) return definiteRoom(knownHeight);
  const room = { size: null, min: minHeight, max: maxHeight };
  if (!containmentOf(box).blockSize) return room;
  if (box.style.size.containIntrinsicHeight !== null) return definiteRoom(frame.heightFor(0));
  return definiteRoom(clamp(new Grid(box, [], [columns, room], null, pass).size(Axis.Rows, room), minHeight, maxHeight));
}

/** Percentages and `fr` are resolved again once the height is known. */
function dependsOnHeight({ box, trackSizes }: Grid): boolean {
  return (
    typeof box.style.flex.rowGap === 'object' ||
    trackSizes[Axis.Rows].some((size) => size && [size.min, size.max, size.fitContent ?? 0].some((breadth) => typeof breadth === 'object'))
  );
}

function placementsOf({ box, edges: { inset } }: BoxFrame, children: readonly Box[], items: readonly AlignedItem[]): readonly Placement[] {
  let next = 0;
  const placements = children.map((child) => {
    if (isOutOfFlow(child.style)) return placeOutOfFlow(child, box);
    const { fragment, x, y, area } = items[next++];
    return place(fragment, x + inset.left, y + inset.top, area);
  });
  return children.every((child) => child.style.flex.order === 0) ? groupByRuns(box, placements) : placements;
}

export function gridContentWidths(box: Box, height: number | null, pass: LayoutPass): IntrinsicWidths {
  const children = containmentOf(box).inlineSize ? [] : orderedChildren(box);
  return new Grid(box, children, roomsWhileMeasuring(box, height), null, pass).intrinsicWidths();
}

/** The limits decide how often `auto-fill` repeats. */
function roomsWhileMeasuring(box: Box, height: number | null): ByAxis<Room> {
  const { style, style: { size: { minWidth, maxWidth } } } = box;
  const edges = edgesOf(box, 0);
  const inner = (length: number): number => toBorderBox(style, snap(length), edges.horizontal) - edges.horizontal;
  const repeats = hasAutoRepeat(style.grid.gridTemplateColumns);
  const min = repeats && typeof minWidth === 'number' ? inner(minWidth) : 0;
  const columns = { size: null, min, max: typeof maxWidth === 'number' ? Math.max(min, inner(maxWidth)) : Infinity };
  if (height !== null) return [columns, definiteRoom(height)];
  const heights = heightRangeOf(box, edges, 0, null);
  const [least, most] = [heights.min, Math.max(heights.min, heights.max)].map((limit) => Math.max(0, limit - edges.vertical));
  return [columns, { size: null, min: least, max: most }];
}
