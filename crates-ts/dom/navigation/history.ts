import type { Event } from '../events/event.ts';
import { fireEvent, isHeard } from '../events/event-target.ts';
import { HashChangeEvent, PopStateEvent } from '../events/window-events.ts';
import { showFragment } from '../html/fragment-target.ts';
import type { Document } from '../tree/document.ts';

interface Entry {
  readonly url: string;
  readonly state: unknown;
}

const withoutFragment = (url: string): string => url.split('#')[0];

/** https://html.spec.whatwg.org/#the-history-interface. All its entries are of one document. */
export class History {
  scrollRestoration: 'auto' | 'manual' = 'auto';
  readonly #document: Document;
  readonly #entries: Entry[];
  #index = 0;

  constructor(document: Document) {
    this.#document = document;
    this.#entries = [{ url: document.URL, state: null }];
  }

  get length(): number {
    return this.#entries.length;
  }

  get state(): unknown {
    return this.#entries[this.#index].state;
  }

  pushState(state: unknown, _title: string, url?: string | URL | null): void {
    this.#enter({ url: this.#rewritten(url), state: structuredClone(state) }, false);
  }

  replaceState(state: unknown, _title: string, url?: string | URL | null): void {
    this.#enter({ url: this.#rewritten(url), state: structuredClone(state) }, true);
  }

  back(): void {
    this.go(-1);
  }

  forward(): void {
    this.go(1);
  }

  go(delta = 0): void {
    queueMicrotask(() => {
      const index = this.#index + Math.trunc(delta);
      if (index === this.#index || !this.#entries[index]) return;
      const oldURL = this.#document.URL;
      this.#index = index;
      this.#document.URL = this.#entries[index].url;
      this.#arriveFrom(oldURL);
    });
  }

  /** For links and `location`. A page never leaves its document: false for an address that would. */
  navigate(url: string, replaces = false): boolean {
    const document = this.#document;
    const oldURL = document.URL;
    const target = url.startsWith('#') ? withoutFragment(oldURL) + url : url;
    if (!target.includes('#') || withoutFragment(target) !== withoutFragment(oldURL)) return false;
    this.#enter({ url: target, state: null }, replaces || target === oldURL);
    if (target === oldURL) showFragment(document);
    else this.#arriveFrom(oldURL);
    return true;
  }

  #enter(entry: Entry, replaces: boolean): void {
    if (replaces) this.#entries[this.#index] = entry;
    else this.#entries.splice(++this.#index, Infinity, entry);
    this.#document.URL = entry.url;
  }

  #arriveFrom(oldURL: string): void {
    const newURL = this.#document.URL;
    const isFragmentChange = oldURL !== newURL && withoutFragment(oldURL) === withoutFragment(newURL);
    if (isFragmentChange) showFragment(this.#document);
    this.#fire(new PopStateEvent('popstate', { state: this.state }));
    if (isFragmentChange) queueMicrotask(() => this.#fire(new HashChangeEvent('hashchange', { oldURL, newURL })));
  }

  #fire(event: Event): void {
    const { window } = this.#document;
    if (window && isHeard(window, event.type)) fireEvent(window, event);
  }

  #rewritten(address: string | URL | null | undefined): string {
    const document = this.#document;
    if (address === undefined || address === null) return document.URL;
    const current = new URL(document.URL);
    const url = URL.canParse(String(address), document.baseURI) ? new URL(address, document.baseURI) : null;
    if (url?.protocol === current.protocol && url.host === current.host) return url.href;
    throw new DOMException(`the history of ${document.URL} cannot hold ${address}, which is of another origin`, 'SecurityError');
  }
}
