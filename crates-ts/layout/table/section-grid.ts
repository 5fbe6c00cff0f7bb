import { HTML_NAMESPACE, parseInteger } from '../../dom/index.ts';
import { clamp } from '../../geometry/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import type { LayoutHost } from '../core/layout-pass.ts';
import type { Box } from '../tree/box.ts';
import { type RowQuestion, summariseRows } from './row-summary.ts';

const MOST_COLUMNS_SPANNED = 1000;
const MOST_ROWS_SPANNED = 65534;

export type TableHost = Pick<LayoutHost, 'perf' | 'diagnostics'>;

/** Where a cell covers a row. Columns count from the table's start side. */
export interface CellSlot {
  readonly cell: Box;
  readonly column: number;
  readonly columnSpan: number;
  /** The rows that it still covers, this one included. */
  readonly rowSpan: number;
  /** False in the rows that it only reaches into. */
  readonly startsHere: boolean;
}

function spanAttribute({ principalElement: element }: Box, tags: readonly string[], name: string): number {
  if (element?.namespaceURI !== HTML_NAMESPACE || !tags.includes(element.localName)) return 1;
  return parseInteger(element.getAttribute(name)) ?? 1;
}

export function columnSpanOf(box: Box): number {
  const span = box.kind === 'table-cell' ? spanAttribute(box, ['td', 'th'], 'colspan') : spanAttribute(box, ['col', 'colgroup'], 'span');
  return clamp(span, 1, MOST_COLUMNS_SPANNED);
}

function rowSpanOf(cell: Box): number {
  const span = spanAttribute(cell, ['td', 'th'], 'rowspan');
  return span === 0 ? MOST_ROWS_SPANNED : clamp(span, 1, MOST_ROWS_SPANNED);
}

/** https://html.spec.whatwg.org/#algorithm-for-processing-rows. `above` holds the slots of the previous row. */
function placeCells(row: Box, above: readonly CellSlot[], mostRows: (wanted: number) => number): CellSlot[] {
  const reaching: CellSlot[] = [];
  for (const { cell, column, columnSpan, rowSpan } of above) {
    if (rowSpan > 1) reaching.push({ cell, column, columnSpan, rowSpan: rowSpan - 1, startsHere: false });
  }
  const slots: CellSlot[] = [];
  let next = 0;
  let column = 0;
  for (const cell of row.children.toArray()) {
    for (; next < reaching.length && reaching[next].column <= column; next++) {
      slots.push(reaching[next]);
      column = Math.max(column, endOf(reaching[next]));
    }
    const columnSpan = columnSpanOf(cell);
    slots.push({ cell, column, columnSpan, rowSpan: mostRows(rowSpanOf(cell)), startsHere: true });
    column += columnSpan;
  }
  return next === reaching.length ? slots : slots.concat(reaching.slice(next));
}

export function endOf({ column, columnSpan }: CellSlot): number {
  return column + columnSpan;
}

function confine(slot: CellSlot, columnCount: number): CellSlot {
  const column = Math.min(slot.column, columnCount - 1);
  const { cell, rowSpan, startsHere } = slot;
  return endOf(slot) <= columnCount ? slot : { cell, column, columnSpan: columnCount - column, rowSpan, startsHere };
}

function columnCountOf(slots: readonly CellSlot[]): number {
  return slots.reduce((count, slot) => Math.max(count, endOf(slot)), 0);
}

const EXTENT: RowQuestion<{ columnCount: number; cellCount: number; hasRowSpans: boolean }> = {
  name: 'extent',
  key: '',
  none: { columnCount: 0, cellCount: 0, hasRowSpans: false },
  ofRow(row) {
    const slots = placeCells(row, [], (wanted) => wanted);
    return { columnCount: columnCountOf(slots), cellCount: slots.length, hasRowSpans: slots.some((slot) => slot.rowSpan > 1) };
  },
  combine: (a, b) => ({
    columnCount: Math.max(a.columnCount, b.columnCount),
    cellCount: a.cellCount + b.cellCount,
    hasRowSpans: a.hasRowSpans || b.hasRowSpans,
  }),
};

/** Which cells cover which columns in a section. Without row spans each row stands alone, and none is looked at twice. */
export class SectionGrid {
  readonly box: Box;
  readonly columnCount: number;
  readonly cellCount: number;
  /** Set by the table: the cells that would lie beyond are put in the last of these. */
  mostColumns = Infinity;
  private readonly spannedSlots: Map<Box, readonly CellSlot[]> | null = null;
  /** Spanned slots are read many times, so those that `mostColumns` has moved are kept. */
  private confined: { readonly mostColumns: number; readonly slots: Map<Box, readonly CellSlot[]> } | null = null;
  private readonly perf: PerfCounters;

  static of(section: Box, host: TableHost): SectionGrid {
    return (section.prepared ??= new SectionGrid(section, host)) as SectionGrid;
  }

  private constructor(box: Box, { perf, diagnostics }: TableHost) {
    this.box = box;
    this.perf = perf;
    const { columnCount, cellCount, hasRowSpans } = summariseRows(box, EXTENT, perf);
    this.columnCount = columnCount;
    this.cellCount = cellCount;
    if (!hasRowSpans) return;
    this.spannedSlots = new Map();
    let slots: readonly CellSlot[] = [];
    let rowsLeft = box.children.size;
    let slotsLeft = diagnostics.limits.tableSlots;
    const mostRows = (wanted: number): number => {
      const rows = Math.min(wanted, rowsLeft);
      slotsLeft -= rows - 1;
      return slotsLeft < 0 ? 1 : rows;
    };
    for (const row of box.children.toArray()) {
      slots = placeCells(row, slots, mostRows);
      rowsLeft--;
      perf.add(Counter.IndexSteps, slots.length + 1);
      this.spannedSlots.set(row, slots);
      this.columnCount = Math.max(this.columnCount, columnCountOf(slots));
    }
    if (slotsLeft < 0) diagnostics.reportExcess('tableSlots', "the number of rows that a table's cells span");
  }

  get hasRowSpans(): boolean {
    return this.spannedSlots !== null;
  }

  get firstRow(): Box | null {
    return this.box.children.first;
  }

  get lastRow(): Box | null {
    return this.box.children.last;
  }

  rowAfter(row: Box): Box | null {
    this.perf.add(Counter.IndexSteps);
    return this.box.children.after(row);
  }

  slotsOf(row: Box): readonly CellSlot[] {
    this.perf.add(Counter.IndexSteps, row.children.size);
    const slots = this.spannedSlots?.get(row) ?? placeCells(row, [], () => 1);
    const { mostColumns } = this;
    if (this.columnCount <= mostColumns) return slots;
    if (this.confined?.mostColumns !== mostColumns) this.confined = { mostColumns, slots: new Map() };
    const confined = this.confined.slots.get(row) ?? slots.map((slot) => confine(slot, mostColumns));
    if (this.hasRowSpans) this.confined.slots.set(row, confined);
    return confined;
  }

  /** Row spans tie a row's answer to the rows above it, so then none is remembered. */
  summarise<Answer>(question: RowQuestion<Answer>): Answer {
    return summariseRows(this.box, this.hasRowSpans ? { ...question, key: null } : question, this.perf);
  }
}
