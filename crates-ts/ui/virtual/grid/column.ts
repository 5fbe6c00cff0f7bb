import type { Child } from '../../view/view.ts';

export interface GridColumn<Row, Value = unknown> {
  readonly title: string;
  /** A cell follows the signals that this reads. */
  value(row: Row): Value;
  /** The text that is shown, edited and copied. */
  format?(value: Value, row: Row): string;
  /** What is shown in place of that text. */
  render?(value: Value, row: Row): Child;
  /** Makes the column editable. It stores the text, or refuses it by throwing an error, whose message the user sees. */
  edit?(row: Row, text: string): unknown;
  compare?(a: Value, b: Value): number;
  readonly sortable?: boolean;
  readonly width?: number;
  readonly align?: 'start' | 'center' | 'end';
}

export interface GridSort {
  readonly column: number;
  readonly direction: 'ascending' | 'descending';
}

/** Rows are numbered as they are shown: sorted, and with the open rows of a tree. The header is row -1. */
export interface CellAddress {
  readonly row: number;
  readonly column: number;
}

export const HEADER_ROW = -1;

export function cellText<Row>(column: GridColumn<Row>, row: Row): string {
  const value = column.value(row);
  return column.format ? column.format(value, row) : String(value ?? '');
}
