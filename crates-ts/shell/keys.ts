import { type Key, hasKey, keyNamed } from '../page/index.ts';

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

/** Rows of keys that are numbered one after another, by the number of the first. */
export function codeTable(rows: Readonly<Record<number, string>>): Map<number, string> {
  const fullName = (name: string): string => (/^\d$/.test(name) ? `Digit${name}` : name.length === 1 ? `Key${name}` : name);
  return new Map(Object.entries(rows).flatMap(([first, row]) => row.split(/\s+/).map((name, at) => [Number(first) + at, fullName(name)])));
}
