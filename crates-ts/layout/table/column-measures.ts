// https://drafts.csswg.org/css-tables/#computing-column-measures
import { Counter } from '../../perf/index.ts';
import type { MaximumSize, PreferredSize } from '../../style/index.ts';
import { borderOf, paddingOf } from '../core/edges.ts';
import { toBorderBox } from '../core/heights.ts';
import type { LayoutPass } from '../core/layout-pass.ts';
import { snap } from '../core/units.ts';
import type { Box } from '../tree/box.ts';
import { type Column, type WidthDemand, distributeAuto } from './column-distribution.ts';
import type { SectionGrid } from './section-grid.ts';
import { sum } from './shares.ts';
import { type DeclaredColumn, asksForWidth } from './table-grid.ts';
import type { TableModel } from './table-model.ts';

interface SpanningDemand extends WidthDemand {
  readonly column: number;
  readonly span: number;
}

/** What some rows ask for: the cells of one column taken together, and each spanning cell apart. */
interface Demands {
  readonly single: readonly (WidthDemand | undefined)[];
  readonly spanning: readonly SpanningDemand[];
}

const NO_DEMANDS: Demands = { single: [], spanning: [] };

export function percentOf(size: PreferredSize | MaximumSize): number | null {
  return typeof size === 'object' ? size.percent : null;
}

/** A part's width properties as border-box lengths, where they are lengths. */
function declaredWidths({ style }: Box, edges: number): { width: number | null; min: number; max: number; percent: number | null } {
  const lengthOf = (size: PreferredSize | MaximumSize): number | null =>
    typeof size === 'number' ? toBorderBox(style, snap(size), edges) : null;
  const { width, minWidth, maxWidth } = style.size;
  const min = lengthOf(minWidth) ?? 0;
  const percent = percentOf(width);
  return {
    width: lengthOf(width),
    min,
    max: Math.max(min, lengthOf(maxWidth) ?? Infinity),
    percent: percent === null ? null : Math.min(percent, percentOf(maxWidth) ?? Infinity),
  };
}

function cellDemand(cell: Box, borderWidth: number, isFixed: boolean, pass: LayoutPass): WidthDemand {
  const { style } = cell;
  const padding = paddingOf(style, 0);
  const edges = borderWidth + padding.left + padding.right;
  const declared = declaredWidths(cell, edges);
  const content = isFixed ? null : pass.contentWidths(cell, null);
  // https://quirks.spec.whatwg.org/#the-table-cell-nowrap-minimum-width-calculation-quirk
  const keepsWidth = pass.host.mode === 'quirks' && cell.principalElement?.hasAttribute('nowrap');
  const least = content ? Math.max(content.min + edges, keepsWidth ? (declared.width ?? 0) : 0) : 0;
  const min = Math.max(declared.min, Math.min(least, declared.max));
  return {
    min,
    max: Math.max(min, Math.min(declared.width ?? (content?.max ?? 0) + edges, declared.max)),
    percent: declared.percent,
    percentExtra: isFixed && declared.percent !== null && style.size.boxSizing === 'content-box' ? edges : 0,
    isConstrained: declared.width !== null,
  };
}

/** Beside a demand with a length, one without counts only for its minimum. */
function joinDemands(a: WidthDemand | undefined, b: WidthDemand | undefined): WidthDemand | undefined {
  if (!a || !b) return a ?? b;
  const isConstrained = a.isConstrained || b.isConstrained;
  const maxOf = (demand: WidthDemand): number => (demand.isConstrained === isConstrained ? demand.max : demand.min);
  const { percent, percentExtra } = (b.percent ?? -1) > (a.percent ?? -1) ? b : a;
  return { min: Math.max(a.min, b.min), max: Math.max(maxOf(a), maxOf(b)), percent, percentExtra, isConstrained };
}

function demandsOfRow(row: Box, section: SectionGrid, { grid, borders }: TableModel, pass: LayoutPass): Demands {
  const single: (WidthDemand | undefined)[] = [];
  const spanning: SpanningDemand[] = [];
  for (const slot of section.slotsOf(row)) {
    if (!slot.startsHere) continue;
    const { left, right } = borderOf(slot.cell.style);
    const [start, end] = borders?.sections.get(section)?.cellSides(slot, row) ?? [left, right];
    const demand = cellDemand(slot.cell, start + end, grid.isFixed, pass);
    if (slot.columnSpan === 1) single[slot.column] = demand;
    else spanning.push({ ...demand, column: slot.column, span: slot.columnSpan });
  }
  return { single, spanning };
}

function demandsOfCells(model: TableModel, pass: LayoutPass): Demands {
  const { grid, borders } = model;
  if (grid.isFixed) {
    const section = grid.sections.find(({ firstRow }) => firstRow !== null);
    return section ? demandsOfRow(section.firstRow as Box, section, model, pass) : NO_DEMANDS;
  }
  const combine = (a: Demands, b: Demands): Demands => {
    const length = Math.max(a.single.length, b.single.length);
    const spanning = b.spanning.length === 0 ? a.spanning : a.spanning.concat(b.spanning);
    pass.host.perf.add(Counter.IndexSteps, length + spanning.length);
    return { single: Array.from({ length }, (_, column) => joinDemands(a.single[column], b.single[column])), spanning };
  };
  return grid.sections.reduce((demands, section) => {
    const ofRow = (row: Box): Demands => demandsOfRow(row, section, model, pass);
    const key = `${section.mostColumns} ${borders?.sections.get(section)?.key ?? ''}`;
    return combine(demands, section.summarise({ name: 'demands', key, none: NO_DEMANDS, ofRow, combine }));
  }, NO_DEMANDS);
}

function declaredColumn(declared: DeclaredColumn | undefined, isFixed: boolean): Column {
  const column = { min: 0, max: 0, percent: null, percentExtra: 0, isConstrained: false, isMerged: !isFixed, isCollapsed: false };
  if (!declared) return column;
  const { box, group } = declared;
  const { width, min, percent } = declaredWidths(box, 0);
  const groupWidth = group && !isFixed ? declaredWidths(group, 0).width : null;
  return {
    ...column,
    min,
    max: Math.max(min, width ?? groupWidth ?? 0),
    percent: percent || null,
    isConstrained: width !== null,
    isMerged: !isFixed && !asksForWidth(declared),
    isCollapsed: box.style.ink.visibility === 'collapse',
  };
}

function addCells(column: Column, cells: WidthDemand, isFixed: boolean): void {
  if (isFixed && column.isConstrained) return;
  const max = Math.max(column.max, column.isConstrained && !cells.isConstrained ? cells.min : cells.max);
  Object.assign(column, joinDemands(column, cells), { max, isMerged: false });
}

function spreadInFixedTable(cell: SpanningDemand, columns: readonly Column[], spacing: number): void {
  const share = snap(Math.max(0, cell.max - spacing) / columns.length);
  for (const column of columns) {
    if (column.max === 0 && !column.isConstrained) Object.assign(column, { max: share, isConstrained: cell.isConstrained });
    if (column.percent === null && !column.isConstrained && cell.percent !== null) column.percent = cell.percent / columns.length;
  }
}

function spreadInAutoTable(cell: SpanningDemand, columns: readonly Column[], spacing: number): void {
  const surplus = (cell.percent ?? 0) - sum(columns, (column) => column.percent ?? 0);
  if (surplus > 0) {
    const takers = columns.filter((column) => column.percent === null);
    const total = sum(takers, (column) => column.max);
    for (const column of takers) column.percent = surplus * (total > 0 ? column.max / total : 1 / takers.length);
  }
  distributeAuto(cell.min - spacing, columns, true).forEach((width, index) => {
    columns[index].min = Math.max(columns[index].min, width);
    columns[index].max = Math.max(columns[index].max, width);
  });
  distributeAuto(cell.max - spacing, columns, cell.isConstrained).forEach((width, index) => {
    columns[index].max = Math.max(columns[index].max, width);
  });
}

/** A demand that has just been met changes nothing. */
function sameDemand(a: SpanningDemand, b: SpanningDemand): boolean {
  const isAlike = a.min === b.min && a.max === b.max && a.percent === b.percent && a.isConstrained === b.isConstrained;
  return isAlike && a.column === b.column && a.span === b.span;
}

export function columnsOf(model: TableModel, pass: LayoutPass): readonly Column[] {
  if (model.columns) return model.columns;
  const { columnCount, declaredColumns, isFixed, spacing } = model.grid;
  const { single, spanning } = demandsOfCells(model, pass);
  const columns = Array.from({ length: columnCount }, (_, index) => declaredColumn(declaredColumns[index], isFixed));
  single.forEach((cells, index) => cells && addCells(columns[index], cells, isFixed));
  for (const cell of spanning) columns[cell.column].isMerged = false;
  const sorted = spanning.toSorted((a, b) => a.span - b.span || a.column - b.column);
  for (const cell of sorted.filter((each, index) => index === 0 || !sameDemand(each, sorted[index - 1]))) {
    pass.host.perf.add(Counter.IndexSteps, cell.span);
    const spanned = columns.slice(cell.column, cell.column + cell.span).filter((column) => !column.isMerged);
    (isFixed ? spreadInFixedTable : spreadInAutoTable)(cell, spanned, spacing.x * (spanned.length - 1));
  }
  let percentLeft = isFixed ? Infinity : 100;
  for (const column of columns) {
    if (column.percent === null) continue;
    column.percent = Math.min(column.percent, percentLeft);
    percentLeft -= column.percent;
  }
  return (model.columns = columns);
}
