import { type Element, HTML_NAMESPACE, asciiLowercase } from '../../dom/index.ts';
import { type Key, SimpleKind } from './selector.ts';

/** Values filed under an id, class, attribute or tag, so that an element finds its own without seeing the rest. */
export class KeyTable<Value> {
  private universal: Value | null = null;
  private ids: Map<string, Value> | null = null;
  private classes: Map<string, Value> | null = null;
  private attributes: Map<string, Value> | null = null;
  private tags: Map<string, Value> | null = null;

  /** The value under a key, made if need be. Every element has the null key. */
  at(key: Key | null, create: () => Value): Value {
    if (!key) return (this.universal ??= create());
    const map =
      key.kind === SimpleKind.Id ? (this.ids ??= new Map())
      : key.kind === SimpleKind.Class ? (this.classes ??= new Map())
      : key.kind === SimpleKind.Attribute ? (this.attributes ??= new Map())
      : (this.tags ??= new Map());
    let value = map.get(key.lowerName);
    if (value === undefined) map.set(key.lowerName, (value = create()));
    return value;
  }

  /** Adds the values under the element's keys to `found`. */
  collect(element: Element, quirks: boolean, found: Value[]): void {
    const isHtml = element.namespaceURI === HTML_NAMESPACE;
    if (this.universal) found.push(this.universal);
    if (element.id !== '') this.collectKey(SimpleKind.Id, element.id, quirks, found);
    if (this.classes) for (const name of element.classTokens) this.collectKey(SimpleKind.Class, name, quirks, found);
    if (this.attributes) {
      for (const { localName } of element.attributeList) this.collectKey(SimpleKind.Attribute, localName, !isHtml, found);
    }
    this.collectKey(SimpleKind.Type, element.localName, !isHtml, found);
  }

  collectKey(kind: SimpleKind, name: string, foldsCase: boolean, found: Value[]): void {
    const map =
      kind === SimpleKind.Class ? this.classes : kind === SimpleKind.Type ? this.tags : kind === SimpleKind.Id ? this.ids : this.attributes;
    const value = map?.get(foldsCase ? asciiLowercase(name) : name);
    if (value) found.push(value);
  }
}
