import { HTML_NAMESPACE, SVG_NAMESPACE } from '../names.ts';
import type { Document } from '../tree/document.ts';
import { Element } from '../tree/element.ts';
import * as classes from './classes.ts';
import { HTMLElement, SVGElement } from './html-element.ts';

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
  ol: classes.HTMLOListElement,
  optgroup: classes.HTMLOptGroupElement,
  option: classes.HTMLOptionElement,
  output: classes.HTMLOutputElement,
  progress: classes.HTMLProgressElement,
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

const CLASS_BY_TAG = new Map<string, typeof HTMLElement>(Object.entries(CLASSES));

export function constructElement(document: Document, localName: string, namespace: string | null): Element {
  if (namespace === HTML_NAMESPACE) return new (CLASS_BY_TAG.get(localName) ?? HTMLElement)(document, localName, HTML_NAMESPACE);
  return namespace === SVG_NAMESPACE ? new SVGElement(document, localName, SVG_NAMESPACE) : new Element(document, localName, namespace);
}
