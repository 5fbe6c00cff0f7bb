import { type ElementCreationContext, html, type Token, type TreeAdapter, type TreeAdapterTypeMap } from 'parse5';
import { limitError } from '../../diagnostics/index.ts';
import type { HTMLFormElement } from '../html/forms/form.ts';
import type { FormControl } from '../html/forms/form-control.ts';
import type { HTMLScriptElement } from '../html/script.ts';
import type { HTMLTemplateElement } from '../html/template.ts';
import type { Comment, Text } from '../tree/character-data.ts';
import type { Document } from '../tree/document.ts';
import type { DocumentFragment } from '../tree/document-fragment.ts';
import { DocumentType } from '../tree/document-type.ts';
import type { Attribute, Element } from '../tree/element.ts';
import { insertOne, remove, sizeOf } from '../tree/mutation.ts';
import type { Node } from '../tree/node.ts';
import { isElement, isHtmlElement, isText, NodeType } from '../tree/traversal.ts';
import { MarkupLimits } from './markup-limits.ts';

export type NodeTypes = TreeAdapterTypeMap<
  Node, Node, Node, Node, DocumentFragment, Element, Comment, Text, HTMLTemplateElement, DocumentType
>;

type MaybeControl = Element & Partial<Pick<FormControl, 'parsedWithin'>>;

/** V8 compares a string that has been a property's key by its address alone. Tag and attribute names are compared all the time. */
const internalized = (name: string): string => Object.keys({ [name]: 0 })[0];
const MOST_NAMES = 1000;
const STEPS_TO_ADD_ELEMENT = 4;
/** parse5 writes the prefixes of these itself. */
const PREFIXED_NAMESPACES = new Set<string | null>([html.NS.XML, html.NS.XMLNS, html.NS.XLINK]);

function countLineFeeds(text: string): number {
  let count = 0;
  for (let index = text.indexOf('\n'); index >= 0; index = text.indexOf('\n', index + 1)) count++;
  return count;
}

/** Lets parse5 build and read the nodes of one document. */
export class DomTreeAdapter implements TreeAdapter<NodeTypes> {
  /** Gives the line that the parser has reached. */
  currentLine: (() => number) | null = null;
  /** Those of the last start tag. An element with others is one that the parser has thought up or copied. */
  tagAttributes: readonly Token.Attribute[] | null = null;
  readonly shadowTemplates: HTMLTemplateElement[] = [];
  private readonly document: Document;
  private readonly limits: MarkupLimits;
  private readonly names = new Map<string, string>();
  private depth = 0;
  private repairsLeft: number;

  constructor(document: Document) {
    this.document = document;
    this.limits = new MarkupLimits(document);
    this.repairsLeft = document.limits.markupRepairs;
  }

  createDocument(): Document { return this.document; }
  createDocumentFragment(): DocumentFragment { return this.document.createDocumentFragment(); }

  createCommentNode(data: string): Comment {
    this.limits.addNodes(1);
    return this.document.createComment(data);
  }

  createTextNode(data: string): Text {
    this.limits.addNodes(1);
    return this.document.createTextNode(data);
  }

  createElement(tagName: string, namespace: html.NS, attributes: Token.Attribute[]): Element {
    this.limits.addNodes(1);
    if (attributes !== this.tagAttributes) this.chargeRepairs(STEPS_TO_ADD_ELEMENT + attributes.length);
    const localName = this.sharedName(tagName);
    const element = this.document.newElement(localName, namespace);
    if (attributes.length > 0) element.initializeAttributes(this.toAttributes(this.limits.fitting(attributes, localName)));
    element.sourceLine = this.currentLine?.() ?? 0;
    if (localName === 'script') (element as HTMLScriptElement).hasStarted = true;
    const isShadowTemplate = localName === 'template' && namespace === html.NS.HTML && element.hasAttribute('shadowrootmode');
    if (isShadowTemplate) this.shadowTemplates.push(element as HTMLTemplateElement);
    return element;
  }

  /** https://html.spec.whatwg.org/#create-an-element-for-the-token */
  onElementCreated(element: Element, { intendedParent, formElement, isInTemplate }: ElementCreationContext<NodeTypes>): void {
    if (formElement && !isInTemplate) (element as MaybeControl).parsedWithin?.(formElement as HTMLFormElement, intendedParent);
  }

  onItemPush(): void { this.depth++; }
  onItemPop(): void { this.depth--; }

  /** Deviation, as in Chromium: what is nested too deeply becomes a sibling. It must not leave a template, so there it is dropped. */
  appendChild(parent: Node, node: Node): void {
    if (!this.limits.isTooDeep(this.depth)) insertOne(node, parent, null);
    else if (parent.nodeType !== NodeType.DocumentFragment) insertOne(node, parent.parentElement ?? parent, null);
  }

  insertBefore(parent: Node, node: Node, next: Node): void { insertOne(node, parent, next); }

  detachNode(node: Node): void {
    this.chargeRepairs(sizeOf([node]));
    remove(node);
  }

  insertText(parent: Node, text: string): void { this.insertTextBefore(parent, text, null); }

  insertTextBefore(parent: Node, text: string, next: Node | null): void {
    if (isHtmlElement(parent, 'textarea')) this.limits.addNodes(2 * countLineFeeds(text));
    const previous = next ? next.previousSibling : parent.lastChild;
    if (isText(previous)) previous.appendData(text);
    else insertOne(this.createTextNode(text), parent, next);
  }

  adoptAttributes(element: Element, attributes: Token.Attribute[]): void {
    const { localName, attributeList: { length } } = element;
    // Each is looked for among those that it has.
    this.chargeRepairs(attributes.length * (1 + (length >> 6)));
    const missing = attributes.filter(({ name }) => !element.hasAttribute(name));
    for (const attribute of this.limits.fitting(missing, localName, length)) element.addAttribute(this.toAttribute(attribute));
  }

  /** The result of parsing a fragment. */
  takeChildren(root: Node): DocumentFragment {
    const fragment = this.createDocumentFragment();
    while (root.firstChild) insertOne(root.firstChild, fragment, null);
    return fragment;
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
    return element.attributeList.map(({ name, localName, namespaceURI, value }) =>
      (PREFIXED_NAMESPACES.has(namespaceURI) ? { name: localName, namespace: namespaceURI as string, value } : { name, value }));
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

  private toAttributes(attributes: readonly Token.Attribute[]): readonly Attribute[] {
    const { name, namespace, value } = attributes[0];
    if (attributes.length === 1 && name === 'class' && !namespace) return this.document.classLists.get(value).alone;
    return attributes.map((attribute) => this.toAttribute(attribute));
  }

  private toAttribute({ name, prefix, namespace, value }: Token.Attribute): Attribute {
    if (name === 'class' && !namespace) return this.document.classLists.get(value).attribute;
    const localName = this.sharedName(name);
    return { name: prefix ? this.sharedName(`${prefix}:${name}`) : localName, localName, namespaceURI: namespace ?? null, value };
  }

  private sharedName(name: string): string {
    const known = this.names.get(name);
    if (known !== undefined || this.names.size === MOST_NAMES) return known ?? name;
    const shared = internalized(name);
    this.names.set(shared, shared);
    return shared;
  }

  private chargeRepairs(steps: number): void {
    this.repairsLeft -= steps;
    if (this.repairsLeft < 0) throw limitError(this.document.limits, 'markupRepairs', 'the repair of misnested tags');
  }
}
