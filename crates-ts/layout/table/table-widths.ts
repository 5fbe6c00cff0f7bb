// https://drafts.csswg.org/css-tables/#computing-the-table-width
import type { IntrinsicWidths } from '../core/constraint-space.ts';
import { edgesOf } from '../core/edges.ts';
import type { LayoutPass } from '../core/layout-pass.ts';
import { snap } from '../core/units.ts';
import { widthContributions } from '../core/widths.ts';
import type { Box } from '../tree/box.ts';
import { type Column, isLength } from './column-distribution.ts';
import { columnsOf, percentOf } from './column-measures.ts';
import { sum } from './shares.ts';
import { modelOf } from './table-model.ts';

/** Stands for "as wide as there is room". Chromium's figure. */
const WIDEST_TABLE = 1_000_000;

/** The spacing before, between and after the columns. */
export function spacingAround(columns: readonly Column[], spacing: number): number {
  const count = sum(columns, (column) => Number(!column.isMerged));
  return count === 0 ? 0 : spacing * (count + 1);
}

/** The width at which every column has both its percentage and its content's width. */
function widthForPercentages(columns: readonly Column[]): number {
  const percentTotal = Math.min(100, sum(columns, (column) => column.percent ?? 0));
  const rest = sum(columns, (column) => (column.percent ? 0 : column.max));
  let width = rest === 0 ? 0 : (rest * 100) / (100 - percentTotal);
  for (const { percent, percentExtra, max } of columns) if (percent) width = Math.max(width, ((max - percentExtra) * 100) / percent);
  return snap(Math.min(width, WIDEST_TABLE));
}

function gridWidths(table: Box, countsPercentages: boolean, pass: LayoutPass): IntrinsicWidths {
  const model = modelOf(table, pass.host);
  const { isFixed, spacing, captions } = model.grid;
  const columns = columnsOf(model, pass);
  const around = spacingAround(columns, spacing.x);
  let min = around + sum(columns, (column) => (isFixed && isLength(column) ? column.max : column.min));
  for (const caption of captions) min = Math.max(min, widthContributions(caption, null, pass).min - edgesOf(table, 0).horizontal);
  const max = around + Math.max(sum(columns, (column) => column.max), countsPercentages ? widthForPercentages(columns) : 0);
  return { min, max: Math.max(min, max) };
}

/**
 * Percentage columns do not widen the boxes around a table. Chromium lets them where no cell, flex or grid container is
 * among its ancestors, but a cached width may not depend on those.
 */
export function tableContentWidths(table: Box, pass: LayoutPass): IntrinsicWidths {
  const widths = gridWidths(table, false, pass);
  const takesAllRoom = modelOf(table, pass.host).grid.isFixed && percentOf(table.style.size.width) !== null;
  return takesAllRoom ? { min: widths.min, max: WIDEST_TABLE } : widths;
}

/** The content width that a table takes when it is given all the room that it wants. */
export function preferredTableWidth(table: Box, pass: LayoutPass): number {
  return gridWidths(table, true, pass).max;
}
