import { Counter } from '../../perf/index.ts';
import type { TrackSize } from '../../style/index.ts';
import type { ContainingBlock, IntrinsicWidths, SpaceDetails } from '../core/constraint-space.ts';
import { edgesOf, marginsOf } from '../core/edges.ts';
import type { Fragment } from '../core/fragment.ts';
import { isContentKeyword } from '../core/heights.ts';
import type { LayoutPass } from '../core/layout-pass.ts';
import { snap, snapUp } from '../core/units.ts';
import { isOutOfFlow } from '../tree/box-roles.ts';
import type { Box } from '../tree/box.ts';
import { type GridPlacement, placeItems } from './auto-placement.ts';
import { ANY_ROOM, Axis, type ByAxis, type Room, definiteRoom, gapOf } from './axis.ts';
import { type SharedBaselines, inheritBaselines } from './baselines.ts';
import { ItemContribution, alignBaselines, contributorsOf } from './contributions.ts';
import { GridItem } from './grid-item.ts';
import { type InheritedAxis, InheritedTracks, inheritOffsets, isSubgridded, subgridInsets } from './subgrid.ts';
import { type Template, namesWithin, subgridTemplateOf, templateOf } from './template.ts';
import { type TrackOffsets, alignTracks, extentOf } from './track-offsets.ts';
import { sizeTracks, totalSizeOf } from './track-sizing.ts';
import { type Contributor, Track } from './track.ts';

const AUTO_TRACK: TrackSize = { type: 'track', min: 'auto', max: 'auto', fitContent: null };

/** Tells a grid that only its height is wanted. Its fragment is then empty. */
export const HEIGHT_ALONE: SpaceDetails = { equals: (other) => other === HEIGHT_ALONE };

/** The children in order-modified document order. */
export function orderedChildren(box: Box): readonly Box[] {
  const children = box.children.toArray();
  const orderOf = ({ style }: Box): number => (isOutOfFlow(style) ? 0 : style.flex.order);
  return children.some((child) => orderOf(child) !== 0) ? children.toSorted((a, b) => orderOf(a) - orderOf(b)) : children;
}

/** A grid whose items are placed, while its tracks are sized. It lives for one layout. */
export class Grid {
  readonly box: Box;
  readonly items: readonly GridItem[];
  readonly templates: ByAxis<Template>;
  readonly placement: GridPlacement;
  readonly isInherited: ByAxis<boolean>;
  readonly offsets: ByAxis<TrackOffsets | null> = [null, null];
  baselines: SharedBaselines | null = null;
  /** The size of each track; null for one that collapses. Empty along a subgridded axis. */
  readonly trackSizes: ByAxis<readonly (TrackSize | null)[]>;
  private readonly pass: LayoutPass;
  private readonly rooms: ByAxis<Room>;
  private readonly tracks: ByAxis<readonly Track[]> = [[], []];
  private readonly gaps: ByAxis<number> = [0, 0];
  private columnContributors: readonly Contributor[] = [];
  private subgrids: Map<GridItem, Grid> | null = null;

  constructor(box: Box, children: readonly Box[], rooms: ByAxis<Room>, inherited: InheritedTracks | null, pass: LayoutPass) {
    const { style } = box;
    const [columns, rows] = inherited?.axes ?? [null, null];
    const boxes = children.filter((child) => !isOutOfFlow(child.style));
    this.box = box;
    this.pass = pass;
    this.rooms = rooms;
    this.isInherited = [columns !== null, rows !== null];
    const { diagnostics } = pass.host;
    const templateAlong = (axis: Axis, given: InheritedAxis | null): Template =>
      given ? subgridTemplateOf(style, axis, given.names, diagnostics) : templateOf(style, axis, rooms[axis], diagnostics);
    this.templates = [templateAlong(Axis.Columns, columns), templateAlong(Axis.Rows, rows)];
    this.placement = placeItems(style, boxes.map((child) => child.style), this.templates, this.isInherited, pass.host);
    this.items = boxes.map((child, index) => new GridItem(child, this.placement.areas[index], style, pass));
    this.trackSizes = [this.sizesAlong(Axis.Columns), this.sizesAlong(Axis.Rows)];
    for (const item of this.items) if (isSubgridded(item.box, Axis.Rows)) item.pass = this.passMeasuringSubgrid(item);
    if (inherited) this.inherit(inherited);
  }

  /** Sizes and aligns the tracks of one axis, and returns their total. A subgridded axis keeps its parent's. */
  size(axis: Axis, room: Room, isMinContent = false): number {
    const inherited = this.isInherited[axis] ? this.offsets[axis] : null;
    if (inherited) return inherited.ends[inherited.ends.length - 1];
    const { style } = this.box;
    const { keyword } = axis === Axis.Columns ? style.flex.justifyContent : style.flex.alignContent;
    const gap = (this.gaps[axis] = gapOf(style, axis, room.size));
    if (axis === Axis.Rows) this.offsets[axis] = null;
    // Rows that are subgridded but not known yet are measured as if they were the grid's own.
    const sizes = this.isInherited[axis] ? Array<TrackSize>(this.placement.trackCounts[axis]).fill(AUTO_TRACK) : this.trackSizes[axis];
    const tracks = (this.tracks[axis] = sizes.map((size) => new Track(size, room.size)));
    const contributors = contributorsOf(this, axis, gap);
    if (axis === Axis.Rows) this.baselines = alignBaselines(contributors, tracks);
    else this.columnContributors = contributors;
    const stretchesAutoTracks = keyword === 'normal' || keyword === 'stretch';
    sizeTracks(tracks, contributors, { room, gap, isMinContent, stretchesAutoTracks }, this.pass.host.perf);
    this.align(axis, room.size);
    return snapUp(totalSizeOf(tracks, gap));
  }

  align(axis: Axis, size: number | null): void {
    if (this.isInherited[axis] && this.offsets[axis]) return;
    const { flex, text } = this.box.style;
    const alignment = axis === Axis.Columns ? flex.justifyContent : flex.alignContent;
    const isReversed = axis === Axis.Columns && text.direction === 'rtl';
    this.offsets[axis] = alignTracks(this.tracks[axis], this.gaps[axis], size, alignment, isReversed);
  }

  /** https://drafts.csswg.org/css-grid/#intrinsic-sizes */
  intrinsicWidths(): IntrinsicWidths {
    const [columns, rows] = this.rooms;
    // Sizing the rows lays the items out, which is worth it only where a height can give a width.
    const needsRows = rows.size !== null || this.items.some((item) => item.hasRatio && item.mayDependOnRows);
    const widthUnder = (isMinContent: boolean): number => {
      if (!this.isInherited[Axis.Rows]) this.offsets[Axis.Rows] = null;
      const width = this.size(Axis.Columns, columns, isMinContent);
      if (!needsRows || this.tracks[Axis.Columns].every((track) => track.isFixed)) return width;
      this.size(Axis.Rows, rows);
      return this.columnsDependOnRows() ? this.size(Axis.Columns, columns, isMinContent) : width;
    };
    return { min: widthUnder(true), max: widthUnder(false) };
  }

  /** Step 3 of https://drafts.csswg.org/css-grid/#algo-grid-sizing */
  columnsDependOnRows(): boolean {
    return this.columnContributors.some((entry) => entry instanceof ItemContribution && entry.isStale);
  }

  areaWidthOf(item: GridItem): number {
    return extentOf(this.offsets[Axis.Columns] as TrackOffsets, item.area[Axis.Columns]);
  }

  /** Before the rows are sized, only an area in rows of a fixed size has a height. */
  areaHeightOf({ area: [, rows] }: GridItem): number | null {
    const offsets = this.offsets[Axis.Rows];
    if (offsets) return extentOf(offsets, rows);
    const basis = this.rooms[Axis.Rows].size;
    const gap = gapOf(this.box.style, Axis.Rows, basis);
    let height = -gap;
    for (let row = rows.start; row < rows.end; row++) {
      const size = this.trackSizes[Axis.Rows][row];
      if (!size || typeof size.max === 'string') return null;
      const { limit } = new Track(size, basis);
      if (limit === Infinity) return null;
      height += limit + gap;
    }
    return height;
  }

  /** Lays the item out in its columns, at its own height. */
  measureItem(item: GridItem): Fragment {
    const area = this.containingBlock(item, null);
    const details = this.tracksFor(item) ?? (item.needsHeightAlone ? HEIGHT_ALONE : null);
    return (item.measured = item.layoutAt(area, this.widthOf(item, area), null, details));
  }

  layoutItem(item: GridItem, area: ContainingBlock): Fragment {
    const { style } = item.box;
    if (!item.measured && (isContentKeyword(style.size.minHeight) || isContentKeyword(style.size.maxHeight))) this.measureItem(item);
    const height = isSubgridded(item.box, Axis.Rows) ? this.stretchedSubgridSize(item, Axis.Rows, area) : item.heightIn(area);
    return item.layoutAt(area, this.widthOf(item, area), height, this.tracksFor(item));
  }

  containingBlock(item: GridItem, height: number | null): ContainingBlock {
    return { width: this.areaWidthOf(item), height, direction: this.box.style.text.direction };
  }

  runsAgainst(item: GridItem, axis: Axis): boolean {
    return axis === Axis.Columns && item.box.style.text.direction !== this.box.style.text.direction;
  }

  /** The grid of an item that is a subgrid, for measuring what is in it. */
  subgridOf(item: GridItem): Grid {
    this.subgrids ??= new Map();
    let subgrid = this.subgrids.get(item);
    if (!subgrid) {
      const names = new InheritedTracks([this.axisFor(item, Axis.Columns, null), this.axisFor(item, Axis.Rows, null)], null);
      this.subgrids.set(item, (subgrid = new Grid(item.box, orderedChildren(item.box), [ANY_ROOM, ANY_ROOM], names, this.pass)));
    }
    return subgrid;
  }

  /** The same, with its columns sized, so that its items have heights. */
  subgridWithColumns(item: GridItem): Grid {
    const area = this.containingBlock(item, null);
    const columns = definiteRoom(Math.max(0, this.widthOf(item, area) - edgesOf(item.box, area.width).horizontal));
    const subgrid = new Grid(item.box, orderedChildren(item.box), [columns, ANY_ROOM], this.tracksFor(item), this.pass);
    subgrid.size(Axis.Columns, columns);
    return subgrid;
  }

  private inherit({ axes, baselines }: InheritedTracks): void {
    for (const axis of [Axis.Columns, Axis.Rows]) this.offsets[axis] = axes[axis]?.offsets ?? null;
    this.baselines = baselines;
  }

  /** https://drafts.csswg.org/css-grid/#auto-tracks */
  private sizesAlong(axis: Axis): (TrackSize | null)[] {
    if (this.isInherited[axis]) return [];
    const { grid } = this.box.style;
    const implicit = axis === Axis.Columns ? grid.gridAutoColumns : grid.gridAutoRows;
    const { sizes, autoFit } = this.templates[axis];
    const leading = this.placement.leading[axis];
    const count = this.placement.trackCounts[axis];
    const isUsed = new Uint8Array(autoFit ? count : 0);
    if (autoFit) for (const { area } of this.items) isUsed.fill(1, area[axis].start, area[axis].end);
    this.pass.host.perf.add(Counter.IndexSteps, count);
    return Array.from({ length: count }, (_, track) => {
      const index = track - leading;
      if (autoFit && index >= autoFit.start && index < autoFit.end && !isUsed[track]) return null;
      return sizes[index] ?? implicit.at((index < 0 ? index : index - sizes.length) % implicit.length) ?? AUTO_TRACK;
    });
  }

  private widthOf(item: GridItem, area: ContainingBlock): number {
    return isSubgridded(item.box, Axis.Columns) ? this.stretchedSubgridSize(item, Axis.Columns, area) : item.widthIn(area);
  }

  /** https://drafts.csswg.org/css-grid/#subgrid-box-alignment */
  private stretchedSubgridSize({ box }: GridItem, axis: Axis, area: ContainingBlock): number {
    const { top, right, bottom, left } = marginsOf(box.style, area.width);
    const { horizontal, vertical } = edgesOf(box, area.width);
    return axis === Axis.Columns ? Math.max(horizontal, area.width - left - right) : Math.max(vertical, (area.height ?? 0) - top - bottom);
  }

  private tracksFor(item: GridItem): InheritedTracks | null {
    const columns = this.axisFor(item, Axis.Columns, this.offsets[Axis.Columns]);
    const parentRows = this.offsets[Axis.Rows];
    const rows = this.axisFor(item, Axis.Rows, parentRows);
    if (!columns && !rows) return null;
    if (!this.baselines || !parentRows || !rows?.offsets) return new InheritedTracks([columns, rows], null);
    const insets = subgridInsets(item.box, Axis.Rows, this.areaWidthOf(item));
    const halfGapChange = snap((rows.offsets.gap - parentRows.gap) / 2);
    return new InheritedTracks([columns, rows], inheritBaselines(this.baselines, item.area[Axis.Rows], insets, halfGapChange));
  }

  private axisFor(item: GridItem, axis: Axis, parent: TrackOffsets | null): InheritedAxis | null {
    const { box, area: { [axis]: span } } = item;
    if (!isSubgridded(box, axis)) return null;
    const leading = this.placement.leading[axis];
    const isReversed = this.runsAgainst(item, axis);
    return {
      names: namesWithin(this.templates[axis].names, { start: span.start - leading, end: span.end - leading }, isReversed),
      offsets: parent && inheritOffsets(parent, span, box, axis, subgridInsets(box, axis, this.areaWidthOf(item)), isReversed),
    };
  }

  /** The widths of a subgrid with columns of its own depend on how many rows it spans, which only this grid knows. */
  private passMeasuringSubgrid(item: GridItem): LayoutPass {
    const { pass } = this;
    let widths: IntrinsicWidths | null = null;
    return {
      host: pass.host,
      layout: (box, space) => pass.layout(box, space),
      measure: (box, space) => pass.measure(box, space),
      refresh: (fragment) => pass.refresh(fragment),
      contentWidths: (box, height) =>
        (box === item.box ? (widths ??= this.subgridOf(item).intrinsicWidths()) : pass.contentWidths(box, height)),
    };
  }
}
