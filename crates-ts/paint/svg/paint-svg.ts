import type { Element } from '../../dom/index.ts';
import {
  inflateRect, isEmptyRect, type Matrix, multiply, type Rect, rect, scaleRect, scaling, translateRect, translation,
} from '../../geometry/index.ts';
import type { Fragment } from '../../layout/index.ts';
import { type DisplayItem, type PaintContext, snapToDevice } from '../display/index.ts';
import { changesBetween } from './changes.ts';
import { type Drawing, NOTHING, transformed } from './drawing.ts';
import { SvgPainter } from './painter.ts';
import { fitViewBox, parseViewBox } from './view-box.ts';

/** What an outer `<svg>` draws in an area, in CSS pixels. */
export function drawSvg(root: Element, area: Rect, context: PaintContext, view = rootView(root), isRepeated = false): Drawing {
  const matrix = fitViewBox(view.viewBox, view.preserveAspectRatio, area);
  const painter = new SvgPainter(context, isRepeated);
  return transformed(context.allowance.during(() => painter.drawChildren(root, view.viewBox ?? area, matrix)), matrix);
}

export interface SvgView {
  readonly viewBox: Rect | null;
  readonly preserveAspectRatio: string | null;
}

export function rootView(root: Element): SvgView {
  return { viewBox: parseViewBox(root.getAttribute('viewBox')), preserveAspectRatio: root.getAttribute('preserveAspectRatio') };
}

/** A change in an `<svg>` gives it a new fragment. */
const drawings = new WeakMap<Fragment, Drawing>();

/** What the fragment of an outer `<svg>` draws, in CSS pixels from its content box. It must be the element's latest. */
function drawingOf(fragment: Fragment, context: PaintContext): Drawing {
  const known = drawings.get(fragment);
  if (known) return known;
  const root = fragment.box.element as Element;
  const { width, height } = fragment.contentRect;
  const { refusals } = context.allowance;
  const isHidden = isEmptyRect({ width, height }) && root.hasAttribute('viewBox');
  const drawing = isHidden ? NOTHING : drawSvg(root, rect(0, 0, width, height), context);
  if (context.allowance.refusals === refusals) drawings.set(fragment, drawing);
  return drawing;
}

/** As in Chromium, the picture is fitted to the content box once that is snapped to pixels. */
function toDevicePixels(content: Rect, scale: number): Matrix {
  const { x, y, width, height } = snapToDevice(content, scale);
  const stretch = isEmptyRect(content) ? scaling(scale, scale) : scaling(width / content.width, height / content.height);
  return multiply(translation(x, y), stretch);
}

/** For a fragment whose border box is at (x, y). */
export function paintSvg(fragment: Fragment, x: number, y: number, context: PaintContext, out: DisplayItem[]): void {
  const matrix = toDevicePixels(translateRect(fragment.contentRect, x, y), context.scale);
  for (const item of transformed(drawingOf(fragment, context), matrix).items) out.push(item);
}

/** Where two fragments of one `<svg>`, of one size and both at (x, y), draw differently. Null if the old one's drawing is not known. */
export function svgChanges(old: Fragment, next: Fragment, x: number, y: number, context: PaintContext): Rect[] | null {
  const { scale, perf } = context;
  const before = drawings.get(old);
  const matrix = toDevicePixels(translateRect(next.contentRect, x, y), scale);
  const changes = before && changesBetween(before.items, drawingOf(next, context).items, matrix, perf);
  // Hairlines and glyphs reach past their bounds.
  return changes?.map((pixels) => scaleRect(inflateRect(pixels, 2), 1 / scale)) ?? null;
}

/** Encloses what `paintSvg` draws, wherever within a pixel the content box comes to lie. */
export function svgInk(fragment: Fragment, context: PaintContext): Rect {
  const { x, y, width, height } = fragment.contentRect;
  const { ink } = drawingOf(fragment, context);
  if (isEmptyRect(ink)) return ink;
  // Snapping moves the box by up to a pixel, and stretches it by up to one.
  const reach = Math.max(-ink.x, -ink.y, ink.x + ink.width, ink.y + ink.height);
  const slack = (1 + reach / (Math.min(width, height) || Infinity)) / context.scale;
  return inflateRect(translateRect(ink, x, y), slack);
}
