import { EMPTY_RECT, type Rect, inflateRect, rectFromEdges, translateRect, unionRects } from '../../geometry/index.ts';
import type { Fragment, TextDetails } from '../../layout/index.ts';
import { blurReach } from '../display/index.ts';
import { decorationLinesOf } from './decoration-lines.ts';
import { verticalExtent } from './decoration-shapes.ts';

/** Glyphs and lines are moved to the pixel grid, and anti-aliased. */
const ROUNDING_MARGIN = 1;
/** Synthetic bold adds no more than this share of the font size to each side. */
const EMBOLDENING = 1 / 32;
/** A mitre reaches this many stroke widths from its corner. */
const MITRE_REACH = 2;

/** Encloses the glyphs and lines of a text fragment, in its own coordinates. */
export function unshadowedInk({ style, details, width }: Fragment): Rect {
  const text = details as TextDetails;
  let ink = EMPTY_RECT;
  for (const { typeface, size, glyphs, positions } of text.runs) {
    const unit = size / typeface.unitsPerEm;
    let [left, top, right, bottom] = [Infinity, Infinity, -Infinity, -Infinity];
    for (let index = 0; index < glyphs.length; index++) {
      const bounds = typeface.bounds(glyphs[index]);
      if (bounds.width === 0) continue;
      const x = positions[2 * index] + bounds.x * unit;
      const y = positions[2 * index + 1] + bounds.y * unit;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + bounds.width * unit);
      bottom = Math.max(bottom, y + bounds.height * unit);
    }
    const growth = (typeface.syntheticBold ? size * EMBOLDENING : 0) + style.ink.webkitTextStrokeWidth * MITRE_REACH;
    if (left < right) ink = unionRects(ink, inflateRect(rectFromEdges(left, top, right, bottom), growth));
  }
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
  let ink = own;
  for (const { x, y, blur } of fragment.style.ink.textShadow) {
    ink = unionRects(ink, inflateRect(translateRect(own, x, y), blurReach(blur / 2) + 1));
  }
  return ink;
}
