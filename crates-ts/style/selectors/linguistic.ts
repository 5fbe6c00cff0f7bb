import {
  type Document, type Element, HTML_NAMESPACE, type Node, XML_NAMESPACE, asciiLowercase, isElement, isHtmlElement, isText,
  nextAfterSubtree, nextInTree, parentOrHost,
} from '../../dom/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';

export type Direction = 'ltr' | 'rtl';

const STRONG_CHARACTER = /[\p{L}\u200e\u200f\u061c]/u;
const RIGHT_TO_LEFT = /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufeff\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;
const HIDES_ITS_TEXT = /^(?:bdi|script|style|textarea)$/;

export function ownLanguage(element: Element): string | null {
  return element.getAttributeNS(XML_NAMESPACE, 'lang') ?? element.attributeValue('lang');
}

/** https://html.spec.whatwg.org/#pragma-set-default-language. Deviation: only a child of the head counts. */
function pragmaLanguage(document: Document): string {
  for (let node = document.head?.lastChild ?? null; node; node = node.previousSibling) {
    if (!isElement(node) || node.localName !== 'meta') continue;
    if (asciiLowercase(node.getAttribute('http-equiv') ?? '') !== 'content-language') continue;
    const language = /^\s*([^\s,]+)[^,]*$/.exec(node.getAttribute('content') ?? '')?.[1];
    if (language) return language;
  }
  return '';
}

/** https://drafts.csswg.org/selectors/#the-lang-pseudo. `ranges` are lower-case, and joined by commas. */
export function matchesLanguage(element: Element, ranges: string): boolean {
  let language: string | null = null;
  for (let node: Node | null = element; node && language === null; node = parentOrHost(node)) {
    if (isElement(node)) language = ownLanguage(node);
  }
  const subtags = asciiLowercase(language ?? pragmaLanguage(element.nodeDocument)).split('-');
  return ranges.split(',').some((range) => passesExtendedFilter(subtags, range.split('-')));
}

/** https://www.rfc-editor.org/rfc/rfc4647#section-3.3.2 */
function passesExtendedFilter(subtags: readonly string[], range: readonly string[]): boolean {
  if (range[0] === '*' ? subtags[0] === '' : range[0] !== subtags[0]) return false;
  let at = 1;
  for (const wanted of range.slice(1)) {
    if (wanted === '*') continue;
    while (at < subtags.length && subtags[at] !== wanted && subtags[at].length > 1) at++;
    if (subtags[at++] !== wanted) return false;
  }
  return true;
}

/** What the element itself says of its direction; null when it takes its parent's. */
export function declaredDirection(element: Element): Direction | 'auto' | null {
  if (element.namespaceURI !== HTML_NAMESPACE) return null;
  const value = asciiLowercase(element.getAttribute('dir') ?? '');
  if (value === 'ltr' || value === 'rtl' || value === 'auto') return value;
  return element.localName === 'bdi' ? 'auto' : null;
}

function directionOfText(text: string): Direction | null {
  const strong = STRONG_CHARACTER.exec(text);
  return strong && (RIGHT_TO_LEFT.test(strong[0]) ? 'rtl' : 'ltr');
}

/** https://html.spec.whatwg.org/multipage/dom.html#auto-directionality */
export function autoDirection(element: Element, perf: PerfCounters | null): Direction {
  if (isHtmlElement(element, 'input') || isHtmlElement(element, 'textarea')) {
    return directionOfText((element as Element & { value?: string }).value ?? '') ?? 'ltr';
  }
  for (let node = element.firstChild; node; ) {
    perf?.add(Counter.StyleNodesVisited);
    const direction = isText(node) ? directionOfText(node.data) : null;
    if (direction) return direction;
    const isSkipped = isElement(node) && (HIDES_ITS_TEXT.test(node.localName) || declaredDirection(node) !== null);
    node = isSkipped ? nextAfterSubtree(node, element) : nextInTree(node, element);
  }
  return 'ltr';
}

/** https://html.spec.whatwg.org/multipage/dom.html#the-directionality */
export function directionOf(element: Element, resolveAuto: (element: Element) => Direction): Direction {
  for (let node: Node | null = element; node; node = parentOrHost(node)) {
    const declared = isElement(node) ? declaredDirection(node) : null;
    if (declared) return declared === 'auto' ? resolveAuto(node as Element) : declared;
  }
  return 'ltr';
}
