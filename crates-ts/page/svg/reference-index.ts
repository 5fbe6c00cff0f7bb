import type { Element } from '../../dom/index.ts';

const NOBODY: ReadonlySet<Element> = new Set();

/** Which elements refer to each key, such as an id or a URL. */
export class ReferenceIndex {
  private readonly referrers = new Map<string, Set<Element>>();
  private readonly keysByElement = new Map<Element, readonly string[]>();

  get isEmpty(): boolean {
    return this.referrers.size === 0;
  }

  has(element: Element): boolean {
    return this.keysByElement.has(element);
  }

  keys(): Iterable<string> {
    return this.referrers.keys();
  }

  referrersOf(key: string): ReadonlySet<Element> {
    return this.referrers.get(key) ?? NOBODY;
  }

  /** Replaces all that the element refers to. */
  set(element: Element, keys: readonly string[]): void {
    for (const key of this.keysByElement.get(element) ?? []) {
      const referrers = this.referrers.get(key);
      referrers?.delete(element);
      if (referrers?.size === 0) this.referrers.delete(key);
    }
    if (keys.length === 0) this.keysByElement.delete(element);
    else this.keysByElement.set(element, keys);
    for (const key of keys) this.referrers.set(key, (this.referrers.get(key) ?? new Set()).add(element));
  }
}
