import { type Element, ElementState, HTMLInputElement, MOUSE_POINTER_ID } from '../../dom/index.ts';
import type { Gesture } from '../../editing/index.ts';
import type { FrameStep } from '../frame-step.ts';
import { Boundaries, StateChain, eventTargetOf } from './boundaries.ts';
import { Capture } from './capture.ts';
import type { Found, HitFinder } from './hit-finder.ts';
import type { InputContext } from './input-context.ts';
import { FINGER, PointerEvents } from './pointer-events.ts';
import type { Pointer } from './pointer.ts';
import { panAxes } from './touch-action.ts';
import { TouchPan, type TouchSample } from './touch-pan.ts';

/** A finger that strays no further than this many CSS pixels still taps. */
const SLOP = 10;
const DOUBLE_TAP_TIME = 300;
const DOUBLE_TAP_REACH = 24;

/** A finger on the page, as long as programs hear of it. */
interface Contact {
  readonly start: TouchSample;
  readonly found: Found;
  /** Whether `pointerdown` was cancelled, which withholds the mouse events of a tap. */
  readonly isCancelled: boolean;
  /** A touch that stops a fling does nothing else. */
  readonly stoppedFling: boolean;
  hasStrayed: boolean;
  slide: Gesture | null;
}

const distance = (a: TouchSample, b: TouchSample): number => Math.hypot(a.x - b.x, a.y - b.y);

/** One finger: its pointer events, and the tap, slide or scroll that it comes to. As a step of a frame, it runs the fling. */
export class Finger implements FrameStep {
  private readonly events: PointerEvents;
  private readonly boundaries: Boundaries;
  private readonly capture: Capture;
  private readonly active = new StateChain(ElementState.Active);
  private contact: Contact | null = null;
  private pan: TouchPan | null = null;
  private lastTap: TouchSample | null = null;

  constructor(
    private readonly context: InputContext, private readonly finder: HitFinder, private readonly mouse: Pointer,
    private readonly now: () => number,
  ) {
    this.events = new PointerEvents(context, FINGER);
    this.boundaries = new Boundaries(this.events, false);
    this.capture = new Capture(context.document, this.events, this.boundaries);
  }

  get dueAt(): number {
    return this.pan?.isFlinging ? -Infinity : Infinity;
  }

  run(): void {
    if (!this.pan?.isFlinging) return;
    const { pan } = this;
    this.context.document.perf.triggering('input', 'a fling', () => pan.glide(this.now()));
    if (!pan.isFlinging) this.pan = null;
  }

  down(start: TouchSample): void {
    const { events, context: { document: { input } } } = this;
    if (this.contact) this.cancel();
    const stoppedFling = this.stopScrolling();
    const found = input.isPointerDown ? null : this.finder.findForButton(start);
    if (!found) return;
    const target = eventTargetOf(found.element);
    events.point = start;
    events.buttons = 1;
    input.pointerId = FINGER.pointerId;
    input.isPointerDown = input.followsPointer = true;
    // https://w3c.github.io/pointerevents/#implicit-pointer-capture
    input.pendingCapture = target;
    this.boundaries.crossTo(target, null);
    if (!stoppedFling) this.active.moveTo(found.element);
    const isCancelled = !events.fire('pointerdown', target, { button: 0 });
    this.contact = { start, found, isCancelled, stoppedFling, hasStrayed: false, slide: null };
  }

  move(sample: TouchSample): void {
    const { contact, events } = this;
    if (contact && !contact.hasStrayed && distance(contact.start, sample) > SLOP) this.beginDrag(contact, sample);
    if (this.pan && !this.pan.isFlinging) return this.pan.drag(sample);
    if (!this.contact) return;
    const movement = { movementX: Math.round(sample.x - events.point.x), movementY: Math.round(sample.y - events.point.y) };
    events.point = sample;
    const target = this.cross();
    if (target) events.fire('pointermove', target, movement);
    contact?.slide?.move?.(sample, null);
  }

  /** Says whether the touch was a tap. */
  up(time: number): boolean {
    const { contact, pan } = this;
    if (pan && !pan.isFlinging) {
      pan.release(time, this.now());
      if (!pan.isFlinging) this.pan = null;
    }
    if (!contact) return false;
    this.lift('pointerup');
    if (contact.hasStrayed || contact.stoppedFling) return false;
    this.tap({ ...contact.start, time }, contact.isCancelled);
    return true;
  }

  cancel(): void {
    this.stopScrolling();
    if (this.contact) this.lift('pointercancel');
  }

  /** Ends a drag or a fling. Says whether there was a fling. */
  private stopScrolling(): boolean {
    const { pan } = this;
    const wasFlinging = pan?.isFlinging ?? false;
    this.pan = null;
    pan?.end();
    return wasFlinging;
  }

  private beginDrag(contact: Contact, sample: TouchSample): void {
    const { start, found: { element, hit } } = contact;
    const { widgets } = this.context;
    const scroll = { x: start.x - sample.x, y: start.y - sample.y };
    contact.hasStrayed = true;
    this.active.moveTo(null);
    const target = eventTargetOf(element);
    const isAlongSlider = target instanceof HTMLInputElement && Math.abs(scroll.x) > Math.abs(scroll.y);
    contact.slide = isAlongSlider ? widgets.pressSlider(element, start) : null;
    const axes = contact.slide ? [] : panAxes(element, scroll);
    if (axes.length === 0) return;
    if (!widgets.dropDowns.isInList(element)) widgets.dropDowns.close();
    this.lift('pointercancel');
    this.pan = new TouchPan(this.context, hit, axes, start);
  }

  private cross(): Element | null {
    this.capture.settle();
    const under = this.capture.captor ?? this.finder.find(this.events.point)?.element ?? this.context.document.documentElement;
    const target = under && eventTargetOf(under);
    this.boundaries.crossTo(target, null);
    return target;
  }

  private lift(type: 'pointerup' | 'pointercancel'): void {
    const { contact, events, context: { document: { input } } } = this;
    const target = this.cross();
    this.contact = null;
    this.active.moveTo(null);
    events.buttons = 0;
    input.isPointerDown = false;
    if (target) events.fire(type, target, type === 'pointerup' ? { button: 0 } : { cancelable: false });
    contact?.slide?.end?.(null);
    this.capture.release();
    this.boundaries.crossTo(null, null);
    input.pointerId = MOUSE_POINTER_ID;
  }

  private tap(sample: TouchSample, withholdsMouseEvents: boolean): void {
    const { lastTap: last } = this;
    const isSecond = last !== null && sample.time - last.time <= DOUBLE_TAP_TIME && distance(last, sample) <= DOUBLE_TAP_REACH;
    this.lastTap = isSecond ? null : sample;
    this.mouse.tap(sample, isSecond ? 2 : 1, withholdsMouseEvents);
  }
}
