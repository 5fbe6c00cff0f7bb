import type { Finger } from './finger.ts';
import type { Perform } from './input-context.ts';
import { checkNumbers } from './mouse.ts';

export interface TouchOptions {
  /** When it happened, in milliseconds on any one clock: the page's by default. It decides flings and double taps. */
  readonly time?: number;
}

/** One finger on a page, in CSS pixels of the viewport. Its methods have done their work when they return; a fling goes on in frames. */
export class Touchscreen {
  constructor(private readonly finger: Finger, private readonly perform: Perform, private readonly now: () => number) {}

  down(x: number, y: number, { time = this.now() }: TouchOptions = {}): void {
    checkNumbers({ x, y, time });
    this.perform('touch down', () => this.finger.down({ x, y, time }));
  }

  move(x: number, y: number, { time = this.now() }: TouchOptions = {}): void {
    checkNumbers({ x, y, time });
    this.perform('touch move', () => this.finger.move({ x, y, time }));
  }

  /** Says whether the touch was a tap. */
  up({ time = this.now() }: TouchOptions = {}): boolean {
    checkNumbers({ time });
    return this.perform('touch up', () => this.finger.up(time));
  }

  /** The system has taken the touch for itself. */
  cancel(): void {
    this.perform('touch cancel', () => this.finger.cancel());
  }

  tap(x: number, y: number): void {
    this.down(x, y);
    this.up();
  }
}
