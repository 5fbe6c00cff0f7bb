// https://drafts.csswg.org/cssom/#extensions-to-the-document-or-shadow-root-interface
import type { Document } from './document.ts';
import type { Element } from './element.ts';
import type { ShadowRoot } from './shadow-root.ts';
import { filterDescendants } from './traversal.ts';

export interface StyleSheetRule {
  readonly cssText: string;
}

/** A `CSSStyleSheet`, which a later crate implements. */
export interface StyleSheet {
  disabled: boolean;
  readonly ownerNode: Element | null;
  readonly cssRules: readonly StyleSheetRule[];
  insertRule(rule: string, index?: number): number;
  deleteRule(index: number): void;
  /** The CSS that it now stands for. */
  readonly appliedText: string;
  /** Each is called when that changes. */
  readonly changeListeners: Set<() => void>;
}

export interface StyleSheetMembers {
  adoptedStyleSheets: StyleSheet[];
  readonly styleSheets: readonly StyleSheet[] & { item(index: number): StyleSheet | null };
}

type Root = Document | ShadowRoot;

const adopted = new WeakMap<Root, { readonly sheets: StyleSheet[]; readonly view: StyleSheet[] }>();

/** Whether it has ever had any. */
export const hasAdoptedSheets = (root: Root): boolean => adopted.has(root);
export const adoptedSheetsOf = (root: Root): readonly StyleSheet[] => adopted.get(root)?.sheets.filter(Boolean) ?? [];

function checkAdoptable(sheet: StyleSheet): void {
  if (!(sheet?.changeListeners instanceof Set)) throw new TypeError('adoptedStyleSheets holds only CSSStyleSheet objects');
  if (sheet.ownerNode) throw new DOMException('only a sheet made by new CSSStyleSheet() can be adopted', 'NotAllowedError');
}

function observedArray(root: Root, sheets: StyleSheet[]): StyleSheet[] {
  return new Proxy(sheets, {
    set(target, key, value): boolean {
      if (key !== 'length') checkAdoptable(value as StyleSheet);
      const isSet = Reflect.set(target, key, value);
      if (root.isConnected) root.nodeDocument.services.adoptedSheetsChanged(root);
      return isSet;
    },
  });
}

export const STYLE_SHEET_MEMBERS: StyleSheetMembers & ThisType<Root> = {
  get adoptedStyleSheets() {
    const sheets: StyleSheet[] = [];
    if (!adopted.has(this)) adopted.set(this, { sheets, view: observedArray(this, sheets) });
    return adopted.get(this)!.view;
  },
  set adoptedStyleSheets(given) {
    const sheets = [...given];
    sheets.forEach(checkAdoptable);
    this.adoptedStyleSheets.splice(0, Infinity, ...sheets);
  },
  /** Deviation: a list as of now, and not a live one. */
  get styleSheets() {
    const owners = filterDescendants(this, ({ localName }) => localName === 'style' || localName === 'link');
    const sheets = owners.flatMap((owner) => this.nodeDocument.services.sheetOf(owner) ?? []);
    return Object.assign(sheets, { item: (index: number) => sheets[index] ?? null });
  },
};
