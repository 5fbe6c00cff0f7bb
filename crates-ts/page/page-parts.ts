import { type DocumentServices, Event, PAGELESS_SERVICES, fireEvent } from '../dom/index.ts';
import { Counter } from '../perf/index.ts';
import type { MediaEnvironment } from '../style/index.ts';
import { PageWindow, inlineStyleOf, renderedText, sheetOf } from './cssom/index.ts';
import { Editing } from './editing/editing.ts';
import { ElementBoxes } from './element-boxes.ts';
import type { FrameStep } from './frame-step.ts';
import { PageInput } from './input/page-input.ts';
import { PageInspector } from './inspector.ts';
import { FrameNotice } from './observers/frame-notice.ts';
import { IntersectionObservers } from './observers/intersection-observer.ts';
import { ResizeObservers } from './observers/resize-observer.ts';
import { windowObservers } from './observers/window-observers.ts';
import { Pipeline, type PipelineSetup } from './pipeline.ts';
import { type MakeSurface, Renderer } from './renderer.ts';
import { resolvedValue } from './resolved-values.ts';
import { Scrolling } from './scrolling/scrolling.ts';
import { Animations } from './time/animations.ts';
import type { Clock } from './time/clock.ts';
import { FrameCallbacks } from './time/frame-callbacks.ts';
import { Timers } from './time/timers.ts';
import { windowTime } from './time/window-time.ts';
import { announceError, browserMembers } from './window/browser-members.ts';

export interface PageSetup extends PipelineSetup, MediaEnvironment {
  /** False for layout alone. */
  readonly pixels: boolean;
  readonly background: 'white' | 'transparent';
  /** For a GPU. If its surface is lost, the page goes on with the CPU's. */
  readonly makeSurface?: MakeSurface;
}

/** All that a page is made of, wired together. `Page` is its public face. */
export class PageParts {
  readonly window: PageWindow;
  readonly inspector: PageInspector;
  readonly input: PageInput;
  readonly editing: Editing;
  readonly pipeline: Pipeline;
  readonly boxes: ElementBoxes;
  readonly renderer: Renderer | null;
  readonly scrolling: Scrolling;
  readonly frameCallbacks: FrameCallbacks;
  readonly timers: Timers;
  readonly animations: Animations;
  readonly resizeEvent = new FrameNotice(() => fireEvent(this.window, new Event('resize')));
  readonly mediaEvents = new FrameNotice(() => this.window.environmentChanged());
  /** In the order in which a frame runs them. */
  readonly steps: readonly FrameStep[];

  constructor(setup: PageSetup, clock: Clock, onUncaughtError: (error: unknown) => void) {
    const { document, width, height, scale, colorScheme, reducedMotion = false, touch = false } = setup;
    const pipeline = (this.pipeline = new Pipeline(setup, { width, height, scale, colorScheme, reducedMotion, touch }, {
      restyledWholly: () => this.renderer?.markNeedsFullRepaint(Counter.RepaintFullRestyle),
      pictureArrived: () => this.renderer?.markNeedsFullRepaint(Counter.RepaintFullUnattributed),
      scrolled: (element) => {
        this.scrolling.noteScrolled(element);
        this.animations.scrolled();
      },
      styleChanged: (element, old, next) => this.animations.styleChanged(element, old, next),
    }));
    this.animations = new Animations(pipeline, clock);
    this.boxes = new ElementBoxes(pipeline);
    this.editing = new Editing(pipeline, this.boxes, () => clock.now);
    this.renderer = setup.pixels ? new Renderer(pipeline, setup.background, this.editing.overlay, setup.makeSurface) : null;
    this.scrolling = new Scrolling(pipeline, this.boxes);
    this.input = new PageInput(pipeline, this.boxes, this.scrolling, this.editing, () => clock.now);
    this.timers = new Timers(document, clock);
    const frameCallbacks = (this.frameCallbacks = new FrameCallbacks(document, clock));
    const resizes = new ResizeObservers(pipeline, this.boxes);
    const intersections = new IntersectionObservers(pipeline, this.boxes, clock);
    this.steps = [
      this.resizeEvent,
      this.input.finger,
      this.scrolling,
      this.mediaEvents,
      this.animations.tick,
      frameCallbacks,
      resizes,
      this.input,
      this.editing,
      intersections,
      this.animations.review,
    ];
    this.inspector = new PageInspector({
      pipeline,
      boxes: this.boxes,
      host: setup.host,
      needsPaint: () => this.renderer?.needsPaint ?? false,
      elementUnderPointer: () => this.input.elementUnderPointer,
      setCaretBlinks: (blinks) => (this.editing.overlay.blinks = blinks),
    });
    document.services = this.documentServices(onUncaughtError);
    this.window = new PageWindow({
      document,
      get environment() { return pipeline.environment; },
      computedValue: (element, pseudo, name) => resolvedValue(pipeline, element, pseudo, name),
      matchesMedia: (query) => pipeline.style.matchesMedia(query),
    });
    Object.assign(this.window, windowTime(clock, this.timers, frameCallbacks), windowObservers(resizes, intersections));
    Object.assign(this.window, this.animations.constructors, browserMembers(document, this.editing.clipboard));
  }

  private documentServices(onUncaughtError: (error: unknown) => void): DocumentServices {
    const { pipeline, boxes } = this;
    return {
      ...PAGELESS_SERVICES,
      ...this.animations.services,
      isImageComplete: (image) => pipeline.loadEvents.isComplete(image),
      imageSourceChanged: (image) => pipeline.loadEvents.sourceChanged(image),
      ...this.input.services,
      editing: this.editing.services,
      wake: pipeline.waker.wake,
      reportError: (error) => announceError(pipeline.document, error) && onUncaughtError(error),
      diagnose: (code, message) => pipeline.diagnostics.report(code, message),
      sheetOf: (owner) => sheetOf(owner, pipeline.style),
      adoptedSheetsChanged: (root) => pipeline.style.adoptedSheetsChanged(root),
      compileSelector: (text) => pipeline.style.compileSelector(text),
      inlineStyle: (element) => inlineStyleOf(element, pipeline.diagnostics),
      clientRects: (element) => boxes.clientRects(element),
      offsetParent: (element) => boxes.offsetParent(element),
      offsetRect: (element) => boxes.offsetRect(element),
      clientRect: (element) => boxes.clientRect(element),
      scrollMetrics: (element) => boxes.scrollMetrics(element),
      scrollTo: (element, left, top) => boxes.scrollTo(element, left, top),
      scrollIntoView: (element, block, inline) => boxes.scrollIntoView(element, block, inline),
      elementFromPoint: (x, y) => boxes.elementFromPoint(x, y),
      pointInPaddingBox: (element, point) => boxes.pointInPaddingBox(element, point),
      isShown: (element) => boxes.isShown(element),
      isUserScrollable: (element) => boxes.isUserScrollable(element),
      renderedText: (element) => {
        pipeline.updateStyle();
        return renderedText(element);
      },
      imageSize: (element) => {
        const size = pipeline.replaced.loadedSize(element);
        return size && { width: size.width ?? 0, height: size.height ?? 0 };
      },
    };
  }
}
