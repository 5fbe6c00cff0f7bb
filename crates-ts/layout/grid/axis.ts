import type { ComputedStyle, TrackList } from '../../style/index.ts';
import { usedLength } from '../core/units.ts';

/** Offsets along the columns run from the inline start: they are mirrored only when an item is placed. */
export enum Axis {
  Columns,
  Rows,
}

export type ByAxis<Value> = [Value, Value];

/** From one grid line to a later one. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

/** The content box along one axis. Its limits count only while its size is indefinite. */
export interface Room {
  readonly size: number | null;
  readonly min: number;
  readonly max: number;
}

export function definiteRoom(size: number): Room {
  return { size, min: size, max: size };
}

export const ANY_ROOM: Room = { size: null, min: 0, max: Infinity };

export function trackListOf({ grid }: ComputedStyle, axis: Axis): TrackList {
  return axis === Axis.Columns ? grid.gridTemplateColumns : grid.gridTemplateRows;
}

/** `normal` is 0 in a grid, and the parent's gap in a subgrid. */
export function gapOf({ flex }: ComputedStyle, axis: Axis, basis: number | null, normal = 0): number {
  const gap = axis === Axis.Columns ? flex.columnGap : flex.rowGap;
  return gap === 'normal' ? normal : usedLength(gap, basis ?? 0);
}
