import type { Element } from '../../dom/index.ts';
import { EMPTY_RECT, type Rect, type Sides, mapRect, outsetRect, rectFromEdges, spanRects, translateRect } from '../../geometry/index.ts';
import { containsAbsolute, containsFixed } from '../../layout/index.ts';
import { type Spot, overflowClipOf } from '../../paint/index.ts';
import type { ElementBoxes } from '../element-boxes.ts';

export interface Margin {
  readonly amount: number;
  readonly unit: 'px' | '%';
}

/** In the viewport. `shared` is null when the two do not even touch. */
export interface Intersection {
  readonly target: Rect;
  readonly root: Rect;
  readonly shared: Rect | null;
}

const NO_INTERSECTION: Intersection = { target: EMPTY_RECT, root: EMPTY_RECT, shared: null };

/** Rectangles that only touch still meet. */
function meet(a: Rect, b: Rect): Rect | null {
  const [left, top] = [Math.max(a.x, b.x), Math.max(a.y, b.y)];
  const [right, bottom] = [Math.min(a.x + a.width, b.x + b.width), Math.min(a.y + a.height, b.y + b.height)];
  return left <= right && top <= bottom ? rectFromEdges(left, top, right, bottom) : null;
}

function containerOf({ parent, fragment: { type, style } }: Spot): Spot | null {
  const position = type === 'box' ? style.box.position : 'static';
  const contains = position === 'fixed' ? containsFixed : position === 'absolute' ? containsAbsolute : () => true;
  let spot = parent;
  while (spot?.parent && !(spot.fragment.isBox && contains(spot.fragment.box, spot.fragment.style))) spot = spot.parent;
  return spot;
}

function clipOf({ fragment, frame, x, y }: Spot): Rect | null {
  const clip = fragment.box.kind === 'paragraph' ? null : overflowClipOf(fragment, x, y, 1);
  return clip && mapRect(frame.plane.toViewport, clip.rect);
}

function withMargins(area: Rect, { top, right, bottom, left }: Sides<Margin>): Rect {
  const resolve = ({ amount, unit }: Margin, basis: number): number => (unit === '%' ? (amount * basis) / 100 : amount);
  const { width, height } = area;
  return outsetRect(area, {
    top: resolve(top, height), right: resolve(right, width), bottom: resolve(bottom, height), left: resolve(left, width),
  });
}

function areaOf(root: Spot): Rect {
  const { fragment, frame, x, y } = root;
  if (!root.parent) return fragment.borderRect;
  return mapRect(frame.plane.toViewport, translateRect(clipOf(root) ? fragment.paddingRect : fragment.borderRect, x, y));
}

/** https://w3c.github.io/IntersectionObserver/#calculate-intersection-rect-algo. A null root is the viewport. */
export function intersect(element: Element, root: Element | null, margins: Sides<Margin>, boxes: ElementBoxes): Intersection {
  const rects = boxes.clientRects(element);
  let [path] = boxes.pathsOf(element);
  // A shape has no box: its `svg` stands in.
  for (let outer = element.parentElement; !path && outer && rects.length > 0; outer = outer.parentElement) [path] = boxes.pathsOf(outer);
  if (!path) return NO_INTERSECTION;
  const target = rects.reduce(spanRects);
  let shared: Rect | null = target;
  for (let spot = containerOf(boxes.spotAt(path)); spot; spot = containerOf(spot)) {
    if (root ? spot.fragment.box.element === root : !spot.parent) {
      const area = withMargins(areaOf(spot), margins);
      return { target, root: area, shared: shared && meet(shared, area) };
    }
    const clip = clipOf(spot);
    if (shared && clip) shared = meet(shared, clip);
  }
  return NO_INTERSECTION;
}
