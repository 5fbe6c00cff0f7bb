// https://drafts.csswg.org/css-scoping/#flattening
import type { HTMLSlotElement } from '../html/slot.ts';
import type { Element } from './element.ts';
import type { Node } from './node.ts';
import { isElement, isShadowRoot } from './traversal.ts';

function firstAssigned(element: Element): Node | null {
  return element.localName === 'slot' ? ((element as HTMLSlotElement).firstAssigned ?? null) : null;
}

/** Null for a node outside the flat tree: a host's child that has no slot, or the fallback of a filled slot. */
export function flatParent(node: Node): Node | null {
  if (node.slotLink) return node.slotLink.slot;
  const parent = node.parentNode;
  if (isElement(parent)) return parent.attachedShadow || firstAssigned(parent) ? null : parent;
  return isShadowRoot(parent) ? parent.host : parent;
}

export function firstFlatChild(node: Node): Node | null {
  if (!isElement(node)) return node.firstChild;
  return node.attachedShadow ? node.attachedShadow.firstChild : (firstAssigned(node) ?? node.firstChild);
}

export function lastFlatChild(node: Node): Node | null {
  if (!isElement(node)) return node.lastChild;
  if (node.attachedShadow) return node.attachedShadow.lastChild;
  return firstAssigned(node) ? (node as HTMLSlotElement).lastAssigned : node.lastChild;
}

export function nextFlatSibling(node: Node): Node | null {
  return node.slotLink ? node.slotLink.next : node.nextSibling;
}

export function previousFlatSibling(node: Node): Node | null {
  return node.slotLink ? node.slotLink.previous : node.previousSibling;
}

/** The elements from this one, or from the parent of another node, up to the root. */
export function flatAncestors(node: Node | null): Element[] {
  const ancestors: Element[] = [];
  for (let at = node; at; at = flatParent(at)) if (isElement(at)) ancestors.push(at);
  return ancestors;
}
