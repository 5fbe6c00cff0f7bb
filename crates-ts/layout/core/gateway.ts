import { Counter, Mark } from '../../perf/index.ts';
import { fillPlaceholders } from '../positioned/fill-placeholders.ts';
import { clampScroll } from '../scroll/overflow.ts';
import { containmentOf } from '../tree/box-roles.ts';
import type { Box } from '../tree/box.ts';
import { RUN_CAPACITY } from '../tree/run-tree.ts';
import { type ConstraintSpace, type Constraints, type IntrinsicWidths, sameConstraints, withWidth } from './constraint-space.ts';
import { type Fragment, type Placement, placementOf } from './fragment.ts';
import { CachedWidths, addFragment, addWidths, findFragment, findWidths, replaceFragment } from './layout-cache.ts';
import type { LayoutAlgorithm, LayoutHost, LayoutPass } from './layout-pass.ts';
import { snap } from './units.ts';

/** How many of the last constraints a new fragment may share. */
const MOST_SHARED_CONSTRAINTS = 8;

export class LayoutGateway implements LayoutPass {
  readonly host: LayoutHost;
  private readonly id: number;
  private readonly recentConstraints: Constraints[] = [];
  private lastWidths: CachedWidths | null = null;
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
    const known = findWidths(box, height);
    if (known) {
      this.countHit(box);
      return known;
    }
    this.host.perf.trace?.enter(box, Mark.Layout);
    this.host.perf.add(Counter.BoxesMeasured);
    const { min, max } = this.algorithmOf(box).contentWidths(box, height, this);
    const widths = this.sharedWidths(min, Math.max(min, max), height);
    addWidths(box, widths, this.id);
    this.host.perf.trace?.leave();
    return widths;
  }

  refresh(fragment: Fragment, hasDerivedStyle = false): Fragment {
    const { box, constraints, type } = fragment;
    // A paragraph's lines have no version of their own: whatever changed in it, all are looked at.
    const isVersioned = type !== 'line' && type !== 'inline' && type !== 'text';
    if (isVersioned && fragment.version === (type === 'run' ? (fragment.run ?? box) : box).version) return fragment;
    if (constraints) return this.layout(box, withWidth(constraints, fragment.askedWidth));
    return this.refreshParts(fragment, isVersioned, hasDerivedStyle && !isVersioned);
  }

  private cached(box: Box, space: ConstraintSpace): Fragment | undefined {
    const known = findFragment(box, space);
    if (!known) return undefined;
    this.countHit(box);
    if (known.version === box.version) return known;
    this.host.perf.trace?.enter(box, Mark.Path);
    const fresh = this.finish(this.refreshParts(known.rare.unfilled ?? known, true));
    this.host.perf.trace?.leave();
    replaceFragment(box, known, fresh);
    return fresh;
  }

  private perform(box: Box, space: ConstraintSpace, counter: Counter): Fragment {
    const { trace } = this.host.perf;
    trace?.enter(box, Mark.Layout);
    trace?.mark(box, Mark.Placed);
    this.host.perf.add(counter);
    const unfilled = this.algorithmOf(box).layout(box, space, this);
    unfilled.constraints = this.sharedConstraints(space);
    if (unfilled.width !== space.width) unfilled.editRare().askedWidth = space.width;
    const fragment = this.finish(unfilled);
    addFragment(box, fragment, this.id);
    trace?.leave();
    return fragment;
  }

  /** Constraints are mostly those of a box just before. */
  private sharedConstraints(space: ConstraintSpace): Constraints {
    if (space.floats || space.details) return space;
    const recent = this.recentConstraints;
    for (let index = recent.length - 1; index >= 0; index--) if (sameConstraints(recent[index], space)) return recent[index];
    if (recent.push(space) > MOST_SHARED_CONSTRAINTS) recent.shift();
    return space;
  }

  /** A box often has the widths of its only child, which was measured last. */
  private sharedWidths(min: number, max: number, height: number | null): CachedWidths {
    const last = this.lastWidths;
    return last?.min === min && last.max === max && last.height === height ? last : (this.lastWidths = new CachedWidths(min, max, height));
  }

  /** The steps that follow both a layout and a refresh, since they depend on properties that need no layout. */
  private finish(unfilled: Fragment): Fragment {
    const fragment = fillPlaceholders(unfilled, this);
    if (fragment !== unfilled) fragment.editRare().unfilled = unfilled;
    const { scroll, isScrollbarEngaged } = fragment.box.rare;
    fragment.isScrollbarEngaged = isScrollbarEngaged;
    if (scroll) fragment.scroll = clampScroll(fragment, scroll, this.host);
    return fragment;
  }

  private refreshParts(stale: Fragment, mustCopy: boolean, hasDerivedStyle = false): Fragment {
    if (stale.plainLine) {
      this.host.perf.add(Counter.FragmentsRefreshed);
      return stale.copyWith(undefined, stale.box.style);
    }
    const { box, children } = stale;
    // Such a paragraph is laid out again on every restyle, so the styles that it derived are still right.
    const holdsDerivedStyles = hasDerivedStyle || box.rare.derivesStyles;
    let changed: Placement[] | null = null;
    for (let index = 0; index < children.length; index++) {
      const child = children[index];
      const fragment = this.refresh(child.fragment, holdsDerivedStyles);
      if (fragment !== child.fragment) (changed ??= children.slice())[index] = placementOf(fragment, child.x, child.y);
    }
    this.host.perf.add(Counter.IndexSteps, children.length);
    const style = hasDerivedStyle ? stale.style : box.style;
    if (!mustCopy && !changed && style === stale.style && box.rare.stamp === stale.stamp) return stale;
    this.host.perf.add(stale.type === 'run' ? Counter.IndexSteps : Counter.FragmentsRefreshed);
    return stale.copyWith(changed ?? children, style);
  }

  /** How many neighbours share a run with a changed child is an accident of the index, and is counted as such. */
  private countHit(box: Box): void {
    const isIndexed = box.run !== null && (box.parent as Box).children.size > RUN_CAPACITY;
    this.host.perf.add(isIndexed ? Counter.IndexSteps : Counter.LayoutCacheHits);
  }
}
