import { DocumentFragment } from '../tree/document-fragment.ts';
import { HTMLElement } from './html-element.ts';

/** https://html.spec.whatwg.org/#the-template-element. Deviation: its content shares its document, and is inert by being unconnected. */
export class HTMLTemplateElement extends HTMLElement {
  readonly content: DocumentFragment = new DocumentFragment(this.nodeDocument, this);
}
