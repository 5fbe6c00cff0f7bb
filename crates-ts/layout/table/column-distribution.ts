import { snap } from '../core/units.ts';
import { firstFilled, shareOut, sum } from './shares.ts';

/** What a cell, or a column, asks for across. Lengths are of the border box. */
export interface WidthDemand {
  min: number;
  max: number;
  percent: number | null;
  /** In a fixed table, the border and padding that come on top of the percentage. */
  percentExtra: number;
  /** A length in `width` asked for `max`. */
  isConstrained: boolean;
}

export interface Column extends WidthDemand {
  /** No cell starts in it and it asks for no width, so it takes neither room nor spacing. */
  isMerged: boolean;
  isCollapsed: boolean;
}

const isAuto = (column: Column): boolean => column.percent === null && !column.isConstrained;
export const isLength = (column: Column): boolean => column.percent === null && column.isConstrained;

function percentWidth({ min, percent, percentExtra }: Column, target: number): number {
  return Math.max(min, snap(((percent ?? 0) * target) / 100) + percentExtra);
}

/**
 * https://drafts.csswg.org/css-tables/#width-distribution-algorithm. Each guess satisfies one more kind of column, and
 * the result lies between the two around the target. Unless `isForced`, columns with a length do not grow past it.
 */
export function distributeAuto(wanted: number, all: readonly Column[], isForced: boolean): number[] {
  const columns = all.filter((column) => !column.isMerged);
  const target = Math.max(wanted, sum(columns, (column) => column.min));
  const widths = new Map(columns.map((column) => [column, column.min]));
  const widthOf = (column: Column): number => widths.get(column) ?? 0;
  const grow = (column: Column, share: number): unknown => widths.set(column, widthOf(column) + share);
  const percentages = columns.filter((column) => column.percent !== null);
  const lengths = columns.filter(isLength);
  const autos = columns.filter(isAuto);

  let left = target - sum(columns, widthOf);
  for (const group of [percentages, lengths, autos]) {
    const lackOf = (column: Column): number => (group === percentages ? percentWidth(column, target) : column.max) - column.min;
    const amount = Math.min(left, sum(group, lackOf));
    shareOut(amount, group.filter((column) => lackOf(column) > 0), lackOf, grow);
    left -= amount;
  }
  const takers = firstFilled(autos.filter((column) => column.max > 0), autos, isForced ? lengths : [], percentages);
  shareOut(left, takers, (column) => column.percent ?? column.max, grow);
  return all.map(widthOf);
}

/** https://drafts.csswg.org/css-tables/#distributing-width-to-columns, in fixed mode: lengths, then percentages, then the rest. */
export function distributeFixed(target: number, columns: readonly Column[]): number[] {
  const widths = new Map<Column, number>();
  const set = (column: Column, width: number): unknown => widths.set(column, width);
  const percentages = columns.filter((column) => column.percent !== null);
  const lengths = columns.filter((column) => isLength(column) && column.max > 0);
  const autos = columns.filter(isAuto);
  const percentTotal = sum(percentages, (column) => percentWidth(column, target));
  const lengthTotal = sum(lengths, (column) => column.max);

  const roomForLengths = Math.max(0, target - percentTotal);
  const scalesLengths = lengths.length > 0 && ((lengthTotal < roomForLengths && autos.length === 0) || lengthTotal > target);
  const forLengths = scalesLengths ? roomForLengths : lengthTotal;
  shareOut(forLengths, lengths, (column) => column.max, set);

  const left = Math.max(0, target - forLengths);
  const forPercentages = percentages.length > 0 && autos.length === 0 ? left : Math.min(left, percentTotal);
  shareOut(forPercentages, percentages, (column) => percentWidth(column, target), set);
  shareOut(left - forPercentages, percentages.length + lengths.length + autos.length > 0 ? autos : columns, () => 1, set);
  return columns.map((column) => widths.get(column) ?? 0);
}
