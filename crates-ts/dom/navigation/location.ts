import type { Document } from '../tree/document.ts';

const PARTS = ['protocol', 'host', 'hostname', 'port', 'pathname', 'search'] as const;

export interface Location extends Record<(typeof PARTS)[number], string> {}

/** https://html.spec.whatwg.org/#the-location-interface. To leave the document is reported, and not done. */
export class Location {
  readonly #document: Document;

  constructor(document: Document) {
    this.#document = document;
    // Its own properties, as in a browser, so that `{ ...location }` has them.
    for (const name of [...PARTS, 'href', 'origin', 'hash']) {
      Object.defineProperty(this, name, { ...Object.getOwnPropertyDescriptor(Location.prototype, name), enumerable: true });
    }
  }

  get href(): string {
    return this.#document.URL;
  }

  set href(url: string) {
    this.assign(url);
  }

  get origin(): string {
    return new URL(this.href).origin;
  }

  get hash(): string {
    return new URL(this.href).hash;
  }

  set hash(hash: string) {
    const url = new URL(`#${String(hash).replace(/^#/, '')}`, this.href);
    if (url.hash !== this.hash) this.assign(url);
  }

  assign(url: string | URL): void {
    this.#navigate(String(url), false);
  }

  replace(url: string | URL): void {
    this.#navigate(String(url), true);
  }

  reload(): void {
    this.#document.services.diagnose('navigation-ignored', 'ignored location.reload(): a page never leaves its document');
  }

  toString(): string {
    return this.href;
  }

  #navigate(address: string, replaces: boolean): void {
    const { baseURI, history, services } = this.#document;
    if (!URL.canParse(address, baseURI)) throw new DOMException(`"${address}" is not a valid URL`, 'SyntaxError');
    if (history.navigate(new URL(address, baseURI).href, replaces)) return;
    services.diagnose('navigation-ignored', `ignored the navigation to ${address}: a page never leaves its document`);
  }
}

for (const part of PARTS) {
  Object.defineProperty(Location.prototype, part, {
    configurable: true,
    get(this: Location) {
      return new URL(this.href)[part];
    },
    set(this: Location, value: string) {
      this.assign(Object.assign(new URL(this.href), { [part]: value }));
    },
  });
}
