import { expect, onTestFinished } from 'vitest';
import { openPage } from '../../crates-ts/testing/index.ts';

/** A standards-mode page with no body margin, which closes with the test. A string with its own doctype is taken as it is. */
export async function open(markup, options = {}) {
  const html = /^<!doctype/i.test(markup) ? markup : `<!doctype html><style>body{margin:0}</style><body>${markup}`;
  const page = await openPage({ html, ...options });
  onTestFinished(() => page.close());
  return page;
}

export async function rendered(markup, options = {}) {
  const page = await open(markup, options);
  page.render();
  return page;
}

export function find(page, selector) {
  const element = page.document.querySelector(selector);
  if (!element) throw new Error(`nothing matches ${selector}`);
  return element;
}

/** `[x, y, width, height]` in the viewport. */
export function boxOf(page, selector) {
  const { x, y, width, height } = find(page, selector).getBoundingClientRect();
  return [x, y, width, height];
}

/** As `#rrggbb`, with the alpha after it unless that is opaque. */
export function colorAt(page, x, y) {
  const { width, data } = page.pixels();
  const bytes = data.subarray((y * width + x) * 4, (y * width + x + 1) * 4);
  return `#${Buffer.from(bytes[3] === 255 ? bytes.subarray(0, 3) : bytes).toString('hex')}`;
}

/** Null when the last frames of two pages are the same. */
export function pixelDifference(page, other) {
  const [a, b] = [page.pixels(), other.pixels()];
  if (a.width !== b.width || a.height !== b.height) return `${a.width}x${a.height} against ${b.width}x${b.height}`;
  if (Buffer.from(a.data.buffer).equals(Buffer.from(b.data.buffer))) return null;
  const bounds = [Infinity, Infinity, 0, 0];
  let first = null;
  for (let at = 0; at < a.data.length; at++) {
    if (a.data[at] === b.data[at]) continue;
    const [x, y] = [(at >> 2) % a.width, Math.floor((at >> 2) / a.width)];
    first ??= `(${x}, ${y}) is ${colorAt(page, x, y)}, not ${colorAt(other, x, y)}`;
    bounds.splice(0, 4, Math.min(bounds[0], x), Math.min(bounds[1], y), Math.max(bounds[2], x), Math.max(bounds[3], y));
  }
  return `${first}; the differences lie within ${bounds.join(' ')}`;
}

/** A reftest: both draw the same, and that is not nothing. */
export async function expectSameLook(markup, reference, options = { width: 200, height: 200 }) {
  const page = await rendered(markup, options);
  expect(pixelDifference(page, await rendered(reference, options))).toBeNull();
  expect(page.pixels().data.some((byte) => byte !== 255)).toBe(true);
}
