// https://html.spec.whatwg.org/#selecting-an-image-source
import { asciiLowercase, type Element, HTML_NAMESPACE, isHtmlElement } from '../../dom/index.ts';

export interface ImageChoice {
  readonly url: string;
  /** Image pixels for each CSS pixel. */
  readonly density: number;
}

export interface Screen {
  readonly scale: number;
  readonly width: number;
  matches(mediaQuery: string): boolean;
  /** In CSS pixels; null if the text is no length. */
  length(text: string): number | null;
}

const READABLE_TYPE = /^\s*(?:image\/(?:a?png|p?jpe?g|webp|gif|bmp|x-icon|vnd\.microsoft\.icon|svg\+xml)\s*(?:;|$)|$)/i;
/** An address that ends in commas has no descriptors. */
const CANDIDATE = /([^\s,](?:\S*[^\s,])?)(?:,+(?=\s|$)|((?:[^,(]|\([^)]*\)?)*))/g;
const ADDRESS_ATTRIBUTES = new Map([['input', 'src'], ['video', 'poster'], ['object', 'data'], ['embed', 'src']]);

/** The image that an element shows. Its address is as written. */
export function chooseImage(element: Element, screen: Screen): ImageChoice | null {
  if (element.namespaceURI !== HTML_NAMESPACE) return null;
  if (element.localName === 'img') return pick(candidatesOfImg(element, screen), screen.scale);
  if (element.localName === 'input' && asciiLowercase(element.getAttribute('type') ?? '') !== 'image') return null;
  const attribute = ADDRESS_ATTRIBUTES.get(element.localName);
  const url = attribute && element.getAttribute(attribute)?.trim();
  return url ? { url, density: 1 } : null;
}

/** The least dense one that is sharp enough, or else the densest. */
function pick(candidates: readonly ImageChoice[], scale: number): ImageChoice | null {
  const sorted = candidates.toSorted((a, b) => a.density - b.density);
  const density = Math.min(scale, sorted.at(-1)?.density ?? 0);
  return sorted.find((candidate) => candidate.density >= density) ?? null;
}

/** https://html.spec.whatwg.org/#update-the-source-set */
function candidatesOfImg(img: Element, screen: Screen): ImageChoice[] {
  const first = isHtmlElement(img.parentNode, 'picture') ? img.parentElement?.firstElementChild : null;
  for (let source = first; source && source !== img; source = source.nextElementSibling) {
    if (!isHtmlElement(source, 'source') || !READABLE_TYPE.test(source.getAttribute('type') ?? '')) continue;
    const { candidates } = parseSourceSet(source, screen);
    if (candidates.length > 0 && screen.matches(source.getAttribute('media') ?? '')) return candidates;
  }
  const { candidates, hasWidths } = parseSourceSet(img, screen);
  const url = img.getAttribute('src')?.trim();
  return url && !hasWidths ? [...candidates, { url, density: 1 }] : candidates;
}

/** https://html.spec.whatwg.org/#parse-a-srcset-attribute */
function parseSourceSet(element: Element, screen: Screen): { candidates: ImageChoice[]; hasWidths: boolean } {
  const candidates: ImageChoice[] = [];
  let size: number | null = null;
  for (const [, url, written = ''] of (element.getAttribute('srcset') ?? '').matchAll(CANDIDATE)) {
    const descriptors = written.trim() || '1x';
    const width = Number(/^(\d+)w(?:\s+\d+h)?$/.exec(descriptors)?.[1]);
    if (width > 0) candidates.push({ url, density: width / (size ??= sourceSize(element.getAttribute('sizes') ?? '', screen)) });
    else if (/^(?:\d+|\d*\.\d+)(?:[eE][-+]?\d+)?x$/.test(descriptors)) candidates.push({ url, density: Number.parseFloat(descriptors) });
  }
  return { candidates, hasWidths: size !== null };
}

/** The parts of `text` between separators that stand outside parentheses. */
function splitOutside(text: string, separator: RegExp): string[] {
  const parts = [''];
  let depth = 0;
  for (const character of text) {
    depth += Number(character === '(') - Number(character === ')');
    if (depth === 0 && separator.test(character)) parts.push('');
    else parts[parts.length - 1] += character;
  }
  return parts;
}

/** https://html.spec.whatwg.org/#parse-a-sizes-attribute */
function sourceSize(sizes: string, screen: Screen): number {
  for (const size of splitOutside(sizes, /,/)) {
    const words = splitOutside(size.trim(), /\s/);
    const length = screen.length(words.pop() ?? '');
    if (length !== null && length >= 0 && screen.matches(words.join(' '))) return length;
  }
  return screen.width;
}
