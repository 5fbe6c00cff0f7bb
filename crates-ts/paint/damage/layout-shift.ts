// When a row comes or goes, those below it only move. So do their pixels.
import { EMPTY_RECT, type Rect, containsRect, unionRects } from '../../geometry/index.ts';
import type { Fragment } from '../../layout/index.ts';
import { Counter } from '../../perf/index.ts';
import { snapToDevice } from '../display/index.ts';
import { hasEffects } from '../effects/index.ts';
import type { Clip } from '../order/frame.ts';
import type { Spot } from '../order/spot.ts';
import { drawsItself } from './appearance.ts';
import type { Culprit } from './damage-causes.ts';
import { type PlannedShift, StationaryPixels, carriedBy, exposedBy, isPlainOver, mayDrawIn } from './stationary.ts';
import { visibleChildren } from './visible.ts';

/** A fragment that is in both frames, whole device pixels apart. */
export interface Move {
  readonly fragment: Fragment;
  readonly down: number;
  readonly from: Rect;
  readonly to: Rect;
  /** Known only while frames are explained. */
  readonly mover: Culprit | null;
}

/** Fewer than this are as quickly painted. */
const FEWEST_SHIFTED_PIXELS = 4096;

/** How many device pixels down a fragment has gone, if its own pixels are the same there; otherwise 0. */
export function distanceMoved(old: Spot, next: Spot): number {
  const { holdsBackdropFilter, holdsFixedBackground } = next.ink;
  if (old.x !== next.x || old.frame.plane.outer || next.frame.plane.outer || holdsBackdropFilter || holdsFixedBackground) return 0;
  const down = (next.y - old.y) * next.walk.context.scale;
  return Number.isInteger(down) ? down : 0;
}

/** A shift for the moves that go as far as the middle one. `marks` are drawn over the old fragments. Null if it would not pay. */
export function planLayoutShift(moves: readonly Move[], oldViewport: Spot, marks: readonly Rect[]): PlannedShift | null {
  const { down, mover } = moves[moves.length >> 1];
  const along = new Map(moves.filter((move) => move.down === down).map((move) => [move.fragment, move]));
  let area = EMPTY_RECT;
  for (const { from, to } of along.values()) area = unionRects(area, unionRects(from, to));
  if (area.width * (area.height - Math.abs(down)) < FEWEST_SHIFTED_PIXELS) return null;

  const found = new StationaryPixels(area);
  let clips: Clip | null = null;
  const search = (spot: Spot, isInUniformGroup: boolean): void => {
    const { fragment, frame, walk: { context } } = spot;
    // Whether clips and effects treat all of the area alike.
    const isUniform = isInUniformGroup && !frame.plane.outer && containsRect(snapToDevice(frame.visible, context.scale), area);
    if (isUniform && frame.clip !== clips) found.addClipCorners(frame);
    if (isUniform) clips = frame.clip;
    const move = along.get(fragment);
    if (move && !isUniform) for (const pixels of [move.from, move.to]) found.add(pixels);
    if (move || !mayDrawIn(spot, area)) return;
    context.perf.add(Counter.DamageNodesVisited);
    const isGroup = fragment.isBox && hasEffects(fragment.style);
    if (isUniform && !isGroup && drawsItself(fragment) && isPlainOver(spot, area)) found.addTrimmings(spot);
    else found.addOwn(spot);
    for (const child of visibleChildren(spot, [])) search(child, isInUniformGroup && !isGroup);
  };
  search(oldViewport, true);
  for (const pixels of marks) found.add(pixels);

  const shift = { area, by: { x: 0, y: down }, mover };
  const others = moves.filter((move) => move.down !== down).flatMap(({ from, to }) => [from, to]);
  return { shift, repainted: [...exposedBy(shift), ...found.rects, ...found.rects.map((pixels) => carriedBy(shift, pixels)), ...others] };
}
