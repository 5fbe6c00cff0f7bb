// The elements that name another resource, and `style`.
import type { Activation } from '../events/event-target.ts';
import { DOMTokenList } from '../tree/token-list.ts';
import type { StyleSheet } from '../tree/style-sheets.ts';
import { HTMLElement } from './html-element.ts';
import { ADDRESS, BOOLEAN, reflect, type Reflected, STRING } from './reflection.ts';

const LINKING_ATTRIBUTES = { href: ADDRESS, hreflang: STRING, rel: STRING, type: STRING };
const ANCHOR_ATTRIBUTES = { download: STRING, name: STRING, target: STRING };
const LINK_ATTRIBUTES = { disabled: BOOLEAN, media: STRING };
const STYLE_ATTRIBUTES = { media: STRING, type: STRING };
const BASE_ATTRIBUTES = { href: ADDRESS, target: STRING };
const URL_PARTS = ['protocol', 'username', 'password', 'host', 'hostname', 'port', 'pathname', 'search', 'hash'] as const;

interface LinkingElement extends Reflected<typeof LINKING_ATTRIBUTES> {}

class LinkingElement extends HTMLElement {
  get relList(): DOMTokenList {
    return new DOMTokenList(this, 'rel');
  }
}
reflect(LinkingElement.prototype, LINKING_ATTRIBUTES);

export interface HTMLAnchorElement extends Reflected<typeof ANCHOR_ATTRIBUTES>, Record<(typeof URL_PARTS)[number], string> {}

/** https://html.spec.whatwg.org/#the-a-element. Deviation: a page never navigates, but within itself. */
export class HTMLAnchorElement extends LinkingElement {
  get origin(): string {
    return urlOf(this)?.origin ?? '';
  }

  override beginActivation(): Activation | null {
    return this.hasAttribute('href') && this.isConnected ? { run: () => this.nodeDocument.history.navigate(this.href) } : null;
  }

  override toString(): string {
    return this.href;
  }
}
reflect(HTMLAnchorElement.prototype, ANCHOR_ATTRIBUTES);

const urlOf = ({ href }: HTMLAnchorElement): URL | null => (URL.canParse(href) ? new URL(href) : null);

for (const part of URL_PARTS) {
  Object.defineProperty(HTMLAnchorElement.prototype, part, {
    configurable: true,
    get(this: HTMLAnchorElement) {
      return urlOf(this)?.[part] ?? '';
    },
    set(this: HTMLAnchorElement, value: string) {
      const url = urlOf(this);
      if (url) this.href = Object.assign(url, { [part]: value }).href;
    },
  });
}

export interface HTMLLinkElement extends Reflected<typeof LINK_ATTRIBUTES> {}

export class HTMLLinkElement extends LinkingElement {
  get sheet(): StyleSheet | null {
    return this.nodeDocument.services.sheetOf(this);
  }
}
reflect(HTMLLinkElement.prototype, LINK_ATTRIBUTES);

export interface HTMLStyleElement extends Reflected<typeof STYLE_ATTRIBUTES> {}

export class HTMLStyleElement extends HTMLElement {
  get sheet(): StyleSheet | null {
    return this.nodeDocument.services.sheetOf(this);
  }

  get disabled(): boolean {
    return this.sheet?.disabled ?? false;
  }

  set disabled(isDisabled: boolean) {
    if (this.sheet) this.sheet.disabled = isDisabled;
  }
}
reflect(HTMLStyleElement.prototype, STYLE_ATTRIBUTES);

export interface HTMLBaseElement extends Reflected<typeof BASE_ATTRIBUTES> {}

export class HTMLBaseElement extends HTMLElement {
  override connectedSteps(): void {
    this.nodeDocument.baseElement = undefined;
  }

  override disconnectedSteps(): void {
    this.nodeDocument.baseElement = undefined;
  }

  protected override attributeChangeSteps(name: string, oldValue: string | null, value: string | null): void {
    super.attributeChangeSteps(name, oldValue, value);
    if (name === 'href' && this.isConnected) this.nodeDocument.baseElement = undefined;
  }
}
reflect(HTMLBaseElement.prototype, BASE_ATTRIBUTES);
