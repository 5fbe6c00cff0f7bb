import type { Element } from './element.ts';
import type { Node } from './node.ts';
import { elementAtOrAfter, elementAtOrBefore, filterDescendants } from './traversal.ts';

export interface ListSource<Item> {
  readonly length: number;
  at(index: number): Item | null | undefined;
}

const isIndex = (key: string | symbol): boolean => typeof key === 'string' && /^(?:0|[1-9]\d*)$/.test(key);

const INDEXED_ACCESS: ProxyHandler<IndexedList<unknown>> = {
  get: (list, key, receiver) => (isIndex(key) ? (list.item(Number(key)) ?? undefined) : Reflect.get(list, key, receiver)),
  has: (list, key) => (isIndex(key) ? Number(key) < list.length : key in list),
  ownKeys: (list) => Array.from({ length: list.length }, (_, index) => String(index)),
  getOwnPropertyDescriptor: (list, key) =>
    isIndex(key) && Number(key) < list.length
      ? { value: list.item(Number(key)), enumerable: true, configurable: true }
      : Reflect.getOwnPropertyDescriptor(list, key),
};

/** A list that answers `list[index]` from its source, and so is as live as that is. */
export class IndexedList<Item> implements Iterable<Item> {
  readonly [index: number]: Item;
  protected readonly source: ListSource<Item>;

  constructor(source: ListSource<Item>) {
    this.source = source;
    return new Proxy(this, INDEXED_ACCESS) as this;
  }

  get length(): number {
    return this.source.length;
  }

  item(index: number): Item | null {
    return this.source.at(index >>> 0) ?? null;
  }

  forEach(callback: (item: Item, index: number, list: this) => void, thisArgument?: unknown): void {
    for (const [index, item] of this.entries()) callback.call(thisArgument, item, index, this);
  }

  *entries(): IterableIterator<[number, Item]> {
    let index = 0;
    for (const item of this) yield [index++, item];
  }

  *keys(): IterableIterator<number> {
    for (let index = 0; index < this.length; index++) yield index;
  }

  values(): IterableIterator<Item> {
    return this[Symbol.iterator]();
  }

  *[Symbol.iterator](): IterableIterator<Item> {
    const { source } = this;
    for (let index = 0; index < source.length; index++) yield source.at(index) as Item;
  }
}

export class NodeList<Item extends Node = Node> extends IndexedList<Item> {}

export class HTMLCollection<Item extends Element = Element> extends IndexedList<Item> {
  namedItem(name: string): Item | null {
    if (name !== '') for (const item of this) if (item.id === name || item.getAttribute('name') === name) return item;
    return null;
  }
}

/** A parent's children by index. It remembers the last one asked for, so that a walk by index is linear. */
export class ChildCursor<Item extends Node> implements ListSource<Item> {
  private readonly parent: Node;
  private readonly elementsOnly: boolean;
  private node: Node | null = null;
  private index = 0;
  private count = 0;

  constructor(parent: Node, elementsOnly: boolean) {
    this.parent = parent;
    this.elementsOnly = elementsOnly;
    for (let child = this.forward(parent.firstChild); child; child = this.forward(child.nextSibling)) this.count++;
  }

  get length(): number {
    return this.count;
  }

  at(index: number): Item | null {
    if (index >= this.count) return null;
    const distance = this.node ? Math.abs(index - this.index) : Infinity;
    const fromEnd = this.count - 1 - index;
    if (Math.min(index, fromEnd) < distance) {
      this.node = index <= fromEnd ? this.forward(this.parent.firstChild) : this.backward(this.parent.lastChild);
      this.index = index <= fromEnd ? 0 : this.count - 1;
    }
    let node = this.node as Node;
    for (; this.index < index; this.index++) node = this.forward(node.nextSibling) as Node;
    for (; this.index > index; this.index--) node = this.backward(node.previousSibling) as Node;
    this.node = node;
    return node as Item;
  }

  /** Called while `child` is linked: after its insertion (+1), or before its removal (-1). */
  childChanged(child: Node, change: 1 | -1): void {
    if (this.forward(child) !== child) return;
    this.count += change;
    const previous = this.backward(child.previousSibling);
    const next = this.forward(child.nextSibling);
    if (this.node === child) this.node = next;
    else if (!previous || next === this.node) this.index += change;
    else if (next && previous !== this.node) this.node = null;
  }

  private forward(node: Node | null): Node | null {
    return this.elementsOnly ? elementAtOrAfter(node) : node;
  }

  private backward(node: Node | null): Node | null {
    return this.elementsOnly ? elementAtOrBefore(node) : node;
  }
}

/** A live list that is collected anew after any change to the document's nodes or attributes. */
export function liveCollection<Item extends Element>(root: Node, collect: () => readonly Element[]): HTMLCollection<Item> {
  let document = root.nodeDocument;
  let version = -1;
  const current = (): readonly Element[] => {
    const kept = document === root.nodeDocument && version === document.version ? document.collected?.get(current) : undefined;
    if (kept) return kept;
    document = root.nodeDocument;
    version = document.version;
    const items = collect();
    (document.collected ??= new WeakMap()).set(current, items);
    return items;
  };
  return new HTMLCollection<Item>({
    get length(): number {
      return current().length;
    },
    at: (index) => current()[index] as Item,
  });
}

export function liveDescendants<Item extends Element>(root: Node, test: (element: Element) => boolean): HTMLCollection<Item> {
  return liveCollection(root, () => filterDescendants(root, test));
}
