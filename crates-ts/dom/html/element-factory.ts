import { HTML_NAMESPACE, SVG_NAMESPACE } from '../names.ts';
import type { Document } from '../tree/document.ts';
import { Element } from '../tree/element.ts';
import * as classes from './classes.ts';
import { HTMLElement, SVGElement } from './html-element.ts';
import { PLAIN_CLASS_BY_TAG, PLAIN_CLASSES } from './plain-classes.ts';
import { NoScriptElement } from './script.ts';

const CLASSES = {
  a: classes.HTMLAnchorElement,
  base: classes.HTMLBaseElement,
  button: classes.HTMLButtonElement,
  col: classes.HTMLTableColElement,
  colgroup: classes.HTMLTableColElement,
  details: classes.HTMLDetailsElement,
  dialog: classes.HTMLDialogElement,
  fieldset: classes.HTMLFieldSetElement,
  form: classes.HTMLFormElement,
  img: classes.HTMLImageElement,
  input: classes.HTMLInputElement,
  label: classes.HTMLLabelElement,
  li: classes.HTMLLIElement,
  link: classes.HTMLLinkElement,
  meter: classes.HTMLMeterElement,
  noscript: NoScriptElement,
  ol: classes.HTMLOListElement,
  optgroup: classes.HTMLOptGroupElement,
  option: classes.HTMLOptionElement,
  output: classes.HTMLOutputElement,
  progress: classes.HTMLProgressElement,
  script: classes.HTMLScriptElement,
  select: classes.HTMLSelectElement,
  slot: classes.HTMLSlotElement,
  style: classes.HTMLStyleElement,
  table: classes.HTMLTableElement,
  tbody: classes.HTMLTableSectionElement,
  td: classes.HTMLTableCellElement,
  template: classes.HTMLTemplateElement,
  textarea: classes.HTMLTextAreaElement,
  tfoot: classes.HTMLTableSectionElement,
  th: classes.HTMLTableCellElement,
  thead: classes.HTMLTableSectionElement,
  tr: classes.HTMLTableRowElement,
};

export type HTMLElementTagNameMap = { [Tag in keyof typeof CLASSES]: InstanceType<(typeof CLASSES)[Tag]> };

const CLASS_BY_TAG = new Map<string, typeof HTMLElement>([...PLAIN_CLASS_BY_TAG, ...Object.entries(CLASSES)]);

/** Such a name is valid, and in lower case. */
export const hasOwnClass = (name: string): boolean => CLASS_BY_TAG.has(name);

export function constructElement(document: Document, localName: string, namespace: string | null): Element {
  if (namespace === HTML_NAMESPACE) return new (CLASS_BY_TAG.get(localName) ?? HTMLElement)(document, localName, HTML_NAMESPACE);
  if (namespace !== SVG_NAMESPACE) return new Element(document, localName, namespace);
  return new (localName === 'svg' ? PLAIN_CLASSES.SVGSVGElement : SVGElement)(document, localName, SVG_NAMESPACE);
}
