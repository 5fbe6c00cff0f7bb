import { openPage } from '../../node/index.ts';
import type { Page } from '../../page/index.ts';
import type { FrameStats } from '../../perf/index.ts';

export const VIEWPORT = { width: 800, height: 600 };

/** One hot path on an open page. Only `change` and the frame after it are measured. */
export interface Trial {
  readonly page: Page;
  /** Brings the page back to where the change can be made again. */
  prepare?(turn: number): unknown;
  change(turn: number): unknown;
  /** Whether the change happened and the frame did the work that the scenario is about. */
  didWork(frame: FrameStats, turn: number): boolean;
}

export interface Scenario {
  /** How many of the rows a change touches. */
  readonly reach: 'one' | 'all';
  open(rows: number): Promise<Trial>;
  /** The same in a browser: markup, and the text of a function from its document to a `prepare` and a `change`. */
  readonly inBrowser?: { markup(rows: number): string; readonly script: string };
}

export async function openRendered(html: string): Promise<Page> {
  const page = await openPage({ html, ...VIEWPORT, systemFonts: false });
  page.render();
  return page;
}

/** Runs one turn. `measure` is given the part that counts, and must call it once. */
export function takeTurn(name: string, trial: Trial, turn: number, measure: (work: () => void) => void): FrameStats {
  const { page } = trial;
  trial.prepare?.(turn);
  page.render();
  measure(() => {
    trial.change(turn);
    page.render();
  });
  const frame = page.perf.lastFrame();
  if (!trial.didWork(frame, turn)) throw new Error(`"${name}" did not do its work in turn ${turn}: ${frame.summaryLine()}`);
  return frame;
}
