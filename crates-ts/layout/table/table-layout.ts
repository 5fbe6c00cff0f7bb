// https://drafts.csswg.org/css-tables/#table-layout-algorithm
import { type Rect, clamp, insetRect, rect, sameRect } from '../../geometry/index.ts';
import { Counter } from '../../perf/index.ts';
import { spaceFor } from '../core/child-space.ts';
import type { ConstraintSpace, ContainingBlock } from '../core/constraint-space.ts';
import { type Edges, edgesOf, marginsOf } from '../core/edges.ts';
import { Fragment, type FragmentDetails, type Placement } from '../core/fragment.ts';
import { heightRangeOf } from '../core/heights.ts';
import type { LayoutPass } from '../core/layout-pass.ts';
import { place, shiftPlacements } from '../core/placement.ts';
import { snap } from '../core/units.ts';
import { usedWidth } from '../core/widths.ts';
import { containmentOf } from '../tree/box-roles.ts';
import type { Box } from '../tree/box.ts';
import { placeColumnBoxes } from './column-boxes.ts';
import { distributeAuto, distributeFixed } from './column-distribution.ts';
import { ColumnLayout } from './column-layout.ts';
import { columnsOf, percentOf } from './column-measures.ts';
import { growSections } from './height-distribution.ts';
import { containingBlockOf, spaceForPart } from './part-placement.ts';
import { type SectionDetails, SectionSpace } from './section-layout.ts';
import { sum } from './shares.ts';
import { type TableModel, modelOf } from './table-model.ts';
import { spacingAround } from './table-widths.ts';

/** For a table with captions: they lie outside its border, but inside its box. */
class CaptionedTable implements FragmentDetails {
  readonly decorationRect: Rect;
  private readonly wholeRect: Rect;

  constructor(decorationRect: Rect, wholeRect: Rect) {
    this.decorationRect = decorationRect;
    this.wholeRect = wholeRect;
  }

  looksLike(other: FragmentDetails): boolean {
    return other instanceof CaptionedTable && sameRect(this.decorationRect, other.decorationRect);
  }

  containingRectFor(): Rect {
    return this.wholeRect;
  }
}

/** Parts one below the other, from height 0. */
interface Stacked {
  readonly placements: readonly Placement[];
  readonly height: number;
}

function layoutColumns(model: TableModel, contentWidth: number, pass: LayoutPass): ColumnLayout {
  const { isFixed, isRtl, spacing } = model.grid;
  const columns = columnsOf(model, pass);
  const room = Math.max(0, contentWidth - spacingAround(columns, spacing.x));
  const widths = isFixed ? distributeFixed(room, columns) : distributeAuto(room, columns, true);
  return new ColumnLayout(columns, widths, spacing.x, isRtl, Math.max(0, contentWidth));
}

/** Captions are as wide as the table's border box, and their margins do not collapse. */
function stackCaptions(captions: readonly Box[], containing: ContainingBlock, pass: LayoutPass): Stacked {
  let height = 0;
  const placements = captions.map((caption) => {
    const margins = marginsOf(caption.style, containing.width);
    const room = containing.width - margins.left - margins.right;
    const fragment = pass.layout(caption, spaceFor(caption, containing, usedWidth(caption, containing, room, 'fill', pass)));
    const { marginLeft, marginRight } = caption.style.spacing;
    const free = room - fragment.width;
    const startShare = Number(containing.direction === 'rtl');
    const autoShare = marginLeft === 'auto' ? (marginRight === 'auto' ? 0.5 : 1) : marginRight === 'auto' ? 0 : startShare;
    const y = height + margins.top;
    height = y + fragment.height + margins.bottom;
    return place(fragment, margins.left + snap(free * (free > 0 ? autoShare : startShare)), y, containing);
  });
  return { placements, height };
}

/** The least height that the table's properties, or its parent, ask of its content box. Content is never cut short. */
function wantedHeight(box: Box, space: ConstraintSpace, edges: Edges, captionsHeight: number): number {
  if (space.height === 'content') return 0;
  if (space.height !== null) return space.height - captionsHeight - edges.vertical;
  const { preferred, min, max } = heightRangeOf(box, edges, space.percentWidth, space.percentHeight);
  return clamp(preferred ?? 0, min, max) - edges.vertical;
}

function layoutSections({ grid, borders }: TableModel, columns: ColumnLayout, wanted: number, pass: LayoutPass): Fragment[] {
  const { style } = grid.box;
  const containing = containingBlockOf(grid.box, columns.width);
  const sections = grid.sections.map((section) => {
    const { box } = section;
    const details = new SectionSpace(columns, borders?.sections.get(section) ?? null, grid.spacing.y, style.size.height !== 'auto');
    const layout = (height: number | null): Fragment => pass.layout(box, spaceForPart(box, containing, columns.width, { height, details }));
    const natural = layout(null);
    const percent = percentOf(box.style.size.height);
    const isConstrained = percent !== null || typeof box.style.size.height === 'number';
    return { layout, natural, height: natural.height, percent, isConstrained, isBody: box !== grid.header && box !== grid.footer };
  });
  growSections(sections, wanted - grid.spacing.y * (sections.length + 1));
  return sections.map(({ layout, natural, height }) => (height === natural.height ? natural : layout(height)));
}

function stackSections(sections: readonly Fragment[], x: number, spacing: number, containing: ContainingBlock): Stacked {
  let cursor = 0;
  let hasRows = false;
  const placements = sections.map((fragment) => {
    const takesRoom = fragment.children.length > 0;
    const y = cursor + (takesRoom ? spacing : 0);
    cursor = y + fragment.height;
    hasRows ||= takesRoom;
    return place(fragment, x, y, containing);
  });
  return { placements, height: cursor + (hasRows ? spacing : 0) };
}

export function layoutTable(box: Box, space: ConstraintSpace, pass: LayoutPass): Fragment {
  const model = modelOf(box, pass.host);
  const { grid } = model;
  const edges = edgesOf(box, space.percentWidth);
  const { border, padding, inset } = edges;
  const columns = layoutColumns(model, space.width - edges.horizontal, pass);
  pass.host.perf.add(Counter.IndexSteps, box.children.size + columns.count);
  // Collapsed columns make the table narrower than it was asked to be.
  const isNarrowed = model.columns?.some((column) => column.isCollapsed);
  const width = isNarrowed ? columns.width + 2 * grid.spacing.x + edges.horizontal : space.width;
  const containing: ContainingBlock = { width, height: null, direction: box.style.text.direction };
  const captionsAt = (side: 'top' | 'bottom'): Stacked =>
    stackCaptions(grid.captions.filter((caption) => caption.style.structure.captionSide === side), containing, pass);
  const above = captionsAt('top');
  const below = captionsAt('bottom');

  // https://quirks.spec.whatwg.org/#the-collapsing-table-quirk
  const isQuirkilyEmpty = pass.host.mode === 'quirks' && grid.sections.length === 0;
  const wanted = isQuirkilyEmpty ? 0 : wantedHeight(box, space, edges, above.height + below.height);
  const sections = layoutSections(model, columns, wanted, pass);
  const left = inset.left + grid.spacing.x;
  const body = stackSections(sections, left, grid.spacing.y, containingBlockOf(box, columns.width));
  const collapsedHeight = sum(sections, (section) => (section.details as SectionDetails).collapsedHeight);
  const gridRect = rect(0, above.height, width, Math.max(body.height, wanted - collapsedHeight) + edges.vertical);
  const height = above.height + gridRect.height + below.height;

  const placed = shiftPlacements(body.placements, 0, above.height + inset.top);
  const cellArea = rect(left, above.height + inset.top + grid.spacing.y, columns.width, Math.max(0, body.height - 2 * grid.spacing.y));
  const withRows = containmentOf(box).layout ? [] : placed.filter(({ fragment }) => fragment.firstBaseline !== null);
  const [first, last] = [withRows[0], withRows[withRows.length - 1]];
  const firstSection = grid.columnParts.length + above.placements.length;
  const sectionRange = { origin: cellArea, start: firstSection, end: firstSection + placed.length };
  return new Fragment('box', box, width, height, {
    children: [
      ...placeColumnBoxes(grid.columnParts, columns, cellArea, sectionRange, pass),
      ...above.placements,
      ...placed,
      ...shiftPlacements(below.placements, 0, above.height + gridRect.height),
    ],
    border,
    padding,
    firstBaseline: first ? first.y + (first.fragment.firstBaseline as number) : null,
    lastBaseline: last ? last.y + (last.fragment.lastBaseline as number) : null,
    usesHeightBasis: wanted > 0,
    details: grid.captions.length > 0 ? new CaptionedTable(gridRect, insetRect(rect(0, 0, width, height), border)) : null,
  });
}
