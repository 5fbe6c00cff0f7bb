import type { Sides } from '../../geometry/index.ts';
import type { Box } from '../tree/box.ts';
import { CollapsedBorders } from './collapsed-borders.ts';
import type { Column } from './column-distribution.ts';
import type { TableHost } from './section-grid.ts';
import { TableGrid } from './table-grid.ts';

/** What a table derives from its parts, whatever its size. It is kept until one of them needs layout. */
export interface TableModel {
  readonly grid: TableGrid;
  readonly borders: CollapsedBorders | null;
  columns: readonly Column[] | null;
}

export function modelOf(table: Box, host: TableHost): TableModel {
  if (table.prepared) return table.prepared as TableModel;
  const grid = new TableGrid(table, host);
  const model: TableModel = { grid, borders: grid.collapsesBorders ? new CollapsedBorders(grid) : null, columns: null };
  table.prepared = model;
  return model;
}

/** The border that a table has in place of its style's, or null if its borders are separate. */
export function collapsedBorderOf(table: Box): Sides | null {
  if (table.style.structure.borderCollapse !== 'collapse') return null;
  let owner = table;
  while (!owner.element) owner = owner.parent as Box;
  return modelOf(table, owner.element.nodeDocument).borders?.tableBorder ?? null;
}
