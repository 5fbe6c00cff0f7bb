import { Counter, Mark } from '../../perf/index.ts';
import { fillPlaceholders } from '../positioned/fill-placeholders.ts';
import { clampScroll } from '../scroll/overflow.ts';
import { containmentOf } from '../tree/box-roles.ts';
import type { Box } from '../tree/box.ts';
import { RUN_CAPACITY } from '../tree/child-list.ts';
import type { ConstraintSpace, IntrinsicWidths } from './constraint-space.ts';
import type { Fragment, Placement } from './fragment.ts';
import type { LayoutAlgorithm, LayoutHost, LayoutPass } from './layout-pass.ts';
import { snap } from './units.ts';

export class LayoutGateway implements LayoutPass {
  readonly host: LayoutHost;
  private readonly id: number;
  private readonly algorithmOf: (box: Box) => LayoutAlgorithm;

  constructor(host: LayoutHost, id: number, algorithmOf: (box: Box) => LayoutAlgorithm) {
    this.host = host;
    this.id = id;
    this.algorithmOf = algorithmOf;
  }

  layout(box: Box, space: ConstraintSpace): Fragment {
    return this.cached(box, space) ?? this.perform(box, space, Counter.BoxesLaidOut);
  }

  measure(box: Box, space: ConstraintSpace): Fragment {
    return this.cached(box, space) ?? this.perform(box, space, Counter.BoxesMeasured);
  }

  contentWidths(box: Box, height: number | null): IntrinsicWidths {
    // An empty grid still has its tracks, so it applies size containment itself.
    if (containmentOf(box).inlineSize && (box.kind !== 'grid' || box.style.size.containIntrinsicWidth !== null)) {
      const width = snap(box.style.size.containIntrinsicWidth ?? 0);
      return { min: width, max: width };
    }
    const known = box.cache.findWidths(height);
    if (known) {
      this.countHit(box);
      return known;
    }
    this.host.perf.trace?.enter(box, Mark.Layout);
    this.host.perf.add(Counter.BoxesMeasured);
    const { min, max } = this.algorithmOf(box).contentWidths(box, height, this);
    const widths = { min, max: Math.max(min, max), height };
    box.cache.addWidths(widths, this.id);
    this.host.perf.trace?.leave();
    return widths;
  }

  refresh(fragment: Fragment): Fragment {
    const { box, run, space, type } = fragment;
    // A paragraph's lines have no version of their own: whatever changed in it, all are looked at.
    const isVersioned = type !== 'line' && type !== 'inline' && type !== 'text';
    if (isVersioned && fragment.version === (run ?? box).version) return fragment;
    return space ? this.layout(box, space) : this.refreshParts(fragment, isVersioned);
  }

  private cached(box: Box, space: ConstraintSpace): Fragment | undefined {
    const known = box.cache.find(space);
    if (!known) return undefined;
    this.countHit(box);
    if (known.version === box.version) return known;
    this.host.perf.trace?.enter(box, Mark.Path);
    const fresh = this.finish(this.refreshParts(known.unfilled ?? known, true));
    this.host.perf.trace?.leave();
    box.cache.replace(known, fresh);
    return fresh;
  }

  private perform(box: Box, space: ConstraintSpace, counter: Counter): Fragment {
    const { trace } = this.host.perf;
    trace?.enter(box, Mark.Layout);
    trace?.mark(box, Mark.Placed);
    this.host.perf.add(counter);
    const unfilled = this.algorithmOf(box).layout(box, space, this);
    unfilled.space = space;
    const fragment = this.finish(unfilled);
    box.cache.add(fragment, this.id);
    trace?.leave();
    return fragment;
  }

  /** The steps that follow both a layout and a refresh, since they depend on properties that need no layout. */
  private finish(unfilled: Fragment): Fragment {
    const fragment = fillPlaceholders(unfilled, this);
    if (fragment !== unfilled) fragment.unfilled = unfilled;
    const { scroll, isScrollbarEngaged } = fragment.box.rare;
    fragment.isScrollbarEngaged = isScrollbarEngaged;
    if (scroll) fragment.scroll = clampScroll(fragment, scroll, this.host);
    return fragment;
  }

  private refreshParts(stale: Fragment, mustCopy: boolean): Fragment {
    const { box, children } = stale;
    let changed: Placement[] | null = null;
    for (let index = 0; index < children.length; index++) {
      const { fragment: before, x, y } = children[index];
      const fragment = this.refresh(before);
      if (fragment !== before) (changed ??= children.slice())[index] = { fragment, x, y };
    }
    this.host.perf.add(Counter.IndexSteps, children.length);
    const keepsStyle = !mustCopy && hasDerivedStyle(stale);
    const style = keepsStyle ? stale.style : box.style;
    if (!mustCopy && !changed && style === stale.style && box.stamp === stale.stamp) return stale;
    this.host.perf.add(stale.type === 'run' ? Counter.IndexSteps : Counter.FragmentsRefreshed);
    return stale.copyWith(changed ?? children, style);
  }

  /** How many neighbours share a run with a changed child is an accident of the index, and is counted as such. */
  private countHit(box: Box): void {
    const isIndexed = box.run !== null && (box.parent as Box).children.size > RUN_CAPACITY;
    this.host.perf.add(isIndexed ? Counter.IndexSteps : Counter.LayoutCacheHits);
  }
}

/** Such a paragraph is laid out again on every restyle, so the styles that it derived are still right. */
function hasDerivedStyle({ box }: Fragment): boolean {
  if (!box.holders) return box.rare.derivesStyles;
  for (const holder of box.holders) if (holder.rare.derivesStyles) return true;
  return false;
}
