// https://drafts.csswg.org/css-tables/#height-distribution-algorithm, with Chromium's order of preference where that is silent.
import { Counter, type PerfCounters } from '../../perf/index.ts';
import { snap } from '../core/units.ts';
import type { RowDemands } from './row-layout.ts';
import { firstFilled, shareOut, sum } from './shares.ts';

interface Growing {
  height: number;
  readonly percent: number | null;
  readonly isConstrained: boolean;
}

export interface GrowingRow extends Growing, RowDemands {}

export interface GrowingSection extends Growing {
  readonly isBody: boolean;
}

const heightOf = (part: Growing): number => part.height;

function grow(part: Growing, share: number): void {
  part.height += share;
}

/** Brings parts towards their percentages of `basis`. Returns what is left of `extra`. */
function growPercentages(parts: readonly Growing[], extra: number, basis: number): number {
  const lackOf = ({ percent, height }: Growing): number => Math.max(0, snap(((percent ?? 0) * basis) / 100) - height);
  const amount = Math.min(extra, sum(parts, lackOf));
  shareOut(amount, parts.filter((part) => lackOf(part) > 0), lackOf, grow);
  return extra - amount;
}

/** Makes room for each cell that spans rows, inner ones first. */
export function growRowsForSpans(rows: readonly GrowingRow[], spacing: number, perf: PerfCounters): void {
  const cells = rows.flatMap((row, start) => row.spanningCells.map(({ rowSpan, height }) => ({ start, end: start + rowSpan, height })));
  for (const { start, end, height } of cells.sort((a, b) => a.end - b.end || b.start - a.start || b.height - a.height)) {
    perf.add(Counter.IndexSteps, end - start);
    const spanned = rows.slice(start, end);
    const extra = height - spacing * (spanned.length - 1) - sum(spanned, heightOf);
    if (extra <= 0) continue;
    const startingSpans = spanned.slice(1).filter((row) => row.spanningCells.length > 0);
    const filled = spanned.filter((row) => row.height > 0);
    const free = filled.filter((row) => !row.isConstrained || row.percent !== null);
    if (startingSpans.length > 0) shareOut(extra, startingSpans, () => 1, grow);
    else shareOut(extra, firstFilled(free, filled, spanned.slice(-1)), heightOf, grow);
  }
}

/** Makes the rows fill a section of this height. */
export function growRows(rows: readonly GrowingRow[], height: number, spacing: number): void {
  const extra = height - spacing * (rows.length - 1) - sum(rows, heightOf);
  if (extra <= 0) return;
  const left = growPercentages(rows, extra, height);
  const filled = rows.filter((row) => row.height > 0);
  const empty = rows.filter((row) => row.height === 0);
  const isFree = (row: GrowingRow): boolean => !row.isConstrained;
  shareOut(left, firstFilled(filled.filter(isFree), empty.filter(isFree), empty, filled), heightOf, grow);
}

/** Makes the sections' heights add up to `total`. Bodies grow before headers and footers. */
export function growSections(sections: readonly GrowingSection[], total: number): void {
  const extra = total - sum(sections, heightOf);
  if (extra <= 0) return;
  const left = growPercentages(sections, extra, total);
  const candidates = firstFilled(sections.filter((section) => section.isBody), sections);
  const free = candidates.filter((section) => !section.isConstrained);
  shareOut(left, firstFilled(free, candidates.filter((section) => section.percent === null), candidates), heightOf, grow);
}
