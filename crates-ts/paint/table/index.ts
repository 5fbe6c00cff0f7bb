import { type Rect, inflateRect, rect, translateRect, unionRects } from '../../geometry/index.ts';
import { ColumnDetails, type Fragment, RowDetails, hasTransform, offsetFromGrid } from '../../layout/index.ts';

export { paintCollapsedBorders } from './collapsed-borders.ts';
export { cellBackgroundBox, hidesEmptyCell, paintTablePartBackground } from './part-backgrounds.ts';

/** False where the table draws the border for it, or where borders do not apply. */
export function paintsOwnBorder({ box, style }: Fragment): boolean {
  if (box.kind === 'table') return style.structure.borderCollapse !== 'collapse';
  return box.kind === 'table-cell' ? box.rare.collapsedBorder === null : !box.kind.startsWith('table-');
}

/** Where a table part draws, shadows and outlines aside: behind cells that span out of it, and on its collapsed borders. */
export function tableInk(fragment: Fragment): Rect {
  const { details, borderRect, children } = fragment;
  if (details instanceof ColumnDetails) return details.hasCells ? rect(details.rowsX, 0, details.columns.width, fragment.height) : borderRect;
  if (!(details instanceof RowDetails)) return borderRect;
  const cells = children.reduce((ink, cell) => unionRects(ink, translateRect(cell.fragment.borderRect, cell.x, cell.y)), borderRect);
  if (details.borderReach === 0) return cells;
  const offset = offsetFromGrid(fragment);
  return unionRects(cells, inflateRect(translateRect(borderRect, -offset.x, -offset.y), details.borderReach));
}

/** With the place in the grid that `position: relative` has moved a part from, where its table goes on painting for it. */
export function withGridPlace(ink: Rect, fragment: Fragment): Rect {
  const { x, y } = offsetFromGrid(fragment);
  return x === 0 && y === 0 ? ink : unionRects(ink, translateRect(unionRects(ink, fragment.borderRect), -x, -y));
}

/** Whether a section, a row or a cell may be shown away from its place in the grid, where its table goes on painting for it. */
export function leavesGrid(fragment: Fragment): boolean {
  const { x, y } = offsetFromGrid(fragment);
  return x !== 0 || y !== 0 || fragment.style.box.position === 'sticky' || hasTransform(fragment.box, fragment.style);
}
