import { type Point, type Rect, containsRect, rect, rectsOverlap, translateRect } from '../../geometry/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import { type ComputedStyle, Damage, diffStyles } from '../../style/index.ts';
import type { Fragment } from '../core/fragment.ts';
import { locate, offsetAlong } from '../query/locate.ts';
import { isScrollContainer } from '../tree/box-roles.ts';
import { overflowOf } from './overflow.ts';

interface Anchor {
  readonly y: number;
  /** The old fragments from the anchor up to the scroller. */
  readonly chain: Fragment[];
}

/**
 * How far the content that a scroller showed has moved down in it, between its old fragment and the tree at `root`.
 * https://drafts.csswg.org/css-scroll-anchoring/
 */
export function anchorShift(old: Fragment, scroll: Point, root: Fragment, perf: PerfCounters): number {
  if (scroll.y === 0 || old.box.style.box.overflowAnchor === 'none') return 0;
  const port = translateRect(old.paddingRect, scroll.x, scroll.y);
  const topOf = ({ box }: Fragment): number | null => {
    const [path] = locate(box, root, perf);
    const scroller = path?.findIndex(({ fragment }) => fragment.box === old.box) ?? -1;
    return scroller < 0 ? null : offsetAlong(path, scroller).y;
  };
  const anchor = selectAnchor(old, 0, 0, port, (fragment) => topOf(fragment) !== null, perf);
  if (!anchor || [...anchor.chain, old].some(({ style, box }) => suppressesAnchoring(style, box.style))) return 0;
  return (topOf(anchor.chain[0]) as number) - anchor.y;
}

/** The first box that is wholly in view, or else the deepest that is partly so. */
function selectAnchor(
  parent: Fragment, left: number, top: number, port: Rect, survives: (fragment: Fragment) => boolean, perf: PerfCounters,
): Anchor | null {
  for (const { fragment, x, y } of parent.children) {
    perf.add(Counter.IndexSteps);
    if (fragment.type === 'run') {
      const isInView = rectsOverlap(translateRect(overflowOf(fragment, perf).inFlow, left + x, top + y), port);
      const anchor = isInView ? selectAnchor(fragment, left + x, top + y, port, survives, perf) : null;
      if (anchor) return anchor;
      continue;
    }
    const area = rect(left + x, top + y, fragment.width, fragment.height);
    if (fragment.type !== 'box' || !rectsOverlap(area, port) || isExcluded(fragment.style) || !survives(fragment)) continue;
    const isSearched = !fragment.plainLine && !containsRect(port, area) && !isScrollContainer(fragment.box, fragment.style);
    const anchor = (isSearched ? selectAnchor(fragment, area.x, area.y, port, survives, perf) : null) ?? { y: area.y, chain: [] };
    anchor.chain.push(fragment);
    return anchor;
  }
  return null;
}

function isExcluded({ box: { overflowAnchor, position } }: ComputedStyle): boolean {
  return overflowAnchor === 'none' || position === 'fixed' || position === 'sticky' || position === 'absolute';
}

/** https://drafts.csswg.org/css-scroll-anchoring/#suppression-triggers */
function suppressesAnchoring(old: ComputedStyle, next: ComputedStyle): boolean {
  if (old === next) return false;
  return diffStyles(old, { ...old, spacing: next.spacing, size: next.size }) >= Damage.Reposition;
}
