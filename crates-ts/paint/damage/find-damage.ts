import {
  EMPTY_RECT, type Rect, inflateRect, mapRect, rectFromEdges, rectsOverlap, sameMatrix, sameRect, scaleRect, spanRects, translateRect,
} from '../../geometry/index.ts';
import { type Box, type Fragment, Holds } from '../../layout/index.ts';
import { Counter } from '../../perf/index.ts';
import type { BoxShape, PaintContext } from '../display/index.ts';
import { backdropReach } from '../effects/index.ts';
import { overflowClipOf } from '../order/box-shapes.ts';
import type { Frame } from '../order/frame.ts';
import { Spot } from '../order/spot.ts';
import { compositesBySize, compositesTheSame, drawsItself, edgeDepthOf, looksTheSame } from './appearance.ts';
import { DamageRegion } from './damage-region.ts';

/** The device pixels that differ between two trees of fragments. It enters only what has changed and can be seen. */
export function findDamage(old: Fragment, next: Fragment, surface: Rect, context: PaintContext): DamageRegion {
  const walk = { context, snapsToPixels: true };
  const visible = scaleRect(surface, 1 / context.scale);
  const finder = new DamageFinder(context);
  const [before, after] = [Spot.ofViewport(old, visible, walk), Spot.ofViewport(next, visible, walk)];
  if (canvasDiffers(before, after)) finder.region.add(surface);
  else finder.compare(before, after);
  finder.spreadThroughBackdrops(after);
  return finder.region;
}

/** The canvas's background images are placed by the root's box. */
function canvasDiffers(old: Spot, next: Spot): boolean {
  if (!looksTheSame(old.fragment, next.fragment)) return true;
  if (next.fragment.style.background.backgroundImage.every((image) => image === null)) return false;
  const [a, b] = [old, next].map((spot) => (spot.fragment.children.length > 0 ? spot.child(spot.fragment.children[0]) : spot));
  return !sameRect(a.borderRect, b.borderRect) || !sameRect(a.fragment.contentRect, b.fragment.contentRect);
}

class DamageFinder {
  readonly region = new DamageRegion();
  private readonly context: PaintContext;

  constructor(context: PaintContext) {
    this.context = context;
  }

  compare(old: Spot, next: Spot): void {
    const a = old.fragment;
    const b = next.fragment;
    const isInPlace = old.x === next.x && old.y === next.y && sameMatrix(old.frame.plane.matrix, next.frame.plane.matrix);
    if (a === b && movesAsOne(next)) {
      this.context.perf.add(Counter.IndexSteps);
      if (!isInPlace) this.addBoth(old, next);
      return;
    }
    this.context.perf.add(Counter.DamageNodesVisited);
    const isSameShape = isInPlace && a.width === b.width && a.height === b.height;
    if (b.isBox && !this.groupsAlike(old, next, isSameShape)) return this.addBoth(old, next);
    if (next.parent) this.compareOwnDrawing(old, next, isSameShape);
    this.compareClips(old, next);
    this.compareChildren(visibleChildren(old, []), visibleChildren(next, []));
  }

  /** A backdrop filter reads the pixels around it, so damage that touches those takes in all of them. */
  spreadThroughBackdrops(viewport: Spot): void {
    const zones: Rect[] = [];
    const gather = (spot: Spot): void => {
      if (!spot.ink.holdsBackdropFilter) return;
      const reach = spot.fragment.isBox ? backdropReach(spot.fragment.style) : -1;
      if (reach >= 0) zones.push(unclippedPixelsOf(spot, inflateRect(spot.borderRect, reach + 1), viewport));
      visibleChildren(spot, []).forEach(gather);
    };
    if (this.region.rects.length > 0) gather(viewport);
    for (let zone; (zone = zones.find((pixels) => this.region.overlaps(pixels) && !this.region.covers(pixels))); ) this.region.add(zone);
  }

  private groupsAlike(old: Spot, next: Spot, isSameShape: boolean): boolean {
    const { style } = next.fragment;
    if (!compositesTheSame(old.fragment.style, style) || !sameMatrix(old.frame.plane.matrix, next.frame.plane.matrix)) return false;
    if (old.ink.isStackingContext !== next.ink.isStackingContext) return false;
    if (next.ink.isStackingContext && old.ink.holdsBlending !== next.ink.holdsBlending) return false;
    return !compositesBySize(style) || (isSameShape && looksTheSame(old.fragment, next.fragment));
  }

  private compareOwnDrawing(old: Spot, next: Spot, isSameShape: boolean): void {
    const a = old.fragment;
    const b = next.fragment;
    if (!drawsItself(a) && !drawsItself(b)) return;
    const scrollsBackground = b.isBox && b.style.background.backgroundAttachment.includes('local');
    const isAlike = looksTheSame(a, b) && !(scrollsBackground && a !== b);
    if (isAlike && isSameShape) return;
    const depth = isAlike && b.type === 'box' ? edgeDepthOf(b) : Infinity;
    if (2 * depth < Math.min(a.width, a.height, b.width, b.height)) this.addMovedEdges(old.borderRect, next.borderRect, depth, old.frame, next.frame);
    else for (const spot of [old, next]) this.add(translateRect(spot.ink.own, spot.x, spot.y), spot.frame);
  }

  private compareClips(old: Spot, next: Spot): void {
    const { scale } = this.context;
    const [a, b] = [old, next].map(({ fragment, x, y }) => overflowClipOf(fragment, x, y, scale));
    if (!a && !b) return;
    if (!a || !b || !sameCorners(a, b)) this.addBoth(old, next);
    else this.addMovedEdges(scaleRect(a.rect, 1 / scale), scaleRect(b.rect, 1 / scale), cornerSizeOf(b) / scale, old.frame, next.frame);
  }

  /** Pairs children by box. Any pairing is sound as long as it keeps their order: what is left over is damage. */
  private compareChildren(old: readonly Spot[], next: readonly Spot[]): void {
    let start = 0;
    for (; start < old.length && start < next.length && isSameThing(old[start], next[start]); start++) this.compare(old[start], next[start]);
    if (start === old.length && start === next.length) return;
    const waiting = new Map<Box, number[]>();
    for (let index = old.length - 1; index >= start; index--) {
      const { box } = old[index].fragment;
      if (!waiting.get(box)?.push(index)) waiting.set(box, [index]);
    }
    let unpaired = start;
    for (const spot of next.slice(start)) {
      const index = waiting.get(spot.fragment.box)?.pop() ?? -1;
      if (index < unpaired || !isSameThing(old[index], spot)) this.addWhole(spot);
      else {
        while (unpaired < index) this.addWhole(old[unpaired++]);
        this.compare(old[unpaired++], spot);
      }
    }
    for (const spot of old.slice(unpaired)) this.addWhole(spot);
  }

  private addBoth(old: Spot, next: Spot): void {
    this.addWhole(old);
    this.addWhole(next);
  }

  private addWhole(spot: Spot): void {
    this.add(translateRect(spot.ink.local, spot.x, spot.y), spot.frame);
    if (!movesAsOne(spot)) for (const child of visibleChildren(spot, [])) this.addWhole(child);
  }

  private addMovedEdges(a: Rect, b: Rect, depth: number, oldFrame: Frame, nextFrame: Frame): void {
    for (const area of areasBetween(a, b, depth, 1 / this.context.scale)) {
      this.add(area, oldFrame);
      this.add(area, nextFrame);
    }
  }

  private add(area: Rect, frame: Frame): void {
    this.region.add(frame.pixelsOf(area));
  }
}

/** Where two boxes differ that are alike from `depth` inside their edges. */
function areasBetween(a: Rect, b: Rect, depth: number, pixel: number): Rect[] {
  if (sameRect(a, b)) return [];
  if (Math.min(a.width, a.height, b.width, b.height) < pixel) return [inflateRect(a, pixel), inflateRect(b, pixel)];
  const { x: left, y: top, width, height } = spanRects(a, b);
  const [right, bottom] = [left + width, top + height];
  const inward = depth > 0 ? depth + pixel : 0;
  const strips = [
    a.y !== b.y && rectFromEdges(left, top, right, Math.max(a.y, b.y) + inward),
    a.y + a.height !== b.y + b.height && rectFromEdges(left, Math.min(a.y + a.height, b.y + b.height) - inward, right, bottom),
    a.x !== b.x && rectFromEdges(left, top, Math.max(a.x, b.x) + inward, bottom),
    a.x + a.width !== b.x + b.width && rectFromEdges(Math.min(a.x + a.width, b.x + b.width) - inward, top, right, bottom),
  ].filter((strip) => strip !== false);
  return strips.length > 2 || !rectsOverlap(a, b) ? [a, b] : strips;
}

function isSameThing({ fragment: a }: Spot, { fragment: b }: Spot): boolean {
  return a.box === b.box && a.type === b.type;
}

/** False if something in it is placed by a scroller or a containing block outside it. */
function movesAsOne({ fragment, ink }: Spot): boolean {
  return ink.absolute === EMPTY_RECT && ink.fixed === EMPTY_RECT && !(fragment.holds & Holds.Sticky);
}

/** Runs are looked through: how children are grouped into them says nothing about pixels. */
function visibleChildren(parent: Spot, out: Spot[]): Spot[] {
  const { children } = parent.fragment;
  parent.walk.context.perf.add(Counter.IndexSteps, children.length);
  for (const placement of children) {
    if (!parent.mayShow(placement)) continue;
    if (placement.fragment.type === 'run') visibleChildren(parent.child(placement), out);
    else out.push(parent.child(placement));
  }
  return out;
}

function unclippedPixelsOf({ frame: { plane } }: Spot, area: Rect, viewport: Spot): Rect {
  return viewport.frame.pixelsOf(mapRect(plane.toViewport, area));
}

function cornerSizeOf(shape: BoxShape): number {
  return shape.type === 'rect' ? 0 : Math.max(...shape.radii.flatMap(({ x, y }) => [x, y]));
}

function sameCorners(a: BoxShape, b: BoxShape): boolean {
  if (a.type === 'rect' || b.type === 'rect') return a.type === b.type;
  return a.radii.every(({ x, y }, corner) => x === b.radii[corner].x && y === b.radii[corner].y);
}
