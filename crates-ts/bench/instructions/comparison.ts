import { COUNT, SIGNED_SHARE, markdownTable } from '../tool/markdown.ts';
import type { Benchmark } from './counts.ts';

/** In percent. */
export const DEFAULT_THRESHOLD = 3;

export interface Row {
  readonly name: string;
  readonly base?: number;
  readonly head?: number;
  readonly verdict: 'regression' | 'improvement' | 'same' | 'new' | 'removed';
}

function verdictOf(base: number | undefined, head: number | undefined, threshold: number): Row['verdict'] {
  if (base === undefined) return 'new';
  if (head === undefined) return 'removed';
  if (Math.abs(head - base) * 100 <= threshold * base) return 'same';
  return head > base ? 'regression' : 'improvement';
}

export function compareCounts(base: readonly Benchmark[], head: readonly Benchmark[], threshold: number): Row[] {
  return [...new Set([...head, ...base].map(({ name }) => name))].map((name) => {
    const [old, next] = [base, head].map((side) => side.find((each) => each.name === name)?.instructions);
    return { name, base: old, head: next, verdict: verdictOf(old, next, threshold) };
  });
}

export const isCompared = ({ base, head }: Row): boolean => base !== undefined && head !== undefined;
export const isRegression = ({ verdict }: Row): boolean => verdict === 'regression';

export function formatComparison(rows: readonly Row[], threshold: number): string {
  const cells = rows.map(({ name, base, head, verdict }) => [
    name,
    base ? COUNT.format(base) : '',
    head ? COUNT.format(head) : '',
    base && head ? SIGNED_SHARE.format(head / base - 1) : '',
    verdict === 'same' ? '' : verdict,
  ]);
  const compared = `Compared ${rows.filter(isCompared).length} of ${rows.length} benchmarks`;
  const table = markdownTable(['Instructions', 'Base', 'Head', 'Change', 'Verdict'], cells);
  const caution = rows.every(isCompared) ? '' : ' Scenarios share a process, so one that comes or goes can move the others a little.';
  return `${compared}: ${rows.filter(isRegression).length} rose by more than ${threshold}%.${caution}\n\n${table}`;
}
