import { type Rect, inflateRect, outsetRect, roundOutRect, scaleRect, unionRects } from '../../geometry/index.ts';
import type { ComputedStyle } from '../../style/index.ts';
import { edgeShape } from '../decorations/box-shapes.ts';
import type { DecoratedBox } from '../decorations/index.ts';
import type { DisplayItem, PaintContext } from '../display/index.ts';
import { clipPathShape } from './clip-path.ts';
import { filterOutsets, resolveFilters } from './filters.ts';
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

/**
 * Draws a box's items with its filters, clip path, mask, opacity and blend mode. `bounds` is CSS pixels, and encloses the items.
 * `isolate` says that something among the items blends, and must not see what lies behind the box.
 */
export function applyEffects(
  box: DecoratedBox, items: DisplayItem[], bounds: Rect, isolate: boolean, context: PaintContext, out: DisplayItem[],
): void {
  const { style } = box;
  const { opacity, filter, backdropFilter, mixBlendMode: blend } = style.effects;
  const { scale } = context;
  if (opacity === 0) return;
  const filters = resolveFilters(filter, style, scale);
  const mask = hasMask(style) ? maskOf(box, deviceBounds(unionRects(outsetRect(bounds, filterOutsets(style)), box.rect), scale), context) : undefined;
  const clip = clipPathShape(box, scale);
  const group = clip ? [] : out;
  const hasBackdrop = backdropFilter.length > 0;
  if (hasBackdrop) {
    group.push({ type: 'backdrop', shape: edgeShape(box, 'border-box', scale), filters: resolveFilters(backdropFilter, style, scale), opacity, mask });
  }
  if (isolate || mask || opacity < 1 || filters.length > 0 || blend !== 'normal') {
    group.push({ type: 'layer', bounds: deviceBounds(bounds, scale), items, filters, mask, opacity, blend });
  } else {
    for (const item of items) group.push(item);
  }
  if (clip) out.push({ type: 'clip', shape: clip, items: group });
}
