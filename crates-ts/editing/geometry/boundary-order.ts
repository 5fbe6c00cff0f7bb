import { type Boundary, type Node, parentOrHost } from '../../dom/index.ts';
import { Counter } from '../../perf/index.ts';

/** Tells on which side of a boundary nodes lie. An answer is found from the nearest known one, so neighbours cost a step each. */
export class BoundaryOrder {
  private readonly boundary: Boundary;
  private readonly version: number;
  private readonly ancestors = new Set<Node>();
  /** One entry for each node that was asked about, until the tree changes. */
  private readonly known = new WeakMap<Node, boolean>();

  /** The boundary must be between nodes. */
  constructor(boundary: Boundary) {
    this.boundary = boundary;
    this.version = boundary.node.nodeDocument.version;
    this.noteBetween(boundary.childBefore, boundary.childAfter);
    for (let node: Node | null = boundary.node; node; node = node.parentNode) {
      this.ancestors.add(node);
      this.noteBetween(node.previousSibling, node);
    }
  }

  holdsFor(boundary: Boundary): boolean {
    return boundary.equals(this.boundary) && this.version === boundary.node.nodeDocument.version;
  }

  /** Whether all of a node comes before the boundary. One in another tree does. */
  precedes(descendant: Node): boolean {
    let node: Node | null = descendant;
    while (node && !this.ancestors.has(node.parentNode as Node)) node = parentOrHost(node);
    if (!node) return true;
    for (let [back, ahead]: (Node | null)[] = [node, node]; ; back = back.previousSibling, ahead = ahead.nextSibling) {
      node.nodeDocument.perf.add(Counter.IndexSteps);
      const answer = !back ? true : !ahead ? false : (this.known.get(back) ?? this.known.get(ahead));
      if (answer !== undefined) this.known.set(node, answer);
      if (answer !== undefined || !back || !ahead) return answer as boolean;
    }
  }

  private noteBetween(before: Node | null, after: Node | null): void {
    if (before) this.known.set(before, true);
    if (after) this.known.set(after, false);
  }
}
