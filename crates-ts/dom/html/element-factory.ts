import { HTML_NAMESPACE, SVG_NAMESPACE } from '../names.ts';
import type { Document } from '../tree/document.ts';
import { Element } from '../tree/element.ts';
import { HTMLElement, SVGElement } from './html-element.ts';
import { HTMLSlotElement } from './slot.ts';
import { HTMLTemplateElement } from './template.ts';

const CLASSES = {
  slot: HTMLSlotElement,
  template: HTMLTemplateElement,
};

export type HTMLElementTagNameMap = { [Tag in keyof typeof CLASSES]: InstanceType<(typeof CLASSES)[Tag]> };

const CLASS_BY_TAG = new Map<string, typeof HTMLElement>(Object.entries(CLASSES));

export function constructElement(document: Document, localName: string, namespace: string | null): Element {
  if (namespace === HTML_NAMESPACE) return new (CLASS_BY_TAG.get(localName) ?? HTMLElement)(document, localName, HTML_NAMESPACE);
  return namespace === SVG_NAMESPACE ? new SVGElement(document, localName, SVG_NAMESPACE) : new Element(document, localName, namespace);
}
