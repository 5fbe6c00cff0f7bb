import { codeSpan, formatChanges } from '../../cli/index.ts';
import { type Row, compareCounts, formatComparison, isCompared, isRegression } from '../instructions/comparison.ts';
import type { Counting, Evidence } from './evidence.ts';
import { ACCEPTING_LABEL, type Policy } from './policy.ts';

interface Verdict {
  readonly status: 'passed' | 'warning' | 'failed' | 'skipped';
  readonly reason: string;
}

export interface Judgement extends Verdict {
  /** As Markdown: the verdict, the counts and the baselines that moved. */
  readonly sections: readonly string[];
}

type Counted = Extract<Counting, { outcome: 'counted' }>;

const UNCOUNTED = {
  'docs-only': { status: 'skipped', reason: 'Only docs changed, so nothing was counted.' },
  'head-failed': { status: 'failed', reason: "The head's benchmarks did not run. The job's log says why." },
  'base-failed': { status: 'failed', reason: "The base ran neither the head's benchmarks nor its own. The job's log says why." },
} as const;

export const formatVerdict = ({ status, reason }: Verdict): string => `## Performance: ${status}\n\n${reason}`;

export function judge({ counting, baselines }: Evidence, policy: Policy): Judgement {
  const moved = `### Frame baselines\n\n${baselines ? formatChanges(baselines).trimEnd() : 'They could not be read.'}`;
  if (counting.outcome !== 'counted') {
    const verdict = UNCOUNTED[counting.outcome];
    return { ...verdict, sections: verdict.status === 'skipped' ? [formatVerdict(verdict)] : [formatVerdict(verdict), moved] };
  }
  const rows = compareCounts(counting.base, counting.head, policy.threshold);
  const verdict = verdictOf(counting, rows, policy);
  const notes = counting.scenarios === 'own' ? ["The base could not run the head's scenarios, and ran its own."] : [];
  const edits = counting.edited.map((path) => `Edited: ${codeSpan(path)}`);
  const counts = [...notes, ...edits, formatComparison(rows, policy.threshold)].join('\n\n');
  return { ...verdict, sections: [formatVerdict(verdict), counts, moved] };
}

function verdictOf({ scenarios, edited }: Counted, rows: readonly Row[], { threshold, acceptsRegressions }: Policy): Verdict {
  if (scenarios === 'none') return { status: 'passed', reason: 'The base has no benchmarks.' };
  if (edited.length > 0) {
    return { status: 'failed', reason: 'A scenario differs between the two sides. Add the new version under a new name, or edit it separately.' };
  }
  if (!rows.some(isCompared)) return { status: 'warning', reason: 'The two sides have no benchmark in common.' };
  if (!rows.some(isRegression)) return { status: 'passed', reason: `No hot path costs over ${threshold}% more.` };
  const rise = `A hot path costs over ${threshold}% more.`;
  if (acceptsRegressions) return { status: 'warning', reason: `${rise} The label \`${ACCEPTING_LABEL}\` accepts that.` };
  return { status: 'failed', reason: `${rise} If it is worth that, add the label \`${ACCEPTING_LABEL}\`.` };
}
