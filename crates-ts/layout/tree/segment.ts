import {
  type Element, type Node, firstFlatChild, flatParent, isElement, isHtmlElement, lastFlatChild, nextFlatSibling, previousFlatSibling,
} from '../../dom/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import { type BoxBuilder, ownBoxOf, showsChildren } from './box-builder.ts';
import type { Box } from './box.ts';
import { isTableChild } from './container-plan.ts';
import { type Content, collapsesAway } from './content.ts';
import { flowRoleOf, standsWithoutLine } from './flow-plan.ts';
import type { Reconciler } from './reconcile.ts';

/** A place between two nodes of the flat tree. */
interface Gap {
  readonly parent: Element;
  readonly previous: Node | null;
}

/**
 * Rebuilds the stretch of a container around a change. The stretch ends, on each side, at an anchor: a child whose box
 * is in place, and across which neither paragraphs nor other anonymous boxes reach. One instance serves one update.
 */
export class SegmentRebuilder {
  private readonly builder: BoxBuilder;
  private readonly reconciler: Reconciler;
  private readonly perf: PerfCounters;
  /** `display: contents` elements that have changed as a whole, so that nothing in them is an anchor. */
  private readonly changedWholly: ReadonlySet<Element>;
  private readonly rebuilt = new Set<Node>();
  /** Elements without a box of their own, in one that will be built whole. */
  private readonly unbuilt = new Set<Element>();
  /** Inline and boxless elements in one that has been rebuilt. A later climb stops at them. */
  private readonly covered = new Set<Element>();

  constructor(builder: BoxBuilder, reconciler: Reconciler, perf: PerfCounters, changedWholly: ReadonlySet<Element>) {
    this.builder = builder;
    this.reconciler = reconciler;
    this.perf = perf;
    this.changedWholly = changedWholly;
  }

  rebuildAt(node: Node): void {
    const parent = flatParent(node);
    if (isElement(parent) && !this.rebuilt.has(node)) this.rebuildAround({ parent, previous: previousFlatSibling(node) });
  }

  rebuildAfter(node: Node): void {
    const parent = flatParent(node);
    if (isElement(parent) && !this.rebuilt.has(node)) this.rebuildAround({ parent, previous: node });
  }

  rebuildStartOf(parent: Element): void {
    this.rebuildAround({ parent, previous: null });
  }

  private rebuildAround(change: Gap): void {
    let gap = change;
    const climbed: Element[] = [];
    for (let element = change.parent; ; ) {
      const style = this.unbuilt.has(element) ? null : this.builder.styleOf(element);
      if (!style || style.box.display === 'none' || !element.isConnected) break;
      const isContents = style.box.display === 'contents';
      const box = isContents ? null : ownBoxOf(element);
      // An element that has no box yet is built whole.
      if (isContents ? !this.builder.hasContents(element) : !box || !showsChildren(box)) break;
      if (box && box.kind !== 'inline') return this.rebuild(box, element, gap);
      const parent = flatParent(element);
      if (!isElement(parent) || this.rebuilt.has(element) || this.covered.has(element)) {
        for (const each of climbed) this.covered.add(each);
        return;
      }
      climbed.push(element);
      if (box || this.changedWholly.has(element)) gap = { parent, previous: previousFlatSibling(element) };
      element = parent;
      this.perf.add(Counter.BoxNodesVisited);
    }
    if (!ownBoxOf(change.parent)) this.unbuilt.add(change.parent);
  }

  private rebuild(container: Box, owner: Element, change: Gap): void {
    const { size, first } = container.children;
    // Rows that stand directly in a table are all in one anonymous section, where they can be anchors.
    if (container.kind === 'table' && size === 1 && first?.kind === 'table-section' && !first.element) {
      const { before, after, contents } = this.segmentOf(first, owner, change);
      const staysOneSection = (before ?? after) !== null && !contents.some((content) =>
        content.type === 'box' && isTableChild(content.box));
      if (staysOneSection) return this.reconciler.replaceChildren(first, before, after, this.builder.plan(first.kind, contents));
    }
    const { before, after, contents } = this.segmentOf(container, owner, change);
    this.reconciler.replaceChildren(container, before, after, this.builder.plan(container.kind, contents));
  }

  /** The content around a change, and the children of the container that stay on either side of it. */
  private segmentOf(container: Box, owner: Element, change: Gap): { before: Box | null; after: Box | null; contents: Content[] } {
    const contents: Content[] = [];
    const start = this.anchorBefore(container, owner, change);
    if (!start) this.builder.addStart(owner, contents);
    const before = start && this.childAt(start, container);
    const from: Gap = { parent: start ? (flatParent(start) as Element) : owner, previous: start };
    return { before, after: this.collect(container, owner, from, contents), contents };
  }

  private anchorBefore(container: Box, owner: Element, change: Gap): Element | null {
    for (let { parent, previous } = change; ; ) {
      this.perf.add(Counter.BoxNodesVisited);
      if (!previous) {
        if (parent === owner) return null;
        previous = previousFlatSibling(parent);
        parent = flatParent(parent) as Element;
      } else if (this.isSeeThrough(previous)) {
        parent = previous;
        previous = lastFlatChild(parent);
      } else if (this.childAt(previous, container)) return previous as Element;
      else previous = previousFlatSibling(previous);
    }
  }

  /** Adds the content from `start` up to the next anchor. Gives the first child of the container that stays. */
  private collect(container: Box, owner: Element, start: Gap, contents: Content[]): Box | null {
    let { parent } = start;
    let isInLine = contents.length > 0;
    for (let node = start.previous ? nextFlatSibling(start.previous) : firstFlatChild(parent); ; ) {
      const known = contents.length;
      if (!node) {
        this.builder.addEnd(parent, contents);
        if (parent === owner) return null;
        node = nextFlatSibling(parent);
        parent = flatParent(parent) as Element;
      } else if (this.isSeeThrough(node)) {
        this.builder.addStart((parent = node), contents);
        node = firstFlatChild(parent);
      } else {
        const child = this.childAt(node, container);
        if (child && child.kind !== 'paragraph' && !(isInLine && joinsLine(child, container))) return child;
        this.builder.addNode(node, parent, contents);
        if (child?.kind === 'paragraph') return container.children.after(child);
        this.rebuilt.add(node);
        node = nextFlatSibling(node);
      }
      for (let index = known; index < contents.length; index++) isInLine = mayLeaveLineOpen(contents[index], isInLine);
    }
  }

  private isSeeThrough(node: Node): node is Element & { readonly isSeeThrough?: true } {
    if (!isElement(node) || this.builder.styleOf(node)?.box.display !== 'contents') return false;
    return !this.changedWholly.has(node) && this.builder.hasContents(node);
  }

  /** If the node is an anchor, the container's child that ends with it: its own box, or the paragraph of a `<br>`. */
  private childAt(node: Node, container: Box): Box | null {
    const box = isElement(node) && this.builder.styleOf(node) && !this.builder.scrollControls.hasControls(node) ? ownBoxOf(node) : null;
    if (box?.kind !== 'inline') return box?.parent === container ? box : null;
    const [paragraph] = isHtmlElement(node, 'br') ? (box.holders ?? []) : [];
    return paragraph?.parent === container ? paragraph : null;
  }
}

function joinsLine(child: Box, { kind }: Box): boolean {
  return (kind === 'block' || kind === 'table-cell') && flowRoleOf(child) !== 'block';
}

function mayLeaveLineOpen(content: Content, wasOpen: boolean): boolean {
  if (content.type !== 'box') return wasOpen || !collapsesAway(content);
  const role = flowRoleOf(content.box);
  return standsWithoutLine(content.box, role) ? wasOpen : role !== 'block';
}
