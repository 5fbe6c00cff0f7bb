// What HTML, and the DOM's older parts, add to a document. https://html.spec.whatwg.org/#the-document-object
import { CustomEvent, Event } from '../events/event.ts';
import { MouseEvent } from '../events/mouse-events.ts';
import { FocusEvent, KeyboardEvent, UIEvent } from '../events/ui-events.ts';
import { CookieJar } from '../navigation/cookies.ts';
import { parseHtmlInto } from '../parsing/html.ts';
import { type HTMLCollection, liveDescendants, NodeList } from '../tree/collections.ts';
import type { Document } from '../tree/document.ts';
import type { Element } from '../tree/element.ts';
import type { Node } from '../tree/node.ts';
import { filterDescendants, isHtmlElement } from '../tree/traversal.ts';
import { type Filter, NodeIterator, TreeWalker } from '../tree/tree-walker.ts';
import type { HTMLScriptElement } from './script.ts';

export interface HtmlDocumentMembers extends Readonly<Record<'forms' | 'images' | 'links' | 'scripts', HTMLCollection>> {
  cookie: string;
  dir: string;
  readonly documentURI: string;
  readonly referrer: string;
  readonly hidden: boolean;
  readonly visibilityState: 'visible' | 'hidden';
  readonly currentScript: HTMLScriptElement | null;
  readonly implementation: { createHTMLDocument(title?: string): Document; hasFeature(): true };
  getElementsByName(name: string): NodeList<Element>;
  createEvent(kind: string): Event;
  createTreeWalker(root: Node, whatToShow?: number, filter?: Filter): TreeWalker;
  createNodeIterator(root: Node, whatToShow?: number, filter?: Filter): NodeIterator;
  write(...html: string[]): void;
  writeln(...html: string[]): void;
}

const EVENT_KINDS = new Map<string, new (type: string) => Event>(Object.entries({
  event: Event, htmlevent: Event, customevent: CustomEvent, uievent: UIEvent, mouseevent: MouseEvent, focusevent: FocusEvent,
  keyboardevent: KeyboardEvent,
}));

const cookieJars = new WeakMap<Document, CookieJar>();
const tagged = (document: Document, tag: string): HTMLCollection => liveDescendants(document, (each) => isHtmlElement(each, tag));

export const HTML_DOCUMENT_MEMBERS: HtmlDocumentMembers & ThisType<Document> = {
  get cookie() { return cookieJars.get(this)?.read() ?? ''; },
  set cookie(line) {
    const jar = cookieJars.get(this) ?? new CookieJar();
    cookieJars.set(this, jar);
    jar.write(String(line));
  },
  get dir() { return this.documentElement?.dir ?? ''; },
  set dir(dir) { this.documentElement?.setAttribute('dir', dir); },
  get documentURI() { return this.URL; },
  referrer: '',
  get hidden() { return this.window === null; },
  get visibilityState() { return this.hidden ? 'hidden' : 'visible'; },
  get currentScript() { return this.scriptHost?.currentScript ?? null; },
  get forms() { return tagged(this, 'form'); },
  get images() { return tagged(this, 'img'); },
  get scripts() { return tagged(this, 'script'); },
  get links() { return liveDescendants(this, (each) => isHtmlElement(each, 'a') && each.hasAttribute('href')); },
  get implementation() {
    const createHTMLDocument = (title?: string): Document => {
      const document = this.newInertDocument('text/html');
      parseHtmlInto(document, '<!doctype html>');
      if (title !== undefined) document.title = title;
      return document;
    };
    return { createHTMLDocument, hasFeature: () => true as const };
  },
  getElementsByName(name) { return new NodeList(filterDescendants(this, (each) => each.getAttribute('name') === name)); },
  createEvent(kind) {
    const Kind = EVENT_KINDS.get(kind.toLowerCase().replace(/s$/, ''));
    if (!Kind) throw new DOMException(`createEvent does not know "${kind}": use the event's constructor`, 'NotSupportedError');
    return new Kind('');
  },
  createTreeWalker: (root, whatToShow, filter) => new TreeWalker(root, whatToShow, filter),
  createNodeIterator: (root, whatToShow, filter) => new NodeIterator(root, whatToShow, filter),
  write(...html) {
    if (!this.scriptHost) throw new DOMException("document.write works only in a page's own scripts, while it loads", 'InvalidStateError');
    this.scriptHost.write(html.join(''));
  },
  writeln(...html) { this.write(...html, '\n'); },
};
