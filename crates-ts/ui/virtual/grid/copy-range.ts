import { Counter, type PerfCounters } from '../../../perf/index.ts';
import { indicesFrom } from '../sequence.ts';
import { cellText } from './column.ts';
import type { CellRange, GridModel } from './grid-model.ts';

/** All of a 10,000 by 10,000 grid would be more text than a string can hold. */
export const MOST_COPIED_CELLS = 1_000_000;

export function cellCount({ top, left, bottom, right }: CellRange): number {
  return (bottom - top + 1) * (right - left + 1);
}

const quoted = (text: string): string => (/["\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text);

/** Tab-separated values, as spreadsheets paste them. */
export function rangeText<Row>(model: GridModel<Row>, range: CellRange, perf: PerfCounters): string {
  perf.add(Counter.VirtualItemsVisited, cellCount(range));
  const columns = indicesFrom(range.left, range.right).map((index) => model.columns.at(index));
  return indicesFrom(range.top, range.bottom).map((index) => {
    const { row } = model.rows.at(index);
    return columns.map((column) => quoted(cellText(column, row))).join('\t');
  }).join('\n');
}
