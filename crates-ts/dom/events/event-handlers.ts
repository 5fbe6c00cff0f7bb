import type { Event } from './event.ts';
import { addListener, type EventTarget, type Listener, removeListener } from './event-target.ts';
import type { MouseEvent } from './mouse-events.ts';
import type { FocusEvent, KeyboardEvent } from './ui-events.ts';

const MOUSE_EVENTS = [
  'auxclick', 'click', 'contextmenu', 'dblclick', 'mousedown', 'mouseenter', 'mouseleave', 'mousemove', 'mouseout', 'mouseover',
  'mouseup', 'pointercancel', 'pointerdown', 'pointerenter', 'pointerleave', 'pointermove', 'pointerout', 'pointerover',
  'pointerup', 'gotpointercapture', 'lostpointercapture', 'wheel',
] as const;
const FOCUS_EVENTS = ['blur', 'focus', 'focusin', 'focusout'] as const;
const KEYBOARD_EVENTS = ['keydown', 'keypress', 'keyup'] as const;
const OTHER_EVENTS = [
  'animationcancel', 'animationend', 'animationiteration', 'animationstart', 'beforeinput', 'beforetoggle', 'cancel', 'change',
  'close', 'copy', 'cut', 'error', 'input', 'invalid', 'load', 'paste', 'reset', 'resize', 'scroll',
  'scrollend', 'select', 'selectionchange', 'selectstart', 'slotchange', 'submit', 'toggle', 'transitioncancel', 'transitionend',
  'transitionrun', 'transitionstart', 'compositionend', 'compositionstart', 'compositionupdate', 'drag', 'dragend', 'dragenter',
  'dragleave', 'dragover', 'dragstart', 'drop', 'formdata', 'hashchange', 'popstate', 'readystatechange',
] as const;
const ALL_EVENTS = [...MOUSE_EVENTS, ...FOCUS_EVENTS, ...KEYBOARD_EVENTS, ...OTHER_EVENTS];

type Handlers<Types extends readonly string[], Kind> = { [Type in Types[number] as `on${Type}`]: ((event: Kind) => unknown) | null };

export type EventHandlers = Handlers<typeof MOUSE_EVENTS, MouseEvent> &
  Handlers<typeof FOCUS_EVENTS, FocusEvent> &
  Handlers<typeof KEYBOARD_EVENTS, KeyboardEvent> &
  Handlers<typeof OTHER_EVENTS, Event>;

const handlerOf = (target: EventTarget, type: string): Listener | undefined =>
  target.listenerLists?.get(type)?.find((listener) => listener.isHandler);

/** Defines `onclick` and its kin. https://html.spec.whatwg.org/#event-handler-idl-attributes */
export function defineEventHandlers(prototype: EventTarget, types: readonly string[] = ALL_EVENTS): void {
  for (const type of types) {
    Object.defineProperty(prototype, `on${type}`, {
      configurable: true,
      get(this: EventTarget) {
        return handlerOf(this, type)?.callback ?? null;
      },
      set(this: EventTarget, value: unknown) {
        const handler = handlerOf(this, type);
        const callback = value as Listener['callback'];
        if (typeof value !== 'function') {
          if (handler) removeListener(this, type, handler);
        } else if (handler) handler.callback = callback;
        else addListener(this, type, { callback, capture: false, once: false, passive: false, isHandler: true, removed: false });
      },
    });
  }
}
