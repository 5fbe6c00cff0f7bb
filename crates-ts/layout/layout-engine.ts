import { type Document, type Element, targetOf } from '../dom/index.ts';
import { ORIGIN, type Point, type Size } from '../geometry/index.ts';
import { Counter, Mark } from '../perf/index.ts';
import { blockAlgorithm } from './block/index.ts';
import { controlAlgorithmOf } from './controls/index.ts';
import { spaceFor } from './core/child-space.ts';
import { DirtyBoxes, forgetLayout } from './core/dirty-boxes.ts';
import { type Fragment, Holds, isWatched } from './core/fragment.ts';
import { LayoutGateway } from './core/gateway.ts';
import type { LayoutAlgorithm, LayoutHost } from './core/layout-pass.ts';
import { flexAlgorithm } from './flex/index.ts';
import { gridAlgorithm } from './grid/index.ts';
import { paragraphAlgorithm } from './inline/index.ts';
import { type FragmentPath, fragmentAt, locate } from './query/locate.ts';
import { replacedAlgorithm } from './replaced/index.ts';
import { anchorShift } from './scroll/anchoring.ts';
import { ScrollControlStates, type ScrollStateSetter } from './scroll/control-states.ts';
import { clampScroll } from './scroll/overflow.ts';
import { tableAlgorithm, tableCellAlgorithm } from './table/index.ts';
import { BoxTree } from './tree/box-tree.ts';
import type { Box } from './tree/box.ts';
import type { ChildRun } from './tree/run-tree.ts';

function algorithmOf(box: Box): LayoutAlgorithm {
  switch (box.kind) {
    case 'paragraph': return paragraphAlgorithm;
    case 'replaced': return replacedAlgorithm;
    case 'viewport': return blockAlgorithm;
    case 'block': return controlAlgorithmOf(box) ?? blockAlgorithm;
    case 'flex': return controlAlgorithmOf(box) ?? flexAlgorithm;
    case 'grid': return controlAlgorithmOf(box) ?? gridAlgorithm;
    case 'table-cell': return tableCellAlgorithm;
    default: return tableAlgorithm;
  }
}

/** What a pass has found that concerns the page. */
export interface LayoutListener {
  containerResized(element: Element, content: Size): void;
  readonly scrollStateChanged: ScrollStateSetter;
  /** `element` is null for the viewport. */
  scrolled(element: Element | null): void;
}

/** Turns one document's styled nodes into a tree of fragments, redoing only what has changed. */
export class LayoutEngine {
  readonly tree: BoxTree;
  /** The box that was last asked to scroll. Whoever acts on that resets it. */
  lastScrolled: Box | null = null;
  private readonly controlStates: ScrollControlStates;
  private current: Fragment | null = null;
  private readonly document: Document;
  private readonly host: LayoutHost;
  private readonly listener: LayoutListener;
  private readonly dirty: DirtyBoxes;
  private passes = 0;
  /** The fragment that each box or run on the way to a watched box had when it was last looked at. */
  private readonly lastSeen = new WeakMap<Box | ChildRun, Fragment>();

  constructor(document: Document, host: LayoutHost, listener: LayoutListener) {
    this.document = document;
    this.host = host;
    this.listener = listener;
    this.dirty = new DirtyBoxes(host.perf);
    this.tree = new BoxTree(document, host, this.dirty);
    this.controlStates = new ScrollControlStates(document, this.tree, host.perf, listener.scrollStateChanged);
    this.dirty.markContentChanged(this.tree.viewport);
  }

  get needsUpdate(): boolean {
    return this.tree.needsUpdate || this.dirty.needsRefresh;
  }

  get hasScrollControls(): boolean {
    return this.tree.scrollControls.isInUse || this.tree.linkGroups.isInUse;
  }

  /** The viewport's fragment, as of the last update. */
  get root(): Fragment {
    return this.current as Fragment;
  }

  /** Says whether anything had to be laid out. */
  update(): boolean {
    if (this.tree.needsUpdate) this.tree.update();
    const { needsLayout, needsRefresh } = this.dirty;
    this.host.perf.trace?.resume(this.tree.viewport, Mark.Path);
    if (needsRefresh) this.host.perf.add(needsLayout ? Counter.LayoutResolves : Counter.LayoutSkippedPaintOnly);
    for (let anchors = needsLayout; this.dirty.needsRefresh; anchors = false) {
      this.performPass();
      this.visitWatched(this.root, anchors);
    }
    if (needsRefresh) this.controlStates.viewportChanged(needsLayout);
    if (needsLayout) this.tree.linkGroups.targetsMoved();
    return needsLayout;
  }

  /** After an update: gives scroll buttons, scroll markers and grouped links their states, which may change styles. */
  reviewScrollControls(): void {
    const { scrollControls, linkGroups } = this.tree;
    if (scrollControls.isInUse) this.controlStates.review(this.root);
    if (linkGroups.needsReview) linkGroups.review((element) => this.controlStates.pathOf(element, this.root));
  }

  locate(box: Box): FragmentPath[] {
    return locate(box, this.root, this.host.perf);
  }

  markViewportResized(): void {
    this.dirty.markNeedsLayout(this.tree.viewport);
  }

  /** A replaced box has a new picture, which may have another size. */
  markReplacedChanged(box: Box): void {
    this.tree.markNeedsRepaint(box);
    this.dirty.markNeedsLayout(box);
  }

  /** Nothing that was measured holds any more, as when the fonts have changed. */
  markAllNeedLayout(): void {
    const forget = (box: Box): void => {
      this.host.perf.add(Counter.BoxNodesVisited);
      forgetLayout(box);
      box.prepared = null;
      box.run?.markNeedsLayout();
      if (box.rare.marker) forget(box.rare.marker);
      for (const item of box.items) if (item.type !== 'text' && item.type !== 'close') forget(item.box);
      for (const part of box.rare.inlineParts ?? []) this.tree.restyler.inherit(part, box.style);
      if (box.kind !== 'paragraph' && box.kind !== 'inline') box.children.toArray().forEach(forget);
    };
    forget(this.tree.viewport);
    this.markViewportResized();
  }

  scrollOffsetOf(box: Box): Point {
    return box.rare.scroll ?? ORIGIN;
  }

  setScrollbarEngaged(box: Box, isEngaged: boolean): void {
    box.editRare().isScrollbarEngaged = isEngaged;
    this.dirty.markNeedsRefresh(box);
  }

  /** Within the limits of the last layout. Says whether the box moved. */
  scrollTo(box: Box, wanted: Point): boolean {
    const [path] = this.locate(box);
    if (!path) return false;
    const fragment = fragmentAt(path);
    const offset = clampScroll(fragment, wanted, this.host);
    if (samePoint(offset, this.scrollOffsetOf(box))) return false;
    this.lastSeen.set(box, fragment);
    this.lastScrolled = box;
    const { trace } = this.host.perf;
    trace?.beginChange({ kind: 'scroll', text: '% scrolled', target: targetOf(box.element ?? this.document) });
    this.rememberScroll(box, offset);
    this.dirty.markNeedsRefresh(box);
    trace?.mark(box, Mark.Placed);
    trace?.endChange();
    return true;
  }

  private performPass(): void {
    const { viewport } = this.tree;
    const { width, height } = this.host.viewport;
    const pass = new LayoutGateway(this.host, ++this.passes, algorithmOf);
    this.dirty.settle(pass, viewport);
    this.current = pass.layout(viewport, spaceFor(viewport, { width, height, direction: 'ltr' }, width, { height }));
    this.dirty.endPass(pass);
  }

  private visitWatched(fragment: Fragment, anchors: boolean): void {
    if (!(fragment.holds & Holds.Watched)) return this.forgetWayThrough(fragment);
    if (fragment.type === 'box' || fragment.type === 'run') {
      const key = fragment.run ?? fragment.box;
      const old = this.lastSeen.get(key);
      if (old === fragment) return;
      this.lastSeen.set(key, fragment);
      this.host.perf.trace?.resume(fragment.box, Mark.Path);
      if (isWatched(fragment)) this.inspect(fragment, anchors ? old : undefined);
      if (fragment.box.rare.hasScrollControls) this.controlStates.scrollerChanged(fragment.box.element as Element, anchors);
    }
    this.host.perf.add(Counter.IndexSteps, fragment.children.length);
    for (const child of fragment.children) this.visitWatched(child.fragment, anchors);
  }

  /** An old fragment on the way to a watched box that has gone would keep all its tree alive. */
  private forgetWayThrough(fragment: Fragment): void {
    const key = fragment.run ?? fragment.box;
    const old = fragment.type === 'box' || fragment.type === 'run' ? this.lastSeen.get(key) : fragment;
    if (!old || !(old.holds & Holds.Watched) || isWatched(old)) return;
    this.lastSeen.delete(key);
    this.host.perf.add(Counter.IndexSteps, old.children.length);
    for (const child of old.children) this.forgetWayThrough(child.fragment);
  }

  private inspect(fragment: Fragment, old: Fragment | undefined): void {
    const { box, style } = fragment;
    const element = box.principalElement;
    if (element && style.box.containerType !== 'normal') this.listener.containerResized(element, fragment.contentRect);
    const wanted = box.rare.scroll;
    if (!wanted) return;
    const shift = old ? anchorShift(old, wanted, this.root, this.host.perf) : 0;
    const offset = shift === 0 ? fragment.scroll : clampScroll(fragment, { x: wanted.x, y: wanted.y + shift }, this.host);
    if (samePoint(offset, wanted) && samePoint(offset, fragment.scroll)) return;
    // An offset that was clamped stays so, and the box's other cached fragments must learn of it.
    this.rememberScroll(box, offset);
    this.dirty.markNeedsRefresh(box);
  }

  private rememberScroll(box: Box, offset: Point): void {
    const element = box.principalElement;
    const hasMoved = !samePoint(offset, box.rare.scroll ?? ORIGIN);
    box.editRare().scroll = offset;
    if (hasMoved) this.tree.linkGroups.targetsMoved();
    if (element) this.tree.builder.scrollOffsets.set(element, offset);
    if (hasMoved && (element || box.kind === 'viewport')) this.listener.scrolled(element);
  }
}

function samePoint(a: Point, b: Point): boolean {
  return a.x === b.x && a.y === b.y;
}
