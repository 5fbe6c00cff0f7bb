import { type Diagnostic, RinchError, refuseOption } from '../diagnostics/index.ts';
import { type Document, type Element, Event, describeNode, fireEvent } from '../dom/index.ts';
import { type Rect, isEmptyRect, roundOutRect, scaleRect, translateRect } from '../geometry/index.ts';
import { scrollableArea } from '../layout/index.ts';
import { Counter, FRAME_SPAN, type FrameExplanation, type FrameStats, type PerfCounters } from '../perf/index.ts';
import type { Pixels } from '../raster/index.ts';
import type { MediaEnvironment } from '../style/index.ts';
import type { PageWindow } from './cssom/index.ts';
import type { Clipboard } from './editing/clipboard.ts';
import { Explainer, describeEnvironmentChange } from './explain/explainer.ts';
import type { Host } from './host.ts';
import type { Keyboard } from './input/keyboard.ts';
import type { Mouse } from './input/mouse.ts';
import type { Touchscreen } from './input/touchscreen.ts';
import type { PageInspector } from './inspector.ts';
import { type LayoutNode, dumpLayout } from './layout-dump.ts';
import { PageParts, type PageSetup } from './page-parts.ts';
import type { Pipeline } from './pipeline.ts';
import { type Renderer, surfaceRect } from './renderer.ts';
import type { PageScripts } from './scripts/page-scripts.ts';
import type { OpenRealm } from './scripts/realm.ts';
import { Clock, endOfTask } from './time/clock.ts';

export interface PngOptions {
  /** All that can be scrolled to, and not only the viewport. */
  readonly fullPage?: boolean;
  /** The border box of the first element that matches, or of this element. */
  readonly selector?: string | Element;
}

/** Hears of the device pixels that a frame changed. `surface` is as `page.surface`. */
export type Presenter = (surface: Pixels, damage: readonly Rect[]) => void;

/** One document, with its stages, its counters and its pixels. */
export class Page {
  readonly document: Document;
  readonly window: PageWindow;
  readonly perf: PerfCounters;
  readonly clock: Clock;
  readonly mouse: Mouse;
  readonly keyboard: Keyboard;
  readonly touchscreen: Touchscreen;
  readonly clipboard: Clipboard;
  /** For tools: it reads the page without doing or counting any of a frame's work. */
  readonly inspector: PageInspector;
  /** Takes what a listener, a timer or a script threw, unless a listener for the window's `error` event cancels that. */
  onUncaughtError: (error: unknown) => void = (error) => console.error(error);
  private scripts: PageScripts | null = null;
  private readonly host: Host;
  private readonly parts: PageParts;
  private readonly pipeline: Pipeline;
  private readonly renderer: Renderer | null;
  private readonly explainer: Explainer;
  private readonly closeListeners = new Set<() => void>();
  private readonly presenters = new Set<Presenter>();
  private isClosed = false;

  constructor(setup: PageSetup) {
    ({ document: this.document, perf: this.perf, host: this.host } = setup);
    this.perf.hasPixels = setup.pixels;
    // Before time moves on, styles are resolved, so that an animation starts when its cause happened.
    this.clock = new Clock(() => this.isClosed || this.pipeline.settleStyle());
    const parts = (this.parts = new PageParts(setup, this.clock, (error) => this.onUncaughtError(error)));
    const { pipeline } = parts;
    ({ pipeline: this.pipeline, renderer: this.renderer, window: this.window, inspector: this.inspector } = parts);
    ({ mouse: this.mouse, keyboard: this.keyboard, touchscreen: this.touchscreen } = parts.input);
    this.clipboard = parts.editing.clipboard;
    this.explainer = new Explainer(pipeline, this.host);
    if (this.host.explains) this.explain();
  }

  /** What was ignored, missing or refused so far. */
  get diagnostics(): readonly Diagnostic[] {
    return this.pipeline.diagnostics.list;
  }

  /** The cursor that the pointer shows, as a keyword of CSS. */
  get cursor(): string {
    this.checkOpen();
    return this.parts.input.cursor;
  }

  /** The device pixels of the caret, by which an input method places its candidates. Null if none is in view. */
  get caretPixels(): Rect | null {
    return this.parts.editing.overlay.caretPixels;
  }

  /** Whether `render()` would have work to do. */
  get needsFrame(): boolean {
    return this.nextFrameAt <= this.clock.now;
  }

  /** The time on the page's clock at which it next needs a frame: the present if it needs one now, and Infinity if it is idle. */
  get nextFrameAt(): number {
    if (this.isClosed) return Infinity;
    const { now } = this.clock;
    if (this.pipeline.needsUpdate || this.renderer?.needsPaint) return now;
    return Math.max(now, this.nextCallbackAt);
  }

  /** Whether a callback of `requestAnimationFrame` is waiting. */
  get hasFrameCallbacks(): boolean {
    return this.parts.frameCallbacks.dueAt < Infinity;
  }

  /** Styles, lays out and paints what has changed, and ends the frame. */
  render(): FrameStats {
    this.checkOpen();
    this.perf.timeline.span(FRAME_SPAN, () => this.performFrame());
    return this.perf.endFrame();
  }

  /** When `runCallbacks()` next has something to do; Infinity if nothing waits. */
  get nextCallbackAt(): number {
    return this.isClosed ? Infinity : Math.min(...this.parts.steps.map((step) => step.dueAt));
  }

  /** The part of a frame that programs hear: events, animations, frame callbacks and observers. It paints nothing and ends no frame. */
  runCallbacks(): void {
    this.checkOpen();
    for (const step of this.parts.steps) if (!this.isClosed) (step.runUnpainted ?? step.run).call(step);
  }

  /** While it is on, each frame has an `explanation`, which traces its work to the causes. */
  explain(on = true): void {
    if (!on) return this.explainer.stop();
    this.checkOpen();
    this.explainer.start(this.needsFrame);
  }

  get isExplaining(): boolean {
    return this.perf.trace !== null;
  }

  /** Those of the latest frames that had work since `explain()` and `perf.reset()`, oldest first. */
  get explanations(): readonly FrameExplanation[] {
    return [...(this.perf.trace?.explanations ?? [])];
  }

  /** The device pixels that the last frame which painted has changed. */
  get damage(): readonly Rect[] {
    return this.checkedRenderer().damage;
  }

  /** Resolves when pending loads and microtasks are done. */
  async settled(): Promise<void> {
    this.checkOpen();
    let loads: number | undefined;
    do {
      loads = this.scripts?.loads;
      await this.resourcesSettled();
      if (this.scripts) await endOfTask();
    } while (loads !== this.scripts?.loads);
  }

  /** For the host that opens the page. Resolves after the `load` event, and the timers that have no delay. */
  async runScripts(openRealm: OpenRealm): Promise<void> {
    this.checkOpen();
    const { PageScripts } = await import('./scripts/page-scripts.ts');
    const scripts = (this.scripts = new PageScripts(this.pipeline, this.host, this.window, openRealm));
    this.onUncaughtError = (error) => scripts.report(error);
    this.onClose(() => scripts.close());
    await scripts.runDocument(() => this.settled());
    await this.clock.advanceAsync(0);
  }

  private async resourcesSettled(): Promise<void> {
    const { pipeline, host } = this;
    do {
      await pipeline.resources.loaded();
      if (this.isClosed) return;
      pipeline.updateSheets();
      // A file is read when it is first needed. What is remote must be asked for ahead.
      if (host.hasNetwork && !pipeline.resources.isLoading) pipeline.requestPictures();
    } while (pipeline.resources.isLoading || pipeline.loadEvents.isPending);
  }

  /** The last frame. */
  pixels(): Pixels {
    return this.checkedRenderer().pixels();
  }

  /** The last frame without a copy: the page's own memory, to be read before the next frame. It is premultiplied. */
  get surface(): Pixels {
    return this.checkedRenderer().view;
  }

  /** Renders first, if the page needs a frame. */
  async png({ fullPage = false, selector }: PngOptions = {}): Promise<Uint8Array> {
    const renderer = this.checkedRenderer();
    // What the viewport does not show may be in this picture.
    if (fullPage || selector !== undefined) this.pipeline.tickAnimations();
    if (this.needsFrame) this.render();
    if (!fullPage && selector === undefined) return this.host.encodePng(renderer.borrowPixels());
    const area = this.perf.uncounted(() => (selector === undefined ? scrollableArea(this.pipeline.layout.root, this.perf) : this.areaOf(selector)));
    return this.host.encodePng(renderer.capture(roundOutRect(scaleRect(area, this.pipeline.environment.scale))));
  }

  dumpLayout(): LayoutNode {
    this.checkOpen();
    if (!this.document.firstElementChild) throw new RinchError('no-box', 'the document has no root element');
    this.pipeline.tickAnimations();
    this.pipeline.update();
    return this.perf.uncounted(() => dumpLayout(this.document.documentElement));
  }

  /** In CSS pixels. `scale` is device pixels for each of them. */
  resize(width: number, height: number, scale = this.pipeline.environment.scale): void {
    for (const [name, value] of Object.entries({ width, height, scale })) {
      if (!(Number.isFinite(value) && value > 0)) refuseOption(`${name} must be a positive number, not ${value}`);
    }
    if (this.renderer) surfaceRect(width, height, scale, this.document.limits);
    this.changeEnvironment({ width, height, scale }, Counter.RepaintFullResize);
  }

  setColorScheme(colorScheme: 'light' | 'dark'): void {
    if (colorScheme !== 'light' && colorScheme !== 'dark') {
      refuseOption(`colorScheme must be "light" or "dark", not ${String(colorScheme)}`);
    }
    this.changeEnvironment({ colorScheme }, Counter.RepaintFullTheme);
  }

  /** Sets whether `prefers-reduced-motion: reduce` matches. */
  setReducedMotion(reducedMotion: boolean): void {
    if (typeof reducedMotion !== 'boolean') refuseOption(`reducedMotion must be true or false, not ${String(reducedMotion)}`);
    this.changeEnvironment({ reducedMotion }, null);
  }

  /** Whether the page's window has the keyboard. Without it no caret shows. */
  setFocused(isFocused: boolean): void {
    this.checkOpen();
    if (this.document.input.isWindowFocused === isFocused) return;
    this.document.input.isWindowFocused = isFocused;
    this.pipeline.waker.wake();
    fireEvent(this.window, new Event(isFocused ? 'focus' : 'blur'));
  }

  /** Something outside the DOM has changed what the page draws. */
  markSceneDirty(): void {
    this.checkOpen();
    this.perf.changing('repaint', 'markSceneDirty() called', () => this.renderer?.markNeedsFullRepaint(Counter.RepaintFullUnattributed));
  }

  /** The host has lost the pixels. */
  invalidate(): void {
    this.checkOpen();
    this.perf.changing('repaint', 'invalidate() called', () => this.renderer?.markNeedsFullRepaint(Counter.RepaintFullInvalidated));
  }

  /** Forgets shared styles, shaped words, image files, masks and pixels, so that later counts owe nothing to what the page showed before. */
  dropCaches(): void {
    this.checkOpen();
    this.pipeline.dropCaches();
    this.renderer?.dropCaches();
    this.invalidate();
  }

  /** Calls `listener` in the midst of any change after which `nextFrameAt` may be earlier. The result takes it off again. */
  onWake(listener: () => void): () => void {
    this.checkOpen();
    const { listeners } = this.pipeline.waker;
    listeners.add(listener);
    return () => listeners.delete(listener);
  }

  /** Calls `presenter` at the end of each frame that changes pixels, and counts its time there. The result takes it off again. */
  onPresent(presenter: Presenter): () => void {
    this.checkedRenderer();
    this.presenters.add(presenter);
    return () => this.presenters.delete(presenter);
  }

  /** Calls `listener` when the page closes. The result takes it off again. */
  onClose(listener: () => void): () => void {
    this.checkOpen();
    this.closeListeners.add(listener);
    return () => this.closeListeners.delete(listener);
  }

  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    try {
      for (const listener of this.closeListeners) listener();
    } finally {
      this.release();
    }
  }

  [Symbol.dispose](): void {
    this.close();
  }

  private release(): void {
    this.closeListeners.clear();
    this.presenters.clear();
    this.clock.close();
    // A framework may still have work queued, which must not fail for want of selectors or `element.style`.
    this.document.shareServicesWith(this.document);
    this.parts.timers.close();
    this.parts.input.close();
    this.renderer?.close();
    this.pipeline.close();
  }

  private performFrame(): void {
    const { pipeline, renderer, perf } = this;
    for (const step of this.parts.steps) if (!this.isClosed) step.run();
    // A callback may have closed the page.
    if (this.isClosed) return;
    pipeline.update();
    if (!renderer?.needsPaint) return;
    try {
      perf.time(Counter.TimePaintNs, () => renderer.paint());
    } catch (error) {
      renderer.markNeedsFullRepaint(Counter.RepaintFullInvalidated);
      throw error;
    }
    if (renderer.damage.length === 0) return;
    for (const present of this.presenters) perf.time(Counter.TimePresentNs, () => present(renderer.view, renderer.damage));
  }

  private changeEnvironment(change: Partial<MediaEnvironment>, reason: Counter | null): void {
    this.checkOpen();
    const { environment } = this.pipeline;
    if (Object.entries(change).every(([name, value]) => environment[name as keyof MediaEnvironment] === value)) return;
    this.perf.changing('environment', describeEnvironmentChange(change), () => {
      this.pipeline.setEnvironment({ ...environment, ...change });
      if (reason !== null) this.renderer?.markNeedsFullRepaint(reason);
    });
    if (reason === Counter.RepaintFullResize) this.parts.resizeEvent.post();
    this.parts.mediaEvents.post();
    this.pipeline.waker.wake();
  }

  private areaOf(selector: string | Element): Rect {
    const element = typeof selector === 'string' ? this.document.querySelector(selector) : selector;
    if (!element) throw new RinchError('no-match', `no element matches ${selector}`);
    const bounds = element.getBoundingClientRect();
    const subject = element === selector ? describeNode(element) : `the element that matches ${selector}`;
    if (isEmptyRect(bounds)) throw new RinchError('no-box', `${subject} is hidden or has no size`);
    const { x, y } = this.pipeline.layout.root.scroll;
    return translateRect(bounds, x, y);
  }

  private checkOpen(): void {
    if (this.isClosed) throw new RinchError('page-closed', 'the page is closed');
  }

  private checkedRenderer(): Renderer {
    this.checkOpen();
    if (!this.renderer) throw new RinchError('no-pixels', 'the page was opened with `pixels: false`');
    return this.renderer;
  }
}
