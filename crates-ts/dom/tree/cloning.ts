import { limitError } from '../../diagnostics/index.ts';
import type { Document } from './document.ts';
import type { DocumentType } from './document-type.ts';
import type { Element } from './element.ts';
import { insertOne, templateContentOf } from './mutation.ts';
import type { Node } from './node.ts';
import { isElement, nextInTree, NodeType } from './traversal.ts';

/** https://dom.spec.whatwg.org/#concept-node-clone */
export function cloneTree(root: Node, document: Document, deep: boolean): Node {
  const pending: [from: Node, to: Node][] = [];
  let copies = 0;
  const copyOf = (node: Node, owner: Document, withChildren: boolean): Node => {
    if (++copies > document.limits.nodes) throw limitError(document.limits, 'nodes', 'the number of nodes to clone');
    const copy = node.shallowCopy(owner);
    const shadow = isElement(node) ? node.attachedShadow : null;
    if (shadow?.clonable) pending.push([shadow, (copy as Element).attachShadow(shadow)]);
    if (!withChildren) return copy;
    if (node.firstChild) pending.push([node, copy]);
    const content = templateContentOf(node);
    if (content) pending.push([content, templateContentOf(copy) as Node]);
    return copy;
  };
  const rootCopy = copyOf(root, document, deep);
  for (const [from, to] of pending) {
    for (let child = from.firstChild; child; child = child.nextSibling) insertOne(copyOf(child, to.nodeDocument, true), to, null);
  }
  return rootCopy;
}

/** https://dom.spec.whatwg.org/#concept-node-equals */
export function areEqualTrees(first: Node, second: Node): boolean {
  let [one, other]: (Node | null)[] = [first, second];
  for (; one && other; one = nextInTree(one, first), other = nextInTree(other, second)) {
    const hasSameShape = !one.firstChild === !other.firstChild && (one === first || !one.nextSibling === !other.nextSibling);
    if (!hasSameShape || !areEqualNodes(one, other)) return false;
  }
  return true;
}

function areEqualNodes(one: Node, other: Node): boolean {
  if (one.nodeType !== other.nodeType || one.nodeName !== other.nodeName || one.nodeValue !== other.nodeValue) return false;
  if (one.nodeType === NodeType.DocumentType) {
    const [first, second] = [one, other] as DocumentType[];
    return first.publicId === second.publicId && first.systemId === second.systemId;
  }
  if (!isElement(one) || !isElement(other)) return true;
  return (
    one.namespaceURI === other.namespaceURI &&
    one.attributeList.length === other.attributeList.length &&
    one.attributeList.every(({ namespaceURI, localName, value }) => other.getAttributeNS(namespaceURI, localName) === value)
  );
}
