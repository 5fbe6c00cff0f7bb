import { type Element, flatAncestors } from '../../dom/index.ts';
import type { Point } from '../../geometry/index.ts';
import { styleOf } from '../../style/index.ts';

type Axis = 'x' | 'y';

/** The keywords that let a page scroll along an axis: either way, backward, and forward. */
const KEYWORDS = { x: ['pan-x', 'pan-left', 'pan-right'], y: ['pan-y', 'pan-up', 'pan-down'] };
/** A drag that goes this many times as far along one axis as along the other keeps to that axis. */
const RAIL_RATIO = 2;

/**
 * The values of `touch-action` from the element up to its scroller.
 * https://w3c.github.io/pointerevents/#determining-supported-direct-manipulation-behavior
 */
function restrictionsOn(element: Element): (readonly string[])[] {
  const restrictions: (readonly string[])[] = [];
  for (const each of flatAncestors(element)) {
    const style = styleOf(each);
    if (!style) continue;
    const { touchAction } = style.interaction;
    if (touchAction.length > 0 && !touchAction.includes('auto') && !touchAction.includes('manipulation')) restrictions.push(touchAction);
    if ([style.box.overflowX, style.box.overflowY].some((overflow) => overflow === 'auto' || overflow === 'scroll')) break;
  }
  return restrictions;
}

/** The axes along which a drag from the element scrolls, given how it began. None if the drag is the page's own to handle. */
export function panAxes(element: Element, scroll: Point): Axis[] {
  const restrictions = restrictionsOn(element);
  const allows = (axis: Axis): boolean => {
    const [either, backward, forward] = KEYWORDS[axis];
    return restrictions.every((keywords) => keywords.includes(either) || keywords.includes(scroll[axis] < 0 ? backward : forward));
  };
  const [main, cross]: Axis[] = Math.abs(scroll.x) > Math.abs(scroll.y) ? ['x', 'y'] : ['y', 'x'];
  if (!allows(main)) return [];
  return allows(cross) && Math.abs(scroll[main]) < RAIL_RATIO * Math.abs(scroll[cross]) ? [main, cross] : [main];
}
