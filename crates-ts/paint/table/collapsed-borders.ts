import { type Rect, alphaOf, isEmptyRect, rectFromEdges } from '../../geometry/index.ts';
import {
  type CollapsedEdge, type Fragment, type RowDetails, type SectionDetails, compareEdges, offsetFromGrid,
} from '../../layout/index.ts';
import { Counter } from '../../perf/index.ts';
import { type BorderEdge, paintBorderSides } from '../decorations/index.ts';
import { type DisplayItem, type PaintContext, rectShape, snapToDevice } from '../display/index.ts';
import { forEachVisibleRow } from './visible-rows.ts';

type Arm = 'before' | 'after' | 'over' | 'under';

/** A horizontal grid line, and the vertical borders that end on it from either side. */
interface GridLine {
  readonly along: readonly CollapsedEdge[];
  readonly over: readonly CollapsedEdge[];
  readonly under: readonly CollapsedEdge[];
}

/** Where two grid lines cross. The border that wins covers it, and the other three stop short. */
interface Joint {
  readonly winner: Arm | null;
  readonly width: number;
  readonly height: number;
}

/** A tie goes to a border of the cell that comes first. */
const ARMS: readonly Arm[] = ['before', 'after', 'over', 'under'];
const ARMS_AT_TOP: readonly Arm[] = ['under', 'before', 'after'];
const NO_SIDE: BorderEdge = { width: 0, style: 'none', color: 0 };

function jointAt({ along, over, under }: GridLine, line: number): Joint {
  const edges: Partial<Record<Arm, CollapsedEdge>> = { before: along[line - 1], after: along[line], over: over[line], under: under[line] };
  let winner: Arm | null = null;
  for (const arm of over.length === 0 && line > 0 ? ARMS_AT_TOP : ARMS) {
    const edge = edges[arm];
    if (edge?.width && (winner === null || compareEdges(edge, edges[winner] as CollapsedEdge) > 0)) winner = arm;
  }
  const widthOf = (arm: Arm): number => edges[arm]?.width ?? 0;
  return { winner, width: Math.max(widthOf('over'), widthOf('under')), height: Math.max(widthOf('before'), widthOf('after')) };
}

function paintEdge({ style, color }: CollapsedEdge, area: Rect, isLevel: boolean, scale: number, out: DisplayItem[]): void {
  if (alphaOf(color) === 0 || isEmptyRect(area)) return;
  const shape = rectShape(snapToDevice(area, scale));
  if (style === 'solid') {
    out.push({ type: 'fill', shape, brush: color });
    return;
  }
  const side = { width: isLevel ? shape.rect.height : shape.rect.width, style, color };
  paintBorderSides(shape, { top: isLevel ? side : NO_SIDE, right: NO_SIDE, bottom: NO_SIDE, left: isLevel ? NO_SIDE : side }, out);
}

/** A row draws its vertical borders and the line above it; the last row also the line below. */
function paintRowBorders(row: Fragment, x: number, y: number, { scale, perf }: PaintContext, out: DisplayItem[]): void {
  const { borders, columns } = row.details as RowDetails;
  if (!borders) return;
  perf.add(Counter.IndexSteps, columns.count);
  const { vertical, top, bottom } = borders;
  const jointsOf = (line: GridLine): Joint[] => vertical.map((_, index) => jointAt(line, index));
  const upper = jointsOf({ along: top.along, over: top.across, under: vertical });
  const lower = jointsOf({ along: bottom.along, over: vertical, under: bottom.across });
  const reach = (joint: Joint, arm: Arm): number =>
    (arm === 'before' || arm === 'after' ? joint.width : joint.height) * (joint.winner === arm ? 0.5 : -0.5);

  const paintLine = (along: readonly CollapsedEdge[], joints: readonly Joint[], middle: number): void => along.forEach((edge, column) => {
    const [start, end] = [x + columns.lineAt(column), x + columns.lineAt(column + 1)];
    const [beforeStart, pastEnd] = [reach(joints[column], 'after'), reach(joints[column + 1], 'before')];
    const [left, right] = columns.isRtl ? [end - pastEnd, start + beforeStart] : [start - beforeStart, end + pastEnd];
    paintEdge(edge, rectFromEdges(left, middle - edge.width / 2, right, middle + edge.width / 2), true, scale, out);
  });
  paintLine(top.along, upper, y);
  vertical.forEach((edge, line) => {
    const left = x + columns.lineAt(line) - edge.width / 2;
    const area = rectFromEdges(left, y - reach(upper[line], 'under'), left + edge.width, y + row.height + reach(lower[line], 'over'));
    paintEdge(edge, area, false, scale, out);
  });
  if (bottom.across.length === 0) paintLine(bottom.along, lower, y + row.height);
}

/** https://drafts.csswg.org/css-tables/#drawing-collapsed-borders */
export function paintCollapsedBorders(table: Fragment, x: number, y: number, context: PaintContext, out: DisplayItem[]): void {
  if (table.style.structure.borderCollapse !== 'collapse' || table.style.ink.visibility !== 'visible') return;
  context.perf.add(Counter.IndexSteps, table.children.length);
  for (const { fragment: section, x: left, y: top } of table.children) {
    if (section.box.kind !== 'table-section') continue;
    const offset = offsetFromGrid(section);
    const { borderReach } = section.details as SectionDetails;
    forEachVisibleRow(section, x + left - offset.x, y + top - offset.y, borderReach + 1, context, (row, rowX, rowY) => {
      paintRowBorders(row, rowX, rowY, context, out);
    });
  }
}
