import type { Document, Element } from '../../dom/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import { ScrollState } from '../../style/index.ts';
import type { Fragment } from '../core/fragment.ts';
import { type FragmentPath, fragmentAt, locate } from '../query/locate.ts';
import { isScrollContainer } from '../tree/box-roles.ts';
import type { BoxTree } from '../tree/box-tree.ts';
import { currentTarget, scrollRange } from './current-target.ts';

/** Sets the `ScrollState` flags under `mask`. */
export type ScrollStateSetter = (element: Element, mask: number, flags: number) => void;

const MARKER_FLAGS = ScrollState.MarkerCurrent | ScrollState.MarkerBefore | ScrollState.MarkerAfter;

/** Works out which scroll buttons are enabled and which scroll markers are current. */
export class ScrollControlStates {
  /** The elements with controls whose scroller has had a new fragment since the last review, and whether a layout made it. */
  private readonly touched = new Map<Element, boolean>();
  /** The offset and range of each element's scroller at its last review. */
  private readonly reviewedAt = new WeakMap<Element, string>();

  constructor(
    private readonly document: Document, private readonly tree: BoxTree, private readonly perf: PerfCounters,
    private readonly setState: ScrollStateSetter,
  ) {}

  scrollerChanged(owner: Element, wasLaidOut: boolean): void {
    if (this.tree.scrollControls.hasControls(owner)) this.touched.set(owner, wasLaidOut || this.touched.get(owner) === true);
  }

  viewportChanged(wasLaidOut: boolean): void {
    const { documentElement } = this.document;
    if (documentElement) this.scrollerChanged(documentElement, wasLaidOut);
  }

  pathOf(element: Element, root: Fragment): FragmentPath | undefined {
    const box = this.tree.boxOf(element);
    return box ? locate(box, root, this.perf)[0] : undefined;
  }

  review(root: Fragment): void {
    const { changedOwners, formerTargets } = this.tree.scrollControls;
    for (const target of formerTargets) this.setState(target, MARKER_FLAGS, 0);
    for (const owner of changedOwners) this.touched.set(owner, true);
    for (const [owner, mayTargetsHaveMoved] of this.touched) this.reviewOwner(owner, mayTargetsHaveMoved, root);
    for (const done of [changedOwners, formerTargets, this.touched]) done.clear();
  }

  private reviewOwner(owner: Element, mayTargetsHaveMoved: boolean, root: Fragment): void {
    this.perf.add(Counter.ScrollTargetsVisited);
    const scroller = this.scrollerOf(owner, root);
    if (!scroller) return this.setState(owner, ~MARKER_FLAGS, 0);
    const { x, y } = scroller.scroll;
    const range = scrollRange(scroller, this.perf);
    // What is left of the range once the offset is rounded cannot be scrolled to.
    const flagFor = (room: number, flag: ScrollState): number => (room > 0.5 ? flag : 0);
    const [left, right] = [x - range.x, range.x + range.width - x];
    const [start, end] = scroller.style.text.direction === 'rtl' ? [right, left] : [left, right];
    const across = flagFor(start, ScrollState.InlineStartEnabled) | flagFor(end, ScrollState.InlineEndEnabled);
    const down = flagFor(y - range.y, ScrollState.BlockStartEnabled) | flagFor(range.y + range.height - y, ScrollState.BlockEndEnabled);
    this.setState(owner, ~MARKER_FLAGS, across | down);

    const situation = [x, y, range.x, range.y, range.width, range.height].join(' ');
    if (mayTargetsHaveMoved || situation !== this.reviewedAt.get(owner)) this.reviewMarkers(owner, root);
    this.reviewedAt.set(owner, situation);
  }

  private scrollerOf(owner: Element, root: Fragment): Fragment | null {
    if (owner === this.document.documentElement) return root;
    const path = this.pathOf(owner, root);
    return path && isScrollContainer(fragmentAt(path).box) ? fragmentAt(path) : null;
  }

  private reviewMarkers(owner: Element, root: Fragment): void {
    const targets = this.tree.scrollControls.targetsOf(owner);
    this.perf.add(Counter.ScrollTargetsVisited, targets.length);
    const paths = targets.map((target) => this.pathOf(target, root));
    const shown = paths.filter((path) => path !== undefined);
    const current = paths.indexOf(shown[currentTarget(shown, this.perf)]);
    targets.forEach((target, index) => {
      const flag = index < current ? ScrollState.MarkerBefore : index > current ? ScrollState.MarkerAfter : ScrollState.MarkerCurrent;
      this.setState(target, MARKER_FLAGS, flag);
    });
  }
}
