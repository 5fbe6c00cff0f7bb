import { blockContentWidths } from '../block/block-widths.ts';
import type { LayoutAlgorithm } from '../core/layout-pass.ts';
import { layoutCell } from './cell-layout.ts';
import { layoutColumnBox } from './column-boxes.ts';
import { layoutRow } from './row-layout.ts';
import { layoutSection } from './section-layout.ts';
import { layoutTable } from './table-layout.ts';
import { tableContentWidths } from './table-widths.ts';

export { type BorderEdge as CollapsedEdge, compareEdges } from './border-edge.ts';
export { ColumnDetails } from './column-boxes.ts';
export { offsetFromGrid } from './part-placement.ts';
export { RowDetails } from './row-layout.ts';
export type { SectionDetails } from './section-layout.ts';

/** For a table, and for its sections, rows, columns and column groups, which only the table sizes. */
export const tableAlgorithm: LayoutAlgorithm = {
  layout(box, space, pass) {
    switch (box.kind) {
      case 'table': return layoutTable(box, space, pass);
      case 'table-section': return layoutSection(box, space, pass);
      case 'table-row': return layoutRow(box, space, pass);
      default: return layoutColumnBox(box, space, pass);
    }
  },
  contentWidths: (box, _height, pass) => tableContentWidths(box, pass),
};

export const tableCellAlgorithm: LayoutAlgorithm = { layout: layoutCell, contentWidths: blockContentWidths };
