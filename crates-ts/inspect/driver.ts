import type { Page } from '../page/index.ts';

/** Runs a page's frames for a tool, whether or not the page has a loop of its own. */
export interface Driver {
  readonly page: Page;
  /** Runs `change`, and resolves after the frame that shows it, if it needs one. */
  act(change: () => void): Promise<void>;
  /** Resolves after the frame that shows the changes so far; at once if there are none. */
  settle(): Promise<void>;
  resize(width: number, height: number): Promise<void>;
  /** A page that is watched has frames even while its window is minimised. */
  setWatched(isWatched: boolean): void;
  /** A held clock moves only through `advanceClock`. */
  holdClock(isHeld: boolean): void;
  advanceClock(milliseconds: number): Promise<void>;
}

/** A frame can start a load, whose end needs another. */
const MOST_FRAMES = 4;

/** For a page with no loop. Its clock is always held. */
export class ManualDriver implements Driver {
  constructor(readonly page: Page) {}

  async act(change: () => void): Promise<void> {
    change();
    await this.page.settled();
    if (this.page.needsFrame) this.page.render();
    await this.settle();
  }

  async settle(): Promise<void> {
    const { page } = this;
    for (let frame = 0; frame < MOST_FRAMES; frame++) {
      await page.settled();
      if (!page.inspector.isStale) return;
      page.render();
    }
  }

  resize(width: number, height: number): Promise<void> {
    return this.act(() => this.page.resize(width, height));
  }

  setWatched(): void {}

  holdClock(): void {}

  async advanceClock(milliseconds: number): Promise<void> {
    await this.page.clock.advanceAsync(milliseconds);
    await this.act(() => {});
  }
}
