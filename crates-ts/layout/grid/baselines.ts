import type { Fragment } from '../core/fragment.ts';
import type { Span } from './axis.ts';

export type BaselineGroup = 'first' | 'last';

/** For each row: from its top to the first baseline, and from its bottom to the last; -Infinity where no item shares one. */
export type SharedBaselines = Readonly<Record<BaselineGroup, number[]>>;

export function noBaselines(rowCount: number): SharedBaselines {
  return { first: Array<number>(rowCount).fill(-Infinity), last: Array<number>(rowCount).fill(-Infinity) };
}

export function rowSharedBy({ start, end }: Span, group: BaselineGroup): number {
  return group === 'first' ? start : end - 1;
}

/** From the top of the border box. A box without a baseline gets one at its bottom edge. */
export function baselineOf(fragment: Fragment, group: BaselineGroup): number {
  return (group === 'first' ? fragment.firstBaseline : fragment.lastBaseline) ?? fragment.height;
}

/** From the edge of the border box that the group is aligned towards. */
export function baselineDepth(fragment: Fragment, group: BaselineGroup): number {
  return group === 'first' ? baselineOf(fragment, group) : fragment.height - baselineOf(fragment, group);
}

export function shareBaseline(baselines: SharedBaselines, rows: Span, group: BaselineGroup, depth: number): void {
  const row = rowSharedBy(rows, group);
  baselines[group][row] = Math.max(baselines[group][row], depth);
}

/** The baselines of the rows that a subgrid spans, from the edges of its own tracks. */
export function inheritBaselines(
  { first, last }: SharedBaselines, { start, end }: Span, insets: Span, halfGapChange: number,
): SharedBaselines {
  return {
    first: first.slice(start, end).map((depth, index) => depth - (index === 0 ? insets.start : halfGapChange)),
    last: last.slice(start, end).map((depth, index) => depth - (index === end - start - 1 ? insets.end : halfGapChange)),
  };
}
