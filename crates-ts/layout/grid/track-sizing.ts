import { Counter, type PerfCounters } from '../../perf/index.ts';
import type { Room } from './axis.ts';
import { type SpanningItem, resolveIntrinsicSizes, shareEqually } from './intrinsic-tracks.ts';
import type { Contributor, Track } from './track.ts';

export interface SizingInput {
  readonly room: Room;
  readonly gap: number;
  /** Without it, an indefinite size is found under a max-content constraint. */
  readonly isMinContent: boolean;
  readonly stretchesAutoTracks: boolean;
}

export function totalSizeOf(tracks: readonly Track[], gap: number): number {
  return Math.max(0, tracks.reduce((sum, track) => (track.isCollapsed ? sum : sum + track.base + gap), -gap));
}

/** Leaves each track's size in its `base`. https://drafts.csswg.org/css-grid/#algo-track-sizing */
export function sizeTracks(tracks: readonly Track[], contributors: readonly Contributor[], input: SizingInput, perf: PerfCounters): void {
  const { room, gap } = input;
  const items: SpanningItem[] = [];
  for (const contributor of contributors) {
    const spanned = tracks.slice(contributor.start, contributor.end);
    perf.add(Counter.IndexSteps, spanned.length);
    if (spanned.every((track) => track.isFixed)) continue;
    items.push({ contributor, tracks: spanned, gaps: gap * (spanned.length - 1), isFlexible: spanned.some(({ max }) => max === 'flex') });
  }
  perf.add(Counter.IndexSteps, tracks.length);
  resolveIntrinsicSizes(tracks, items);
  if (!input.isMinContent) {
    maximizeTracks(tracks, room.size === null ? Infinity : room.size - totalSizeOf(tracks, gap));
    expandFlexibleTracks(tracks, items, input);
  }
  if (input.stretchesAutoTracks) stretchAutoTracks(tracks, (room.size ?? room.min) - totalSizeOf(tracks, gap));
}

/** https://drafts.csswg.org/css-grid/#algo-grow-tracks */
function maximizeTracks(tracks: readonly Track[], free: number): void {
  if (free <= 0) return;
  const growing = tracks.filter((track) => track.limit > track.base);
  for (const track of growing) track.increase = free === Infinity ? track.limit - track.base : 0;
  if (free !== Infinity) shareEqually(growing, free, (track) => track.limit - track.base);
  for (const track of growing) track.base += track.increase;
}

/** https://drafts.csswg.org/css-grid/#algo-flex-tracks */
function expandFlexibleTracks(tracks: readonly Track[], items: readonly SpanningItem[], { room, gap }: SizingInput): void {
  const flexible = tracks.filter(({ max }) => max === 'flex');
  if (flexible.length === 0) return;
  let fraction = 0;
  if (room.size !== null) {
    fraction = sizeOfFr(flexible, room.size - totalSizeOf(tracks, gap));
  } else {
    for (const { base, flex } of flexible) fraction = Math.max(fraction, base / Math.max(1, flex));
    for (const item of items) {
      if (!item.isFlexible) continue;
      const free = item.contributor.maxContent() - totalSizeOf(item.tracks, gap);
      fraction = Math.max(fraction, sizeOfFr(item.tracks.filter(({ max }) => max === 'flex'), free));
    }
  }
  for (const track of flexible) track.base = Math.max(track.base, fraction * track.flex);
}

/** `free` is the space beyond the tracks' base sizes. https://drafts.csswg.org/css-grid/#algo-find-fr-size */
function sizeOfFr(flexible: readonly Track[], free: number): number {
  const neediestFirst = flexible.filter(({ flex }) => flex > 0).sort((a, b) => b.base / b.flex - a.base / a.flex);
  let leftover = neediestFirst.reduce((sum, { base }) => sum + base, free);
  let factors = neediestFirst.reduce((sum, { flex }) => sum + flex, 0);
  for (const { base, flex } of neediestFirst) {
    const fraction = leftover / Math.max(1, factors);
    if (fraction * flex >= base) return fraction;
    leftover -= base;
    factors -= flex;
  }
  return 0;
}

/** https://drafts.csswg.org/css-grid/#algo-stretch */
function stretchAutoTracks(tracks: readonly Track[], free: number): void {
  if (free <= 0) return;
  const stretching = tracks.filter(({ max }) => max === 'auto');
  for (const track of stretching) track.base += free / stretching.length;
}
