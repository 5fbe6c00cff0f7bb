import { type ChildNodeMembers, includeChildNode } from './child-node.ts';
import type { Document } from './document.ts';
import { Node } from './node.ts';
import { NodeType } from './traversal.ts';

export interface DocumentType extends ChildNodeMembers {}

/** https://dom.spec.whatwg.org/#interface-documenttype */
export class DocumentType extends Node {
  readonly name: string;
  readonly publicId: string;
  readonly systemId: string;

  constructor(document: Document, name: string, publicId: string, systemId: string) {
    super(document, NodeType.DocumentType);
    this.name = name;
    this.publicId = publicId;
    this.systemId = systemId;
  }

  get nodeName(): string {
    return this.name;
  }

  shallowCopy(document: Document): DocumentType {
    return new DocumentType(document, this.name, this.publicId, this.systemId);
  }
}
includeChildNode(DocumentType.prototype);
