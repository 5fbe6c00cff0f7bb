import {
  type Document, type DocumentObserver, type Element, type ElementState, type HTMLSlotElement, type Node, type ShadowRoot,
  type Text, forEachShadowIncluding, hasAdoptedSheets, isElement, isShadowRoot,
} from '../dom/index.ts';
import { Counter, type PerfCounters } from '../perf/index.ts';
import { Timeline, type TimelineHost } from './animation/timeline.ts';
import { type PropertyTrace, traceCascade } from './cascade/cascade-trace.ts';
import type { CascadeContext } from './cascade/element-styler.ts';
import { DocumentEnvironment, NO_REGISTRATIONS } from './cascade/environment.ts';
import { inspectResult, inspectStyle } from './cascade/inspection.ts';
import { ContainerDependency, Dirt, dataOf } from './cascade/node-style.ts';
import { Restyler } from './cascade/restyler.ts';
import { StyleTree } from './cascade/style-tree.ts';
import { type SheetsChange, TreeScopes } from './cascade/tree-scopes.ts';
import type { ComputedStyle, PseudoElement } from './computed/index.ts';
import { parseMediaQueryList } from './conditions/media-query.ts';
import { DomChanges } from './invalidation/dom-changes.ts';
import { Invalidator } from './invalidation/invalidator.ts';
import { SheetReach } from './invalidation/sheet-reach.ts';
import { Dependency, parseDeclaration } from './properties/index.ts';
import { isInheritedLonghand } from './properties/property-names.ts';
import type { SelectorMatcher } from './selectors/matcher.ts';
import { SelectorQueries } from './selectors/selector-queries.ts';
import { reportFault } from './sheets/findings.ts';
import { type OwnedSheet, SHEET_ATTRIBUTES, isSheetOwner } from './sheets/sheet-owners.ts';
import type { FontFaceRule, MediaEnvironment, StyleHost } from './style-host.ts';
import { TokenCursor } from './syntax/token-cursor.ts';
import { hintReach } from './user-agent/index.ts';

/** Keeps the computed styles of one document. Changes only mark what they concern; `resolve()` does the work. */
export class StyleEngine implements DocumentObserver {
  readonly timeline: Timeline;
  private readonly perf: PerfCounters;
  private readonly environment: DocumentEnvironment;
  private readonly scopes: TreeScopes;
  private readonly context: CascadeContext;
  private readonly tree: StyleTree;
  private readonly restyler: Restyler;
  private readonly matcher: SelectorMatcher;
  private readonly invalidator: Invalidator;
  private readonly changes: DomChanges;
  private readonly queries: SelectorQueries;
  private fontFaces: readonly FontFaceRule[] = [];
  private baseUrl: string;
  /** The counter of the first reason why the next pass restyles everything. */
  private fullRestyleReason: Counter | null = null;
  /** A slot whose coming `flatChildrenChanged` tells only of a child that has been dealt with. */
  private settledSlot: Node | null = null;

  constructor(private readonly document: Document, private readonly host: StyleHost, media: MediaEnvironment) {
    const quirks = document.mode === 'quirks';
    this.perf = document.perf;
    this.baseUrl = document.baseUrl();
    this.environment = new DocumentEnvironment(host, media);
    this.scopes = new TreeScopes(document, host, this.environment);
    this.context = { scopes: this.scopes, environment: this.environment, host, quirks };
    this.tree = new StyleTree(document, this.environment);
    this.timeline = new Timeline(document, this.timelineHost());
    this.restyler = new Restyler(this.context, this.tree, this.timeline, this.perf);
    const matcher = (this.matcher = this.restyler.styler.collector.matcher);
    this.invalidator = new Invalidator(this.tree, matcher, quirks, this.perf);
    this.changes = new DomChanges(this.scopes, this.invalidator, matcher, quirks, this.perf);
    this.queries = new SelectorQueries(quirks, host.diagnostics.limits);
    this.followSheetsIn(document);
  }

  get needsResolve(): boolean {
    return this.tree.hasWork || this.invalidator.hasWork || this.hasStaleSheets;
  }

  get hasStaleSheets(): boolean {
    return this.scopes.isStale || this.baseUrl !== this.document.baseUrl();
  }

  /** Styles are final, container queries included. Until then, an element that is new starts no transition. */
  endChangeEvent(): void {
    this.restyler.event++;
  }

  /** Brings every style up to date, and tells the host of each that changes. */
  resolve(): { fullRestyle: boolean } {
    this.updateSheets();
    if (!this.tree.hasWork && !this.invalidator.hasWork) return { fullRestyle: false };
    this.perf.add(Counter.StyleResolves);
    this.invalidator.flush();
    const hasNewRootSize = this.restyler.run();
    const reason = this.fullRestyleReason ?? (hasNewRootSize ? Counter.FullRestyleRootFontSize : null);
    this.fullRestyleReason = null;
    if (reason !== null) {
      this.perf.trace?.resume(dataOf(this.document.documentElement), null);
      this.perf.add(Counter.FullRestyles);
      this.perf.add(reason);
    }
    return { fullRestyle: reason !== null };
  }

  /** Starts the loads of sheets and tells the host of font faces, without styling. */
  updateSheets(): void {
    if (this.baseUrl !== this.document.baseUrl()) {
      this.baseUrl = this.document.baseUrl();
      this.scopes.reloadAll();
      this.restyleScope(this.document, Counter.FullRestyleStylesheet);
    }
    if (!this.scopes.isStale) return;
    for (const change of this.scopes.update()) this.sheetsChanged(change);
    this.takeDefinitions();
  }

  setEnvironment(media: MediaEnvironment): void {
    const { environment, document } = this;
    const isResized = media.width !== environment.width || media.height !== environment.height;
    const hasNewTheme = media.colorScheme !== environment.colorScheme;
    const hasNewScale = media.scale !== environment.scale;
    const hasNewMotion = Boolean(media.reducedMotion) !== environment.reducedMotion;
    if (!isResized && !hasNewTheme && !hasNewScale && !hasNewMotion) return;
    environment.setMedia(media);
    if (hasNewTheme || hasNewScale) this.restyleScope(document, hasNewTheme ? Counter.FullRestyleTheme : Counter.FullRestyleDpr);
    this.reviewQueries(hasNewMotion ? Counter.FullRestyleTheme : Counter.FullRestyleViewport);
    if (this.fullRestyleReason !== null || !isResized) return;
    for (const reader of this.tree.readers.of(Dependency.Viewport)) {
      if (reader.dirt === Dirt.None) this.perf.add(Counter.ViewportUnitRestyles);
      this.tree.mark(reader, Dirt.Values);
    }
  }

  /** After a font has loaded: `ex`, `ch` and their kin may have other sizes. */
  fontsChanged(): void {
    this.reviewQueries(Counter.FullRestyleStylesheet);
    for (const reader of this.tree.readers.of(Dependency.FontMetrics)) this.tree.mark(reader, Dirt.Values);
  }

  forgetSharedStyles(): void {
    this.restyler.styler.shared.forgetLasting();
  }

  /** The content size of a query container, after layout. If that changes a style, `needsResolve` turns true. */
  setContainerSize(element: Element, width: number, height: number): void {
    const data = dataOf(element);
    if (data?.style) this.restyler.queries.setSize(data, width, height);
  }

  /** Sets the `ScrollState` flags under `mask`, after layout. If that changes them, `needsResolve` turns true. */
  setScrollState(element: Element, mask: number, flags: number): void {
    const data = dataOf(element);
    if (!data || (data.scrollState & mask) === flags) return;
    data.scrollState = (data.scrollState & ~mask) | flags;
    this.tree.mark(data, Dirt.Rules);
  }

  /** As of the last `resolve()`, for elements without a box too. Null outside the flat tree. */
  computedStyleFor(element: Element, pseudo: PseudoElement | null): ComputedStyle | null {
    return inspectStyle(this.context, element, pseudo);
  }

  customPropertyValue(element: Element, name: string, pseudo: PseudoElement | null = null): string {
    return inspectResult(this.context, element, pseudo)?.customProperties.get(name, this.environment.registeredProperties) ?? '';
  }

  /** The declarations that compete for each property of an element. It counts and keeps nothing. */
  traceCascade(element: Element, pseudo: PseudoElement | null): Map<string, PropertyTrace> {
    return traceCascade(this.context, element, pseudo);
  }

  inherits(name: string): boolean {
    return name.startsWith('--') ? (this.environment.registeredProperties.get(name)?.inherits ?? true) : isInheritedLonghand(name);
  }

  matchesMedia(query: string): boolean {
    return parseMediaQueryList(TokenCursor.of(query))(this.environment);
  }

  compileSelector(text: string): (element: Element, scope: Node | null) => boolean {
    return this.queries.compile(text);
  }

  ownedSheet(owner: Element): OwnedSheet | null {
    return this.scopes.sheetOf(owner);
  }

  adoptedSheetsChanged(root: Document | ShadowRoot): void {
    this.scopes.adoptionChanged(root);
  }

  childInserted(parent: Node, child: Node): void {
    if (isElement(child)) {
      this.followSheetsIn(child);
      this.tree.add(child);
    }
    this.settledSlot = child.slotLink?.slot ?? null;
    this.childChanged(parent, child, child.previousSibling, child.nextSibling);
  }

  /** The styles of the removed subtree are dropped at once. */
  childRemoved(parent: Node, child: Node, previous: Node | null, next: Node | null): void {
    const data = dataOf(child);
    this.settledSlot = isElement(parent) && parent.attachedShadow ? (data?.parent!.node ?? null) : null;
    if (data) this.tree.drop(data);
    this.queries.forgetResults();
    if (isElement(child)) this.followSheetsIn(child);
    this.childChanged(parent, child, previous, next);
  }

  textChanged(node: Text, oldData: string): void {
    this.queries.forgetResults();
    if (isElement(node.parentNode)) this.scopes.ownerChanged(node.parentNode);
    if (this.hasStyles) this.changes.textChanged(node, oldData);
  }

  attributeChanged(element: Element, name: string, oldValue: string | null, value: string | null): void {
    if (SHEET_ATTRIBUTES.has(name)) this.scopes.ownerChanged(element);
    if (!this.hasStyles) return;
    const data = dataOf(element);
    const reach = hintReach(element, name);
    const namesParts = name === 'exportparts' || (name === 'part' && isShadowRoot(element.treeScope));
    if (reach === 'subtree' || namesParts) this.tree.mark(data, Dirt.Subtree);
    else if (reach === 'self' || name === 'style') this.tree.mark(data, Dirt.Rules);
    else if (data?.readsAttribute(name)) this.tree.mark(data, Dirt.Values);
    this.changes.attributeChanged(element, name, oldValue, value);
  }

  stateChanged(element: Element, flag: ElementState): void {
    this.queries.forgetResults();
    if (this.hasStyles) this.changes.stateChanged(element, flag);
  }

  flatChildrenChanged(parent: Element): void {
    const { firstAssigned, lastAssigned } = parent as HTMLSlotElement;
    // With two nodes assigned, the fallback content neither came nor went.
    const isSettled = parent === this.settledSlot && firstAssigned !== lastAssigned;
    this.settledSlot = null;
    if (!isSettled) this.tree.reconcile(parent);
  }

  controlValueChanged(control: Element): void {
    this.queries.forgetResults();
    this.changes.reviewDirection(control);
  }

  topLayerChanged(element: Element): void {
    this.tree.mark(dataOf(element), Dirt.Values);
  }

  /** Until the first pass there is nothing to invalidate, and no index is built for it. */
  private get hasStyles(): boolean {
    return this.environment.rootStyle !== null;
  }

  private timelineHost(): TimelineHost {
    const { environment, document, tree, host } = this;
    return {
      get registered() { return environment.registeredProperties; },
      markNeedsStyle: (element, isTick) => tree.mark(dataOf(element), isTick ? Dirt.Time : Dirt.Values),
      parseDeclaration: (name, text) => {
        const parsed = parseDeclaration(name, text, false, { baseUrl: document.baseUrl(), quirks: false, limits: host.diagnostics.limits });
        if (typeof parsed !== 'string') return parsed;
        reportFault(host.diagnostics, parsed, name, text, ' in the keyframes of an animation');
        return [];
      },
    };
  }

  /** After a subtree has entered or left the document. */
  private followSheetsIn(root: Node): void {
    forEachShadowIncluding(root, (node) => {
      if (isShadowRoot(node) && hasAdoptedSheets(node)) this.scopes.adoptionChanged(node);
      if (!isElement(node) || !isSheetOwner(node)) return;
      if (root.isConnected) this.scopes.addOwner(node);
      else this.scopes.removeOwner(node);
    });
  }

  private childChanged(parent: Node, child: Node, previous: Node | null, next: Node | null): void {
    if (isElement(parent)) this.scopes.ownerChanged(parent);
    if (this.hasStyles) this.changes.childChanged(parent, child, previous, next);
  }

  private sheetsChanged(change: SheetsChange): void {
    this.matcher.hasAnswers.rulesChanged();
    this.restyler.styler.forgetShared();
    const reach = change.root === this.document && this.hasStyles ? SheetReach.of(change) : null;
    if (!reach) return this.restyleScope(change.root, Counter.FullRestyleStylesheet);
    if (reach.isEmpty) return;
    const found: Dirt[] = [];
    this.tree.root.everyDescendant((data) => {
      this.perf.add(Counter.StyleNodesVisited);
      reach.dirtByKey.collect(data.element, this.context.quirks, found);
      if (found.length > 0) this.tree.mark(data, found.includes(Dirt.Subtree) ? Dirt.Subtree : Dirt.Rules);
      found.length = 0;
      return true;
    });
  }

  private restyleScope(root: Node, reason: Counter): void {
    const data = dataOf(isShadowRoot(root) ? root.host : this.document.documentElement);
    if (data?.style && !isShadowRoot(root)) this.fullRestyleReason ??= reason;
    this.tree.mark(data, Dirt.Subtree);
  }

  /** After a change in what media and container queries can measure. */
  private reviewQueries(reason: Counter): void {
    this.restyler.styler.forgetShared();
    const changed = this.scopes.updateMedia();
    for (const root of changed) this.restyleScope(root, reason);
    if (changed.length > 0) {
      this.matcher.hasAnswers.rulesChanged();
      this.takeDefinitions();
    }
    for (const container of this.tree.readers.of(ContainerDependency.Answers)) {
      this.perf.add(Counter.StyleNodesVisited);
      this.restyler.queries.reviewBetweenPasses(container);
    }
  }

  /** As in Chromium, only the document's own sheets define fonts and properties. */
  private takeDefinitions(): void {
    const rules = this.scopes.rulesOf(this.document);
    const faces = rules?.fontFaces ?? [];
    this.environment.registeredProperties = rules?.registrations ?? NO_REGISTRATIONS;
    this.restyler.animator.reviewKeyframes();
    if (faces.length === this.fontFaces.length && faces.every((face, index) => face === this.fontFaces[index])) return;
    this.fontFaces = faces;
    this.host.fontFacesChanged(faces);
  }
}
