import { html, type Token, type TreeAdapter, type TreeAdapterTypeMap } from 'parse5';
import type { HTMLScriptElement } from '../html/script.ts';
import type { HTMLTemplateElement } from '../html/template.ts';
import type { Comment, Text } from '../tree/character-data.ts';
import type { Document } from '../tree/document.ts';
import type { DocumentFragment } from '../tree/document-fragment.ts';
import { DocumentType } from '../tree/document-type.ts';
import type { Attribute, Element } from '../tree/element.ts';
import { insertOne, remove } from '../tree/mutation.ts';
import type { Node } from '../tree/node.ts';
import { isElement, isText, NodeType } from '../tree/traversal.ts';

export type NodeTypes = TreeAdapterTypeMap<
  Node, Node, Node, Node, DocumentFragment, Element, Comment, Text, HTMLTemplateElement, DocumentType
>;

/** Deviation, as in Chromium: elements nested deeper than this in markup become siblings. */
const DEEPEST_NESTING = 512;

function toAttribute({ name, prefix, namespace, value }: Token.Attribute): Attribute {
  return { name: prefix ? `${prefix}:${name}` : name, localName: name, namespaceURI: namespace ?? null, value };
}

/** Lets parse5 build and read the nodes of one document. */
export class DomTreeAdapter implements TreeAdapter<NodeTypes> {
  /** Gives the line that the parser has reached. */
  currentLine: (() => number) | null = null;
  readonly shadowTemplates: HTMLTemplateElement[] = [];
  private readonly document: Document;
  private depth = 0;

  constructor(document: Document) {
    this.document = document;
  }

  createDocument(): Document { return this.document; }
  createDocumentFragment(): DocumentFragment { return this.document.createDocumentFragment(); }
  createCommentNode(data: string): Comment { return this.document.createComment(data); }
  createTextNode(data: string): Text { return this.document.createTextNode(data); }

  createElement(localName: string, namespace: html.NS, attributes: Token.Attribute[]): Element {
    const element = this.document.newElement(localName, namespace).initializeAttributes(attributes.map(toAttribute));
    element.sourceLine = this.currentLine?.() ?? 0;
    if (localName === 'script') (element as HTMLScriptElement).hasStarted = true;
    const isShadowTemplate = localName === 'template' && namespace === html.NS.HTML && element.hasAttribute('shadowrootmode');
    if (isShadowTemplate) this.shadowTemplates.push(element as HTMLTemplateElement);
    return element;
  }

  onItemPush(): void { this.depth++; }
  onItemPop(): void { this.depth--; }

  appendChild(parent: Node, node: Node): void {
    insertOne(node, this.depth > DEEPEST_NESTING ? (parent.parentNode ?? parent) : parent, null);
  }

  insertBefore(parent: Node, node: Node, next: Node): void { insertOne(node, parent, next); }
  detachNode(node: Node): void { remove(node); }
  insertText(parent: Node, text: string): void { this.insertTextBefore(parent, text, null); }

  insertTextBefore(parent: Node, text: string, next: Node | null): void {
    const previous = next ? next.previousSibling : parent.lastChild;
    if (isText(previous)) previous.appendData(text);
    else insertOne(this.createTextNode(text), parent, next);
  }

  adoptAttributes(element: Element, attributes: Token.Attribute[]): void {
    for (const attribute of attributes) if (!element.hasAttribute(attribute.name)) element.addAttribute(toAttribute(attribute));
  }

  /** A template makes its own content. */
  setTemplateContent(): void {}
  getTemplateContent(template: HTMLTemplateElement): DocumentFragment { return template.content; }

  setDocumentType(document: Node, name: string, publicId: string, systemId: string): void {
    insertOne(new DocumentType(this.document, name, publicId, systemId), document, null);
  }

  setDocumentMode(_document: Node, mode: html.DOCUMENT_MODE): void { this.document.mode = mode; }
  getDocumentMode(): html.DOCUMENT_MODE { return this.document.mode as html.DOCUMENT_MODE; }
  getFirstChild(node: Node): Node | null { return node.firstChild; }
  getParentNode(node: Node): Node | null { return node.parentNode; }

  getChildNodes(node: Node): Node[] {
    const children: Node[] = [];
    for (let child = node.firstChild; child; child = child.nextSibling) children.push(child);
    return children;
  }

  getAttrList(element: Element): Token.Attribute[] {
    return element.attributeList.map(({ name, value }) => ({ name, value }));
  }

  getTagName(element: Element): string { return element.qualifiedName; }
  getNamespaceURI(element: Element): html.NS { return element.namespaceURI as html.NS; }
  getTextNodeContent(node: Text): string { return node.data; }
  getCommentNodeContent(node: Comment): string { return node.data; }
  getDocumentTypeNodeName(doctype: DocumentType): string { return doctype.name; }
  getDocumentTypeNodePublicId(doctype: DocumentType): string { return doctype.publicId; }
  getDocumentTypeNodeSystemId(doctype: DocumentType): string { return doctype.systemId; }
  isTextNode(node: Node): node is Text { return isText(node); }
  isCommentNode(node: Node): node is Comment { return node.nodeType === NodeType.Comment; }
  isDocumentTypeNode(node: Node): node is DocumentType { return node.nodeType === NodeType.DocumentType; }
  isElementNode(node: Node): node is Element { return isElement(node); }

  // parse5's full locations are never asked for: they slow parsing, and a line is all that diagnostics need.
  setNodeSourceCodeLocation(): void {}
  getNodeSourceCodeLocation(): null { return null; }
  updateNodeSourceCodeLocation(): void {}
}
