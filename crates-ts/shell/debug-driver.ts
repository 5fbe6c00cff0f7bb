import { RinchError } from '../diagnostics/index.ts';
import type { Driver } from '../inspect/index.ts';
import type { FrameLoop, Page } from '../page/index.ts';
import type { RunningApp } from './running-app.ts';

const pageClosed = (): RinchError => new RinchError('page-closed', 'the page closed meanwhile: if the app has loaded another, try again');

/** Hands a tool's input to an app's own loop, so that its frames are those that a user's input would cause. */
export class LoopDriver implements Driver {
  readonly page: Page;
  private readonly loop: FrameLoop;

  constructor(private readonly app: RunningApp) {
    ({ page: this.page, loop: this.loop } = app);
  }

  act(change: () => void): Promise<void> {
    return new Promise((resolve, reject) => {
      const end = (finish: () => void): void => {
        for (const stop of stops) stop();
        finish();
      };
      const stops = [
        this.page.onClose(() => end(() => reject(pageClosed()))),
        this.loop.onSettled(() => end(resolve)),
      ];
      this.loop.dispatch(() => {
        try {
          change();
        } catch (error) {
          end(() => reject(error));
        }
      });
    });
  }

  async settle(): Promise<void> {
    const { page, loop } = this;
    if (page.inspector.isStale || (page.needsFrame && !loop.isClockHeld)) await this.act(() => {});
  }

  resize(width: number, height: number): Promise<void> {
    return this.act(() => this.app.resize(width, height));
  }

  setWatched(isWatched: boolean): void {
    this.loop.setWatched(isWatched);
  }

  holdClock(isHeld: boolean): void {
    this.loop.holdClock(isHeld);
  }

  async advanceClock(milliseconds: number): Promise<void> {
    await this.loop.skip(milliseconds);
    await this.act(() => {});
  }
}
