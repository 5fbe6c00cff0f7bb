import type { Point } from '../../geometry/index.ts';
import type { Element } from '../tree/element.ts';
import type { EventTarget } from './event-target.ts';
import { type EventModifierInit, ModifiedEvent } from './ui-events.ts';

export interface MouseEventInit extends EventModifierInit {
  screenX?: number;
  screenY?: number;
  clientX?: number;
  clientY?: number;
  movementX?: number;
  movementY?: number;
  button?: number;
  buttons?: number;
  relatedTarget?: EventTarget | null;
  /** How far the viewport was scrolled when the event happened. */
  viewportScroll?: Point;
}

const isElementTarget = (target: EventTarget | null): target is Element => target !== null && 'tagName' in target;

/** https://drafts.csswg.org/cssom-view/#extensions-to-the-mouseevent-interface */
export class MouseEvent extends ModifiedEvent {
  readonly screenX: number;
  readonly screenY: number;
  readonly clientX: number;
  readonly clientY: number;
  readonly movementX: number;
  readonly movementY: number;
  readonly button: number;
  readonly buttons: number;
  relatedTarget: EventTarget | null;
  private readonly viewportScroll: Point | undefined;

  constructor(type: string, init: MouseEventInit = {}) {
    super(type, init);
    this.screenX = init.screenX ?? 0;
    this.screenY = init.screenY ?? 0;
    this.clientX = init.clientX ?? 0;
    this.clientY = init.clientY ?? 0;
    this.movementX = init.movementX ?? 0;
    this.movementY = init.movementY ?? 0;
    this.button = init.button ?? 0;
    this.buttons = init.buttons ?? 0;
    this.relatedTarget = init.relatedTarget ?? null;
    this.viewportScroll = init.viewportScroll;
  }

  get x(): number {
    return this.clientX;
  }

  get y(): number {
    return this.clientY;
  }

  get pageX(): number {
    return this.clientX + (this.viewportScroll?.x ?? 0);
  }

  get pageY(): number {
    return this.clientY + (this.viewportScroll?.y ?? 0);
  }

  get offsetX(): number {
    return this.offset()?.x ?? this.pageX;
  }

  get offsetY(): number {
    return this.offset()?.y ?? this.pageY;
  }

  get which(): number {
    return this.button + 1;
  }

  private offset(): Point | null {
    const { target } = this;
    const point = isElementTarget(target) ? target.nodeDocument.services.pointInPaddingBox(target, { x: this.x, y: this.y }) : null;
    return point && !this.type.includes('pointer') ? { x: Math.round(point.x), y: Math.round(point.y) } : point;
  }
}

export interface PointerEventInit extends MouseEventInit {
  pointerId?: number;
  pointerType?: string;
  isPrimary?: boolean;
  width?: number;
  height?: number;
  pressure?: number;
  tangentialPressure?: number;
  tiltX?: number;
  tiltY?: number;
  twist?: number;
}

/** https://w3c.github.io/pointerevents/#pointerevent-interface */
export class PointerEvent extends MouseEvent {
  readonly pointerId: number;
  readonly pointerType: string;
  readonly isPrimary: boolean;
  readonly width: number;
  readonly height: number;
  readonly pressure: number;
  readonly tangentialPressure: number;
  readonly tiltX: number;
  readonly tiltY: number;
  readonly twist: number;

  constructor(type: string, init: PointerEventInit = {}) {
    super(type, init);
    this.pointerId = init.pointerId ?? 0;
    this.pointerType = init.pointerType ?? '';
    this.isPrimary = Boolean(init.isPrimary);
    this.width = init.width ?? 1;
    this.height = init.height ?? 1;
    this.pressure = init.pressure ?? 0;
    this.tangentialPressure = init.tangentialPressure ?? 0;
    this.tiltX = init.tiltX ?? 0;
    this.tiltY = init.tiltY ?? 0;
    this.twist = init.twist ?? 0;
  }
}

export interface WheelEventInit extends MouseEventInit {
  deltaX?: number;
  deltaY?: number;
  deltaZ?: number;
  deltaMode?: number;
}

/** https://w3c.github.io/uievents/#interface-wheelevent */
export class WheelEvent extends MouseEvent {
  static readonly DOM_DELTA_PIXEL = 0;
  static readonly DOM_DELTA_LINE = 1;
  static readonly DOM_DELTA_PAGE = 2;

  readonly deltaX: number;
  readonly deltaY: number;
  readonly deltaZ: number;
  readonly deltaMode: number;

  constructor(type: string, init: WheelEventInit = {}) {
    super(type, init);
    this.deltaX = init.deltaX ?? 0;
    this.deltaY = init.deltaY ?? 0;
    this.deltaZ = init.deltaZ ?? 0;
    this.deltaMode = init.deltaMode ?? WheelEvent.DOM_DELTA_PIXEL;
  }
}
