import type { Element } from '../../dom/index.ts';
import { inflateRect, isEmptyRect, multiply, type Rect, rect, scaling, translation } from '../../geometry/index.ts';
import { type DisplayItem, type PaintContext, snapToDevice } from '../display/index.ts';
import { type Drawing, NOTHING, transformed } from './drawing.ts';
import { SvgPainter } from './painter.ts';
import { fitViewBox, parseViewBox } from './view-box.ts';

/** What an outer `<svg>` draws in an area, in CSS pixels. */
export function drawSvg(root: Element, area: Rect, context: PaintContext, view = rootView(root)): Drawing {
  const matrix = fitViewBox(view.viewBox, view.preserveAspectRatio, area);
  return transformed(new SvgPainter(context).drawChildren(root, view.viewBox ?? area, matrix), matrix);
}

export interface SvgView {
  readonly viewBox: Rect | null;
  readonly preserveAspectRatio: string | null;
}

export function rootView(root: Element): SvgView {
  return { viewBox: parseViewBox(root.getAttribute('viewBox')), preserveAspectRatio: root.getAttribute('preserveAspectRatio') };
}

/** As in Chromium, the picture is fitted to the content box once that is snapped to pixels. */
function drawInDevicePixels(root: Element, content: Rect, context: PaintContext): Drawing {
  const { width, height } = content;
  if (isEmptyRect(content) && root.hasAttribute('viewBox')) return NOTHING;
  const snapped = snapToDevice(content, context.scale);
  const scale = isEmptyRect(content) ? scaling(context.scale, context.scale) : scaling(snapped.width / width, snapped.height / height);
  return transformed(drawSvg(root, rect(0, 0, width, height), context), multiply(translation(snapped.x, snapped.y), scale));
}

export function paintSvg(root: Element, content: Rect, context: PaintContext, out: DisplayItem[]): void {
  for (const item of drawInDevicePixels(root, content, context).items) out.push(item);
}

/** Encloses what `paintSvg` draws, wherever within a pixel the content box comes to lie. */
export function svgInk(root: Element, content: Rect, context: PaintContext): Rect {
  const { width, height } = content;
  const { ink } = drawSvg(root, rect(0, 0, width, height), context);
  if (isEmptyRect(ink)) return ink;
  // Snapping moves the box by up to a pixel, and stretches it by up to one.
  const reach = Math.max(-ink.x, -ink.y, ink.x + ink.width, ink.y + ink.height);
  const slack = (1 + reach / (Math.min(width, height) || Infinity)) / context.scale;
  return inflateRect(rect(content.x + ink.x, content.y + ink.y, ink.width, ink.height), slack);
}
