import { type Element, flatParent } from '../../dom/index.ts';
import { IDENTITY, type Point, containsPoint, invert, mapPoint, rect } from '../../geometry/index.ts';
import { type Fragment, TextDetails } from '../../layout/index.ts';
import { Counter } from '../../perf/index.ts';
import { hitsRoundedBox, shapeContains } from '../decorations/index.ts';
import type { PaintContext } from '../display/index.ts';
import { hitsClipPath } from '../effects/index.ts';
import { decoratedBoxOf } from '../order/box-shapes.ts';
import type { Frame } from '../order/frame.ts';
import { PaintOrder, type Painter } from '../order/paint-order.ts';
import { type Scrollbar, mayBeOnTrack, scrollbarsOf } from '../order/scrollbars.ts';
import { Spot } from '../order/spot.ts';
import { svgElementAt } from '../svg/hit-test.ts';

export interface Hit {
  readonly spot: Spot;
  /** The point, from the top left of the fragment's border box. */
  readonly local: Point;
  readonly scrollbar?: Scrollbar;
  /** The element, inside an `<svg>`, where it has no fragment of its own. */
  readonly svgElement?: Element;
}

const PROBE = 1 / 1024;

/** The fragments under a point of the viewport, front to back. */
export function hitTest(root: Fragment, point: Point, context: PaintContext): Hit[] {
  context.perf.add(Counter.HitTests);
  const viewport = Spot.ofViewport(root, rect(point.x, point.y, PROBE, PROBE), { context, snapsToPixels: false });
  return new PaintOrder(new HitCollector(point)).itemsOf(viewport).reverse();
}

/** Null where only the viewport is hit. */
export function elementOfHit({ spot, svgElement }: Hit): Element | null {
  if (svgElement) return svgElement;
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
    if (box.kind === 'replaced' && box.principalElement?.localName === 'svg') this.testSvg(spot, box.principalElement, out);
  }

  scrollbars(spot: Spot, out: Hit[]): void {
    const { fragment, frame, x, y, walk } = spot;
    const point = fragment.style.ink.pointerEvents === 'none' ? null : this.pointIn(frame);
    const local = point && { x: point.x - x, y: point.y - y };
    if (!local || !mayBeOnTrack(fragment, local)) return;
    const scrollbar = scrollbarsOf(fragment, walk.context).find(({ track }) => containsPoint(track, local.x, local.y));
    if (scrollbar) out.push({ spot, local, scrollbar });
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

  private testSvg(spot: Spot, root: Element, out: Hit[]): void {
    const { fragment: { contentRect, style }, frame, x, y, walk } = spot;
    const point = this.pointIn(frame);
    const local = point && { x: point.x - x, y: point.y - y };
    if (!local || (style.box.overflowX !== 'visible' && !containsPoint(contentRect, local.x, local.y))) return;
    const svgElement = svgElementAt(root, contentRect, local, walk.context);
    if (svgElement) out.push({ spot, local, svgElement });
  }

  private pointOn({ plane }: Frame): Point | null {
    if (plane.toViewport === IDENTITY) return this.point;
    const inverse = invert(plane.toViewport);
    return inverse && mapPoint(inverse, this.point.x, this.point.y);
  }

  /** Null if the frame's clips cut it away. */
  private pointIn(frame: Frame): Point | null {
    const point = this.pointOn(frame);
    const { scale } = frame.plane;
    for (let { clip } = frame; clip && point; clip = clip.outer) if (!shapeContains(clip.shape, { x: point.x * scale, y: point.y * scale })) return null;
    return point;
  }
}
