import { Counter } from '../../perf/index.ts';
import type { CharacterData } from '../tree/character-data.ts';
import type { DocumentFragment } from '../tree/document-fragment.ts';
import type { Node } from '../tree/node.ts';
import { NodeType, nextAfterSubtree, nextInTree } from '../tree/traversal.ts';
import { Boundary, childHolding, commonAncestor, isCharacterData } from './boundary.ts';

/** The first node that begins at or after a boundary; in character data, that node itself. */
function firstNodeFrom({ node, childAfter }: Boundary, root: Node): Node | null {
  return isCharacterData(node) ? node : (childAfter ?? nextAfterSubtree(node, root));
}

/** In tree order: the nodes that begin between two boundaries, and the character data that holds either. */
export function* nodesBetween(start: Boundary, end: Boundary): Generator<Node> {
  const root = start.node.getRootNode();
  const stop = end.childAfter ?? nextAfterSubtree(end.node, root);
  for (let node = firstNodeFrom(start, root); node && node !== stop; node = nextInTree(node, root)) {
    root.nodeDocument.perf.add(Counter.EditNodesVisited);
    yield node;
  }
}

/** The offsets of `node` that lie between two boundaries. */
export function offsetsBetween(node: CharacterData, start: Boundary, end: Boundary): [number, number] {
  return [node === start.node ? start.textOffset : 0, node === end.node ? end.textOffset : node.length];
}

/** https://dom.spec.whatwg.org/#concept-range-extract and #concept-range-clone */
export function takeContents(start: Boundary, end: Boundary, removes: boolean): DocumentFragment {
  const fragment = start.node.nodeDocument.createDocumentFragment();
  if (start.equals(end)) return fragment;
  if (start.node === end.node && isCharacterData(start.node)) {
    fragment.appendChild(takeData(start.node, start.textOffset, end.textOffset, removes));
    return fragment;
  }
  const common = commonAncestor(start.node, end.node);
  const first = start.node === common ? null : childHolding(common, start.node);
  const last = end.node === common ? null : childHolding(common, end.node);
  const whole: Node[] = [];
  const stop = last ?? end.childAfter;
  for (let child = first ? first.nextSibling : start.childAfter; child && child !== stop; child = child.nextSibling) whole.push(child);
  common.nodeDocument.perf.add(Counter.EditNodesVisited, whole.length);
  if (whole.some((child) => child.nodeType === NodeType.DocumentType)) {
    throw new DOMException('the range holds a doctype', 'HierarchyRequestError');
  }
  if (first) fragment.appendChild(takePart(first, start, Boundary.endOf(first), removes));
  for (const child of whole) fragment.appendChild(removes ? child : child.cloneNode(true));
  if (last) fragment.appendChild(takePart(last, Boundary.startOf(last), end, removes));
  return fragment;
}

function takePart(node: Node, start: Boundary, end: Boundary, removes: boolean): Node {
  if (isCharacterData(node)) return takeData(node, start.textOffset, end.textOffset, removes);
  const copy = node.cloneNode();
  copy.appendChild(takeContents(start, end, removes));
  return copy;
}

function takeData(node: CharacterData, start: number, end: number, removes: boolean): Node {
  const copy = node.cloneNode();
  copy.data = node.data.slice(start, end);
  if (removes) node.deleteData(start, end - start);
  return copy;
}
