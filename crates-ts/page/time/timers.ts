import type { Document } from '../../dom/index.ts';
import { Counter } from '../../perf/index.ts';
import type { Alarm, Clock } from './clock.ts';

/** Timers that are set by timers this deep wait at least `SHORTEST_NESTED_DELAY`, so that time always moves on. */
const MOST_FREE_NESTING = 5;
const SHORTEST_NESTED_DELAY = 4;

interface Timer {
  readonly id: number;
  readonly callback: () => void;
  readonly delay: number;
  readonly repeats: boolean;
  dueAt: number;
  nesting: number;
}

/** https://html.spec.whatwg.org/#timers */
export class Timers implements Alarm {
  /** The next to run is the last. */
  private readonly queue: Timer[] = [];
  private readonly active = new Map<number, Timer>();
  private lastId = 0;
  private nesting = 0;
  private isClosed = false;

  constructor(private readonly document: Document, private readonly clock: Clock) {
    clock.addAlarm(this);
  }

  get ringsAt(): number {
    return this.queue.at(-1)?.dueAt ?? Infinity;
  }

  set(callback: () => void, delay: number, repeats: boolean): number {
    const timer = { id: ++this.lastId, callback, delay: Math.max(0, delay | 0), repeats, dueAt: 0, nesting: 0 };
    if (this.isClosed) return timer.id;
    this.active.set(timer.id, timer);
    this.enqueue(timer);
    this.document.services.wake();
    return timer.id;
  }

  clear(id: number): void {
    const timer = this.active.get(id);
    if (!timer) return;
    this.active.delete(id);
    const index = this.queue.indexOf(timer, this.placeOf(timer.dueAt));
    if (index >= 0) this.queue.splice(index, 1);
  }

  ring(): void {
    const timer = this.queue.pop() as Timer;
    const outerNesting = this.nesting;
    this.nesting = timer.nesting;
    this.document.perf.triggering('callback', 'a timer', () => {
      this.document.perf.add(Counter.TimersFired);
      this.document.invoke(timer.callback);
    });
    if (timer.repeats && this.active.has(timer.id)) this.enqueue(timer);
    else this.active.delete(timer.id);
    this.nesting = outerNesting;
  }

  close(): void {
    this.isClosed = true;
    this.queue.length = 0;
    this.active.clear();
  }

  private enqueue(timer: Timer): void {
    timer.dueAt = this.clock.now + Math.max(timer.delay, this.nesting > MOST_FREE_NESTING ? SHORTEST_NESTED_DELAY : 0);
    timer.nesting = this.nesting + 1;
    this.queue.splice(this.placeOf(timer.dueAt), 0, timer);
  }

  /** The index of the first timer that is due no later than `time`. */
  private placeOf(time: number): number {
    let [low, high] = [0, this.queue.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.queue[middle].dueAt > time) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
