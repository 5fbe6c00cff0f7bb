// https://drafts.csswg.org/css2/#collapsing-borders
// A row's borders follow from that row and its two neighbours, so an edit resolves three rows, not the grid.
import { NO_SIDES, type Sides } from '../../geometry/index.ts';
import { snap } from '../core/units.ts';
import type { Box } from '../tree/box.ts';
import { type BorderEdge, HIDDEN_EDGE, NO_EDGE, edgeOf, keyOfEdges, sameEdges, widestEdge, winnerOf } from './border-edge.ts';
import { remembered } from './row-summary.ts';
import { type CellSlot, type SectionGrid, endOf } from './section-grid.ts';
import type { ColumnPart, TableGrid } from './table-grid.ts';

/** What lies on one side of a horizontal grid line. Both lists count from the table's start side. */
export interface Boundary {
  /** What it offers for the line, by column. */
  readonly along: readonly BorderEdge[];
  /** The vertical borders that end at the line. Empty outside the table. */
  readonly across: readonly BorderEdge[];
}

export function sameBoundary(a: Boundary | null, b: Boundary | null): boolean {
  return a === b || (a !== null && b !== null && sameEdges(a.along, b.along) && sameEdges(a.across, b.across));
}

/** The borders that won around and in one row. */
export interface RowBorders {
  readonly vertical: readonly BorderEdge[];
  readonly top: Boundary;
  readonly bottom: Boundary;
}

export function sameRowBorders(a: RowBorders | null, b: RowBorders | null): boolean {
  if (a === null || b === null) return a === b;
  return sameEdges(a.vertical, b.vertical) && sameBoundary(a.top, b.top) && sameBoundary(a.bottom, b.bottom);
}

function winners(earlier: readonly BorderEdge[], later: readonly BorderEdge[]): BorderEdge[] {
  return earlier.map((edge, index) => winnerOf(edge, later[index]));
}

/** The vertical lines with the two sides of a box that covers columns `start` to `end` merged in. */
function addSidesOf(lines: BorderEdge[], box: Box, start: number, end: number, isRtl: boolean): void {
  lines[start] = winnerOf(lines[start], edgeOf(box, isRtl ? 'right' : 'left'));
  lines[end] = winnerOf(lines[end], edgeOf(box, isRtl ? 'left' : 'right'));
}

export class SectionBorders {
  /** All that its rows' own borders depend on outside them. */
  readonly key: string;
  /** What the rest of the table, and the section itself, offer its first and last rows. Set by the table. */
  above: Boundary = { along: [], across: [] };
  below: Boundary = { along: [], across: [] };
  private readonly grid: SectionGrid;
  private readonly lines: BorderEdge[];
  private readonly isRtl: boolean;
  /** With row spans a row's offers depend on the rows above it, so they last only as long as this does. */
  private readonly spannedOffers = new Map<Box, RowBorders>();

  constructor(grid: SectionGrid, tableLines: readonly BorderEdge[], isRtl: boolean) {
    this.grid = grid;
    this.isRtl = isRtl;
    this.lines = tableLines.slice();
    addSidesOf(this.lines, grid.box, 0, this.lines.length - 1, isRtl);
    this.key = `${isRtl} ${keyOfEdges(this.lines)}`;
  }

  equals(other: SectionBorders): boolean {
    return this.key === other.key && sameBoundary(this.above, other.above) && sameBoundary(this.below, other.below);
  }

  /** What a row offers for its four sides, before its neighbours have their say. */
  offersOf(row: Box): RowBorders {
    if (!this.grid.hasRowSpans) return remembered(row, 'offers', this.key, () => this.collectOffers(row));
    if (!this.spannedOffers.has(row)) this.spannedOffers.set(row, this.collectOffers(row));
    return this.spannedOffers.get(row) as RowBorders;
  }

  /** What a row meets above it, if `previous` comes before it in the section. */
  boundaryAfter(previous: Box | null): Boundary {
    return previous ? this.offersOf(previous).bottom : this.above;
  }

  boundaryBelow(row: Box): Boundary {
    const next = this.grid.rowAfter(row);
    return next ? this.offersOf(next).top : this.below;
  }

  resolve(row: Box, previous: Box | null): RowBorders {
    const { vertical, top } = this.offersOf(row);
    const above = this.boundaryAfter(previous);
    return { vertical, top: { along: winners(above.along, top.along), across: above.across }, bottom: this.resolveBottom(row) };
  }

  /** Half of the widest border on each side of a cell that starts in `row`. */
  cellBorder(slot: CellSlot, row: Box, borders: RowBorders): Sides {
    let lastRow = row;
    for (let left = slot.rowSpan; left > 1; left--) lastRow = this.grid.rowAfter(lastRow) as Box;
    const bottom = lastRow === row ? borders.bottom : this.resolveBottom(lastRow);
    const halfOver = ({ along }: Boundary): number => snap(widestEdge(along.slice(slot.column, endOf(slot))) / 2);
    const [start, end] = this.cellSides(slot, row);
    return { top: halfOver(borders.top), right: this.isRtl ? start : end, bottom: halfOver(bottom), left: this.isRtl ? end : start };
  }

  /** The start and the end side of `cellBorder`. */
  cellSides(slot: CellSlot, firstRow: Box): [number, number] {
    let start = 0;
    let end = 0;
    for (let row = firstRow, left = slot.rowSpan; ; row = this.grid.rowAfter(row) as Box) {
      const { vertical } = this.offersOf(row);
      start = Math.max(start, vertical[slot.column].width);
      end = Math.max(end, vertical[endOf(slot)].width);
      if (--left === 0) return [snap(start / 2), snap(end / 2)];
    }
  }

  /** The widest borders on the table's start and end sides. */
  outerWidths(): readonly [number, number] {
    return this.grid.summarise<readonly [number, number]>({
      name: 'outerWidths',
      key: this.key,
      none: [0, 0],
      ofRow: (row) => {
        const { vertical } = this.offersOf(row);
        return [vertical[0].width, vertical[vertical.length - 1].width];
      },
      combine: (a, b) => [Math.max(a[0], b[0]), Math.max(a[1], b[1])],
    });
  }

  resolveBottom(row: Box): Boundary {
    const below = this.boundaryBelow(row);
    return { along: winners(this.offersOf(row).bottom.along, below.along), across: below.across };
  }

  private collectOffers(row: Box): RowBorders {
    const columnCount = this.lines.length - 1;
    const vertical = this.lines.slice();
    const top = Array.from<BorderEdge>({ length: columnCount }).fill(edgeOf(row, 'top'));
    const bottom = Array.from<BorderEdge>({ length: columnCount }).fill(edgeOf(row, 'bottom'));
    addSidesOf(vertical, row, 0, columnCount, this.isRtl);
    for (const slot of this.grid.slotsOf(row)) {
      const cellTop = slot.startsHere ? edgeOf(slot.cell, 'top') : HIDDEN_EDGE;
      const cellBottom = slot.rowSpan === 1 ? edgeOf(slot.cell, 'bottom') : HIDDEN_EDGE;
      addSidesOf(vertical, slot.cell, slot.column, endOf(slot), this.isRtl);
      vertical.fill(HIDDEN_EDGE, slot.column + 1, endOf(slot));
      for (let column = slot.column; column < endOf(slot); column++) {
        top[column] = winnerOf(top[column], cellTop);
        bottom[column] = winnerOf(bottom[column], cellBottom);
      }
    }
    return { vertical, top: { along: top, across: vertical }, bottom: { along: bottom, across: vertical } };
  }
}

/** What the table and its columns offer: on each vertical line, and at the top and bottom of each column. */
function frameOf({ box, columnCount, columnParts, isRtl }: TableGrid): Record<'lines' | 'top' | 'bottom', BorderEdge[]> {
  const lines = Array.from({ length: columnCount + 1 }, () => NO_EDGE);
  const top = lines.slice(1);
  const bottom = lines.slice(1);
  const add = (part: ColumnPart): void => {
    const end = Math.min(part.start + part.span, columnCount);
    for (let column = part.start; column < end; column++) {
      top[column] = winnerOf(top[column], edgeOf(part.box, 'top'));
      bottom[column] = winnerOf(bottom[column], edgeOf(part.box, 'bottom'));
      if (part.box.kind === 'table-column') addSidesOf(lines, part.box, column, column + 1, isRtl);
    }
    if (part.box.kind !== 'table-column' && part.start < end) addSidesOf(lines, part.box, part.start, end, isRtl);
    part.children.forEach(add);
  };
  add({ box, start: 0, span: columnCount, children: columnParts });
  return { lines, top, bottom };
}

export class CollapsedBorders {
  /** Only sections that have rows are here. */
  readonly sections = new Map<SectionGrid, SectionBorders>();
  /** Half of the widest border on each side of the grid. */
  readonly tableBorder: Sides = NO_SIDES;

  constructor(table: TableGrid) {
    const frame = frameOf(table);
    const grids = table.sections.filter((grid) => grid.firstRow !== null);
    const all = grids.map((grid) => new SectionBorders(grid, frame.lines, table.isRtl));
    const withEdge = ({ along, across }: Boundary, earlier: BorderEdge, later: BorderEdge): Boundary => {
      const edge = winnerOf(earlier, later);
      return { along: along.map((own) => winnerOf(own, edge)), across };
    };
    let start = 0;
    let end = 0;
    all.forEach((borders, index) => {
      const [previous, own, next] = [grids[index - 1], grids[index], grids[index + 1]];
      const above = previous ? all[index - 1].offersOf(previous.lastRow as Box).bottom : { along: frame.top, across: [] };
      const below = next ? all[index + 1].offersOf(next.firstRow as Box).top : { along: frame.bottom, across: [] };
      borders.above = withEdge(above, previous ? edgeOf(previous.box, 'bottom') : NO_EDGE, edgeOf(own.box, 'top'));
      borders.below = withEdge(below, edgeOf(own.box, 'bottom'), next ? edgeOf(next.box, 'top') : NO_EDGE);
      this.sections.set(own, borders);
      const [ownStart, ownEnd] = borders.outerWidths();
      start = Math.max(start, ownStart);
      end = Math.max(end, ownEnd);
    });
    if (all.length === 0 || table.columnCount === 0) return;
    const last = all.length - 1;
    this.tableBorder = {
      top: snap(widestEdge(all[0].resolve(grids[0].firstRow as Box, null).top.along) / 2),
      right: snap((table.isRtl ? start : end) / 2),
      bottom: snap(widestEdge(all[last].resolveBottom(grids[last].lastRow as Box).along) / 2),
      left: snap((table.isRtl ? end : start) / 2),
    };
  }
}
