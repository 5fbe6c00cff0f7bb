import { RinchError } from '../../diagnostics/index.ts';

/** A page's time, in milliseconds since it opened. It moves only when it is told to. */
export class Clock {
  private time = 0;

  get now(): number {
    return this.time;
  }

  advance(milliseconds: number): void {
    if (!(Number.isFinite(milliseconds) && milliseconds >= 0)) {
      throw new RinchError('invalid-option', `the clock advances by a finite number of milliseconds, from 0 up, not ${milliseconds}`);
    }
    this.time += milliseconds;
  }
}
