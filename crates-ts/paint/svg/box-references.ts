import type { Element } from '../../dom/index.ts';
import { BLACK, IDENTITY, invert, mapRect, multiply, type Rect, rect, scaling, translation } from '../../geometry/index.ts';
import { type DisplayItem, type PaintContext, rectShape, snapToDevice } from '../display/index.ts';
import { applyClipPath, applyMask } from './clips-and-masks.ts';
import { type Drawing, transformed } from './drawing.ts';
import { SvgPainter } from './painter.ts';

/** A `clip-path`, or a layer of `mask-image` with its `mask-mode`. */
export interface BoxReference {
  readonly url: string;
  readonly maskMode?: string;
}

/**
 * Items whose alpha is what an SVG `<clipPath>` or `<mask>` lets through of a CSS box, within `bounds` in device pixels.
 * Null if the element has no such thing to refer to.
 */
export function svgCoverage(
  element: Element, borderBox: Rect, { url, maskMode }: BoxReference, bounds: Rect, context: PaintContext,
): readonly DisplayItem[] | null {
  const origin = snapToDevice(borderBox, context.scale);
  const toDevice = multiply(translation(origin.x, origin.y), scaling(context.scale, context.scale));
  const ink = mapRect(invert(toDevice) ?? IDENTITY, bounds);
  const everything: Drawing = { items: [{ type: 'fill', shape: rectShape(ink), brush: BLACK }], ink };
  const target = { element, bounds: rect(0, 0, borderBox.width, borderBox.height), viewport: borderBox, ctm: IDENTITY };
  const painter = new SvgPainter(context);
  const shown = maskMode ? applyMask(everything, url, maskMode, target, painter) : applyClipPath(everything, url, target, painter);
  return shown === everything ? null : transformed(shown, toDevice).items;
}
