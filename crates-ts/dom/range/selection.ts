import type { Document } from '../tree/document.ts';
import type { Node } from '../tree/node.ts';
import { Boundary } from './boundary.ts';
import { Range } from './range.ts';

/** https://w3c.github.io/selection-api/#selection-interface */
export class Selection {
  private readonly document: Document;
  private range: Range | null = null;
  private isBackward = false;
  /** A program may hold the range, which must then stay where it is when the selection moves on. */
  private isRangeShared = false;

  constructor(document: Document) {
    this.document = document;
  }

  get anchor(): Boundary | null {
    return (this.isBackward ? this.range?.end : this.range?.start) ?? null;
  }

  get focus(): Boundary | null {
    return (this.isBackward ? this.range?.start : this.range?.end) ?? null;
  }

  get start(): Boundary | null { return this.range?.start ?? null; }
  get end(): Boundary | null { return this.range?.end ?? null; }
  get anchorNode(): Node | null { return this.anchor?.node ?? null; }
  get anchorOffset(): number { return this.anchor?.offset ?? 0; }
  get focusNode(): Node | null { return this.focus?.node ?? null; }
  get focusOffset(): number { return this.focus?.offset ?? 0; }
  get isCollapsed(): boolean { return this.range?.collapsed ?? true; }
  get rangeCount(): number { return this.range ? 1 : 0; }

  get type(): 'None' | 'Caret' | 'Range' {
    return !this.range ? 'None' : this.isCollapsed ? 'Caret' : 'Range';
  }

  get direction(): 'none' | 'forward' | 'backward' {
    return this.isCollapsed ? 'none' : this.isBackward ? 'backward' : 'forward';
  }

  getRangeAt(index: number): Range {
    if (index >>> 0 !== 0 || !this.range) throw new DOMException(`the selection has no range ${index}`, 'IndexSizeError');
    this.isRangeShared = true;
    return this.range;
  }

  addRange(range: Range): void {
    if (this.range || !this.holds(range.start)) return;
    this.setRange(range);
    this.isRangeShared = true;
    this.document.services.editing.selectionPlaced();
  }

  removeRange(range: Range): void {
    if (range !== this.range) throw new DOMException('the range is not that of the selection', 'NotFoundError');
    this.setRange(null);
  }

  removeAllRanges(): void {
    if (this.range) this.setRange(null);
  }

  empty(): void {
    this.removeAllRanges();
  }

  collapse(node: Node | null, offset = 0): void {
    if (node === null) this.removeAllRanges();
    else this.select(Boundary.at(node, offset));
  }

  setPosition(node: Node | null, offset = 0): void {
    this.collapse(node, offset);
  }

  collapseToStart(): void {
    this.select(this.checkedRange().start);
  }

  collapseToEnd(): void {
    this.select(this.checkedRange().end);
  }

  extend(node: Node, offset = 0): void {
    this.checkedRange();
    this.select(this.anchor as Boundary, Boundary.at(node, offset));
  }

  setBaseAndExtent(anchorNode: Node, anchorOffset: number, focusNode: Node, focusOffset: number): void {
    this.select(Boundary.at(anchorNode, anchorOffset), Boundary.at(focusNode, focusOffset));
  }

  selectAllChildren(node: Node): void {
    this.select(Boundary.at(node, 0), node.lastChild ? Boundary.endOf(node) : Boundary.startOf(node));
  }

  modify(alter = '', direction = '', granularity = ''): void {
    this.document.services.editing.modifySelection(alter.toLowerCase(), direction.toLowerCase(), granularity.toLowerCase());
  }

  deleteFromDocument(): void {
    this.range?.deleteContents();
  }

  containsNode(node: Node, allowPartialContainment = false): boolean {
    const { range } = this;
    if (!range || node.treeScope !== range.start.node.treeScope) return false;
    const [first, last] = [Boundary.startOf(node), Boundary.endOf(node)];
    const [afterStart, beforeEnd] = allowPartialContainment ? [last, first] : [first, last];
    return range.start.compare(afterStart) <= 0 && range.end.compare(beforeEnd) >= 0;
  }

  /** The text as it is shown, that of a focused text control included. */
  toString(): string {
    return this.document.services.editing.selectedText() ?? this.range?.toString() ?? '';
  }

  select(anchor: Boundary, focus = anchor): void {
    if (!this.holds(anchor) || !this.holds(focus)) return;
    if (anchor.node.treeScope !== focus.node.treeScope) return this.select(focus);
    const isSame = this.anchor?.equals(anchor) && this.focus?.equals(focus);
    const isBackward = anchor.compare(focus) > 0;
    const range = new Range(this.document);
    range.setBoundaries(isBackward ? focus : anchor, isBackward ? anchor : focus);
    this.setRange(range, isBackward, !isSame);
    this.document.services.editing.selectionPlaced();
  }

  private setRange(range: Range | null, isBackward = false, hasMoved = true): void {
    if (this.range) this.range.onChange = null;
    if (!this.isRangeShared) this.range?.release();
    this.range = range;
    this.isBackward = isBackward;
    this.isRangeShared = false;
    if (range) range.onChange = (): void => this.rangeChanged(range);
    if (hasMoved) this.document.services.editing.selectionChanged(this.document);
  }

  private rangeChanged(range: Range): void {
    if (this.holds(range.start)) this.document.services.editing.selectionChanged(this.document);
    else this.setRange(null);
  }

  private holds({ node }: Boundary): boolean {
    return node.isConnected && node.nodeDocument === this.document;
  }

  private checkedRange(): Range {
    if (!this.range) throw new DOMException('nothing is selected', 'InvalidStateError');
    return this.range;
  }
}
