import { type Point, type Rect, containsPoint, insetRect } from '../../geometry/index.ts';
import { type BoxShape, type DisplayItem, type PaintContext, type PaintImage, rectShape, snapToDevice } from '../display/index.ts';
import type { DecoratedBox } from './decorated-box.ts';

export type { DecoratedBox };
export function paintShadowAndBackground(_box: DecoratedBox, _context: PaintContext, _out: DisplayItem[]): void {}
export function paintBorder(_box: DecoratedBox, _context: PaintContext, _out: DisplayItem[]): void {}
export function paintOutline(_box: DecoratedBox, _context: PaintContext, _out: DisplayItem[]): void {}
export function paintBackgroundOver(_box: DecoratedBox, _area: Rect, _context: PaintContext, _out: DisplayItem[]): void {}
export function paintReplacedImage(_box: DecoratedBox, _image: PaintImage, _context: PaintContext, _out: DisplayItem[]): void {}
export function overflowClipShape(box: DecoratedBox, _edge: 'padding' | 'content', scale: number): BoxShape {
  return rectShape(snapToDevice(insetRect(box.rect, box.border), scale));
}
export function decorationInk(box: DecoratedBox): Rect {
  return box.rect;
}
export function hitsRoundedBox(box: DecoratedBox, point: Point): boolean {
  return containsPoint(box.rect, point.x, point.y);
}
