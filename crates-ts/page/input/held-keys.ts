import type { Modifiers } from '../../dom/index.ts';
import type { Key } from './key-layout.ts';

/** The keys that are down. */
export class HeldKeys {
  private readonly keysByCode = new Map<string, string>();

  get modifiers(): Modifiers {
    const keys = new Set(this.keysByCode.values());
    return { ctrlKey: keys.has('Control'), shiftKey: keys.has('Shift'), altKey: keys.has('Alt'), metaKey: keys.has('Meta') };
  }

  /** Says whether it was down already. */
  add({ code, key }: Key): boolean {
    const wasDown = this.keysByCode.has(code);
    this.keysByCode.set(code, key);
    return wasDown;
  }

  delete({ code }: Key): void {
    this.keysByCode.delete(code);
  }
}
