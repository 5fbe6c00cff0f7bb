import { type Fragment, containmentOf, containsFixed, hasTransform, isBare, isFlexOrGridItem } from '../../layout/index.ts';
import { hasEffects } from '../effects/index.ts';

const STACKING_PROPERTIES = new Set(['opacity', 'mix-blend-mode', 'isolation', 'clip-path', 'mask', 'mask-image', 'position']);

/** Null for `auto`, and where `z-index` does not apply. */
export function zIndexOf({ box, style }: Fragment): number | null {
  const { zIndex, position } = style.box;
  if (box.parent?.kind === 'viewport') return 0;
  return zIndex !== 'auto' && (position !== 'static' || isFlexOrGridItem(box)) ? zIndex : null;
}

/** https://drafts.csswg.org/css2/#stacking-context */
export function makesStackingContext(fragment: Fragment): boolean {
  const { box, style } = fragment;
  if (!fragment.isBox || box.kind === 'paragraph') return false;
  const { position } = style.box;
  if (position === 'fixed' || position === 'sticky' || zIndexOf(fragment) !== null) return true;
  if (isBare(style)) return false;
  if (hasEffects(style) || style.effects.isStackedByAnimation) return true;
  const { layout, paint } = containmentOf(box, style);
  return layout || paint || hasTransform(box, style) || containsFixed(box, style) || style.effects.willChange.some(stacksWhenSet);
}

const stacksWhenSet = (property: string): boolean => STACKING_PROPERTIES.has(property);
