import { type Element, ElementState, flatAncestors } from '../../dom/index.ts';
import type { Gesture } from '../../editing/index.ts';
import type { Point } from '../../geometry/index.ts';
import { TextDetails } from '../../layout/index.ts';
import { Boundaries, StateChain, eventTargetOf } from './boundaries.ts';
import { Capture } from './capture.ts';
import { LightDismissal } from './dismissal.ts';
import { focusByPress } from './focusing.ts';
import type { Found, HitFinder } from './hit-finder.ts';
import type { InputContext } from './input-context.ts';
import { PointerEvents } from './pointer-events.ts';

const MAIN_BUTTON = 0;
const MENU_BUTTON = 2;
/** The bit of `buttons` for each `button`. */
const BUTTON_BITS = [1, 4, 2];

const isOnBackdrop = (found: Found | null): boolean => found?.hit.spot.fragment.box.pseudo === 'backdrop';

/** The events of the mouse, in their order, and what follows them unless they are cancelled. https://w3c.github.io/pointerevents/ */
export class Pointer {
  /** What the last hit test found. */
  under: Found | null = null;
  private readonly events: PointerEvents;
  private readonly boundaries: Boundaries;
  private readonly capture: Capture;
  private readonly active = new StateChain(ElementState.Active);
  private readonly dismissal: LightDismissal;
  isOnPage = false;
  /** Where a release would complete a click. */
  private pressed: Element | null = null;
  private gesture: Gesture | 'text' | null = null;
  /** After a cancelled `pointerdown`, until the release. */
  private withholdsMouseEvents = false;

  constructor(private readonly context: InputContext, private readonly finder: HitFinder) {
    this.events = new PointerEvents(context);
    this.boundaries = new Boundaries(this.events);
    this.capture = new Capture(context.document, this.events, this.boundaries);
    this.dismissal = new LightDismissal(context.document);
  }

  get point(): Point {
    return this.events.point;
  }

  /** The element that has the pointer to itself. */
  get holder(): Element | null {
    const holder = this.capture.captor ?? (this.gesture === 'text' ? null : this.gesture?.holder);
    return holder?.isConnected ? holder : null;
  }

  /** Whether things may have moved under it. */
  get needsReview(): boolean {
    return this.isOnPage && this.finder.isOutdated && !this.context.scrolling.isDraggingThumb;
  }

  /** Tells of the boundaries that have crossed a still pointer. */
  review(): void {
    this.under = this.finder.find(this.point);
    this.context.scrolling.pointerMoved(this.under?.hit ?? null, this.point);
    this.cross();
  }

  move(point: Point, found = this.finder.findForMove(point)): void {
    const { events, context: { scrolling, widgets, text } } = this;
    const travel = (axis: 'x' | 'y'): number => Math.floor(point[axis]) - Math.floor(this.point[axis]);
    const movement = this.isOnPage ? { movementX: travel('x'), movementY: travel('y') } : {};
    events.point = point;
    this.isOnPage = true;
    this.under = found;
    scrolling.pointerMoved(found?.hit ?? null, point);
    const target = scrolling.isDraggingThumb ? null : this.cross();
    if (target) events.fire('pointermove', target, movement);
    if (target && !this.withholdsMouseEvents) events.fire('mousemove', target, movement);
    widgets.dropDowns.pointerMoved(found?.element ?? null);
    if (this.gesture === 'text') text.pointerDragged(found?.hit ?? null, point);
    else this.gesture?.move?.(point, found?.element ?? null);
    this.finder.moveEnded();
  }

  /** One hit test serves both, unless the move itself has moved things. */
  moveAndPress(point: Point, button: number): void {
    this.move(point, this.finder.findForButton(point));
    this.finder.endRun();
    this.context.pipeline.update();
    this.down(button, 1, this.finder.isOutdated ? this.finder.find(point) : this.under);
  }

  down(button: number, clickCount: number, found = this.finder.findForButton(this.point)): void {
    const { events, context: { document, scrolling, widgets: { dropDowns } } } = this;
    if (events.buttons & BUTTON_BITS[button]) return;
    this.isOnPage = true;
    this.under = found;
    const target = this.cross();
    const isFirst = events.buttons === 0;
    events.buttons |= BUTTON_BITS[button];
    document.input.isPointerDown = document.input.followsPointer = true;
    if (target !== dropDowns.opened) dropDowns.close();
    this.pressed = found?.hit.scrollbar ? null : target;
    if (!target || !found) return;
    if (button === MAIN_BUTTON) this.active.moveTo(found.element);
    if (isFirst) this.dismissal.pointerDown(target, isOnBackdrop(found));
    if (!events.fire(isFirst ? 'pointerdown' : 'pointermove', target, { button }) && isFirst) this.withholdsMouseEvents = true;
    const proceeds = !this.withholdsMouseEvents && events.fire('mousedown', target, { button, detail: clickCount });
    if (button === MAIN_BUTTON && scrolling.pointerDown(found.hit, this.point)) return;
    if (proceeds || dropDowns.isInList(found.element)) this.actOnPress(found, button, clickCount);
    if (button === MENU_BUTTON) events.fire('contextmenu', target, { button });
  }

  up(button: number, clickCount: number): void {
    const { events, pressed, context: { document } } = this;
    const found = (this.under = this.isOnPage ? this.finder.findForButton(this.point) : null);
    const target = this.cross();
    const { captor } = this.capture;
    events.buttons &= ~BUTTON_BITS[button];
    const isLast = events.buttons === 0;
    this.pressed = null;
    document.input.isPointerDown = !isLast;
    if (button === MAIN_BUTTON) this.active.moveTo(null);
    if (target && isLast) this.dismissal.pointerUp(target, isOnBackdrop(found));
    if (target) events.fire(isLast ? 'pointerup' : 'pointermove', target, { button });
    if (target && !this.withholdsMouseEvents) events.fire('mouseup', target, { button, detail: clickCount });
    const wasHeld = this.holder !== null || this.context.scrolling.isDraggingThumb;
    if (button === MAIN_BUTTON) this.endGesture();
    if (isLast) this.release();
    if (pressed?.isConnected && target) this.click(captor ?? commonAncestor(pressed, target), button, clickCount);
    if (wasHeld || !this.isOnPage) this.cross();
  }

  /**
   * The mouse events that follow a finger's tap. As on a phone, what was tapped stays hovered.
   * https://w3c.github.io/pointerevents/#mapping-for-devices-that-do-not-support-hover
   */
  tap(point: Point, clickCount: number, withholdsMouseEvents: boolean): void {
    this.events.isActingOutTap = true;
    this.withholdsMouseEvents = withholdsMouseEvents;
    try {
      this.move(point, this.finder.findForButton(point));
      this.down(MAIN_BUTTON, clickCount);
      this.up(MAIN_BUTTON, clickCount);
    } finally {
      this.events.isActingOutTap = this.isOnPage = false;
    }
  }

  /** Says whether the page used it. As in Chromium on Linux and Windows, Shift turns the wheel sideways. */
  wheel(deltaX: number, deltaY: number): boolean {
    const { scrolling, heldKeys, widgets: { dropDowns } } = this.context;
    this.isOnPage = true;
    const found = (this.under = this.finder.find(this.point));
    this.cross();
    if (!found) return false;
    if (!dropDowns.isInList(found.element)) dropDowns.close();
    const { shiftKey, ctrlKey } = heldKeys.modifiers;
    if (!dropDowns.opened && !this.events.fireWheel(eventTargetOf(found.element), deltaX, deltaY)) return true;
    if (ctrlKey) return false;
    return shiftKey && deltaX === 0 ? scrolling.wheel(found.hit, deltaY, 0) : scrolling.wheel(found.hit, deltaX, deltaY);
  }

  leave(): void {
    if (!this.isOnPage) return;
    this.isOnPage = false;
    this.under = null;
    this.finder.endRun();
    this.context.scrolling.pointerMoved(null, this.point);
    this.cross();
  }

  /** Gives the target of the pointer's events. While a button is down, the root gets those from outside the viewport. */
  private cross(): Element | null {
    const { document, widgets: { dropDowns } } = this.context;
    this.capture.settle();
    const found = this.under?.element.isConnected ? this.under.element : null;
    const element = this.holder ?? found ?? (this.events.buttons === 0 ? null : document.documentElement);
    const target = dropDowns.isInList(element) ? dropDowns.opened : element && eventTargetOf(element);
    this.boundaries.crossTo(target, element);
    return target;
  }

  private actOnPress({ hit, element }: Found, button: number, clickCount: number): void {
    const { point, context: { widgets, text, heldKeys: { modifiers } } } = this;
    const { details } = hit.spot.fragment;
    const slide = button === MAIN_BUTTON ? widgets.pressSlider(element, point) : null;
    if (!element.isConnected) return;
    if (!widgets.dropDowns.isInList(element)) focusByPress(element, (details instanceof TextDetails && details.node) || element);
    if (button !== MAIN_BUTTON) return;
    this.gesture = slide ?? widgets.pointerDown(element, point, modifiers) ?? 'text';
    if (this.gesture === 'text') text.pointerDown(hit, clickCount, modifiers.shiftKey);
  }

  private endGesture(): void {
    const { gesture, context: { scrolling, text } } = this;
    this.gesture = null;
    scrolling.pointerUp();
    scrolling.pointerMoved(this.under?.hit ?? null, this.point);
    if (gesture === 'text') text.pointerUp();
    else gesture?.end?.(this.under?.element ?? null);
  }

  private release(): void {
    this.withholdsMouseEvents = false;
    this.capture.release();
  }

  private click(target: Element | null, button: number, detail: number): void {
    if (!target) return;
    const { under } = this;
    const proceeds = this.events.fire(button === MAIN_BUTTON ? 'click' : 'auxclick', target, { button, detail });
    if (proceeds && button === MAIN_BUTTON && under?.element === target) this.context.scrolling.click(under.hit);
    if (button === MAIN_BUTTON && detail === 2) this.events.fire('dblclick', target, { button, detail });
  }
}

function commonAncestor(first: Element, second: Element): Element | null {
  const around = new Set(flatAncestors(first));
  return flatAncestors(second).find((each) => around.has(each)) ?? null;
}
