import { type Document, type Element, type Node, flatParent } from '../../dom/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import { type ComputedStyle, type PseudoElement, SCROLL_BUTTONS, blockified, pseudoStyleOf, styleOf } from '../../style/index.ts';
import { type NumberingEntry, NumberingTree } from '../generated/index.ts';
import { type BoxBuilder, ownBoxOf, showsChildren } from './box-builder.ts';
import { containsAbsolute, containsFixed, isScrollContainer } from './box-roles.ts';
import type { Box } from './box.ts';
import type { Content } from './content.ts';
import type { Reconciler } from './reconcile.ts';

/** For each scheme of positioning, whether a box that has it here is scrolled by the scroller at hand, and by none inside it. */
interface Scrolled {
  readonly inFlow: boolean;
  readonly absolute: boolean;
  readonly fixed: boolean;
}

const NO_TARGETS: readonly Element[] = [];

/** What decides which scroller the markers in a box belong to. A change of `display` or `position` makes a new box anyway. */
function scrollingRoleOf(box: Box, style: ComputedStyle): string {
  return `${isScrollContainer(box, style)} ${containsAbsolute(box, style)} ${containsFixed(box, style)}`;
}

/**
 * The boxes of scroll buttons and marker groups, which stand beside their element's box, and of scroll markers, which stand in
 * the group of their nearest scroller. https://drafts.csswg.org/css-overflow-5/#scroll-navigation
 */
export class ScrollControlBoxes {
  /** False until the document has had any such pseudo-element. */
  isInUse = false;
  /** The elements whose buttons or markers may need other states, whatever becomes of their fragments. */
  readonly changedOwners = new Set<Element>();
  /** The elements that have lost their place in a group. */
  readonly formerTargets = new Set<Element>();
  /** The elements that have a marker or a group, with their ancestors. Where one is dirty, its group is filled again. */
  private readonly tree: NumberingTree;
  private readonly candidates = new Set<Element>();
  private readonly targets = new WeakMap<Element, readonly Element[]>();

  constructor(
    private readonly document: Document, private readonly builder: BoxBuilder, private readonly reconciler: Reconciler,
    private readonly perf: PerfCounters,
  ) {
    this.tree = new NumberingTree(document, perf);
  }

  /** The elements whose markers are in the group of `owner`, in tree order. */
  targetsOf(owner: Element): readonly Element[] {
    return this.targets.get(owner) ?? NO_TARGETS;
  }

  hasControls(element: Element): boolean {
    if (!this.isInUse) return false;
    return pseudoStyleOf(element, 'scroll-marker-group') !== null || SCROLL_BUTTONS.some((button) => pseudoStyleOf(element, button));
  }

  /** The root can have no siblings, and a `display: contents` element no box: their controls go around their content instead. */
  addControls(element: Element, side: 'before' | 'after', place: 'beside' | 'inside', out: Content[]): void {
    if (!this.hasControls(element)) return;
    const { display, scrollMarkerGroup } = (styleOf(element) as ComputedStyle).box;
    const isInside = display === 'contents' || element === this.document.documentElement;
    if (isInside !== (place === 'inside')) return;
    if (side === 'after') {
      for (const button of SCROLL_BUTTONS) this.builder.addPseudo(element, button, out);
      this.watch(element);
    }
    if (!scrollMarkerGroup.includes(side) || !pseudoStyleOf(element, 'scroll-marker-group')) return;
    if (!this.boxOf(element, 'scroll-marker-group')) this.candidates.add(element);
    this.builder.addPseudo(element, 'scroll-marker-group', out);
  }

  /** Called before the element's box takes the new style. */
  styleChanged(element: Element, old: ComputedStyle | null, next: ComputedStyle | null): void {
    if (next?.box.display === 'none') this.forgetTargetsOf(element);
    const entry = this.tree.find(element);
    if (!entry) return;
    if (!old || !next || next.box.display === 'none') return this.tree.remove(element);
    const box = ownBoxOf(element);
    // The body's overflow may go to the viewport, depending on its style and on the root's.
    const mayPropagate = element === this.document.documentElement || element === this.document.body;
    const hasNewRole = (mayPropagate && old.box !== next.box) || (box !== null && scrollingRoleOf(box, old) !== scrollingRoleOf(box, next));
    if (hasNewRole || old.interaction !== next.interaction) entry.markDirty();
  }

  /** The element is about to lose its box, and those of its pseudo-elements. */
  elementDropped(element: Element): void {
    if (!this.isInUse) return;
    this.releaseGroup(element);
    this.tree.find(element)?.markDirty();
    if (pseudoStyleOf(element, 'scroll-marker')) this.candidates.add(element);
  }

  /** The pseudo-element has come, or is about to lose its box. */
  pseudoDropped(element: Element, pseudo: PseudoElement): void {
    this.isInUse = true;
    if (pseudo === 'scroll-marker-group') this.releaseGroup(element);
    if (pseudo === 'scroll-marker' || pseudo === 'scroll-marker-group') this.candidates.add(element);
    if (pseudo !== 'scroll-marker') this.changedOwners.add(element);
  }

  /** For an element that is hidden or gone, whose group is not filled again. */
  forgetTargetsOf(owner: Element): void {
    if (!this.isInUse) return;
    for (const target of this.targetsOf(owner)) this.formerTargets.add(target);
    this.targets.delete(owner);
  }

  childRemoved(child: Node): void {
    this.tree.remove(child);
  }

  /** After the other boxes are built: brings the children of groups up to date. */
  update(): void {
    for (const element of this.candidates) if (element.isConnected && styleOf(element)) this.tree.enrol(element).markDirty();
    if (this.candidates.size > 0) this.candidates.clear();
    if (this.tree.root.isDirty) this.fillDirtyGroups(this.tree.root);
  }

  /** Layout tells of each new fragment of a watched box. It looks at the viewport, which scrolls for the root, unasked. */
  private watch(element: Element): void {
    const box = ownBoxOf(element);
    if (!box?.rare.hasScrollControls) this.changedOwners.add(element);
    if (box) box.editRare().hasScrollControls = true;
  }

  private releaseGroup(owner: Element): void {
    const group = this.boxOf(owner, 'scroll-marker-group');
    if (group) this.reconciler.releaseContent(group);
  }

  private boxOf(element: Element, pseudo: PseudoElement): Box | undefined {
    return this.builder.extras.get(element)?.[pseudo];
  }

  private fillDirtyGroups(parent: NumberingEntry): void {
    for (const entry of parent.dirtyChildren) {
      this.perf.add(Counter.BoxNodesVisited);
      this.fillDirtyGroups(entry);
      this.fillGroupOf(entry);
    }
    parent.dirtyChildren.clear();
    parent.isDirty = false;
  }

  private fillGroupOf(entry: NumberingEntry): void {
    const owner = entry.node as Element;
    const group = pseudoStyleOf(owner, 'scroll-marker-group') && this.boxOf(owner, 'scroll-marker-group');
    if (!group && !this.targets.has(owner)) return;
    const targets = group ? this.findTargets(entry) : [];
    const kept = new Set(targets);
    for (const target of this.targetsOf(owner)) if (!kept.has(target)) this.formerTargets.add(target);
    this.changedOwners.add(owner);
    this.targets.set(owner, targets);
    if (!group || !showsChildren(group)) return;
    const contents = targets.map((target) => this.markerIn(group, target));
    this.reconciler.replaceChildren(group, null, null, this.builder.plan(group.kind, contents));
  }

  /** A marker inherits from its element, but it is its group that makes it a flex or grid item. */
  private markerIn(group: Box, target: Element): Content {
    const computed = pseudoStyleOf(target, 'scroll-marker') as ComputedStyle;
    const style = group.kind === 'flex' || group.kind === 'grid' ? withDisplay(computed, blockified(computed.box.display)) : computed;
    const extras = this.builder.extras.get(target);
    if (extras && extras['scroll-marker']?.style.box.display !== style.box.display) delete extras['scroll-marker'];
    return this.builder.generatedContent(target, 'scroll-marker', style);
  }

  private findTargets(entry: NumberingEntry): Element[] {
    const box = ownBoxOf(entry.node as Element);
    const isRoot = entry.parent === this.tree.root;
    const targets: Element[] = [];
    if (!box || !showsChildren(box) || !(isRoot || isScrollContainer(box))) return targets;
    this.gather(entry, { inFlow: true, absolute: isRoot || containsAbsolute(box), fixed: isRoot || containsFixed(box) }, isRoot, targets);
    return targets;
  }

  private gather(parent: NumberingEntry, around: Scrolled, takesTopLayer: boolean, targets: Element[]): void {
    for (let entry = parent.firstChild; entry; entry = entry.next) {
      this.perf.add(Counter.BoxNodesVisited);
      const element = entry.node as Element;
      const style = flatParent(element) === parent.node ? styleOf(element) : null;
      if (style?.box.display === 'contents' && this.builder.hasContents(element)) this.gather(entry, around, takesTopLayer, targets);
      const box = style && ownBoxOf(element);
      if (!box) continue;
      const { position } = box.style.box;
      const isInPlace = position === 'absolute' || position === 'fixed' ? around[position] : around.inFlow;
      const isScrolled = box.rare.inTopLayer ? takesTopLayer : isInPlace;
      if (isScrolled && pseudoStyleOf(element, 'scroll-marker')) targets.push(element);
      if (!entry.firstChild || !showsChildren(box)) continue;
      const inFlow = isScrolled && !isScrollContainer(box);
      const within =
        { inFlow, absolute: containsAbsolute(box) ? inFlow : around.absolute, fixed: containsFixed(box) ? inFlow : around.fixed };
      this.gather(entry, within, takesTopLayer, targets);
    }
  }
}

export function withDisplay(style: ComputedStyle, display: ComputedStyle['box']['display']): ComputedStyle {
  return style.box.display === display ? style : { ...style, box: { ...style.box, display } };
}
