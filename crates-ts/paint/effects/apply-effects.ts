import { type Rect, inflateRect, outsetRect, roundOutRect, scaleRect, unionRects } from '../../geometry/index.ts';
import type { ComputedStyle } from '../../style/index.ts';
import { edgeShape } from '../decorations/box-shapes.ts';
import type { DecoratedBox } from '../decorations/index.ts';
import { type DisplayItem, type LayerMask, type PaintContext, withinLimit } from '../display/index.ts';
import { svgCoverage } from '../svg/box-references.ts';
import { clipPathShape } from './clip-path.ts';
import { filterOutsets, movesTooFar, resolveBackdropFilters, resolveFilters } from './filters.ts';
import { hasMask, maskOf } from './mask.ts';

/** Whether the box is drawn as a group, which makes it a stacking context. */
export function hasEffects(style: ComputedStyle): boolean {
  const { opacity, filter, backdropFilter, mixBlendMode, isolation, clipPath } = style.effects;
  return opacity < 1 || filter.length > 0 || backdropFilter.length > 0 || mixBlendMode !== 'normal' || isolation === 'isolate'
    || clipPath !== null || hasMask(style);
}

/** Snapping and anti-aliasing may take ink a pixel past its bounds. */
function deviceBounds(bounds: Rect, scale: number): Rect {
  return inflateRect(roundOutRect(scaleRect(bounds, scale)), 1);
}

/** The box's mask, cut by its clip path if that is an SVG `<clipPath>`. */
function coverageOf(box: DecoratedBox, bounds: Rect, context: PaintContext): LayerMask | undefined {
  const { element, rect, style: { effects: { clipPath } } } = box;
  const mask = hasMask(box.style) ? maskOf(box, bounds, context) : undefined;
  const items = element && clipPath?.type === 'url' ? svgCoverage(element, rect, clipPath, bounds, context) : null;
  return items ? { mode: 'alpha', items: mask ? [{ type: 'layer', bounds, items, mask }] : items } : mask;
}

/**
 * Draws a box's items with its filters, clip path, mask, opacity and blend mode. `bounds` is CSS pixels, and encloses the items.
 * `isolate` says that something among the items blends, and must not see what lies behind the box.
 */
export function applyEffects(
  box: DecoratedBox, items: DisplayItem[], bounds: Rect, isolate: boolean, context: PaintContext, out: DisplayItem[],
): void {
  const { style } = box;
  const { opacity, mixBlendMode: blend } = style.effects;
  const { scale, diagnostics } = context;
  if (opacity === 0) return;
  const filter = withinLimit(style.effects.filter, 'filters', diagnostics);
  const backdropFilter = withinLimit(style.effects.backdropFilter, 'filters', diagnostics);
  if (filter.some(movesTooFar)) diagnostics.report('shadow-too-far', 'a drop-shadow() is offset too far to be drawn');
  const filters = resolveFilters(filter, style, scale);
  const mask = coverageOf(box, deviceBounds(unionRects(outsetRect(bounds, filterOutsets(style)), box.rect), scale), context);
  const clip = clipPathShape(box, scale);
  const group = clip ? [] : out;
  const hasBackdrop = backdropFilter.length > 0;
  if (hasBackdrop) {
    const shape = edgeShape(box, 'border-box', scale);
    group.push({ type: 'backdrop', shape, filters: resolveBackdropFilters(backdropFilter, style, scale), opacity, mask });
  }
  if (isolate || mask || opacity < 1 || filters.length > 0 || blend !== 'normal') {
    group.push({ type: 'layer', bounds: deviceBounds(bounds, scale), items, filters, mask, opacity, blend });
  } else {
    for (const item of items) group.push(item);
  }
  if (clip) out.push({ type: 'clip', shape: clip, items: group });
}
