import type { Diagnostics } from '../diagnostics/index.ts';
import { type Element, describeNode } from '../dom/index.ts';
import type { Size } from '../geometry/index.ts';

/** A nested container can come back to a size while those around it settle, but hardly this often. */
const RETURNS_OF_A_CYCLE = 4;

const sameSize = (a: Size, b: Size): boolean => a.width === b.width && a.height === b.height;

/**
 * The sizes that queries see. A query can undo its own cause, as when it hides what had pushed its container past a float.
 * Such a container keeps the smallest size of its cycle, whichever it began with.
 */
export class ContainerSizes {
  /** Each container's changes of size in this update. */
  private readonly histories = new Map<Element, Size[]>();
  private readonly pinned = new Map<Element, Size>();

  constructor(private readonly diagnostics: Diagnostics) {}

  sizeToQuery(container: Element, size: Size): Size {
    const history = this.histories.get(container) ?? [];
    const last = history.at(-1);
    if (this.pinned.has(container) || (last && sameSize(last, size))) return this.pinned.get(container) ?? size;
    const earlier = history.flatMap((each, index) => (sameSize(each, size) ? [index] : []));
    this.histories.set(container, [...history, size]);
    if (earlier.length < RETURNS_OF_A_CYCLE) return size;
    const [smallest] = history.slice(earlier.at(-1)).sort((a, b) => a.width - b.width || a.height - b.height);
    this.pinned.set(container, smallest);
    this.diagnostics.report('container-query-cycle', `the queries on ${describeNode(container)} keep changing its size: the smallest is used`);
    return smallest;
  }

  endUpdate(): void {
    if (this.histories.size === 0) return;
    this.histories.clear();
    this.pinned.clear();
  }
}
