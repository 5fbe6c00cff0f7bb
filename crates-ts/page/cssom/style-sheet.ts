import type { Element, StyleSheet } from '../../dom/index.ts';
import { type OwnedSheet, splitRules, type StyleEngine } from '../../style/index.ts';
import { RuleList } from './rules.ts';

export interface CSSStyleSheetInit {
  media?: string;
  disabled?: boolean;
}

/** https://drafts.csswg.org/cssom/#the-cssstylesheet-interface. It keeps text, which the cascade parses again after edits. */
export class CSSStyleSheet implements StyleSheet {
  readonly type = 'text/css';
  readonly changeListeners = new Set<() => void>();
  ownerNode: Element | null = null;
  href: string | null = null;
  /** Null once the rules have been edited, until it is asked for again. */
  #text: string | null = '';
  #rules: RuleList | null = null;
  #isDisabled: boolean;
  readonly #media: string;

  constructor({ media = '', disabled = false }: CSSStyleSheetInit = {}) {
    this.#media = String(media);
    this.#isDisabled = disabled;
  }

  get title(): string | null {
    return this.ownerNode?.getAttribute('title') || null;
  }

  get media(): { readonly mediaText: string } {
    return { mediaText: this.ownerNode?.getAttribute('media') ?? this.#media };
  }

  get baseUrl(): string {
    return this.href ?? this.ownerNode?.nodeDocument.baseUrl() ?? 'about:blank';
  }

  get disabled(): boolean {
    return this.#isDisabled;
  }

  set disabled(isDisabled: boolean) {
    if (this.#isDisabled === Boolean(isDisabled)) return;
    this.#isDisabled = Boolean(isDisabled);
    this.#announce();
  }

  get cssRules(): RuleList['items'] {
    return this.#opened().items;
  }

  get appliedText(): string {
    if (this.#isDisabled) return '';
    this.#text ??= this.#opened().source;
    return this.#media === '' ? this.#text : `@media ${this.#media} {${this.#text}}`;
  }

  insertRule(rule: string, index = 0): number {
    return this.#opened().insert(rule, index);
  }

  deleteRule(index: number): void {
    this.#opened().delete(index);
  }

  replaceSync(text: string): void {
    if (this.ownerNode) throw new DOMException('only a sheet made by new CSSStyleSheet() can be replaced', 'NotAllowedError');
    this.#text = String(text);
    this.#rules?.fill(splitRules(this.#text, false).rules);
    this.#announce();
  }

  async replace(text: string): Promise<this> {
    this.replaceSync(text);
    return this;
  }

  /** For its rules. */
  rulesChanged(): void {
    this.#text = null;
    this.#announce();
  }

  #opened(): RuleList {
    return (this.#rules ??= new RuleList(this, null).fill(splitRules(this.#text ?? '', false).rules));
  }

  #announce(): void {
    for (const listener of this.changeListeners) listener();
  }
}

const sheets = new WeakMap<NonNullable<OwnedSheet['loaded']>, CSSStyleSheet>();

/** An element has a new sheet whenever its text or its address changes. */
export function sheetOf(owner: Element, style: StyleEngine): CSSStyleSheet | null {
  const owned = style.ownedSheet(owner);
  const loaded = owned?.loaded;
  if (!owned || !loaded) return null;
  if (sheets.has(loaded)) return sheets.get(loaded)!;
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(loaded.text);
  Object.assign(sheet, { ownerNode: owner, href: loaded.url });
  sheet.changeListeners.add(() => owned.loaded === loaded && owned.edit(() => sheet.appliedText));
  sheets.set(loaded, sheet);
  return sheet;
}
