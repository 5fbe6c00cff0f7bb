import {
  EMPTY_RECT, ORIGIN, type Point, type Rect, clamp, mapRect, outsetRect, rect, rectFromEdges, sameRect, spanRects, translateRect,
  unionRects,
} from '../../geometry/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import { marginsOf } from '../core/edges.ts';
import type { Fragment } from '../core/fragment.ts';
import type { LayoutHost } from '../core/layout-pass.ts';
import { type Reach, reachOfChildren } from '../core/reach.ts';
import { transformOf } from '../core/transform.ts';
import { clipsOverflow, containmentOf, isOutOfFlow, isScrollContainer } from '../tree/box-roles.ts';

export interface Overflow extends Reach {
  /** The margin boxes of the in-flow children: a scroll container leaves its padding beyond them. */
  readonly marginBounds: Rect | null;
}

/** Kept apart, so that what an inspection has measured is still measured, and counted, by the first frame to need it. */
const inspectedOverflow = new WeakMap<Fragment, Overflow>();

/** What a fragment adds to its parent's scrollable overflow. https://drafts.csswg.org/css-overflow/#scrollable */
export function overflowOf(fragment: Fragment, perf: PerfCounters): Overflow {
  if (fragment.containsOverflow) return { inFlow: fragment.borderRect, absolute: EMPTY_RECT, fixed: EMPTY_RECT, marginBounds: null };
  const known = fragment.rare.overflow ?? (perf.isCounting ? null : inspectedOverflow.get(fragment));
  if (known) return known;
  const { box, style, type, borderRect } = fragment;
  const isBox = type === 'box';
  const { inFlow, absolute, fixed } = childOverflow(fragment, perf);
  const keepsIn = (axis: 'overflowX' | 'overflowY'): boolean =>
    isBox && (clipsOverflow(box, style, axis) || containmentOf(box, style).layout);
  const whole = type === 'run' ? inFlow : unionRects(borderRect, inFlow);
  const across = keepsIn('overflowX') ? borderRect : whole;
  const down = keepsIn('overflowY') ? borderRect : whole;
  const area = rect(across.x, down.y, across.width, down.height);
  const transform = transformOf(fragment);
  const marginBounds = type === 'run' ? marginBoundsOfChildren(fragment, perf) : null;
  const overflow = { inFlow: transform ? mapRect(transform, area) : area, absolute, fixed, marginBounds };
  const isContained = type !== 'run' && absolute === EMPTY_RECT && fixed === EMPTY_RECT && sameRect(overflow.inFlow, borderRect);
  if (!perf.isCounting) inspectedOverflow.set(fragment, overflow);
  else if (isContained) fragment.markContainsOverflow();
  else fragment.editRare().overflow = overflow;
  return overflow;
}

function childOverflow(fragment: Fragment, perf: PerfCounters): Reach {
  const { plainLine } = fragment;
  if (plainLine) return { inFlow: plainLine.lineBoundsIn(fragment), absolute: EMPTY_RECT, fixed: EMPTY_RECT };
  perf.add(Counter.IndexSteps, fragment.children.length);
  return reachOfChildren(fragment, (child) => overflowOf(child, perf));
}

function marginBoundsOfChildren(parent: Fragment, perf: PerfCounters): Rect | null {
  let bounds: Rect | null = null;
  for (const { fragment, x, y } of parent.children) {
    if (fragment.type !== 'run' && isOutOfFlow(fragment.style)) continue;
    const own = fragment.type === 'run' ? overflowOf(fragment, perf).marginBounds : marginRect(fragment);
    if (own) bounds = bounds ? spanRects(bounds, translateRect(own, x, y)) : translateRect(own, x, y);
  }
  return bounds;
}

function marginRect(fragment: Fragment): Rect {
  const { style, width, borderRect, flow, box } = fragment;
  if (fragment.type === 'box' && box.kind === 'paragraph') return boundsWithLines(fragment);
  const { top, right, bottom, left } = marginsOf(style, width);
  return outsetRect(borderRect, { top, right, bottom: Math.max(bottom, flow.trailingMargins.positive), left });
}

/** Lines that are too long count as in-flow content, as the paragraph around them is no box of CSS. */
function boundsWithLines(paragraph: Fragment): Rect {
  const { borderRect, plainLine } = paragraph;
  if (plainLine) return spanRects(borderRect, plainLine.lineRectIn(paragraph));
  const lines = paragraph.children.filter((child) => child.fragment.type === 'line');
  return lines.reduce((all, { fragment, x, y }) => spanRects(all, rect(x, y, fragment.width, fragment.height)), borderRect);
}

/** The area that scrolling can show, relative to the border box. It holds the padding box. */
export function scrollableArea(fragment: Fragment, perf: PerfCounters): Rect {
  const port = fragment.paddingRect;
  const { inFlow } = childOverflow(fragment, perf);
  const marginBounds = isScrollContainer(fragment.box, fragment.style) ? marginBoundsOfChildren(fragment, perf) : null;
  const content = inFlow === EMPTY_RECT ? port : spanRects(port, inFlow);
  const all = marginBounds ? spanRects(content, outsetRect(marginBounds, fragment.padding)) : content;
  const { startsAtRight, startsAtBottom } = scrollOrigin(fragment);
  // A field's line may be taller than the height that the field sets it in, and must still not move up or down.
  const down = fragment.box.parent?.principalElement?.localName === 'input' ? port : all;
  return rectFromEdges(
    startsAtRight ? all.x : port.x,
    startsAtBottom ? down.y : port.y,
    startsAtRight ? port.x + port.width : all.x + all.width,
    startsAtBottom ? port.y + port.height : down.y + down.height,
  );
}

/** Nothing beyond the corner where content starts can be scrolled to. */
function scrollOrigin({ box, style }: Fragment): { startsAtRight: boolean; startsAtBottom: boolean } {
  const isRtl = style.text.direction === 'rtl';
  if (box.kind !== 'flex') return { startsAtRight: isRtl, startsAtBottom: false };
  const { flexDirection, flexWrap } = style.flex;
  const isRow = flexDirection.startsWith('row');
  const isMainReversed = flexDirection.endsWith('reverse');
  const isCrossReversed = flexWrap.startsWith('wrap-reverse');
  return { startsAtRight: isRtl !== (isRow ? isMainReversed : isCrossReversed), startsAtBottom: isRow ? isCrossReversed : isMainReversed };
}

/** The nearest offset to `wanted` that the fragment can be scrolled to, in whole device pixels. */
export function clampScroll(fragment: Fragment, wanted: Point, { perf, scale }: LayoutHost): Point {
  if (!isScrollContainer(fragment.box, fragment.style)) return ORIGIN;
  const port = fragment.paddingRect;
  const area = scrollableArea(fragment, perf);
  const within = (offset: number, least: number, slack: number): number =>
    Math.round(clamp(offset, least, least + slack) * scale) / scale + 0;
  const x = within(wanted.x, area.x - port.x, area.width - port.width);
  const y = within(wanted.y, area.y - port.y, area.height - port.height);
  return x === 0 && y === 0 ? ORIGIN : { x, y };
}
