import type { Items } from '../sequence.ts';
import type { GridColumn, GridSort } from './column.ts';

/** The indices of rows, in the order in which to show them. */
export type Sorter<Row> = (rows: Items<Row>) => number[];

/** Made at first use, for that loads locale data. The locale is fixed so that the order is the same on every host. */
let collator: Intl.Collator | undefined;

const isEmpty = (value: unknown): boolean => value === null || value === undefined || value === '' || Number.isNaN(value);
const isQuantity = (value: unknown): value is number => typeof value === 'number' || typeof value === 'bigint' || value instanceof Date;

/** Numbers and dates come before text, and "item 2" before "item 10". */
function compareValues(a: unknown, b: unknown): number {
  if (isQuantity(a) && isQuantity(b)) return Number(a > b) - Number(a < b);
  if (isQuantity(a) || isQuantity(b)) return isQuantity(a) ? -1 : 1;
  return (collator ??= new Intl.Collator('en', { numeric: true })).compare(String(a), String(b));
}

/** The sort is stable, and empty cells come last in both directions. */
export function sorterFor<Row>(column: GridColumn<Row>, direction: GridSort['direction']): Sorter<Row> {
  const { compare = compareValues } = column;
  const sign = direction === 'descending' ? -1 : 1;
  return (rows) => {
    const values = Array.from({ length: rows.length }, (_, index) => column.value(rows.at(index)));
    return [...values.keys()].sort((first, second) => {
      const [a, b] = [values[first], values[second]];
      return isEmpty(a) || isEmpty(b) ? Number(isEmpty(a)) - Number(isEmpty(b)) : sign * compare(a, b);
    });
  };
}

/** A click on a header sorts upwards, then downwards, then not at all. */
export function nextSort(sort: GridSort | null, column: number): GridSort | null {
  if (sort?.column !== column) return { column, direction: 'ascending' };
  return sort.direction === 'ascending' ? { column, direction: 'descending' } : null;
}
