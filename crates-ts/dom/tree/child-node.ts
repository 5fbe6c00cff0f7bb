// https://dom.spec.whatwg.org/#interface-childnode
import type { HTMLSlotElement } from '../html/slot.ts';
import type { Document } from './document.ts';
import type { Element } from './element.ts';
import { preInsert, remove, replace } from './mutation.ts';
import { Node } from './node.ts';
import type { ShadowRoot } from './shadow-root.ts';
import { elementAtOrAfter, elementAtOrBefore } from './traversal.ts';

export type NodeOrText = Node | string;

/** https://dom.spec.whatwg.org/#converting-nodes-into-a-node */
export function toOneNode(items: readonly NodeOrText[], document: Document): Node {
  const nodes = items.map((item) => (item instanceof Node ? item : document.createTextNode(item)));
  if (nodes.length === 1) return nodes[0];
  const fragment = document.createDocumentFragment();
  for (const node of nodes) fragment.appendChild(node);
  return fragment;
}

function firstSiblingNotIn(node: Node, way: 'nextSibling' | 'previousSibling', items: readonly NodeOrText[]): Node | null {
  const moved = new Set(items);
  let sibling = node[way];
  while (sibling && moved.has(sibling)) sibling = sibling[way];
  return sibling;
}

/** The members that elements, character data and doctypes share. */
export interface ChildNodeMembers {
  readonly previousElementSibling: Element | null;
  readonly nextElementSibling: Element | null;
  readonly assignedSlot: HTMLSlotElement | null;
  before(...items: NodeOrText[]): void;
  after(...items: NodeOrText[]): void;
  replaceWith(...items: NodeOrText[]): void;
  remove(): void;
}

const MEMBERS: ChildNodeMembers & ThisType<Node> = {
  get previousElementSibling() {
    return elementAtOrBefore(this.previousSibling);
  },
  get nextElementSibling() {
    return elementAtOrAfter(this.nextSibling);
  },
  get assignedSlot() {
    const slot = this.slotLink?.slot;
    return slot && (slot.treeScope as ShadowRoot).mode === 'open' ? slot : null;
  },
  before(...items) {
    const parent = this.parentNode;
    if (!parent) return;
    const previous = firstSiblingNotIn(this, 'previousSibling', items);
    const node = toOneNode(items, this.nodeDocument);
    preInsert(node, parent, previous ? previous.nextSibling : parent.firstChild);
  },
  after(...items) {
    const parent = this.parentNode;
    const next = firstSiblingNotIn(this, 'nextSibling', items);
    if (parent) preInsert(toOneNode(items, this.nodeDocument), parent, next);
  },
  replaceWith(...items) {
    const parent = this.parentNode;
    if (!parent) return;
    const next = firstSiblingNotIn(this, 'nextSibling', items);
    const node = toOneNode(items, this.nodeDocument);
    if (this.parentNode === parent) replace(this, node, parent);
    else preInsert(node, parent, next);
  },
  remove() {
    remove(this);
  },
};

/** Copies members onto a prototype, as Web IDL's `includes` does. */
export function include(prototype: object, members: object): void {
  for (const [name, descriptor] of Object.entries(Object.getOwnPropertyDescriptors(members))) {
    Object.defineProperty(prototype, name, { ...descriptor, enumerable: false });
  }
}

export function includeChildNode(prototype: Node): void {
  include(prototype, MEMBERS);
}
