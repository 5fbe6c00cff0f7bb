import { type Element, HTML_NAMESPACE, asciiLowercase } from '../../dom/index.ts';
import { type Key, SimpleKind } from './selector.ts';

/** Values filed under an id, class, attribute or tag, so that an element finds its own without seeing the rest. */
export class KeyTable<Value> {
  private universal: Value | null = null;
  private root: Value | null = null;
  private ids: Map<string, Value> | null = null;
  private classes: Map<string, Value> | null = null;
  private attributes: Map<string, Value> | null = null;
  private tags: Map<string, Value> | null = null;

  /** Every element has the null key. */
  get(key: Key | null): Value | undefined {
    if (!key || key.kind === SimpleKind.Root) return (key ? this.root : this.universal) ?? undefined;
    return this.mapOf(key.kind)?.get(key.lowerName);
  }

  set(key: Key | null, value: Value): void {
    if (!key) this.universal = value;
    else if (key.kind === SimpleKind.Root) this.root = value;
    else if (key.kind === SimpleKind.Class) (this.classes ??= new Map()).set(key.lowerName, value);
    else if (key.kind === SimpleKind.Type) (this.tags ??= new Map()).set(key.lowerName, value);
    else if (key.kind === SimpleKind.Id) (this.ids ??= new Map()).set(key.lowerName, value);
    else (this.attributes ??= new Map()).set(key.lowerName, value);
  }

  /** Adds the values under the element's keys to `found`. */
  collect(element: Element, quirks: boolean, found: Value[]): void {
    const isHtml = element.namespaceURI === HTML_NAMESPACE;
    if (this.universal) found.push(this.universal);
    if (this.root && element.parentNode === element.nodeDocument) found.push(this.root);
    if (element.id !== '') this.collectKey(SimpleKind.Id, element.id, quirks, found);
    if (this.classes) for (const name of element.classTokens) this.collectKey(SimpleKind.Class, name, quirks, found);
    if (this.attributes) {
      for (const { localName } of element.attributeList) this.collectKey(SimpleKind.Attribute, localName, !isHtml, found);
    }
    this.collectKey(SimpleKind.Type, element.localName, !isHtml, found);
  }

  collectKey(kind: SimpleKind, name: string, foldsCase: boolean, found: Value[]): void {
    const value = this.mapOf(kind)?.get(foldsCase ? asciiLowercase(name) : name);
    if (value) found.push(value);
  }

  private mapOf(kind: SimpleKind): Map<string, Value> | null {
    if (kind === SimpleKind.Class) return this.classes;
    return kind === SimpleKind.Type ? this.tags : kind === SimpleKind.Id ? this.ids : this.attributes;
  }
}
