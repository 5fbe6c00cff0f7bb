// https://drafts.csswg.org/css-tables/#drawing-cell-backgrounds
import { NO_SIDES, type Rect, insetRect, isEmptyRect, rect, rectsOverlap } from '../../geometry/index.ts';
import { type Box, type ColumnDetails, type Fragment, containsAbsolute, hasBackground, offsetFromGrid } from '../../layout/index.ts';
import { Counter } from '../../perf/index.ts';
import { paintInsetShadows, paintOuterShadows } from '../decorations/box-shadow.ts';
import { edgeShape } from '../decorations/box-shapes.ts';
import { type DecoratedBox, paintBackgroundOver } from '../decorations/index.ts';
import type { DisplayItem, PaintContext } from '../display/index.ts';
import { hasEffects } from '../effects/index.ts';
import { forEachVisibleRow } from './visible-rows.ts';

interface PlacedPart {
  readonly fragment: Fragment;
  readonly x: number;
  readonly y: number;
  readonly parent: PlacedPart | null;
}

const tableOf = ({ fragment, parent }: PlacedPart): Fragment => (fragment.box.kind === 'table' || !parent ? fragment : tableOf(parent));

/** https://drafts.csswg.org/css2/#empty-cells */
export function hidesEmptyCell({ box, style: { structure }, children }: Fragment): boolean {
  return box.kind === 'table-cell' && structure.emptyCells === 'hide' && structure.borderCollapse === 'separate' && children.length === 0;
}

/** Collapsed borders are painted before positioned parts, whose backgrounds must therefore stop at them. */
function isAboveCollapsedBorders(part: Box): boolean {
  for (let box: Box | null = part; box && box.kind !== 'table'; box = box.parent) {
    if (containsAbsolute(box) || hasEffects(box.style)) return true;
  }
  return false;
}

/** Where a cell's own background goes. */
export function cellBackgroundBox({ box }: Fragment, whole: DecoratedBox): DecoratedBox {
  const isCut = box.rare.collapsedBorder !== null && isAboveCollapsedBorders(box);
  return isCut ? { ...whole, rect: insetRect(whole.rect, whole.border), border: NO_SIDES } : whole;
}

function bareBox({ style }: Fragment, area: Rect): DecoratedBox {
  return { style, rect: area, border: NO_SIDES, padding: NO_SIDES, hasLeftEdge: true, hasRightEdge: true };
}

function paintBehindCell(part: DecoratedBox, cell: Fragment, area: Rect, context: PaintContext, out: DisplayItem[]): void {
  if (cell.style.ink.visibility !== 'visible' || hidesEmptyCell(cell) || isEmptyRect(area)) return;
  const shape = edgeShape(bareBox(cell, area), 'border-box', context.scale);
  const items: DisplayItem[] = shape.type === 'rect' ? out : [];
  paintBackgroundOver(part, area, context, items);
  if (items !== out) out.push({ type: 'clip', shape, items });
}

function paintBehindCells(placed: PlacedPart, part: DecoratedBox, context: PaintContext, out: DisplayItem[]): void {
  const { fragment } = placed;
  const { x, y, width } = part.rect;
  const { kind } = fragment.box;
  const isColumn = kind !== 'table-row' && kind !== 'table-section';
  const isRtl = isColumn && (fragment.details as ColumnDetails).columns.isRtl;
  const isRaised = !isColumn && isAboveCollapsedBorders(fragment.box);
  const paintRow = (row: Fragment, rowX: number, rowY: number): void => {
    context.perf.add(Counter.IndexSteps, row.children.length);
    for (const { fragment: cell, x: cellX, y: cellY } of row.children) {
      const offset = offsetFromGrid(cell);
      const area = rect(rowX + cellX - offset.x, rowY + cellY - offset.y, cell.width, cell.height);
      const start = isRtl ? x + width - area.x - area.width : area.x - x;
      const isOwn = !isColumn || (start >= 0 && start < width);
      if (!isOwn || !rectsOverlap(area, context.visible)) continue;
      paintBehindCell(part, cell, isRaised && cell.box.rare.collapsedBorder ? insetRect(area, cell.border) : area, context, out);
    }
  };
  if (kind === 'table-row') return paintRow(fragment, x, y);
  for (const section of isColumn ? (fragment.details as ColumnDetails).sectionsIn(tableOf(placed)) : [{ fragment, x: 0, y: 0 }]) {
    forEachVisibleRow(section.fragment, x + section.x, y + section.y, 0, context, paintRow);
  }
}

/** A row, a section, a column or a group of columns shows its background only behind the cells that start in it. */
export function paintTablePartBackground(placed: PlacedPart, context: PaintContext, out: DisplayItem[]): void {
  const { fragment, x, y } = placed;
  const part = bareBox(fragment, rect(x, y, fragment.width, fragment.height));
  const hasShadows = fragment.style.background.boxShadow.length > 0 && !fragment.box.kind.startsWith('table-column');
  if (hasShadows) paintOuterShadows(part, context, out);
  if (hasBackground(fragment.style)) paintBehindCells(placed, part, context, out);
  if (hasShadows) paintInsetShadows(part, context, out);
}
