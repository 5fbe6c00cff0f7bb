import type { Column } from './column-distribution.ts';

/** Where the columns lie in a row. Indexes count from the table's start side, and `x` from the row's left. */
export class ColumnLayout {
  /** That of every row and section. */
  readonly width: number;
  readonly spacing: number;
  readonly isRtl: boolean;
  readonly count: number;
  /** Equal for equal layouts. */
  readonly key: string;
  private readonly starts: number[] = [];
  private readonly ends: number[] = [];
  private readonly collapsedWidths: readonly (number | null)[];

  /** `emptyWidth` is the width of rows where there is no column. */
  constructor(columns: readonly Column[], widths: readonly number[], spacing: number, isRtl: boolean, emptyWidth: number) {
    let cursor = 0;
    let gap = 0;
    columns.forEach((column, index) => {
      const takesRoom = !column.isMerged && !column.isCollapsed;
      this.starts.push(takesRoom ? (cursor += gap) : cursor);
      this.ends.push(takesRoom ? (cursor += widths[index]) : cursor);
      if (takesRoom) gap = spacing;
    });
    this.width = columns.length > 0 ? cursor : emptyWidth;
    this.spacing = spacing;
    this.isRtl = isRtl;
    this.count = columns.length;
    this.collapsedWidths = columns.map((column, index) => (column.isCollapsed ? widths[index] : null));
    this.key = `${this.width} ${spacing} ${isRtl} ${this.starts} ${this.ends} ${this.collapsedWidths}`;
  }

  /** The extent of the columns from `start` up to `end`. */
  extentOf(start: number, end: number): { x: number; width: number } {
    let first = start;
    while (first < end - 1 && this.collapsedWidths[first] !== null) first++;
    const width = this.ends[end - 1] - this.starts[first];
    return { x: this.isRtl ? this.width - this.starts[first] - width : this.starts[first], width };
  }

  /** The width that these columns would have had, if they are all collapsed. */
  hiddenWidthOf(start: number, end: number): number | null {
    let width = -this.spacing;
    for (let index = start; index < end; index++) {
      const own = this.collapsedWidths[index];
      if (own === null) return null;
      width += own + this.spacing;
    }
    return width;
  }

  /** The position of a vertical grid line, in a table without spacing. */
  lineAt(index: number): number {
    const offset = this.starts[index] ?? this.width;
    return this.isRtl ? this.width - offset : offset;
  }
}
