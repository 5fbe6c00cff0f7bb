import type { HTMLElement } from '../../../dom/index.ts';
import { Counter } from '../../../perf/index.ts';
import { onCleanup } from '../../reactive/scope.ts';
import { type Signal, signal } from '../../reactive/signals.ts';
import { type Child, h } from '../../view/view.ts';
import { Slots, buildContent, holdsFocus, writeAttribute, writePixels } from '../slots.ts';
import { type GridColumn, HEADER_ROW, cellText } from './column.ts';
import type { GridModel } from './grid-model.ts';
import type { RowPlace } from './row-tree.ts';

const INDENT = 16;

/** A column that shows, worked out once for all the rows. */
export interface ShownColumn<Row> {
  readonly column: GridColumn<Row>;
  readonly left: number;
  readonly width: number;
}

/** What the rows of one grid share. */
export interface RowContext<Row> {
  readonly model: GridModel<Row>;
  readonly scroller: HTMLElement;
  readonly activeId: string;
  readonly columns: Map<number, ShownColumn<Row>>;
}

/** A built row, or the header, with its built cells. */
export class GridRow<Row> {
  readonly cells: Slots<{ geometry: string; look: string }>;
  /** In a box, so that the cells can be made to read a row again that has changed in place. */
  private readonly shown: Signal<{ readonly row: Row } | null>;
  private readonly indent: number;
  private placedAt: number | null = null;

  /** `place` is null for the header. */
  constructor(private readonly element: HTMLElement, public place: RowPlace<Row> | null, private readonly context: RowContext<Row>) {
    this.shown = signal(place);
    this.indent = ((place?.branch.level ?? 1) - 1) * INDENT;
    this.cells = new Slots(element, Counter.VirtualCellsBuilt, (index, cell) => {
      this.fillCell(index, cell);
      return { geometry: '', look: '' };
    });
    element.setAttribute('role', 'row');
  }

  /** The row has moved, or there is a new object with its key. */
  setPlace(place: RowPlace<Row>): void {
    if (place.row !== this.place?.row) this.shown.set(place);
    this.place = place;
    this.placedAt = null;
  }

  reread(): void {
    this.shown.update((shown) => shown && { ...shown });
  }

  update(index: number): void {
    if (index !== this.placedAt) this.placeAt(index);
    this.cells.show([...this.context.columns.keys()]);
    const { model: { active, selection, sort }, activeId } = this.context;
    const isInSelection = selection !== null && index >= selection.top && index <= selection.bottom;
    for (const { index: column, element, state } of this.cells.all) {
      const { left, width } = this.context.columns.get(column) as ShownColumn<Row>;
      const geometry = `left: ${left}px; width: ${width}px`;
      if (geometry !== state.geometry) element.setAttribute('style', geometry);
      const isActive = active?.row === index && active.column === column;
      const isSelected = isInSelection && column >= selection.left && column <= selection.right;
      const direction = index === HEADER_ROW && sort?.column === column ? sort.direction : null;
      const look = `${isActive} ${isSelected} ${direction}`;
      if (look !== state.look) {
        writeAttribute(element, 'id', isActive ? activeId : null);
        writeAttribute(element, 'data-active', isActive ? '' : null);
        writeAttribute(element, 'aria-selected', index === HEADER_ROW ? null : isSelected);
        writeAttribute(element, 'aria-sort', direction);
      }
      Object.assign(state, { geometry, look });
    }
  }

  private placeAt(index: number): void {
    const { element, place, context: { model } } = this;
    const { rowHeight, subRowsOf } = model.setup;
    this.placedAt = index;
    writeAttribute(element, 'aria-rowindex', index - model.firstRow + 1);
    if (!place) return;
    writePixels(element, 'top', index * rowHeight);
    writePixels(element, 'height', rowHeight);
    if (!subRowsOf) return;
    const { branch, source } = place;
    writeAttribute(element, 'aria-level', branch.level);
    writeAttribute(element, 'aria-posinset', branch.positionOf(source) + 1);
    writeAttribute(element, 'aria-setsize', branch.items.length);
    writeAttribute(element, 'aria-expanded', model.rows.isExpanded(place));
  }

  private fillCell(index: number, cell: HTMLElement): void {
    const { model, columns, scroller } = this.context;
    const { column } = columns.get(index) as ShownColumn<Row>;
    cell.className = 'rinch-grid-cell';
    cell.setAttribute('role', this.place ? 'gridcell' : 'columnheader');
    cell.setAttribute('aria-colindex', String(index + 1));
    writeAttribute(cell, 'data-pinned', index < model.columns.pinnedCount ? '' : null);
    writeAttribute(cell, 'data-align', column.align ?? null);
    writeAttribute(cell, 'aria-readonly', this.place && !column.edit ? true : null);
    // The keyboard stays in the grid when a control scrolls away.
    onCleanup(() => holdsFocus(cell) && scroller.focus({ preventScroll: true }));
    buildContent(cell, () => (this.place ? this.bodyContent(column, index) : headerContent(column)));
  }

  private bodyContent(column: GridColumn<Row>, index: number): Child {
    const content = (): Child => {
      const { row } = this.shown() as { row: Row };
      return column.render ? column.render(column.value(row), row) : cellText(column, row);
    };
    const hasToggle = index === 0 && this.context.model.setup.subRowsOf !== undefined;
    return [
      hasToggle && h('span', { class: 'rinch-grid-toggle', 'aria-hidden': true, style: { marginLeft: `${this.indent}px` } }),
      h('div', { class: 'rinch-grid-value' }, content),
    ];
  }
}

function headerContent<Row>({ title }: GridColumn<Row>): Child {
  return [h('div', { class: 'rinch-grid-value' }, title), h('div', { class: 'rinch-grid-resizer', 'aria-hidden': true })];
}
