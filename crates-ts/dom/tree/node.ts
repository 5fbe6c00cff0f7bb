import { type EventReach, EventTarget } from '../events/event-target.ts';
import type { HTMLSlotElement } from '../html/slot.ts';
import { areEqualTrees, cloneTree } from './cloning.ts';
import { ChildCursor, type HTMLCollection, NodeList } from './collections.ts';
import type { Document } from './document.ts';
import type { Element } from './element.ts';
import { isInTemplate, preInsert, remove, replace } from './mutation.ts';
import type { ShadowRoot } from './shadow-root.ts';
import { documentPosition, isElement, isShadowRoot, isText, nextAfterSubtree, nextInTree, NodeType } from './traversal.ts';

/** A node's place among the nodes assigned to a slot. */
export interface SlotLink {
  readonly slot: HTMLSlotElement;
  previous: Node | null;
  next: Node | null;
}

interface ChildLists {
  readonly cursors: ChildCursor<Node>[];
  childNodes: NodeList | null;
  children: HTMLCollection | null;
}

/** https://dom.spec.whatwg.org/#interface-node */
export abstract class Node extends EventTarget {
  static readonly ELEMENT_NODE = 1;
  static readonly ATTRIBUTE_NODE = 2;
  static readonly TEXT_NODE = 3;
  static readonly CDATA_SECTION_NODE = 4;
  static readonly PROCESSING_INSTRUCTION_NODE = 7;
  static readonly COMMENT_NODE = 8;
  static readonly DOCUMENT_NODE = 9;
  static readonly DOCUMENT_TYPE_NODE = 10;
  static readonly DOCUMENT_FRAGMENT_NODE = 11;
  static readonly DOCUMENT_POSITION_DISCONNECTED = 1;
  static readonly DOCUMENT_POSITION_PRECEDING = 2;
  static readonly DOCUMENT_POSITION_FOLLOWING = 4;
  static readonly DOCUMENT_POSITION_CONTAINS = 8;
  static readonly DOCUMENT_POSITION_CONTAINED_BY = 16;

  // Assigned in the constructor, which is several times faster than field initialisers in a class with many subclasses.
  declare readonly nodeType: number;
  /** As `ownerDocument`, but a document's own is itself. */
  declare nodeDocument: Document;
  declare parentNode: Node | null;
  /** Only a `ParentNode` has room for these two and `childLists`. The rest read the null on their prototype. */
  declare firstChild: Node | null;
  declare lastChild: Node | null;
  declare previousSibling: Node | null;
  declare nextSibling: Node | null;
  declare isConnected: boolean;
  /** The root of this node's tree, if that is a document or a shadow root. */
  declare treeScope: Document | ShadowRoot | null;
  declare slotLink: SlotLink | null;
  declare childLists: ChildLists | null;
  /** Opaque slots for the later stages. */
  declare styleData: unknown;
  declare boxData: unknown;

  constructor(document: Document | null, nodeType: NodeType) {
    super();
    this.nodeType = nodeType;
    this.nodeDocument = document ?? (this as Node as Document);
    this.parentNode = null;
    this.previousSibling = null;
    this.nextSibling = null;
    this.isConnected = false;
    this.treeScope = null;
    this.slotLink = null;
    this.styleData = null;
    this.boxData = null;
  }

  abstract get nodeName(): string;

  /** A copy without children, in `document`. */
  abstract shallowCopy(document: Document): Node;

  get [Symbol.toStringTag](): string {
    return this.constructor.name;
  }

  get ownerDocument(): Document | null {
    return this.nodeType === NodeType.Document ? null : this.nodeDocument;
  }

  get baseURI(): string {
    return this.nodeDocument.baseUrl(this.nodeDocument.URL);
  }

  get parentElement(): Element | null {
    return isElement(this.parentNode) ? this.parentNode : null;
  }

  get childNodes(): NodeList {
    return (this.lists().childNodes ??= new NodeList(this.newChildCursor(false)));
  }

  get nodeValue(): string | null {
    return null;
  }

  set nodeValue(_value: string | null) {}

  get textContent(): string | null {
    return null;
  }

  set textContent(_value: string | null) {}

  hasChildNodes(): boolean {
    return this.firstChild !== null;
  }

  getRootNode(options?: { composed?: boolean }): Node {
    let root: Node = this.treeScope ?? this;
    while (root.parentNode || (options?.composed && isShadowRoot(root))) root = root.parentNode ?? (root as ShadowRoot).host;
    return root;
  }

  contains(other: Node | null): boolean {
    while (other && other !== this) other = other.parentNode;
    return other === this;
  }

  compareDocumentPosition(other: Node): number {
    return documentPosition(this, other);
  }

  isSameNode(other: Node | null): boolean {
    return this === other;
  }

  isEqualNode(other: Node | null): boolean {
    return Boolean(other) && areEqualTrees(this, other as Node);
  }

  cloneNode(deep = false): this {
    const copy = cloneTree(this, this.nodeDocument, deep);
    if (!isInTemplate(this)) copy.nodeDocument.customElements.upgrade(copy);
    return copy as this;
  }

  appendChild<Child extends Node>(node: Child): Child {
    return this.insertBefore(node, null);
  }

  insertBefore<Child extends Node>(node: Child, child: Node | null): Child {
    preInsert(checkNode(node), this, child ?? null);
    return node;
  }

  replaceChild<Child extends Node>(node: Node, child: Child): Child {
    replace(checkNode(child), checkNode(node), this);
    return child;
  }

  removeChild<Child extends Node>(child: Child): Child {
    if (checkNode(child).parentNode !== this) throw new DOMException('the node to remove is not a child of this one', 'NotFoundError');
    remove(child);
    return child;
  }

  /** https://dom.spec.whatwg.org/#dom-node-normalize */
  normalize(): void {
    for (let node = this.firstChild; node; ) {
      if (isText(node) && node.data !== '') node.absorbFollowingText();
      const isEmpty = isText(node) && node.data === '';
      const next: Node | null = isEmpty ? nextAfterSubtree(node, this) : nextInTree(node, this);
      if (isEmpty) remove(node);
      node = next;
    }
  }

  /** Called after a child came or went, or a text child's data changed. */
  childrenChanged(_child: Node): void {}

  override get eventDocument(): Document {
    return this.nodeDocument;
  }

  override eventParent(_event: EventReach, _origin: EventTarget): EventTarget | null {
    return this.slotLink?.slot ?? this.parentNode;
  }

  override retargetedFor(viewer: EventTarget | null): Node {
    if (!isShadowRoot(this.treeScope)) return this;
    const seen = shadowRootsAround(viewer);
    let node: Node = this;
    while (isShadowRoot(node.treeScope) && !seen.has(node.treeScope)) node = node.treeScope.host;
    return node;
  }

  override isHiddenFrom(viewer: EventTarget | null): boolean {
    const seen = shadowRootsAround(viewer);
    for (let scope = this.treeScope; isShadowRoot(scope) && !seen.has(scope); scope = scope.host.treeScope) {
      if (scope.mode === 'closed') return true;
    }
    return false;
  }

  protected lists(): ChildLists {
    return (this.childLists ??= { cursors: [], childNodes: null, children: null });
  }

  protected newChildCursor<Item extends Node>(elementsOnly: boolean): ChildCursor<Item> {
    const cursor = new ChildCursor<Item>(this, elementsOnly);
    this.lists().cursors.push(cursor);
    return cursor;
  }
}

// The standard has the constants on every node too.
Object.assign(Node.prototype, Node);
Object.defineProperty(Node.prototype, 'childLists', { value: null, writable: true });

function shadowRootsAround(target: EventTarget | null): Set<ShadowRoot> {
  const roots = new Set<ShadowRoot>();
  for (let scope = target instanceof Node ? target.treeScope : null; isShadowRoot(scope); scope = scope.host.treeScope) roots.add(scope);
  return roots;
}

function checkNode(value: unknown): Node {
  if (value instanceof Node) return value;
  throw new TypeError(`expected a Node, but got ${value === null ? 'null' : typeof value}`);
}
