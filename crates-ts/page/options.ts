// The options that every host takes when it opens a page, and how any options are checked.
import { type Limits, limitsWith, refuseOption } from '../diagnostics/index.ts';
import type { Fetch } from './resources/index.ts';

export interface CommonPageOptions {
  /** Markup, as text or as the bytes of a file. */
  readonly html?: string | Uint8Array;
  /** The viewport in CSS pixels: 800 by 600 by default. */
  readonly width?: number;
  readonly height?: number;
  /** Device pixels for each CSS pixel: 1 by default. */
  readonly scale?: number;
  readonly colorScheme?: 'light' | 'dark';
  /** Whether `prefers-reduced-motion: reduce` matches: false by default. */
  readonly reducedMotion?: boolean;
  /** Whether `hover: none` and `pointer: coarse` match, as on a phone: false by default. */
  readonly touch?: boolean;
  /** What lies behind the page: white by default. */
  readonly background?: 'white' | 'transparent';
  /** Loads `http:` and `https:` URLs. Without it the network is off. */
  readonly fetch?: Fetch;
  /** Changes what the page may ask for: see docs/limits.md. */
  readonly limits?: Partial<Limits>;
}

export type OptionRule = readonly [expected: string, test: (value: unknown) => boolean];

export const isBytes = (value: unknown): boolean => ArrayBuffer.isView(value) && 'length' in value;

export function oneOf(...values: readonly (string | boolean)[]): OptionRule {
  const shown = values.map((value) => (typeof value === 'string' ? `'${value}'` : value));
  return [shown.join(' or '), (value) => values.includes(value as string)];
}

export const FUNCTION_RULE: OptionRule = ['a function', (value) => typeof value === 'function'];
const POSITIVE: OptionRule = ['a number above 0', (value) => Number.isFinite(value) && (value as number) > 0];

export const COMMON_RULES: Record<keyof CommonPageOptions | 'url', OptionRule> = {
  html: ['a string or bytes', (value) => typeof value === 'string' || isBytes(value)],
  width: POSITIVE,
  height: POSITIVE,
  scale: POSITIVE,
  colorScheme: oneOf('light', 'dark'),
  reducedMotion: oneOf(true, false),
  touch: oneOf(true, false),
  background: oneOf('white', 'transparent'),
  url: ['an http: or https: URL', (value) => typeof value === 'string' && /^https?:/.test(value) && URL.canParse(value)],
  fetch: FUNCTION_RULE,
  limits: ['an object of names and numbers', (value) => typeof value === 'object' && value !== null && !Array.isArray(value)],
};

export interface OptionTaker {
  /** The function that errors name. */
  readonly name: string;
  readonly rules: Readonly<Record<string, OptionRule>>;
  /** The options that it has checked itself. */
  readonly others?: readonly string[];
  /** How errors show a value. */
  show(value: unknown): string;
}

export function checkRules(options: CommonPageOptions, { name: taker, rules, others = [], show }: OptionTaker): void {
  for (const [name, value] of Object.entries(options)) {
    if (value === undefined) continue;
    if (!Object.hasOwn(rules, name)) {
      refuseOption(`${taker} has no option "${name}": it has ${[...others, ...Object.keys(rules)].join(', ')}`);
    }
    const [expected, test] = rules[name];
    if (!test(value)) refuseOption(`the option "${name}" must be ${expected}, not ${show(value)}`);
  }
  limitsWith(options.limits);
}
