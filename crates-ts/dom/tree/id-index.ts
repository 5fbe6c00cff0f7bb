import type { Element } from './element.ts';
import type { Node } from './node.ts';
import { findDescendant, nextInTree } from './traversal.ts';

/** The elements of one tree scope by id. Where several share an id, the first is searched for when it is next needed. */
export class IdIndex {
  private readonly root: Node;
  private entries: Map<string, { count: number; first: Element | null }> | null = null;

  constructor(root: Node) {
    this.root = root;
  }

  add(id: string, element: Element): void {
    this.entries ??= new Map();
    const entry = this.entries.get(id);
    if (!entry) return void this.entries.set(id, { count: 1, first: element });
    entry.count++;
    // A parser adds at the very end, which leaves the first one first.
    if (nextInTree(element, this.root)) entry.first = null;
  }

  delete(id: string, element: Element): void {
    const entry = this.entries?.get(id);
    if (!entry) return;
    if (--entry.count === 0) this.entries?.delete(id);
    else if (entry.first === element) entry.first = null;
  }

  get(id: string): Element | null {
    const entry = this.entries?.get(id);
    return entry ? (entry.first ??= findDescendant(this.root, (element) => element.id === id)) : null;
  }
}
