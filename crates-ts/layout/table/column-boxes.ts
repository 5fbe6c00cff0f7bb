import type { Point, Rect } from '../../geometry/index.ts';
import { spaceFor } from '../core/child-space.ts';
import type { ConstraintSpace, SpaceDetails } from '../core/constraint-space.ts';
import { Fragment, type FragmentDetails, type Placement, placementOf } from '../core/fragment.ts';
import type { LayoutPass } from '../core/layout-pass.ts';
import type { Box } from '../tree/box.ts';
import type { ColumnLayout } from './column-layout.ts';
import { offsetFromGrid } from './part-placement.ts';
import type { ColumnPart } from './table-grid.ts';

/** The stretch of a table's children that its sections are, and where in the table their cells begin. */
export interface SectionRange {
  readonly origin: Point;
  readonly start: number;
  readonly end: number;
}

/** A column's background shows only behind cells. It finds them through its table, as its own fragment outlives their changes. */
export class ColumnDetails implements SpaceDetails, FragmentDetails {
  constructor(
    readonly part: ColumnPart,
    readonly columns: ColumnLayout,
    readonly sections: SectionRange,
    /** Where the rows start, from the column's left edge. */
    readonly rowsX: number,
  ) {}

  get hasCells(): boolean {
    return this.part.start < this.columns.count && this.sections.start < this.sections.end;
  }

  /** The table's sections as they now are, at their places in the grid, relative to the column. */
  sectionsIn(table: Fragment): readonly Placement[] {
    const { origin, start, end } = this.sections;
    return (this.hasCells ? table.children.slice(start, end) : []).map(({ fragment, x, y }) => {
      const offset = offsetFromGrid(fragment);
      return placementOf(fragment, x - offset.x - origin.x + this.rowsX, y - offset.y - origin.y);
    });
  }

  equals(other: SpaceDetails): boolean {
    return this === other;
  }

  /** Cells that come, go or move are damage of their own. */
  looksLike(other: FragmentDetails): boolean {
    return other instanceof ColumnDetails && this.part.start === other.part.start && this.part.span === other.part.span;
  }
}

/** `area` is what all the table's cells cover. */
export function placeColumnBoxes(
  parts: readonly ColumnPart[], columns: ColumnLayout, area: Rect, sections: SectionRange, pass: LayoutPass,
): Placement[] {
  return parts.map((part) => {
    const end = Math.min(part.start + part.span, columns.count);
    const { x, width } = part.start < end ? columns.extentOf(part.start, end) : { x: 0, width: 0 };
    const details = new ColumnDetails(part, columns, sections, -x);
    const containing = { width: area.width, height: null, direction: part.box.style.text.direction };
    const space = spaceFor(part.box, containing, width, { height: width > 0 ? area.height : 0, details });
    return placementOf(pass.layout(part.box, space), area.x + x, area.y);
  });
}

export function layoutColumnBox(box: Box, space: ConstraintSpace, pass: LayoutPass): Fragment {
  const details = space.details as ColumnDetails;
  const { part, columns, sections, rowsX } = details;
  const height = space.height as number;
  const children = placeColumnBoxes(part.children, columns, { x: rowsX, y: 0, width: columns.width, height }, sections, pass);
  return new Fragment('box', box, space.width, height, { children, details });
}
