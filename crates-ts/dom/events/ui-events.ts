import { Event, type EventInit } from './event.ts';
import type { EventTarget } from './event-target.ts';

export interface UIEventInit extends EventInit {
  view?: EventTarget | null;
  detail?: number;
}

/** https://w3c.github.io/uievents/#interface-uievent */
export class UIEvent extends Event {
  readonly view: EventTarget | null;
  readonly detail: number;

  constructor(type: string, init: UIEventInit = {}) {
    super(type, init);
    this.view = init.view ?? null;
    this.detail = init.detail ?? 0;
  }
}

export class FocusEvent extends UIEvent {
  relatedTarget: EventTarget | null;

  constructor(type: string, init: UIEventInit & { relatedTarget?: EventTarget | null } = {}) {
    super(type, init);
    this.relatedTarget = init.relatedTarget ?? null;
  }
}

export interface MouseEventInit extends UIEventInit {
  screenX?: number;
  screenY?: number;
  clientX?: number;
  clientY?: number;
  button?: number;
  buttons?: number;
  ctrlKey?: boolean;
  shiftKey?: boolean;
  altKey?: boolean;
  metaKey?: boolean;
  relatedTarget?: EventTarget | null;
}

export class MouseEvent extends UIEvent {
  readonly screenX: number;
  readonly screenY: number;
  readonly clientX: number;
  readonly clientY: number;
  readonly button: number;
  readonly buttons: number;
  readonly ctrlKey: boolean;
  readonly shiftKey: boolean;
  readonly altKey: boolean;
  readonly metaKey: boolean;
  relatedTarget: EventTarget | null;

  constructor(type: string, init: MouseEventInit = {}) {
    super(type, init);
    this.screenX = init.screenX ?? 0;
    this.screenY = init.screenY ?? 0;
    this.clientX = init.clientX ?? 0;
    this.clientY = init.clientY ?? 0;
    this.button = init.button ?? 0;
    this.buttons = init.buttons ?? 0;
    this.ctrlKey = Boolean(init.ctrlKey);
    this.shiftKey = Boolean(init.shiftKey);
    this.altKey = Boolean(init.altKey);
    this.metaKey = Boolean(init.metaKey);
    this.relatedTarget = init.relatedTarget ?? null;
  }

  get x(): number {
    return this.clientX;
  }

  get y(): number {
    return this.clientY;
  }
}
