import type { Rgba, Sides } from '../../geometry/index.ts';
import { type BorderStyle, type Color, usedColor } from '../../style/index.ts';
import type { DisplayItem, PaintContext } from '../display/index.ts';
import { type BorderEdge, isShaded } from './border-edge.ts';
import { paintBorderImage } from './border-image.ts';
import { paintBorderSides } from './border-sides.ts';
import { edgeShape } from './box-shapes.ts';
import type { DecoratedBox } from './decorated-box.ts';

/** What Chromium shades in place of `currentcolor`, but for tables. */
const BEVEL_COLOR: Rgba = 0xeeeeeeff;

export function borderEdges(box: DecoratedBox, scale: number): Sides<BorderEdge> {
  const { border } = box.style;
  const edge = (width: number, style: BorderStyle, color: Color): BorderEdge => ({
    width: style === 'none' || style === 'hidden' ? 0 : Math.round(width * scale),
    style,
    color: isShaded(style) && color.text === 'currentcolor' && !box.style.box.display.includes('table')
      ? BEVEL_COLOR
      : usedColor(color, box.style),
  });
  return {
    top: edge(box.border.top, border.borderTopStyle, border.borderTopColor),
    right: edge(box.hasRightEdge ? box.border.right : 0, border.borderRightStyle, border.borderRightColor),
    bottom: edge(box.border.bottom, border.borderBottomStyle, border.borderBottomColor),
    left: edge(box.hasLeftEdge ? box.border.left : 0, border.borderLeftStyle, border.borderLeftColor),
  };
}

export function paintBorder(box: DecoratedBox, context: PaintContext, out: DisplayItem[]): void {
  if (box.style.border.borderImageSource && paintBorderImage(box, context, out)) return;
  const { top, right, bottom, left } = box.border;
  if (top + right + bottom + left > 0) paintBorderSides(edgeShape(box, 'border-box', context.scale), borderEdges(box, context.scale), out);
}
