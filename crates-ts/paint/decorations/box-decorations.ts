import { type Rect, unionRects } from '../../geometry/index.ts';
import type { ComputedStyle } from '../../style/index.ts';
import type { DisplayItem, PaintContext } from '../display/index.ts';
import { paintBackground } from './background.ts';
import { borderImageArea } from './border-image.ts';
import { paintInsetShadows, paintOuterShadows, shadowInk } from './box-shadow.ts';
import type { DecoratedBox } from './decorated-box.ts';
import { outlineInk } from './outline.ts';

/** All that lies under the border: outer shadows, the background's layers, and inset shadows. */
export function paintShadowAndBackground(box: DecoratedBox, context: PaintContext, out: DisplayItem[]): void {
  const hasShadows = box.style.background.boxShadow.length > 0;
  if (hasShadows) paintOuterShadows(box, context, out);
  paintBackground(box, context, out);
  if (hasShadows) paintInsetShadows(box, context, out);
}

export function decoratesOutside({ background, decoration, border }: ComputedStyle): boolean {
  return background.boxShadow.length > 0 || decoration.outlineStyle !== 'none' || border.borderImageSource !== null;
}

/** Encloses the border box, its shadows, its border image and its outline, in CSS pixels. */
export function decorationInk(box: DecoratedBox): Rect {
  const ink = unionRects(shadowInk(box), outlineInk(box));
  return box.style.border.borderImageSource ? unionRects(ink, borderImageArea(box)) : ink;
}
