import type { Document } from '../../dom/index.ts';
import { Counter } from '../../perf/index.ts';
import type { FrameStep } from '../frame-step.ts';
import type { Clock } from './clock.ts';

/** https://html.spec.whatwg.org/#animation-frames */
export class FrameCallbacks implements FrameStep {
  private readonly callbacks = new Map<number, (time: number) => void>();
  private lastId = 0;

  constructor(private readonly document: Document, private readonly clock: Clock) {}

  get dueAt(): number {
    return this.callbacks.size > 0 ? -Infinity : Infinity;
  }

  request(callback: (time: number) => void): number {
    this.callbacks.set(++this.lastId, callback);
    this.document.services.wake();
    return this.lastId;
  }

  cancel(id: number): void {
    this.callbacks.delete(id);
  }

  run(): void {
    const { lastId, clock: { now } } = this;
    for (const [id, callback] of this.callbacks) {
      if (id > lastId) break;
      this.callbacks.delete(id);
      this.document.perf.triggering('callback', 'an animation frame callback', () => {
        this.document.perf.add(Counter.FrameCallbacksRun);
        this.document.invoke(() => callback(now));
      });
    }
  }
}
