import { parseFragment } from '../parsing/html.ts';
import type { Document } from '../tree/document.ts';
import type { DocumentFragment } from '../tree/document-fragment.ts';
import { DOMRect, boundingRectOf } from '../tree/element-geometry.ts';
import { checkInsertion } from '../tree/mutation.ts';
import type { Node } from '../tree/node.ts';
import { NodeType, isElement, isHtmlElement, isText } from '../tree/traversal.ts';
import { Boundary, childHolding, commonAncestor } from './boundary.ts';
import { nodesBetween, offsetsBetween, takeContents } from './contents.ts';
import type { Follower } from './live-ranges.ts';

export interface StaticRangeInit {
  readonly startContainer: Node;
  readonly startOffset: number;
  readonly endContainer: Node;
  readonly endOffset: number;
}

/** https://dom.spec.whatwg.org/#interface-abstractrange */
export abstract class AbstractRange implements StaticRangeInit {
  abstract readonly startContainer: Node;
  abstract readonly startOffset: number;
  abstract readonly endContainer: Node;
  abstract readonly endOffset: number;

  get collapsed(): boolean {
    return this.startContainer === this.endContainer && this.startOffset === this.endOffset;
  }
}

/** https://dom.spec.whatwg.org/#interface-staticrange */
export class StaticRange extends AbstractRange {
  readonly startContainer: Node;
  readonly startOffset: number;
  readonly endContainer: Node;
  readonly endOffset: number;

  constructor({ startContainer, startOffset, endContainer, endOffset }: StaticRangeInit) {
    super();
    if (startContainer.nodeType === NodeType.DocumentType || endContainer.nodeType === NodeType.DocumentType) {
      throw new DOMException('a boundary cannot be in a doctype', 'InvalidNodeTypeError');
    }
    this.startContainer = startContainer;
    this.startOffset = startOffset;
    this.endContainer = endContainer;
    this.endOffset = endOffset;
  }
}

const shareTree = (first: Node, second: Node): boolean => first.getRootNode() === second.getRootNode();

/** https://dom.spec.whatwg.org/#interface-range */
export class Range extends AbstractRange implements Follower {
  static readonly START_TO_START = 0;
  static readonly START_TO_END = 1;
  static readonly END_TO_END = 2;
  static readonly END_TO_START = 3;

  start: Boundary;
  end: Boundary;
  /** Set by the selection whose range this is. */
  onChange: (() => void) | null = null;
  private document: Document;
  private readonly reference = new WeakRef<Follower>(this);

  constructor(document: Document) {
    super();
    this.document = document;
    this.start = this.end = Boundary.startOf(document);
    document.liveRanges.add(this.reference);
  }

  get startContainer(): Node { return this.start.node; }
  get startOffset(): number { return this.start.offset; }
  get endContainer(): Node { return this.end.node; }
  get endOffset(): number { return this.end.offset; }

  override get collapsed(): boolean {
    return this.start.equals(this.end);
  }

  get commonAncestorContainer(): Node {
    return commonAncestor(this.start.node, this.end.node);
  }

  setStart(node: Node, offset: number): void { this.moveStart(Boundary.at(node, offset)); }
  setEnd(node: Node, offset: number): void { this.moveEnd(Boundary.at(node, offset)); }
  setStartBefore(node: Node): void { this.moveStart(Boundary.before(node)); }
  setStartAfter(node: Node): void { this.moveStart(Boundary.after(node)); }
  setEndBefore(node: Node): void { this.moveEnd(Boundary.before(node)); }
  setEndAfter(node: Node): void { this.moveEnd(Boundary.after(node)); }

  collapse(toStart = false): void {
    this.setBoundaries(toStart ? this.start : this.end);
  }

  selectNode(node: Node): void {
    this.setBoundaries(Boundary.before(node), Boundary.after(node));
  }

  selectNodeContents(node: Node): void {
    this.setBoundaries(Boundary.at(node, 0), Boundary.endOf(node));
  }

  compareBoundaryPoints(how: number, other: Range): number {
    if (![0, 1, 2, 3].includes(how)) throw new DOMException(`${how} is no way to compare two ranges`, 'NotSupportedError');
    this.checkTree(other.start.node);
    const own = how === Range.START_TO_END || how === Range.END_TO_END ? this.end : this.start;
    return own.compare(how >= Range.END_TO_END ? other.end : other.start);
  }

  comparePoint(node: Node, offset: number): number {
    this.checkTree(node);
    const point = Boundary.at(node, offset);
    return point.compare(this.start) < 0 ? -1 : Number(point.compare(this.end) > 0);
  }

  isPointInRange(node: Node, offset: number): boolean {
    return shareTree(node, this.start.node) && this.comparePoint(node, offset) === 0;
  }

  intersectsNode(node: Node): boolean {
    if (!shareTree(node, this.start.node)) return false;
    return !node.parentNode || (Boundary.before(node).compare(this.end) < 0 && Boundary.after(node).compare(this.start) > 0);
  }

  cloneContents(): DocumentFragment {
    return takeContents(this.start, this.end, false);
  }

  extractContents(): DocumentFragment {
    const { start, end, commonAncestorContainer: common } = this;
    const gap = start.node === common ? start : Boundary.after(childHolding(common, start.node));
    const contents = takeContents(start, end, true);
    this.setBoundaries(gap);
    return contents;
  }

  deleteContents(): void {
    const removed = this.extractContents();
    removed.replaceChildren();
  }

  /** https://dom.spec.whatwg.org/#concept-range-insert */
  insertNode(node: Node): void {
    const { node: container, textOffset, childAfter } = this.start;
    const parent = isText(container) ? container.parentNode : container;
    if (!parent || container === node) throw new DOMException('the node cannot go where the range starts', 'HierarchyRequestError');
    checkInsertion(node, parent, isText(container) ? container : childAfter, []);
    const next = isText(container) ? container.splitText(textOffset) : childAfter === node ? node.nextSibling : childAfter;
    parent.insertBefore(node, next);
    if (this.collapsed) this.setBoundaries(this.start, next ? Boundary.before(next) : Boundary.endOf(parent));
  }

  surroundContents(parent: Node): void {
    const [first, last] = [this.start.node, this.end.node].map((node) => (isText(node) ? node.parentNode : node));
    if (first !== last) throw new DOMException('the range holds only a part of an element', 'InvalidStateError');
    if ([NodeType.Document, NodeType.DocumentType, NodeType.DocumentFragment].includes(parent.nodeType)) {
      throw new DOMException(`${parent.nodeName} cannot surround a range`, 'InvalidNodeTypeError');
    }
    const contents = this.extractContents();
    if (isElement(parent)) parent.replaceChildren();
    this.insertNode(parent);
    parent.appendChild(contents);
    this.selectNode(parent);
  }

  /** https://html.spec.whatwg.org/#dom-range-createcontextualfragment */
  createContextualFragment(markup: string): DocumentFragment {
    const { node } = this.start;
    const context = isElement(node) ? node : node.parentElement;
    return parseFragment(context && !isHtmlElement(context, 'html') ? context : this.document.createElement('body'), markup);
  }

  cloneRange(): Range {
    const copy = new Range(this.document);
    copy.setBoundaries(this.start, this.end);
    return copy;
  }

  /** The standard keeps it, with no effect. */
  detach(): void {}

  getClientRects(): DOMRect[] {
    const rects = this.start.node.isConnected ? this.document.services.editing.rangeRects(this.start, this.end) : [];
    return rects.map(({ x, y, width, height }) => new DOMRect(x, y, width, height));
  }

  getBoundingClientRect(): DOMRect {
    return boundingRectOf(this.getClientRects());
  }

  override toString(): string {
    const { start, end } = this;
    let text = '';
    for (const node of nodesBetween(start, end)) if (isText(node)) text += node.data.slice(...offsetsBetween(node, start, end));
    return text;
  }

  /** They must be in one tree, and in order. */
  setBoundaries(start: Boundary, end = start): void {
    if (start.equals(this.start) && end.equals(this.end)) return;
    this.start = start;
    this.end = end;
    if (start.node.nodeDocument !== this.document) {
      this.document.liveRanges.delete(this.reference);
      this.document = start.node.nodeDocument;
      this.document.liveRanges.add(this.reference);
    }
    this.onChange?.();
  }

  follow(move: (boundary: Boundary) => Boundary): void {
    this.setBoundaries(move(this.start), move(this.end));
  }

  /** For a range of the engine's own, which no program has seen: it stops following changes. */
  release(): void {
    this.document.liveRanges.delete(this.reference);
  }

  private moveStart(start: Boundary): void {
    this.setBoundaries(start, shareTree(start.node, this.end.node) && start.compare(this.end) <= 0 ? this.end : start);
  }

  private moveEnd(end: Boundary): void {
    this.setBoundaries(shareTree(end.node, this.start.node) && end.compare(this.start) >= 0 ? this.start : end, end);
  }

  private checkTree(node: Node): void {
    if (!shareTree(node, this.start.node)) throw new DOMException('the range is in another tree', 'WrongDocumentError');
  }
}
