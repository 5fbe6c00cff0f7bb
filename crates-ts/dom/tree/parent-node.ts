import type { HTMLElement } from '../html/html-element.ts';
import type { HTMLElementTagNameMap } from '../html/element-factory.ts';
import { asciiLowercase, HTML_NAMESPACE, parseTokens } from '../names.ts';
import { type NodeOrText, toOneNode } from './child-node.ts';
import { HTMLCollection, liveDescendants, NodeList } from './collections.ts';
import type { Document } from './document.ts';
import type { Element } from './element.ts';
import { preInsert, replaceAll } from './mutation.ts';
import { Node } from './node.ts';
import { elementAtOrAfter, elementAtOrBefore, filterDescendants, findDescendant, isText, nextInTree, NodeType } from './traversal.ts';

/** https://dom.spec.whatwg.org/#interface-parentnode */
export abstract class ParentNode extends Node {
  constructor(document: Document | null, nodeType: NodeType) {
    super(document, nodeType);
    this.firstChild = null;
    this.lastChild = null;
    this.childLists = null;
  }

  get children(): HTMLCollection {
    return (this.lists().children ??= new HTMLCollection(this.newChildCursor<Element>(true)));
  }

  get childElementCount(): number {
    return this.children.length;
  }

  get firstElementChild(): Element | null {
    return elementAtOrAfter(this.firstChild);
  }

  get lastElementChild(): Element | null {
    return elementAtOrBefore(this.lastChild);
  }

  override get textContent(): string {
    if (this.nodeType === NodeType.Document) return null as never;
    let text = '';
    for (let node = this.firstChild; node; node = nextInTree(node, this)) if (isText(node)) text += node.data;
    return text;
  }

  override set textContent(value: string | null) {
    if (this.nodeType === NodeType.Document) return;
    const text = String(value ?? '');
    replaceAll(text === '' ? null : this.nodeDocument.createTextNode(text), this);
  }

  append(...items: NodeOrText[]): void {
    preInsert(toOneNode(items, this.nodeDocument), this, null);
  }

  prepend(...items: NodeOrText[]): void {
    preInsert(toOneNode(items, this.nodeDocument), this, this.firstChild);
  }

  replaceChildren(...items: NodeOrText[]): void {
    replaceAll(toOneNode(items, this.nodeDocument), this);
  }

  querySelector<Tag extends keyof HTMLElementTagNameMap>(selector: Tag): HTMLElementTagNameMap[Tag] | null;
  querySelector<Kind extends Element = HTMLElement>(selector: string): Kind | null;
  querySelector(selector: string): Element | null {
    return this.nodeDocument.query(() => findDescendant(this, this.selectorTest(selector)));
  }

  querySelectorAll<Tag extends keyof HTMLElementTagNameMap>(selector: Tag): NodeList<HTMLElementTagNameMap[Tag]>;
  querySelectorAll<Kind extends Element = HTMLElement>(selector: string): NodeList<Kind>;
  querySelectorAll(selector: string): NodeList<Element> {
    return new NodeList(this.nodeDocument.query(() => filterDescendants(this, this.selectorTest(selector))));
  }

  getElementsByTagName(name: string): HTMLCollection {
    const htmlName = asciiLowercase(name);
    return liveDescendants(this, (each) => name === '*' || each.qualifiedName === (each.namespaceURI === HTML_NAMESPACE ? htmlName : name));
  }

  getElementsByClassName(names: string): HTMLCollection {
    const fold = this.nodeDocument.mode === 'quirks' ? asciiLowercase : String;
    const wanted = parseTokens(fold(names));
    const hasAll = ({ classTokens: classNames }: Element): boolean => wanted.every((name) => classNames.some((own) => fold(own) === name));
    return liveDescendants(this, (element) => wanted.length > 0 && hasAll(element));
  }

  protected selectorTest(selector: string): (element: Element) => boolean {
    const matches = this.nodeDocument.services.compileSelector(String(selector));
    return (element) => matches(element, this);
  }
}
