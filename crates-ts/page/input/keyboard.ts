import { refuseOption } from '../../diagnostics/index.ts';
import type { Perform } from './input-context.ts';
import type { KeyActions } from './key-actions.ts';
import { type Key, hasKey, keyNamed, splitChord } from './key-layout.ts';
import type { HeldKeys } from './held-keys.ts';

function checkText(text: unknown, method: string): void {
  if (typeof text !== 'string') refuseOption(`keyboard.${method}() takes a string, not ${String(text)}`);
}

/** The keyboard of a page. Its methods are Playwright's, and have done their work when they return. */
export class Keyboard {
  constructor(private readonly actions: KeyActions, private readonly held: HeldKeys, private readonly perform: Perform) {}

  /** A key that is already down repeats. One of another layout is described in full. Says whether the page used it. */
  down(name: string | Key): boolean {
    const key = this.keyFor(name);
    return this.perform('key down', () => {
      const repeats = this.held.add(key);
      const { ctrlKey, altKey, metaKey } = this.held.modifiers;
      return this.actions.down(ctrlKey || altKey || metaKey ? { ...key, text: '' } : key, repeats);
    });
  }

  up(name: string | Key): void {
    const key = this.keyFor(name);
    this.perform('key up', () => {
      this.held.delete(key);
      this.actions.up(key);
    });
  }

  /** One key, or a chord such as `Shift+ArrowLeft`. */
  press(chord: string): void {
    checkText(chord, 'press');
    const names = splitChord(chord);
    // A wrong name must leave no key down.
    names.forEach(keyNamed);
    for (const name of names) this.down(name);
    for (const name of names.toReversed()) this.up(name);
  }

  /** Presses the key of each character. One that has no key is inserted. */
  type(text: string): void {
    checkText(text, 'type');
    for (const character of text.replaceAll('\r\n', '\n')) {
      if (hasKey(character)) this.press(character);
      else this.insertText(character);
    }
  }

  /** Inserts text with no key events, and commits a composition. */
  insertText(text: string): void {
    checkText(text, 'insertText');
    this.perform('text input', () => this.actions.insertText(text));
  }

  /** Starts or updates the composition of an input method. Null cancels it. */
  compose(text: string | null): void {
    if (text !== null) checkText(text, 'compose');
    this.perform('composition', () => this.actions.compose(text));
  }

  private keyFor(name: string | Key): Key {
    if (typeof name === 'object' && name !== null) return name;
    const key = keyNamed(name);
    return (this.held.modifiers.shiftKey && key.shifted) || key;
  }
}
