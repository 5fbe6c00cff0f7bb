// https://html.spec.whatwg.org/#dom-parsing-and-serialization
import { asciiLowercase } from '../names.ts';
import { parseFragment, serializeChildren, serializeNode } from '../parsing/html.ts';
import type { Element } from './element.ts';
import { isInTemplate, replaceAll, templateContentOf } from './mutation.ts';
import type { Node } from './node.ts';
import { isElement, isHtmlElement, NodeType } from './traversal.ts';

export type InsertPosition = 'beforebegin' | 'afterbegin' | 'beforeend' | 'afterend';

export interface MarkupMembers {
  innerHTML: string;
  outerHTML: string;
  insertAdjacentElement<Kind extends Element>(position: InsertPosition, element: Kind): Kind | null;
  insertAdjacentText(position: InsertPosition, text: string): void;
  insertAdjacentHTML(position: InsertPosition, html: string): void;
}

function placeOf(element: Element, position: string): [parent: Node | null, next: Node | null] {
  switch (asciiLowercase(position)) {
    case 'beforebegin': return [element.parentNode, element];
    case 'afterbegin': return [element, element.firstChild];
    case 'beforeend': return [element, null];
    case 'afterend': return [element.parentNode, element.nextSibling];
    default: throw new DOMException(`"${position}" is not beforebegin, afterbegin, beforeend or afterend`, 'SyntaxError');
  }
}

function checkParent(parent: Node | null): Node {
  if (parent && parent.nodeType !== NodeType.Document) return parent;
  throw new DOMException('the element has no parent that can take markup', 'NoModificationAllowedError');
}

export const MARKUP_MEMBERS: MarkupMembers & ThisType<Element> = {
  get innerHTML() {
    return serializeChildren(this);
  },
  set innerHTML(html) {
    replaceAll(parseFragment(this, html), templateContentOf(this) ?? this);
    if (!this.isConnected && !isInTemplate(this)) this.nodeDocument.customElements.upgrade(this);
  },
  get outerHTML() {
    return serializeNode(this);
  },
  set outerHTML(html) {
    if (!this.parentNode) return;
    const parent = checkParent(this.parentNode);
    parent.replaceChild(parseFragment(isElement(parent) ? parent : this.nodeDocument.createElement('body'), html), this);
  },
  insertAdjacentElement(position, element) {
    const [parent, next] = placeOf(this, position);
    return parent?.insertBefore(element, next) ?? null;
  },
  insertAdjacentText(position, text) {
    const [parent, next] = placeOf(this, position);
    parent?.insertBefore(this.nodeDocument.createTextNode(text), next);
  },
  insertAdjacentHTML(position, html) {
    const [place, next] = placeOf(this, position);
    const parent = checkParent(place);
    const context = isElement(parent) && !isHtmlElement(parent, 'html') ? parent : this.nodeDocument.createElement('body');
    parent.insertBefore(parseFragment(context, html), next);
  },
};
