import { RinchError, refuseOption } from '../../diagnostics/index.ts';

/** Work that falls due at a time, and needs no frame. */
export interface Alarm {
  /** Infinity while there is none. */
  readonly ringsAt: number;
  /** Must move `ringsAt` on, or use up one of the things that are due. */
  ring(): void;
}

/** A page's time, in milliseconds since it opened. It moves only when it is told to, or by the loop that drives the page. */
export class Clock {
  private time = 0;
  private isClosed = false;
  private source: (() => number) | null = null;
  private readonly alarms: Alarm[] = [];
  private readonly beforeMoving: () => void;

  /** `beforeMoving` hears that the present moment is about to end. */
  constructor(beforeMoving: () => void = () => {}) {
    this.beforeMoving = beforeMoving;
  }

  get now(): number {
    if (this.source) this.skipTo(this.source());
    return this.time;
  }

  /** When a timer or an animation's event is next due; Infinity if none is. A loop may sleep until then, and need not render. */
  get nextTimerAt(): number {
    return Math.max(this.time, Math.min(...this.alarms.map((alarm) => alarm.ringsAt)));
  }

  /** Runs what falls due on the way, in order, each at its own time. */
  advance(milliseconds: number): void {
    const end = this.timeAfter(milliseconds);
    while (this.ringNext(end));
  }

  /** As `advance`, but promises that settle on the way are followed before the next timer, as in a browser. */
  async advanceAsync(milliseconds: number): Promise<void> {
    const end = this.timeAfter(milliseconds);
    do await endOfTask();
    while (this.ringNext(end));
  }

  /** For a loop that sleeps: `now` keeps up with `source`, so that what is started meanwhile starts in the present. */
  follow(source: (() => number) | null): void {
    this.source = source;
  }

  /** For a loop. It runs nothing: what is passed over runs late, in the next `advance`. */
  skipTo(time: number): void {
    this.time = Math.max(this.time, time);
  }

  /** For the page's own parts. */
  addAlarm(alarm: Alarm): void {
    this.alarms.push(alarm);
  }

  /** For the page. */
  close(): void {
    this.isClosed = true;
  }

  private timeAfter(milliseconds: number): number {
    if (this.isClosed) throw new RinchError('page-closed', 'the page is closed');
    if (Number.isFinite(milliseconds) && milliseconds >= 0) return this.time + milliseconds;
    refuseOption(`the clock advances by a finite number of milliseconds, from 0 up, not ${milliseconds}`);
  }

  /** Says whether anything was due by `end`. */
  private ringNext(end: number): boolean {
    if (end > this.time && this.nextTimerAt > this.time) this.beforeMoving();
    const next = this.nextTimerAt;
    this.time = Math.max(this.time, Math.min(next, end));
    if (next > end) return false;
    this.alarms.find((alarm) => alarm.ringsAt <= next)?.ring();
    return true;
  }
}

/** Resolves once every microtask has run. A message is a task on every runtime, and no fake timer holds it back. */
export function endOfTask(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.addEventListener('message', () => {
      port1.close();
      resolve();
    });
    port1.start();
    port2.postMessage(null);
  });
}
