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

/**
 * Keeps a test's page alive: animations, observers, scroll events and frame callbacks go on while the test waits.
 * It paints nothing and ends no frame. The page's clock follows real time, or fake time while timers are fake.
 */
export class FrameDriver {
  private timer: NodeJS.Timeout | null = null;
  private holds = 0;
  private readonly fakeTimes = new WeakMap<FakeClock, number>();

  constructor(readonly page: Page) {
    page.onWake(() => this.schedule());
    page.onClose(() => this.hold());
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
    if (!clock) return;
    // Unlike the date, this starts at 0 and never jumps.
    const now = clock.performance?.now() ?? clock.now;
    const before = this.fakeTimes.get(clock) ?? (clock.performance ? 0 : now);
    this.fakeTimes.set(clock, now);
    if (now > before) this.page.clock.advance(now - before);
  }

  private schedule(): void {
    if (this.timer || this.holds > 0) return;
    const scheduledAt = realNow();
    this.timer = setRealTimeout(() => this.tick(realNow() - scheduledAt), FRAME_INTERVAL).unref();
  }

  private tick(realElapsed: number): void {
    const { page } = this;
    try {
      if (fakeClock()) this.followFakeTime();
      else page.clock.advance(Math.round(realElapsed));
      page.runCallbacks();
    } finally {
      this.timer = null;
    }
    if (Math.min(page.nextCallbackAt, page.clock.nextTimerAt) < Infinity) this.schedule();
  }
}
