import type { DataTransfer } from './data-transfer.ts';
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

export interface Modifiers {
  readonly ctrlKey: boolean;
  readonly shiftKey: boolean;
  readonly altKey: boolean;
  readonly metaKey: boolean;
}

export type EventModifierInit = UIEventInit & Partial<Modifiers>;

/** What mouse and keyboard events share. https://w3c.github.io/uievents/#event-modifier-initializers */
export class ModifiedEvent extends UIEvent implements Modifiers {
  readonly ctrlKey: boolean;
  readonly shiftKey: boolean;
  readonly altKey: boolean;
  readonly metaKey: boolean;

  constructor(type: string, init: EventModifierInit = {}) {
    super(type, init);
    this.ctrlKey = Boolean(init.ctrlKey);
    this.shiftKey = Boolean(init.shiftKey);
    this.altKey = Boolean(init.altKey);
    this.metaKey = Boolean(init.metaKey);
  }

  getModifierState(key: string): boolean {
    return { Control: this.ctrlKey, Shift: this.shiftKey, Alt: this.altKey, Meta: this.metaKey }[key] === true;
  }
}

export interface KeyboardEventInit extends EventModifierInit {
  key?: string;
  code?: string;
  location?: number;
  repeat?: boolean;
  isComposing?: boolean;
  keyCode?: number;
  charCode?: number;
}

/** https://w3c.github.io/uievents/#interface-keyboardevent */
export class KeyboardEvent extends ModifiedEvent {
  static readonly DOM_KEY_LOCATION_STANDARD = 0;
  static readonly DOM_KEY_LOCATION_LEFT = 1;
  static readonly DOM_KEY_LOCATION_RIGHT = 2;
  static readonly DOM_KEY_LOCATION_NUMPAD = 3;

  readonly key: string;
  readonly code: string;
  readonly location: number;
  readonly repeat: boolean;
  readonly isComposing: boolean;
  readonly keyCode: number;
  readonly charCode: number;

  constructor(type: string, init: KeyboardEventInit = {}) {
    super(type, init);
    this.key = init.key ?? '';
    this.code = init.code ?? '';
    this.location = init.location ?? 0;
    this.repeat = Boolean(init.repeat);
    this.isComposing = Boolean(init.isComposing);
    this.keyCode = init.keyCode ?? 0;
    this.charCode = init.charCode ?? 0;
  }

  get which(): number {
    return this.keyCode;
  }
}

/** https://dom.spec.whatwg.org/#abstractrange */
export interface TargetRange {
  readonly startContainer: EventTarget;
  readonly startOffset: number;
  readonly endContainer: EventTarget;
  readonly endOffset: number;
  readonly collapsed: boolean;
}

export interface InputEventInit extends UIEventInit {
  data?: string | null;
  inputType?: string;
  isComposing?: boolean;
  dataTransfer?: DataTransfer | null;
  targetRanges?: readonly TargetRange[];
}

/** https://w3c.github.io/input-events/#interface-InputEvent */
export class InputEvent extends UIEvent {
  readonly data: string | null;
  readonly inputType: string;
  readonly isComposing: boolean;
  readonly dataTransfer: DataTransfer | null;
  private readonly targetRanges: readonly TargetRange[];

  constructor(type: string, init: InputEventInit = {}) {
    super(type, init);
    this.data = init.data ?? null;
    this.inputType = init.inputType ?? '';
    this.isComposing = Boolean(init.isComposing);
    this.dataTransfer = init.dataTransfer ?? null;
    this.targetRanges = init.targetRanges ?? [];
  }

  getTargetRanges(): TargetRange[] {
    return [...this.targetRanges];
  }
}

export class CompositionEvent extends UIEvent {
  readonly data: string;

  constructor(type: string, init: UIEventInit & { data?: string } = {}) {
    super(type, init);
    this.data = init.data ?? '';
  }
}

/** https://w3c.github.io/clipboard-apis/#clipboard-event-interfaces */
export class ClipboardEvent extends Event {
  readonly clipboardData: DataTransfer | null;

  constructor(type: string, init: EventInit & { clipboardData?: DataTransfer | null } = {}) {
    super(type, init);
    this.clipboardData = init.clipboardData ?? null;
  }
}
