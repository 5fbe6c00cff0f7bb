// https://dom.spec.whatwg.org/#traversal
import type { Node } from './node.ts';
import { nextInTree } from './traversal.ts';

export const NodeFilter = Object.freeze({
  FILTER_ACCEPT: 1, FILTER_REJECT: 2, FILTER_SKIP: 3,
  SHOW_ALL: 0xffffffff, SHOW_ELEMENT: 0x1, SHOW_ATTRIBUTE: 0x2, SHOW_TEXT: 0x4, SHOW_CDATA_SECTION: 0x8, SHOW_PROCESSING_INSTRUCTION: 0x40,
  SHOW_COMMENT: 0x80, SHOW_DOCUMENT: 0x100, SHOW_DOCUMENT_TYPE: 0x200, SHOW_DOCUMENT_FRAGMENT: 0x400,
});
const { FILTER_ACCEPT, FILTER_REJECT, FILTER_SKIP } = NodeFilter;

export type Filter = ((node: Node) => number) | { acceptNode(node: Node): number } | null;

interface Direction {
  readonly child: 'firstChild' | 'lastChild';
  readonly sibling: 'nextSibling' | 'previousSibling';
}

const FORWARD: Direction = { child: 'firstChild', sibling: 'nextSibling' };
const BACKWARD: Direction = { child: 'lastChild', sibling: 'previousSibling' };

class Traverser {
  constructor(readonly root: Node, readonly whatToShow: number = NodeFilter.SHOW_ALL, readonly filter: Filter = null) {}

  protected judge(node: Node): number {
    const { filter } = this;
    if (!(this.whatToShow & (1 << (node.nodeType - 1)))) return FILTER_SKIP;
    return filter ? Number(typeof filter === 'function' ? filter(node) : filter.acceptNode(node)) : FILTER_ACCEPT;
  }
}

export class TreeWalker extends Traverser {
  currentNode: Node = this.root;

  parentNode(): Node | null {
    for (let node: Node | null = this.currentNode; node && node !== this.root; ) {
      node = node.parentNode;
      if (node && this.judge(node) === FILTER_ACCEPT) return (this.currentNode = node);
    }
    return null;
  }

  firstChild(): Node | null { return this.toChild(FORWARD); }
  lastChild(): Node | null { return this.toChild(BACKWARD); }
  nextSibling(): Node | null { return this.toSibling(FORWARD); }
  previousSibling(): Node | null { return this.toSibling(BACKWARD); }

  nextNode(): Node | null {
    let node: Node | null = this.currentNode;
    for (let verdict: number = FILTER_SKIP; verdict !== FILTER_ACCEPT; verdict = this.judge(node)) {
      node = (verdict === FILTER_REJECT ? null : node.firstChild) ?? this.following(node, FORWARD, this.root);
      if (!node) return null;
    }
    return (this.currentNode = node);
  }

  previousNode(): Node | null {
    let node = this.currentNode;
    while (node !== this.root) {
      const sibling = node.previousSibling;
      if (!sibling && !node.parentNode) break;
      node = sibling ?? (node.parentNode as Node);
      let verdict = this.judge(node);
      while (sibling && verdict !== FILTER_REJECT && node.lastChild) verdict = this.judge((node = node.lastChild));
      if (verdict === FILTER_ACCEPT) return (this.currentNode = node);
    }
    return null;
  }

  private toChild(direction: Direction): Node | null {
    return this.search(this.currentNode[direction.child], direction, this.currentNode);
  }

  private toSibling(direction: Direction): Node | null {
    for (let node = this.currentNode; node !== this.root && node.parentNode; node = node.parentNode) {
      const found = this.search(node[direction.sibling], direction, node.parentNode);
      if (found || node.parentNode === this.root || this.judge(node.parentNode) === FILTER_ACCEPT) return found;
    }
    return null;
  }

  /** Moves to the first accepted node from `start` on, under `limit`. */
  private search(start: Node | null, direction: Direction, limit: Node): Node | null {
    for (let node = start; node; ) {
      const verdict = this.judge(node);
      if (verdict === FILTER_ACCEPT) return (this.currentNode = node);
      node = (verdict === FILTER_SKIP ? node[direction.child] : null) ?? this.following(node, direction, limit);
    }
    return null;
  }

  private following(from: Node, { sibling }: Direction, limit: Node): Node | null {
    for (let node: Node | null = from; node && node !== limit && node !== this.root; node = node.parentNode) {
      if (node[sibling]) return node[sibling];
    }
    return null;
  }
}

/** Deviation: of the removals of nodes it follows only the usual one, that of the node which it last returned. */
export class NodeIterator extends Traverser {
  referenceNode: Node = this.root;
  pointerBeforeReferenceNode = true;
  /** What stood before the reference node when that was reached. */
  private fallback: Node = this.root;

  nextNode(): Node | null {
    this.recover();
    let node = this.pointerBeforeReferenceNode ? this.referenceNode : nextInTree(this.referenceNode, this.root);
    while (node) {
      const fallback = this.preceding(node) ?? node;
      if (this.judge(node) === FILTER_ACCEPT) return this.moveTo(node, fallback, false);
      node = nextInTree(node, this.root);
    }
    return null;
  }

  previousNode(): Node | null {
    this.recover();
    let node = this.pointerBeforeReferenceNode ? this.preceding(this.referenceNode) : this.referenceNode;
    while (node && this.judge(node) !== FILTER_ACCEPT) node = this.preceding(node);
    return node && this.moveTo(node, this.preceding(node) ?? node, true);
  }

  detach(): void {}

  private moveTo(node: Node, fallback: Node, isBefore: boolean): Node {
    this.fallback = fallback;
    this.pointerBeforeReferenceNode = isBefore;
    return (this.referenceNode = node);
  }

  private recover(): void {
    if (!this.root.contains(this.referenceNode)) this.moveTo(this.fallback, this.root, false);
  }

  private preceding(from: Node): Node | null {
    if (from === this.root) return null;
    let node = from.previousSibling;
    while (node?.lastChild) node = node.lastChild;
    return node ?? from.parentNode;
  }
}
