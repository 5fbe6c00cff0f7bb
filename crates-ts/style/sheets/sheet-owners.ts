import type { SourceLocation } from '../../diagnostics/index.ts';
import {
  type Document, type Element, HTML_NAMESPACE, SVG_NAMESPACE, asciiLowercase, isShadowRoot, isText, parseTokens,
} from '../../dom/index.ts';
import { type MediaQueryList, parseMediaQueryList } from '../conditions/media-query.ts';
import type { StyleHost } from '../style-host.ts';
import { TokenCursor } from '../syntax/token-cursor.ts';
import type { ImportRule, Rule } from './rules.ts';
import { readStyleSheet } from './sheet-cache.ts';
import { type SheetSource, resolveUrl } from './sheet-source.ts';

const NO_RULES: readonly Rule[] = [];

export const SHEET_ATTRIBUTES: ReadonlySet<string> = new Set(['href', 'rel', 'media', 'type', 'disabled', 'title']);

export function isSheetOwner({ localName, namespaceURI }: Element): boolean {
  if (localName === 'style') return namespaceURI === HTML_NAMESPACE || namespaceURI === SVG_NAMESPACE;
  return localName === 'link' && namespaceURI === HTML_NAMESPACE;
}

/** For CSS that stands in the document itself, on this element's line. */
export function sourceOfElement(element: Element, host: StyleHost): SheetSource {
  const document: Document = element.nodeDocument;
  const { treeScope } = element;
  return {
    file: host.describeUrl(document.loadUrl), firstLine: element.sourceLine, baseUrl: document.baseUrl(),
    quirks: document.mode === 'quirks', isAuthored: !(isShadowRoot(treeScope) && treeScope.isInternal), limits: host.diagnostics.limits,
  };
}

/** A sheet that a program made has no line in the document, so its lines are its own. A `sourceURL` comment names it, as in browsers. */
function placeOfText({ sourceLine, nodeDocument }: Element, text: string): Partial<SheetSource> {
  if (sourceLine > 0 || !nodeDocument.isHtml) return {};
  return { file: /\/\*# sourceURL=([^\s*]+)\s*\*\//.exec(text)?.[1] ?? '<style>', firstLine: 1 };
}

/** The sheet of one `style` or `link` element, with all that it imports. */
export class OwnedSheet {
  readonly owner: Element;
  /** A new array whenever they, or the imported ones, have changed. */
  rules = NO_RULES;
  /** Its own text, once that is here. A new object whenever the element comes to stand for another sheet. */
  loaded: { readonly text: string; readonly source: SheetSource; readonly url: string | null } | null = null;
  /** Gives the text that a program has made of it, if that is yet to be parsed. */
  private readEdited: (() => string) | null = null;
  private readonly host: StyleHost;
  private readonly onLoad: () => void;
  /** The text or the address that `content` came from. Loads that began under another are discarded. */
  private current: { readonly key: string | null; imports: number } = { key: null, imports: 0 };
  /** Of the current loads, how many are under way, and whether one failed. */
  private loading = { count: 0, hasFailed: false };
  private content = NO_RULES;
  private media: string | null = null;

  constructor(owner: Element, host: StyleHost, onLoad: () => void) {
    this.owner = owner;
    this.host = host;
    this.onLoad = onLoad;
  }

  /** https://drafts.csswg.org/cssom/#concept-css-style-sheet-title */
  get title(): string {
    return this.current.key === null || isShadowRoot(this.owner.treeScope) ? '' : (this.owner.getAttribute('title') ?? '');
  }

  get isAlternate(): boolean {
    return this.owner.localName === 'link' && this.relations().includes('alternate');
  }

  /** Makes the next update read it afresh. */
  forget(): void {
    this.current = { key: null, imports: 0 };
    this.loaded = this.readEdited = null;
    this.publish(NO_RULES);
  }

  /** The text is asked for once, however many edits come before the next update. */
  edit(readText: () => string): void {
    this.readEdited = readText;
    this.onLoad();
  }

  update(): void {
    this.followElement();
    if (!this.readEdited || !this.loaded) return;
    const text = this.readEdited();
    this.readEdited = null;
    this.current = { key: this.current.key, imports: 0 };
    this.publish(this.parse(text, this.loaded.source, [this.loaded.url ?? '']));
  }

  followElement(): void {
    const key = this.readKey();
    const media = this.owner.getAttribute('media');
    if (media !== this.media) {
      this.media = media;
      this.publish(this.content);
    }
    if (key === this.current.key) return;
    this.current = { key, imports: 0 };
    this.loaded = this.readEdited = null;
    this.loading = { count: 0, hasFailed: false };
    this.publish(NO_RULES);
    if (key === null) return;
    const source = sourceOfElement(this.owner, this.host);
    if (this.owner.localName === 'style') {
      this.loaded = { text: key, source: { ...source, ...placeOfText(this.owner, key) }, url: null };
      return this.publish(this.parse(key, this.loaded.source, ['']));
    }
    const location = source.firstLine > 0 ? { file: source.file, line: source.firstLine } : undefined;
    this.load(key, location, [], (rules) => (this.content = rules));
  }

  private relations(): readonly string[] {
    return parseTokens(asciiLowercase(this.owner.getAttribute('rel') ?? ''));
  }

  private readKey(): string | null {
    const { owner } = this;
    const type = asciiLowercase(owner.getAttribute('type') ?? '');
    if (owner.localName === 'style') {
      let text = '';
      for (let child = owner.firstChild; child; child = child.nextSibling) if (isText(child)) text += child.data;
      return type === '' || type === 'text/css' ? text : null;
    }
    const href = owner.getAttribute('href')?.trim();
    if (!href || owner.hasAttribute('disabled') || !this.relations().includes('stylesheet')) return null;
    return /^\s*(?:text\/css\s*(?:;|$)|$)/.test(type) ? (resolveUrl(href, owner.nodeDocument.baseUrl()) ?? href) : null;
  }

  private publish(content: readonly Rule[]): void {
    this.content = content;
    if (content.length === 0) this.rules = NO_RULES;
    else if (this.media) this.rules = [{ type: 'media', media: this.parseMedia(this.media), rules: content }];
    else this.rules = [...content];
  }

  private parseMedia(text: string): MediaQueryList {
    const { diagnostics } = this.host;
    const cursor = TokenCursor.of(text);
    if (cursor.tokens.depth <= diagnostics.limits.valueDepth) return parseMediaQueryList(cursor);
    diagnostics.reportExcess('valueDepth', `the media attribute of a ${this.owner.localName} element`);
    return () => false;
  }

  /** `chain` holds the addresses of the sheets through which this one was imported; that of a `style` element is empty. */
  private load(url: string, from: SourceLocation | undefined, chain: readonly string[], keep: (rules: Rule[]) => void): void {
    const { current, host, loading } = this;
    const isOwn = chain.length === 0;
    loading.count++;
    host.loadStyleSheet(url, from, (text, finalUrl = url) => {
      if (current !== this.current) return;
      if (text !== null) {
        const source = { ...sourceOfElement(this.owner, host), file: host.describeUrl(url), firstLine: 1 };
        const based = url.startsWith('data:') ? source : { ...source, baseUrl: finalUrl };
        if (isOwn) this.loaded = { text, source: based, url };
        keep(this.parse(text, based, [...chain, url.split('#')[0]]));
        this.publish(this.content);
        this.onLoad();
      }
      loading.hasFailed ||= text === null;
      if (--loading.count === 0 && this.owner.localName === 'link') host.linkSettled?.(this.owner, !loading.hasFailed);
    }, this.owner.getAttribute('charset') ?? undefined);
  }

  private parse(text: string, source: SheetSource, chain: readonly string[]): Rule[] {
    const rules = readStyleSheet(text, source, this.host.diagnostics);
    for (const rule of rules) if (rule.type === 'import') this.loadImport(rule, chain);
    return rules;
  }

  private loadImport(rule: ImportRule, chain: readonly string[]): void {
    const { diagnostics } = this.host;
    const subject = `the import of ${this.host.describeUrl(rule.url)}`;
    if (chain.includes(rule.url.split('#')[0])) {
      diagnostics.report('css-import-cycle', `ignored ${subject}: it leads back to itself`, rule.source);
    } else if (chain.length >= diagnostics.limits.importDepth) diagnostics.reportExcess('importDepth', subject, rule.source);
    else if (++this.current.imports <= diagnostics.limits.imports) this.load(rule.url, rule.source, chain, (rules) => (rule.rules = rules));
    else if (this.current.imports === diagnostics.limits.imports + 1) diagnostics.reportExcess('imports', subject, rule.source);
  }
}
