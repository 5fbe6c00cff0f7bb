import { Counter, type PerfCounters } from '../../perf/index.ts';
import type { ComputedStyle } from '../../style/index.ts';
import { clamp } from '../core/units.ts';
import { Axis, type ByAxis, type Span } from './axis.ts';
import { resolveSpan } from './line-resolution.ts';
import { MOST_TRACKS, type Template } from './template.ts';

/** Automatic placement adds no more tracks than this for each item, on average, beyond the limit for explicit lines. */
const MOST_TRACKS_PER_ITEM = 16;

/** Lines here count from the first line of the implicit grid. */
export interface GridPlacement {
  readonly areas: readonly ByAxis<Span>[];
  /** The implicit tracks before the explicit grid. */
  readonly leading: ByAxis<number>;
  readonly trackCounts: ByAxis<number>;
}

/** The cells that are taken. "Major" is the axis that grows: the rows, under `grid-auto-flow: row`. */
class Occupancy {
  steps = 0;
  private readonly taken: { start: number; end: number }[][] = [];

  take(major: Span, minor: Span): void {
    for (let track = major.start; track < major.end; track++, this.steps++) {
      const stretches = (this.taken[track] ??= []);
      const last = stretches.at(-1);
      if (last && minor.start >= last.start && minor.start <= last.end) last.end = Math.max(last.end, minor.end);
      else stretches.push({ start: minor.start, end: minor.end });
    }
  }

  /** The first minor line, from `from` on, where the area is free. */
  firstFree(majorStart: number, majorSize: number, from: number, minorSize: number): number {
    let start = from;
    for (let before = -1; before !== start; ) {
      before = start;
      for (let track = majorStart; track < majorStart + majorSize && track < this.taken.length; track++) {
        for (const stretch of this.taken[track] ?? []) {
          this.steps++;
          if (stretch.start < start + minorSize && stretch.end > start) start = stretch.end;
        }
      }
    }
    return start;
  }
}

const sizeOf = (span: Span | number): number => (typeof span === 'number' ? span : span.end - span.start);
const spanAt = (start: number, size: number): Span => ({ start, end: start + size });

function confine({ start, end }: Span, trackCount: number): Span {
  return { start: clamp(start, 0, trackCount - 1), end: clamp(end, 1, trackCount) };
}

/** https://drafts.csswg.org/css-grid/#auto-placement-algo. A subgridded axis has no implicit tracks. */
export function placeItems(
  container: ComputedStyle, items: readonly ComputedStyle[], templates: ByAxis<Template>, isSubgridded: ByAxis<boolean>, perf: PerfCounters,
): GridPlacement {
  const { axis: flow, dense } = container.grid.gridAutoFlow;
  const [major, minor] = flow === 'row' ? [Axis.Rows, Axis.Columns] : [Axis.Columns, Axis.Rows];
  const leading: ByAxis<number> = [0, 0];
  const spansAlong = (axis: Axis): (Span | number)[] => {
    const { trackCount } = templates[axis];
    const spans = items.map((style) => resolveSpan(style, axis, templates[axis]));
    if (isSubgridded[axis]) return spans.map((span) => (typeof span === 'number' ? Math.min(span, trackCount) : confine(span, trackCount)));
    const shift = spans.reduce<number>((most, span) => (typeof span === 'number' ? most : Math.max(most, -span.start)), 0);
    leading[axis] = shift;
    return spans.map((span) => (typeof span === 'number' ? span : spanAt(span.start + shift, sizeOf(span))));
  };
  const majors = spansAlong(major);
  const minors = spansAlong(minor);
  const occupancy = new Occupancy();
  const limit = MOST_TRACKS * 4 + items.length * MOST_TRACKS_PER_ITEM;
  const endOf = (axis: Axis, spans: readonly (Span | number)[]): number => {
    const explicitEnd = leading[axis] + templates[axis].trackCount;
    return spans.reduce<number>((most, span) => Math.max(most, typeof span === 'number' ? span : span.end), explicitEnd);
  };

  placeLockedItems(majors, minors, occupancy, dense, limit);
  const minorCount = isSubgridded[minor] ? templates[minor].trackCount : endOf(minor, minors);
  placeRemainingItems(majors, minors, occupancy, dense, minorCount, limit);

  const trackCounts: ByAxis<number> = [minorCount, minorCount];
  trackCounts[major] = isSubgridded[major] ? templates[major].trackCount : Math.min(limit, endOf(major, majors));
  perf.add(Counter.IndexSteps, occupancy.steps + items.length);
  const areas = items.map((_, index): ByAxis<Span> => {
    const along = confine(majors[index] as Span, trackCounts[major]);
    const across = confine(minors[index] as Span, minorCount);
    return major === Axis.Rows ? [across, along] : [along, across];
  });
  return { areas, leading, trackCounts };
}

/** Steps 1 and 2: the items with a definite place, and then those locked to a major track. */
function placeLockedItems(
  majors: readonly (Span | number)[], minors: (Span | number)[], occupancy: Occupancy, dense: boolean, limit: number,
): void {
  majors.forEach((major, index) => {
    const minor = minors[index];
    if (typeof major !== 'number' && typeof minor !== 'number') occupancy.take(major, minor);
  });
  const cursors = new Map<number, number>();
  majors.forEach((major, index) => {
    const size = minors[index];
    if (typeof major === 'number' || typeof size !== 'number') return;
    const start = occupancy.firstFree(major.start, sizeOf(major), cursors.get(major.start) ?? 0, size);
    const minor = (minors[index] = confine(spanAt(start, size), limit));
    occupancy.take(major, minor);
    if (!dense) cursors.set(major.start, minor.end);
  });
}

/** Step 4. Cells only fill up, so dense packing resumes where the last item of the same shape went. */
function placeRemainingItems(
  majors: (Span | number)[], minors: (Span | number)[], occupancy: Occupancy, dense: boolean, minorCount: number, limit: number,
): void {
  const resumeAt = new Map<string, number>();
  let track = 0;
  let cursor = 0;
  majors.forEach((size, index) => {
    if (typeof size !== 'number') return;
    const minor = minors[index];
    const minorSize = sizeOf(minor);
    const fixedStart = typeof minor === 'number' ? null : minor.start;
    const shape = dense ? `${size} ${minorSize} ${fixedStart}` : '';
    if (dense) [track, cursor] = [resumeAt.get(shape) ?? 0, 0];
    if (fixedStart !== null && fixedStart < cursor) track++;
    for (; ; track++, cursor = 0) {
      cursor = occupancy.firstFree(track, size, fixedStart ?? cursor, minorSize);
      if (fixedStart === null ? cursor + minorSize <= minorCount : cursor === fixedStart) break;
    }
    if (dense) resumeAt.set(shape, track);
    occupancy.take((majors[index] = confine(spanAt(track, size), limit)), (minors[index] = spanAt(cursor, minorSize)));
    cursor += minorSize;
  });
}
