import { FRAME_INTERVAL, type Page } from '../page/index.ts';

// Taken before any test can fake them.
const { setTimeout: setRealTimeout, clearTimeout: clearRealTimeout } = globalThis;
const realNow = performance.now.bind(performance);

interface FakeClock {
  readonly now: number;
  readonly performance?: { now(): number };
  tickAsync(milliseconds: number): Promise<unknown>;
}

/** That of `vi.useFakeTimers()`, while it is on. */
export const fakeClock = (): FakeClock | undefined => (globalThis.setTimeout as { clock?: FakeClock }).clock;

/** Unlike the date, `performance.now()` never jumps. */
const timeOf = (clock: FakeClock): number => clock.performance?.now() ?? clock.now;

/**
 * Keeps a test's page alive: animations, observers, scroll events and frame callbacks go on while the test waits.
 * It paints nothing and ends no frame. The page's clock follows real time, or fake time while timers are fake.
 */
export class FrameDriver {
  private timer: NodeJS.Timeout | null = null;
  private holds = 0;
  private isOpen = true;
  private readonly fakeTimes = new WeakMap<FakeClock, number>();

  constructor(readonly page: Page) {
    page.onWake(() => this.woken());
    page.onClose(() => {
      this.isOpen = false;
      this.hold();
    });
  }

  /** Until the result is called, the page does nothing by itself and real time does not reach its clock. */
  hold(): () => void {
    this.holds++;
    if (this.timer) clearRealTimeout(this.timer);
    this.timer = null;
    return () => {
      this.holds--;
      this.schedule();
    };
  }

  /** Moves the page's clock by the fake time that has passed since the last call, if any. */
  followFakeTime(): void {
    const clock = fakeClock();
    if (!clock || !this.isOpen) return;
    const [before, now] = [this.fakeTimes.get(clock) ?? this.watch(clock), timeOf(clock)];
    this.fakeTimes.set(clock, now);
    if (now <= before) return;
    this.page.clock.advance(now - before);
    if (this.holds === 0 && this.isOpen) this.page.runCallbacks();
  }

  /** Fake timers tell nobody that they have moved, and a timer of ours would show in a test's count of them. */
  private watch(clock: FakeClock): number {
    let { now } = clock;
    Object.defineProperty(clock, 'now', {
      get: () => now,
      set: (time: number) => {
        now = time;
        if (this.isOpen && clock === fakeClock()) this.followFakeTime();
      },
    });
    this.fakeTimes.set(clock, timeOf(clock));
    return timeOf(clock);
  }

  private woken(): void {
    const clock = fakeClock();
    if (clock && !this.fakeTimes.has(clock)) this.watch(clock);
    this.schedule();
  }

  private schedule(): void {
    if (this.timer || this.holds > 0 || !this.isOpen) return;
    const scheduledAt = realNow();
    this.timer = setRealTimeout(() => this.tick(realNow() - scheduledAt), FRAME_INTERVAL).unref();
  }

  private tick(realElapsed: number): void {
    const { page } = this;
    try {
      if (fakeClock()) this.followFakeTime();
      else page.clock.advance(Math.round(realElapsed));
      if (this.isOpen) page.runCallbacks();
    } finally {
      this.timer = null;
    }
    if (Math.min(page.nextCallbackAt, page.clock.nextTimerAt) < Infinity) this.schedule();
  }
}
