import type { Diagnostics } from '../../diagnostics/index.ts';
import type { ComputedStyle, TrackBreadth, TrackList, TrackRepeat, TrackSize } from '../../style/index.ts';
import { usedLength } from '../core/units.ts';
import { Axis, type Room, type Span, gapOf, trackListOf } from './axis.ts';

/** A number of tracks, cut to the limit. https://drafts.csswg.org/css-grid/#overlarge-grids */
export function withinTrackLimit(count: number, diagnostics: Diagnostics): number {
  const { gridTracks } = diagnostics.limits;
  if (count > gridTracks) diagnostics.reportExcess('gridTracks', "the number of a grid's tracks");
  return Math.min(count, gridTracks);
}

/** The lines that have each name, in rising order. */
export type NamedLines = ReadonlyMap<string, readonly number[]>;

/** The explicit grid along one axis. */
export interface Template {
  /** Areas, or a subgrid's span, can make it more than the number of sizes. */
  readonly trackCount: number;
  readonly sizes: readonly TrackSize[];
  readonly names: NamedLines;
  /** The tracks that collapse when they are empty. */
  readonly autoFit: Span | null;
  readonly diagnostics: Diagnostics;
}

/** What a subgrid takes from its parent before there are any sizes. */
export interface InheritedNames {
  readonly trackCount: number;
  readonly names: NamedLines;
}

const isAutoRepeat = (entry: TrackList['entries'][number]): entry is TrackRepeat =>
  entry.type === 'repeat' && typeof entry.count === 'string';

export function hasAutoRepeat(list: TrackList): boolean {
  return list.entries.some(isAutoRepeat);
}

class LineNamer {
  private readonly lines = new Map<string, Set<number>>();
  private readonly diagnostics: Diagnostics;
  private count = 0;

  constructor(diagnostics: Diagnostics) {
    this.diagnostics = diagnostics;
  }

  addAll(names: readonly string[], line: number): void {
    const { gridCells } = this.diagnostics.limits;
    if (this.count > gridCells) return;
    this.count += names.length;
    if (this.count > gridCells) this.diagnostics.reportExcess('gridCells', "the number of names for a grid's lines");
    else for (const name of names) this.add(name, line);
  }

  add(name: string, line: number): void {
    this.lines.set(name, (this.lines.get(name) ?? new Set<number>()).add(line));
  }

  /** https://drafts.csswg.org/css-grid/#implicit-named-lines */
  addAreas({ grid }: ComputedStyle, axis: Axis, lastLine: number): void {
    for (const area of grid.gridTemplateAreas?.areas ?? []) {
      this.add(`${area.name}-start`, Math.min(lastLine, axis === Axis.Columns ? area.columnStart : area.rowStart));
      this.add(`${area.name}-end`, Math.min(lastLine, axis === Axis.Columns ? area.columnEnd : area.rowEnd));
    }
  }

  finish(): NamedLines {
    return new Map([...this.lines].map(([name, lines]) => [name, [...lines].sort((a, b) => a - b)]));
  }
}

/** https://drafts.csswg.org/css-grid/#explicit-grids */
export function templateOf(style: ComputedStyle, axis: Axis, room: Room, diagnostics: Diagnostics): Template {
  const list = trackListOf(style, axis);
  const sizes: TrackSize[] = [];
  const namer = new LineNamer(diagnostics);
  const { gridTracks } = diagnostics.limits;
  let autoFit: Span | null = null;
  let wanted = 0;
  for (const entry of list.subgrid ? [] : list.entries) {
    const start = sizes.length;
    const count = entry.type !== 'repeat' ? 1 : typeof entry.count === 'number' ? entry.count : autoRepetitions(style, axis, entry, room);
    for (let round = 0; round < count && wanted <= gridTracks; round++) {
      for (const part of entry.type === 'repeat' ? entry.entries : [entry]) {
        if (part.type !== 'track') namer.addAll(part.names, sizes.length);
        else if (++wanted <= gridTracks) sizes.push(part);
      }
    }
    if (entry.type === 'repeat' && entry.count === 'auto-fit') autoFit = { start, end: sizes.length };
  }
  namer.addAreas(style, axis, gridTracks);
  const areas = style.grid.gridTemplateAreas;
  const trackCount = withinTrackLimit(Math.max(wanted, (axis === Axis.Columns ? areas?.columns : areas?.rows) ?? 0), diagnostics);
  return { trackCount, sizes, names: namer.finish(), autoFit, diagnostics };
}

/** A breadth as a length, or null if it is up to the content, flexible or an indefinite percentage. */
export function fixedBreadth(breadth: TrackBreadth, basis: number | null): number | null {
  if (typeof breadth === 'string' || (typeof breadth === 'object' && (basis === null || 'fr' in breadth))) return null;
  return Math.max(0, usedLength(breadth as Exclude<typeof breadth, { fr: number }>, basis ?? 0));
}

/** https://drafts.csswg.org/css-grid/#auto-repeat */
function autoRepetitions(style: ComputedStyle, axis: Axis, repeat: TrackRepeat, room: Room): number {
  const mustFit = room.size !== null || room.max !== Infinity;
  const available = room.size ?? (mustFit ? room.max : room.min);
  const gap = gapOf(style, axis, room.size);
  const extentOf = (entries: TrackList['entries'], least: number): number =>
    entries.reduce((sum, entry) => {
      if (entry.type === 'names' || entry === repeat) return sum;
      if (entry.type === 'repeat') return sum + extentOf(entry.entries, least) * Number(entry.count);
      return sum + gap + Math.max(least, fixedBreadth(entry.min, available) ?? 0, fixedBreadth(entry.max, available) ?? 0);
    }, 0);
  const rounds = (available + gap - extentOf(trackListOf(style, axis).entries, 0)) / extentOf(repeat.entries, 1);
  return Math.max(1, mustFit ? Math.floor(rounds) : Math.ceil(rounds));
}

/** How many lines a subgrid's list names, its automatic repetition aside. */
export function namedLineCount({ entries }: TrackList): number {
  return entries.reduce((sum, entry) => sum + (entry.type !== 'repeat' ? 1 : entry.entries.length * (Number(entry.count) || 0)), 0);
}

/** https://drafts.csswg.org/css-grid/#subgrid-line-name-inheritance */
export function subgridTemplateOf(
  style: ComputedStyle, axis: Axis, { trackCount, names }: InheritedNames, diagnostics: Diagnostics,
): Template {
  const list = trackListOf(style, axis);
  const namer = new LineNamer(diagnostics);
  for (const [name, lines] of names) for (const line of lines) namer.add(name, line);
  const spare = trackCount + 1 - namedLineCount(list);
  let line = 0;
  for (const entry of list.entries) {
    const parts = entry.type === 'repeat' ? entry.entries : [entry];
    const count = entry.type !== 'repeat' ? 1 : typeof entry.count === 'number' ? entry.count : Math.floor(spare / parts.length);
    for (let index = 0; index < count * parts.length && line <= trackCount; index++, line++) {
      const part = parts[index % parts.length];
      if (part.type === 'names') namer.addAll(part.names, line);
    }
  }
  namer.addAreas(style, axis, trackCount);
  return { trackCount, sizes: [], names: namer.finish(), autoFit: null, diagnostics };
}

/** The names on a stretch of explicit lines, counted from its start, or from its end for a subgrid that runs the other way. */
export function namesWithin(names: NamedLines, { start, end }: Span, isReversed: boolean): InheritedNames {
  const within = new Map<string, readonly number[]>();
  for (const [name, lines] of names) {
    const kept = lines.filter((line) => line >= start && line <= end);
    // An area that the subgrid cuts through starts or ends at the subgrid's edge.
    const [, area, side] = /^(.*)-(start|end)$/s.exec(name) ?? [];
    const overlaps = (names.get(`${area}-start`)?.[0] ?? end) < end && (names.get(`${area}-end`)?.[0] ?? start) > start;
    if (kept.length === 0 && side && overlaps) kept.push(side === 'start' ? start : end);
    if (kept.length > 0) within.set(name, isReversed ? kept.map((line) => end - line).reverse() : kept.map((line) => line - start));
  }
  return { trackCount: end - start, names: within };
}
