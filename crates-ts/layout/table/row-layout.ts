// https://drafts.csswg.org/css-tables/#row-layout
import { type Sides, sameSides } from '../../geometry/index.ts';
import type { ConstraintSpace, ContainingBlock, SpaceDetails } from '../core/constraint-space.ts';
import { Fragment, type FragmentDetails, type Placement } from '../core/fragment.ts';
import { toBorderBox } from '../core/heights.ts';
import type { LayoutPass } from '../core/layout-pass.ts';
import { place } from '../core/placement.ts';
import { snap } from '../core/units.ts';
import type { Box } from '../tree/box.ts';
import { widestEdge } from './border-edge.ts';
import { CellSpace, cellAlignmentOf, cellBaselineOf } from './cell-layout.ts';
import { type RowBorders, sameRowBorders } from './collapsed-borders.ts';
import type { ColumnLayout } from './column-layout.ts';
import { percentOf } from './column-measures.ts';
import { containingBlockOf, spaceForPart } from './part-placement.ts';

/** What the section knows about a cell that starts in a row. */
export interface CellPlan {
  readonly start: number;
  readonly end: number;
  readonly rowSpan: number;
  readonly collapsedBorder: Sides | null;
  /** The height of all the rows that it spans, once that is known. */
  readonly spannedHeight: number | null;
}

function samePlan(a: CellPlan, b: CellPlan): boolean {
  const [own, theirs] = [a.collapsedBorder, b.collapsedBorder];
  const sameBorder = own && theirs ? sameSides(own, theirs) : own === theirs;
  return sameBorder && a.start === b.start && a.end === b.end && a.rowSpan === b.rowSpan && a.spannedHeight === b.spannedHeight;
}

/** What a section tells a row. */
export class RowSpace implements SpaceDetails {
  readonly columns: ColumnLayout;
  readonly cells: readonly CellPlan[];
  readonly borders: RowBorders | null;
  readonly tableHasHeight: boolean;

  constructor(columns: ColumnLayout, cells: readonly CellPlan[], borders: RowBorders | null, tableHasHeight: boolean) {
    this.columns = columns;
    this.cells = cells;
    this.borders = borders;
    this.tableHasHeight = tableHasHeight;
  }

  equals(other: SpaceDetails): boolean {
    return (
      other instanceof RowSpace &&
      this.columns.key === other.columns.key &&
      this.tableHasHeight === other.tableHasHeight &&
      this.cells.length === other.cells.length &&
      this.cells.every((cell, index) => samePlan(cell, other.cells[index])) &&
      sameRowBorders(this.borders, other.borders)
    );
  }
}

/** What a row asks of its section, beyond its own height. */
export interface RowDemands {
  readonly percent: number | null;
  /** It, or a cell of its own, has a length or a percentage as its height. */
  readonly isConstrained: boolean;
  readonly spanningCells: readonly { readonly rowSpan: number; readonly height: number }[];
}

export class RowDetails implements FragmentDetails {
  readonly columns: ColumnLayout;
  readonly borders: RowBorders | null;
  readonly demands: RowDemands;
  /** How far its collapsed borders, with their joints, reach out of it. */
  readonly borderReach: number;

  constructor({ columns, borders }: RowSpace, demands: RowDemands) {
    this.columns = columns;
    this.borders = borders;
    this.demands = demands;
    const lines = borders ? [borders.vertical, borders.top.along, borders.top.across, borders.bottom.along, borders.bottom.across] : [];
    this.borderReach = Math.max(0, ...lines.map(widestEdge)) / 2;
  }

  looksLike(other: FragmentDetails): boolean {
    return other instanceof RowDetails && this.columns.key === other.columns.key && sameRowBorders(this.borders, other.borders);
  }
}

interface MeasuredCell {
  readonly plan: CellPlan;
  readonly x: number;
  readonly details: CellSpace;
  readonly natural: Fragment;
  readonly isOnBaseline: boolean;
}

function measureCell(cell: Box, plan: CellPlan, row: RowSpace, containing: ContainingBlock, pass: LayoutPass): MeasuredCell {
  const { x, width } = row.columns.extentOf(plan.start, plan.end);
  const isRestricted = row.tableHasHeight || typeof cell.style.size.height === 'number';
  const details = new CellSpace(plan.collapsedBorder, isRestricted, row.columns.hiddenWidthOf(plan.start, plan.end), null);
  const natural = pass.layout(cell, spaceForPart(cell, containing, width, { details }));
  return { plan, x, details, natural, isOnBaseline: cell.children.size > 0 && cellAlignmentOf(cell) === 'baseline' };
}

/** https://quirks.spec.whatwg.org/#the-table-cell-height-box-sizing-quirk */
function leastHeightOf({ style, height, border, padding }: Fragment, pass: LayoutPass): number {
  if (typeof style.size.height !== 'number') return height;
  const edges = border.top + border.bottom + padding.top + padding.bottom;
  const declared = snap(style.size.height);
  return Math.max(height, pass.host.mode === 'quirks' ? declared : toBorderBox(style, declared, edges));
}

function measureRow(row: Box, cells: readonly MeasuredCell[], pass: LayoutPass): { height: number; ascent: number | null } {
  let height = typeof row.style.size.height === 'number' ? snap(row.style.size.height) : 0;
  let ascent: number | null = null;
  let descent = 0;
  for (const { plan, natural, isOnBaseline } of cells) {
    if (plan.rowSpan === 1) height = Math.max(height, leastHeightOf(natural, pass));
    if (!isOnBaseline) continue;
    ascent = Math.max(ascent ?? 0, cellBaselineOf(natural));
    if (plan.rowSpan === 1) descent = Math.max(descent, natural.height - cellBaselineOf(natural));
  }
  return { height: Math.max(height, (ascent ?? 0) + descent), ascent };
}

function demandsOf(row: Box, cells: readonly MeasuredCell[], pass: LayoutPass): RowDemands {
  let percent = percentOf(row.style.size.height);
  let hasLength = typeof row.style.size.height === 'number';
  const spanningCells = [];
  for (const { plan: { rowSpan }, natural } of cells) {
    if (rowSpan > 1) {
      spanningCells.push({ rowSpan, height: leastHeightOf(natural, pass) });
      continue;
    }
    const ownPercent = percentOf(natural.style.size.height);
    if (ownPercent !== null) percent = Math.max(percent ?? 0, ownPercent);
    hasLength ||= typeof natural.style.size.height === 'number';
  }
  return { percent, isConstrained: hasLength || percent !== null, spanningCells };
}

/** With no cell on the baseline, it is at the bottom of the lowest content box. */
function fallbackBaseline(cells: readonly MeasuredCell[], height: number): number {
  return cells.reduce((lowest, { natural }) => Math.max(lowest, height - natural.border.bottom - natural.padding.bottom), 0);
}

export function layoutRow(box: Box, space: ConstraintSpace, pass: LayoutPass): Fragment {
  const row = space.details as RowSpace;
  const containing = containingBlockOf(box, space.width);
  const cells = box.children.toArray().map((cell, index) => measureCell(cell, row.cells[index], row, containing, pass));
  const { height: naturalHeight, ascent } = measureRow(box, cells, pass);
  const height = typeof space.height === 'number' ? space.height : naturalHeight;
  const children = cells.map(({ plan, x, details, natural, isOnBaseline }): Placement => {
    const cellHeight = plan.rowSpan === 1 ? height : (plan.spannedHeight ?? natural.height);
    const isMoved = isOnBaseline && ascent !== null && ascent !== cellBaselineOf(natural);
    const hasOwnHeight = typeof natural.style.size.height === 'number';
    const isHeightDefinite = hasOwnHeight || (row.tableHasHeight && cellHeight > natural.height);
    const isSettled = cellHeight === natural.height && !isMoved && !(isHeightDefinite && natural.usesHeightBasis);
    const options = { height: cellHeight, isHeightDefinite, details: isMoved ? details.withBaseline(ascent) : details };
    const fragment = isSettled ? natural : pass.layout(natural.box, spaceForPart(natural.box, containing, natural.width, options));
    return place(fragment, x, 0, containing);
  });
  const baseline = ascent ?? fallbackBaseline(cells, height);
  const details = new RowDetails(row, demandsOf(box, cells, pass));
  return new Fragment('box', box, space.width, height, { children, firstBaseline: baseline, lastBaseline: baseline, details });
}
