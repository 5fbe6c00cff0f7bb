import type { IntrinsicWidths } from '../core/constraint-space.ts';
import { edgesOf, marginsOf } from '../core/edges.ts';
import { hasRelativeHeight } from '../core/heights.ts';
import { snap } from '../core/units.ts';
import { Axis, type Span, gapOf } from './axis.ts';
import { type SharedBaselines, baselineDepth, noBaselines, rowSharedBy, shareBaseline } from './baselines.ts';
import type { GridItem } from './grid-item.ts';
import type { Grid } from './grid.ts';
import { isSubgridded, subgridInsets } from './subgrid.ts';
import type { Contributor, Track } from './track.ts';

/** A stretch of tracks in the grid that sizes them, and the margins that the subgrids in between add at its ends. */
interface Seat extends Span {
  readonly before: number;
  readonly after: number;
}

/** What an item asks of the tracks of one axis. It is measured only if a track wants to know. */
export class ItemContribution implements Contributor {
  readonly item: GridItem;
  readonly start: number;
  readonly end: number;
  /** The room that it leaves to meet the baseline that it shares. */
  shim = 0;
  private readonly grid: Grid;
  private readonly axis: Axis;
  private readonly percentWidth: number;
  private readonly before: number;
  private readonly after: number;
  private sizes: IntrinsicWidths | null = null;

  /** `grid` is the item's own container. */
  constructor(item: GridItem, grid: Grid, axis: Axis, seat: Seat) {
    this.item = item;
    this.start = seat.start;
    this.end = seat.end;
    this.grid = grid;
    this.axis = axis;
    this.percentWidth = axis === Axis.Columns ? 0 : grid.areaWidthOf(item);
    const { top, right, bottom, left } = marginsOf(item.box.style, this.percentWidth);
    this.before = seat.before + (axis === Axis.Columns ? left : top);
    this.after = seat.after + (axis === Axis.Columns ? right : bottom);
  }

  minContent(): number {
    return this.borderSizes().min + this.margins;
  }

  maxContent(): number {
    return this.borderSizes().max + this.margins;
  }

  minimum(autoLimit: number | null): number {
    const { item, axis, percentWidth, margins } = this;
    const size = item.minimumSize(axis, percentWidth, axis === Axis.Columns ? this.grid.areaHeightOf(item) : null);
    if (size !== 'automatic') return size === 'min-content' ? this.minContent() : size + margins;
    if (autoLimit === Infinity) return this.minContent();
    const edges = edgesOf(item.box, percentWidth);
    const least = margins + (axis === Axis.Columns ? edges.horizontal : edges.vertical);
    return autoLimit === null ? least : Math.max(least, Math.min(this.minContent(), autoLimit));
  }

  /** Whether it was measured, and would now come out differently. */
  get isStale(): boolean {
    if (!this.sizes || !this.item.mayDependOnRows) return false;
    const { min, max } = this.measure();
    return min !== this.sizes.min || max !== this.sizes.max;
  }

  /** Returns the depth of its own baseline. */
  offerBaseline(baselines: SharedBaselines, rows: readonly Track[]): number {
    const { item } = this;
    const fragment = this.grid.measureItem(item);
    // A baseline at the bottom edge would depend on the very row that it helps to size.
    const isCyclic = fragment.firstBaseline === null && hasRelativeHeight(item.box.style)
      && rows.slice(this.start, this.end).some((row) => !row.isFixed);
    if (isCyclic) item.baselineGroup = null;
    const group = item.baselineGroup;
    if (!group) return 0;
    const depth = baselineDepth(fragment, group) + (group === 'first' ? this.before : this.after);
    shareBaseline(baselines, this, group, depth);
    return depth;
  }

  private get margins(): number {
    return this.before + this.after + this.shim;
  }

  private borderSizes(): IntrinsicWidths {
    return (this.sizes ??= this.measure());
  }

  private measure(): IntrinsicWidths {
    const { item, grid } = this;
    if (this.axis === Axis.Rows) {
      const { height } = grid.measureItem(item);
      return { min: height, max: height };
    }
    const { min, max } = item.widthContributions(grid.areaHeightOf(item));
    const { left, right } = marginsOf(item.box.style, 0);
    return { min: min - left - right, max: max - left - right };
  }
}

/** https://drafts.csswg.org/css-grid/#algo-baseline-shims */
export function alignBaselines(contributors: readonly Contributor[], rows: readonly Track[]): SharedBaselines | null {
  const aligned = contributors.filter((entry) => entry instanceof ItemContribution).filter(({ item }) => item.baselineGroup !== null);
  if (aligned.length === 0) return null;
  const baselines = noBaselines(rows.length);
  const depths = aligned.map((entry) => entry.offerBaseline(baselines, rows));
  aligned.forEach((entry, index) => {
    const group = entry.item.baselineGroup;
    if (group) entry.shim = baselines[group][rowSharedBy(entry, group)] - depths[index];
  });
  return baselines;
}

function fixedContribution({ start, end, before, after }: Seat): Contributor {
  const size = (): number => before + after;
  return { start, end, minContent: size, maxContent: size, minimum: size };
}

/** The items of a grid, with those of its subgrids in their place. https://drafts.csswg.org/css-grid/#subgrid-size-contribution */
export function contributorsOf(root: Grid, axis: Axis, rootGap: number): Contributor[] {
  const contributors: Contributor[] = [];
  const gather = (grid: Grid, gap: number, seatOf: (span: Span) => Seat): void => {
    for (const item of grid.items) {
      const span = item.area[axis];
      if (!isSubgridded(item.box, axis)) {
        contributors.push(new ItemContribution(item, grid, axis, seatOf(span)));
        continue;
      }
      const insets = subgridInsets(item.box, axis, axis === Axis.Columns ? 0 : grid.areaWidthOf(item));
      const innerGap = gapOf(item.box.style, axis, null, gap);
      const halfChange = snap((innerGap - gap) / 2);
      const count = span.end - span.start;
      const isReversed = grid.runsAgainst(item, axis);
      const innerSeatOf = ({ start, end }: Span): Seat => {
        const first = isReversed ? span.end - end : span.start + start;
        const seat = seatOf({ start: first, end: first + end - start });
        const before = seat.before + (start === 0 ? insets.start : halfChange);
        return { ...seat, before, after: seat.after + (end === count ? insets.end : halfChange) };
      };
      // Its edges need room even where no item touches them.
      for (const start of [0, count - 1]) contributors.push(fixedContribution(innerSeatOf({ start, end: start + 1 })));
      gather(axis === Axis.Rows ? grid.subgridWithColumns(item) : grid.subgridOf(item), innerGap, innerSeatOf);
    }
  };
  gather(root, rootGap, ({ start, end }) => ({ start, end, before: 0, after: 0 }));
  return contributors;
}
