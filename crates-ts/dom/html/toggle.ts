import { Event, type EventInit } from '../events/event.ts';
import { fireEvent } from '../events/event-target.ts';
import type { Element } from '../tree/element.ts';

/** https://html.spec.whatwg.org/#the-toggleevent-interface */
export class ToggleEvent extends Event {
  readonly oldState: string;
  readonly newState: string;

  constructor(type: string, init: EventInit & { oldState?: string; newState?: string } = {}) {
    super(type, init);
    this.oldState = init.oldState ?? '';
    this.newState = init.newState ?? '';
  }
}

const stateName = (isOpen: boolean): string => (isOpen ? 'open' : 'closed');
const pending = new WeakMap<Element, { oldState: string; newState: string }>();

/** Returns false if a listener forbade the opening. */
export function fireBeforeToggle(element: Element, opens: boolean): boolean {
  const init = { cancelable: opens, oldState: stateName(!opens), newState: stateName(opens) };
  return fireEvent(element, new ToggleEvent('beforetoggle', init));
}

/** Changes in quick succession make one event. */
export function queueToggle(element: Element, isOpen: boolean): void {
  const earlier = pending.get(element);
  pending.set(element, { oldState: earlier?.oldState ?? stateName(!isOpen), newState: stateName(isOpen) });
  if (earlier) return;
  queueMicrotask(() => {
    const states = pending.get(element);
    pending.delete(element);
    fireEvent(element, new ToggleEvent('toggle', states));
  });
}
