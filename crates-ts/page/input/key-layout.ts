// A US keyboard, by the names that Playwright gives its keys.
import { RinchError } from '../../diagnostics/index.ts';

export interface Key {
  readonly key: string;
  readonly code: string;
  readonly keyCode: number;
  readonly location: number;
  /** What it types; empty if nothing. */
  readonly text: string;
  /** What a key that is named by its code becomes under Shift. */
  readonly shifted?: Key;
}

const NAMED_KEYS = {
  Backspace: 8, Tab: 9, Pause: 19, CapsLock: 20, Escape: 27, PageUp: 33, PageDown: 34, End: 35, Home: 36, ArrowLeft: 37, ArrowUp: 38,
  ArrowRight: 39, ArrowDown: 40, PrintScreen: 44, Insert: 45, Delete: 46, ContextMenu: 93, NumLock: 144, ScrollLock: 145, AltGraph: 225,
  AudioVolumeMute: 173, AudioVolumeDown: 174, AudioVolumeUp: 175, MediaTrackNext: 176, MediaTrackPrevious: 177, MediaPlayPause: 179,
};
const MODIFIER_KEYS = { Shift: 16, Control: 17, Alt: 18, Meta: 91 };
const PUNCTUATION: Record<string, [characters: string, keyCode: number]> = {
  Semicolon: [';:', 186], Equal: ['=+', 187], Comma: [',<', 188], Minus: ['-_', 189], Period: ['.>', 190], Slash: ['/?', 191],
  Backquote: ['`~', 192], BracketLeft: ['[{', 219], Backslash: ['\\|', 220], BracketRight: [']}', 221], Quote: ['\'"', 222],
};
const SHIFTED_DIGITS = ')!@#$%^&*(';
const NUMPAD_DIGITS = 'Insert End ArrowDown PageDown ArrowLeft Clear ArrowRight Home ArrowUp PageUp'.split(' ');
const NUMPAD_OPERATORS: Record<string, [character: string, keyCode: number]> = {
  Multiply: ['*', 106], Add: ['+', 107], Subtract: ['-', 109], Divide: ['/', 111],
};
const CLEAR_KEY_CODE = 12;
const NUMPAD = 3;

const KEYS = new Map<string, Key>();

function keyOf(code: string, key: string, keyCode: number, location = 0): Key {
  return { code, key, keyCode, location, text: key === 'Enter' ? '\r' : key.length === 1 ? key : '' };
}

function define(key: Key, ...aliases: string[]): void {
  for (const name of [key.code, ...aliases]) KEYS.set(name, key);
}

function defineCharacters(code: string, [plain, shifted]: string, keyCode: number): void {
  for (const character of [plain, shifted]) KEYS.set(character, keyOf(code, character, keyCode));
  define({ ...keyOf(code, plain, keyCode), shifted: KEYS.get(shifted) });
}

function defineNumpadDigit(code: string, key: string, character: string): void {
  const keyCode = KEYS.get(key)?.keyCode ?? CLEAR_KEY_CODE;
  define({ ...keyOf(code, key, keyCode, NUMPAD), shifted: keyOf(code, character, keyCode, NUMPAD) });
}

for (const [name, keyCode] of Object.entries(NAMED_KEYS)) define(keyOf(name, name, keyCode));
for (const [name, keyCode] of Object.entries(MODIFIER_KEYS)) {
  define(keyOf(`${name}Left`, name, keyCode, 1), name, ...(name === 'Control' ? ['ControlOrMeta'] : []));
  define(keyOf(`${name}Right`, name, name === 'Meta' ? keyCode + 1 : keyCode, 2));
}
for (let number = 1; number <= 12; number++) define(keyOf(`F${number}`, `F${number}`, 111 + number));
for (const letter of 'ABCDEFGHIJKLMNOPQRSTUVWXYZ') defineCharacters(`Key${letter}`, letter.toLowerCase() + letter, letter.charCodeAt(0));
for (const [code, [characters, keyCode]] of Object.entries(PUNCTUATION)) defineCharacters(code, characters, keyCode);
for (let digit = 0; digit <= 9; digit++) {
  defineCharacters(`Digit${digit}`, digit + SHIFTED_DIGITS[digit], 48 + digit);
  defineNumpadDigit(`Numpad${digit}`, NUMPAD_DIGITS[digit], String(digit));
}
for (const [name, [character, keyCode]] of Object.entries(NUMPAD_OPERATORS)) define(keyOf(`Numpad${name}`, character, keyCode, NUMPAD));
defineNumpadDigit('NumpadDecimal', 'Delete', '.');
define(keyOf('NumpadEnter', 'Enter', 13, NUMPAD));
define(keyOf('Enter', 'Enter', 13), '\n', '\r');
define(keyOf('Space', ' ', 32), ' ');

export const hasKey = (name: string): boolean => KEYS.has(name);

export function keyNamed(name: string): Key {
  const key = KEYS.get(name);
  if (key) return key;
  const meant = [...KEYS.keys()].find((each) => each.toLowerCase() === String(name).toLowerCase());
  const advice = meant ? `did you mean "${meant}"?` : 'keys are named like "a", "Enter" and "KeyA"; keyboard.type() takes text';
  throw new RinchError('unknown-key', `there is no key ${JSON.stringify(name)}: ${advice}`);
}

/** The keys of a chord such as `Control+Shift+z` or `Shift++`. */
export function splitChord(chord: string): string[] {
  return chord.match(/^\+|(?<=[^+]\+)\+|[^+]+|(?<=[^+]\+)$/g) ?? [chord];
}

export const isCharacter = (value: string): boolean => [...value].length === 1;

/**
 * A key of the user's own layout. `code` names its place, and `value` what it stands for there: a character or a name such as `Home`.
 * Shortcuts are known by Latin letters, so in one a letter of another script gives way to that of its place.
 */
export function describeKey(code: string, value: string, isShortcut: boolean): Key {
  const place = hasKey(code) ? keyNamed(code) : null;
  const key = place && isShortcut && /^(?!\p{Script=Latin})\p{Letter}$/u.test(value) ? place.key : value;
  const { keyCode = 0 } = hasKey(key) && !code.startsWith('Numpad') ? keyNamed(key) : (place ?? {});
  return { code, key, keyCode, location: place?.location ?? 0, text: key === 'Enter' ? '\r' : isCharacter(key) ? key : '' };
}
