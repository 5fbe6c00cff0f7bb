// https://html.spec.whatwg.org/#reflecting-content-attributes-in-idl-attributes
import { asciiLowercase } from '../names.ts';
import type { Element } from '../tree/element.ts';

export interface Reflection<Value> {
  /** The attribute's name, if it is not the property's in lower case. */
  readonly attribute?: string;
  read(text: string | null, element: Element): Value;
}

export const STRING: Reflection<string> = { read: (text) => text ?? '' };
export const BOOLEAN: Reflection<boolean> = { read: (text) => text !== null };
export const ADDRESS: Reflection<string> = {
  read: (text, { baseURI }) => (text !== null && URL.canParse(text, baseURI) ? new URL(text, baseURI).href : (text ?? '')),
};

/** https://html.spec.whatwg.org/#rules-for-parsing-integers */
export function parseInteger(text: string | null): number | null {
  const digits = text?.match(/^[\t\n\f\r ]*([-+]?\d+)/)?.[1];
  return digits && Math.abs(Number(digits)) < 2 ** 31 ? Number(digits) + 0 : null;
}

/** https://html.spec.whatwg.org/#rules-for-parsing-floating-point-number-values */
export function parseFloatingPoint(text: string | null): number | null {
  const value = Number(text?.match(/^[\t\n\f\r ]*([-+]?(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)/)?.[1]);
  return Number.isFinite(value) ? value + 0 : null;
}

/** A value below `least` reads as `fallback`, and one above `most` as `most`. */
export function integer(fallback: number, least = -Infinity, most = Infinity): Reflection<number> {
  return {
    read(text): number {
      const value = parseInteger(text);
      return value === null || value < least ? fallback : Math.min(value, most);
    },
  };
}

export function keyword(keywords: readonly string[], fallback: string): Reflection<string> {
  const known = new Map(keywords.map((each) => [each, each]));
  return { read: (text) => (text === null ? fallback : (known.get(text) ?? known.get(asciiLowercase(text)) ?? fallback)) };
}

export function named<Value>(attribute: string, { read }: Reflection<Value>): Reflection<Value> {
  return { attribute, read };
}

type Table = Readonly<Record<string, Reflection<unknown>>>;

/** The properties that `reflect` defines from a table. */
export type Reflected<Properties extends Table> = { -readonly [Name in keyof Properties]: ReturnType<Properties[Name]['read']> };

export function reflect(prototype: Element, table: Table): void {
  for (const [property, { attribute = property.toLowerCase(), read }] of Object.entries(table)) {
    Object.defineProperty(prototype, property, {
      configurable: true,
      get(this: Element) {
        return read(this.attributeValue(attribute), this);
      },
      set(this: Element, value: unknown) {
        if (read === BOOLEAN.read) this.toggleAttribute(attribute, Boolean(value));
        else this.setAttribute(attribute, String(value));
      },
    });
  }
}
