import { type Diagnostics, LIMITS } from '../diagnostics/index.ts';
import { type Document, type Element, filterDescendants, forEachShadowIncluding, isElement } from '../dom/index.ts';
import { ControlTrees } from '../editing/index.ts';
import { type Size, rect } from '../geometry/index.ts';
import { LayoutEngine, type LayoutHost } from '../layout/index.ts';
import type { PaintContext } from '../paint/index.ts';
import { Counter, Mark, type PerfCounters } from '../perf/index.ts';
import {
  type ComputedStyle, type Image, type MediaEnvironment, StyleEngine, type StyleHost, pseudoStyleOf, styleOf,
} from '../style/index.ts';
import { TextEngine } from '../text/index.ts';
import { ContainerSizes } from './container-sizes.ts';
import type { Host } from './host.ts';
import { mayChangeHits } from './input/hit-changes.ts';
import { ReplacedContent, isAdaptiveImage } from './replaced-content.ts';
import { LoadEvents } from './observers/load-events.ts';
import { PageResources } from './resources/index.ts';
import { InlineSvg } from './svg/index.ts';
import { Waker } from './waker.ts';

/** Each round settles one more level of nested query containers, and boxes nest no deeper. The round after leaves their sizes alone. */
const MOST_CONTAINER_ROUNDS = LIMITS.boxDepth.ceiling;
/** A style for `:disabled` can make room to scroll, and so undo itself: such a page must still come to rest. */
const MOST_SCROLL_STATE_ROUNDS = 8;

export interface PipelineListener {
  restyledWholly(): void;
  /** A picture has arrived that may be anywhere, as a background can be. */
  pictureArrived(): void;
  /** `element` is null for the viewport. */
  scrolled(element: Element | null): void;
  styleChanged(element: Element, old: ComputedStyle | null, next: ComputedStyle | null): void;
}

export interface PipelineSetup {
  readonly document: Document;
  readonly host: Host;
  readonly perf: PerfCounters;
  readonly diagnostics: Diagnostics;
  readonly fonts: readonly Uint8Array[];
}

/** The stages from a document to its fragments, wired to each other. */
export class Pipeline {
  readonly document: Document;
  readonly perf: PerfCounters;
  readonly diagnostics: Diagnostics;
  readonly resources: PageResources;
  readonly replaced: ReplacedContent;
  readonly loadEvents: LoadEvents;
  readonly style: StyleEngine;
  readonly layout: LayoutEngine;
  readonly waker = new Waker();
  environment: MediaEnvironment;
  /** Grows with each change of `::selection` or `user-select`, which no fragment shows. */
  selectionStyleVersion = 0;
  /** Grows whenever something else may have come to lie under a point. */
  geometryVersion = 0;
  /** Grows whenever a box may have another size. */
  layoutVersion = 0;
  hasLaidOut = false;
  private hasQueryContainers = false;
  private readonly text: TextEngine;
  private readonly controls: ControlTrees;
  private readonly svg: InlineSvg;
  private readonly layoutHost: LayoutHost;
  private readonly listener: PipelineListener;
  private readonly containerSizes: ContainerSizes;
  private round = 0;
  private isFrozen = false;
  private wasInterrupted = false;
  private haveFontsChanged = false;

  constructor({ document, host, perf, diagnostics, fonts }: PipelineSetup, environment: MediaEnvironment, listener: PipelineListener) {
    this.document = document;
    this.perf = perf;
    this.diagnostics = diagnostics;
    this.environment = environment;
    this.listener = listener;
    const text = (this.text = new TextEngine({ perf, diagnostics, bundledFonts: (name) => host.bundledFont(name), systemFonts: host.systemFonts }));
    for (const font of fonts) text.addFont(font);
    this.resources = new PageResources(document, host, { perf, diagnostics, text }, {
      fontsChanged: () => (this.haveFontsChanged = true),
      imageChanged: (url) => this.imageChanged(url),
      matchesMedia: (query) => this.style.matchesMedia(query),
    });
    this.replaced = new ReplacedContent(this.resources, text, () => this.environment);
    this.loadEvents = new LoadEvents(this.resources, host, () => this.environment);
    this.containerSizes = new ContainerSizes(diagnostics);
    this.controls = new ControlTrees(document);
    this.svg = new InlineSvg(document, { perf, diagnostics, describeUrl: (url) => host.describeUrl(url) }, (root, isResized) => this.svgChanged(root, isResized));
    this.style = new StyleEngine(document, this.styleHost(host), environment);
    this.layoutHost = this.createLayoutHost();
    this.layout = new LayoutEngine(document, this.layoutHost, {
      containerResized: (element, size) => this.containerResized(element, size),
      scrollStateChanged: (element, mask, flags) => this.style.setScrollState(element, mask, flags),
      scrolled: (element) => {
        this.geometryVersion++;
        listener.scrolled(element);
        this.waker.wake();
      },
    });
    document.observers.push(this.controls, this.svg, this.style, this.layout.tree, this.waker);
  }

  get needsStyle(): boolean {
    return this.wasInterrupted || this.controls.needsUpdate || this.svg.needsUpdate || this.haveFontsChanged || this.style.needsResolve;
  }

  get needsUpdate(): boolean {
    return this.needsStyle || this.layout.needsUpdate;
  }

  /** For explanations. */
  get waitingStages(): object[] {
    const { controls, svg, style, text } = this;
    const stages = [controls.needsUpdate && controls, svg.needsUpdate && svg, style.hasStaleSheets && style, this.haveFontsChanged && text];
    return stages.filter((stage) => stage !== false);
  }

  get stylesDependOnLayout(): boolean {
    return this.hasQueryContainers || this.layout.hasScrollControls;
  }

  get paintContext(): PaintContext {
    const { perf, diagnostics, text, resources: { images, allowance }, environment: { width, height, scale } } = this;
    const viewport = rect(0, 0, width, height);
    return {
      scale, perf, viewport, visible: viewport, images, imageOf: (element) => this.replaced.imageOf(element), text, diagnostics, allowance,
    };
  }

  /** Starts the loads of sheets, without styling. */
  updateSheets(): void {
    this.perf.trace?.beginPass();
    this.perf.trace?.resume(this.style);
    this.style.updateSheets();
    this.perf.trace?.endPass();
  }

  updateStyle(): void {
    if (this.isFrozen) return;
    if (this.needsStyle) this.runStage(Counter.TimeStyleNs, () => this.performStyle());
    if (!this.stylesDependOnLayout) this.style.endChangeEvent();
  }

  /** Ahead of a read: takes even the animations that cannot be seen to the present. */
  tickAnimations(): void {
    if (!this.isFrozen) this.style.timeline.tickAll();
  }

  /** With layout too, where styles depend on it. */
  settleStyle(): void {
    this.updateStyle();
    if (this.stylesDependOnLayout) this.update();
  }

  /** Says whether anything had to be laid out. */
  update(): boolean {
    if (this.isFrozen) return false;
    let hasLaidOut = false;
    for (this.round = 0; this.round <= MOST_CONTAINER_ROUNDS && this.needsUpdate; this.round++) {
      this.updateStyle();
      this.perf.trace?.beginPass();
      if (this.layout.needsUpdate) hasLaidOut = this.runStage(Counter.TimeLayoutNs, () => this.layout.update()) || hasLaidOut;
      this.hasLaidOut = true;
      if (this.round < MOST_SCROLL_STATE_ROUNDS) this.layout.reviewScrollControls();
      this.perf.trace?.endPass();
    }
    this.containerSizes.endUpdate();
    this.style.endChangeEvent();
    if (hasLaidOut) this.geometryVersion++;
    if (hasLaidOut) this.layoutVersion++;
    return hasLaidOut;
  }

  /** Runs `look` with styles and layout left as they are, however stale. */
  frozen<Result>(look: () => Result): Result {
    const wasFrozen = this.isFrozen;
    this.isFrozen = true;
    try {
      return look();
    } finally {
      this.isFrozen = wasFrozen;
    }
  }

  /** For a script that reads geometry. */
  forceUpdate(): void {
    this.tickAnimations();
    if (!this.update() || this.document.isToolCalling?.()) return;
    this.perf.trace?.beginForcedLayout();
    this.perf.add(Counter.ForcedLayouts);
    this.perf.trace?.leave();
  }

  setEnvironment(next: MediaEnvironment): void {
    const old = this.environment;
    this.environment = next;
    Object.assign(this.layoutHost, { viewport: next, scale: next.scale });
    this.style.setEnvironment(next);
    if (old.scale !== next.scale) this.layout.markAllNeedLayout();
    else if (old.width !== next.width || old.height !== next.height) this.layout.markViewportResized();
    if (!this.replaced.hasAdaptiveImages) return;
    const isAdaptive = (element: Element): boolean => {
      this.perf.add(Counter.BoxNodesVisited);
      return isAdaptiveImage(element);
    };
    for (const image of filterDescendants(this.document, isAdaptive)) this.layout.tree.markNeedsRebuild(image);
  }

  /** Starts to load every picture that the document's elements and styles name. */
  requestPictures(): void {
    this.updateStyle();
    const { images } = this.resources;
    for (const url of this.svg.imageUrls()) images.get(url);
    forEachShadowIncluding(this.document, (node) => {
      this.perf.add(Counter.BoxNodesVisited);
      if (!isElement(node) || !styleOf(node)) return;
      if (this.replaced.isReplaced(node)) this.replaced.loadedSize(node);
      const styles = [styleOf(node), pseudoStyleOf(node, 'before'), pseudoStyleOf(node, 'after')];
      for (const image of styles.flatMap(imagesIn)) if (image?.type === 'url') images.get(image.url);
    });
  }

  dropCaches(): void {
    this.style.forgetSharedStyles();
    this.text.forgetWords();
    this.resources.forgetImageFiles();
  }

  close(): void {
    this.document.observers.length = 0;
    this.style.timeline.close();
    this.loadEvents.close();
    this.resources.close();
    this.text.close();
  }

  /** A stage that throws, as for want of stack or memory, leaves its work half done. The next update then starts from the DOM. */
  private runStage<Result>(time: Counter, work: () => Result): Result {
    try {
      if (this.wasInterrupted) this.startOver();
      return this.perf.time(time, work);
    } catch (error) {
      this.wasInterrupted = true;
      throw error;
    }
  }

  private startOver(): void {
    const { document, style, layout: { tree } } = this;
    const root = document.firstElementChild;
    this.wasInterrupted = false;
    if (!root) return;
    style.childRemoved(document, root, root.previousSibling, root.nextSibling);
    tree.childRemoved(document, root, root.previousSibling);
    style.childInserted(document, root);
    tree.childInserted(document, root);
  }

  private performStyle(): void {
    const { trace } = this.perf;
    trace?.beginPass();
    trace?.resume(this.controls);
    this.controls.update();
    trace?.resume(this.svg);
    this.svg.update();
    trace?.resume(this.style);
    this.style.updateSheets();
    if (this.haveFontsChanged) {
      trace?.markOnce(this.text, Mark.Stage);
      trace?.resume(this.text);
      this.haveFontsChanged = false;
      this.style.fontsChanged();
      this.svg.fontsChanged();
      if (this.hasLaidOut) this.layout.markAllNeedLayout();
    }
    trace?.resume(null);
    if (this.style.resolve().fullRestyle) this.listener.restyledWholly();
    trace?.resume(this.svg);
    this.svg.reportChanges();
    trace?.forget(Mark.Stage);
    trace?.endPass();
  }

  private containerResized(container: Element, size: Size): void {
    if (this.round >= MOST_CONTAINER_ROUNDS) return;
    const { width, height } = this.containerSizes.sizeToQuery(container, size);
    this.style.setContainerSize(container, width, height);
  }

  private imageChanged(url: string): void {
    for (const element of this.replaced.takeWaitingFor(url)) this.layout.tree.markNeedsRebuild(element);
    this.svg.imageChanged(url);
    this.loadEvents.imageChanged(url);
    this.listener.pictureArrived();
  }

  private svgChanged(root: Element, isResized: boolean): void {
    const box = this.layout.tree.boxOf(root);
    this.geometryVersion++;
    if (box && isResized) this.layout.markReplacedChanged(box);
    else if (box) this.layout.tree.markNeedsRepaint(box);
  }

  private styleHost(host: Host): StyleHost {
    return {
      diagnostics: this.diagnostics,
      loadStyleSheet: (...request) => this.resources.loadStyleSheet(...request),
      linkSettled: (link, hasLoaded) => this.loadEvents.announce(link, hasLoaded),
      describeUrl: (url) => host.describeUrl(url),
      fontMetrics: (font) => this.text.metrics(font),
      advanceOf: (font, codePoint) => this.text.advanceOf(font, codePoint),
      fontFacesChanged: (faces) => {
        this.resources.fontFacesChanged(faces);
        this.haveFontsChanged = true;
      },
      styleChanged: (element, pseudo, old, next, damage) => {
        this.layout.tree.styleChanged(element, pseudo, old, next, damage);
        this.svg.styleChanged(element);
        if (this.perf.trace && this.svg.needsUpdate) this.perf.trace.markOnce(this.svg, Mark.Stage);
        this.listener.styleChanged(element, old, next);
        if (pseudo === 'selection' || (old && next && old.box.userSelect !== next.box.userSelect)) this.selectionStyleVersion++;
        if (mayChangeHits(old, next, damage)) this.geometryVersion++;
        if (next && next.box.containerType !== 'normal') this.hasQueryContainers = true;
      },
      styleDropped: (element) => this.layout.tree.styleDropped(element),
    };
  }

  private createLayoutHost(): LayoutHost {
    const { perf, diagnostics, text, replaced, document, environment } = this;
    return {
      perf,
      diagnostics,
      text,
      mode: document.mode,
      viewport: environment,
      scale: environment.scale,
      isReplaced: (element) => replaced.isReplaced(element),
      canShow: (image) => replaced.canShow(image),
      naturalSize: (box) => replaced.naturalSize(box),
    };
  }
}

function imagesIn(style: ComputedStyle | null): (Image | null)[] {
  if (!style || style.box.display === 'none') return [];
  const { background, mask, border, structure, generated: { content } } = style;
  const generated = typeof content === 'string' ? [] : content.map((item) => (item.type === 'image' ? item.image : null));
  const masks = mask.maskImage.filter((image) => image?.type !== 'url' || !image.url.startsWith('#'));
  return [...background.backgroundImage, ...masks, border.borderImageSource, structure.listStyleImage, ...generated];
}
