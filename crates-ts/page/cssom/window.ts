import {
  type CSSStyleDeclaration, defineEventHandlers, type Document, Element, type EventHandlers, EventTarget, INTERFACES, type ScrollToOptions,
  type Selection,
} from '../../dom/index.ts';
import { type MediaEnvironment, type PseudoElement, scrollButtonFor } from '../../style/index.ts';
import type { WindowObservers } from '../observers/window-observers.ts';
import type { WindowAnimations } from '../time/animations.ts';
import type { WindowTime } from '../time/window-time.ts';
import { computedStyleDeclaration } from './computed-declaration.ts';
import { MediaQueryLists, type MediaQueryList } from './media-query-list.ts';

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

type Interfaces = typeof INTERFACES;

export interface PageWindow extends EventHandlers, Interfaces, WindowTime, WindowObservers, WindowAnimations {}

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
    // `new Range()` starts in the window's own document, and every range is still an instance.
    Object.assign(this, { Range: new Proxy(INTERFACES.Range, { construct: () => view.document.createRange() }) });
  }

  get window(): this { return this; }
  get self(): this { return this; }
  get top(): this { return this; }
  get parent(): this { return this; }
  get innerWidth(): number { return this.#view.environment.width; }
  get innerHeight(): number { return this.#view.environment.height; }
  get devicePixelRatio(): number { return this.#view.environment.scale; }
  get scrollX(): number { return this.document.scrollingElement?.scrollLeft ?? 0; }
  get scrollY(): number { return this.document.scrollingElement?.scrollTop ?? 0; }
  get pageXOffset(): number { return this.scrollX; }
  get pageYOffset(): number { return this.scrollY; }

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
Object.assign(PageWindow.prototype, INTERFACES);
