import { BLACK, type Rgba, alphaOf, inflateRect, scaleRect, translateRect } from '../../geometry/index.ts';
import type { Fragment, TextDetails } from '../../layout/index.ts';
import { type Shadow, usedColor } from '../../style/index.ts';
import { type DisplayItem, MAX_BLUR, type PaintContext, snap, withinLimit } from '../display/index.ts';
import { type DecorationLine, decorationLinesOf } from './decoration-lines.ts';
import { type TextPlace, paintDecorationLine } from './decoration-shapes.ts';
import { unshadowedInk } from './text-ink.ts';

/** Ideographs and their kin sit so low that `text-decoration-skip-ink: auto` does not part a line for them. */
const SITS_ON_UNDERLINE = /[\u2e80-\ua4cf\uac00-\ud7af\uf900-\ufaff\uff00-\uffef]/;

function placeOf({ details, width }: Fragment, x: number, y: number, { scale, diagnostics }: PaintContext): TextPlace {
  const baseline = snap((y + (details as TextDetails).holder.font.ascent) * scale);
  return { left: x * scale, right: (x + width) * scale, baseline, scale, diagnostics };
}

/**
 * Draws a text fragment whose top left is at (x, y). `fill` replaces its colour.
 * https://drafts.csswg.org/css-text-decor/#painting-order
 */
export function paintText(
  fragment: Fragment, x: number, y: number, context: PaintContext, out: DisplayItem[], fill: Rgba | null = null,
): void {
  const { style } = fragment;
  if (style.ink.visibility !== 'visible') return;
  const ownLines = decorationLinesOf(style, fragment.details as TextDetails);
  const lines = fill === null ? ownLines : ownLines.map((line) => ({ ...line, color: fill }));
  const { webkitTextFillColor, webkitTextStrokeColor } = style.ink;
  const textShadow = withinLimit(style.ink.textShadow, 'shadows', context.diagnostics);
  for (let index = textShadow.length - 1; index >= 0; index--) paintShadow(fragment, textShadow[index], lines, x, y, context, out);
  const place = placeOf(fragment, x, y, context);
  for (const line of lines) if (line.kind !== 'line-through') paintLine(fragment, line, place, out);
  paintGlyphs(fragment, place, fill ?? usedColor(webkitTextFillColor, style), usedColor(webkitTextStrokeColor, style), undefined, out);
  for (const line of lines) if (line.kind === 'line-through') paintLine(fragment, line, place, out);
}

/** Draws the glyphs and their lines opaque, for `background-clip: text`. */
export function paintTextMask(fragment: Fragment, x: number, y: number, context: PaintContext, out: DisplayItem[]): void {
  if (fragment.style.ink.visibility !== 'visible') return;
  const place = placeOf(fragment, x, y, context);
  paintGlyphs(fragment, place, BLACK, BLACK, undefined, out);
  const lines = decorationLinesOf(fragment.style, fragment.details as TextDetails);
  for (const line of lines) paintLine(fragment, { ...line, color: BLACK }, place, out);
}

function paintShadow(
  fragment: Fragment, shadow: Shadow, lines: readonly DecorationLine[], x: number, y: number, context: PaintContext, out: DisplayItem[],
): void {
  const { scale } = context;
  const color = usedColor(shadow.color, fragment.style);
  const sigma = Math.min(MAX_BLUR, (shadow.blur / 2) * scale);
  const place = placeOf(fragment, x + shadow.x, y + shadow.y, context);
  const items: DisplayItem[] = [];
  for (const line of lines) paintLine(fragment, { ...line, color }, place, sigma === 0 ? out : items);
  if (items.length > 0) {
    const bounds = inflateRect(scaleRect(translateRect(unshadowedInk(fragment), x + shadow.x, y + shadow.y), scale), 1);
    out.push({ type: 'layer', bounds, items, filters: [{ type: 'blur', sigma }] });
  }
  paintGlyphs(fragment, place, color, color, sigma, out);
}

function paintLine({ style, details }: Fragment, line: DecorationLine, place: TextPlace, out: DisplayItem[]): void {
  if (alphaOf(line.color) === 0) return;
  const { runs, text } = details as TextDetails;
  const skipInk = line.kind === 'line-through' ? 'none' : style.ink.textDecorationSkipInk;
  paintDecorationLine(line, place, skipInk === 'all' || (skipInk === 'auto' && !SITS_ON_UNDERLINE.test(text)) ? runs : [], out);
}

function paintGlyphs(
  { style, details }: Fragment, place: TextPlace, fill: Rgba, stroke: Rgba, blur: number | undefined, out: DisplayItem[],
): void {
  const { left: x, baseline: y, scale } = place;
  const strokeWidth = alphaOf(stroke) === 0 ? 0 : style.ink.webkitTextStrokeWidth * scale;
  const { paintOrder } = style.svg;
  for (const run of (details as TextDetails).runs) {
    const filled: DisplayItem = { type: 'glyphs', run, x, y, scale, brush: fill, blur };
    const isStrokeFirst = strokeWidth > 0 && paintOrder.indexOf('stroke') < paintOrder.indexOf('fill');
    if (alphaOf(fill) > 0 && !isStrokeFirst) out.push(filled);
    if (strokeWidth > 0) out.push({ ...filled, brush: stroke, stroke: { width: strokeWidth } });
    if (alphaOf(fill) > 0 && isStrokeFirst) out.push(filled);
  }
}
