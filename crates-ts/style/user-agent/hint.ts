import type { Element } from '../../dom/index.ts';

/** The declarations that an attribute's value stands for, each ending in a semicolon; null or '' for none. */
export type Hint = (value: string, element: Element) => string | null;
/** By attribute name. */
export type Hints = Readonly<Record<string, Hint>>;

/** Sets each of the space-separated `properties` to what `read` makes of the value. */
export function sets(properties: string, read: (value: string) => string | null): Hint {
  const names = properties.split(' ');
  return (value) => {
    const css = read(value);
    return css === null ? null : names.map((name) => `${name}: ${css};`).join('');
  };
}
