import { DEFAULT_LIMITS, Diagnostics, type Limits } from '../../diagnostics/index.ts';
import { PerfCounters } from '../../perf/index.ts';
import { asOneChange } from '../custom/reactions.ts';
import { CustomElementRegistry } from '../custom/registry.ts';
import { ElementState } from '../element-state.ts';
import type { Event } from '../events/event.ts';
import { defineEventHandlers, type EventHandlers } from '../events/event-handlers.ts';
import type { EventReach, EventTarget } from '../events/event-target.ts';
import { HTML_DOCUMENT_MEMBERS, type HtmlDocumentMembers } from '../html/document-members.ts';
import { constructElement, hasOwnClass, type HTMLElementTagNameMap } from '../html/element-factory.ts';
import { setFocusedElement } from '../html/focus.ts';
import type { FormControl } from '../html/forms/form-control.ts';
import type { HTMLElement } from '../html/html-element.ts';
import type { ScriptHost } from '../html/script.ts';
import { InputState } from '../input-state.ts';
import { asciiLowercase, checkElementName, extractLocalName, HTML_NAMESPACE } from '../names.ts';
import { History } from '../navigation/history.ts';
import { Location } from '../navigation/location.ts';
import { DOCUMENT_EDITING, type DocumentEditing } from '../range/document-editing.ts';
import { LiveRanges } from '../range/live-ranges.ts';
import { type DocumentObserver, type DocumentServices, PAGELESS_SERVICES } from '../services.ts';
import { Comment, Text } from './character-data.ts';
import { include } from './child-node.ts';
import { ClassLists } from './class-lists.ts';
import { cloneTree } from './cloning.ts';
import { DocumentFragment } from './document-fragment.ts';
import { DocumentType } from './document-type.ts';
import type { Element } from './element.ts';
import { IdIndex } from './id-index.ts';
import { adopt } from './mutation.ts';
import type { Node } from './node.ts';
import { ParentNode } from './parent-node.ts';
import { STYLE_SHEET_MEMBERS, type StyleSheetMembers } from './style-sheets.ts';
import { findDescendant, findHtmlChild, isHtmlElement, isShadowRoot, NodeType, parentOrHost } from './traversal.ts';

export type DocumentMode = 'no-quirks' | 'limited-quirks' | 'quirks';

export interface DocumentOptions {
  readonly url?: string;
  readonly perf?: PerfCounters;
  readonly limits?: Limits;
  /** Takes what the parser drops or flattens. */
  readonly diagnostics?: Diagnostics;
  /** What its bytes were decoded from. */
  readonly encoding?: string;
  /** Whether its scripts will run. */
  readonly scripting?: boolean;
}

export interface Document extends DocumentEditing, HtmlDocumentMembers, StyleSheetMembers, EventHandlers {}

/** https://dom.spec.whatwg.org/#interface-document */
export class Document extends ParentNode {
  /** It follows the history. */
  URL: string;
  /** Where it was loaded from, which is where its resources are found. */
  readonly loadUrl: string;
  readonly hasScripting: boolean;
  readonly contentType: string;
  readonly characterSet: string;
  readonly isHtml: boolean;
  readonly perf: PerfCounters;
  readonly limits: Limits;
  readonly diagnostics: Diagnostics;
  readonly classLists: ClassLists;
  readonly observers: DocumentObserver[] = [];
  readonly liveRanges = new LiveRanges();
  readonly ids: IdIndex = new IdIndex(this);
  readonly input = new InputState();
  readonly customElements: CustomElementRegistry = new CustomElementRegistry(this);
  readonly history: History;
  readonly location: Location = new Location(this);
  readyState: 'loading' | 'interactive' | 'complete' = 'complete';
  scriptHost: ScriptHost | null = null;
  /** What `window.event` reads. */
  currentEvent: Event | undefined = undefined;
  services: DocumentServices = PAGELESS_SERVICES;
  mode: DocumentMode = 'no-quirks';
  /** The window, where events end. */
  window: EventTarget | null = null;
  /** The window as programs know it: the global object, once that stands for the window. */
  defaultView: EventTarget | null = null;
  /** While a test measures: whether the present call into the DOM comes from its tools, and not from the app. */
  isToolCalling: (() => boolean) | null = null;
  /** Bottom first. */
  topLayer: readonly Element[] = [];
  /** Not retargeted, as `activeElement` is. */
  focusedElement: Element | null = null;
  /** Grows with every change of a tree or an attribute. */
  version = 0;
  /** Whether any of its nodes has ever had a `MutationObserver`. */
  hasMutationObservers = false;
  /** Those that are connected, but for itself. */
  nodeCount = 0;
  /** The first `base` element with an `href`. Undefined while that has to be looked for. */
  baseElement: Element | null | undefined = null;
  /** The connected controls that have a `form` attribute, by its value. */
  readonly controlsNamingForms = new Map<string, Set<FormControl>>();
  /** What each live collection last found. A removal drops them all, so that none keeps a removed node alive. */
  collected: WeakMap<object, readonly Element[]> | null = null;

  constructor(options: DocumentOptions = {}, contentType = 'text/html') {
    super(null, NodeType.Document);
    this.URL = this.loadUrl = options.url ?? 'about:blank';
    this.hasScripting = options.scripting ?? false;
    this.history = new History(this);
    this.contentType = contentType;
    this.characterSet = options.encoding ?? 'UTF-8';
    this.isHtml = contentType === 'text/html';
    this.perf = options.perf ?? new PerfCounters();
    this.limits = options.limits ?? DEFAULT_LIMITS;
    this.diagnostics = options.diagnostics ?? new Diagnostics(this.limits);
    this.classLists = new ClassLists(this.perf);
    this.treeScope = this;
    this.isConnected = true;
  }

  get timeline(): DocumentServices['timeline'] {
    return this.services.timeline;
  }

  getAnimations(): ReturnType<DocumentServices['animationsOf']> {
    return this.services.animationsOf(this, true);
  }

  /** Runs a program's callback. What it throws is reported, as for a listener. */
  invoke(callback: () => unknown): void {
    try {
      this.watchResult(callback());
    } catch (error) {
      this.services.reportError(error);
    }
  }

  /** What an async callback throws is reported too: left alone, it would end the process. */
  watchResult(result: unknown): void {
    // A page's scripts have a `Promise` of their own.
    if ((result as Promise<unknown> | null)?.[Symbol.toStringTag] !== 'Promise') return;
    (result as Promise<unknown>).catch((error: unknown) => this.services.reportError(error));
  }

  /** Runs a query that changes nothing. A tool's is no part of the frame. */
  query<Result>(read: () => Result): Result {
    return this.isToolCalling?.() ? this.perf.uncounted(read) : read();
  }

  get nodeName(): string {
    return '#document';
  }

  get compatMode(): 'BackCompat' | 'CSS1Compat' {
    return this.mode === 'quirks' ? 'BackCompat' : 'CSS1Compat';
  }

  get doctype(): DocumentType | null {
    return [...this.childNodes].find((child) => child instanceof DocumentType) ?? null;
  }

  // As in TypeScript's own DOM types, these three are typed as present, though each can be removed.
  get documentElement(): HTMLElement {
    return this.firstElementChild as HTMLElement;
  }

  get head(): HTMLElement {
    return this.childOfHtml('head') as HTMLElement;
  }

  get body(): HTMLElement {
    return (this.childOfHtml('body') ?? this.childOfHtml('frameset')) as HTMLElement;
  }

  get scrollingElement(): Element | null {
    return this.mode === 'quirks' ? this.body : this.documentElement;
  }

  get activeElement(): Element | null {
    return (this.focusedElement?.retargetedFor(this) as Element | undefined) ?? this.body ?? this.documentElement;
  }

  get title(): string {
    return (this.titleElement()?.textContent.match(/[^\t\n\f\r ]+/g) ?? []).join(' ');
  }

  set title(value: string) {
    const element = this.titleElement() ?? this.head?.appendChild(this.createElement('title'));
    if (element) element.textContent = value;
  }

  /** https://html.spec.whatwg.org/#document-base-url */
  baseUrl(ownUrl = this.loadUrl): string {
    if (this.baseElement === undefined) {
      this.baseElement = findDescendant(this, (each) => isHtmlElement(each, 'base') && each.hasAttribute('href'));
    }
    const href = this.baseElement?.getAttribute('href');
    return href && URL.canParse(href, ownUrl) ? new URL(href, ownUrl).href : ownUrl;
  }

  hasFocus(): boolean {
    return this.defaultView !== null && this.input.isWindowFocused;
  }

  getElementById<Kind extends Element = HTMLElement>(id: string): Kind | null {
    return this.ids.get(String(id)) as Kind | null;
  }

  elementFromPoint(x: number, y: number): Element | null {
    if (!Number.isFinite(x) || !Number.isFinite(y)) throw new TypeError(`the point (${x}, ${y}) is not finite`);
    return (this.services.elementFromPoint(x, y)?.retargetedFor(this) as Element | undefined) ?? null;
  }

  createElement<Tag extends keyof HTMLElementTagNameMap>(name: Tag): HTMLElementTagNameMap[Tag];
  createElement(name: string): HTMLElement;
  createElement(name: string): Element {
    if (this.isHtml && hasOwnClass(name)) return this.newElement(name, HTML_NAMESPACE);
    checkElementName(name);
    return this.upgraded(this.isHtml ? this.newElement(asciiLowercase(name), HTML_NAMESPACE) : this.newElement(name, null));
  }

  createElementNS(namespace: string | null, qualifiedName: string): Element {
    const localName = extractLocalName(namespace || null, qualifiedName, checkElementName);
    const prefix = localName === qualifiedName ? null : qualifiedName.slice(0, -localName.length - 1);
    return this.upgraded(this.newElement(localName, namespace || null).initializeAttributes([], prefix));
  }

  /** As `createElementNS`, for a name that needs no check. */
  newElement(localName: string, namespace: string | null): Element {
    return constructElement(this, localName, namespace);
  }

  createTextNode(data: string): Text {
    return new Text(this, String(data));
  }

  createComment(data: string): Comment {
    return new Comment(this, String(data));
  }

  createDocumentFragment(): DocumentFragment {
    return new DocumentFragment(this);
  }

  importNode<Kind extends Node>(node: Kind, deep = false): Kind {
    if (node.nodeType === NodeType.Document) throw new DOMException('a document cannot be imported', 'NotSupportedError');
    return this.upgraded(cloneTree(node, this, deep)) as Kind;
  }

  adoptNode<Kind extends Node>(node: Kind): Kind {
    if (node.nodeType === NodeType.Document) throw new DOMException('a document cannot be adopted', 'NotSupportedError');
    if (isShadowRoot(node)) throw new DOMException('a shadow root cannot be adopted', 'HierarchyRequestError');
    asOneChange(() => adopt(node, this));
    return node;
  }

  /** https://drafts.csswg.org/css-position-4/#top-manip */
  setInTopLayer(element: Element, isIn: boolean): void {
    if (!isIn && !this.topLayer.includes(element)) return;
    this.topLayer = [...this.topLayer.filter((each) => each !== element), ...(isIn ? [element] : [])];
    for (const observer of this.observers) observer.topLayerChanged?.(element);
  }

  /** Takes the focus, `:target` and the top layer from a subtree that is about to be removed. */
  subtreeWillLeave(root: Node): void {
    if (this.focusedElement && isWithin(this.focusedElement, root)) setFocusedElement(this, null);
    if (isWithin(this.input.focusStart, root)) this.input.focusStart = nodeBefore(root);
    if (isWithin(this.input.target, root)) {
      this.input.target?.setStateFlag(ElementState.Target, false);
      this.input.target = null;
    }
    for (const element of this.topLayer) {
      if (!isWithin(element, root)) continue;
      element.setStateFlag(ElementState.Modal, false);
      element.setStateFlag(ElementState.PopoverOpen, false);
      this.setInTopLayer(element, false);
    }
  }

  /** A document that no page shows, in which selectors and `element.style` work as they do here. */
  newInertDocument(contentType: string): Document {
    return this.shareServicesWith(new Document({ url: this.URL, limits: this.limits }, contentType));
  }

  shareServicesWith(inert: Document): Document {
    const { compileSelector, inlineStyle, reportError } = this.services;
    inert.services = { ...PAGELESS_SERVICES, compileSelector, inlineStyle, reportError };
    return inert;
  }

  shallowCopy(): Document {
    const copy = this.newInertDocument(this.contentType);
    copy.mode = this.mode;
    return copy;
  }

  override eventParent(event: EventReach): EventTarget | null {
    return event.type === 'load' ? null : this.window;
  }

  private upgraded<Kind extends Node>(node: Kind): Kind {
    this.customElements.upgrade(node);
    return node;
  }

  private childOfHtml(localName: string): Element | null {
    return isHtmlElement(this.firstElementChild, 'html') ? findHtmlChild(this.firstElementChild, localName) : null;
  }

  private titleElement(): Element | null {
    return findDescendant(this, (element) => isHtmlElement(element, 'title'));
  }
}
defineEventHandlers(Document.prototype);
include(Document.prototype, HTML_DOCUMENT_MEMBERS);
include(Document.prototype, STYLE_SHEET_MEMBERS);
Object.defineProperties(Document.prototype, Object.getOwnPropertyDescriptors(DOCUMENT_EDITING));

function nodeBefore({ previousSibling, parentNode }: Node): Node | null {
  let node = previousSibling;
  while (node?.lastChild) node = node.lastChild;
  return node ?? (isShadowRoot(parentNode) ? parentNode.host : parentNode);
}

function isWithin(node: Node | null, root: Node): boolean {
  while (node && node !== root) node = parentOrHost(node);
  return node === root;
}
