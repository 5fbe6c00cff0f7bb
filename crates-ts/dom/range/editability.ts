// https://html.spec.whatwg.org/#contenteditable
import { HTML_NAMESPACE, asciiLowercase } from '../names.ts';
import type { Element } from '../tree/element.ts';
import type { Node } from '../tree/node.ts';
import { isElement } from '../tree/traversal.ts';

export type ContentEditable = 'true' | 'false' | 'plaintext-only' | 'inherit';

export function contentEditableOf(element: Element): ContentEditable {
  const value = element.attributeValue('contenteditable');
  if (value === null || element.namespaceURI !== HTML_NAMESPACE) return 'inherit';
  const state = asciiLowercase(value) || 'true';
  return state === 'true' || state === 'false' || state === 'plaintext-only' ? state : 'inherit';
}

/** The outermost element of the editable stretch that a node is in; null if the node is not editable. */
export function editingHostOf(node: Node): Element | null {
  let host: Element | null = null;
  for (let element = isElement(node) ? node : node.parentElement; element; element = element.parentElement) {
    const state = contentEditableOf(element);
    if (state === 'false') break;
    if (state !== 'inherit') host = element;
  }
  return host;
}

export interface ContentEditableMembers {
  contentEditable: string;
  readonly isContentEditable: boolean;
}

export const CONTENT_EDITABLE: ContentEditableMembers & ThisType<Element> = {
  get contentEditable() {
    return contentEditableOf(this);
  },
  set contentEditable(given: string) {
    const value = asciiLowercase(String(given));
    if (value === 'inherit') this.removeAttribute('contenteditable');
    else if (['true', 'false', 'plaintext-only'].includes(value)) this.setAttribute('contenteditable', value);
    else throw new DOMException(`contentEditable is "true", "false", "plaintext-only" or "inherit", not "${given}"`, 'SyntaxError');
  },
  get isContentEditable() {
    return editingHostOf(this) !== null;
  },
};
