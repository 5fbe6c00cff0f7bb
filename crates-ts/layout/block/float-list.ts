import { Counter, type PerfCounters } from '../../perf/index.ts';
import type { FloatArea } from '../core/constraint-space.ts';

/** The lowest edge is known for each group of this many floats, each group of as many groups, and so on. */
const GROUP = 16;
const LEVELS = 4;

/** Floats in the order in which they were placed. A search passes over those that end too high without looking at each. */
export class FloatList {
  readonly areas: FloatArea[] = [];
  /** The lowest top of any float. */
  lastTop = -Infinity;
  /** No float starts above an earlier one. Only negative margins can undo that. */
  isOrdered = true;
  private readonly bottoms: number[][] = Array.from({ length: LEVELS }, () => []);
  private readonly perf: PerfCounters;

  constructor(perf: PerfCounters) {
    this.perf = perf;
  }

  push(area: FloatArea): void {
    let group = this.areas.push(area) - 1;
    for (const bottoms of this.bottoms) {
      group = Math.floor(group / GROUP);
      bottoms[group] = Math.max(bottoms[group] ?? -Infinity, area.bottom);
    }
    this.isOrdered &&= area.top >= this.lastTop;
    this.lastTop = Math.max(this.lastTop, area.top);
  }

  /** The first float from `from` on that reaches below `y`, or the number of floats. */
  nextBelow(from: number, y: number): number {
    const { areas, bottoms } = this;
    let index = from;
    while (index < areas.length) {
      this.perf.add(Counter.IndexSteps);
      if (areas[index].bottom > y) return index;
      let skipped = 1;
      for (let level = 0; level < LEVELS && index % (skipped * GROUP) === 0 && bottoms[level][index / (skipped * GROUP)] <= y; level++) {
        skipped *= GROUP;
      }
      index += skipped;
    }
    return areas.length;
  }
}
