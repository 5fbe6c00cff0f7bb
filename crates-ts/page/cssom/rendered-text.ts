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

function collectChildren(parent: Element, style: ComputedStyle, out: TextCollector): void {
  if (SHOWS_NO_CHILDREN.has(parent.localName)) return;
  for (let child = parent.firstChild; child; child = child.nextSibling) {
    if (isText(child)) collectText(child.data, style, out);
    const childStyle = isElement(child) ? styleOf(child) : null;
    if (!isElement(child) || !childStyle || childStyle.box.display === 'none') continue;
    const { display } = childStyle.box;
    const breaks = isHtmlElement(child, 'p') ? 2 : Number(IS_BLOCK_LEVEL.test(display));
    if (breaks > 0) out.requireBreaks(breaks);
    collectChildren(child, childStyle, out);
    const separator = separatorAfter(child, display);
    if (separator !== '') out.add(separator, true);
    if (breaks > 0) out.requireBreaks(breaks);
  }
}

/** What `innerText` reads, once styles are up to date; null for an element that is not rendered. */
export function renderedText(element: Element): string | null {
  const style = element.isConnected ? styleOf(element) : null;
  if (!style || style.box.display === 'none') return null;
  const out = new TextCollector();
  collectChildren(element, style, out);
  return out.text;
}
