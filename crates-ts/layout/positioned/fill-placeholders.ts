import { type Rect, rect, translateRect } from '../../geometry/index.ts';
import { Counter } from '../../perf/index.ts';
import { type Fragment, type FragmentDetails, Holds, type Placement, placementOf } from '../core/fragment.ts';
import type { LayoutPass } from '../core/layout-pass.ts';
import { containsAbsolute, containsFixed } from '../tree/box-roles.ts';
import { layoutAbsolute } from './absolute-layout.ts';
import { InlineAreas } from './inline-areas.ts';
import type { StaticPosition } from './placeholder.ts';

const ANY_PLACEHOLDER = Holds.AbsolutePlaceholder | Holds.FixedPlaceholder;

/** A containing block, in the coordinates of the fragment where the filling starts. */
interface Container {
  readonly area: Rect;
  readonly direction: 'ltr' | 'rtl';
  readonly details: FragmentDetails | null;
  /** The kinds of placeholder that it fills. */
  readonly kinds: number;
  readonly pass: LayoutPass;
}

/**
 * Lays out the absolutely positioned boxes whose containing block this is. Each takes the place of its placeholder in a
 * copy of the path down to it. So the tree stays in paint order, and moving such a box lays out none of its ancestors.
 */
export function fillPlaceholders(fragment: Fragment, pass: LayoutPass): Fragment {
  if (!(fragment.holds & ANY_PLACEHOLDER)) return fragment;
  if (fragment.box.kind === 'paragraph') return fillInlineBoxes(new InlineAreas(fragment, pass), fragment, 0, 0, pass);
  const details = fragment.details?.containingRectFor ? fragment.details : null;
  const container = { area: fragment.paddingRect, direction: fragment.style.text.direction, details, kinds: kindsFilledBy(fragment), pass };
  return fragment.holds & container.kinds ? fillChildren(fragment, 0, 0, fragment.contentRect, container) : fragment;
}

function kindsFilledBy({ box, style }: Fragment): number {
  return containsFixed(box, style) ? ANY_PLACEHOLDER : containsAbsolute(box, style) ? Holds.AbsolutePlaceholder : 0;
}

/** `fragment` is at (x, y), and `parentContent` is the content box of the nearest box around its children. */
function fillChildren(fragment: Fragment, x: number, y: number, parentContent: Rect, container: Container): Fragment {
  container.pass.host.perf.add(Counter.IndexSteps, fragment.children.length);
  return fragment.copyWith(fragment.children.map((child): Placement => {
    if (!(child.fragment.holds & container.kinds)) return child;
    const placed = child.fragment.type === 'placeholder' ? layoutInPlaceOf(child, x, y, parentContent, container) : child;
    return placementOf(fillWithin(placed.fragment, x + placed.x, y + placed.y, parentContent, container), placed.x, placed.y);
  }));
}

function layoutInPlaceOf(
  { fragment, x, y }: Placement, parentX: number, parentY: number, parentContent: Rect, container: Container,
): Placement {
  const position = fragment.details as StaticPosition;
  const area = translateRect(container.details?.containingRectFor?.(fragment.box) ?? container.area, -parentX, -parentY);
  const staticArea = position.isContentBox ? translateRect(parentContent, -parentX, -parentY) : rect(x, y, fragment.width, fragment.height);
  // https://drafts.csswg.org/css-grid/#static-position
  const isInGridArea = container.details?.container === fragment.box.parent;
  return layoutAbsolute(fragment.box, area, container.direction, isInGridArea ? area : staticArea, position, container.pass);
}

/** Remembers its result on the fragment, so that a subtree that has not moved in its containing block is not walked again. */
function fillWithin(fragment: Fragment, x: number, y: number, parentContent: Rect, container: Container): Fragment {
  if (!(fragment.holds & container.kinds)) return fragment;
  const content = fragment.type === 'box' ? translateRect(fragment.contentRect, x, y) : parentContent;
  const { area, direction, details, kinds } = container;
  const key =
    [area.x - x, area.y - y, area.width, area.height, content.x - x, content.y - y, content.width, content.height, direction, details, kinds];
  const { filled } = fragment.rare;
  if (filled?.key.every((part, index) => part === key[index])) return filled.fragment;
  return (fragment.editRare().filled = { key, fragment: fillChildren(fragment, x, y, content, container) }).fragment;
}

/** A positioned inline box is a containing block too. `fragment` is at (x, y) in `paragraph`. */
function fillInlineBoxes(areas: InlineAreas, fragment: Fragment, x: number, y: number, pass: LayoutPass): Fragment {
  if (!(fragment.holds & ANY_PLACEHOLDER) || (fragment !== areas.paragraph && fragment.type !== 'line' && fragment.type !== 'inline')) {
    return fragment;
  }
  const children = fragment.children.map((child) =>
    placementOf(fillInlineBoxes(areas, child.fragment, x + child.x, y + child.y, pass), child.x, child.y));
  const inner =
    children.some((child, index) => child.fragment !== fragment.children[index].fragment) ? fragment.copyWith(children) : fragment;
  const kinds = fragment.type === 'inline' ? kindsFilledBy(fragment) : 0;
  if (!(inner.holds & kinds)) return inner;
  const area = areas.of(fragment.box);
  return fillChildren(inner, x, y, area, { area, direction: fragment.style.text.direction, details: null, kinds, pass });
}
