import { describeKey, isCharacter } from '../../page/index.ts';
import { codeTable } from '../code-table.ts';
import type { WindowEvent } from '../native-window.ts';
import { deadKeyOf, isOnKeypad, valueOf } from './keysyms.ts';

/** The keycodes of evdev, which every current X server uses. */
const CODES = codeTable({
  9: `Escape 1 2 3 4 5 6 7 8 9 0 Minus Equal Backspace Tab Q W E R T Y U I O P BracketLeft BracketRight Enter ControlLeft A S D F G H J K L
    Semicolon Quote Backquote ShiftLeft Backslash Z X C V B N M Comma Period Slash ShiftRight NumpadMultiply AltLeft Space CapsLock
    F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 NumLock ScrollLock Numpad7 Numpad8 Numpad9 NumpadSubtract Numpad4 Numpad5 Numpad6 NumpadAdd
    Numpad1 Numpad2 Numpad3 Numpad0 NumpadDecimal`,
  94: 'IntlBackslash F11 F12',
  104: 'NumpadEnter ControlRight NumpadDivide PrintScreen AltRight',
  110: 'Home ArrowUp PageUp ArrowLeft ArrowRight End ArrowDown PageDown Insert Delete',
  127: 'Pause',
  133: 'MetaLeft MetaRight ContextMenu',
});
const STATE = { shift: 0x1, capsLock: 0x2, control: 0x4, alt: 0x8, numLock: 0x10, meta: 0x40, otherSymbols: 0x80 };
/** Where a key's row of symbols has the plain and the shifted one. */
const COLUMN = { first: 0, secondLayout: 2, altGraph: 4 };
const MODIFIERS = new Set(['Shift', 'Control', 'Alt', 'Meta', 'AltGraph', 'CapsLock', 'NumLock']);

/** The keys of the core protocol, with dead keys. https://www.x.org/releases/current/doc/xproto/x11protocol.html#Keyboards */
export class X11Keyboard {
  /** The symbols of each keycode. */
  mapping = new Map<number, readonly number[]>();
  private accent: ReturnType<typeof deadKeyOf> = null;
  private altGraphKey: number | null = null;

  read(keycode: number, state: number, isDown: boolean): WindowEvent[] {
    const keysym = this.keysymOf(keycode, state);
    const isShortcut = (state & (STATE.control | STATE.alt | STATE.meta)) !== 0;
    let value = withCase(valueOf(keysym), state);
    const events: WindowEvent[] = [];
    if (isDown && value === 'AltGraph') this.altGraphKey = keycode;
    else if (keycode === this.altGraphKey) this.altGraphKey = null;
    if (isDown && !MODIFIERS.has(value)) {
      const { accent } = this;
      const dead = deadKeyOf(keysym);
      const isRepeated = dead !== null && dead.mark === accent?.mark;
      this.accent = isRepeated ? null : dead;
      if (accent && !isShortcut && (dead || isCharacter(value))) {
        const combined = value === ' ' || isRepeated ? accent.alone : (value + accent.mark).normalize();
        if (isCharacter(combined)) value = combined;
        else events.push({ type: 'text', text: accent.alone });
      }
    }
    return [...events, { type: 'key', key: describeKey(CODES.get(keycode) ?? `Unknown${keycode}`, value, isShortcut), isDown }];
  }

  private keysymOf(keycode: number, state: number): number {
    const row = this.mapping.get(keycode) ?? [];
    // The core protocol has one bit for both AltGr and the second layout.
    const wanted = state & STATE.otherSymbols ? (this.altGraphKey === null ? COLUMN.secondLayout : COLUMN.altGraph) : COLUMN.first;
    const [plain = 0, shifted = 0] = row.slice(row[wanted] ? wanted : COLUMN.first);
    const isShifted = ((state & STATE.shift) !== 0) !== ((state & STATE.numLock) !== 0 && isOnKeypad(shifted));
    return (isShifted && shifted) || plain;
  }
}

function withCase(value: string, state: number): string {
  if (!(state & STATE.capsLock) || !isCharacter(value)) return value;
  const swapped = state & STATE.shift ? value.toLowerCase() : value.toUpperCase();
  return isCharacter(swapped) ? swapped : value;
}
