import { z } from 'zod';
import { RinchError } from '../../diagnostics/index.ts';
import { type Element, flatAncestors, isShadowRoot } from '../../dom/index.ts';
import type { Point } from '../../geometry/index.ts';
import type { Page } from '../../page/index.ts';
import { WORK_COUNTER_NAMES } from '../../perf/index.ts';
import { type Command, type CommandContext, command, look } from './command.ts';
import { ELEMENT, ELEMENT_CHOICE, type ElementChoice, chosenElement, labelOf, rounded, visibleParts } from './elements.ts';

const LONGEST_ADVANCE = 3_600_000;
export const VIEWPORT_LENGTH = z.int().min(1).max(16_384);

const PLACE = {
  x: z.number().optional().describe('CSS pixels from the left of the viewport'),
  y: z.number().optional().describe('CSS pixels from its top'),
  ...ELEMENT_CHOICE,
};
const BUTTON = z.enum(['left', 'middle', 'right']).default('left');
const MODIFIERS = z.array(z.enum(['Shift', 'Control', 'Alt', 'Meta'])).max(4).default([]).describe('Keys held meanwhile');
const COST = z.object({
  frames: z.int().describe('The frames that it caused'),
  work: z.record(z.string(), z.number()).describe('The counters that moved, without the times'),
});
const POINTER_RESULT = COST.extend({
  at: z.object({ x: z.number(), y: z.number() }).optional(),
  target: ELEMENT.nullable().describe('What was under the pointer'),
  warning: z.string().optional(),
});
const KEY_RESULT = COST.extend({ target: ELEMENT.nullable().describe('What had the focus') });

type Place = ElementChoice & Partial<Point>;
type Aim = { readonly at: Point; readonly element: Element | null };

async function costOf({ perf }: Page, work: () => Promise<void>): Promise<z.infer<typeof COST>> {
  const before = perf.total();
  await work();
  const after = perf.total();
  const moved = WORK_COUNTER_NAMES.map((name) => [name, after.get(name) - before.get(name)] as const);
  return { frames: after.index - before.index, work: Object.fromEntries(moved.filter(([, count]) => count > 0)) };
}

/** For an element, the middle of what can be seen of it. Null if the caller named no place. */
function aimAt(context: CommandContext, { x, y, ...choice }: Place): Aim | null {
  const element = chosenElement(context, choice);
  if (x === undefined && y === undefined) {
    if (!element) return null;
    const [part] = visibleParts(context, element);
    return { at: { x: rounded(part.x + part.width / 2), y: rounded(part.y + part.height / 2) }, element };
  }
  if (x === undefined || y === undefined || element) refusePlace();
  return { at: { x, y }, element: null };
}

function refusePlace(): never {
  throw new RinchError('invalid-argument', 'say where with both x and y, or with a selector, or with a ref');
}

function warningFor({ inspector }: Page, { at, element }: Aim, under: Element | null): string | undefined {
  const { width, height } = inspector.environment;
  if (at.x < 0 || at.y < 0 || at.x >= width || at.y >= height) return `the point lies outside the viewport, which is ${width}x${height}`;
  if (!element?.isConnected || !under?.isConnected || flatAncestors(under).includes(element)) return undefined;
  return `the pointer reached ${labelOf(under)}, and not ${labelOf(element)}, which is covered or takes no pointer events`;
}

async function point(context: CommandContext, place: Place, use: (aim: Aim | null) => void): Promise<z.infer<typeof POINTER_RESULT>> {
  const { page, driver, refs } = context;
  const aim = await look(context, () => aimAt(context, place));
  let outcome: Pick<z.infer<typeof POINTER_RESULT>, 'target' | 'warning'> = { target: null };
  const cost = await costOf(page, () => driver.act(() => {
    use(aim);
    const under = authorsElement(page.inspector.elementUnderPointer);
    outcome = { target: under && refs.identify(under), warning: aim ? warningFor(page, aim, under) : undefined };
  }));
  return { at: aim?.at, ...outcome, ...cost };
}

/** A control stands for its inner parts. */
function authorsElement(element: Element | null): Element | null {
  const scope = element?.treeScope;
  return scope && isShadowRoot(scope) && scope.isInternal ? scope.host : element;
}

function holding({ keyboard }: Page, modifiers: readonly string[], action: () => void): void {
  for (const key of modifiers) keyboard.down(key);
  action();
  for (const key of modifiers.toReversed()) keyboard.up(key);
}

async function useKeyboard({ page, driver, refs }: CommandContext, use: () => void): Promise<z.infer<typeof KEY_RESULT>> {
  await driver.settle();
  const { focusedElement } = page.document;
  return { target: focusedElement && refs.identify(focusedElement), ...(await costOf(page, () => driver.act(use))) };
}

function clickCommand(description: string, button: 'left' | 'right'): Command {
  return command({
    description: `${description} Give x and y, or a selector or ref.`,
    changes: 'input',
    input: z.strictObject({ ...PLACE, count: z.int().min(1).max(3).default(1).describe('2 for a double click'), modifiers: MODIFIERS }),
    output: POINTER_RESULT,
    run: (context, { count, modifiers, ...place }) => point(context, place, (aim) => {
      const { x, y } = aim?.at ?? refusePlace();
      holding(context.page, modifiers, () => context.page.mouse.click(x, y, { button, clickCount: count }));
    }),
  });
}

function buttonCommand(verb: string, method: 'down' | 'up'): Command {
  return command({
    description: `${verb} a mouse button: at x and y, on a selector or ref, or where the pointer is.`,
    changes: 'input',
    input: z.strictObject({ ...PLACE, button: BUTTON }),
    output: POINTER_RESULT,
    run: (context, { button, ...place }) => point(context, place, (aim) => {
      if (aim) context.page.mouse.move(aim.at.x, aim.at.y);
      context.page.mouse[method]({ button });
    }),
  });
}

export const INPUT_COMMANDS = {
  click: clickCommand('Moves the pointer, clicks, and returns after the frame that follows, with its cost.', 'left'),
  right_click: clickCommand('Moves the pointer and clicks the right button.', 'right'),

  mouse_move: command({
    description: 'Moves the pointer to x and y, or to a selector or ref: to hover, or to drag between mouse_down and mouse_up.',
    changes: 'input',
    input: z.strictObject(PLACE),
    output: POINTER_RESULT,
    run: (context, place) => point(context, place, (aim) => {
      const { x, y } = aim?.at ?? refusePlace();
      context.page.mouse.move(x, y);
    }),
  }),
  mouse_down: buttonCommand('Presses', 'down'),
  mouse_up: buttonCommand('Releases', 'up'),

  scroll: command({
    description: 'Turns the wheel by delta_x and delta_y: at x and y, over a selector or ref, or else in the middle of the viewport. '
      + 'With a selector or ref and no delta, it scrolls that element into view.',
    changes: 'input',
    input: z.strictObject({
      ...PLACE,
      delta_x: z.number().optional().describe('CSS pixels to the right'),
      delta_y: z.number().optional().describe('CSS pixels down'),
    }),
    output: POINTER_RESULT,
    async run(context, { delta_x: deltaX, delta_y: deltaY, ...place }) {
      const { page, driver, refs } = context;
      if (deltaX === undefined && deltaY === undefined) {
        const element = await look(context, () => chosenElement(context, place));
        if (!element) throw new RinchError('invalid-argument', 'give delta_x or delta_y, or a selector or ref to scroll into view');
        const reveal = (): void => element.scrollIntoView({ block: 'nearest', inline: 'nearest' });
        return { target: refs.identify(element), ...(await costOf(page, () => driver.act(reveal))) };
      }
      const { width, height } = page.inspector.environment;
      return point(context, place, (aim) => {
        page.mouse.move(aim?.at.x ?? width / 2, aim?.at.y ?? height / 2);
        page.mouse.wheel(deltaX ?? 0, deltaY ?? 0);
      });
    },
  }),

  type_text: command({
    description: 'Types into what has the focus, key by key, before one frame. Click a field first. A newline presses Enter.',
    changes: 'input',
    input: z.strictObject({ text: z.string().max(20_000) }),
    output: KEY_RESULT,
    run: (context, { text }) => useKeyboard(context, () => context.page.keyboard.type(text)),
  }),

  key_press: command({
    description: 'Presses and releases a key or a chord.',
    changes: 'input',
    input: z.strictObject({ key: z.string().min(1).max(100).describe('Such as a, Enter, Tab, ArrowDown, Shift+Tab or Control+z') }),
    output: KEY_RESULT,
    run: (context, { key }) => useKeyboard(context, () => context.page.keyboard.press(key)),
  }),

  resize: command({
    description: 'Gives the viewport, and its window, a new size in CSS pixels.',
    changes: 'input',
    input: z.strictObject({ width: VIEWPORT_LENGTH, height: VIEWPORT_LENGTH }),
    output: COST.extend({ width: z.number(), height: z.number() }),
    async run({ page, driver }, wanted) {
      await driver.settle();
      const cost = await costOf(page, () => driver.resize(wanted.width, wanted.height));
      const { width, height } = page.inspector.environment;
      return { width, height, ...cost };
    },
  }),

  advance_clock: command({
    description: "Moves the page's time on, runs the timers that fall due, and draws one frame. An opened page's time moves only so. "
      + "An app's also follows real time, unless it is held: hold it to count an animation exactly.",
    changes: 'input',
    input: z.strictObject({
      ms: z.number().min(0).max(LONGEST_ADVANCE),
      hold: z.boolean().optional().describe("True stops an app's clock, until false is passed or the client leaves"),
    }),
    output: COST.extend({ now: z.number().describe("The page's time, in milliseconds") }),
    async run({ page, driver }, { ms, hold }) {
      if (hold !== undefined) driver.holdClock(hold);
      await driver.settle();
      const cost = await costOf(page, () => driver.advanceClock(ms));
      return { now: rounded(page.clock.now), ...cost };
    },
  }),
};
