import { type Element, flatParent } from '../../dom/index.ts';
import { type Point, containsPoint, invert, mapPoint, rect } from '../../geometry/index.ts';
import { type Fragment, TextDetails } from '../../layout/index.ts';
import { Counter } from '../../perf/index.ts';
import { hitsRoundedBox } from '../decorations/index.ts';
import type { BoxShape, PaintContext } from '../display/index.ts';
import { hitsClipPath } from '../effects/index.ts';
import { decoratedBoxOf } from '../order/box-shapes.ts';
import type { Frame } from '../order/frame.ts';
import { PaintOrder, type Painter } from '../order/paint-order.ts';
import { Spot } from '../order/spot.ts';

export interface Hit {
  readonly spot: Spot;
  /** The point, from the top left of the fragment's border box. */
  readonly local: Point;
}

const PROBE = 1 / 1024;

/** The fragments under a point of the viewport, front to back. */
export function hitTest(root: Fragment, point: Point, context: PaintContext): Hit[] {
  context.perf.add(Counter.HitTests);
  const viewport = Spot.ofViewport(root, rect(point.x, point.y, PROBE, PROBE), { context, snapsToPixels: false });
  return new PaintOrder(new HitCollector(point)).itemsOf(viewport).reverse();
}

/** Null where only the viewport is hit. */
export function elementOfHit({ spot }: Hit): Element | null {
  const { details } = spot.fragment;
  if (details instanceof TextDetails && details.node) return flatParent(details.node) as Element | null;
  for (let at: Spot | null = spot; at; at = at.parent) {
    const { element, rare } = at.fragment.box;
    if (element ?? rare.splitInline?.element) return element ?? rare.splitInline?.element ?? null;
  }
  return null;
}

class HitCollector implements Painter<Hit> {
  readonly visits = Counter.HitTestNodesVisited;
  private readonly point: Point;

  constructor(point: Point) {
    this.point = point;
  }

  decorations(spot: Spot, out: Hit[]): void {
    const { kind } = spot.fragment.box;
    // A table's cells stand for its rows and columns.
    if (kind === 'table-cell' || !kind.startsWith('table-')) this.test(spot, out);
  }

  content(spot: Spot, out: Hit[]): void {
    const { type, box } = spot.fragment;
    if (type === 'text' || type === 'line' || box.kind === 'replaced') this.test(spot, out);
  }

  overBlocks(): void {}

  outline(): void {}

  group(spot: Spot, hits: Hit[], out: Hit[]): void {
    const { fragment, outerFrame, frame, x, y } = spot;
    if (outerFrame && !this.pointIn(outerFrame)) return;
    const point = this.pointOn(frame);
    if (point && hitsClipPath(decoratedBoxOf(fragment, x, y), point)) out.push(...hits);
  }

  private test(spot: Spot, out: Hit[]): void {
    const { fragment, frame, x, y } = spot;
    const { visibility, pointerEvents } = fragment.style.ink;
    const point = visibility === 'visible' && pointerEvents !== 'none' ? this.pointIn(frame) : null;
    if (!point || !containsPoint(spot.borderRect, point.x, point.y)) return;
    const isRounded = fragment.isBox && !fragment.details?.decorationRect;
    if (!isRounded || hitsRoundedBox(decoratedBoxOf(fragment, x, y), point)) out.push({ spot, local: { x: point.x - x, y: point.y - y } });
  }

  private pointOn({ plane }: Frame): Point | null {
    const inverse = invert(plane.toViewport);
    return inverse && mapPoint(inverse, this.point.x, this.point.y);
  }

  /** Null if the frame's clips cut it away. */
  private pointIn(frame: Frame): Point | null {
    const point = this.pointOn(frame);
    const { scale } = frame.plane;
    for (let { clip } = frame; clip && point; clip = clip.outer) if (!shapeContains(clip.shape, point.x * scale, point.y * scale)) return null;
    return point;
  }
}

function shapeContains(shape: BoxShape, x: number, y: number): boolean {
  const { x: left, y: top, width, height } = shape.rect;
  if (!containsPoint(shape.rect, x, y)) return false;
  return shape.type === 'rect' || shape.radii.every((radius, corner) => {
    const across = radius.x - (corner === 0 || corner === 3 ? x - left : left + width - x);
    const down = radius.y - (corner < 2 ? y - top : top + height - y);
    return across <= 0 || down <= 0 || (across / radius.x) ** 2 + (down / radius.y) ** 2 <= 1;
  });
}
