// Headers and sidebars that hide what scrolls under them. Their pixels need neither shifting nor repainting.
import {
  type Rect, containsRect, intersectRects, isEmptyRect, rectFromEdges, rectsOverlap, sameRect, scaleRect,
} from '../../geometry/index.ts';
import { type Fragment, Holds } from '../../layout/index.ts';
import { Counter } from '../../perf/index.ts';
import { edgeShape, hasOpaqueBackground } from '../decorations/index.ts';
import { snapToDevice } from '../display/index.ts';
import { hasEffects } from '../effects/index.ts';
import { decoratedBoxOf } from '../order/box-shapes.ts';
import { PaintOrder, type Painter } from '../order/paint-order.ts';
import { showsScrollbars } from '../order/scrollbars.ts';
import { Spot } from '../order/spot.ts';
import { drawsItself } from './appearance.ts';
import { ownPixelsOf } from './stationary.ts';
import { visibleChildren } from './visible.ts';

/** A scroller at one offset, and the boxes in it that do not scroll along. */
export interface ScrollState {
  readonly scroller: Spot;
  readonly pinned: readonly Spot[];
}

/** Each bar takes two walks to prove. */
const MOST_BARS = 4;

/** The scrollport, less the opaque bars along its sides that look the same at both offsets. */
export function withoutBars(port: Rect, before: ScrollState, after: ScrollState): Rect {
  let area = port;
  for (const bar of before.pinned.slice(0, MOST_BARS)) {
    const { scale } = bar.walk.context;
    const strip = intersectRects(snapToDevice(bar.borderRect, scale), area);
    const rest = isEmptyRect(strip) ? null : remainderOf(area, strip);
    const twin = rest && after.pinned.slice(0, MOST_BARS).find(({ fragment }) => fragment === bar.fragment);
    if (!twin || twin.x !== bar.x || twin.y !== bar.y || !isRigid(bar) || !hides(bar, strip) || !hides(twin, strip)) continue;
    if (liesOnTop(bar, strip, before.scroller) && liesOnTop(twin, strip, after.scroller)) area = rest;
  }
  return area;
}

/** Null unless the strip runs all along one side of the area. */
function remainderOf(area: Rect, strip: Rect): Rect | null {
  const [right, bottom] = [area.x + area.width, area.y + area.height];
  if (sameRect(area, strip)) return null;
  if (strip.width === area.width && strip.y === area.y) return rectFromEdges(area.x, strip.y + strip.height, right, bottom);
  if (strip.width === area.width && strip.y + strip.height === bottom) return rectFromEdges(area.x, area.y, right, strip.y);
  if (strip.height === area.height && strip.x === area.x) return rectFromEdges(strip.x + strip.width, area.y, right, bottom);
  if (strip.height === area.height && strip.x + strip.width === right) return rectFromEdges(area.x, area.y, strip.x, bottom);
  return null;
}

/** Whether it is drawn as one group, with nothing in it that a scroll could move or cut. */
function isRigid(bar: Spot): boolean {
  if (!bar.ink.isStackingContext || bar.fragment.holds & Holds.Sticky) return false;
  for (let spot = bar.parent; spot; spot = spot.parent) if (spot.fragment.isBox && hasEffects(spot.fragment.style)) return false;
  return true;
}

/** Whether the background of the box, or of one inside it, hides all that is behind the strip. */
function hides(spot: Spot, strip: Rect): boolean {
  const { fragment, frame, x, y, walk: { context: { scale, perf } } } = spot;
  const { box, style } = fragment;
  if (fragment.type !== 'box' || box.kind === 'paragraph' || box.kind.startsWith('table')) return false;
  if (frame.plane.outer || hasEffects(style) || !containsRect(snapToDevice(spot.borderRect, scale), strip)) return false;
  for (let { clip } = frame; clip; clip = clip.outer) if (clip.shape.type !== 'rect' || !containsRect(clip.shape.rect, strip)) return false;
  perf.add(Counter.DamageNodesVisited);
  const decorated = decoratedBoxOf(fragment, x, y);
  const isDrawn = style.ink.visibility === 'visible' && style.box.appearance === 'none' && box.principalElement?.localName !== 'fieldset';
  if (isDrawn && hasOpaqueBackground(decorated) && !style.background.backgroundAttachment.includes('local')) {
    return edgeShape(decorated, 'border-box', scale).type === 'rect';
  }
  return visibleChildren(spot, []).some((child) => hides(child, strip));
}

function liesOnTop(bar: Spot, strip: Rect, scroller: Spot): boolean {
  let viewport = bar;
  while (viewport.parent) viewport = viewport.parent;
  const { fragment, walk } = viewport;
  const drawn = new PaintOrder(new OrderProbe(bar.fragment, strip)).itemsOf(
    Spot.ofViewport(fragment, scaleRect(strip, 1 / walk.context.scale), walk),
  );
  const index = drawn.findIndex((spot) => spot.fragment === bar.fragment);
  return index >= 0 && drawn.slice(index).every((spot) => spot.fragment === bar.fragment || !scroller.scrolls(spot));
}

/** Lists, back to front, what draws in a strip. The bar stands for all that is in it. */
class OrderProbe implements Painter<Spot> {
  readonly visits = Counter.DamageNodesVisited;

  constructor(readonly closed: Fragment, private readonly strip: Rect) {}

  decorations(spot: Spot, out: Spot[]): void {
    if (spot.fragment === this.closed || (drawsItself(spot.fragment) && rectsOverlap(ownPixelsOf(spot), this.strip))) out.push(spot);
  }

  overBlocks(spot: Spot, out: Spot[]): void {
    if (spot.fragment.box.kind === 'table') out.push(spot);
  }

  content(spot: Spot, out: Spot[]): void {
    this.decorations(spot, out);
  }

  outline(spot: Spot, out: Spot[]): void {
    if (spot.fragment.style.decoration.outlineStyle !== 'none') out.push(spot);
  }

  scrollbars(spot: Spot, out: Spot[]): void {
    if (showsScrollbars(spot.fragment)) out.push(spot);
  }

  group(spot: Spot, items: Spot[], out: Spot[]): void {
    if (spot.fragment.style.effects.backdropFilter.length > 0) out.push(spot);
    for (const item of items) out.push(item);
  }
}
