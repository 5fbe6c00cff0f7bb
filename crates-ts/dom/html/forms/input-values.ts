// What each type of input makes of its value.
import { asciiLowercase } from '../../names.ts';
import type { HTMLInputElement } from './input.ts';
import { limitsOf, nearestAllowed, NUMERIC_TYPES, stepsFromBase } from './input-numbers.ts';
import type { Faults } from './validity.ts';

/** https://html.spec.whatwg.org/#dom-input-value */
export type ValueMode = 'value' | 'default' | 'default/on' | 'filename';

export const TEXT_TYPES: readonly string[] = ['text', 'search', 'tel', 'url', 'email', 'password'];

export const VALUE_MODES: ReadonlyMap<string, ValueMode> = new Map<string, ValueMode>([
  ...[...TEXT_TYPES, ...NUMERIC_TYPES.keys(), 'color'].map((type) => [type, 'value'] as const),
  ...['hidden', 'submit', 'image', 'reset', 'button'].map((type) => [type, 'default'] as const),
  ['checkbox', 'default/on'], ['radio', 'default/on'], ['file', 'filename'],
]);

const DOMAIN_LABEL = '[a-z\\d](?:[a-z\\d-]{0,61}[a-z\\d])?';
const EMAIL_ADDRESS = new RegExp(`^[\\w.!#$%&'*+/=?^\`{|}~-]+@${DOMAIN_LABEL}(?:\\.${DOMAIN_LABEL})*$`, 'i');

const partsOf = (input: HTMLInputElement, value: string): string[] =>
  (input.type === 'email' && input.multiple ? value.split(',') : [value]);

/** https://html.spec.whatwg.org/#value-sanitization-algorithm */
export function sanitize(input: HTMLInputElement, value: string): string {
  const { type } = input;
  if (type === 'color') return /^#[\da-f]{6}$/i.test(value) ? asciiLowercase(value) : '#000000';
  const numeric = NUMERIC_TYPES.get(type);
  if (!numeric) {
    const line = value.replace(/[\r\n]/g, '');
    return type === 'url' || type === 'email' ? partsOf(input, line).map((part) => part.trim()).join(',') : line;
  }
  const number = numeric.parse(value);
  if (type === 'range') {
    const limits = limitsOf(input, type, numeric);
    return numeric.format(nearestAllowed(number ?? (limits.min + limits.max) / 2, limits));
  }
  if (number === null) return '';
  return type === 'datetime-local' ? numeric.format(number) : value;
}

/** A pattern that does not compile sets no constraint. */
function compilePattern(pattern: string | null): RegExp | null {
  try {
    return pattern === null ? null : new RegExp(`^(?:${new RegExp(pattern, 'v').source})$`, 'v');
  } catch {
    return null;
  }
}

/** The faults of a value that is not empty. Lengths are checked only for what a user typed, so not here. */
export function valueFaults(input: HTMLInputElement): Faults {
  const { type, value } = input;
  const numeric = NUMERIC_TYPES.get(type);
  if (numeric) {
    const number = numeric.parse(value) ?? 0;
    const { min, max, step, base } = limitsOf(input, type, numeric);
    // A range of times may span midnight.
    const isWithinReversed = type === 'time' && min > max && (number >= min || number <= max);
    return {
      rangeUnderflow: number < min && !isWithinReversed,
      rangeOverflow: number > max && !isWithinReversed,
      stepMismatch: step !== null && !Number.isInteger(stepsFromBase(number, base, step)),
    };
  }
  if (!TEXT_TYPES.includes(type)) return {};
  const parts = partsOf(input, value);
  const pattern = compilePattern(input.getAttribute('pattern'));
  return {
    typeMismatch: (type === 'url' && !URL.canParse(value)) || (type === 'email' && !parts.every((part) => EMAIL_ADDRESS.test(part))),
    patternMismatch: pattern !== null && !parts.every((part) => pattern.test(part)),
  };
}
