import { IDENTITY, type Point, type Rect, alphaOf, isEmptyRect, rectsOverlap } from '../../geometry/index.ts';
import type { Fragment } from '../../layout/index.ts';
import { Counter } from '../../perf/index.ts';
import { usedColor } from '../../style/index.ts';
import { snapToDevice } from '../display/index.ts';
import { hasEffects } from '../effects/index.ts';
import type { Spot } from '../order/spot.ts';
import { zIndexOf } from '../order/stacking.ts';
import { drawsItself } from './appearance.ts';
import { withoutBars } from './pinned-bars.ts';
import { type PlannedShift, StationaryPixels, carriedBy, exposedBy, isPlainOver, ownPixelsOf } from './stationary.ts';
import { movesAsOne, visibleChildren } from './visible.ts';

/**
 * How to turn the pixels of a scroller into those of the same fragments at another offset, `after`.
 * Null unless what lies behind them is plain.
 */
export function planScrollShift(before: Spot, after: Spot, offset: Point): PlannedShift | null {
  const { contentFrame, fragment: { scroll }, walk: { context: { scale } } } = before;
  const port = snapToDevice(contentFrame.visible, scale);
  const by = { x: Math.round((scroll.x - offset.x) * scale), y: Math.round((scroll.y - offset.y) * scale) };
  const keepsPixels = ({ width, height }: Rect): boolean => Math.abs(by.x) < width && Math.abs(by.y) < height;
  if (isEmptyRect(contentFrame.visible) || !keepsPixels(port) || (by.x === 0 && by.y === 0)) return null;
  if (contentFrame.plane.outer || contentFrame.plane.matrix !== IDENTITY || !hasPlainBackdrop(before, port)) return null;
  const [pinnedBefore, pinnedAfter] = [before, after].map((scroller) => pinnedIn(scroller, by));
  const area = withoutBars(port, { scroller: before, pinned: pinnedBefore.boxes }, { scroller: after, pinned: pinnedAfter.boxes });
  if (!keepsPixels(area)) return null;
  const shift = { area, by };
  const around = stationaryAround(before, area);
  const carried = [...stationaryWithin(pinnedBefore, area), ...around].map((pixels) => carriedBy(shift, pixels));
  return { shift, repainted: [...exposedBy(shift), ...carried, ...stationaryWithin(pinnedAfter, area), ...around] };
}

function hasPlainBackdrop(scroller: Spot, area: Rect): boolean {
  let isCovered = false;
  for (let spot: Spot | null = scroller; spot; spot = spot.parent) {
    const { fragment } = spot;
    if (!fragment.isBox) continue;
    if (hasEffects(fragment.style) || spot.ink.holdsBlending || (zIndexOf(fragment) ?? 0) < 0) return false;
    if (isCovered || !drawsItself(fragment) || !rectsOverlap(ownPixelsOf(spot), area)) continue;
    if (!isPlainOver(spot, area)) return false;
    isCovered = alphaOf(usedColor(fragment.style.background.backgroundColor, fragment.style)) === 255;
  }
  return true;
}

/** The parts of a scroller's content that do not scroll along. */
interface Pinned {
  readonly boxes: Spot[];
  readonly backgrounds: Spot[];
}

function sticksAgainst({ style: { box, spacing } }: Fragment, by: Point): boolean {
  if (box.position !== 'sticky') return false;
  const { top, right, bottom, left } = spacing;
  return (by.y !== 0 && (top !== 'auto' || bottom !== 'auto')) || (by.x !== 0 && (left !== 'auto' || right !== 'auto'));
}

function pinnedIn(scroller: Spot, by: Point): Pinned {
  const pinned: Pinned = { boxes: [], backgrounds: [] };
  const search = (parent: Spot): void => {
    for (const spot of visibleChildren(parent, [])) {
      const { fragment } = spot;
      if (fragment.isBox && (sticksAgainst(fragment, by) || !scroller.scrolls(spot))) pinned.boxes.push(spot);
      else if (!movesAsOne(spot) || spot.ink.holdsFixedBackground) {
        if (fragment.isBox && fragment.style.background.backgroundAttachment.includes('fixed')) pinned.backgrounds.push(spot);
        search(spot);
      }
    }
  };
  search(scroller);
  return pinned;
}

function stationaryWithin({ boxes, backgrounds }: Pinned, area: Rect): Rect[] {
  const found = new StationaryPixels(area);
  for (const spot of boxes) found.addSubtree(spot);
  for (const spot of backgrounds) found.addOwn(spot);
  return found.rects;
}

/** What the scroller's ancestors, and all that is beside them, draw in the area. */
function stationaryAround(scroller: Spot, area: Rect): Rect[] {
  const found = new StationaryPixels(area);
  found.addClipCorners(scroller.contentFrame);
  for (let spot: Spot | null = scroller, below: Fragment | null = null; spot; below = spot.fragment, spot = spot.parent) {
    found.addTrimmings(spot);
    for (const placement of below ? spot.fragment.children : []) {
      if (placement.fragment === below || !spot.mayShow(placement)) spot.walk.context.perf.add(Counter.IndexSteps);
      else found.addSubtree(spot.child(placement));
    }
  }
  return found.rects;
}
