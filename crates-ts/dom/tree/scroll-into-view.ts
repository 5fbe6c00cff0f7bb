// https://drafts.csswg.org/cssom-view/#dom-element-scrollintoview. Deviation: `scroll-margin` and `scroll-padding` play no part.
import type { Element } from './element.ts';
import { flatParent } from './flat-tree.ts';
import { isElement } from './traversal.ts';

type Alignment = 'start' | 'center' | 'end' | 'nearest';

export interface ScrollIntoViewOptions {
  block?: Alignment;
  inline?: Alignment;
  behavior?: string;
}

/** How far to scroll along one axis. `start` is measured from the start of the scrollport. */
function distance(start: number, size: number, portSize: number, alignment: Alignment): number {
  const toEnd = start + size - portSize;
  if (alignment !== 'nearest') return { start, center: (start + toEnd) / 2, end: toEnd }[alignment];
  if (start * toEnd <= 0) return 0;
  return Math.abs(start) < Math.abs(toEnd) ? start : toEnd;
}

export function scrollIntoView(element: Element, options: boolean | ScrollIntoViewOptions = {}): void {
  if (element.getClientRects().length === 0) return;
  const { block = 'start', inline = 'nearest' }: ScrollIntoViewOptions = options === false ? { block: 'end' } : Object(options);
  for (let ancestor = flatParent(element); isElement(ancestor); ancestor = flatParent(ancestor)) {
    const target = element.getBoundingClientRect();
    const origin = ancestor === element.nodeDocument.scrollingElement ? { x: 0, y: 0 } : ancestor.getBoundingClientRect();
    ancestor.scrollBy(
      distance(target.x - origin.x - ancestor.clientLeft, target.width, ancestor.clientWidth, inline),
      distance(target.y - origin.y - ancestor.clientTop, target.height, ancestor.clientHeight, block),
    );
  }
}
