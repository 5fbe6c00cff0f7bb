import type { DocumentObserver } from '../dom/index.ts';

/** Tells those who drive a page that it may have come to need a frame or a timer. They then read `nextFrameAt`. */
export class Waker implements DocumentObserver {
  readonly listeners = new Set<() => void>();

  readonly wake = (): void => {
    if (this.listeners.size > 0) for (const listener of this.listeners) listener();
  };

  readonly childInserted = this.wake;
  readonly childRemoved = this.wake;
  readonly textChanged = this.wake;
  readonly attributeChanged = this.wake;
  readonly stateChanged = this.wake;
  readonly flatChildrenChanged = this.wake;
  readonly controlValueChanged = this.wake;
  readonly topLayerChanged = this.wake;
}
