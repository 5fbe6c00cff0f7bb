import type { Element } from './tree/element.ts';
import type { Node } from './tree/node.ts';

export const MOUSE_POINTER_ID = 1;

/** What a document remembers of the user's input. */
export class InputState {
  /** Whether a press of the mouse came after the last key. Focus that moves then shows no ring. */
  followsPointer = false;
  isPointerDown = false;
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
    checkPointer(pointerId);
    if (!element.isConnected) throw new DOMException('only an element in the document can capture the pointer', 'InvalidStateError');
    if (this.isPointerDown) this.pendingCapture = element;
  }

  releaseCapture(element: Element, pointerId: number): void {
    checkPointer(pointerId);
    if (this.pendingCapture === element) this.pendingCapture = null;
  }
}

function checkPointer(pointerId: number): void {
  if (pointerId !== MOUSE_POINTER_ID) throw new DOMException(`there is no pointer with the id ${pointerId}`, 'NotFoundError');
}
