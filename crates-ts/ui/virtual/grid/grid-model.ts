import { clamp } from '../../../geometry/index.ts';
import type { PerfCounters } from '../../../perf/index.ts';
import type { Feed } from '../feed.ts';
import { type Sequence } from '../sequence.ts';
import { ColumnLayout } from './column-layout.ts';
import { type CellAddress, type GridColumn, type GridSort, HEADER_ROW } from './column.ts';
import { type RowPlace, RowTree, type TreeSetup } from './row-tree.ts';
import { sorterFor } from './sorting.ts';

export interface GridSetup<Row> extends TreeSetup<Row> {
  readonly rowHeight: number;
  /** 0 without a header. */
  readonly headerHeight: number;
  readonly columnWidth: number;
  readonly pinnedColumns: number;
}

/** With both ends. */
export interface CellRange {
  readonly top: number;
  readonly left: number;
  readonly bottom: number;
  readonly right: number;
}

export type GridFeeds<Row> = {
  readonly rows: Feed<Sequence<Row>>;
  readonly columns: Feed<Sequence<GridColumn<Row>>>;
  readonly sort: Feed<GridSort | null>;
};

/** What a grid shows and what is selected in it, apart from any element. */
export class GridModel<Row> {
  readonly rows: RowTree<Row>;
  readonly columns: ColumnLayout<Row>;
  sort: GridSort | null = null;
  /** Null until the user has been in the grid. */
  active: CellAddress | null = null;
  /** The corner of the selection that is opposite the active cell. Shift and dragging move it. */
  corner: CellAddress | null = null;
  /** These grow when an index may have come to mean another row, or another column. */
  rowsVersion = 0;
  columnsVersion = 0;
  private activePlace: RowPlace<Row> | null = null;

  constructor(readonly setup: GridSetup<Row>, readonly feeds: GridFeeds<Row>, perf: PerfCounters) {
    this.rows = new RowTree(setup, perf);
    this.columns = new ColumnLayout(setup.columnWidth, setup.pinnedColumns, perf);
  }

  get firstRow(): number {
    return this.setup.headerHeight > 0 ? HEADER_ROW : 0;
  }

  get selection(): CellRange | null {
    const { active, corner } = this;
    if (!active || !corner || active.row === HEADER_ROW) return null;
    const [top, bottom] = [active.row, corner.row].sort((a, b) => a - b);
    const [left, right] = [active.column, corner.column].sort((a, b) => a - b);
    return { top, left, bottom, right };
  }

  /** Called before the model is used, and not on each write, so that many writes between two frames sort once. */
  catchUp(): void {
    const { feeds } = this;
    const [rows = null, columns, sort] = [feeds.rows.take(), feeds.columns.take(), feeds.sort.peek()];
    if (!rows && !columns && sort === this.sort) return;
    if (columns) {
      this.columns.load(columns);
      this.columnsVersion++;
    }
    if (sort !== this.sort) this.corner = this.active;
    this.sort = sort;
    const isSorted = sort !== null && sort.column < this.columns.length;
    this.rows.load(rows, isSorted ? sorterFor(this.columns.at(sort.column), sort.direction) : null);
    this.followActiveRow();
  }

  /** Goes to the nearest cell that exists. */
  moveTo(address: CellAddress): void {
    this.active = this.corner = this.nearest(address, this.firstRow);
    this.activePlace = this.active && this.active.row !== HEADER_ROW ? this.rows.at(this.active.row) : null;
  }

  extendTo(address: CellAddress): void {
    if (this.selection) this.corner = this.nearest(address, 0);
    else this.moveTo(address);
  }

  setExpanded(index: number, isOpen: boolean): void {
    const place = this.rows.at(index);
    if (this.rows.isExpanded(place) !== !isOpen) return;
    this.rows.setExpanded(place, isOpen);
    this.corner = this.active;
    this.followActiveRow(index);
  }

  /** The selection moves with the active row. If that is gone, the row at `fallback` takes over. */
  private followActiveRow(fallback = this.active?.row ?? 0): void {
    const { active, corner, activePlace } = this;
    this.rowsVersion++;
    if (!active || !corner) return;
    const row = activePlace ? this.rows.indexOf(activePlace) : active.row;
    if (activePlace && row < 0) return this.moveTo({ ...active, row: fallback });
    this.moveTo({ ...active, row });
    this.extendTo({ ...corner, row: corner.row + row - active.row });
  }

  private nearest({ row, column }: CellAddress, firstRow: number): CellAddress | null {
    const [lastRow, lastColumn] = [this.rows.length - 1, this.columns.length - 1];
    if (lastColumn < 0 || lastRow < firstRow) return null;
    return { row: clamp(row, firstRow, lastRow), column: clamp(column, 0, lastColumn) };
  }
}
