import type { ClipboardEvent } from '../../../dom/index.ts';
import type { Signal } from '../../reactive/signals.ts';
import type { CellEditor } from './cell-editor.ts';
import { type CellAddress, type GridSort, HEADER_ROW } from './column.ts';
import { MOST_COPIED_CELLS, cellCount, rangeText } from './copy-range.ts';
import type { GridModel } from './grid-model.ts';
import type { GridWindow } from './grid-window.ts';
import { nextSort } from './sorting.ts';

export interface GridListener<Row> {
  readonly setSort: (sort: GridSort | null) => void;
  readonly onSelect?: (row: Row, address: CellAddress) => unknown;
  readonly onActivate?: (row: Row, address: CellAddress) => unknown;
}

/** What the user can do to a grid, by keyboard or by pointer. */
export class GridActions<Row> {
  constructor(
    readonly model: GridModel<Row>,
    readonly window: GridWindow<Row>,
    readonly editor: CellEditor<Row>,
    private readonly notice: Signal<string>,
    private readonly listener: GridListener<Row>,
  ) {}

  select(address: CellAddress): void {
    const { model } = this;
    model.moveTo(address);
    this.notice.set('');
    this.window.reveal(model.active);
    if (model.active && model.active.row !== HEADER_ROW) this.listener.onSelect?.(model.rows.at(model.active.row).row, model.active);
  }

  extend(address: CellAddress): void {
    this.model.extendTo(address);
    this.notice.set('');
    this.window.reveal(this.model.corner);
  }

  selectAll(): void {
    this.model.moveTo({ row: 0, column: 0 });
    this.model.extendTo({ row: Infinity, column: Infinity });
    this.window.sync.request();
  }

  /** Enter, or a double click: sorts by a header, edits a cell, opens or closes a row, or else tells the program. */
  activate(): void {
    const { active, rows } = this.model;
    if (!active) return;
    if (active.row === HEADER_ROW) return this.sortBy(active.column);
    if (!this.editor.open() && !this.toggle(active.row)) this.listener.onActivate?.(rows.at(active.row).row, active);
  }

  sortBy(column: number): void {
    if (this.model.columns.at(column).sortable !== false) this.listener.setSort(nextSort(this.model.sort, column));
  }

  /** Says whether the row has others below it. */
  toggle(row: number): boolean {
    const { model } = this;
    const isExpanded = model.rows.isExpanded(model.rows.at(row));
    if (isExpanded !== null) model.setExpanded(row, !isExpanded);
    this.window.sync.request();
    return isExpanded !== null;
  }

  resize(column: number, width: number): void {
    this.model.columns.resize(column, width);
    this.window.sync.request();
  }

  copy(event: ClipboardEvent): void {
    const { model, window: { scroller } } = this;
    const range = model.selection;
    if (!range) return;
    event.preventDefault();
    const [count, most] = [cellCount(range), MOST_COPIED_CELLS].map((number) => number.toLocaleString('en'));
    if (cellCount(range) > MOST_COPIED_CELLS) this.notice.set(`Nothing was copied: ${count} cells are selected, and the limit is ${most}.`);
    else event.clipboardData?.setData('text/plain', rangeText(model, range, scroller.nodeDocument.perf));
  }
}
