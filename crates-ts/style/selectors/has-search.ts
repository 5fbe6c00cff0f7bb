// The walks of `:has()`. Each notes its answer, as 1 or 0, so that no stretch of the tree is searched twice.
import { type Element, type Node, elementAtOrAfter, isElement, nextAfterSubtree, nextInTree } from '../../dom/index.ts';
import { nextElement } from './sibling-positions.ts';

export type Memo = WeakMap<Node, number>;

export function searchChildren(parent: Node, fits: (candidate: Element) => boolean, memo: Memo): void {
  let child = elementAtOrAfter(parent.firstChild);
  while (child && !fits(child)) child = nextElement(child);
  memo.set(parent, child ? 1 : 0);
}

/** Notes the answer for every element that it passes, too. */
export function searchDescendants(root: Node, fits: (candidate: Element) => boolean, memo: Memo): void {
  memo.set(root, 0);
  for (let node = root.firstChild; node; ) {
    const known = isElement(node) ? memo.get(node) : 0;
    if (isElement(node) && (known === 1 || fits(node))) {
      for (let above = node.parentNode; above; above = above === root ? null : above.parentNode) memo.set(above, 1);
      return;
    }
    if (known === undefined && node.firstChild) memo.set(node, 0);
    node = known === 0 ? nextAfterSubtree(node, root) : nextInTree(node, root);
  }
}

export function searchLaterSiblings(start: Element, fits: (candidate: Element) => boolean, memo: Memo): void {
  let found = nextElement(start);
  let result = 0;
  for (; found; found = nextElement(found)) {
    const known = fits(found) ? 1 : memo.get(found);
    if (known === undefined) continue;
    result = known;
    break;
  }
  for (let passed: Element | null = start; passed && passed !== found; passed = nextElement(passed)) memo.set(passed, result);
}
