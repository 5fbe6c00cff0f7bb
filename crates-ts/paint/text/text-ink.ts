import { EMPTY_RECT, type Rect, inflateRect, rectFromEdges, translateRect, unionRects } from '../../geometry/index.ts';
import type { Fragment, TextDetails } from '../../layout/index.ts';
import { reachOfMany } from '../decorations/index.ts';
import { blurReach } from '../display/index.ts';
import { decorationLinesOf } from './decoration-lines.ts';
import { verticalExtent } from './decoration-shapes.ts';

/** Glyphs and lines are moved to the pixel grid, and anti-aliased. */
const ROUNDING_MARGIN = 1;
/** A mitre reaches this many stroke widths from its corner. */
const MITRE_REACH = 2;

/** Encloses the glyphs and lines of a text fragment, in its own coordinates. */
export function unshadowedInk({ style, details, width }: Fragment): Rect {
  const text = details as TextDetails;
  const strokeWidth = style.ink.webkitTextStrokeWidth;
  let ink = text.inkBounds;
  if (strokeWidth > 0 && ink !== EMPTY_RECT) ink = inflateRect(ink, strokeWidth * MITRE_REACH);
  for (const line of decorationLinesOf(style, text)) {
    const [top, bottom] = verticalExtent(line);
    ink = unionRects(ink, rectFromEdges(0, top - ROUNDING_MARGIN, width, bottom + ROUNDING_MARGIN));
  }
  return ink === EMPTY_RECT ? ink : inflateRect(translateRect(ink, 0, text.holder.font.ascent), ROUNDING_MARGIN);
}

/** Encloses all that a text fragment draws, in its own coordinates. */
export function textInk(fragment: Fragment): Rect {
  const own = unshadowedInk(fragment);
  if (own === EMPTY_RECT) return own;
  const reachOfAll = reachOfMany(fragment.style.ink.textShadow);
  if (reachOfAll !== null) return inflateRect(own, reachOfAll);
  let ink = own;
  for (const { x, y, blur } of fragment.style.ink.textShadow) {
    ink = unionRects(ink, inflateRect(translateRect(own, x, y), blurReach(blur / 2) + 1));
  }
  return ink;
}
