import { firstIndexWhere } from '../../geometry/index.ts';
import type { Span } from './axis.ts';

interface Stretch {
  start: number;
  end: number;
}

/** The cells that are taken. "Major" is the axis that grows: the rows, under `grid-auto-flow: row`. */
export class Occupancy {
  steps = 0;
  /** The minor line after all that is taken. */
  minorEnd = 0;
  /** For each major track, stretches in rising order that do not touch. */
  private readonly taken: (Stretch[] | undefined)[] = [];

  /** The major line after all that is taken. */
  get majorEnd(): number {
    return this.taken.length;
  }

  take(major: Span, { start, end }: Span): void {
    this.minorEnd = Math.max(this.minorEnd, end);
    for (let track = major.start; track < major.end; track++, this.steps++) {
      const stretches = this.taken[track];
      if (!stretches) {
        this.taken[track] = [{ start, end }];
        continue;
      }
      const first = firstIndexWhere(stretches.length, (index) => stretches[index].end >= start);
      let after = first;
      while (after < stretches.length && stretches[after].start <= end) after++;
      const isAlone = after === first;
      const joined =
        isAlone ? { start, end } : { start: Math.min(start, stretches[first].start), end: Math.max(end, stretches[after - 1].end) };
      stretches.splice(first, after - first, joined);
    }
  }

  /** The first minor line, from `from` on, where the area is free. The search may stop at any line past `last`. */
  firstFree(majorStart: number, majorSize: number, from: number, minorSize: number, last = Infinity): number {
    const majorEnd = Math.min(majorStart + majorSize, this.taken.length);
    let start = from;
    for (let before = -1; before !== start; ) {
      before = start;
      for (let track = majorStart; track < majorEnd && start <= last; track++, this.steps++) {
        const stretches = this.taken[track] ?? [];
        let index = firstIndexWhere(stretches.length, (at) => stretches[at].end > start);
        for (; index < stretches.length && stretches[index].start < start + minorSize; index++, this.steps++) start = stretches[index].end;
      }
    }
    return start;
  }
}
