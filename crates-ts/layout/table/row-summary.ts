import { Counter, type PerfCounters } from '../../perf/index.ts';
import type { Box } from '../tree/box.ts';
import type { ChildRun } from '../tree/run-tree.ts';

/** A question about all the rows of a section whose answer can be put together from the answers for any two halves. */
export interface RowQuestion<Answer> {
  readonly name: string;
  /** All that the answer depends on outside the rows themselves. Null if it must not be remembered. */
  readonly key: string | null;
  readonly none: Answer;
  ofRow(row: Box): Answer;
  combine(before: Answer, after: Answer): Answer;
}

type Memo = Record<string, { readonly key: string; readonly answer: unknown } | undefined>;

/** Keeps one answer for each name on a row or a run, until something in it changes. */
export function remembered<Answer>(holder: Box | ChildRun, name: string, key: string | null, compute: () => Answer): Answer {
  if (key === null) return compute();
  const memo = (holder.prepared ??= {}) as Memo;
  if (memo[name]?.key !== key) memo[name] = { key, answer: compute() };
  return memo[name]?.answer as Answer;
}

/** Runs in which nothing changed are not entered. */
export function summariseRows<Answer>(section: Box, question: RowQuestion<Answer>, perf: PerfCounters): Answer {
  const { name, key } = question;
  const ofRows = (rows: readonly Box[]): Answer => {
    perf.add(Counter.IndexSteps, rows.length);
    return rows.reduce((answer, row) => question.combine(answer, remembered(row, name, key, () => question.ofRow(row))), question.none);
  };
  const ofRun = (run: ChildRun): Answer => remembered(run, name, key, () => {
    if (!run.runs) return ofRows(run.boxes);
    perf.add(Counter.IndexSteps, run.runs.length);
    return run.runs.reduce((answer, inner) => question.combine(answer, ofRun(inner)), question.none);
  });
  const { children } = section;
  return children.root ? ofRun(children.root) : ofRows(children.toArray());
}
