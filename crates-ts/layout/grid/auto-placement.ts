import { clamp } from '../../geometry/index.ts';
import { Counter } from '../../perf/index.ts';
import type { ComputedStyle } from '../../style/index.ts';
import type { LayoutHost } from '../core/layout-pass.ts';
import { Axis, type ByAxis, type Span } from './axis.ts';
import { resolveSpan } from './line-resolution.ts';
import { Occupancy } from './occupancy.ts';
import type { Template } from './template.ts';

/** Automatic placement adds no more tracks than this for each item, on average, beyond the limit for explicit lines. */
const MOST_TRACKS_PER_ITEM = 16;

/** Lines here count from the first line of the implicit grid. */
export interface GridPlacement {
  readonly areas: readonly ByAxis<Span>[];
  /** The implicit tracks before the explicit grid. */
  readonly leading: ByAxis<number>;
  readonly trackCounts: ByAxis<number>;
}

const sizeOf = (span: Span | number): number => (typeof span === 'number' ? span : span.end - span.start);
const spanAt = (start: number, size: number): Span => ({ start, end: start + size });

function confine({ start, end }: Span, trackCount: number): Span {
  return { start: clamp(start, 0, trackCount - 1), end: clamp(end, 1, trackCount) };
}

/** https://drafts.csswg.org/css-grid/#auto-placement-algo. A subgridded axis has no implicit tracks. */
export function placeItems(
  container: ComputedStyle, items: readonly ComputedStyle[], templates: ByAxis<Template>,
  isSubgridded: ByAxis<boolean>, { perf, diagnostics }: LayoutHost,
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
  const limit = diagnostics.limits.gridTracks * 4 + items.length * MOST_TRACKS_PER_ITEM;
  const mostCells = diagnostics.limits.gridCells + items.length * MOST_TRACKS_PER_ITEM;
  const areSpansCut = cutSpans(majors, minors, mostCells);
  const endOf = (axis: Axis, spans: readonly (Span | number)[]): number => {
    const explicitEnd = leading[axis] + templates[axis].trackCount;
    return spans.reduce<number>((most, span) => Math.max(most, typeof span === 'number' ? span : span.end), explicitEnd);
  };

  const search = { occupancy, dense, limit, mostCells };
  placeLockedItems(majors, minors, search);
  const minorCount = isSubgridded[minor] ? templates[minor].trackCount : endOf(minor, minors);
  placeRemainingItems(majors, minors, minorCount, search);
  if (areSpansCut || occupancy.steps > mostCells) diagnostics.reportExcess('gridCells', "the number of tracks that a grid's items cover");
  if (occupancy.majorEnd >= limit || occupancy.minorEnd >= limit) diagnostics.reportExcess('gridTracks', "the number of a grid's tracks");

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

interface Search {
  readonly occupancy: Occupancy;
  readonly dense: boolean;
  /** The most tracks along an axis. */
  readonly limit: number;
  /** After this many steps, an item goes after all the others. */
  readonly mostCells: number;
}

/** Once the items cover too many tracks, each takes only its first. Says whether that happened. */
function cutSpans(majors: (Span | number)[], minors: (Span | number)[], mostCells: number): boolean {
  const firstOf = (span: Span | number): Span | number => (typeof span === 'number' ? 1 : spanAt(span.start, 1));
  let cells = 0;
  for (let index = 0; index < majors.length; index++) {
    cells += sizeOf(majors[index]) + sizeOf(minors[index]);
    if (cells <= mostCells) continue;
    majors[index] = firstOf(majors[index]);
    minors[index] = firstOf(minors[index]);
  }
  return cells > mostCells;
}

/** Steps 1 and 2: the items with a definite place, and then those locked to a major track. */
function placeLockedItems(
  majors: readonly (Span | number)[], minors: (Span | number)[], { occupancy, dense, limit, mostCells }: Search,
): void {
  majors.forEach((major, index) => {
    const minor = minors[index];
    if (typeof major !== 'number' && typeof minor !== 'number') occupancy.take(major, minor);
  });
  const cursors = new Map<number, number>();
  majors.forEach((major, index) => {
    const size = minors[index];
    if (typeof major === 'number' || typeof size !== 'number') return;
    const from = occupancy.steps > mostCells ? occupancy.minorEnd : (cursors.get(major.start) ?? 0);
    const start = occupancy.firstFree(major.start, sizeOf(major), from, size);
    const minor = (minors[index] = confine(spanAt(start, size), limit));
    occupancy.take(major, minor);
    if (!dense) cursors.set(major.start, minor.end);
  });
}

/** Step 4. Cells only fill up, so dense packing resumes where the last item of the same shape went. */
function placeRemainingItems(
  majors: (Span | number)[], minors: (Span | number)[], minorCount: number, { occupancy, dense, limit, mostCells }: Search,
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
      if (occupancy.steps > mostCells && track < occupancy.majorEnd) [track, cursor] = [occupancy.majorEnd, 0];
      cursor = occupancy.firstFree(track, size, fixedStart ?? cursor, minorSize, fixedStart ?? minorCount - minorSize);
      if (fixedStart === null ? cursor + minorSize <= minorCount : cursor === fixedStart) break;
    }
    if (dense) resumeAt.set(shape, track);
    occupancy.take((majors[index] = confine(spanAt(track, size), limit)), (minors[index] = spanAt(cursor, minorSize)));
    cursor += minorSize;
  });
}
