import {
  type Element, type EventTarget, MOUSE_POINTER_ID, MouseEvent, type MouseEventInit, PointerEvent, TOUCH_POINTER_ID, WheelEvent,
  fireEvent, fireIfHeard, flatAncestors, isActuallyDisabled,
} from '../../dom/index.ts';
import { ORIGIN, type Point } from '../../geometry/index.ts';
import type { InputContext } from './input-context.ts';

const CLICKS = new Set(['click', 'auxclick', 'contextmenu']);
const KEPT_FROM_DISABLED = new Set(['mousedown', 'mouseup', 'click', 'auxclick', 'dblclick']);
const CONTROLS = new Set(['button', 'input', 'select', 'textarea']);
const MOUSE = { pointerId: MOUSE_POINTER_ID, pointerType: 'mouse', isPrimary: true };
export const FINGER = { pointerId: TOUCH_POINTER_ID, pointerType: 'touch', isPrimary: true };
const NO_BUTTON = -1;
const PRESSED_PRESSURE = 0.5;

const isInDisabledControl = (element: Element): boolean =>
  flatAncestors(element).some((each) => CONTROLS.has(each.localName) && isActuallyDisabled(each));

/** Where the pointer is and which buttons are down, and the events that tell of it. Each method is false if its event was cancelled. */
export class PointerEvents {
  point: Point = ORIGIN;
  /** As `MouseEvent.buttons`. */
  buttons = 0;
  /** While the mouse acts out a finger's tap, it sends no pointer events of its own, and its clicks are the finger's. */
  isActingOutTap = false;

  constructor(private readonly context: InputContext, readonly identity = MOUSE) {}

  fire(type: string, target: EventTarget, extra: MouseEventInit = {}): boolean {
    if (this.identity === FINGER ? type.startsWith('mouse') : this.isActingOutTap && type.includes('pointer')) return true;
    if (KEPT_FROM_DISABLED.has(type) && isInDisabledControl(target as Element)) return true;
    if (type === 'click') return fireEvent(target, this.create(type, extra));
    return fireIfHeard(target, type, () => this.create(type, extra));
  }

  fireWheel(target: Element, deltaX: number, deltaY: number): boolean {
    const spread = { bubbles: true, composed: true, cancelable: true };
    return fireIfHeard(target, 'wheel', () => new WheelEvent('wheel', Object.assign(this.commonInit(false), spread, { deltaX, deltaY })));
  }

  /** Only the `pointer…` events have fractions of a pixel. */
  private create(type: string, extra: MouseEventInit): MouseEvent {
    const isPointerEvent = type.includes('pointer');
    const crosses = type.endsWith('enter') || type.endsWith('leave');
    const spread = { bubbles: !crosses, composed: !crosses, cancelable: !crosses && !type.endsWith('capture') };
    const init = Object.assign(this.commonInit(isPointerEvent), spread, { button: isPointerEvent ? NO_BUTTON : 0 }, extra);
    if (!isPointerEvent && !CLICKS.has(type)) return new MouseEvent(type, init);
    const pressure = isPointerEvent && this.buttons !== 0 ? PRESSED_PRESSURE : 0;
    return new PointerEvent(type, Object.assign(init, this.isActingOutTap ? FINGER : this.identity, { pressure }));
  }

  private commonInit(keepsFractions: boolean): MouseEventInit {
    const { document, heldKeys, pipeline: { layout } } = this.context;
    const x = keepsFractions ? this.point.x : Math.floor(this.point.x);
    const y = keepsFractions ? this.point.y : Math.floor(this.point.y);
    const viewportScroll = layout.scrollOffsetOf(layout.tree.viewport);
    const init = { clientX: x, clientY: y, screenX: x, screenY: y, viewportScroll, buttons: this.buttons, view: document.defaultView };
    return Object.assign(init, heldKeys.modifiers);
  }
}
