import { rectFromEdges, roundOutRect, scaleRect, translateRect } from '../../geometry/index.ts';
import { type DisplayItem, type PaintContext, rectShape, snap } from '../display/index.ts';
import type { Spot } from '../order/spot.ts';
import { paintText } from '../text/index.ts';
import type { Mark } from './marks.ts';

export function paintMarks(marks: readonly Mark[], isBehind: boolean, out: DisplayItem[]): void {
  for (const mark of marks) if (mark.isBehind === isBehind) out.push({ type: 'fill', shape: rectShape(mark.area), brush: mark.color });
}

/** The selection can end inside a ligature, so its colour is cut out with a clip, and not given to whole glyphs. */
export function paintMarkedText(spot: Spot, marks: readonly Mark[], context: PaintContext, out: DisplayItem[]): void {
  const { fragment, x, y } = spot;
  const { scale } = context;
  const mark = marks.find(({ textColor }) => textColor !== null);
  if (!mark) return paintText(fragment, x, y, context, out);
  const ink = roundOutRect(scaleRect(translateRect(spot.ink.own, x, y), scale));
  const { area, textColor } = mark;
  const left = area.x > snap(x * scale) ? area.x : ink.x;
  const right = area.x + area.width < snap((x + fragment.width) * scale) ? area.x + area.width : ink.x + ink.width;
  const paintBetween = (from: number, to: number, fill: number | null): void => {
    if (from >= to) return;
    const items: DisplayItem[] = [];
    paintText(fragment, x, y, context, items, fill);
    out.push({ type: 'clip', shape: rectShape(rectFromEdges(from, ink.y, to, ink.y + ink.height)), items });
  };
  paintBetween(ink.x, left, null);
  paintBetween(left, right, textColor);
  paintBetween(right, ink.x + ink.width, null);
}
