// Libraries take a member from the very prototype that the standard puts it on, as in
// `Object.getOwnPropertyDescriptor(Node.prototype, 'parentNode').get`. Here many are fields, or belong to a shared base class.
import { HTMLButtonElement, HTMLElement, HTMLInputElement, HTMLSelectElement, HTMLTextAreaElement, SVGElement } from './html/classes.ts';
import { FormControl } from './html/forms/form-control.ts';
import { TextControl } from './html/forms/text-control.ts';
import { FocusableElement } from './html/html-element.ts';
import { CharacterData } from './tree/character-data.ts';
import { Document } from './tree/document.ts';
import { DocumentFragment } from './tree/document-fragment.ts';
import { Element } from './tree/element.ts';
import { Node } from './tree/node.ts';
import { ParentNode } from './tree/parent-node.ts';

const NODE_FIELDS = ['nodeType', 'parentNode', 'firstChild', 'lastChild', 'previousSibling', 'nextSibling', 'isConnected'];

type Class = { readonly prototype: object };

/** `heirs` get plain values, which hide the accessors from the constructors' assignments and so keep those fast. */
function showFields(owner: Class, names: readonly string[], heirs: readonly Class[]): void {
  for (const name of names) {
    Object.defineProperty(owner.prototype, name, {
      configurable: true,
      get(this: Record<string, unknown>) {
        return Object.hasOwn(this, name) ? this[name] : null;
      },
      set(this: object, value: unknown) {
        Object.defineProperty(this, name, { value, writable: true, enumerable: true, configurable: true });
      },
    });
    for (const heir of heirs) Object.defineProperty(heir.prototype, name, { value: null, writable: true, configurable: true });
  }
}

function copyMembers(base: Class, heirs: readonly Class[], wanted = /./): void {
  const members = Object.entries(Object.getOwnPropertyDescriptors(base.prototype)).filter(([name]) => wanted.test(name));
  for (const { prototype } of heirs) {
    for (const [name, descriptor] of members) if (!Object.hasOwn(prototype, name)) Object.defineProperty(prototype, name, descriptor);
  }
}

copyMembers(ParentNode, [Element, Document, DocumentFragment], /^(?!textContent$)/);
copyMembers(FocusableElement, [HTMLElement, SVGElement]);
copyMembers(Element, [HTMLElement], /^offset/);
copyMembers(TextControl, [HTMLInputElement, HTMLTextAreaElement]);
copyMembers(FormControl, [HTMLInputElement, HTMLTextAreaElement, HTMLSelectElement, HTMLButtonElement]);
showFields(Node, NODE_FIELDS, [ParentNode, CharacterData]);
showFields(Element, ['localName', 'namespaceURI'], [FocusableElement]);
