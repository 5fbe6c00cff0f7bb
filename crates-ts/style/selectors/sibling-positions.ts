import { type Element, type Node, elementAtOrAfter, elementAtOrBefore } from '../../dom/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';
import { type Simple, SimpleKind } from './selector.ts';

export type Positions = WeakMap<Element, number>;

/** A walk this short is cheaper than remembering it. */
export const SHORT_WALK = 8;

export const previousElement = (node: Node): Element | null => elementAtOrBefore(node.previousSibling);
export const nextElement = (node: Node): Element | null => elementAtOrAfter(node.nextSibling);
const haveSameType = (a: Element, b: Element): boolean => a.localName === b.localName && a.namespaceURI === b.namespaceURI;

/** The first element of `like`'s type, from `start` on. */
export function findOfType(
  start: Element | null, step: (node: Node) => Element | null, like: Element, perf: PerfCounters | null,
): Element | null {
  let sibling = start;
  for (; sibling && !haveSameType(sibling, like); sibling = step(sibling)) perf?.add(Counter.StyleNodesVisited);
  return sibling;
}

/** Remembers where children stand in long lists, so that `:nth-*` is linear over a list and not quadratic. */
export class SiblingPositions {
  private readonly perf: PerfCounters | null;
  /** By parent: from the start, from the start by type, from the end, from the end by type. */
  private byParent = new WeakMap<Node, (Positions | undefined)[]>();

  constructor(perf: PerfCounters | null) {
    this.perf = perf;
  }

  clear(): void {
    this.byParent = new WeakMap();
  }

  /** No change is seen while a parent is out of the document. */
  forget(parent: Node): void {
    this.byParent.delete(parent);
  }

  /** A change at the end of the list moves no position that counts from the start. */
  childrenChanged(parent: Node, child: Element, isAtEnd: boolean): void {
    const known = this.byParent.get(parent);
    if (!known) return;
    known.length = isAtEnd ? 2 : 0;
    for (const positions of known) positions?.delete(child);
  }

  /** From 1, among all the siblings or those of the element's type. */
  positionOf(element: Element, simple: Simple): number {
    const step = simple.kind === SimpleKind.Nth ? previousElement : nextElement;
    let position = 1;
    let sibling = step(element);
    for (let walked = 0; sibling && walked < SHORT_WALK; walked++, sibling = step(sibling)) {
      if (!simple.ofType || haveSameType(sibling, element)) position++;
    }
    if (!sibling) return position;
    let known = this.byParent.get(element.parentNode!);
    if (!known) this.byParent.set(element.parentNode!, (known = []));
    const positions = (known[(simple.kind === SimpleKind.Nth ? 0 : 2) + (simple.ofType ? 1 : 0)] ??= new WeakMap());
    return this.positionAmong(element, simple, positions, (other) => !simple.ofType || haveSameType(other, element));
  }

  /** Walks to the nearest sibling whose position is known, and notes those on the way. */
  positionAmong(element: Element, simple: Simple, positions: Positions, isCounted: (sibling: Element) => boolean): number {
    const step = simple.kind === SimpleKind.Nth ? previousElement : nextElement;
    const unknown: Element[] = [];
    let position: number | undefined;
    for (let sibling: Element | null = element; sibling && position === undefined; sibling = step(sibling)) {
      this.perf?.add(Counter.StyleNodesVisited);
      if (!isCounted(sibling)) continue;
      position = positions.get(sibling);
      if (position === undefined) unknown.push(sibling);
    }
    position ??= 0;
    for (let sibling = unknown.pop(); sibling; sibling = unknown.pop()) positions.set(sibling, ++position);
    return position;
  }
}
