import type { Contributor, Track } from './track.ts';

/** A contributor with the tracks that it spans, and the gaps between them. */
export interface SpanningItem {
  readonly contributor: Contributor;
  readonly tracks: readonly Track[];
  readonly gaps: number;
  readonly isFlexible: boolean;
}

/** One round of https://drafts.csswg.org/css-grid/#algo-spanning-items */
interface Phase {
  readonly grows: 'base' | 'limit';
  affects(track: Track): boolean;
  /** Which of the affected tracks are first to grow past their limits. */
  growsBeyond(track: Track): boolean;
  sizeOf(item: SpanningItem): number;
}

const minContentOf = ({ contributor }: SpanningItem): number => contributor.minContent();
const maxContentOf = ({ contributor }: SpanningItem): number => contributor.maxContent();
const hasContentMin = ({ min }: Track): boolean => min === 'min-content' || min === 'max-content';
const hasIntrinsicMax = (track: Track): boolean => track.hasIntrinsicMax;
const hasMaxContentMax = (track: Track): boolean => track.hasMaxContentMax;

/** https://drafts.csswg.org/css-grid/#min-size-auto */
function minimumOf({ contributor, tracks, gaps, isFlexible }: SpanningItem): number {
  if ((isFlexible && tracks.length > 1) || !tracks.some(({ min }) => min === 'auto')) return contributor.minimum(null);
  return contributor.minimum(tracks.reduce((sum, { max }) => sum + (typeof max === 'number' ? max : Infinity), gaps));
}

// As in Chromium, `auto` minimums take the minimum contribution under a min-content or max-content constraint too.
const PHASES: readonly Phase[] = [
  { grows: 'base', affects: ({ min }) => typeof min === 'string', growsBeyond: hasIntrinsicMax, sizeOf: minimumOf },
  { grows: 'base', affects: hasContentMin, growsBeyond: hasIntrinsicMax, sizeOf: minContentOf },
  { grows: 'base', affects: ({ min }) => min === 'max-content', growsBeyond: hasMaxContentMax, sizeOf: maxContentOf },
  { grows: 'limit', affects: hasIntrinsicMax, growsBeyond: hasIntrinsicMax, sizeOf: minContentOf },
  { grows: 'limit', affects: hasMaxContentMax, growsBeyond: hasMaxContentMax, sizeOf: maxContentOf },
];

/** https://drafts.csswg.org/css-grid/#algo-content */
export function resolveIntrinsicSizes(tracks: readonly Track[], items: readonly SpanningItem[]): void {
  const bySpan: SpanningItem[][] = [];
  const flexible: SpanningItem[] = [];
  for (const item of items) {
    if (item.isFlexible) flexible.push(item);
    else if (item.tracks.length === 1) fitTrackToItem(item.tracks[0], item);
    else (bySpan[item.tracks.length] ??= []).push(item);
  }
  for (const track of tracks) track.limit = Math.max(track.limit, track.base);
  // The array is sparse, and forEach skips its holes.
  bySpan.forEach((group) => PHASES.forEach((phase) => accommodate(group, phase)));
  for (const phase of PHASES) if (phase.grows === 'base') accommodate(flexible, phase);
  for (const track of tracks) if (track.limit === Infinity) track.limit = track.base;
}

/** https://drafts.csswg.org/css-grid/#algo-single-span-items */
function fitTrackToItem(track: Track, item: SpanningItem): void {
  const { min, max } = track;
  if (typeof min === 'string') {
    track.base = Math.max(track.base, min === 'auto' ? minimumOf(item) : min === 'min-content' ? minContentOf(item) : maxContentOf(item));
  }
  if (!track.hasIntrinsicMax) return;
  const wanted = max === 'min-content' ? minContentOf(item) : Math.min(maxContentOf(item), track.fitContent);
  track.limit = Math.max(track.limit === Infinity ? 0 : track.limit, wanted);
}

function affectedSize(track: Track, { grows }: Phase): number {
  return grows === 'base' || track.limit === Infinity ? track.base : track.limit;
}

/** https://drafts.csswg.org/css-grid/#extra-space */
function accommodate(group: readonly SpanningItem[], phase: Phase): void {
  const touched: Track[] = [];
  for (const item of group) {
    const affected = item.tracks.filter((track) => phase.affects(track) && (!item.isFlexible || track.max === 'flex'));
    if (affected.length === 0) continue;
    const extra = item.tracks.reduce((left, track) => left - affectedSize(track, phase), phase.sizeOf(item) - item.gaps);
    for (const track of affected) track.increase = 0;
    if (extra > 0) (item.isFlexible ? shareByFlexFactor : shareUpToLimits)(affected, extra, phase);
    for (const track of affected) {
      if (track.planned < 0) touched.push(track);
      track.planned = Math.max(track.planned, track.increase);
    }
  }
  for (const track of touched) {
    track.isInfinitelyGrowable = phase.grows === 'limit' && phase.sizeOf === minContentOf && track.limit === Infinity;
    track[phase.grows] = affectedSize(track, phase) + track.planned;
    track.limit = Math.max(track.limit, track.base);
    track.planned = -1;
  }
}

function shareByFlexFactor(tracks: readonly Track[], extra: number): void {
  const total = tracks.reduce((sum, { flex }) => sum + flex, 0);
  for (const track of tracks) track.increase = total > 0 ? (extra * track.flex) / total : extra / tracks.length;
}

function shareUpToLimits(tracks: readonly Track[], extra: number, phase: Phase): void {
  const untilFitContent = (track: Track): number => track.fitContent - affectedSize(track, phase) - track.increase;
  const left = shareEqually(tracks, extra, (track) => {
    if (phase.grows === 'base') return track.limit - track.base;
    return track.limit === Infinity || track.isInfinitelyGrowable ? untilFitContent(track) : 0;
  });
  if (left <= 0) return;
  const preferred = tracks.filter(phase.growsBeyond);
  shareEqually(preferred.length > 0 ? preferred : tracks, left, phase.grows === 'base' ? () => Infinity : untilFitContent);
}

/** Adds to each track's `increase`, no more than it has room for, and returns what is left. */
export function shareEqually(tracks: readonly Track[], space: number, roomOf: (track: Track) => number): number {
  const byRoom = tracks.map((track) => ({ track, room: Math.max(0, roomOf(track)) })).sort((a, b) => a.room - b.room || 0);
  let left = space;
  byRoom.forEach(({ track, room }, index) => {
    const share = Math.min(room, left / (byRoom.length - index));
    track.increase += share;
    left -= share;
  });
  return left;
}
