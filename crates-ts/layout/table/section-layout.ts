import { Counter } from '../../perf/index.ts';
import type { ConstraintSpace, ContainingBlock, SpaceDetails } from '../core/constraint-space.ts';
import { Fragment, type FragmentDetails, type Placement, placementOf } from '../core/fragment.ts';
import type { LayoutPass } from '../core/layout-pass.ts';
import { place } from '../core/placement.ts';
import { type Stack, stackChildren } from '../core/runs.ts';
import { snap } from '../core/units.ts';
import type { Box } from '../tree/box.ts';
import { type Boundary, type SectionBorders, sameBoundary } from './collapsed-borders.ts';
import type { ColumnLayout } from './column-layout.ts';
import { type GrowingRow, growRows, growRowsForSpans } from './height-distribution.ts';
import { containingBlockOf, spaceForPart } from './part-placement.ts';
import { type RowDetails, RowSpace } from './row-layout.ts';
import { SectionGrid, endOf } from './section-grid.ts';
import { sum } from './shares.ts';

/** What a table tells a section. */
export class SectionSpace implements SpaceDetails {
  readonly columns: ColumnLayout;
  readonly borders: SectionBorders | null;
  readonly rowSpacing: number;
  readonly tableHasHeight: boolean;
  /** All of it but what lies above and below the section. */
  readonly key: string;

  constructor(columns: ColumnLayout, borders: SectionBorders | null, rowSpacing: number, tableHasHeight: boolean) {
    this.columns = columns;
    this.borders = borders;
    this.rowSpacing = rowSpacing;
    this.tableHasHeight = tableHasHeight;
    this.key = `${rowSpacing} ${tableHasHeight} ${columns.key} ${borders?.key}`;
  }

  equals(other: SpaceDetails): boolean {
    return other instanceof SectionSpace && this.key === other.key && (this.borders?.equals(other.borders as SectionBorders) ?? true);
  }
}

export interface SectionDetails extends FragmentDetails {
  readonly hasRowSpans: boolean;
  /** What collapsing rows took off its height. */
  readonly collapsedHeight: number;
  /** The most that the collapsed borders of a row reach out of that row. */
  readonly borderReach: number;
}

interface SectionContext {
  readonly grid: SectionGrid;
  readonly space: SectionSpace;
  readonly containing: ContainingBlock;
  /** Those of a run before any row has taken room, and after. */
  readonly keys: readonly string[];
  readonly pass: LayoutPass;
}

/** The heights of rows that depend on each other. */
interface RowHeights {
  heightOf(row: Box): number;
  spannedHeight(row: Box, rowSpan: number): number;
}

function isCollapsed(row: Box): boolean {
  return row.style.ink.visibility === 'collapse' || row.parent?.style.ink.visibility === 'collapse';
}

function layoutRowAfter(previous: Box | null, row: Box, heights: RowHeights | null, context: SectionContext): Fragment {
  const { grid, space: { columns, borders, tableHasHeight }, containing, pass } = context;
  const rowBorders = borders?.resolve(row, previous) ?? null;
  const cells = grid.slotsOf(row).filter((slot) => slot.startsHere).map((slot) => ({
    start: slot.column,
    end: endOf(slot),
    rowSpan: slot.rowSpan,
    collapsedBorder: borders && rowBorders && borders.cellBorder(slot, row, rowBorders),
    spannedHeight: heights && slot.rowSpan > 1 ? heights.spannedHeight(row, slot.rowSpan) : null,
  }));
  const details = new RowSpace(columns, cells, rowBorders, tableHasHeight);
  return pass.layout(row, spaceForPart(row, containing, columns.width, { height: heights?.heightOf(row) ?? null, details }));
}

const COLLAPSED: RowHeights = { heightOf: () => 0, spannedHeight: () => 0 };

/** Measures every row, and shares out the heights of spanning cells and of the section. */
function distributeHeights(wanted: readonly number[], context: SectionContext): RowHeights & { collapsedHeight: number } {
  const { grid, space: { rowSpacing }, pass } = context;
  const boxes = grid.box.children.toArray();
  let percentLeft = 100;
  const rows = boxes.map((row, index): GrowingRow => {
    const { height, details } = layoutRowAfter(boxes[index - 1] ?? null, row, null, context);
    const { demands } = details as RowDetails;
    const percent = demands.percent === null ? null : Math.min(demands.percent, percentLeft);
    percentLeft -= percent ?? 0;
    return { ...demands, percent, height };
  });
  pass.host.perf.add(Counter.IndexSteps, rows.length);
  growRowsForSpans(rows, rowSpacing, pass.host.perf);
  for (const height of wanted) growRows(rows, height, rowSpacing);

  const indexes = new Map(boxes.map((row, index) => [row, index]));
  const tops = [0];
  rows.forEach(({ height }, index) => tops.push(tops[index] + (isCollapsed(boxes[index]) ? 0 : height + rowSpacing)));
  const spannedHeight = (row: Box, rowSpan: number): number => {
    const index = indexes.get(row) as number;
    return isCollapsed(row) ? 0 : tops[index + rowSpan] - tops[index] - rowSpacing;
  };
  const collapsedHeight = Math.max(0, sum(rows, (row) => row.height + rowSpacing) - Math.max(rowSpacing, tops[rows.length]));
  return { heightOf: (row) => spannedHeight(row, 1), spannedHeight, collapsedHeight };
}

class RowStack implements Stack<RowStack> {
  readonly placements: Placement[] = [];
  readonly isReusable = true;
  cursor = 0;
  firstBaseline: number | null = null;
  lastBaseline: number | null = null;
  borderReach = 0;
  /** A row that is not collapsed has been stacked, so the next needs spacing. */
  private takesRoom = false;
  private lastRow: Box | null = null;
  /** What the collapsed borders of a run assumed about the rows before and after it. */
  private above: Boundary | null = null;
  private below: Boundary | null = null;
  private readonly context: SectionContext;
  private readonly heights: RowHeights | null;

  constructor(context: SectionContext, heights: RowHeights | null) {
    this.context = context;
    this.heights = heights;
  }

  key(): string | null {
    return this.heights ? null : this.context.keys[Number(this.takesRoom)];
  }

  accepts(outcome: RowStack): boolean {
    const { borders } = this.context.space;
    if (!borders || !outcome.lastRow) return true;
    const isSameAbove = sameBoundary(outcome.above, borders.boundaryAfter(this.lastRow));
    return isSameAbove && sameBoundary(outcome.below, borders.boundaryBelow(outcome.lastRow));
  }

  fork(): RowStack {
    const stack = new RowStack(this.context, this.heights);
    stack.takesRoom = this.takesRoom;
    stack.lastRow = this.lastRow;
    stack.above = this.context.space.borders?.boundaryAfter(this.lastRow) ?? null;
    return stack;
  }

  add(row: Box): void {
    const { space, containing } = this.context;
    const isShown = !isCollapsed(row);
    const fragment = layoutRowAfter(this.lastRow, row, this.heights ?? (isShown ? null : COLLAPSED), this.context);
    const y = this.cursor + (this.takesRoom && isShown ? space.rowSpacing : 0);
    this.placements.push(place(fragment, 0, y, containing));
    this.cursor = y + fragment.height;
    this.lastBaseline = y + (fragment.firstBaseline ?? 0);
    this.firstBaseline ??= this.lastBaseline;
    this.takesRoom ||= isShown;
    this.borderReach = Math.max(this.borderReach, (fragment.details as RowDetails).borderReach);
    this.lastRow = row;
    this.below = space.borders?.boundaryBelow(row) ?? null;
  }

  join(outcome: RowStack, run: Fragment): void {
    this.placements.push(placementOf(run, 0, this.cursor));
    if (outcome.firstBaseline !== null) this.firstBaseline ??= this.cursor + outcome.firstBaseline;
    if (outcome.lastBaseline !== null) this.lastBaseline = this.cursor + outcome.lastBaseline;
    this.cursor += outcome.cursor;
    this.takesRoom = outcome.takesRoom;
    this.borderReach = Math.max(this.borderReach, outcome.borderReach);
    this.lastRow = outcome.lastRow;
    this.below = outcome.below;
  }
}

/** Rows that do not depend on each other stack like blocks, run by run. Row spans and spare height make the work linear. */
export function layoutSection(box: Box, space: ConstraintSpace, pass: LayoutPass): Fragment {
  const grid = SectionGrid.of(box, pass.host);
  const containing = containingBlockOf(box, space.width);
  const section = space.details as SectionSpace;
  const key = [containing.height, containing.direction, box.style.ink.visibility, section.key].join(' ');
  const context = { grid, space: section, containing, keys: [`${key} first`, key], pass };
  const stacked = (heights: RowHeights | null): RowStack => {
    const stack = new RowStack(context, heights);
    stackChildren(box, stack, pass);
    return stack;
  };
  const wanted = [box.style.size.height, space.height].filter((height) => typeof height === 'number').map(snap);
  const plain = grid.hasRowSpans || typeof space.height === 'number' ? null : stacked(null);
  const heights = plain && wanted.every((height) => height <= plain.cursor) ? null : distributeHeights(wanted, context);
  const { placements, cursor, firstBaseline, lastBaseline, borderReach } = (heights ? null : plain) ?? stacked(heights);
  const height = box.children.size > 0 ? cursor : Math.max(0, ...wanted);
  const details: SectionDetails = { hasRowSpans: grid.hasRowSpans, collapsedHeight: heights?.collapsedHeight ?? 0, borderReach };
  return new Fragment('box', box, space.width, height, { children: placements, firstBaseline, lastBaseline, details });
}
