import type { HTMLElement } from '../html/html-element.ts';
import type { Document } from './document.ts';
import type { Element } from './element.ts';
import { ParentNode } from './parent-node.ts';
import { findDescendant, NodeType } from './traversal.ts';

/** https://dom.spec.whatwg.org/#interface-documentfragment */
export class DocumentFragment extends ParentNode {
  /** The template or the shadow host that this belongs to. */
  readonly owningElement: Element | null;

  constructor(document: Document, owningElement: Element | null = null) {
    super(document, NodeType.DocumentFragment);
    this.owningElement = owningElement;
  }

  get nodeName(): string {
    return '#document-fragment';
  }

  getElementById(id: string): HTMLElement | null {
    if (this.treeScope) return this.treeScope.ids.get(id) as HTMLElement | null;
    return id === '' ? null : (findDescendant(this, (element) => element.id === id) as HTMLElement | null);
  }

  shallowCopy(document: Document): DocumentFragment {
    return new DocumentFragment(document);
  }
}
