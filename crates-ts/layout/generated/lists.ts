// https://html.spec.whatwg.org/multipage/grouping-content.html#ordinal-value
import { type Element, flatParent, HTML_NAMESPACE, isElement, isHtmlElement, type Node, parseInteger } from '../../dom/index.ts';
import type { ComputedStyle } from '../../style/index.ts';
import { isBullet } from './counter-styles.ts';
import type { CssCounter } from './numbering-state.ts';

export const LIST_ITEM = 'list-item';

const LISTS = new Set(['ol', 'ul', 'menu', 'dir']);

export const isList = (node: Node): boolean => isElement(node) && LISTS.has(node.localName) && node.namespaceURI === HTML_NAMESPACE;
export const isListItem = (style: ComputedStyle | null): boolean => style?.box.isListItem ?? false;

export function hasNumberedMarker(style: ComputedStyle | null): boolean {
  const type = isListItem(style) ? style?.structure.listStyleType : undefined;
  return typeof type === 'string' && type !== 'none' && !isBullet(type);
}

/** The nearest list at or above the node. The document stands for the list of the items that are in none. */
export function listAround(node: Node): Node {
  let current = node;
  for (let parent = flatParent(current); parent && !isList(current); parent = flatParent(current)) current = parent;
  return current;
}

export function affectsOrdinals(element: Element, attribute: string): boolean {
  return attribute === 'value' ? isHtmlElement(element, 'li') : (attribute === 'start' || attribute === 'reversed') && isList(element);
}

export function counterOfList(list: Element, depth: number, countItems: () => number): CssCounter {
  const isOrdered = list.localName === 'ol';
  const start = isOrdered ? parseInteger(list.getAttribute('start')) : null;
  if (isOrdered && list.hasAttribute('reversed')) {
    return { name: LIST_ITEM, value: (start ?? countItems()) + 1, depth, creator: 'reversed-list' };
  }
  return { name: LIST_ITEM, value: (start ?? 1) - 1, depth, creator: 'list' };
}

export function explicitOrdinal(item: Element): number | null {
  return isHtmlElement(item, 'li') ? parseInteger(item.getAttribute('value')) : null;
}
