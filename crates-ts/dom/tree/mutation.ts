import { limitError } from '../../diagnostics/index.ts';
import { asOneChange, runReactions } from '../custom/reactions.ts';
import { customElementAdopted } from '../custom/registry.ts';
import type { HTMLTemplateElement } from '../html/template.ts';
import { followRemovedNode, recordMutation } from '../observers/mutation-observer.ts';
import type { Document } from './document.ts';
import type { DocumentFragment } from './document-fragment.ts';
import type { Node } from './node.ts';
import type { ShadowRoot } from './shadow-root.ts';
import { assignSlot, reassignSlots, unassignSlot } from './slots.ts';
import {
  forEachShadowIncluding, isElement, isHtmlElement, isShadowRoot, isText, nextInTree, nextShadowIncluding, NodeType,
} from './traversal.ts';

export function templateContentOf(node: Node): DocumentFragment | null {
  return isHtmlElement(node, 'template') ? (node as HTMLTemplateElement).content : null;
}

/** Custom elements in a template stay plain. */
export function isInTemplate(node: Node): boolean {
  return isHtmlElement((node.getRootNode() as DocumentFragment).owningElement ?? null, 'template');
}

function hierarchyError(message: string): never {
  throw new DOMException(message, 'HierarchyRequestError');
}

function childrenOf(parent: Node): Node[] {
  const children: Node[] = [];
  for (let child = parent.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

const nodesIn = (node: Node): Node[] => (node.nodeType === NodeType.DocumentFragment ? childrenOf(node) : [node]);

/** https://dom.spec.whatwg.org/#concept-node-ensure-pre-insertion-validity; `leaving` are the children that `node` replaces. */
export function checkInsertion(node: Node, parent: Node, child: Node | null, leaving: readonly Node[]): void {
  const isContainer = isElement(parent) || parent.nodeType === NodeType.Document || parent.nodeType === NodeType.DocumentFragment;
  if (!isContainer) hierarchyError(`${parent.nodeName} cannot have children`);
  if (isHostIncludingAncestor(node, parent)) hierarchyError('the new child contains the parent');
  if (child && child.parentNode !== parent) throw new DOMException('the reference node is not a child of this one', 'NotFoundError');
  if (node.nodeType === NodeType.Document) hierarchyError('a document cannot be a child');
  if (parent.nodeType === NodeType.Document) checkDocumentChildren(node, parent, child, leaving);
  else if (node.nodeType === NodeType.DocumentType) hierarchyError('only a document can hold a doctype');
}

/** Counts the nodes of subtrees, shadow trees included. */
export function sizeOf(roots: readonly Node[]): number {
  let size = 0;
  for (const root of roots) forEachShadowIncluding(root, () => size++);
  return size;
}

const isLone = (node: Node): boolean => isElement(node) && !node.firstChild && !node.attachedShadow;

/** The engine's own trees are never refused, for they are built in the midst of a frame. */
function checkRoom(node: Node, parent: Node, leaving: () => readonly Node[]): void {
  const { nodeDocument: document, treeScope } = parent;
  if (!parent.isConnected || (node.isConnected && node.nodeDocument === document)) return;
  if (isShadowRoot(treeScope) && treeScope.isInternal) return;
  const excess = document.nodeCount + (isLone(node) ? 1 : sizeOf(nodesIn(node))) - document.limits.nodes;
  if (excess > 0 && excess > sizeOf(leaving())) throw limitError(document.limits, 'nodes', 'the number of nodes in the document');
}

function isHostIncludingAncestor(node: Node, descendant: Node): boolean {
  if (!node.firstChild && !(isElement(node) && node.attachedShadow) && !templateContentOf(node)) return node === descendant;
  let current: Node | null | undefined = descendant;
  while (current && current !== node) current = current.parentNode ?? (current as DocumentFragment).owningElement;
  return current === node;
}

function checkDocumentChildren(node: Node, document: Node, child: Node | null, leaving: readonly Node[]): void {
  const children = childrenOf(document);
  const at = child ? children.indexOf(child) : children.length;
  const stays = (each: Node): boolean => !leaving.includes(each);
  const result = [...children.slice(0, at).filter(stays), ...nodesIn(node), ...children.slice(at).filter(stays)];
  if (result.some(isText)) hierarchyError('a document cannot hold text');
  const kinds = result.map((each) => (isElement(each) ? 'e' : each.nodeType === NodeType.DocumentType ? 'd' : '')).join('');
  if (!/^d?e?$/.test(kinds)) hierarchyError('a document holds at most one doctype, and then one element');
}

/** https://dom.spec.whatwg.org/#concept-node-pre-insert */
export function preInsert(node: Node, parent: Node, child: Node | null): void {
  checkInsertion(node, parent, child, []);
  checkRoom(node, parent, () => []);
  const next = child === node ? node.nextSibling : child;
  asOneChange(() => (node.parentNode || node.nodeType === NodeType.DocumentFragment ? insert : insertOne)(node, parent, next));
}

/** https://dom.spec.whatwg.org/#concept-node-replace */
export function replace(child: Node, node: Node, parent: Node): void {
  checkInsertion(node, parent, child, [child]);
  checkRoom(node, parent, () => [child]);
  const reference = child.nextSibling === node ? node.nextSibling : child.nextSibling;
  asOneChange(() => {
    if (node !== child) remove(node);
    detach(child);
    insert(node, parent, reference, [child]);
  });
}

/** https://dom.spec.whatwg.org/#concept-node-replace-all */
export function replaceAll(node: Node | null, parent: Node): void {
  if (node) checkInsertion(node, parent, null, parent.nodeType === NodeType.Document ? childrenOf(parent) : []);
  if (node) checkRoom(node, parent, () => childrenOf(parent));
  asOneChange(() => {
    if (node) remove(node);
    const removed = parent.nodeDocument.hasMutationObservers ? childrenOf(parent) : [];
    while (parent.firstChild) detach(parent.firstChild);
    insert(node, parent, null, removed);
  });
}

/** Observers get one record for all that comes, and for the `removed` children whose place it takes. */
function insert(node: Node | null, parent: Node, next: Node | null, removed: readonly Node[] = []): void {
  const added = node ? nodesIn(node) : [];
  if (node?.nodeType === NodeType.DocumentFragment) replaceAll(null, node);
  else if (node) remove(node);
  recordChildren(parent, added, removed, next ? next.previousSibling : parent.lastChild, next);
  for (const each of added) attach(each, parent, next);
}

function recordChildren(target: Node, added: readonly Node[], removed: readonly Node[], previous: Node | null, next: Node | null): void {
  if (!target.nodeDocument.hasMutationObservers || added.length + removed.length === 0) return;
  recordMutation({ type: 'childList', target, added, removed, previous, next });
}

/** https://dom.spec.whatwg.org/#concept-node-insert, for one node whose place is known to be valid. */
export function insertOne(node: Node, parent: Node, next: Node | null): void {
  if (parent.nodeDocument.hasMutationObservers) insert(node, parent, next);
  else attach(node, parent, next);
  runReactions();
}

function attach(node: Node, parent: Node, next: Node | null): void {
  const document = parent.nodeDocument;
  if (node.parentNode || node.nodeDocument !== document) adopt(node, document);
  const previous = next ? next.previousSibling : parent.lastChild;
  node.parentNode = parent;
  join(parent, previous, node);
  join(parent, node, next);
  document.version++;
  if (parent.childLists) for (const cursor of parent.childLists.cursors) cursor.childChanged(node, 1);

  const { treeScope, isConnected } = parent;
  const hasSlots = treeScope !== null && moveToScope(node, treeScope);
  const changedSlot = assignSlot(node);
  if (isConnected) for (const observer of document.observers) observer.childInserted(parent, node);
  changedSlot?.assignedNodesChanged();
  if (hasSlots) reassignSlots(treeScope as ShadowRoot);
  parent.childrenChanged(node);
  if (node.isConnected) tellOfConnection(node);
}

/** https://dom.spec.whatwg.org/#concept-node-remove */
export function remove(node: Node): void {
  if (!node.parentNode) return;
  recordChildren(node.parentNode, [], [node], node.previousSibling, node.nextSibling);
  detach(node);
  runReactions();
}

function detach(node: Node): void {
  const { parentNode: parent, previousSibling: previous, nextSibling: next, nodeDocument: document } = node;
  if (!parent) return;
  if (document.hasMutationObservers) followRemovedNode(node, parent);
  if (parent.childLists) for (const cursor of parent.childLists.cursors) cursor.childChanged(node, -1);
  if (!document.liveRanges.isEmpty) document.liveRanges.follow((boundary) => boundary.withoutNode(node));
  if (parent.isConnected) document.subtreeWillLeave(node);
  const changedSlot = unassignSlot(node);
  join(parent, previous, next);
  node.parentNode = node.previousSibling = node.nextSibling = null;
  document.version++;
  document.collected = null;

  const hadSlots = parent.treeScope !== null && moveToScope(node, null);
  if (parent.isConnected) for (const observer of document.observers) observer.childRemoved(parent, node, previous, next);
  changedSlot?.assignedNodesChanged();
  if (hadSlots) reassignSlots(parent.treeScope as ShadowRoot);
  parent.childrenChanged(node);
  if (parent.isConnected) tellOfConnection(node);
}

function join(parent: Node, first: Node | null, second: Node | null): void {
  if (first) first.nextSibling = second;
  else parent.firstChild = second;
  if (second) second.previousSibling = first;
  else parent.lastChild = first;
}

/** Keeps `treeScope`, `isConnected` and the scopes' ids true of a subtree. Returns whether it holds a shadow tree's slot. */
function moveToScope(root: Node, scope: Document | ShadowRoot | null): boolean {
  const isConnected = scope?.isConnected ?? false;
  const isShadowTree = (scope ?? root.treeScope) !== root.nodeDocument;
  let hasSlots = false;
  for (let node: Node | null = root; node; node = nextInTree(node, root)) {
    if (isElement(node)) {
      if (node.id !== '') {
        node.treeScope?.ids.delete(node.id, node);
        scope?.ids.add(node.id, node);
      }
      if (node.attachedShadow) forEachShadowIncluding(node.attachedShadow, isConnected ? markConnected : markDisconnected);
      hasSlots ||= isShadowTree && isHtmlElement(node, 'slot');
    }
    node.treeScope = scope;
    setConnected(node, isConnected);
  }
  return hasSlots;
}

function setConnected(node: Node, isConnected: boolean): void {
  if (node.isConnected === isConnected) return;
  node.isConnected = isConnected;
  node.nodeDocument.nodeCount += isConnected ? 1 : -1;
}

const markConnected = (node: Node): void => setConnected(node, true);
const markDisconnected = (node: Node): void => setConnected(node, false);

function tellOfConnection(root: Node): void {
  for (let node: Node | null = root; node; node = nextShadowIncluding(node, root)) {
    if (!isElement(node)) continue;
    if (node.isConnected) node.connectedSteps();
    else node.disconnectedSteps();
    node.nodeDocument.customElements.connectionChanged(node);
  }
}

/** https://dom.spec.whatwg.org/#concept-node-adopt */
export function adopt(root: Node, document: Document): void {
  remove(root);
  if (root.nodeDocument === document) return;
  document.hasMutationObservers ||= root.nodeDocument.hasMutationObservers;
  const from = root.nodeDocument;
  const trees = [root];
  for (const tree of trees) {
    forEachShadowIncluding(tree, (node) => {
      node.nodeDocument = document;
      node.styleData = node.boxData = null;
      if (isElement(node)) customElementAdopted(node, from);
      const content = templateContentOf(node);
      if (content) trees.push(content);
    });
  }
}
