import { describeEvent } from '../tree/describe.ts';
import { Counter } from '../../perf/index.ts';
import type { Document } from '../tree/document.ts';
import { Event } from './event.ts';
import { ErrorEvent } from './window-events.ts';

export type EventListener<Kind extends Event = Event> = ((event: Kind) => unknown) | { handleEvent(event: Kind): unknown };

export interface ListenerOptions {
  capture?: boolean;
  once?: boolean;
  passive?: boolean;
  signal?: { readonly aborted: boolean; addEventListener(type: 'abort', callback: () => void, options: { once: true }): void };
}

export interface Listener {
  callback: EventListener;
  readonly capture: boolean;
  readonly once: boolean;
  readonly passive: boolean;
  /** Set through a property such as `onclick`. */
  readonly isHandler: boolean;
  removed: boolean;
}

/** What a click does unless it is cancelled. `undo` reverts what was done ahead of the listeners. */
export interface Activation {
  run(): void;
  undo?(): void;
}

/** All that decides an event's path. */
export type EventReach = Pick<Event, 'type' | 'composed'>;

const flatten = (options: boolean | ListenerOptions | null | undefined): ListenerOptions =>
  typeof options === 'object' && options !== null ? options : { capture: Boolean(options) };

/** https://dom.spec.whatwg.org/#interface-eventtarget */
export class EventTarget {
  /** Each list is replaced, never edited, so that a dispatch can walk it without a copy. */
  listenerLists: Map<string, readonly Listener[]> | null = null;

  addEventListener<Kind extends Event = Event>(
    type: string,
    callback: EventListener<Kind> | null,
    options?: boolean | ListenerOptions,
  ): void {
    const { capture = false, once = false, passive = false, signal } = flatten(options);
    if (!callback || signal?.aborted || findListener(this, type, callback, capture)) return;
    const listener = { callback: callback as EventListener, capture: !!capture, once, passive, isHandler: false, removed: false };
    addListener(this, type, listener);
    signal?.addEventListener('abort', () => removeListener(this, type, listener), { once: true });
  }

  removeEventListener<Kind extends Event = Event>(
    type: string,
    callback: EventListener<Kind> | null,
    options?: boolean | ListenerOptions,
  ): void {
    const listener = findListener(this, type, callback, flatten(options).capture);
    if (listener) removeListener(this, type, listener);
  }

  dispatchEvent(event: Event): boolean {
    if (!(event instanceof Event)) throw new TypeError('dispatchEvent needs an Event of rinch-ts, not that of the runtime');
    if (event.path) throw new DOMException(`the ${event.type} event is already being dispatched`, 'InvalidStateError');
    event.isTrusted = false;
    return dispatch(this, event);
  }

  /** The document that counts this target's events and hears of its listeners' errors. A window overrides this. */
  get eventDocument(): Document | null {
    return null;
  }

  listenerAdded(): void {}

  /** https://dom.spec.whatwg.org/#get-the-parent */
  eventParent(_event: EventReach, _origin: EventTarget): EventTarget | null {
    return null;
  }

  /** https://dom.spec.whatwg.org/#retarget */
  retargetedFor(_viewer: EventTarget | null): EventTarget {
    return this;
  }

  /** https://dom.spec.whatwg.org/#concept-closed-shadow-hidden */
  isHiddenFrom(_viewer: EventTarget | null): boolean {
    return false;
  }

  /** https://dom.spec.whatwg.org/#eventtarget-activation-behavior */
  beginActivation(_event: Event): Activation | null {
    return null;
  }
}

function findListener(target: EventTarget, type: string, callback: unknown, capture: unknown): Listener | undefined {
  return target.listenerLists?.get(type)?.find((each) => each.callback === callback && each.capture === !!capture && !each.isHandler);
}

export function addListener(target: EventTarget, type: string, listener: Listener): void {
  if (type === 'animationiteration') target.eventDocument?.services.willHearIterations();
  target.listenerLists ??= new Map();
  target.listenerLists.set(type, [...(target.listenerLists.get(type) ?? []), listener]);
  target.listenerAdded();
}

export function removeListener(target: EventTarget, type: string, listener: Listener): void {
  listener.removed = true;
  const rest = target.listenerLists?.get(type)?.filter((each) => each !== listener);
  if (rest?.length) target.listenerLists?.set(type, rest);
  else target.listenerLists?.delete(type);
}

/** Whether a listener for the type stands on the target or above it. The engine need not wake for an event that none would hear. */
export function isHeard(target: EventTarget, type: string, composed = false): boolean {
  const probe = { type, composed };
  for (let current: EventTarget | null = target; current; current = current.eventParent(probe, target)) {
    if (current.listenerLists?.get(type)?.length) return true;
  }
  return false;
}

/** Dispatches an event that the engine itself raised. Returns false if a listener cancelled it. */
export function fireEvent(target: EventTarget, event: Event): boolean {
  event.isTrusted = true;
  return dispatch(target, event);
}

/** As `fireEvent`, but the event is made only if it may be heard. A click acts even unheard, so it is not for this. */
export function fireIfHeard(target: EventTarget, type: string, create: () => Event): boolean {
  if (isHeard(target, type, true)) return fireEvent(target, create());
  target.eventDocument?.perf.add(Counter.EventsDispatched);
  return true;
}

type RelatedEvent = Event & { relatedTarget?: EventTarget | null };

/** https://dom.spec.whatwg.org/#concept-event-dispatch */
function dispatch(origin: EventTarget, event: RelatedEvent): boolean {
  const document = origin.eventDocument;
  document?.perf.add(Counter.EventsDispatched);
  const related = event.relatedTarget ?? null;
  const mayActivate = event.type === 'click' && 'button' in event;
  if (!mayActivate && !related && origin === origin.retargetedFor(null) && !isHeard(origin, event.type, event.composed)) {
    endDispatch(event, origin, null, null);
    return !event.defaultPrevented;
  }
  const path = eventPath(origin, event, related);
  event.path = path;
  const activation = mayActivate ? findActivation(path, event) : null;

  const visit = (current: EventTarget, capture: boolean): void => {
    const listeners = current.listenerLists?.get(event.type);
    if (!listeners || event.isStopped) return;
    const target = origin.retargetedFor(current);
    if (target !== current && !capture && !event.bubbles) return;
    event.target = target;
    event.currentTarget = current;
    event.eventPhase = target === current ? Event.AT_TARGET : capture ? Event.CAPTURING_PHASE : Event.BUBBLING_PHASE;
    if (related) event.relatedTarget = related.retargetedFor(current);
    for (const listener of listeners) {
      if (listener.capture !== capture || listener.removed || event.isStoppedImmediately) continue;
      if (document?.perf.trace) document.perf.trace.triggering(describeEvent(event), () => invoke(listener, event, document));
      else invoke(listener, event, document);
    }
  };
  for (let index = path.length - 1; index >= 0; index--) visit(path[index], true);
  for (const current of path) visit(current, false);

  endDispatch(event, origin, related, path.at(-1) ?? null);
  if (event.defaultPrevented) activation?.undo?.();
  else activation?.run();
  return !event.defaultPrevented;
}

/** A move between two nodes of one shadow tree is not seen outside it. */
function eventPath(origin: EventTarget, event: Event, related: EventTarget | null): EventTarget[] {
  const path: EventTarget[] = [];
  for (let current: EventTarget | null = origin; current; current = current.eventParent(event, origin)) {
    const isInternalMove = related && related.retargetedFor(current) === origin.retargetedFor(current);
    if (isInternalMove && (related !== origin || origin.retargetedFor(current) !== origin)) break;
    path.push(current);
  }
  return path;
}

function findActivation(path: readonly EventTarget[], event: Event): Activation | null {
  for (const target of path) {
    const activation = target.beginActivation(event);
    if (activation || !event.bubbles) return activation;
  }
  return null;
}

/** `window.onerror` is older than events: it takes these, and cancels with true. */
const errorArguments = ({ message, filename, lineno, colno, error }: ErrorEvent): unknown[] => [message, filename, lineno, colno, error];

function invoke(listener: Listener, event: Event, document: Document | null): void {
  const { callback } = listener;
  if (listener.once) removeListener(event.currentTarget as EventTarget, event.type, listener);
  event.isInPassiveListener = listener.passive;
  const outerEvent = document?.currentEvent;
  if (document) document.currentEvent = event;
  try {
    const isErrorHandler = listener.isHandler && event instanceof ErrorEvent && event.currentTarget === document?.window;
    const result = typeof callback === 'function'
      ? Reflect.apply(callback, event.currentTarget, isErrorHandler ? errorArguments(event) : [event])
      : callback.handleEvent(event);
    if (listener.isHandler && result === isErrorHandler) event.preventDefault();
    document?.watchResult(result);
  } catch (error) {
    if (document) document.services.reportError(error);
    else console.error(error);
  }
  event.isInPassiveListener = false;
  if (document) document.currentEvent = outerEvent;
}

/** Leaves no node of a shadow tree on the event. */
function endDispatch(event: RelatedEvent, origin: EventTarget, related: EventTarget | null, last: EventTarget | null): void {
  const target = origin.retargetedFor(last);
  const endedInShadowTree = target !== target.retargetedFor(null);
  event.target = endedInShadowTree ? null : target;
  if (related) event.relatedTarget = endedInShadowTree ? null : related.retargetedFor(last);
  event.eventPhase = Event.NONE;
  event.currentTarget = event.path = null;
  event.isStopped = event.isStoppedImmediately = false;
}
