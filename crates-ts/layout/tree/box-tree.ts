import {
  type Document, type DocumentObserver, type Element, type Node, type Text, firstFlatChild, flatParent, isElement, isShadowRoot, isText,
  lastFlatChild, nextFlatSibling,
} from '../../dom/index.ts';
import { Counter, Mark } from '../../perf/index.ts';
import { type ComputedStyle, Damage, type PseudoElement, anonymousStyle, diffStyles, isScrollControl, styleOf } from '../../style/index.ts';
import { controlKindOf } from '../controls/index.ts';
import type { DirtyBoxes } from '../core/dirty-boxes.ts';
import type { LayoutHost } from '../core/layout-pass.ts';
import { GeneratedContent } from '../generated/index.ts';
import { LinkGroups } from '../scroll/link-groups.ts';
import { BoxBuilder, mayHideChildren, ownBoxOf, showsChildren } from './box-builder.ts';
import { isWidget } from './box-roles.ts';
import { Box } from './box.ts';
import type { Content } from './content.ts';
import { withinNestingLimit } from './nesting-limit.ts';
import { Reconciler } from './reconcile.ts';
import { Restyler } from './restyle.ts';
import { type ScrollControlBoxes, withDisplay } from './scroll-controls.ts';
import { SegmentRebuilder } from './segment.ts';
import { ViewportStyles } from './viewport-styles.ts';

const SPAN_ATTRIBUTES = new Set(['colspan', 'rowspan', 'span']);
const REPLACED_ATTRIBUTES = new Set(['src', 'srcset', 'sizes', 'data', 'poster', 'alt', 'type', 'width', 'height']);
const CONTROL_ATTRIBUTES = new Set(['size', 'rows', 'cols', 'multiple', 'min', 'max', 'step', 'value', 'low', 'high', 'optimum', 'wrap']);

/** Keeps a document's boxes in step with its nodes and styles. Changes are noted as they come, and resolved by `update`. */
export class BoxTree implements DocumentObserver {
  readonly viewport: Box;
  readonly builder: BoxBuilder;
  readonly restyler: Restyler;
  readonly linkGroups: LinkGroups;
  private readonly document: Document;
  private readonly host: LayoutHost;
  private readonly dirty: DirtyBoxes;
  private readonly reconciler: Reconciler;
  private readonly generated: GeneratedContent;
  private styles: ViewportStyles;

  private readonly changedAt = new Set<Node>();
  private readonly changedAfter = new Set<Node>();
  private readonly changedAtStart = new Set<Element>();
  private readonly changedWholly = new Set<Element>();
  private hasChanges = true;

  constructor(document: Document, host: LayoutHost, dirty: DirtyBoxes) {
    this.document = document;
    this.host = host;
    this.dirty = dirty;
    this.styles = new ViewportStyles(document);
    this.viewport = new Box('viewport', this.styles.viewport);
    this.reconciler = new Reconciler(host, dirty);
    this.restyler = new Restyler(host, dirty);
    this.linkGroups = new LinkGroups(document, host.perf);
    this.generated = new GeneratedContent(document, host.perf);
    this.builder = new BoxBuilder(document, host, this.reconciler, this.generated, (element) => this.usedStyleOf(element));
  }

  get scrollControls(): ScrollControlBoxes {
    return this.builder.scrollControls;
  }

  get needsUpdate(): boolean {
    return this.hasChanges || this.generated.needsUpdate;
  }

  /** As of the last update. An element that is hidden or gone may still hold an old box, which this does not give. */
  boxOf(element: Element, pseudo: PseudoElement | null = null): Box | null {
    if (!element.isConnected || !styleOf(element)) return null;
    return pseudo ? (this.builder.extras.get(element)?.[pseudo] ?? null) : ownBoxOf(element);
  }

  update(): void {
    const { trace } = this.host.perf;
    trace?.resume(this.generated, this);
    this.generated.update((element, pseudo) => this.markPseudoNeedsRebuild(element, pseudo));
    trace?.resume(this.styles, this);
    if (!this.styles.isCurrent(this.document)) this.updateViewportStyles();
    trace?.resume(this, this);
    if (this.changedAt.size + this.changedAfter.size + this.changedAtStart.size > 0) this.rebuildSegments();
    this.updateViewportChildren();
    this.scrollControls.update();
    for (const changes of [this.changedAt, this.changedAfter, this.changedAtStart, this.changedWholly]) if (changes.size > 0) changes.clear();
    this.hasChanges = false;
    trace?.forget(this);
  }

  styleChanged(
    element: Element, pseudo: PseudoElement | null, old: ComputedStyle | null, next: ComputedStyle | null, damage: Damage,
  ): void {
    this.hasChanges = true;
    this.generated.styleChanged(element, pseudo, old, next);
    this.noteCause(element === this.styles.root || element === this.styles.body ? this.styles : null);
    if (!pseudo) {
      this.scrollControls.styleChanged(element, old, next);
      this.linkGroups.styleChanged(element, old, next);
      if (old && next && mayHideChildren(next) && !mayHideChildren(old)) this.dropBoxesInside(element);
    }
    const needsRebuild = !old || !next || damage === Damage.Rebuild || old.text.whiteSpaceCollapse !== next.text.whiteSpaceCollapse;
    if (pseudo) this.pseudoStyleChanged(element, pseudo, needsRebuild ? null : next, damage);
    else if (needsRebuild) this.markNeedsRebuild(element);
    else if (element !== this.styles.root && element !== this.styles.body) this.restyle(element, next, damage);
  }

  /** Its boxes will not be used again, and would keep alive whatever is later removed from around them. */
  styleDropped(element: Element): void {
    this.dropBoxOf(element);
    this.builder.extras.delete(element);
    this.scrollControls.forgetTargetsOf(element);
    // Style has just counted a walk over the same children.
    for (let child = firstFlatChild(element); child; child = nextFlatSibling(child)) if (isText(child)) child.boxData = null;
  }

  /** The element gets a new box. Those of its descendants are kept. */
  markNeedsRebuild(element: Element): void {
    const box = ownBoxOf(element);
    if (box && !showsChildren(box)) this.dropBoxesInside(element);
    this.dropBoxesOf(element);
    if (this.markChangedAt(element) && this.usedStyleOf(element)?.box.display === 'contents') this.changedWholly.add(element);
  }

  /** The element draws differently, for a reason that its style does not show. */
  markNeedsRepaint(box: Box): void {
    box.editRare().stamp++;
    this.dirty.markNeedsRefresh(box);
  }

  childInserted(_parent: Node, child: Node): void {
    if (isElement(child) || isText(child)) this.markChangedAt(child);
    if (this.linkGroups.childMoved(child)) this.hasChanges = true;
  }

  childRemoved(parent: Node, child: Node, previous: Node | null): void {
    this.hasChanges = true;
    this.generated.childRemoved(parent, child);
    this.scrollControls.childRemoved(child);
    this.linkGroups.childMoved(child);
    this.dropBoxOf(child);
    if (isElement(child)) {
      this.builder.scrollOffsets.delete(child);
      this.dirty.hasRemovals = true;
    }
    const owner = isShadowRoot(parent) ? parent.host : parent;
    this.noteCause(previous ?? owner);
    if (previous) this.changedAfter.add(previous);
    else if (isElement(owner)) this.changedAtStart.add(owner);
  }

  textChanged(node: Text): void {
    this.markChangedAt(node);
  }

  attributeChanged(element: Element, name: string): void {
    this.generated.attributeChanged(element, name);
    this.noteCause(null);
    if (this.linkGroups.attributeChanged(element, name)) this.hasChanges = true;
    const box = this.boxOf(element);
    if (!box) return;
    if ((box.kind === 'replaced' || isWidget(box) || element.localName === 'object') && REPLACED_ATTRIBUTES.has(name)) {
      this.markNeedsRebuild(element);
    } else if (isWidget(box) && CONTROL_ATTRIBUTES.has(name)) this.markControlChanged(box);
    else if (box.kind.startsWith('table-') && SPAN_ATTRIBUTES.has(name)) this.restyler.markTableChanged(box);
    else if (name === 'contenteditable') this.markNeedsRebuild(element);
  }

  stateChanged(element: Element): void {
    const box = this.boxOf(element);
    if (box && (isWidget(box) || element.pseudoName !== null) && box.style.box.appearance !== 'none') this.markNeedsRepaint(box);
  }

  controlValueChanged(control: Element): void {
    const box = this.boxOf(control);
    // The text of a field is all in its inner tree.
    if (box && !controlKindOf(box)?.startsWith('text-')) this.markControlChanged(box);
  }

  flatChildrenChanged(parent: Element): void {
    this.generated.flatChildrenChanged(parent);
    this.markNeedsRebuild(parent);
  }

  topLayerChanged(element: Element): void {
    this.markNeedsRebuild(element);
  }

  private rebuildSegments(): void {
    const { trace } = this.host.perf;
    const segments = new SegmentRebuilder(this.builder, this.reconciler, this.host.perf, this.changedWholly);
    for (const node of trace?.each(this.changedAt, this) ?? this.changedAt) segments.rebuildAt(node);
    for (const node of trace?.each(this.changedAfter, this) ?? this.changedAfter) segments.rebuildAfter(node);
    for (const element of trace?.each(this.changedAtStart, this) ?? this.changedAtStart) segments.rebuildStartOf(element);
  }

  private markControlChanged(box: Box): void {
    this.markNeedsRepaint(box);
    this.dirty.markContentChanged(box);
  }

  private dropBoxesOf(element: Element): void {
    const box = ownBoxOf(element);
    if (box) this.reconciler.releaseContent(box);
    this.scrollControls.elementDropped(element);
    this.dropBoxOf(element);
    this.builder.extras.delete(element);
  }

  /** Boxes that are left out of the tree miss its changes, and hold on to nodes that have gone. */
  private dropBoxesInside(element: Element): void {
    const parents = [element];
    for (const parent of parents) {
      for (let child = firstFlatChild(parent); child; child = nextFlatSibling(child)) {
        this.host.perf.add(Counter.BoxNodesVisited);
        if (isElement(child)) parents.push(child);
        if (isElement(child)) this.dropBoxesOf(child);
        else this.dropBoxOf(child);
      }
    }
  }

  private dropBoxOf(node: Node): void {
    if (node.boxData instanceof Box) this.host.perf.trace?.mark(node.boxData, Mark.Placed);
    node.boxData = null;
  }

  /** For explanations: the present change pays for what the next update does about `subject`. */
  private noteCause(subject: object | null): void {
    const { trace } = this.host.perf;
    if (!trace) return;
    if (this.generated.needsUpdate) trace.markOnce(this.generated, this);
    if (subject) trace.mark(subject, this);
    if (subject) trace.mark(this, this);
    else trace.markOnce(this, this);
  }

  /** False where there is no need, because the parent is hidden or will be built whole. */
  private markChangedAt(node: Node): boolean {
    this.hasChanges = true;
    this.noteCause(node);
    const parent = flatParent(node);
    if (!isElement(parent) || !(ownBoxOf(parent) || this.usedStyleOf(parent)?.box.display === 'contents')) return false;
    this.changedAt.add(node);
    return true;
  }

  private usedStyleOf(element: Element): ComputedStyle | null {
    return withinNestingLimit(element, this.styles.usedStyleOf(element), this.host);
  }

  private restyle(element: Element, style: ComputedStyle, damage: Damage): void {
    const box = ownBoxOf(element);
    if (box) return this.restyler.restyle(box, style, damage);
    const carrier = this.builder.extras.get(element)?.carrier;
    if (carrier) this.restyler.restyle(carrier, anonymousStyle(style, 'inline'));
  }

  /** `style` is null when the pseudo-element needs a new box, or none. */
  private pseudoStyleChanged(element: Element, pseudo: PseudoElement, style: ComputedStyle | null, damage: Damage): void {
    const box = pseudo === 'first-line' || pseudo === 'first-letter' ? ownBoxOf(element) : this.builder.extras.get(element)?.[pseudo];
    if (box && !box.pseudo) this.restyler.reshapeWithin(box);
    else if (!style) this.markPseudoNeedsRebuild(element, pseudo);
    else if (box) this.restyler.restyle(box, pseudo === 'scroll-marker' ? withDisplay(style, box.style.box.display) : style, damage);
  }

  private markPseudoNeedsRebuild(element: Element, pseudo: PseudoElement): void {
    if (isScrollControl(pseudo)) this.markControlNeedsRebuild(element, pseudo);
    delete this.builder.extras.get(element)?.[pseudo];
    if (!ownBoxOf(element) && this.usedStyleOf(element)?.box.display !== 'contents') return;
    const last = pseudo === 'after' ? lastFlatChild(element) : null;
    this.noteCause(last ?? element);
    if (last) this.changedAfter.add(last);
    else if (pseudo === 'before' || pseudo === 'after' || pseudo === 'marker') this.changedAtStart.add(element);
  }

  /** A group stands on either side of the element's box or, where the controls are inside it, at either end. */
  private markControlNeedsRebuild(element: Element, pseudo: PseudoElement): void {
    this.scrollControls.pseudoDropped(element, pseudo);
    if (pseudo === 'scroll-marker') return;
    const box = ownBoxOf(element);
    if (!box || element === this.styles.root) return this.markNeedsRebuild(element);
    this.dirty.markNeedsRefresh(box);
    if (this.markChangedAt(element)) this.changedAfter.add(element);
  }

  private updateViewportStyles(): void {
    const former = this.styles;
    const styles = (this.styles = new ViewportStyles(this.document));
    this.restyler.restyle(this.viewport, styles.viewport);
    for (const element of new Set([styles.root, styles.body, former.root, former.body])) {
      const style = element && styles.usedStyleOf(element);
      const box = element && ownBoxOf(element);
      if (element && style) this.restyle(element, style, box ? diffStyles(box.style, style) : Damage.None);
    }
  }

  private updateViewportChildren(): void {
    const { root } = this.styles;
    const { topLayer } = this.document;
    const { size, first } = this.viewport.children;
    if (root && topLayer.length === 0 && size === 1 && first === ownBoxOf(root)) return;
    const contents: Content[] = [];
    if (root) this.builder.addElement(root, contents);
    const inFlow = contents.length;
    for (const element of this.host.perf.trace?.each(topLayer, this) ?? topLayer) {
      if ((styleOf(element)?.box.display ?? 'none') === 'none') continue;
      this.builder.addPseudo(element, 'backdrop', contents);
      this.builder.addElement(element, contents);
    }
    const boxes = contents.flatMap((content) => (content.type === 'box' ? [content.box] : []));
    for (const box of boxes.slice(inFlow)) box.editRare().inTopLayer = true;
    this.reconciler.replaceChildren(this.viewport, null, null, boxes);
  }
}
