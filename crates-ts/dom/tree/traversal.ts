import { HTML_NAMESPACE } from '../names.ts';
import type { Text } from './character-data.ts';
import type { Element } from './element.ts';
import type { Node } from './node.ts';
import type { ShadowRoot } from './shadow-root.ts';

export enum NodeType {
  Element = 1,
  Text = 3,
  Comment = 8,
  Document = 9,
  DocumentType = 10,
  DocumentFragment = 11,
}

export const isElement = (node: Node | null): node is Element => node !== null && node.nodeType === NodeType.Element;
export const isText = (node: Node | null): node is Text => node !== null && node.nodeType === NodeType.Text;
export const isShadowRoot = (node: Node | null): node is ShadowRoot =>
  node !== null && node.nodeType === NodeType.DocumentFragment && node.treeScope === node;

export function isHtmlElement(node: Node | null, localName: string): boolean {
  return isElement(node) && node.localName === localName && node.namespaceURI === HTML_NAMESPACE;
}

/** The node after this one in tree order, within `root`. */
export function nextInTree(node: Node, root: Node): Node | null {
  return node.firstChild ?? nextAfterSubtree(node, root);
}

export function nextAfterSubtree(node: Node, root: Node): Node | null {
  for (let current: Node | null = node; current && current !== root; current = current.parentNode) {
    if (current.nextSibling) return current.nextSibling;
  }
  return null;
}

/** https://dom.spec.whatwg.org/#concept-shadow-including-tree-order */
export function nextShadowIncluding(node: Node, root: Node): Node | null {
  const inner = (isElement(node) ? node.attachedShadow : null) ?? node.firstChild;
  if (inner) return inner;
  for (let current: Node | null = node; current && current !== root; current = parentOrHost(current)) {
    const next = isShadowRoot(current) ? current.host.firstChild : current.nextSibling;
    if (next) return next;
  }
  return null;
}

export function findDescendant(root: Node, test: (element: Element) => boolean): Element | null {
  for (let node = root.firstChild; node; node = nextInTree(node, root)) if (isElement(node) && test(node)) return node;
  return null;
}

export function filterDescendants(root: Node, test: (element: Element) => boolean): Element[] {
  const found: Element[] = [];
  for (let node = root.firstChild; node; node = nextInTree(node, root)) if (isElement(node) && test(node)) found.push(node);
  return found;
}

/** The first element among `node` and its later siblings. */
export function elementAtOrAfter(node: Node | null): Element | null {
  while (node && !isElement(node)) node = node.nextSibling;
  return node;
}

export function elementAtOrBefore(node: Node | null): Element | null {
  while (node && !isElement(node)) node = node.previousSibling;
  return node;
}

export function findHtmlChild(parent: Node | null, localName: string): Element | null {
  let child = parent?.firstChild ?? null;
  while (child && !isHtmlElement(child, localName)) child = child.nextSibling;
  return child as Element | null;
}

export function findHtmlAncestor(node: Node, localName: string): Element | null {
  let ancestor = node.parentElement;
  while (ancestor && !isHtmlElement(ancestor, localName)) ancestor = ancestor.parentElement;
  return ancestor;
}

export function parentOrHost(node: Node): Node | null {
  return node.parentNode ?? (isShadowRoot(node) ? node.host : null);
}

/** Visits `root` and all below it, shadow trees included, without recursion. */
export function forEachShadowIncluding(root: Node, visit: (node: Node) => void): void {
  let shadows: Node[] | undefined;
  for (let tree: Node | undefined = root; tree; tree = shadows?.pop()) {
    for (let node: Node | null = tree; node; node = nextInTree(node, tree)) {
      visit(node);
      if (isElement(node) && node.attachedShadow) (shadows ??= []).push(node.attachedShadow);
    }
  }
}

/** The bits of `compareDocumentPosition`: where `other` lies, seen from `node`. */
export function documentPosition(node: Node, other: Node): number {
  if (node === other) return 0;
  const [own, others] = [ancestorsFromRoot(node), ancestorsFromRoot(other)];
  if (own[0] !== others[0]) return 1 | 32 | (rankOfRoot(others[0]) < rankOfRoot(own[0]) ? 2 : 4);
  let depth = 1;
  while (own[depth] === others[depth]) depth++;
  if (depth === own.length) return 16 | 4;
  if (depth === others.length) return 8 | 2;
  // Walks from both, so that the cost is bounded by their distance.
  let [fromOwn, fromOther]: (Node | null)[] = [own[depth], others[depth]];
  for (; ; fromOwn = fromOwn.nextSibling, fromOther = fromOther.nextSibling) {
    if (!fromOwn || fromOther === own[depth]) return 2;
    if (!fromOther || fromOwn === others[depth]) return 4;
  }
}

function ancestorsFromRoot(node: Node): Node[] {
  const ancestors: Node[] = [];
  for (let current: Node | null = node; current; current = current.parentNode) ancestors.push(current);
  return ancestors.reverse();
}

/** Separate trees have an arbitrary order, which must not change. */
const rootRanks = new WeakMap<Node, number>();
let rootsRanked = 0;

function rankOfRoot(root: Node): number {
  if (!rootRanks.has(root)) rootRanks.set(root, rootsRanked++);
  return rootRanks.get(root) as number;
}
