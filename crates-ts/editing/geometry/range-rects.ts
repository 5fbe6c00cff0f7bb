import { type Boundary, type Text, isElement, isText, nodesBetween, offsetsBetween } from '../../dom/index.ts';
import { type Rect, mapRect, rect, translateRect } from '../../geometry/index.ts';
import { type FragmentPath, type TextDetails, fragmentAt } from '../../layout/index.ts';
import { Spot } from '../../paint/index.ts';
import type { View } from './caret-place.ts';
import { pathsOfText } from './leaves.ts';

export const spotAt = (path: FragmentPath, view: View): Spot => Spot.at(path, { context: view.paintContext, snapsToPixels: false });

/** `area` is counted from the top left of the spot's fragment. */
export function inViewport({ frame, x, y }: Spot, area: Rect): Rect {
  return mapRect(frame.plane.toViewport, translateRect(area, x, y));
}

/** https://drafts.csswg.org/cssom-view/#dom-range-getclientrects */
export function rangeRects(start: Boundary, end: Boundary, view: View): Rect[] {
  const rects: Rect[] = [];
  const whole = new Set<unknown>();
  for (const node of nodesBetween(start, end)) {
    if (isText(node)) for (const each of textRects(node, ...offsetsBetween(node, start, end), view)) rects.push(each);
    if (!isElement(node) || node.contains(end.node)) continue;
    whole.add(node);
    if (!whole.has(node.parentNode)) for (const each of node.getClientRects()) rects.push(each);
  }
  return rects;
}

function textRects(node: Text, from: number, to: number, view: View): Rect[] {
  return pathsOfText(node, from, to, view.layout).flatMap((path) => {
    const { details, height } = fragmentAt(path);
    const text = details as TextDetails;
    if (from < to && (text.nodeEnd === from || text.nodeStart === to)) return [];
    const [first, second] = [text.xAt(from), text.xAt(to)];
    return [inViewport(spotAt(path, view), rect(Math.min(first, second), 0, Math.abs(second - first), height))];
  });
}
