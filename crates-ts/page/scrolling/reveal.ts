import type { ScrollPosition } from '../../dom/index.ts';
import { type Rect, insetRect, invert, mapRect, translateRect } from '../../geometry/index.ts';
import { type LayoutEngine, isScrollContainer, usedInset } from '../../layout/index.ts';
import type { Spot } from '../../paint/index.ts';

/**
 * Scrolls each scroller that moves `spot`, innermost first, to show an area of the viewport's coordinates.
 * https://drafts.csswg.org/cssom-view/#scroll-a-target-into-view
 */
export function reveal(spot: Spot, area: Rect, block: ScrollPosition, inline: ScrollPosition, layout: LayoutEngine): void {
  let target = area;
  for (let scroller = spot.parent; scroller; scroller = scroller.parent) {
    const { fragment, frame: { plane }, x, y } = scroller;
    const scrolls = fragment.type === 'box' && isScrollContainer(fragment.box, fragment.style) && scroller.scrolls(spot);
    const inverse = scrolls && invert(plane.toViewport);
    if (!inverse) continue;
    const local = mapRect(inverse, target);
    const port = translateRect(optimalViewingRegion(scroller), x, y);
    const across = fragment.style.text.direction === 'rtl' ? mirrored(inline) : inline;
    const { scroll, box } = fragment;
    const dx = distance(local.x - port.x, local.width, port.width, across);
    const dy = distance(local.y - port.y, local.height, port.height, block);
    const old = layout.scrollOffsetOf(box);
    if (scroll.x + dx !== old.x || scroll.y + dy !== old.y) layout.scrollTo(box, { x: scroll.x + dx, y: scroll.y + dy });
    const now = layout.scrollOffsetOf(box);
    target = mapRect(plane.toViewport, translateRect(local, scroll.x - now.x, scroll.y - now.y));
  }
}

function optimalViewingRegion({ fragment: { paddingRect, style: { interaction } } }: Spot): Rect {
  const { width, height } = paddingRect;
  return insetRect(paddingRect, {
    top: usedInset(interaction.scrollPaddingTop, height) ?? 0,
    right: usedInset(interaction.scrollPaddingRight, width) ?? 0,
    bottom: usedInset(interaction.scrollPaddingBottom, height) ?? 0,
    left: usedInset(interaction.scrollPaddingLeft, width) ?? 0,
  });
}

const mirrored = (position: ScrollPosition): ScrollPosition => (position === 'start' ? 'end' : position === 'end' ? 'start' : position);

/** How far to scroll, for a target that begins `start` into the port. */
function distance(start: number, size: number, portSize: number, position: ScrollPosition): number {
  const end = start + size - portSize;
  const isHidden = start >= portSize || start + size <= 0;
  if (position === 'center-if-hidden') return distance(start, size, portSize, isHidden ? 'center' : 'nearest');
  if (position !== 'nearest') return position === 'start' ? start : position === 'end' ? end : (start + end) / 2;
  if (start * end <= 0) return 0;
  return Math.abs(start) < Math.abs(end) ? start : end;
}
