// What the symbols of an X11 keyboard stand for. https://www.x.org/releases/current/doc/xproto/x11protocol.html#keysym_encoding
import { codeTable } from '../code-table.ts';
import { x11 } from './connection.ts';

const NAMED = codeTable({
  0xfe03: 'AltGraph', 0xfe20: 'Tab', 0xff08: 'Backspace Tab', 0xff0d: 'Enter', 0xff13: 'Pause ScrollLock', 0xff1b: 'Escape',
  0xff50: 'Home ArrowLeft ArrowUp ArrowRight ArrowDown PageUp PageDown End', 0xff61: 'PrintScreen', 0xff63: 'Insert',
  0xff67: 'ContextMenu', 0xff7e: 'ModeChange NumLock', 0xff8d: 'Enter',
  0xff95: 'Home ArrowLeft ArrowUp ArrowRight ArrowDown PageUp PageDown End Clear Insert Delete',
  0xffbe: 'F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12',
  0xffe1: 'Shift Shift Control Control CapsLock CapsLock Alt Alt Alt Alt Meta Meta', 0xffff: 'Delete',
});
const FIRST_DEAD = 0xfe50;
/** For each dead key, its combining mark and what it types before a space. */
const DEAD_KEYS = [
  '\u0300`', "\u0301'", '\u0302^', '\u0303~', '\u0304¯', '\u0306˘', '\u0307˙', '\u0308"', '\u030a°', '\u030b˝', '\u030cˇ', '\u0327¸', '\u0328˛',
];
const KEYPAD = { first: 0xff80, firstCharacter: 0xffaa, last: 0xffbd };
const UNICODE_BASE = 0x1000000;

let legacyCharacters: Map<number, string> | undefined;

/** Symbols from before Unicode. The package's table is large, and describes each as "(а) CYRILLIC SMALL LETTER A". */
function legacyCharacter(keysym: number): string | undefined {
  legacyCharacters ??= new Map(Object.values(x11.keySyms).flatMap(({ code, description }) => {
    const character = /^\((.)\)/u.exec(description ?? '')?.[1];
    return character ? [[code, character]] : [];
  }));
  return legacyCharacters.get(keysym);
}

export const isOnKeypad = (keysym: number): boolean => keysym >= KEYPAD.first && keysym <= KEYPAD.last;

export function deadKeyOf(keysym: number): { readonly mark: string; readonly alone: string } | null {
  const [mark, alone] = DEAD_KEYS[keysym - FIRST_DEAD] ?? '';
  return mark ? { mark, alone } : null;
}

/** A character, or a name as `KeyboardEvent.key` has it. */
export function valueOf(keysym: number): string {
  const name = NAMED.get(keysym);
  if (name) return name;
  if (deadKeyOf(keysym)) return 'Dead';
  if (keysym >= 0x20 && keysym <= 0xff) return String.fromCharCode(keysym);
  if (keysym >= KEYPAD.firstCharacter && keysym <= KEYPAD.last) return String.fromCharCode(keysym - KEYPAD.first);
  if (keysym >= UNICODE_BASE + 0x20 && keysym <= UNICODE_BASE + 0x10ffff) return String.fromCodePoint(keysym - UNICODE_BASE);
  return (keysym > 0xff && keysym < 0xfd00 && legacyCharacter(keysym)) || 'Unidentified';
}
