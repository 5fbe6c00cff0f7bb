import { Counter } from '../../perf/index.ts';
import { snap } from '../core/units.ts';
import type { FlexContainer } from './flex-container.ts';

/** The index after the last item of each line, filling each line in turn. https://drafts.csswg.org/css-flexbox/#algo-line-break */
export function greedyBreaks(sizes: readonly number[], limit: number, { mainGap }: FlexContainer): number[] {
  const ends: number[] = [];
  let used = -mainGap;
  sizes.forEach((size, index) => {
    used += mainGap + size;
    if (used <= limit || index === 0) return;
    ends.push(index);
    used = size;
  });
  return sizes.length === 0 ? ends : [...ends, sizes.length];
}

/** The least size at which the items fit on the container's `flex-line-count` lines. */
export function sizeForLineCount(sizes: readonly number[], container: FlexContainer): number {
  let tooSmall = sizes.reduce((most, size) => Math.max(most, size), 0) - 1 / 64;
  let enough = sizes.reduce((sum, size) => sum + size + container.mainGap, -container.mainGap);
  for (let middle = snap((tooSmall + enough) / 2); middle > tooSmall && middle < enough; middle = snap((tooSmall + enough) / 2)) {
    container.pass.host.perf.add(Counter.IndexSteps, sizes.length);
    if (greedyBreaks(sizes, middle, container).length > container.lineCount) tooSmall = middle;
    else enough = middle;
  }
  return Math.max(0, enough);
}

/** The best way to set the items from one index on. */
interface Remainder {
  readonly start: number;
  readonly cost: number;
  readonly next: Remainder | null;
}

/**
 * As many lines as filling would give, or `flex-line-count` if that is more, with the least sum of squared lengths.
 * Ties go to longer first lines. No size may be negative. https://drafts.csswg.org/css-flexbox-2/#algo-balance
 */
export function balancedBreaks(sizes: readonly number[], limit: number, container: FlexContainer): number[] {
  const { mainGap, pass } = container;
  const latestEnds = greedyBreaks(sizes, limit, container);
  const lineCount = Math.max(latestEnds.length, Math.min(container.lineCount, sizes.length));
  const offsets = [0];
  for (const size of sizes) offsets.push(offsets[offsets.length - 1] + size + mainGap);
  const lengthOf = (start: number, end: number): number => offsets[end] - offsets[start] - mainGap;
  const fits = (start: number, end: number): boolean => end - start === 1 || lengthOf(start, end) <= limit;

  // From the last line to the first. Each list is in falling order of `start`.
  let remainders: Remainder[] = [{ start: sizes.length, cost: 0, next: null }];
  for (let line = lineCount - 1; line >= 0; line--) {
    const earlier: Remainder[] = [];
    const latestStart = Math.min(line === 0 ? 0 : (latestEnds[line - 1] ?? sizes.length), remainders[0].start - 1);
    for (let start = latestStart, first = 0; start >= line; start--) {
      let best: Remainder | null = null;
      // An earlier start never has a later best end, so the search resumes at the last one.
      for (let index = first; index < remainders.length && remainders[index].start > start; index++) {
        pass.host.perf.add(Counter.IndexSteps);
        const next = remainders[index];
        const cost = next.cost + lengthOf(start, next.start) ** 2;
        if (!fits(start, next.start) || (best && cost >= best.cost)) continue;
        best = { start, cost, next };
        first = index;
      }
      if (!best) break;
      earlier.push(best);
    }
    remainders = earlier;
  }
  const ends: number[] = [];
  for (let rest = remainders[0].next; rest; rest = rest.next) ends.push(rest.start);
  return ends;
}
