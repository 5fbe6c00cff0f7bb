import { sameNumbers } from '../../geometry/index.ts';
import type { SpaceDetails } from '../core/constraint-space.ts';
import { edgesOf, marginsOf } from '../core/edges.ts';
import { snap } from '../core/units.ts';
import { containmentOf } from '../tree/box-roles.ts';
import type { Box } from '../tree/box.ts';
import { Axis, type ByAxis, type Span, gapOf, trackListOf } from './axis.ts';
import type { SharedBaselines } from './baselines.ts';
import type { InheritedNames } from './template.ts';
import { type TrackOffsets, extentOf } from './track-offsets.ts';

/** https://drafts.csswg.org/css-grid/#subgrid-listing, for a box that is known to be a grid item. */
export function isSubgridded(box: Box, axis: Axis): boolean {
  if (box.kind !== 'grid' || !trackListOf(box.style, axis).subgrid) return false;
  const { layout, paint } = containmentOf(box);
  return !layout && !paint && box.style.box.containerType === 'normal';
}

/** A subgrid's margin, border and padding at the two ends of an axis, in its own direction. */
export function subgridInsets(box: Box, axis: Axis, percentWidth: number): Span {
  const margin = marginsOf(box.style, percentWidth);
  const { inset } = edgesOf(box, percentWidth);
  if (axis === Axis.Rows) return { start: margin.top + inset.top, end: margin.bottom + inset.bottom };
  const [left, right] = [margin.left + inset.left, margin.right + inset.right];
  return box.style.text.direction === 'rtl' ? { start: right, end: left } : { start: left, end: right };
}

/** The parent's tracks as a subgrid sees them: cut by its edges, and with its own gap. */
export function inheritOffsets(parent: TrackOffsets, span: Span, box: Box, axis: Axis, insets: Span, isReversed: boolean): TrackOffsets {
  const extent = extentOf(parent, span);
  const size = Math.max(0, extent - insets.start - insets.end);
  const gap = gapOf(box.style, axis, size, parent.gap);
  const halfChange = snap((gap - parent.gap) / 2);
  const origin = parent.starts[span.start];
  const own = (offsets: readonly number[]): number[] => {
    const part = offsets.slice(span.start, span.end);
    return isReversed ? part.reverse().map((at) => origin + extent - at - insets.start) : part.map((at) => at - origin - insets.start);
  };
  const last = span.end - span.start - 1;
  return {
    starts: own(isReversed ? parent.ends : parent.starts).map((at, index) => (index === 0 ? 0 : at + halfChange)),
    ends: own(isReversed ? parent.starts : parent.ends).map((at, index) => (index === last ? size : at - halfChange)),
    gap,
  };
}

export interface InheritedAxis {
  readonly names: InheritedNames;
  /** Null while the parent is still sizing this axis. */
  readonly offsets: TrackOffsets | null;
}

function sameAxis(a: InheritedAxis | null, b: InheritedAxis | null): boolean {
  if (!a || !b) return a === b;
  return (
    a.names.trackCount === b.names.trackCount &&
    a.names.names.size === b.names.names.size &&
    [...a.names.names].every(([name, lines]) => sameNumbers(lines, b.names.names.get(name))) &&
    a.offsets?.gap === b.offsets?.gap &&
    sameNumbers(a.offsets?.starts, b.offsets?.starts) &&
    sameNumbers(a.offsets?.ends, b.offsets?.ends)
  );
}

/** What a grid tells a subgrid. An axis that is not subgridded is null. */
export class InheritedTracks implements SpaceDetails {
  readonly axes: ByAxis<InheritedAxis | null>;
  readonly baselines: SharedBaselines | null;

  constructor(axes: ByAxis<InheritedAxis | null>, baselines: SharedBaselines | null) {
    this.axes = axes;
    this.baselines = baselines;
  }

  equals(other: SpaceDetails): boolean {
    return (
      other instanceof InheritedTracks &&
      this.axes.every((axis, index) => sameAxis(axis, other.axes[index])) &&
      sameNumbers(this.baselines?.first, other.baselines?.first) &&
      sameNumbers(this.baselines?.last, other.baselines?.last)
    );
  }
}
