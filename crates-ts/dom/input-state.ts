import type { Element } from './tree/element.ts';
import type { Node } from './tree/node.ts';

export const MOUSE_POINTER_ID = 1;
export const TOUCH_POINTER_ID = 2;

/** What a document remembers of the user's input. */
export class InputState {
  /** Whether a press of the mouse came after the last key. Focus that moves then shows no ring. */
  followsPointer = false;
  isPointerDown = false;
  /** The finger's while one is down, and else the mouse's. Only that pointer can be captured. */
  pointerId = MOUSE_POINTER_ID;
  isWindowFocused = true;
  /** https://w3c.github.io/pointerevents/#dfn-pending-pointer-capture-target-override */
  pendingCapture: Element | null = null;
  /** Where Tab goes on from while nothing has the focus: just after the start of this node. */
  focusStart: Node | null = null;
  /** The element that `:target` matches. */
  target: Element | null = null;
  /** Elements that got an `autofocus` attribute since the last frame. Null once the document has had its turn. */
  autofocusCandidates: Set<Element> | null = new Set();

  /** https://w3c.github.io/pointerevents/#setting-pointer-capture */
  setCapture(element: Element, pointerId: number): void {
    this.checkPointer(pointerId);
    if (!element.isConnected) throw new DOMException('only an element in the document can capture the pointer', 'InvalidStateError');
    if (this.isPointerDown && pointerId === this.pointerId) this.pendingCapture = element;
  }

  releaseCapture(element: Element, pointerId: number): void {
    this.checkPointer(pointerId);
    if (this.hasCapture(element, pointerId)) this.pendingCapture = null;
  }

  hasCapture(element: Element, pointerId: number): boolean {
    return pointerId === this.pointerId && element.isConnected && this.pendingCapture === element;
  }

  private checkPointer(pointerId: number): void {
    if (pointerId === MOUSE_POINTER_ID || pointerId === this.pointerId) return;
    throw new DOMException(`there is no pointer with the id ${pointerId}`, 'NotFoundError');
  }
}
