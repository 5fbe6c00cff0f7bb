import { Boundary, type Node, isShadowRoot } from '../../dom/index.ts';
import { type Point, invert, mapPoint } from '../../geometry/index.ts';
import { type Fragment, type Placement, isOutOfFlow, isWidget } from '../../layout/index.ts';
import type { Spot } from '../../paint/index.ts';
import { Counter } from '../../perf/index.ts';
import { type Leaf, boundaryNear, extentOf, isLineBreak, leavesOf, textDetailsOf } from './leaves.ts';

export interface Found {
  readonly boundary: Boundary;
  /** It is at the end of the fragment that was pointed at, and so belongs to that line and to the character before it. */
  readonly isUpstream: boolean;
  /** The point is before the boundary in the text. */
  readonly isPointBefore: boolean;
}

const distanceTo = (value: number, start: number, end: number): number => Math.max(start - value, value - end, 0);

/** `x` is counted from the line's left edge. `scope` leaves out what else is on the line of an inline editing host. */
export function nearestInLine(line: Fragment, x: number, scope: Node | null): Found | null {
  const leaves = leavesOf(line).filter(({ node }) => !scope || scope.contains(node));
  const distanceOf = (leaf: Leaf): number => (isLineBreak(leaf) ? Infinity : distanceTo(x, leaf.x, leaf.x + leaf.fragment.width));
  if (leaves.length === 0) return null;
  const leaf = leaves.reduce((best, next) => (distanceOf(next) < distanceOf(best) ? next : best));
  const boundary = boundaryNear(leaf, x);
  const details = textDetailsOf(leaf.fragment);
  const isUpstream = details ? boundary.textOffset === details.nodeEnd : boundary.childBefore === leaf.node;
  const isPointBefore = isUpstream || (details !== null && x - leaf.x < details.xAt(boundary.textOffset) !== details.isRtl);
  return { boundary, isUpstream, isPointBefore };
}

/** The place for a caret inside a fragment that is nearest to a point of the viewport. */
export function nearestIn(spot: Spot, point: Point, scope: Node | null): Found | null {
  const { fragment, frame, walk: { context: { perf } } } = spot;
  const inverse = invert(frame.plane.toViewport);
  if (!inverse) return null;
  const at = mapPoint(inverse, point.x, point.y);
  if (fragment.type === 'line') return nearestInLine(fragment, at.x - spot.x, scope);
  perf.add(Counter.IndexSteps, fragment.children.length);
  const [x, y] = [at.x - spot.x + fragment.scroll.x, at.y - spot.y + fragment.scroll.y];
  const distanceOf = (child: Placement): number => {
    const across = child.fragment.type === 'run' ? 0 : distanceTo(x, child.x, child.x + child.fragment.width);
    const [top, bottom] = extentOf(child);
    // The height counts first, and a child's bottom edge belongs to the next.
    return distanceTo(y, top, bottom - 1 / 64) * 1e6 + across;
  };
  const candidates = fragment.children.filter(({ fragment: child }) => child.type !== 'box' || !isOutOfFlow(child.style));
  const byDistance = candidates.map((child) => ({ child, distance: distanceOf(child) })).sort((a, b) => a.distance - b.distance);
  for (const { child } of byDistance) {
    const isSolid = child.fragment.type === 'box' && isWidget(child.fragment.box);
    const found = isSolid ? null : nearestIn(spot.child(child), point, scope);
    if (found) return found;
  }
  const element = fragment.type === 'box' ? fragment.box.principalElement : null;
  if (!element || (scope && !scope.contains(element)) || (isShadowRoot(element.treeScope) && element.treeScope.isInternal)) return null;
  if (fragment.box.kind !== 'replaced') return fragment.height > 0 ? foundAt(Boundary.startOf(element)) : null;
  return foundAt(x > fragment.width / 2 ? Boundary.after(element) : Boundary.before(element));
}

export const foundAt = (boundary: Boundary): Found => ({ boundary, isUpstream: false, isPointBefore: false });
