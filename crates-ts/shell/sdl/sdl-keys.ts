import { describeKey, isCharacter } from '../../page/index.ts';
import { hasKey, keyNamed } from '../../page/index.ts';
import { codeTable } from '../code-table.ts';
import type { WindowEvent } from '../native-window.ts';

/** SDL's scancodes are the usages of the USB keyboard page. */
const CODES = codeTable({
  4: `A B C D E F G H I J K L M N O P Q R S T U V W X Y Z 1 2 3 4 5 6 7 8 9 0 Enter Escape Backspace Tab Space Minus Equal BracketLeft
    BracketRight Backslash Backslash Semicolon Quote Backquote Comma Period Slash CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12
    PrintScreen ScrollLock Pause Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft ArrowDown ArrowUp NumLock NumpadDivide
    NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 Numpad6 Numpad7 Numpad8 Numpad9 Numpad0
    NumpadDecimal IntlBackslash ContextMenu`,
  224: 'ControlLeft ShiftLeft AltLeft MetaLeft ControlRight ShiftRight AltRight MetaRight',
  257: 'AltGraph',
});
const CONTROL_CHARACTERS = new Map([[8, 'Backspace'], [9, 'Tab'], [13, 'Enter'], [27, 'Escape'], [127, 'Delete']]);
/** Set in the symbol of a key that has no character, over its scancode. */
const SCANCODE_BIT = 1 << 30;
const MODIFIERS = { shift: 0x3, control: 0xc0, alt: 0x300, meta: 0xc00 };

export interface SdlKey {
  readonly scancode: number;
  /** What the layout gives it without modifiers. */
  readonly symbol: number;
  readonly modifiers: number;
  readonly isDown: boolean;
}

function plainValue(symbol: number): string {
  if (symbol & SCANCODE_BIT) {
    const code = CODES.get(symbol & ~SCANCODE_BIT) ?? '';
    return hasKey(code) ? keyNamed(code).key : 'Unidentified';
  }
  return CONTROL_CHARACTERS.get(symbol) ?? (symbol < 32 ? 'Unidentified' : String.fromCodePoint(symbol));
}

/** SDL tells of a key and of the text that it typed apart. `text` is empty if it typed none, as a dead key does. */
export function keyEvents({ scancode, symbol, modifiers, isDown }: SdlKey, text: string): WindowEvent[] {
  const plain = plainValue(symbol);
  const isShortcut = (modifiers & (MODIFIERS.control | MODIFIERS.alt | MODIFIERS.meta)) !== 0;
  const value = isCharacter(text) ? text : modifiers & MODIFIERS.shift && isCharacter(plain) ? plain.toUpperCase() : plain;
  // AltGr and Option come as Alt, under which a page's keys type nothing.
  const isComposed = (modifiers & MODIFIERS.alt) !== 0 && text.toLowerCase() !== plain;
  const isTypedApart = text !== '' && (!isCharacter(text) || isComposed);
  const key = describeKey(CODES.get(scancode) ?? `Unknown${scancode}`, value, isShortcut && !isTypedApart);
  const typesItself = key.key === 'Enter' || (text !== '' && !isTypedApart);
  const event: WindowEvent = { type: 'key', key: typesItself ? key : { ...key, text: '' }, isDown };
  return isTypedApart ? [event, { type: 'text', text }] : [event];
}
