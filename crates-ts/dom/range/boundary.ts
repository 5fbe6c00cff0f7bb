import { Counter } from '../../perf/index.ts';
import type { CharacterData } from '../tree/character-data.ts';
import type { Node } from '../tree/node.ts';
import { NodeType, documentPosition } from '../tree/traversal.ts';

export const isCharacterData = (node: Node): node is CharacterData => node.nodeType === NodeType.Text || node.nodeType === NodeType.Comment;

/**
 * https://dom.spec.whatwg.org/#concept-range-bp
 * Between children it holds the child before it and no index, so that following a change never counts siblings.
 */
export class Boundary {
  readonly node: Node;
  /** Null at the start of the node, and in character data. */
  readonly childBefore: Node | null;
  /** 0 outside character data. */
  readonly textOffset: number;

  private constructor(node: Node, childBefore: Node | null, textOffset: number) {
    this.node = node;
    this.childBefore = childBefore;
    this.textOffset = textOffset;
  }

  /** Checks what a program gave. */
  static at(node: Node, givenOffset: number): Boundary {
    if (typeof node?.nodeType !== 'number') throw new TypeError('a boundary needs a Node');
    if (node.nodeType === NodeType.DocumentType) throw new DOMException('a boundary cannot be in a doctype', 'InvalidNodeTypeError');
    const offset = givenOffset >>> 0;
    if (offset === 0) return Boundary.startOf(node);
    const child = isCharacterData(node) ? null : node.childNodes.item(offset - 1);
    if (child) return Boundary.after(child);
    if (isCharacterData(node) && offset <= node.length) return Boundary.inText(node, offset);
    throw new DOMException(`the offset ${offset} is beyond the end of ${node.nodeName}`, 'IndexSizeError');
  }

  static inText(node: CharacterData, offset: number): Boundary {
    return new Boundary(node, null, offset);
  }

  static startOf(node: Node): Boundary {
    return new Boundary(node, null, 0);
  }

  static endOf(node: Node): Boundary {
    return new Boundary(node, node.lastChild, isCharacterData(node) ? node.length : 0);
  }

  static before(node: Node): Boundary {
    return new Boundary(parentOf(node), node.previousSibling, 0);
  }

  static after(node: Node): Boundary {
    return new Boundary(parentOf(node), node, 0);
  }

  get childAfter(): Node | null {
    return this.childBefore ? this.childBefore.nextSibling : this.node.firstChild;
  }

  get offset(): number {
    let index = 0;
    for (let child = this.childBefore; child; child = child.previousSibling) index++;
    this.node.nodeDocument.perf.add(Counter.IndexSteps, index);
    return index + this.textOffset;
  }

  equals(other: Boundary): boolean {
    return this.node === other.node && this.childBefore === other.childBefore && this.textOffset === other.textOffset;
  }

  /** -1 if it comes before the other, which must be in the same tree. https://dom.spec.whatwg.org/#concept-range-bp-position */
  compare(other: Boundary): number {
    if (this.node === other.node) {
      return Math.sign(this.textOffset - other.textOffset) || compareChildren(this.childBefore, other.childBefore);
    }
    const position = documentPosition(this.node, other.node);
    if (position & 8) return -other.compare(this);
    if (!(position & 16)) return position & 4 ? -1 : 1;
    return compareChildren(this.childBefore, childHolding(this.node, other.node)) < 0 ? -1 : 1;
  }

  /** Where it will be once `node`, which is still in place, has left. */
  withoutNode(node: Node): Boundary {
    return this.childBefore === node || node.contains(this.node) ? Boundary.before(node) : this;
  }

  /** https://dom.spec.whatwg.org/#concept-cd-replace */
  withDataReplaced(node: CharacterData, offset: number, count: number, newLength: number): Boundary {
    if (node !== this.node || this.textOffset <= offset) return this;
    return Boundary.inText(node, this.textOffset <= offset + count ? offset : this.textOffset + newLength - count);
  }

  /** https://dom.spec.whatwg.org/#concept-text-split */
  withTextSplit(node: CharacterData, offset: number, rest: CharacterData): Boundary {
    if (this.childBefore === node) return Boundary.after(rest);
    return this.node === node && this.textOffset > offset ? Boundary.inText(rest, this.textOffset - offset) : this;
  }

  /** `next` is about to leave, and its text will stand from `offset` of `node`, its previous sibling. */
  withTextJoined(node: CharacterData, offset: number, next: CharacterData): Boundary {
    return this.node === next || this.childBefore === node ? Boundary.inText(node, offset + this.textOffset) : this;
  }
}

/** The child of `ancestor` that is or holds `node`. */
export function childHolding(ancestor: Node, node: Node): Node {
  let child = node;
  while (child.parentNode !== ancestor) child = child.parentNode as Node;
  return child;
}

export function commonAncestor(first: Node, second: Node): Node {
  const ancestors = new Set<Node>();
  for (let node: Node | null = first; node; node = node.parentNode) ancestors.add(node);
  let common = second;
  while (!ancestors.has(common)) common = common.parentNode as Node;
  return common;
}

function compareChildren(first: Node | null, second: Node | null): number {
  if (first === second) return 0;
  return !first || (second && documentPosition(first, second) & 4) ? -1 : 1;
}

function parentOf(node: Node): Node {
  if (node.parentNode) return node.parentNode;
  throw new DOMException(`${node.nodeName} has no parent`, 'InvalidNodeTypeError');
}
