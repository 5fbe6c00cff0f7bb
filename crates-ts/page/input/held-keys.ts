import type { Modifiers } from '../../dom/index.ts';
import type { Key } from './key-layout.ts';

export const MODIFIER_KEYS: ReadonlySet<string | undefined> = new Set(['Shift', 'Control', 'Alt', 'Meta']);

/** The keys that are down. */
export class HeldKeys {
  modifiers: Modifiers = { ctrlKey: false, shiftKey: false, altKey: false, metaKey: false };
  private readonly keysByCode = new Map<string, string>();

  /** Says whether it was down already. */
  add({ code, key }: Key): boolean {
    const old = this.keysByCode.get(code);
    this.keysByCode.set(code, key);
    if (MODIFIER_KEYS.has(key) || MODIFIER_KEYS.has(old)) this.updateModifiers();
    return old !== undefined;
  }

  delete({ code }: Key): void {
    const old = this.keysByCode.get(code);
    this.keysByCode.delete(code);
    if (MODIFIER_KEYS.has(old)) this.updateModifiers();
  }

  private updateModifiers(): void {
    const keys = new Set(this.keysByCode.values());
    this.modifiers = { ctrlKey: keys.has('Control'), shiftKey: keys.has('Shift'), altKey: keys.has('Alt'), metaKey: keys.has('Meta') };
  }
}
