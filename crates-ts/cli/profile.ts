import { type Element, describeNode } from '../dom/index.ts';
import { type Point, intersectRects, isEmptyRect, rect } from '../geometry/index.ts';
import { type FrameExplanation, type Page, RinchError } from '../node/index.ts';
import { FRAME_INTERVAL } from '../page/index.ts';

export interface Action {
  readonly type: 'hover' | 'click';
  readonly selector: string;
}

export interface Step {
  /** `load`, or as in `hover .row`. */
  readonly action: string;
  /** Whether the page had to be scrolled to reach the element. That work is left out. */
  readonly wasScrolledTo: boolean;
  /** The action's frame, and those that followed until the page came to rest. */
  readonly frames: readonly FrameExplanation[];
  readonly isStillRunning: boolean;
}

/** Two seconds: an animation may never end. */
const MOST_FRAMES = 120;

export async function* profile(page: Page, actions: readonly Action[], warn: (message: string) => void): AsyncGenerator<Step> {
  page.explain();
  yield { action: 'load', wasScrolledTo: false, ...(await runFrames(page)) };
  for (const { type, selector } of actions) {
    const element = page.document.querySelector(selector);
    if (!element) throw new RinchError('no-match', `no element matches ${selector}`);
    let point = pointOn(page, element);
    const wasScrolledTo = point === null || !isUnder(page, element, point);
    if (wasScrolledTo) {
      element.scrollIntoView({ block: 'center' });
      await runFrames(page);
      point = pointOn(page, element);
    }
    if (!point) throw new RinchError('no-box', `the element that matches ${selector} is hidden, has no size or cannot be scrolled to`);
    if (!isUnder(page, element, point)) warn(`${selector} is covered, so the mouse reaches ${nameAt(page, point)}`);
    // Aiming is no part of the action.
    page.perf.reset();
    page.mouse[type === 'hover' ? 'move' : 'click'](point.x, point.y);
    yield { action: `${type} ${selector}`, wasScrolledTo, ...(await runFrames(page)) };
  }
}

async function runFrames(page: Page): Promise<Pick<Step, 'frames' | 'isStillRunning'>> {
  const frames: FrameExplanation[] = [];
  do {
    if (frames.length > 0) page.clock.advance(FRAME_INTERVAL);
    frames.push(page.render().explanation as FrameExplanation);
    await page.settled();
  } while (page.needsFrame && frames.length < MOST_FRAMES);
  return { frames, isStillRunning: page.needsFrame };
}

/** The middle of the first of its boxes that is in the viewport. */
function pointOn({ window }: Page, element: Element): Point | null {
  const viewport = rect(0, 0, window.innerWidth, window.innerHeight);
  const shown = element.getClientRects().map((box) => intersectRects(box, viewport)).find((area) => !isEmptyRect(area));
  return shown ? { x: shown.x + shown.width / 2, y: shown.y + shown.height / 2 } : null;
}

function isUnder({ document }: Page, element: Element, { x, y }: Point): boolean {
  return element.contains(document.elementFromPoint(x, y));
}

function nameAt({ document }: Page, { x, y }: Point): string {
  return describeNode(document.elementFromPoint(x, y) ?? document);
}
