import { Counter, type PerfCounters } from '../../perf/index.ts';

const lowestBit = (node: number): number => node & -node;

/**
 * Where things lie that stand in a line, most of them of one usual size. Only the differences from it are held, in a sparse
 * Fenwick tree, so nothing is spent on an item until it is given a size, and every question takes log n steps.
 */
export class Extents {
  private readonly sizes = new Map<number, number>();
  private readonly sums = new Map<number, number>();
  /** A power of two. The items from here on have the usual size. */
  private span = 0;

  constructor(private readonly usual: number, private readonly perf: PerfCounters) {}

  sizeOf(index: number): number {
    return this.sizes.get(index) ?? this.usual;
  }

  set(index: number, size: number): void {
    const change = size - this.sizeOf(index);
    if (change === 0) return;
    this.sizes.set(index, size);
    for (this.span ||= 1; this.span <= index; this.span *= 2) this.sums.set(this.span * 2, this.sumAt(this.span));
    for (let node = index + 1; node <= this.span; node += lowestBit(node)) this.sums.set(node, this.sumAt(node) + change);
  }

  /** The sum of the sizes before `index`. */
  offsetOf(index: number): number {
    let offset = index * this.usual;
    for (let node = Math.min(index, this.span); node > 0; node -= lowestBit(node)) offset += this.sumAt(node);
    return offset;
  }

  /** The item that covers `offset`. The line has no end. */
  indexAt(offset: number): number {
    let [index, rest] = [0, Math.max(0, offset)];
    for (let step = this.span; step >= 1 && index < this.span; step /= 2) {
      const size = step * this.usual + this.sumAt(index + step);
      if (size <= rest) [index, rest] = [index + step, rest - size];
    }
    return index < this.span ? index : index + Math.floor(rest / this.usual);
  }

  /** The first and the last of `count` items that show between two offsets. */
  rangeIn(start: number, end: number, count: number): [first: number, last: number] {
    if (end <= start) return [0, -1];
    const last = this.indexAt(end);
    return [this.indexAt(start), Math.min(count - 1, this.offsetOf(last) < end ? last : last - 1)];
  }

  clear(): void {
    this.sizes.clear();
    this.sums.clear();
    this.span = 0;
  }

  private sumAt(node: number): number {
    this.perf.add(Counter.IndexSteps);
    return this.sums.get(node) ?? 0;
  }
}
