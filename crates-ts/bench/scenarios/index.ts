// The hot paths that both instruction counts and timings measure. Each has a file of its own name, so that an edit to it can be seen.
import append from './append.ts';
import classToggle from './class-toggle.ts';
import classToggleMiddle from './class-toggle-middle.ts';
import fullPaint from './full-paint.ts';
import hover from './hover.ts';
import insertInView from './insert-in-view.ts';
import insertMiddle from './insert-middle.ts';
import keyedReverse from './keyed-reverse.ts';
import keystroke from './keystroke.ts';
import pointerMoveCold from './pointer-move-cold.ts';
import pointerMoveWarm from './pointer-move-warm.ts';
import remove from './remove.ts';
import resize from './resize.ts';
import setText from './set-text.ts';
import textShadow from './text-shadow.ts';
import wheel from './wheel.ts';
import type { Scenario } from './scenario.ts';

export { type Scenario, type Trial, VIEWPORT, takeTurn } from './scenario.ts';

export const SCENARIOS: Readonly<Record<string, Scenario>> = {
  hover,
  'class-toggle': classToggle,
  'class-toggle-middle': classToggleMiddle,
  'set-text': setText,
  append,
  remove,
  'insert-middle': insertMiddle,
  'insert-in-view': insertInView,
  resize,
  'full-paint': fullPaint,
  'text-shadow': textShadow,
  'pointer-move-warm': pointerMoveWarm,
  'pointer-move-cold': pointerMoveCold,
  wheel,
  'keyed-reverse': keyedReverse,
  keystroke,
};
