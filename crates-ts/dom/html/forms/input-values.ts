// What each type of input makes of its value.
import { asciiLowercase } from '../../names.ts';
import type { HTMLInputElement } from './input.ts';
import { limitsOf, nearestAllowed, NUMERIC_TYPES, stepsFromBase } from './input-numbers.ts';
import { matchesPattern } from './pattern.ts';
import type { Faults } from './validity.ts';

/** https://html.spec.whatwg.org/#dom-input-value */
export type ValueMode = 'value' | 'default' | 'default/on' | 'filename';

export const TEXT_TYPES: readonly string[] = ['text', 'search', 'tel', 'url', 'email', 'password'];

export const VALUE_MODES: ReadonlyMap<string, ValueMode> = new Map<string, ValueMode>([
  ...[...TEXT_TYPES, ...NUMERIC_TYPES.keys(), 'color'].map((type) => [type, 'value'] as const),
  ...['hidden', 'submit', 'image', 'reset', 'button'].map((type) => [type, 'default'] as const),
  ['checkbox', 'default/on'], ['radio', 'default/on'], ['file', 'filename'],
]);

const MAILBOX = /^[\w.!#$%&'*+/=?^`{|}~-]+$/;
const DOMAIN_LABEL = /^[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?$/i;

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

function isEmailAddress(text: string): boolean {
  const [name, domain = '', ...more] = text.split('@', 3);
  return more.length === 0 && MAILBOX.test(name) && domain.split('.').every((label) => DOMAIN_LABEL.test(label));
}

/** One change asks for an input's faults several times. */
const lastVerdicts = new WeakMap<HTMLInputElement, { readonly question: string; readonly matches: boolean }>();

function fitsPattern(input: HTMLInputElement, parts: readonly string[]): boolean {
  const pattern = input.attributeValue('pattern');
  if (pattern === null) return true;
  const question = JSON.stringify([pattern, parts]);
  const last = lastVerdicts.get(input);
  if (last?.question === question) return last.matches;
  const matches = matchesPattern(pattern, parts, input.nodeDocument);
  lastVerdicts.set(input, { question, matches });
  return matches;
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
  return {
    typeMismatch: (type === 'url' && !URL.canParse(value)) || (type === 'email' && !parts.every(isEmailAddress)),
    patternMismatch: !fitsPattern(input, parts),
  };
}
