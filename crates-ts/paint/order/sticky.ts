import { type Point, type Rect, insetRect } from '../../geometry/index.ts';
import { type Fragment, marginsOf, usedInset } from '../../layout/index.ts';

/** How far a sticky box at (x, y) moves to stay in `port`, without leaving `container`. https://drafts.csswg.org/css-position/#stickypos-insets */
export function stickyOffset({ style, width, height }: Fragment, x: number, y: number, port: Rect, container: Rect): Point {
  const { top, right, bottom, left } = style.spacing;
  const room = insetRect(container, marginsOf(style, container.width));
  return {
    x: shiftAlong(x, width, port.x, port.width, room.x, room.width, usedInset(left, port.width), usedInset(right, port.width)),
    y: shiftAlong(y, height, port.y, port.height, room.y, room.height, usedInset(top, port.height), usedInset(bottom, port.height)),
  };
}

function shiftAlong(
  start: number, size: number, portStart: number, portSize: number, roomStart: number, roomSize: number,
  startInset: number | null, endInset: number | null,
): number {
  let shift = 0;
  if (endInset !== null) shift = Math.min(0, Math.max(portStart + portSize - endInset - size, roomStart) - start);
  if (startInset !== null) shift += Math.max(0, Math.min(portStart + startInset, roomStart + roomSize - size) - start - shift);
  return shift;
}
