// A hover, a keystroke and a turn of the wheel, found on any page and played the same way in any engine.
import type { Element } from '../../dom/index.ts';
import type { Point } from '../../geometry/index.ts';
import type { Page } from '../../page/index.ts';

/** What this engine's page and Playwright's have in common. */
export interface Devices {
  readonly mouse: {
    move(x: number, y: number): unknown;
    wheel(dx: number, dy: number): unknown;
  };
  readonly keyboard: { press(key: string): unknown };
}

export interface Gesture {
  /** The index, among `TEXT_FIELDS`, of one that is first scrolled into view and focused. */
  readonly field?: number;
  /** Where the pointer starts. */
  readonly from?: Point;
  /** Every second turn undoes the one before. */
  play(devices: Devices, turn: number): unknown;
}

export type Gestures = Record<'hover' | 'keystroke' | 'wheel', Gesture>;

const CORNER = { x: 1, y: 1 };
const WHEEL_STEP = 100;
export const TEXT_FIELDS = 'textarea, input:not([type]), input:is([type=text], [type=search], [type=email])';

export const hoverBetween = (from: Point, to: Point): Gesture => ({
  from,
  play: ({ mouse }, turn) => (turn % 2 ? mouse.move(from.x, from.y) : mouse.move(to.x, to.y)),
});
export const wheelAt = (from: Point): Gesture => ({ from, play: ({ mouse }, turn) => mouse.wheel(0, turn % 2 ? -WHEEL_STEP : WHEEL_STEP) });
export const typingIn = (field: number): Gesture => ({ field, play: ({ keyboard }, turn) => keyboard.press(turn % 2 ? 'Backspace' : 'x') });

export function begin(page: Page, { field, from }: Gesture): void {
  if (from) page.mouse.move(from.x, from.y);
  if (field !== undefined) page.document.querySelectorAll(TEXT_FIELDS)[field].focus();
  page.render();
}

function changesPixels(page: Page, gesture: Gesture): boolean {
  begin(page, gesture);
  return [0, 1].map((turn) => {
    gesture.play(page, turn);
    return page.render().get('repainted_px');
  }).every((pixels) => pixels > 0);
}

/** The first of each kind that changes pixels. Null unless the page has all three. */
export function findGestures(page: Page): Gestures | null {
  const { document, window: { innerWidth, innerHeight } } = page;
  const centreOf = (element: Element): Point => {
    const { x, y, width, height } = element.getBoundingClientRect();
    return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
  };
  const first = (candidates: Gesture[]): Gesture | undefined => candidates.find((gesture) => changesPixels(page, gesture));
  const links = [...document.querySelectorAll('a, button')].map(centreOf).filter(({ x, y }) => x > 0 && y > 0 && y < innerHeight);
  const hover = first(links.map((centre) => hoverBetween(CORNER, centre)));
  const wheel = first([wheelAt({ x: innerWidth / 2, y: innerHeight / 2 })]);
  // Last, as focusing scrolls the page.
  const keystroke = first([...document.querySelectorAll(TEXT_FIELDS)].map((_, index) => typingIn(index)));
  return hover && keystroke && wheel ? { hover, keystroke, wheel } : null;
}
