import {
  IDENTITY, type Rect, containsRect, inflateRect, intersectRects, keepsAxes, mapRect, rectsOverlap, sameMatrix, sameRect, scaleRect,
  spanRects, translateRect,
} from '../../geometry/index.ts';
import { type Box, type Fragment, fragmentAt, isBare, locate } from '../../layout/index.ts';
import { Counter, Mark } from '../../perf/index.ts';
import type { PaintContext } from '../display/index.ts';
import { backdropReach, hasMask } from '../effects/index.ts';
import { overflowClipOf } from '../order/box-shapes.ts';
import type { Frame } from '../order/frame.ts';
import { shownThumbsOf, showsScrollbars } from '../order/scrollbars.ts';
import { Spot, type Walk } from '../order/spot.ts';
import { svgChanges } from '../svg/index.ts';
import { compositesBySize, compositesTheSame, differsInPictureAlone, drawsItself, edgeDepthOf, looksTheSame } from './appearance.ts';
import { DamageCauses } from './damage-causes.ts';
import { DamageRegion } from './damage-region.ts';
import { type Move, distanceMoved, planLayoutShift } from './layout-shift.ts';
import { areasBetween, cornerSizeOf, sameCorners } from './moved-edges.ts';
import { planScrollShift } from './scroll-shift.ts';
import { type PixelShift, carriedBy, pixelsOf } from './stationary.ts';
import { movesAsOne, tableLeftBy, visibleChildren } from './visible.ts';

/** How to turn the pixels of one frame into those of the next: first the shift, if any, and then the repainting. */
export interface FrameDamage {
  readonly shift: PixelShift | null;
  readonly region: DamageRegion;
}

export interface DamageSources {
  readonly old: Fragment;
  readonly next: Fragment;
  /** A box that was asked to scroll between the two. */
  readonly scrolled: Box | null;
  /** Device pixels that changed for reasons which no fragment shows. */
  readonly extra: readonly Rect[];
  /** The device pixels of the selection and the caret in the next frame. */
  readonly marked: readonly Rect[];
}

/** Compares two trees of fragments. It enters only what has changed and can be seen. */
export function findDamage({ old, next, scrolled, extra, marked }: DamageSources, surface: Rect, context: PaintContext): FrameDamage {
  const walk: Walk = { context, snapsToPixels: true };
  const visible = scaleRect(surface, 1 / context.scale);
  const finder = new DamageFinder(context);
  const { region } = finder;
  const after = Spot.ofViewport(next, visible, walk);
  if (canvasDiffers(Spot.ofViewport(old, visible, walk), after)) {
    region.add(surface);
    context.perf.trace?.claimFor(next.box, looksTheSame(old, next) ? Mark.Path : Mark.Restyled, region.rects);
    return { shift: null, region };
  }
  const [from, to] = [old, next].map((root) => (scrolled ? locate(scrolled, root, context.perf)[0] : undefined));
  let shift: PixelShift | null = null;
  let oldWalk = walk;
  if (from && to) {
    const offset = fragmentAt(to).scroll;
    const rescrolledWalk = { context, snapsToPixels: true, rescrolled: { fragment: fragmentAt(from), offset } };
    const plan = planScrollShift(Spot.at(from, walk, visible), Spot.at(from, rescrolledWalk, visible), offset);
    if (plan) {
      // The old pixels are then those of the old tree at the new offset.
      [shift, oldWalk] = [plan.shift, rescrolledWalk];
      for (const pixels of plan.repainted) region.add(pixels);
      for (const pixels of extra) region.add(carriedBy(plan.shift, pixels));
    }
  }
  context.perf.trace?.claimFor(scrolled, Mark.Placed, region.rects);
  for (const pixels of extra) region.add(intersectRects(pixels, surface));
  const before = Spot.ofViewport(old, visible, oldWalk);
  finder.compare(before, after);
  if (shift) finder.repaintMoves();
  else shift = finder.shiftMoves(before, [...extra, ...marked]);
  finder.spreadThroughBackdrops(after, shift);
  return { shift, region };
}

/** The canvas's background images are placed by the root's box. */
function canvasDiffers(old: Spot, next: Spot): boolean {
  if (!looksTheSame(old.fragment, next.fragment)) return true;
  if (next.fragment.style.background.backgroundImage.every((image) => image === null)) return false;
  const [a, b] = [old, next].map(({ fragment: viewport }) => {
    const { fragment, x, y } = viewport.children[0] ?? { fragment: viewport, x: 0, y: 0 };
    const { borderRect, paddingRect, contentRect } = fragment;
    return [borderRect, paddingRect, contentRect].map((area) => translateRect(area, x - viewport.scroll.x, y - viewport.scroll.y));
  });
  return a.some((area, index) => !sameRect(area, b[index]));
}

class DamageFinder {
  readonly region = new DamageRegion();
  private readonly context: PaintContext;
  private readonly causes: DamageCauses | null;
  /** Not yet part of the region. */
  private readonly moves: Move[] = [];

  constructor(context: PaintContext) {
    this.context = context;
    this.causes = context.perf.trace && new DamageCauses(context.perf.trace);
  }

  compare(old: Spot, next: Spot): void {
    const isInPlace = old.x === next.x && old.y === next.y && sameMatrix(old.frame.plane.matrix, next.frame.plane.matrix);
    this.causes?.enterPair(old.fragment, next.fragment, isInPlace);
    this.comparePair(old, next, isInPlace);
    this.causes?.leave();
  }

  private comparePair(old: Spot, next: Spot, isInPlace: boolean): void {
    const a = old.fragment;
    const b = next.fragment;
    if (a === b && movesAsOne(next)) {
      this.context.perf.add(Counter.IndexSteps);
      if (!isInPlace) this.noteMove(old, next);
      return;
    }
    this.context.perf.add(Counter.DamageNodesVisited);
    const isSameShape = isInPlace && a.width === b.width && a.height === b.height;
    if (b.isBox && !this.groupsAlike(old, next, isSameShape)) return this.addBoth(old, next);
    if (next.parent) this.compareOwnDrawing(old, next, isSameShape);
    this.compareClips(old, next);
    this.compareThumbs(old, next);
    this.compareChildren(visibleChildren(old, []), visibleChildren(next, []));
  }

  repaintMoves(): void {
    for (const { from, to } of this.moves) {
      this.region.add(from);
      this.region.add(to);
    }
  }

  /** Shifts the pixels of what has only moved, if that spares half of them; otherwise they are repainted. */
  shiftMoves(oldViewport: Spot, marks: readonly Rect[]): PixelShift | null {
    const plan = this.moves.length > 0 ? planLayoutShift(this.moves, oldViewport, marks) : null;
    const left = new DamageRegion();
    for (const pixels of plan?.repainted ?? []) left.add(pixels);
    if (!plan || 2 * left.area > plan.shift.area.width * plan.shift.area.height) {
      this.repaintMoves();
      return null;
    }
    for (const pixels of left.rects) this.region.add(pixels);
    return plan.shift;
  }

  /** A backdrop filter reads the pixels around it, so damage that touches those takes in all of them. */
  spreadThroughBackdrops(viewport: Spot, shift: PixelShift | null): void {
    const zones: Rect[] = [];
    const gather = (spot: Spot): void => {
      if (!spot.ink.holdsBackdropFilter) return;
      const reach = spot.fragment.isBox ? backdropReach(spot.fragment.style) : -1;
      if (reach >= 0) zones.push(unclippedPixelsOf(spot, inflateRect(spot.borderRect, reach + 1), viewport));
      visibleChildren(spot, []).forEach(gather);
    };
    if (this.region.rects.length > 0) gather(viewport);
    // At the edge of shifted pixels it reads some that have not moved along, or mirrors others than before.
    const crossesEdge = (zone: Rect, area: Rect): boolean => rectsOverlap(zone, area) && !containsRect(inflateRect(area, -1), zone);
    if (shift) for (const zone of zones) if (crossesEdge(zone, shift.area)) this.region.addUndivided(zone);
    for (let zone; (zone = zones.find((pixels) => this.region.overlaps(pixels) && !this.region.covers(pixels))); ) {
      this.region.addUndivided(zone);
    }
  }

  private groupsAlike(old: Spot, next: Spot, isSameShape: boolean): boolean {
    const { style } = next.fragment;
    if (!compositesTheSame(old.fragment.style, style) || !sameMatrix(old.frame.plane.matrix, next.frame.plane.matrix)) return false;
    if (old.ink.isStackingContext !== next.ink.isStackingContext) return false;
    if (next.ink.isStackingContext && old.ink.holdsBlending !== next.ink.holdsBlending) return false;
    // A mask is drawn as far as the ink goes. Under a transform that edge is anti-aliased, and fades what lies along it.
    if (hasMask(style) && !sameMatrix(next.frame.plane.toViewport, IDENTITY) && !sameRect(old.inkBounds, next.inkBounds)) return false;
    return isBare(style) || !compositesBySize(style) || (isSameShape && looksTheSame(old.fragment, next.fragment));
  }

  private compareOwnDrawing(old: Spot, next: Spot, isSameShape: boolean): void {
    const a = old.fragment;
    const b = next.fragment;
    if (!drawsItself(a) && !drawsItself(b)) return;
    const scrollsBackground = b.isBox && b.style.background.backgroundAttachment.includes('local');
    const isAlike = looksTheSame(a, b) && !(scrollsBackground && a !== b);
    if (isAlike && isSameShape) return;
    const changes = isSameShape && differsInPictureAlone(a, b) ? svgChanges(a, b, next.x, next.y, this.context) : null;
    if (changes) {
      const inks = [old, next].map(({ ink, x, y }) => translateRect(ink.own, x, y));
      for (const area of changes) this.add(intersectRects(area, spanRects(inks[0], inks[1])), next.frame);
      return;
    }
    this.addGridUnder(old);
    this.addGridUnder(next);
    const depth = isAlike && b.type === 'box' ? edgeDepthOf(b) : Infinity;
    const hasPlainMiddle = 2 * depth < Math.min(a.width, a.height, b.width, b.height);
    if (hasPlainMiddle) this.addMovedEdges(old.borderRect, next.borderRect, depth, old.frame, next.frame);
    else for (const spot of [old, next]) this.add(translateRect(spot.ink.own, spot.x, spot.y), spot.frame);
  }

  private compareClips(old: Spot, next: Spot): void {
    const { scale } = this.context;
    const a = overflowClipOf(old.fragment, old.x, old.y, scale);
    const b = overflowClipOf(next.fragment, next.x, next.y, scale);
    if (!a && !b) return;
    if (!a || !b || !sameCorners(a, b)) this.addBoth(old, next);
    else if (!sameRect(a.rect, b.rect)) {
      this.addMovedEdges(scaleRect(a.rect, 1 / scale), scaleRect(b.rect, 1 / scale), cornerSizeOf(b) / scale, old.frame, next.frame);
    }
  }

  private compareThumbs(old: Spot, next: Spot): void {
    if (!showsScrollbars(old.fragment) && !showsScrollbars(next.fragment)) return;
    const [a, b] = [old, next].map(({ fragment, x, y }) => shownThumbsOf(fragment, x, y, this.context));
    for (const thumb of a) if (!b.some((other) => sameRect(thumb, other))) this.add(thumb, old.frame);
    for (const thumb of b) if (!a.some((other) => sameRect(thumb, other))) this.add(thumb, next.frame);
  }

  /** Pairs children by box. Any pairing is sound as long as it keeps their order: what is left over is damage. */
  private compareChildren(old: readonly Spot[], next: readonly Spot[]): void {
    let start = 0;
    for (; start < old.length && start < next.length && isSameThing(old[start], next[start]); start++) {
      this.compare(old[start], next[start]);
    }
    if (start === old.length && start === next.length) return;
    const waiting = new Map<Box, number[]>();
    for (let index = old.length - 1; index >= start; index--) {
      const { box } = old[index].fragment;
      if (!waiting.get(box)?.push(index)) waiting.set(box, [index]);
    }
    let unpaired = start;
    for (const spot of next.slice(start)) {
      const index = waiting.get(spot.fragment.box)?.pop() ?? -1;
      if (index < unpaired || !isSameThing(old[index], spot)) this.addLone(spot);
      else {
        while (unpaired < index) this.addLone(old[unpaired++]);
        this.compare(old[unpaired++], spot);
      }
    }
    for (const spot of old.slice(unpaired)) this.addLone(spot);
  }

  private addLone(spot: Spot): void {
    this.causes?.enterLone(spot.fragment);
    this.addWhole(spot);
    this.causes?.leave();
  }

  private noteMove(old: Spot, next: Spot): void {
    const down = distanceMoved(old, next);
    if (down === 0 || tableLeftBy(old) || tableLeftBy(next)) return this.addBoth(old, next);
    const move = { fragment: next.fragment, down, from: pixelsOf(old), to: pixelsOf(next), mover: this.causes?.mover ?? null };
    this.moves.push(move);
    this.context.perf.trace?.claim(move.from);
    this.context.perf.trace?.claim(move.to);
  }

  private addBoth(old: Spot, next: Spot): void {
    this.addWhole(old);
    this.addWhole(next);
  }

  /** Collapsed borders, and the backgrounds of columns, stay in the grid when a part of a table is moved out of it. */
  private addGridUnder(part: Spot): void {
    const table = tableLeftBy(part);
    if (table) this.add(table.borderRect, table.frame);
  }

  private addWhole(spot: Spot): void {
    this.addGridUnder(spot);
    this.add(translateRect(spot.ink.local, spot.x, spot.y), spot.frame);
    if (!movesAsOne(spot)) for (const child of visibleChildren(spot, [])) this.addWhole(child);
  }

  private addMovedEdges(a: Rect, b: Rect, depth: number, oldFrame: Frame, nextFrame: Frame): void {
    const areas = areasBetween(a, b, depth, 1 / this.context.scale);
    // All of a slanted edge is anti-aliased anew when one of its ends moves.
    if (areas.length > 0 && !keepsAxes(nextFrame.plane.toViewport)) areas.push(a, b);
    for (const area of areas) {
      this.add(area, oldFrame);
      this.add(area, nextFrame);
    }
  }

  private add(area: Rect, frame: Frame): void {
    const pixels = frame.pixelsOf(area);
    this.region.add(pixels);
    this.context.perf.trace?.claim(pixels);
  }
}

function isSameThing({ fragment: a }: Spot, { fragment: b }: Spot): boolean {
  return a.box === b.box && a.type === b.type;
}

function unclippedPixelsOf({ frame: { plane } }: Spot, area: Rect, viewport: Spot): Rect {
  return viewport.frame.pixelsOf(mapRect(plane.toViewport, area));
}
