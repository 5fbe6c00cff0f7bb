import {
  type Element, type Node, SVG_NAMESPACE, type Text, contentEditableOf, editingHostOf, flatParent, isElement, isHtmlElement,
} from '../../dom/index.ts';
import { collapsesSpaces } from '../../layout/index.ts';
import { type ComputedStyle, styleOf } from '../../style/index.ts';

/** What an element is to a caret. A caret never enters an `atomic` or a `solid-block`. */
export type Role = 'hidden' | 'inline' | 'break' | 'atomic' | 'block' | 'solid-block';

const SOLID = new Set('img canvas video audio iframe embed object input textarea select progress meter hr'.split(' '));
const TABLE_PARTS = new Set('caption colgroup col thead tbody tfoot tr td th'.split(' '));

/** The style that a node's text has. Null where it is not rendered. */
export function styleAround(node: Node): ComputedStyle | null {
  const element = isElement(node) ? node : flatParent(node);
  const style = isElement(element) ? styleOf(element) : null;
  return style && style.box.display !== 'none' && style.box.contentVisibility !== 'hidden' ? style : null;
}

/** `scope` is the element that the caret is confined to, or the root of its tree. */
export function roleOf(element: Element, scope: Node): Role {
  const style = styleAround(element);
  const parent = flatParent(element);
  if (!style || (isElement(parent) && !styleAround(parent))) return 'hidden';
  if (isHtmlElement(element, 'br')) return 'break';
  const isInline = style.box.display === 'contents' || style.box.display.includes('inline');
  const isIsland = isElement(scope) && contentEditableOf(element) === 'false';
  if (isIsland || SOLID.has(element.localName) || element.namespaceURI === SVG_NAMESPACE) return isInline ? 'atomic' : 'solid-block';
  return isInline ? 'inline' : 'block';
}

export function blockOf(node: Node, scope: Element): Element {
  let at = node;
  while (at !== scope && !(isElement(at) && roleOf(at, scope) === 'block')) at = at.parentNode ?? scope;
  return at as Element;
}

export const isTablePart = (node: Node): boolean => isElement(node) && TABLE_PARTS.has(node.localName);

export function hasCollapsingSpaces(node: Text): boolean {
  const style = styleAround(node);
  return style !== null && collapsesSpaces(style.text);
}

export function keepsLineFeeds(node: Node): boolean {
  return (styleAround(node)?.text.whiteSpaceCollapse ?? 'collapse') !== 'collapse';
}

/** The element whose `user-select` decides for a node, with its value. https://drafts.csswg.org/css-ui/#content-selection */
export function userSelectOf(node: Node): { readonly value: 'text' | 'none' | 'all'; readonly element: Element | null } {
  const host = editingHostOf(node);
  for (let at = isElement(node) ? node : flatParent(node); isElement(at); at = flatParent(at)) {
    const value = styleOf(at)?.box.userSelect ?? 'auto';
    if (at === host || at.pseudoName === '-webkit-internal-editor') break;
    if (value !== 'auto') return { value, element: at };
  }
  return { value: 'text', element: null };
}
