// https://html.spec.whatwg.org/#rendered-text-collection-steps. Deviation: `text-transform` is not applied.
import { type Element, isElement, isHtmlElement, isText, type Node } from '../../dom/index.ts';
import { type ComputedStyle, serializeComputed, styleOf } from '../../style/index.ts';

const SHOWS_NO_CHILDREN = new Set(['textarea', 'video', 'audio', 'canvas', 'iframe', 'meter', 'progress']);
const IS_BLOCK_LEVEL = /^(?:block|flow-root|list-item|flex|grid|table|table-caption|-webkit-box)$/;

/** Holds back collapsible spaces and required line breaks until it knows that text follows them. */
class TextCollector {
  text = '';
  private breaks = 0;
  private hasSpace = false;
  private isAtLineStart = true;

  requireBreaks(count: number): void {
    this.breaks = Math.max(this.breaks, count);
    this.isAtLineStart = true;
  }

  addSpace(): void {
    this.hasSpace = true;
  }

  add(text: string, endsLine = false): void {
    if (this.text !== '') this.text += '\n'.repeat(this.breaks);
    this.text += this.hasSpace && !this.isAtLineStart && !endsLine ? ` ${text}` : text;
    [this.breaks, this.hasSpace, this.isAtLineStart] = [0, false, endsLine];
  }
}

function collectText(data: string, style: ComputedStyle, out: TextCollector): void {
  if (serializeComputed(style, 'visibility') !== 'visible') return;
  const collapse = serializeComputed(style, 'white-space-collapse');
  for (const [piece] of data.matchAll(/\n|[\t\r ]+|[^\t\n\r ]+/g)) {
    if (piece === '\n' && collapse !== 'collapse') out.add(piece, true);
    else if (/^[\t\n\r ]/.test(piece) && (collapse === 'collapse' || collapse === 'preserve-breaks')) out.addSpace();
    else out.add(piece);
  }
}

const displayOf = (node: Node | null): string => (isElement(node) ? styleOf(node)?.box.display : undefined) ?? 'none';

function hasLaterSibling(element: Element | null, test: (sibling: Element) => boolean): boolean {
  let sibling = element?.nextElementSibling;
  while (sibling && !test(sibling)) sibling = sibling.nextElementSibling;
  return Boolean(sibling);
}

function separatorAfter(element: Element, display: string): string {
  if (isHtmlElement(element, 'br')) return '\n';
  const isAlike = (other: Element): boolean => displayOf(other) === display;
  if (display === 'table-cell') return hasLaterSibling(element, isAlike) ? '\t' : '';
  if (display !== 'table-row') return '';
  const group = displayOf(element.parentNode).endsWith('-group') ? element.parentElement : null;
  return hasLaterSibling(element, isAlike) || hasLaterSibling(group, (other) => [...other.children].some(isAlike)) ? '\n' : '';
}

const breaksAround = (element: Element): number => (isHtmlElement(element, 'p') ? 2 : Number(IS_BLOCK_LEVEL.test(displayOf(element))));
const firstShownChild = (element: Element): Node | null => (SHOWS_NO_CHILDREN.has(element.localName) ? null : element.firstChild);

function collectDescendants(root: Element, out: TextCollector): void {
  let parent = root;
  for (let child = firstShownChild(root); child || parent !== root; ) {
    if (!child) {
      const [separator, breaks] = [separatorAfter(parent, displayOf(parent)), breaksAround(parent)];
      if (separator !== '') out.add(separator, true);
      if (breaks > 0) out.requireBreaks(breaks);
      child = parent.nextSibling;
      parent = parent.parentNode as Element;
    } else if (isElement(child) && displayOf(child) !== 'none') {
      const breaks = breaksAround(child);
      if (breaks > 0) out.requireBreaks(breaks);
      parent = child;
      child = firstShownChild(parent);
    } else {
      if (isText(child)) collectText(child.data, styleOf(parent) as ComputedStyle, out);
      child = child.nextSibling;
    }
  }
}

/** What `innerText` reads, once styles are up to date; null for an element that is not rendered. */
export function renderedText(element: Element): string | null {
  const style = element.isConnected ? styleOf(element) : null;
  if (!style || style.box.display === 'none') return null;
  const out = new TextCollector();
  collectDescendants(element, out);
  return out.text;
}
