import type { Diagnostics } from '../../diagnostics/index.ts';
import { ORIGIN, type Point } from '../../geometry/index.ts';
import { Counter } from '../../perf/index.ts';
import type { Box } from '../tree/box.ts';
import { SectionGrid, type TableHost, columnSpanOf } from './section-grid.ts';
import { sum } from './shares.ts';

/** A column or a column group, and the columns that it covers. */
export interface ColumnPart {
  readonly box: Box;
  readonly start: number;
  readonly span: number;
  readonly children: readonly ColumnPart[];
}

/** What declares one column: a column box, or a group that has none. */
export interface DeclaredColumn {
  readonly box: Box;
  readonly group: Box | null;
}

/** A table's parts, sorted by role. https://drafts.csswg.org/css-tables/#dimensioning-the-row-column-grid */
export class TableGrid {
  readonly box: Box;
  readonly captions: Box[] = [];
  /** In the order shown: the first header, the bodies, and the first footer. */
  readonly sections: readonly SectionGrid[];
  readonly header: Box | undefined;
  readonly footer: Box | undefined;
  readonly columnParts: ColumnPart[] = [];
  readonly declaredColumns: DeclaredColumn[] = [];
  readonly columnCount: number;
  readonly isFixed: boolean;
  readonly isRtl: boolean;
  readonly collapsesBorders: boolean;
  readonly spacing: Point;
  /** One more than the limit allows. */
  private readonly mostDeclared: number;

  constructor(box: Box, host: TableHost) {
    const { perf, diagnostics } = host;
    this.mostDeclared = diagnostics.limits.tableColumns + 1;
    const { structure, size: { width }, text } = box.style;
    this.box = box;
    this.isFixed = box.style.box.tableLayout === 'fixed' && width !== 'auto' && width !== 'max-content';
    this.isRtl = text.direction === 'rtl';
    this.collapsesBorders = structure.borderCollapse === 'collapse';

    const sections: Box[] = [];
    for (const child of box.children.toArray()) {
      if (child.kind === 'table-section') sections.push(child);
      else if (child.kind === 'table-column' || child.kind === 'table-column-group') this.columnParts.push(this.declare(child, null));
      else this.captions.push(child);
    }
    const header = (this.header = sections.find((section) => section.style.box.display === 'table-header-group'));
    const footer = (this.footer = sections.find((section) => section.style.box.display === 'table-footer-group'));
    const shown = [header, ...sections.filter((section) => section !== header && section !== footer), footer];
    this.sections = shown.filter((section) => section !== undefined).map((section) => SectionGrid.of(section, host));
    const declaredCount = this.declaredColumns.findLastIndex((column) => this.isFixed || asksForWidth(column)) + 1;
    const wanted = this.sections.reduce((count, section) => Math.max(count, section.columnCount), declaredCount);
    this.columnCount = allowedColumns(wanted, this.sections, diagnostics);
    for (const section of this.sections) section.mostColumns = this.columnCount < wanted ? this.columnCount : Infinity;
    // Chromium keeps the spacing in whole pixels.
    const { x, y } = structure.borderSpacing;
    this.spacing = this.collapsesBorders || this.columnCount === 0 ? ORIGIN : { x: Math.floor(x + 0.01), y: Math.floor(y + 0.01) };
    perf.add(Counter.IndexSteps, box.children.size + this.declaredColumns.length + this.columnCount);
  }

  private declare(box: Box, group: Box | null): ColumnPart {
    const start = this.declaredColumns.length;
    const children = box.children.toArray().map((child) => this.declare(child, box));
    const span = children.length === 0 ? Math.min(columnSpanOf(box), this.mostDeclared - start) : 0;
    for (let left = span; left > 0; left--) this.declaredColumns.push({ box, group });
    return { box, start, span: this.declaredColumns.length - start, children };
  }
}

function allowedColumns(wanted: number, sections: readonly SectionGrid[], diagnostics: Diagnostics): number {
  const { tableColumns, tableSlots } = diagnostics.limits;
  const rows = sum(sections, ({ box }) => box.children.size);
  const withinSlots = Math.max(1, Math.floor((tableSlots + sum(sections, ({ cellCount }) => cellCount)) / rows));
  if (wanted > tableColumns) diagnostics.reportExcess('tableColumns', "the number of a table's columns");
  if (wanted > withinSlots) diagnostics.reportExcess('tableSlots', "the number of a table's slots");
  return Math.min(wanted, tableColumns, withinSlots);
}

/** A column that has no cells takes room only if it asks for some. */
export function asksForWidth({ box, group }: DeclaredColumn): boolean {
  const { width } = box.style.size;
  if (typeof width === 'number') return width > 0;
  const groupWidth = group?.style.size.width;
  return (typeof width === 'object' && Boolean(width.percent)) || (typeof groupWidth === 'number' && groupWidth > 0);
}
