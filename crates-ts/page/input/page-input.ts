import { RinchError } from '../../diagnostics/index.ts';
import type { DocumentServices, Element } from '../../dom/index.ts';
import { Widgets } from '../../editing/index.ts';
import type { ElementBoxes } from '../element-boxes.ts';
import type { FrameStep } from '../frame-step.ts';
import type { Pipeline } from '../pipeline.ts';
import type { Scrolling } from '../scrolling/scrolling.ts';
import { cursorAt } from './cursor.ts';
import { Finger } from './finger.ts';
import { fixUpFocus, flushAutofocus } from './focusing.ts';
import { HeldKeys } from './held-keys.ts';
import { HitFinder } from './hit-finder.ts';
import type { InputContext, Perform } from './input-context.ts';
import { KeyActions } from './key-actions.ts';
import { Keyboard } from './keyboard.ts';
import { Mouse } from './mouse.ts';
import { Pointer } from './pointer.ts';
import type { TextActions } from './text-actions.ts';
import { Touchscreen } from './touchscreen.ts';

interface Versions {
  readonly document: number;
  readonly geometry: number;
}

/** A page's mouse, keyboard and touchscreen, and the step of a frame that keeps focus, hover and an open list true to its layout. */
export class PageInput implements FrameStep {
  readonly mouse: Mouse;
  readonly keyboard: Keyboard;
  readonly touchscreen: Touchscreen;
  readonly finger: Finger;
  private readonly context: InputContext;
  private readonly pointer: Pointer;
  private readonly keys: KeyActions;
  private readonly finder: HitFinder;
  /** As of when this step last ran. */
  private seen: Versions = { document: -1, geometry: -1 };
  private isClosed = false;

  constructor(pipeline: Pipeline, boxes: ElementBoxes, scrolling: Scrolling, text: TextActions, now: () => number) {
    const { document } = pipeline;
    const widgets = new Widgets({ get viewport() { return pipeline.environment; }, update: () => void pipeline.update() }, now);
    const heldKeys = new HeldKeys();
    this.context = { document, pipeline, scrolling, text, widgets, heldKeys };
    this.finder = new HitFinder(pipeline, boxes);
    document.observers.push(this.finder);
    this.pointer = new Pointer(this.context, this.finder);
    this.keys = new KeyActions(this.context);
    const { perf } = document;
    const after = (begin: () => void): Perform => (name, input) => perf.timeline.input(name, () => perf.triggering('input', name, () => {
      begin();
      return input();
    }));
    this.mouse = new Mouse(this.pointer, after(() => this.begin()));
    this.finger = new Finger(this.context, this.finder, this.pointer, now);
    this.touchscreen = new Touchscreen(this.finger, after(() => this.begin()), now);
    this.keyboard = new Keyboard(this.keys, heldKeys, after(() => this.beginKey()));
  }

  get dueAt(): number {
    const { document } = this.context;
    const mayLoseFocus = document.focusedElement !== null && this.hasChanged;
    return mayLoseFocus || this.isReviewDue || document.input.autofocusCandidates?.size ? -Infinity : Infinity;
  }

  /** As of the last hit test. */
  get elementUnderPointer(): Element | null {
    return this.pointer.under?.element ?? null;
  }

  get cursor(): string {
    this.context.pipeline.update();
    const { pointer } = this;
    this.reviewHover();
    return cursorAt(pointer.under, pointer.holder);
  }

  get services(): Pick<DocumentServices, 'focusChanging' | 'showPicker'> {
    const { widgets, text } = this.context;
    return {
      focusChanging: (from, to, byKeyboard) => {
        this.keys.isComposing = false;
        widgets.focusChanging(to);
        text.focusChanged(from, to, byKeyboard);
      },
      showPicker: (select) => widgets.dropDowns.open(select),
    };
  }

  run(): void {
    const { document, pipeline } = this.context;
    pipeline.update();
    flushAutofocus(document);
    if (this.hasChanged) this.reviewFocusAndList();
    pipeline.update();
    const beforeHover = this.versions;
    this.reviewHover();
    pipeline.update();
    // Hover styles and their listeners can move a select, or hide what has the focus.
    if (this.hasChangedSince(beforeHover)) this.reviewFocusAndList();
    pipeline.update();
    this.finder.endRun();
    this.seen = this.versions;
  }

  runUnpainted(): void {
    const { document, pipeline } = this.context;
    if (this.pointer.isOnPage || document.input.autofocusCandidates?.size) return this.run();
    pipeline.settleStyle();
    if (this.hasChanged) fixUpFocus(document);
    this.seen = this.versions;
  }

  close(): void {
    this.isClosed = true;
  }

  private get versions(): Versions {
    return { document: this.context.document.version, geometry: this.context.pipeline.geometryVersion };
  }

  private get hasChanged(): boolean {
    return this.hasChangedSince(this.seen);
  }

  private hasChangedSince({ document, geometry }: Versions): boolean {
    return document !== this.context.document.version || geometry !== this.context.pipeline.geometryVersion;
  }

  private reviewFocusAndList(): void {
    fixUpFocus(this.context.document);
    this.context.widgets.dropDowns.keepInPlace();
  }

  /** What a review itself moves asks for no other, so that a page whose hover styles flee the pointer comes to rest. */
  private get isReviewDue(): boolean {
    return this.hasChanged && this.pointer.needsReview;
  }

  private reviewHover(): void {
    if (this.isReviewDue) this.context.document.perf.triggering('input', 'boxes changing under the pointer', () => this.pointer.review());
  }

  private begin(): void {
    if (this.isClosed) throw new RinchError('page-closed', 'the page is closed');
    this.context.pipeline.waker.wake();
    flushAutofocus(this.context.document);
  }

  /** A key must not reach an element that has been disabled or hidden since the last frame. */
  private beginKey(): void {
    this.begin();
    this.finder.endRun();
    if (this.hasChanged) fixUpFocus(this.context.document);
  }
}
