import { IndexedList } from './collections.ts';
import type { Attribute, Element } from './element.ts';

/** https://dom.spec.whatwg.org/#interface-attr. Deviation: a view of an element's attribute, and no Node. */
export class Attr {
  readonly ownerElement: Element;
  readonly name: string;
  readonly localName: string;
  readonly namespaceURI: string | null;
  private readonly valueWhenMade: string;

  constructor(element: Element, attribute: Attribute) {
    this.ownerElement = element;
    this.name = attribute.name;
    this.localName = attribute.localName;
    this.namespaceURI = attribute.namespaceURI;
    this.valueWhenMade = attribute.value;
  }

  get nodeName(): string {
    return this.name;
  }

  get nodeValue(): string {
    return this.value;
  }

  get value(): string {
    return this.ownerElement.getAttributeNS(this.namespaceURI, this.localName) ?? this.valueWhenMade;
  }

  set value(value: string) {
    if (this.namespaceURI === null) this.ownerElement.setAttribute(this.name, value);
    else this.ownerElement.setAttributeNS(this.namespaceURI, this.name, value);
  }
}

export class NamedNodeMap extends IndexedList<Attr> {
  private readonly element: Element;

  constructor(element: Element) {
    super({
      get length(): number {
        return element.attributeList.length;
      },
      at: (index) => element.attributeList[index] && new Attr(element, element.attributeList[index]),
    });
    this.element = element;
  }

  getNamedItem(name: string): Attr | null {
    return this.element.getAttributeNode(name);
  }
}

export type DOMStringMap = Record<string, string | undefined>;

const DASH_BEFORE_LETTER = /-[a-z]/;
const toAttributeName = (key: string): string => `data-${key.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}`;
const toKey = (name: string): string => name.slice('data-'.length).replace(/-([a-z])/g, (_, letter: string) => letter.toUpperCase());

/** https://html.spec.whatwg.org/#domstringmap */
export function createDataset(element: Element): DOMStringMap {
  const read = (key: string | symbol): string | null =>
    typeof key === 'string' && !DASH_BEFORE_LETTER.test(key) ? element.getAttribute(toAttributeName(key)) : null;
  return new Proxy<DOMStringMap>({}, {
    get: (target, key) => read(key) ?? Reflect.get(target, key),
    has: (target, key) => read(key) !== null || key in target,
    set(target, key, value: string): boolean {
      if (typeof key === 'symbol') return Reflect.set(target, key, value);
      if (DASH_BEFORE_LETTER.test(key)) throw new DOMException(`write the dataset key "${key}" in camelCase`, 'SyntaxError');
      element.setAttribute(toAttributeName(key), value);
      return true;
    },
    deleteProperty(_, key): boolean {
      if (read(key) !== null) element.removeAttribute(toAttributeName(key as string));
      return true;
    },
    ownKeys: () => element.getAttributeNames().filter((name) => /^data-[^A-Z]*$/.test(name)).map(toKey),
    getOwnPropertyDescriptor: (_, key) =>
      read(key) === null ? undefined : { value: read(key), writable: true, enumerable: true, configurable: true },
  });
}
