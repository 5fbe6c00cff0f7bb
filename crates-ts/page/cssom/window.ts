import {
  type CSSStyleDeclaration, defineEventHandlers, type Document, Element, type EventHandlers, EventTarget, INTERFACES, type ScrollToOptions,
  type CustomElementRegistry, type Event, formDataClass, type FormDataConstructor, type History, type Location, PLAIN_CLASSES, type Selection,
} from '../../dom/index.ts';
import { type MediaEnvironment, type PseudoElement, scrollButtonFor } from '../../style/index.ts';
import type { WindowObservers } from '../observers/window-observers.ts';
import type { WindowAnimations } from '../time/animations.ts';
import type { WindowTime } from '../time/window-time.ts';
import type { BrowserMembers } from '../window/browser-members.ts';
import { type WindowConstructors, windowConstructors } from '../window/constructors.ts';
import { FileReader } from '../window/file-reader.ts';
import { Storage } from '../window/storage.ts';
import { computedStyleDeclaration } from './computed-declaration.ts';
import { StyleDeclaration } from './declaration.ts';
import { MediaQueryLists, type MediaQueryList } from './media-query-list.ts';
import { CSSGroupingRule, CSSKeyframesRule, CSSMediaRule, CSSRule, CSSStyleRule } from './rules.ts';
import { CSSStyleSheet } from './style-sheet.ts';

/** What a window needs of its page. */
export interface WindowView {
  readonly document: Document;
  readonly environment: MediaEnvironment;
  computedValue(element: Element, pseudo: PseudoElement | null, name: string): string;
  matchesMedia(query: string): boolean;
}

const PSEUDO_ELEMENT = /^(?:::?(before|after|first-line|first-letter)|::(marker|placeholder|backdrop|selection|scroll-marker(?:-group)?))$/;
const SCROLL_BUTTON = /^::scroll-button\(\s*([a-z-]+)\s*\)$/;

/** Programs call these with no `this`. */
const CALLED_BARE = ['addEventListener', 'removeEventListener', 'dispatchEvent', 'scroll', 'scrollTo', 'scrollBy'] as const;

const CLASSES = {
  ...INTERFACES, ...PLAIN_CLASSES, CSSGroupingRule, CSSKeyframesRule, CSSMediaRule, CSSRule, CSSStyleRule, CSSStyleSheet, FileReader, Storage,
  CSSStyleDeclaration: StyleDeclaration,
};

type Interfaces = typeof CLASSES;

export interface PageWindow extends EventHandlers, Interfaces, BrowserMembers, WindowConstructors, WindowTime, WindowObservers, WindowAnimations {}

/** https://html.spec.whatwg.org/#the-window-object */
export class PageWindow extends EventTarget {
  readonly document: Document;
  readonly #view: WindowView;
  readonly #mediaQueries: MediaQueryLists;

  constructor(view: WindowView) {
    super();
    this.#view = view;
    this.document = view.document;
    this.#mediaQueries = new MediaQueryLists(view);
    view.document.window = view.document.defaultView = this;
    for (const name of CALLED_BARE) Object.assign(this, { [name]: this[name].bind(this) });
    Object.assign(this, windowConstructors(view.document));
  }

  get window(): this { return this; }
  get self(): this { return this; }
  get top(): this { return this; }
  get parent(): this { return this; }
  get frameElement(): null { return null; }
  get location(): Location { return this.document.location; }
  set location(url: string) { this.document.location.assign(url); }
  get origin(): string { return this.location.origin; }
  get history(): History { return this.document.history; }
  get customElements(): CustomElementRegistry { return this.document.customElements; }
  get event(): Event | undefined { return this.document.currentEvent; }
  get FormData(): FormDataConstructor { return formDataClass(); }
  get outerWidth(): number { return this.innerWidth; }
  get outerHeight(): number { return this.innerHeight; }
  get innerWidth(): number { return this.#view.environment.width; }
  get innerHeight(): number { return this.#view.environment.height; }
  get devicePixelRatio(): number { return this.#view.environment.scale; }
  get scrollX(): number { return this.document.scrollingElement?.scrollLeft ?? 0; }
  get scrollY(): number { return this.document.scrollingElement?.scrollTop ?? 0; }
  get pageXOffset(): number { return this.scrollX; }
  get pageYOffset(): number { return this.scrollY; }

  /** The window is all of its screen. */
  get screen(): Readonly<Record<'width' | 'height' | 'availWidth' | 'availHeight' | 'colorDepth', number>> {
    const { innerWidth: width, innerHeight: height } = this;
    return { width, height, availWidth: width, availHeight: height, colorDepth: 24 };
  }

  override get eventDocument(): Document {
    return this.document;
  }

  // These are bound, because programs take them off the window.

  /** https://drafts.csswg.org/cssom/#dom-window-getcomputedstyle */
  readonly getComputedStyle = (element: Element, pseudoElement?: string | null): CSSStyleDeclaration => {
    if (!(element instanceof Element)) throw new TypeError('getComputedStyle needs an Element');
    const written = pseudoElement?.toLowerCase() ?? '';
    const [match, direction] = [PSEUDO_ELEMENT.exec(written), SCROLL_BUTTON.exec(written)?.[1]];
    const button = direction ? scrollButtonFor(direction, this.#view.computedValue(element, null, 'direction') === 'rtl') : null;
    const pseudo = (match?.[1] ?? match?.[2] ?? button) as PseudoElement | null;
    if (!pseudo && written.startsWith(':')) return computedStyleDeclaration(() => '');
    const isShown = (): boolean => element.isConnected && element.nodeDocument === this.document;
    return computedStyleDeclaration((name) => (isShown() ? this.#view.computedValue(element, pseudo, name) : ''));
  };

  readonly getSelection = (): Selection => this.document.getSelection();

  readonly matchMedia = (query: string): MediaQueryList => this.#mediaQueries.create(String(query));

  /** For the page to call in the frame after its environment changed: fires `change` at media query lists. */
  environmentChanged(): void {
    this.#mediaQueries.reportChanges();
  }

  scroll(leftOrOptions?: number | ScrollToOptions, top?: number): void {
    this.scrollTo(leftOrOptions, top);
  }

  scrollTo(leftOrOptions?: number | ScrollToOptions, top?: number): void {
    this.document.scrollingElement?.scrollTo(leftOrOptions, top);
  }

  scrollBy(leftOrOptions?: number | ScrollToOptions, top?: number): void {
    this.document.scrollingElement?.scrollBy(leftOrOptions, top);
  }
}
defineEventHandlers(PageWindow.prototype);
Object.assign(PageWindow.prototype, CLASSES, { Window: PageWindow });
// The global object counts as a window while it stands for one.
Object.defineProperty(PageWindow, Symbol.hasInstance, {
  value: (value: Partial<PageWindow> | null) => Boolean(value) && value?.document?.defaultView === value,
});
