import { Counter } from '../../perf/index.ts';
import type { CharacterData } from '../tree/character-data.ts';
import type { DocumentFragment } from '../tree/document-fragment.ts';
import type { Node } from '../tree/node.ts';
import { NodeType, nextAfterSubtree, nextInTree } from '../tree/traversal.ts';
import { type Boundary, commonAncestor, isCharacterData } from './boundary.ts';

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
  const [starts, ends] = [start, end].map(({ node }) => ancestorsBelow(common, node));
  const whole = childrenBetween(starts.length > 0 ? starts[0].nextSibling : start.childAfter, ends[0] ?? end.childAfter);
  if (whole.some((child) => child.nodeType === NodeType.DocumentType)) {
    throw new DOMException('the range holds a doctype', 'HierarchyRequestError');
  }
  const take = (children: readonly Node[], into: Node): void => {
    for (const child of children) into.appendChild(removes ? child : child.cloneNode(true));
  };
  // From the inside out, which is the order of the text.
  let inner: Node | null = null;
  for (let level = starts.length - 1; level >= 0; level--) {
    const node = starts[level];
    const copy: Node = isCharacterData(node) ? takeData(node, start.textOffset, node.length, removes) : node.cloneNode();
    if (inner) copy.appendChild(inner);
    if (!isCharacterData(node)) take(childrenBetween(inner ? starts[level + 1].nextSibling : start.childAfter, null), copy);
    inner = copy;
  }
  if (inner) fragment.appendChild(inner);
  take(whole, fragment);
  let outer: Node = fragment;
  ends.forEach((node, level) => {
    outer = outer.appendChild(isCharacterData(node) ? takeData(node, 0, end.textOffset, removes) : node.cloneNode());
    take(childrenBetween(node.firstChild, ends[level + 1] ?? end.childAfter), outer);
  });
  return fragment;
}

/** From a child of `ancestor` down to `node`. */
function ancestorsBelow(ancestor: Node, node: Node): Node[] {
  const ancestors: Node[] = [];
  for (let at = node; at !== ancestor; at = at.parentNode as Node) ancestors.push(at);
  return ancestors.reverse();
}

function childrenBetween(first: Node | null, stop: Node | null): Node[] {
  const children: Node[] = [];
  for (let child = first; child && child !== stop; child = child.nextSibling) children.push(child);
  first?.nodeDocument.perf.add(Counter.EditNodesVisited, children.length);
  return children;
}

function takeData(node: CharacterData, start: number, end: number, removes: boolean): Node {
  const copy = node.cloneNode();
  copy.data = node.data.slice(start, end);
  if (removes) node.deleteData(start, end - start);
  return copy;
}
