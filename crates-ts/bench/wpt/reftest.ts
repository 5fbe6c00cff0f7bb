// https://web-platform-tests.org/writing-tests/reftests.html
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { type Element, filterDescendants, parseDocument } from '../../dom/index.ts';

/** How far two pictures may differ and still match. Deviation: no least difference is asked for, as that describes one browser's flaws. */
export interface Fuzziness {
  readonly maxDifference: number;
  readonly totalPixels: number;
}

export interface Reference {
  readonly path: string;
  readonly mustMatch: boolean;
  readonly fuzziness: Fuzziness | null;
}

/** Paths are from the root, with `/`. */
export interface Reftest {
  readonly path: string;
  readonly references: readonly Reference[];
}

const MARKUP_FILE = /\.(?:html?|xht|xhtml|svg)$/;
/** Support files, and tests that need a person, a printer or a server. */
const NO_TEST = /(?:^|\/)(?:support|resources|tools)\/|-(?:manual|print)\.|\.sub\./;

/** The reftests under a folder that need no script, in order. */
export function findReftests(root: string, folder: string, filter: RegExp): Reftest[] {
  const files = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  const paths = files.map((file) => relative(root, join(folder, file)).replaceAll(sep, '/'));
  return paths.filter((path) => MARKUP_FILE.test(path) && !NO_TEST.test(path) && filter.test(path)).sort().flatMap((path) => {
    const references = referencesOf(path, readFileSync(join(root, path), 'utf8'));
    const needsScript = (reference: Reference): boolean =>
      existsSync(join(root, reference.path)) && hasScript(readFileSync(join(root, reference.path), 'utf8'));
    return references.length > 0 && !references.some(needsScript) ? { path, references } : [];
  });
}

const hasScript = (markup: string): boolean => /<(?:\w+:)?script[\s>]|<[^<>]+\sonload\s*=|reftest-wait/i.test(markup);
const isNamed = (element: Element, name: string): boolean => element.localName.replace(/^\w+:/, '') === name;

function resolvePath(href: string, from: string): string {
  const url = new URL(href, `http://root/${from}`);
  return url.host === 'root' ? decodeURIComponent(url.pathname.slice(1)) : url.href;
}

/** The HTML parser finds these two elements in XHTML and SVG too. */
export function referencesOf(path: string, markup: string): Reference[] {
  if (!/match/i.test(markup) || hasScript(markup)) return [];
  const elements = filterDescendants(parseDocument(markup), (element) => isNamed(element, 'link') || isNamed(element, 'meta'));
  const allowances = new Map<string, Fuzziness>();
  for (const meta of elements.filter((element) => element.getAttribute('name') === 'fuzzy')) {
    const [, reference, ranges] = /^(?:(.*):)?(.*)$/s.exec(meta.getAttribute('content') ?? '') ?? [];
    allowances.set(reference ? resolvePath(reference.trim(), path) : '', parseFuzziness(ranges));
  }
  return elements.flatMap((link) => {
    const relation = link.getAttribute('rel')?.trim().toLowerCase();
    if (relation !== 'match' && relation !== 'mismatch') return [];
    const target = resolvePath(link.getAttribute('href') ?? '', path);
    return { path: target, mustMatch: relation === 'match', fuzziness: allowances.get(target) ?? allowances.get('') ?? null };
  });
}

/** From `maxDifference=10-15;totalPixels=300`, where the names may be left out. */
function parseFuzziness(text: string): Fuzziness {
  const parts = text.split(';');
  const mostOf = (name: string, position: number): number => {
    const part = parts.find((each) => each.includes(name)) ?? parts[position] ?? '';
    return Number(part.match(/\d+/g)?.at(-1) ?? 0);
  };
  return { maxDifference: mostOf('maxDifference', 0), totalPixels: mostOf('totalPixels', 1) };
}

/** Null if the pictures match. */
export function describeDifference(test: Uint8Array, reference: Uint8Array, fuzziness: Fuzziness | null): string | null {
  if (Buffer.compare(test, reference) === 0) return null;
  let [pixels, largest] = [0, 0];
  for (let at = 0; at < test.length; at += 4) {
    let difference = 0;
    for (let channel = at; channel < at + 4; channel++) difference = Math.max(difference, Math.abs(test[channel] - reference[channel]));
    if (difference > 0) pixels++;
    largest = Math.max(largest, difference);
  }
  const isAllowed = fuzziness !== null && largest <= fuzziness.maxDifference && pixels <= fuzziness.totalPixels;
  return isAllowed ? null : `${pixels} pixels differ, by up to ${largest}`;
}
