import { type Point, type Rect, type Rgba, inflateRect, isEmptyRect } from '../../geometry/index.ts';
import { fittedShape } from '../decorations/box-shapes.ts';
import { type BoxShape, type DisplayItem, Verb } from '../display/index.ts';

/** Draws the few shapes that controls are made of. Places are device pixels; radii and line widths are CSS pixels. */
export class Pen {
  readonly scale: number;
  private readonly out: DisplayItem[];

  constructor(scale: number, out: DisplayItem[]) {
    this.scale = scale;
    this.out = out;
  }

  fill(area: Rect, radius: number, color: Rgba): void {
    if (!isEmptyRect(area)) this.out.push({ type: 'fill', shape: this.rounded(area, radius), brush: color });
  }

  /** A line of one pixel, just inside the area. */
  outline(area: Rect, radius: number, color: Rgba): void {
    if (isEmptyRect(area)) return;
    const inner = this.rounded(inflateRect(area, -Math.max(1, Math.floor(this.scale))), Math.max(0, radius - 1));
    this.out.push({ type: 'fill', shape: { type: 'ring', outer: this.rounded(area, radius), inner }, brush: color });
  }

  polyline(points: readonly Point[], width: number, color: Rgba): void {
    const path = points.flatMap(({ x, y }, index) => [index === 0 ? Verb.Move : Verb.Line, x, y]);
    this.out.push({ type: 'fill', shape: { type: 'stroke', path, stroke: { width: width * this.scale } }, brush: color });
  }

  /** A pen whose strokes show only within the area. */
  within(area: Rect, radius: number): Pen {
    const items: DisplayItem[] = [];
    this.out.push({ type: 'clip', shape: this.rounded(area, radius), items });
    return new Pen(this.scale, items);
  }

  private rounded(area: Rect, radius: number): BoxShape {
    const corner = { x: radius * this.scale, y: radius * this.scale };
    return fittedShape(area, [corner, corner, corner, corner]);
  }
}
