import { type Point, type Rect, type Rgba, containsPoint, insetRect, rect, scaleRect, translateRect } from '../../geometry/index.ts';
import { type Fragment, isScrollContainer, scrollableArea } from '../../layout/index.ts';
import { type DisplayItem, type PaintContext, snapToDevice } from '../display/index.ts';

export type ScrollAxis = 'x' | 'y';

/** An overlay scrollbar. Its rectangles are in the coordinates of its scroller. */
export interface Scrollbar {
  readonly axis: ScrollAxis;
  /** The strip that takes the pointer. */
  readonly track: Rect;
  readonly thumb: Rect;
  /** How far the content scrolls when the thumb moves by a pixel. */
  readonly scrollPerPixel: number;
}

const TRACK_WIDTH = 10;
const THUMB_WIDTHS = { auto: 6, thin: 4 };
const SHORTEST_THUMB = 24;
const END_GAP = 2;
/** It shows on light and on dark. */
const THUMB_COLOR: Rgba = 0x808080a0;
const NO_SCROLLBARS: readonly Scrollbar[] = [];

/** One for each axis on which the user can scroll the fragment. */
export function scrollbarsOf(fragment: Fragment, { perf }: PaintContext): readonly Scrollbar[] {
  const { type, box, style, scroll } = fragment;
  const { overflowX, overflowY, scrollbarWidth } = style.box;
  if (type !== 'box' || !isScrollContainer(box, style) || scrollbarWidth === 'none' || style.ink.visibility !== 'visible') return NO_SCROLLBARS;
  if (overflowX === 'hidden' && overflowY === 'hidden') return NO_SCROLLBARS;
  const port = fragment.paddingRect;
  const area = scrollableArea(fragment, perf);
  const inset = (TRACK_WIDTH - THUMB_WIDTHS[scrollbarWidth]) / 2;
  const bars: Scrollbar[] = [];
  const down = overflowY !== 'hidden' && thumbAlong(port.y, port.height, area.y, area.height, scroll.y);
  if (down && port.width >= TRACK_WIDTH) {
    const x = style.text.direction === 'rtl' && box.kind !== 'viewport' ? port.x : port.x + port.width - TRACK_WIDTH;
    const thumb = insetRect(rect(x, down.start, TRACK_WIDTH, down.length), { top: 0, right: inset, bottom: 0, left: inset });
    bars.push({ axis: 'y', track: rect(x, port.y, TRACK_WIDTH, port.height), thumb, scrollPerPixel: down.scrollPerPixel });
  }
  const across = overflowX !== 'hidden' && thumbAlong(port.x, port.width, area.x, area.width, scroll.x);
  if (across && port.height >= TRACK_WIDTH) {
    const y = port.y + port.height - TRACK_WIDTH;
    const thumb = insetRect(rect(across.start, y, across.length, TRACK_WIDTH), { top: inset, right: 0, bottom: inset, left: 0 });
    bars.push({ axis: 'x', track: rect(port.x, y, port.width, TRACK_WIDTH), thumb, scrollPerPixel: across.scrollPerPixel });
  }
  return bars;
}

/** Answers without the scrollable area, which is costly the first time. */
export function mayBeOnTrack({ paddingRect }: Fragment, { x, y }: Point): boolean {
  const middle = insetRect(paddingRect, { top: 0, right: TRACK_WIDTH, bottom: TRACK_WIDTH, left: TRACK_WIDTH });
  return containsPoint(paddingRect, x, y) && !containsPoint(middle, x, y);
}

function thumbAlong(
  portStart: number, portSize: number, areaStart: number, areaSize: number, offset: number,
): { start: number; length: number; scrollPerPixel: number } | null {
  const range = areaSize - portSize;
  const room = portSize - 2 * END_GAP;
  const length = Math.max(SHORTEST_THUMB, Math.floor((room * portSize) / areaSize));
  if (range < 1 || length >= room) return null;
  const scrollPerPixel = range / (room - length);
  return { start: portStart + END_GAP + (portStart + offset - areaStart) / scrollPerPixel, length, scrollPerPixel };
}

/** Thumbs show while their box is scrolled, or the pointer is on a track. For a fragment at (x, y), on whole device pixels. */
export function shownThumbsOf(fragment: Fragment, x: number, y: number, context: PaintContext): Rect[] {
  if (!showsScrollbars(fragment)) return [];
  const { scale } = context;
  return scrollbarsOf(fragment, context).map(({ thumb }) => scaleRect(snapToDevice(translateRect(thumb, x, y), scale), 1 / scale));
}

export function showsScrollbars({ scroll, isScrollbarEngaged }: Fragment): boolean {
  return scroll.x !== 0 || scroll.y !== 0 || isScrollbarEngaged;
}

export function paintThumb(thumb: Rect, scale: number): DisplayItem {
  const pixels = snapToDevice(thumb, scale);
  const half = Math.min(pixels.width, pixels.height) / 2;
  const radius = { x: half, y: half };
  return { type: 'fill', shape: { type: 'rounded', rect: pixels, radii: [radius, radius, radius, radius] }, brush: THUMB_COLOR };
}
