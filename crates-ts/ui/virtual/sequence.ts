import { RinchError, refuseOption } from '../../diagnostics/index.ts';
import { Counter, type PerfCounters } from '../../perf/index.ts';

/** An array, or anything that can make an item when it is asked for one. */
export interface Sequence<Item> {
  readonly length: number;
  at(index: number): Item | undefined;
}

/** A sequence at the length that it had when it was given, whose reads are counted. */
export class Items<Item> {
  readonly length: number;

  constructor(private readonly source: Sequence<Item>, private readonly perf: PerfCounters) {
    this.length = source.length;
  }

  at(index: number): Item {
    this.perf.add(Counter.VirtualItemsVisited);
    return this.source.at(index) as Item;
  }

  /** The nearest index to `start`, at most `reach` away, that passes the test; or -1. */
  findNear(start: number, test: (item: Item, index: number) => boolean, reach = Infinity): number {
    const passes = (index: number): boolean => index >= 0 && index < this.length && test(this.at(index), index);
    const farthest = Math.min(reach, Math.max(start, this.length - 1 - start));
    for (let distance = 0; distance <= farthest; distance++) {
      if (passes(start + distance)) return start + distance;
      if (distance > 0 && passes(start - distance)) return start - distance;
    }
    return -1;
  }
}

export function checkedSequence<Item>(name: string, given: Sequence<Item>): Sequence<Item> {
  if (typeof given === 'object' && typeof given?.at === 'function' && Number.isSafeInteger(given.length) && given.length >= 0) return given;
  throw new RinchError('invalid-view', `${name} must be an array, or an object with a length and at(index)`);
}

export function checkedSize(name: string, size: number): number {
  if (Number.isFinite(size) && size >= 1) return size;
  throw new RinchError('invalid-view', `${name} must be a number of pixels, 1 or more, not ${JSON.stringify(size)}`);
}

export function checkIndex(name: string, index: number, length: number): void {
  if (Number.isInteger(index) && index >= 0 && index < length) return;
  refuseOption(`there is no ${name} ${String(index)}: there are ${length}, numbered from 0`);
}

/** From `first` to `last`, with both. */
export function indicesFrom(first: number, last: number): number[] {
  return Array.from({ length: Math.max(0, last - first + 1) }, (_, offset) => first + offset);
}
