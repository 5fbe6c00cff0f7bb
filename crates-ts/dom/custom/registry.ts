import { ElementState } from '../element-state.ts';
import { HTML_NAMESPACE } from '../names.ts';
import type { Document } from '../tree/document.ts';
import type { Element } from '../tree/element.ts';
import type { Node } from '../tree/node.ts';
import { forEachShadowIncluding, isElement } from '../tree/traversal.ts';
import { enqueueReaction, runReactions } from './reactions.ts';

export type CustomElementConstructor = (new () => Element) & { readonly observedAttributes?: Iterable<string> };

type CallbackName = 'connectedCallback' | 'disconnectedCallback' | 'adoptedCallback' | 'attributeChangedCallback';

interface Definition {
  readonly name: string;
  readonly document: Document;
  readonly construct: CustomElementConstructor;
  readonly observedAttributes: ReadonlySet<string>;
}

const VALID_NAME = /^[a-z][^A-Z\t\n\f\r />]*$/;
const RESERVED_NAME = /^(?:annotation-xml|color-profile|font-face(?:-(?:src|uri|format|name))?|missing-glyph)$/;

/** An element is here from the start of its upgrade, so that one whose constructor threw is not tried again. */
const definitionOfElement = new WeakMap<Element, Definition>();
/** A class that several pages define belongs, for `new`, to the last. */
const definitionOfClass = new WeakMap<object, Definition>();
/** The element that the next call of `super()` takes. */
let upgrading: Element | null = null;

export const isCustomElementName = (name: string): boolean => name.includes('-') && VALID_NAME.test(name) && !RESERVED_NAME.test(name);

/** https://html.spec.whatwg.org/#html-element-constructors */
export function elementUnderConstruction(target: { readonly prototype: object }): Element {
  const definition = definitionOfClass.get(target);
  if (!definition) throw new TypeError('Illegal constructor: use document.createElement, or define the class with customElements.define');
  const isUpgrade = upgrading !== null && definitionOfElement.get(upgrading)?.construct === target;
  const element = isUpgrade ? (upgrading as Element) : definition.document.newElement(definition.name, HTML_NAMESPACE);
  if (isUpgrade) upgrading = null;
  else {
    definitionOfElement.set(element, definition);
    element.setStateFlag(ElementState.Custom, true);
  }
  return Object.setPrototypeOf(element, target.prototype) as Element;
}

function enqueueCallback(element: Element, name: CallbackName, ...values: unknown[]): void {
  const callback = definitionOfElement.get(element)?.construct.prototype[name] as ((...values: unknown[]) => unknown) | undefined;
  if (callback) enqueueReaction(element, () => element.stateFlags & ElementState.Custom && callback.apply(element, values));
}

export function customAttributeChanged(
  element: Element, name: string, old: string | null, value: string | null, namespace: string | null,
): void {
  if (!definitionOfElement.get(element)?.observedAttributes.has(name)) return;
  enqueueCallback(element, 'attributeChangedCallback', name, old, value, namespace);
}

export function customElementAdopted(element: Element, from: Document): void {
  enqueueCallback(element, 'adoptedCallback', from, element.nodeDocument);
}

/** https://html.spec.whatwg.org/#concept-upgrade-an-element */
function upgrade(element: Element, definition: Definition): void {
  if (definitionOfElement.has(element)) return;
  definitionOfElement.set(element, definition);
  const { attributeList, isConnected } = element;
  const outer = upgrading;
  upgrading = element;
  try {
    if (new definition.construct() !== element) throw new TypeError(`the constructor of <${definition.name}> returned another object`);
  } finally {
    upgrading = outer;
  }
  element.setStateFlag(ElementState.Custom, true);
  for (const { localName, value, namespaceURI } of attributeList) customAttributeChanged(element, localName, null, value, namespaceURI);
  if (isConnected) enqueueCallback(element, 'connectedCallback');
}

/** https://html.spec.whatwg.org/#customelementregistry. Deviation: built-in elements cannot be extended. */
export class CustomElementRegistry {
  readonly #document: Document;
  readonly #definitions = new Map<string, Definition>();
  readonly #waiters = new Map<string, ((construct: CustomElementConstructor) => void)[]>();

  constructor(document: Document) {
    this.#document = document;
  }

  define(name: string, construct: CustomElementConstructor, options?: { extends?: string }): void {
    if (typeof construct !== 'function') throw new TypeError(`customElements.define needs a class for <${name}>`);
    checkName(name);
    const refuse = (reason: string): DOMException => new DOMException(`cannot define <${name}>: ${reason}`, 'NotSupportedError');
    if (this.#definitions.has(name)) throw refuse('the name is taken');
    if (this.getName(construct) !== null) throw refuse(`its class already defines <${this.getName(construct)}>`);
    if (options?.extends) throw refuse('built-in elements cannot be extended');
    const definition = { name, document: this.#document, construct, observedAttributes: new Set(construct.observedAttributes ?? []) };
    this.#definitions.set(name, definition);
    definitionOfClass.set(construct, definition);
    this.upgrade(this.#document);
    for (const resolve of this.#waiters.get(name) ?? []) resolve(construct);
    this.#waiters.delete(name);
  }

  get(name: string): CustomElementConstructor | undefined {
    return this.#definitions.get(name)?.construct;
  }

  getName(construct: CustomElementConstructor): string | null {
    return [...this.#definitions.values()].find((each) => each.construct === construct)?.name ?? null;
  }

  async whenDefined(name: string): Promise<CustomElementConstructor> {
    checkName(name);
    return this.get(name) ?? new Promise((resolve) => this.#waiters.set(name, [...(this.#waiters.get(name) ?? []), resolve]));
  }

  upgrade(root: Node): void {
    if (this.#definitions.size === 0) return;
    forEachShadowIncluding(root, (node) => isElement(node) && this.#enqueueUpgrade(node));
    runReactions();
  }

  /** For the tree, after an element entered or left the document. */
  connectionChanged(element: Element): void {
    const callback = element.isConnected ? 'connectedCallback' : 'disconnectedCallback';
    if (element.stateFlags & ElementState.Custom) enqueueCallback(element, callback);
    else if (element.isConnected && this.#definitions.size > 0) this.#enqueueUpgrade(element);
  }

  #enqueueUpgrade(element: Element): void {
    const definition = element.namespaceURI === HTML_NAMESPACE && this.#definitions.get(element.localName);
    if (definition && !definitionOfElement.has(element)) enqueueReaction(element, () => upgrade(element, definition));
  }
}

function checkName(name: string): void {
  if (isCustomElementName(name)) return;
  throw new DOMException(`"${name}" cannot name a custom element: use lower case, with a hyphen`, 'SyntaxError');
}
