import { ElementState, KeyboardEvent, type KeyboardEventInit, fireEvent, flatAncestors, isFocusableByDefault } from '../../dom/index.ts';
import { closeTopmost } from './dismissal.ts';
import { tab } from './focusing.ts';
import type { InputContext } from './input-context.ts';
import type { Key } from './key-layout.ts';

/** The events of keys, and what follows them unless they are cancelled. */
export class KeyActions {
  isComposing = false;

  constructor(private readonly context: InputContext) {}

  /** Says whether the page used the key. */
  down(key: Key, repeat: boolean): boolean {
    const { document, widgets, heldKeys } = this.context;
    const { ctrlKey, altKey, metaKey } = heldKeys.modifiers;
    if (!ctrlKey && !altKey && !metaKey) {
      document.input.followsPointer = false;
      document.focusedElement?.setStateFlag(ElementState.FocusVisible, true);
    }
    if (widgets.dropDowns.takesKey(key.key, key.text, altKey)) return true;
    const keydown = this.fire('keydown', key, { repeat });
    if (keydown.defaultPrevented || this.actOnKeyDown(keydown)) return true;
    if (key.text === '') return false;
    const charCode = key.text.codePointAt(0);
    const keypress = this.fire('keypress', key, { repeat, charCode, keyCode: charCode });
    if (!keypress.defaultPrevented) this.actOnKeyPress(keypress);
    return true;
  }

  up(key: Key): void {
    const { widgets } = this.context;
    if (!widgets.dropDowns.opened) widgets.keyUp(this.fire('keyup', key, {}));
  }

  insertText(text: string): void {
    this.isComposing = false;
    this.context.text.insertText(text);
  }

  compose(text: string | null): void {
    this.isComposing = Boolean(text);
    this.context.text.compose(text);
  }

  private fire(type: string, { key, code, keyCode, location }: Key, extra: KeyboardEventInit): KeyboardEvent {
    const { document, heldKeys } = this.context;
    const { isComposing } = this;
    const init = { bubbles: true, cancelable: true, composed: true, view: document.defaultView, isComposing, key, code, keyCode, location };
    const event = new KeyboardEvent(type, Object.assign(init, heldKeys.modifiers, extra));
    fireEvent(document.focusedElement ?? document.activeElement ?? document, event);
    return event;
  }

  /** Says whether the key was used up. */
  private actOnKeyDown(event: KeyboardEvent): boolean {
    const { document, widgets, text } = this.context;
    const { key, shiftKey, ctrlKey, altKey, metaKey } = event;
    if (document.focusedElement && widgets.keyDown(document.focusedElement, event)) return true;
    if (key !== 'Enter' && text.pressKey(event)) return true;
    if (altKey || metaKey || (ctrlKey && key !== 'Home' && key !== 'End')) return false;
    if (key === 'Tab') return tab(document, !shiftKey);
    if (key === 'Escape') closeTopmost(document);
    return key !== ' ' && !shiftKey && this.scroll(event);
  }

  private actOnKeyPress(event: KeyboardEvent): void {
    const { document: { focusedElement: focused }, widgets, text } = this.context;
    if (focused && widgets.keyPress(focused, event)) return;
    if (event.key === 'Enter') {
      if (!text.pressKey(event) && focused) widgets.submit(focused, event);
      return;
    }
    this.insertText(event.key);
    const takesSpace = focused !== null && isFocusableByDefault(focused) && focused.localName !== 'a';
    if (event.key === ' ' && !takesSpace) this.scroll(event);
  }

  private scroll({ key, shiftKey }: KeyboardEvent): boolean {
    const { document, scrolling } = this.context;
    const [origin = null] = flatAncestors(document.focusedElement ?? document.input.focusStart);
    return scrolling.pressKey(key, shiftKey, origin);
  }
}
