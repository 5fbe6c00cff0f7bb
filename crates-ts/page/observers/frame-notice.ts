import type { FrameStep } from '../frame-step.ts';

/** An event that comes once, in the next frame, however often its cause did: `resize`, and `change` at media query lists. */
export class FrameNotice implements FrameStep {
  dueAt = Infinity;

  constructor(private readonly send: () => void) {}

  post(): void {
    this.dueAt = -Infinity;
  }

  run(): void {
    if (this.dueAt === Infinity) return;
    this.dueAt = Infinity;
    this.send();
  }
}
