import type { Rect } from '../../geometry/index.ts';
import { spaceFor } from '../core/child-space.ts';
import type { ConstraintSpace, SpaceDetails } from '../core/constraint-space.ts';
import { Fragment, type FragmentDetails, type Placement, placementOf } from '../core/fragment.ts';
import type { LayoutPass } from '../core/layout-pass.ts';
import { shiftPlacements } from '../core/placement.ts';
import type { Box } from '../tree/box.ts';
import type { ColumnLayout } from './column-layout.ts';
import type { ColumnPart } from './table-grid.ts';

/** A column's background shows only behind cells, so it keeps the sections, relative to itself, for their geometry. */
export class ColumnDetails implements SpaceDetails, FragmentDetails {
  readonly part: ColumnPart;
  readonly columns: ColumnLayout;
  readonly sections: readonly Placement[];

  constructor(part: ColumnPart, columns: ColumnLayout, sections: readonly Placement[]) {
    this.part = part;
    this.columns = columns;
    this.sections = sections;
  }

  equals(other: SpaceDetails): boolean {
    return this === other;
  }

  /** Cells that come, go or move are damage of their own. */
  looksLike(other: FragmentDetails): boolean {
    return other instanceof ColumnDetails && this.part.start === other.part.start && this.part.span === other.part.span;
  }
}

/** `area` is what all the table's cells cover, and `sections` are in the same coordinates. */
export function placeColumnBoxes(
  parts: readonly ColumnPart[], columns: ColumnLayout, area: Rect, sections: readonly Placement[], pass: LayoutPass,
): Placement[] {
  return parts.map((part) => {
    const end = Math.min(part.start + part.span, columns.count);
    const { x, width } = part.start < end ? columns.extentOf(part.start, end) : { x: 0, width: 0 };
    const details = new ColumnDetails(part, columns, part.start < end ? shiftPlacements(sections, -area.x - x, -area.y) : []);
    const containing = { width: area.width, height: null, direction: part.box.style.text.direction };
    const space = spaceFor(part.box, containing, width, { height: width > 0 ? area.height : 0, details });
    return placementOf(pass.layout(part.box, space), area.x + x, area.y);
  });
}

export function layoutColumnBox(box: Box, space: ConstraintSpace, pass: LayoutPass): Fragment {
  const details = space.details as ColumnDetails;
  const { part, columns, sections } = details;
  const height = space.height as number;
  const left = part.start < columns.count ? columns.extentOf(part.start, Math.min(part.start + part.span, columns.count)).x : 0;
  const children = placeColumnBoxes(part.children, columns, { x: -left, y: 0, width: columns.width, height }, sections, pass);
  return new Fragment('box', box, space.width, height, { children, details });
}
