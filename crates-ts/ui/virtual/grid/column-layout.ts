import { clamp } from '../../../geometry/index.ts';
import { RinchError } from '../../../diagnostics/index.ts';
import type { PerfCounters } from '../../../perf/index.ts';
import { Extents } from '../extents.ts';
import { Items, type Sequence, checkedSize, indicesFrom } from '../sequence.ts';
import type { GridColumn } from './column.ts';

const LEAST_WIDTH = 40;

/** A grid's columns, and where each of them lies. */
export class ColumnLayout<Row> {
  /** The width of the port. The last column stretches to fill it. */
  port = 0;
  pinnedCount = 0;
  private items: Items<GridColumn<Row>>;
  private readonly widths: Extents;
  /** The user's widths outlast new columns, where those have the same titles. */
  private readonly resized = new Map<number, { title: string; width: number }>();

  constructor(usualWidth: number, private readonly wantedPinned: number, private readonly perf: PerfCounters) {
    this.items = new Items<GridColumn<Row>>([], perf);
    this.widths = new Extents(usualWidth, perf);
  }

  get length(): number {
    return this.items.length;
  }

  get total(): number {
    return Math.max(this.port, this.leftOf(this.length));
  }

  get pinnedWidth(): number {
    return this.leftOf(this.pinnedCount);
  }

  /** Columns that are made on demand are not all asked for their widths: only the pinned ones are. */
  load(columns: Sequence<GridColumn<Row>>): void {
    this.items = new Items(columns, this.perf);
    this.pinnedCount = Math.min(this.wantedPinned, this.length);
    this.widths.clear();
    for (const index of indicesFrom(0, (Array.isArray(columns) ? this.length : this.pinnedCount) - 1)) {
      const { title, width } = this.at(index);
      if (width !== undefined) this.widths.set(index, checkedSize(`the width of column "${title}"`, width));
    }
    for (const [index, { title, width }] of this.resized) {
      if (index < this.length && this.at(index).title === title) this.widths.set(index, width);
      else this.resized.delete(index);
    }
  }

  at(index: number): GridColumn<Row> {
    const column = this.items.at(index);
    if (typeof column?.value === 'function') return column;
    throw new RinchError('invalid-view', `column ${index} of a VirtualGrid needs a function value(row)`);
  }

  leftOf(index: number): number {
    return this.widths.offsetOf(index);
  }

  widthOf(index: number): number {
    return index === this.length - 1 ? this.total - this.leftOf(index) : this.widths.sizeOf(index);
  }

  /** The pinned columns are kept from covering the whole port, which would leave no way to the others. */
  resize(index: number, wanted: number): void {
    const room = index < this.pinnedCount ? this.port - LEAST_WIDTH - this.pinnedWidth + this.widths.sizeOf(index) : Infinity;
    const width = clamp(Math.round(wanted), LEAST_WIDTH, room);
    this.widths.set(index, width);
    this.resized.set(index, { title: this.at(index).title, width });
  }

  /** The column at a distance from the port's left edge, or the nearest one. */
  indexAt(x: number, scrollLeft: number): number {
    return Math.min(this.length - 1, this.widths.indexAt(x < this.pinnedWidth ? x : x + scrollLeft));
  }

  /** The pinned columns, and those that show beside them. */
  shownAt(scrollLeft: number): number[] {
    const [first, last] = this.widths.rangeIn(scrollLeft + this.pinnedWidth, scrollLeft + this.port, this.length);
    return [...indicesFrom(0, this.pinnedCount - 1), ...indicesFrom(Math.max(first, this.pinnedCount), last)];
  }
}
