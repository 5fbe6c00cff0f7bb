import { EMPTY_RECT, type Rect, translateRect, unionRects } from '../../geometry/index.ts';
import { containsAbsolute, containsFixed } from '../tree/box-roles.ts';
import type { Fragment } from './fragment.ts';

/**
 * How far a subtree extends, in three parts, because clipping and scrolling follow containing blocks: what moves with
 * the fragment, and the absolute and fixed boxes in it whose containing block is outside it.
 */
export interface Reach {
  readonly inFlow: Rect;
  readonly absolute: Rect;
  readonly fixed: Rect;
}

/** The reach of a fragment's children in its own coordinates, before it clips or scrolls them. */
export function reachOfChildren(parent: Fragment, reachOf: (child: Fragment) => Reach, children = parent.children): Reach {
  let inFlow = EMPTY_RECT;
  let absolute = EMPTY_RECT;
  let fixed = EMPTY_RECT;
  for (const { fragment, x, y } of children) {
    const reach = reachOf(fragment);
    const own = translateRect(reach.inFlow, x, y);
    const position = fragment.type === 'box' ? fragment.style.box.position : 'static';
    if (position === 'absolute') absolute = unionRects(absolute, own);
    else if (position === 'fixed') fixed = unionRects(fixed, own);
    else inFlow = unionRects(inFlow, own);
    if (reach.absolute !== EMPTY_RECT) absolute = unionRects(absolute, translateRect(reach.absolute, x, y));
    if (reach.fixed !== EMPTY_RECT) fixed = unionRects(fixed, translateRect(reach.fixed, x, y));
  }
  const { box, style, isBox } = parent;
  if (absolute !== EMPTY_RECT && isBox && containsAbsolute(box, style)) {
    inFlow = unionRects(inFlow, absolute);
    absolute = EMPTY_RECT;
  }
  // The viewport contains fixed boxes but does not scroll them.
  if (fixed !== EMPTY_RECT && isBox && box.kind !== 'viewport' && containsFixed(box, style)) {
    inFlow = unionRects(inFlow, fixed);
    fixed = EMPTY_RECT;
  }
  return { inFlow, absolute, fixed };
}
