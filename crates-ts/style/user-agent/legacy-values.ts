// How HTML reads the values of its presentational attributes. Each function gives CSS text, or null for a value to ignore.
import { colorsNamed } from 'culori/fn';
import { asciiLowercase, parseInteger } from '../../dom/index.ts';
import { quote } from '../values/tokens.ts';

/** https://html.spec.whatwg.org/#rules-for-parsing-dimension-values. As in Chromium, a relative length such as `2*` is ignored. */
export function dimension(text: string): string | null {
  const [, digits, unit] = /^[\t\n\f\r ]*(\d+(?:\.\d*)?)([%*]?)/.exec(text) ?? [];
  return digits === undefined || unit === '*' ? null : `${Math.min(Number(digits), 2 ** 31)}${unit || 'px'}`;
}

export function nonZeroDimension(text: string): string | null {
  const size = dimension(text);
  return size === null || Number.parseFloat(size) === 0 ? null : size;
}

export function nonNegativeInteger(text: string | null): number | null {
  const value = parseInteger(text);
  return value === null || value < 0 ? null : value;
}

export function pixels(text: string): string | null {
  const value = nonNegativeInteger(text);
  return value === null ? null : `${value}px`;
}

/** https://html.spec.whatwg.org/#rules-for-parsing-a-legacy-colour-value */
export function legacyColor(text: string): string | null {
  const name = asciiLowercase(text.replace(/^[\t\n\f\r ]+|[\t\n\f\r ]+$/g, ''));
  if (text === '' || name === 'transparent') return null;
  if (Object.hasOwn(colorsNamed, name) || /^#[\da-f]{3}$/.test(name)) return name;
  const digits = name.slice(0, 128).replace(/^#/, '').replace(/[^\da-f]/g, '0');
  const width = Math.max(1, Math.ceil(digits.length / 3));
  let channels = [0, 1, 2].map((index) => digits.slice(index * width, (index + 1) * width).padEnd(width, '0').slice(-8));
  while (channels[0].length > 2 && channels.every((channel) => channel.startsWith('0'))) {
    channels = channels.map((channel) => channel.slice(1));
  }
  return `#${channels.map((channel) => channel.slice(0, 2).padStart(2, '0')).join('')}`;
}

const FONT_SIZES = ['x-small', 'small', 'medium', 'large', 'x-large', 'xx-large', 'xxx-large'];

/** https://html.spec.whatwg.org/#rules-for-parsing-a-legacy-font-size */
export function legacyFontSize(text: string): string | null {
  const [, sign, digits] = /^[\t\n\f\r ]*([-+]?)(\d+)/.exec(text) ?? [];
  if (digits === undefined) return null;
  const size = Number(sign + digits) + (sign === '' ? 0 : 3);
  return FONT_SIZES[Math.max(1, Math.min(size, FONT_SIZES.length)) - 1];
}

export function imageUrl(text: string): string | null {
  return text.trim() === '' ? null : `url(${quote(text.trim())})`;
}

/** Reads an attribute whose values are keywords, in any case. */
export function oneOf(values: Readonly<Record<string, string>>): (text: string) => string | null {
  const known = new Map(Object.entries(values));
  return (text) => known.get(asciiLowercase(text)) ?? null;
}
