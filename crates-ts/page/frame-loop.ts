import type { Point } from '../geometry/index.ts';
import { Counter } from '../perf/index.ts';
import type { Page } from './page.ts';

export const FRAME_INTERVAL = 1000 / 60;
/** A sum of doubles must not leave the clock just short of what is due. */
const ROUNDING = 1e-6;

/** The time that a loop follows, in milliseconds from any origin. */
export interface TimeSource {
  now(): number;
  /** Calls back once, in a later task. The result cancels that. */
  schedule(callback: () => void, delay: number): () => void;
}

/** Input of which only the latest matters, or for the wheel the sum. */
type MergedInput =
  | ({ readonly type: 'move' | 'wheel' } & Point)
  | { readonly type: 'resize'; readonly width: number; readonly height: number; readonly scale: number };

/** A window's loop without the window: it moves the page's clock with real time, and runs a frame only when the page needs one. */
export class FrameLoop {
  /** What the source read when the page's clock was at 0. */
  private origin: number;
  private readonly stopListening: readonly (() => void)[];
  private readonly settledListeners = new Set<() => void>();
  private next: { readonly at: number; readonly cancel: () => void } | null = null;
  private lastFrameAt = -Infinity;
  private merged: MergedInput | null = null;
  /** When the first of the merged inputs came, on the timeline's clock. */
  private mergedSince = 0;
  /** From a wake-up until the loop has dealt with it, so that further changes cost nothing. */
  private isAwake = false;
  private isPaused = false;
  private isWatched = false;
  private isHeld = false;
  private isSkipping = false;
  private isStopped = false;

  constructor(readonly page: Page, private readonly time: TimeSource) {
    this.origin = time.now() - page.clock.now;
    this.stopListening = [page.onWake(() => this.wake()), page.onClose(() => this.stop())];
    this.leadClock();
    this.scheduleTurn(this.now);
  }

  /** Whether nothing is planned: the loop does no more until the page changes or input comes. */
  get isIdle(): boolean {
    return this.next === null;
  }

  /** While a window cannot be seen, timers run and frames wait. */
  setPaused(isPaused: boolean): void {
    this.isPaused = isPaused;
    this.review();
  }

  /** For a debugger, which sees frames that the window does not show: they run even while the loop is paused. */
  setWatched(isWatched: boolean): void {
    this.isWatched = isWatched;
    this.review();
  }

  get isClockHeld(): boolean {
    return this.isHeld;
  }

  /** For a debugger: while the page's time stands still, a frame follows each change or input, and an animation gets none. */
  holdClock(isHeld: boolean): void {
    if (isHeld === this.isHeld || this.isStopped) return;
    this.origin = this.time.now() - this.page.clock.now;
    this.isHeld = isHeld;
    this.leadClock();
    this.cancelTurn();
    this.review();
  }

  /** For a debugger: moves the page's time on at once, with its timers on the way and no frame until the end. */
  async skip(milliseconds: number): Promise<void> {
    const wasHeld = this.isHeld;
    this.isSkipping = true;
    this.cancelTurn();
    this.holdClock(true);
    try {
      await this.page.clock.advanceAsync(milliseconds);
    } finally {
      this.isSkipping = false;
      this.holdClock(wasHeld);
      this.review();
    }
  }

  /** Makes the loop look at the page soon, and tell those who listen for `onSettled`. */
  review(): void {
    this.scheduleTurn(this.now);
  }

  /** Runs input at once, after any that was waiting to be merged. What it throws is reported. */
  dispatch(input: () => void): void {
    if (this.isStopped) return;
    this.flushInput();
    this.guard(input);
    this.review();
  }

  /** Runs a frame at once if the page needs one, even while paused. What the frame throws is the caller's. */
  renderNow(): void {
    this.flushInput();
    if (this.isStopped) return;
    this.page.clock.follow(null);
    this.isAwake = true;
    this.lastFrameAt = this.now;
    try {
      if (this.page.needsFrame) this.page.render();
    } finally {
      this.sleep(false);
    }
    this.announceSettled();
  }

  /** Of the moves between two frames, the page gets the last. */
  moveMouse(x: number, y: number): void {
    this.merge({ type: 'move', x, y });
  }

  wheel(deltaX: number, deltaY: number): void {
    const { x, y } = this.merged?.type === 'wheel' ? this.merged : { x: 0, y: 0 };
    this.merge({ type: 'wheel', x: x + deltaX, y: y + deltaY });
  }

  resize(width: number, height: number, scale: number): void {
    this.merge({ type: 'resize', width, height, scale });
  }

  /** Calls `listener` whenever the loop has dealt with all that is due, with or without a frame. The result takes it off again. */
  onSettled(listener: () => void): () => void {
    this.settledListeners.add(listener);
    return () => this.settledListeners.delete(listener);
  }

  /** Leaves the page open, with a clock that moves only when it is told to. */
  stop(): void {
    this.isStopped = true;
    this.page.clock.follow(null);
    for (const stop of this.stopListening) stop();
    this.cancelTurn();
    this.merged = null;
  }

  /** On the page's clock. */
  private get now(): number {
    return this.isHeld ? this.page.clock.now : this.time.now() - this.origin;
  }

  private get nextSlot(): number {
    return this.isHeld ? this.now : this.lastFrameAt + FRAME_INTERVAL;
  }

  private get mayRender(): boolean {
    return !this.isPaused || this.isWatched;
  }

  private leadClock(): void {
    this.page.clock.follow(this.isHeld ? null : () => this.now);
  }

  private cancelTurn(): void {
    this.next?.cancel();
    this.next = null;
  }

  private wake(): void {
    if (this.isAwake) return;
    this.isAwake = true;
    this.page.perf.add(Counter.RerenderEventsQueued);
    this.page.clock.skipTo(this.now);
    this.scheduleTurn(this.now);
  }

  private merge(input: MergedInput): void {
    if (this.merged?.type !== input.type) this.flushInput();
    if (!this.merged) this.mergedSince = performance.now();
    this.merged = input;
    this.scheduleTurn(this.nextSlot);
  }

  private flushInput(): void {
    const { merged: input, page } = this;
    if (!input) return;
    this.merged = null;
    const { timeline } = page.perf;
    this.guard(() => timeline.arrivedAt(this.mergedSince, () => {
      if (input.type === 'resize') timeline.input('resize', () => page.resize(input.width, input.height, input.scale));
      else page.mouse[input.type](input.x, input.y);
    }));
  }

  /** Keeps a turn that is planned for an earlier time. */
  private scheduleTurn(at: number): void {
    if (this.isStopped || this.isSkipping || (this.isHeld && at > this.now) || at >= (this.next?.at ?? Infinity)) return;
    this.next?.cancel();
    this.next = { at, cancel: this.time.schedule(() => this.turn(at), Math.max(0, at - this.now)) };
  }

  private turn(plannedAt: number): void {
    const { page } = this;
    page.clock.follow(null);
    // A system's timer may fire a fraction of a millisecond early.
    const now = Math.max(this.now, plannedAt, page.clock.now);
    this.next = null;
    this.isAwake = true;
    // An interval keeps its rhythm through a small delay, but does not make up for the ticks that it missed in a long one.
    if (now - page.clock.nextTimerAt > FRAME_INTERVAL) page.clock.skipTo(now);
    this.guard(() => page.clock.advance(this.isHeld ? 0 : now - page.clock.now + ROUNDING));
    let hasFailed = false;
    const isInSlot = now >= this.nextSlot;
    if (isInSlot) {
      const hadInput = this.merged !== null;
      this.flushInput();
      const rendersNow = this.mayRender && page.needsFrame;
      // Slots keep their rhythm when a turn is a little late.
      if (rendersNow || hadInput) this.lastFrameAt = now - this.nextSlot < FRAME_INTERVAL / 2 ? this.nextSlot : now;
      if (rendersNow) hasFailed = !this.guard(() => page.render());
    }
    this.sleep(hasFailed);
    const isWaitingForSlot = !isInSlot && (this.isAwake || this.merged !== null);
    if (!isWaitingForSlot) this.announceSettled();
  }

  private announceSettled(): void {
    for (const listener of this.settledListeners) if (!this.isStopped) this.guard(listener);
  }

  /** A frame that threw is tried again after the next change, and not sixty times a second. */
  private sleep(hasFailed: boolean): void {
    if (this.isStopped) return;
    const frameAt = !this.mayRender || this.isHeld || hasFailed ? Infinity : this.page.nextFrameAt;
    this.isAwake = frameAt <= this.page.clock.now;
    if (!this.isAwake && !this.page.needsFrame) this.page.perf.timeline.endWithoutFrame();
    this.scheduleTurn(Math.min(this.page.clock.nextTimerAt, this.merged ? this.nextSlot : Math.max(frameAt, this.nextSlot)));
    this.leadClock();
  }

  /** Says whether `work` ended without throwing. */
  private guard(work: () => unknown): boolean {
    try {
      work();
      return true;
    } catch (error) {
      this.page.document.services.reportError(error);
      return false;
    }
  }
}
