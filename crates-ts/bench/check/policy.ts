import { z } from 'zod';
import { DEFAULT_THRESHOLD } from '../instructions/comparison.ts';

export const ACCEPTING_LABEL = 'perf-regression-accepted';

const SIDE = z.object({ repo: z.object({ full_name: z.string() }).nullable() });

/** What is read of GitHub's `pull_request` event. Its title, text and branch names never are. */
export const EVENT = z.object({
  pull_request: z.object({ number: z.int().positive(), labels: z.array(z.object({ name: z.string() })), head: SIDE, base: SIDE }),
});

export type PullRequest = z.infer<typeof EVENT>['pull_request'];

export interface Policy {
  /** In percent. */
  readonly threshold: number;
  readonly acceptsRegressions: boolean;
}

/** A repository variable that is not set arrives as empty text. */
export function policyOf(variable: string | undefined, pullRequest: PullRequest | null): Policy {
  const threshold = variable?.trim() ? Number(variable.replace(/(?<=\d)\s*%\s*$/, '')) : DEFAULT_THRESHOLD;
  if (!(Number.isFinite(threshold) && threshold > 0)) {
    throw new Error(`PERF_REGRESSION_THRESHOLD must be a percentage above 0, such as 3, not ${JSON.stringify(variable)}`);
  }
  return { threshold, acceptsRegressions: pullRequest?.labels.some(({ name }) => name === ACCEPTING_LABEL) ?? false };
}
