import type { Document, Element } from '../../dom/index.ts';
import type { Boundaries } from './boundaries.ts';
import type { PointerEvents } from './pointer-events.ts';

/** The element that has captured one pointer. */
export class Capture {
  captor: Element | null = null;

  constructor(private readonly document: Document, private readonly events: PointerEvents, private readonly boundaries: Boundaries) {}

  /** https://w3c.github.io/pointerevents/#process-pending-pointer-capture */
  settle(): void {
    const { captor, events, document, document: { input } } = this;
    if (!input.pendingCapture?.isConnected) input.pendingCapture = null;
    const next = this.isPressingPointer ? input.pendingCapture : null;
    if (next === captor) return;
    this.captor = next;
    if (captor) events.fire('lostpointercapture', captor.isConnected ? captor : document);
    if (!next) return;
    this.boundaries.crossTo(next, next);
    events.fire('gotpointercapture', next);
  }

  release(): void {
    if (this.isPressingPointer) this.document.input.pendingCapture = null;
    this.settle();
  }

  private get isPressingPointer(): boolean {
    return this.document.input.pointerId === this.events.identity.pointerId;
  }
}
