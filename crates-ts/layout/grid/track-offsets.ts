import type { Alignment } from '../../style/index.ts';
import { VERTICAL_AXIS, distribute } from '../core/alignment.ts';
import { snap } from '../core/units.ts';
import type { Span } from './axis.ts';
import { totalSizeOf } from './track-sizing.ts';
import type { Track } from './track.ts';

/** Where the tracks of one axis start and end, from the start of the content box. */
export interface TrackOffsets {
  readonly starts: readonly number[];
  readonly ends: readonly number[];
  readonly gap: number;
}

export function extentOf({ starts, ends }: TrackOffsets, { start, end }: Span): number {
  return Math.max(0, ends[end - 1] - starts[start]);
}

/** https://drafts.csswg.org/css-grid/#grid-align. `size` is null while the grid is only measured. */
export function alignTracks(
  tracks: readonly Track[], gap: number, size: number | null, alignment: Alignment, isReversed: boolean,
): TrackOffsets {
  const count = tracks.reduce((sum, track) => sum + Number(!track.isCollapsed), 0);
  const free = size === null ? 0 : size - totalSizeOf(tracks, gap);
  const { offset, spacing } = distribute(logicalAlignment(alignment, isReversed), free, count, VERTICAL_AXIS);
  const starts: number[] = [];
  const ends: number[] = [];
  let cursor = 0;
  let seen = 0;
  for (const track of tracks) {
    if (!track.isCollapsed && seen++ > 0) cursor += gap + spacing;
    starts.push(offset + snap(cursor));
    ends.push(offset + snap((cursor += track.base)));
  }
  return { starts, ends, gap };
}

function logicalAlignment(alignment: Alignment, isReversed: boolean): Alignment {
  const { keyword, overflow } = alignment;
  if (keyword === 'last baseline') return { keyword: 'end', overflow: 'safe' };
  if (keyword !== 'left' && keyword !== 'right') return alignment;
  return { keyword: (keyword === 'right') === isReversed ? 'start' : 'end', overflow };
}
