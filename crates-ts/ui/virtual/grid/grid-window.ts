import type { HTMLElement } from '../../../dom/index.ts';
import { clamp } from '../../../geometry/index.ts';
import { Counter } from '../../../perf/index.ts';
import { useId } from '../../components/props.ts';
import { type Alignment, offsetShowing } from '../alignment.ts';
import { FrameSync } from '../frame-sync.ts';
import { indicesFrom } from '../sequence.ts';
import { type Slot, Slots, writeAttribute, writePixels } from '../slots.ts';
import { type CellAddress, HEADER_ROW } from './column.ts';
import type { GridModel } from './grid-model.ts';
import { GridRow, type RowContext } from './grid-row.ts';
import type { RowPlace } from './row-tree.ts';

/** Keeps exactly those cells of a grid built that show, and the one that is being edited. */
export class GridWindow<Row> {
  readonly sync: FrameSync;
  /** The active cell stays built wherever it is. */
  keepsActiveCell = false;
  /** Called before new columns replace the cells. */
  onColumnsChange: (() => void) | null = null;
  private readonly body: HTMLElement;
  private readonly headerElement: HTMLElement | null;
  private readonly header: GridRow<Row> | null;
  private readonly rows: Slots<GridRow<Row>>;
  private readonly context: RowContext<Row>;
  private wanted: { readonly address: CellAddress; readonly align: Alignment } | null = null;
  private rowsVersion = 0;
  private columnsVersion = 0;

  constructor(readonly scroller: HTMLElement, private readonly model: GridModel<Row>) {
    this.context = { model, scroller, activeId: useId(), columns: new Map() };
    this.body = scroller.lastElementChild as HTMLElement;
    this.headerElement = this.body.previousElementSibling as HTMLElement | null;
    this.header = this.headerElement && new GridRow(this.headerElement, null, this.context);
    this.rows = new Slots(this.body, Counter.VirtualRowsBuilt, (index, element) => {
      element.className = 'rinch-grid-row';
      return new GridRow(element, model.rows.at(index), this.context);
    });
    this.sync = new FrameSync(scroller, () => this.update());
    for (const feed of Object.values(model.feeds)) feed.onChange(() => this.sync.request());
  }

  get rowsInPage(): number {
    const { headerHeight, rowHeight } = this.model.setup;
    return Math.max(1, Math.floor((this.scroller.clientHeight - headerHeight) / rowHeight));
  }

  reveal(address: CellAddress | null, align: Alignment = 'nearest'): void {
    if (address) this.wanted = { address, align };
    this.sync.request();
  }

  rowAt(index: number): GridRow<Row> | undefined {
    return this.rows.at(index)?.state;
  }

  cellAt({ row, column }: CellAddress): Slot<unknown> | undefined {
    return (row === HEADER_ROW ? this.header : this.rowAt(row))?.cells.at(column);
  }

  /** The cell at a point of the viewport, or one that lies that way if the point is outside the rows. */
  addressAt(clientX: number, clientY: number): CellAddress {
    const { scroller, model: { columns, setup: { headerHeight, rowHeight } } } = this;
    const { x, y, width } = scroller.getBoundingClientRect();
    const zoom = width / scroller.offsetWidth;
    const row = Math.floor(((clientY - y) / zoom - headerHeight + scroller.scrollTop) / rowHeight);
    const across = (clientX - x) / zoom;
    // Left of the port, the pointer reaches for the columns that are scrolled away.
    if (across < 0) return { row, column: columns.indexAt(Math.max(0, across + columns.pinnedWidth + scroller.scrollLeft), 0) };
    return { row, column: columns.indexAt(across, scroller.scrollLeft) };
  }

  private update(): void {
    const { model, scroller, body, headerElement, context } = this;
    const { columns, setup: { headerHeight, rowHeight } } = model;
    model.catchUp();
    const { width, height } = this.sync.measure(scroller);
    const [port, count] = [Math.max(0, height - headerHeight), model.rows.length];
    if (height === 0) return;
    columns.port = width;
    const [left, top] = this.scrollOffsets(port);

    const rowIndices = port > 0 ? indicesFrom(Math.floor(top / rowHeight), Math.min(count, Math.ceil((top + port) / rowHeight)) - 1) : [];
    const columnIndices = columns.shownAt(left);
    if (this.columnsVersion !== model.columnsVersion) this.dropCells();
    if (this.keepsActiveCell && model.active && model.active.row !== HEADER_ROW) {
      rowIndices.push(model.active.row);
      columnIndices.push(model.active.column);
    }
    this.placeColumns(columnIndices);
    if (this.rowsVersion !== model.rowsVersion) this.matchRows(rowIndices);
    this.rows.show(rowIndices);
    this.header?.update(HEADER_ROW);
    for (const { index, state } of this.rows.all) state.update(index);

    for (const element of headerElement ? [headerElement, body] : [body]) writePixels(element, 'width', columns.total);
    writePixels(body, 'height', count * rowHeight);
    writeAttribute(scroller, 'aria-rowcount', count - model.firstRow);
    writeAttribute(scroller, 'aria-colcount', columns.length);
    writeAttribute(scroller, 'aria-activedescendant', model.active && this.cellAt(model.active) ? context.activeId : null);
    scroller.scrollTo(left, top);
  }

  private scrollOffsets(port: number): [left: number, top: number] {
    const { wanted, model: { rows, columns, setup: { rowHeight } } } = this;
    let { scrollLeft: left, scrollTop: top } = this.scroller;
    this.wanted = null;
    if (wanted) {
      const { address: { row, column }, align } = wanted;
      const { pinnedWidth, pinnedCount } = columns;
      if (row !== HEADER_ROW) top = Math.round(offsetShowing(row * rowHeight, rowHeight, port, top, align));
      if (column >= pinnedCount) {
        const start = columns.leftOf(column) - pinnedWidth;
        left = Math.round(offsetShowing(start, columns.widthOf(column), columns.port - pinnedWidth, left, align));
      }
    }
    return [clamp(left, 0, columns.total - columns.port), clamp(top, 0, rows.length * rowHeight - port)];
  }

  private placeColumns(indices: readonly number[]): void {
    const { columns } = this.model;
    const shown = this.context.columns;
    const known = new Map(shown);
    shown.clear();
    for (const index of indices) {
      const column = known.get(index)?.column ?? columns.at(index);
      shown.set(index, { column, left: columns.leftOf(index), width: columns.widthOf(index) });
    }
  }

  private dropCells(): void {
    this.columnsVersion = this.model.columnsVersion;
    this.onColumnsChange?.();
    this.context.columns.clear();
    this.header?.cells.show([]);
    this.rows.show([]);
  }

  /** A built row is kept if a row with its key is still to be shown. */
  private matchRows(indices: readonly number[]): void {
    const { model } = this;
    this.rowsVersion = model.rowsVersion;
    if (this.rows.all.length === 0) return;
    const unclaimed = new Map(indices.map((index) => [index, model.rows.at(index)]));
    this.rows.reindex(({ state }) => {
      const { key, branch } = state.place as RowPlace<Row>;
      for (const [index, place] of unclaimed) {
        if (place.key !== key || place.branch !== branch) continue;
        unclaimed.delete(index);
        state.setPlace(place);
        return index;
      }
      return -1;
    });
  }
}
