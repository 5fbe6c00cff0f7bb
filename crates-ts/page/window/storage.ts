const itemsOf = new WeakMap<object, Map<string, string>>();
const items = (storage: Storage): Map<string, string> => itemsOf.get(storage)!;

/** https://html.spec.whatwg.org/#the-storage-interface. It lasts as long as its page. */
export class Storage {
  constructor() {
    const held = new Map<string, string>();
    const storage = new Proxy(this, {
      get: (target, key, receiver) => (key in target ? Reflect.get(target, key, receiver) : held.get(key as string)),
      set: (target, key, value) => (typeof key === 'symbol' ? Reflect.set(target, key, value) : Boolean(held.set(key, String(value)))),
      has: (target, key) => key in target || held.has(key as string),
      deleteProperty: (target, key) => held.delete(key as string) || Reflect.deleteProperty(target, key),
      ownKeys: (target) => [...new Set([...held.keys(), ...Reflect.ownKeys(target)])],
      getOwnPropertyDescriptor: (target, key) =>
        held.has(key as string)
          ? { value: held.get(key as string), writable: true, enumerable: true, configurable: true }
          : Reflect.getOwnPropertyDescriptor(target, key),
    });
    itemsOf.set(storage, held);
    return storage;
  }

  get length(): number {
    return items(this).size;
  }

  key(index: number): string | null {
    return [...items(this).keys()][index] ?? null;
  }

  getItem(key: string): string | null {
    return items(this).get(String(key)) ?? null;
  }

  setItem(key: string, value: string): void {
    items(this).set(String(key), String(value));
  }

  removeItem(key: string): void {
    items(this).delete(String(key));
  }

  clear(): void {
    items(this).clear();
  }
}
