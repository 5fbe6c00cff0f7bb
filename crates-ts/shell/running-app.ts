import { printToStandardError } from '../node/index.ts';
import { FRAME_INTERVAL, FrameLoop, type Page } from '../page/index.ts';
import { DevToolsSwitch } from './devtools-switch.ts';
import { type NativeWindow, toDeviceSize } from './native-window.ts';
import type { Backend, Opening } from './open-window.ts';
import { watchProcess } from './process-life.ts';
import { REAL_TIME } from './real-time.ts';
import { WindowedPage } from './windowed-page.ts';

export interface App {
  readonly page: Page;
  /** What shows the page. */
  readonly backend: Backend | 'headless';
  /** Resolves when the window and the page have closed, for whatever reason. */
  readonly closed: Promise<void>;
  /** Asks for a window of this many CSS pixels. */
  resize(width: number, height: number): void;
  close(): void;
}

/** A window, or the lack of one, and the loop of the page that it shows. Closing either closes both. */
export class RunningApp implements App {
  readonly backend: Backend | 'headless';
  readonly closed: Promise<void>;
  readonly devTools = new DevToolsSwitch(this);
  private readonly window: NativeWindow | null;
  private current: { readonly loop: FrameLoop; readonly windowed: WindowedPage | null } | null = null;
  private readonly stopWatching = watchProcess(this);
  private announceClosed = (): void => {};
  /** Whether something outside the loop has changed the page since the loop last dealt with it. */
  private hasChanges = false;
  private isClosed = false;

  constructor(opening: Opening) {
    this.backend = opening.backend;
    this.window = opening.window;
    this.closed = new Promise((resolve) => (this.announceClosed = resolve));
    if (!opening.window) printToStandardError(`rinch: running headless, as ${opening.reason}`);
  }

  get loop(): FrameLoop {
    return (this.current as { loop: FrameLoop }).loop;
  }

  get page(): Page {
    return this.loop.page;
  }

  /** A change and a timer are waited for. An animation or a caret that nobody sees is not. */
  get busyFor(): number | null {
    if (!this.current) return null;
    const { now, nextTimerAt } = this.page.clock;
    return this.hasChanges ? FRAME_INTERVAL : nextTimerAt < Infinity ? nextTimerAt - now : null;
  }

  /** Gives a page the window's size and scale. */
  fit(page: Page): void {
    const { size, scale = 1 } = this.window ?? {};
    if (size) page.resize(size.width / scale, size.height / scale, scale);
  }

  /** Runs the page's first frame, and drives it from then on. A page that was shown before is closed. */
  show(page: Page): void {
    if (this.isClosed) return page.close();
    const old = this.current;
    const loop = new FrameLoop(page, REAL_TIME);
    const windowed = this.window && new WindowedPage(loop, this.window, () => this.close(), this.devTools);
    this.current = { loop, windowed };
    if (old?.windowed) windowed?.takeOverFrom(old.windowed);
    old?.loop.page.close();
    page.onClose(() => page === this.page && this.close());
    page.onWake(() => (this.hasChanges = true));
    loop.onSettled(() => (this.hasChanges = false));
    this.devTools.pageChanged(page);
    loop.renderNow();
  }

  presentAgain(): void {
    if (!this.isClosed) this.current?.windowed?.presentAgain();
  }

  resize(width: number, height: number): void {
    this.page.resize(width, height);
    this.window?.resize(toDeviceSize({ width, height }, this.window.scale));
  }

  readonly close = (): void => {
    if (this.isClosed) return;
    this.isClosed = true;
    this.stopWatching();
    try {
      this.devTools.close();
      this.current?.loop.page.close();
    } finally {
      this.window?.close();
      this.announceClosed();
    }
  };
}
