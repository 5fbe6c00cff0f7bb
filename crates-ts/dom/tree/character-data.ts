import { recordMutation } from '../observers/mutation-observer.ts';
import { type ChildNodeMembers, includeChildNode } from './child-node.ts';
import type { Document } from './document.ts';
import { insertOne } from './mutation.ts';
import { Node } from './node.ts';
import { isText, NodeType } from './traversal.ts';

export interface CharacterData extends ChildNodeMembers {}

/** https://dom.spec.whatwg.org/#interface-characterdata */
export abstract class CharacterData extends Node {
  declare private text: string;

  constructor(document: Document, nodeType: NodeType, data: string) {
    super(document, nodeType);
    this.text = data;
  }

  get data(): string {
    return this.text;
  }

  set data(value: string | null) {
    this.replaceData(0, this.text.length, value === null ? '' : value);
  }

  private write(text: string): void {
    const oldData = this.text;
    this.text = text;
    if (this.nodeDocument.hasMutationObservers) recordMutation({ type: 'characterData', target: this, oldValue: oldData });
    if (this.text === oldData || !isText(this)) return;
    if (this.isConnected) for (const observer of this.nodeDocument.observers) observer.textChanged(this, oldData);
    this.parentNode?.childrenChanged(this);
  }

  get length(): number {
    return this.text.length;
  }

  override get nodeValue(): string {
    return this.text;
  }

  override set nodeValue(value: string | null) {
    this.data = value ?? '';
  }

  override get textContent(): string {
    return this.text;
  }

  override set textContent(value: string | null) {
    this.data = value ?? '';
  }

  substringData(offset: number, count: number): string {
    const start = this.checkOffset(offset);
    return this.text.slice(start, start + (count >>> 0));
  }

  appendData(data: string): void {
    this.replaceData(this.length, 0, data);
  }

  insertData(offset: number, data: string): void {
    this.replaceData(offset, 0, data);
  }

  deleteData(offset: number, count: number): void {
    this.replaceData(offset, count, '');
  }

  replaceData(offset: number, count: number, data: string): void {
    const start = this.checkOffset(offset);
    const removed = Math.min(count >>> 0, this.length - start);
    const added = String(data);
    const { liveRanges } = this.nodeDocument;
    if (!liveRanges.isEmpty) liveRanges.follow((boundary) => boundary.withDataReplaced(this, start, removed, added.length));
    const { text } = this;
    this.write(start === text.length ? text + added : text.slice(0, start) + added + text.slice(start + removed));
  }

  private checkOffset(offset: number): number {
    if (offset >>> 0 <= this.length) return offset >>> 0;
    throw new DOMException(`the offset ${offset} is outside the ${this.length} characters of the node`, 'IndexSizeError');
  }
}
includeChildNode(CharacterData.prototype);

export class Text extends CharacterData {
  constructor(document: Document, data: string) {
    super(document, NodeType.Text, data);
  }

  get nodeName(): string {
    return '#text';
  }

  get wholeText(): string {
    let first: Text = this;
    while (isText(first.previousSibling)) first = first.previousSibling;
    let text = '';
    for (let node: Node | null = first; isText(node); node = node.nextSibling) text += node.data;
    return text;
  }

  splitText(offset: number): Text {
    const rest = new Text(this.nodeDocument, this.substringData(offset, this.length));
    if (this.parentNode) {
      insertOne(rest, this.parentNode, this.nextSibling);
      this.nodeDocument.liveRanges.follow((boundary) => boundary.withTextSplit(this, offset >>> 0, rest));
    }
    this.deleteData(offset, this.length);
    return rest;
  }

  /** For `normalize`. */
  absorbFollowingText(): void {
    for (let next = this.nextSibling; isText(next); next = this.nextSibling) {
      const [offset, absorbed] = [this.length, next];
      if (absorbed.length > 0) this.appendData(absorbed.data);
      this.nodeDocument.liveRanges.follow((boundary) => boundary.withTextJoined(this, offset, absorbed));
      absorbed.remove();
    }
  }

  shallowCopy(document: Document): Text {
    return new Text(document, this.data);
  }
}

export class Comment extends CharacterData {
  constructor(document: Document, data: string) {
    super(document, NodeType.Comment, data);
  }

  get nodeName(): string {
    return '#comment';
  }

  shallowCopy(document: Document): Comment {
    return new Comment(document, this.data);
  }
}
