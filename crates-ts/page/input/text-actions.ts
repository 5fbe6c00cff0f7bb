import type { Element, KeyboardEvent } from '../../dom/index.ts';
import type { Point } from '../../geometry/index.ts';
import type { Hit } from '../../paint/index.ts';

/** The default actions of input on text: selection and editing. Each follows its DOM event, unless a listener cancelled that. */
export interface TextActions {
  /** The main button went down, and focus has moved. `hit` may come from a layout older than the DOM. */
  pointerDown(hit: Hit, clickCount: number, extend: boolean): void;
  pointerDragged(hit: Hit | null, point: Point): void;
  pointerUp(): void;
  /**
   * Movement, deletion, Enter, and the clipboard and undo shortcuts. Says whether the key was handled.
   * Enter comes as its `keypress` event, and every other key as its `keydown`.
   */
  pressKey(event: KeyboardEvent): boolean;
  /** After `keypress`, and for `keyboard.insertText`. It commits a composition, and does nothing where nothing is editable. */
  insertText(text: string): void;
  /** Updates the composition of an input method; null cancels it. */
  compose(text: string | null): void;
  /** Called before `blur`, so that a text control can fire `change`. `byKeyboard` is true for Tab. */
  focusChanged(from: Element | null, to: Element | null, byKeyboard: boolean): void;
}
