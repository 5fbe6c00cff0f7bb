import type { EventTarget } from './event-target.ts';

export interface EventInit {
  bubbles?: boolean;
  cancelable?: boolean;
  composed?: boolean;
}

/** https://dom.spec.whatwg.org/#interface-event */
export class Event {
  static readonly NONE = 0;
  static readonly CAPTURING_PHASE = 1;
  static readonly AT_TARGET = 2;
  static readonly BUBBLING_PHASE = 3;

  readonly type: string;
  readonly bubbles: boolean;
  readonly cancelable: boolean;
  readonly composed: boolean;
  readonly timeStamp = performance.now();
  target: EventTarget | null = null;
  currentTarget: EventTarget | null = null;
  eventPhase: number = Event.NONE;
  isTrusted = false;
  defaultPrevented = false;

  /** The state of a dispatch; `path` is null outside one. */
  path: readonly EventTarget[] | null = null;
  isStopped = false;
  isStoppedImmediately = false;
  isInPassiveListener = false;

  constructor(type: string, init: EventInit = {}) {
    this.type = String(type);
    this.bubbles = Boolean(init.bubbles);
    this.cancelable = Boolean(init.cancelable);
    this.composed = Boolean(init.composed);
  }

  get cancelBubble(): boolean {
    return this.isStopped;
  }

  set cancelBubble(value: boolean) {
    if (value) this.stopPropagation();
  }

  get srcElement(): EventTarget | null {
    return this.target;
  }

  get returnValue(): boolean {
    return !this.defaultPrevented;
  }

  set returnValue(value: boolean) {
    if (!value) this.preventDefault();
  }

  initEvent(type: string, bubbles = false, cancelable = false): void {
    if (!this.path) Object.assign(this, { type, bubbles, cancelable, defaultPrevented: false });
  }

  composedPath(): EventTarget[] {
    return this.path?.filter((target) => !target.isHiddenFrom(this.currentTarget)) ?? [];
  }

  stopPropagation(): void {
    this.isStopped = true;
  }

  stopImmediatePropagation(): void {
    this.isStopped = this.isStoppedImmediately = true;
  }

  preventDefault(): void {
    if (this.cancelable && !this.isInPassiveListener) this.defaultPrevented = true;
  }
}

export class CustomEvent<Detail = unknown> extends Event {
  readonly detail: Detail;

  constructor(type: string, init: EventInit & { detail?: Detail } = {}) {
    super(type, init);
    this.detail = (init.detail ?? null) as Detail;
  }

  initCustomEvent(type: string, bubbles?: boolean, cancelable?: boolean, detail: Detail | null = null): void {
    this.initEvent(type, bubbles, cancelable);
    if (!this.path) Object.assign(this, { detail });
  }
}
