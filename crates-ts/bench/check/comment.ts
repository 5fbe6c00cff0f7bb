import { statSync } from 'node:fs';
import { readJson } from '../tool/json-files.ts';
import { EVIDENCE, type Evidence } from './evidence.ts';
import { formatVerdict, judge } from './judgement.ts';
import type { Policy, PullRequest } from './policy.ts';

export const MARKER = '<!-- rinch-perf -->';
export const AUTHOR = 'github-actions[bot]';
/** GitHub refuses a comment of over 65,536 characters. */
const LONGEST_COMMENT = 60_000;
const LARGEST_EVIDENCE = 5_000_000;
const NO_RESULT = formatVerdict({ status: 'failed', reason: 'The job that counts left no valid result. Its log says why.' });

export interface Comment {
  readonly id: number;
  readonly author: string | undefined;
  readonly body: string;
}

/** The comments of one pull request. */
export interface Comments {
  /** From 1, and empty after the last. */
  page(number: number): Promise<Comment[]>;
  create(body: string): Promise<unknown>;
  update(id: number, body: string): Promise<unknown>;
}

/** Null for a file that is missing or not as it should be. What is wrong with it is not repeated: that would be its author's text. */
export function readEvidence(path: string): Evidence | null {
  try {
    return statSync(path).size <= LARGEST_EVIDENCE ? readJson(path, EVIDENCE) : null;
  } catch {
    return null;
  }
}

/** Writes the pull request's one comment. The verdict is worked out again here, from the counts. */
export async function writeComment(comments: Comments, pullRequest: PullRequest, evidence: Evidence | null, policy: Policy): Promise<void> {
  const { head, base } = pullRequest;
  if (!head.repo || head.repo.full_name !== base.repo?.full_name) return;
  const body = bodyOf(evidence ? judge(evidence, policy).sections : [NO_RESULT]);
  const earlier = await findOwn(comments);
  if (earlier) await comments.update(earlier.id, body);
  else if (evidence?.counting.outcome !== 'docs-only') await comments.create(body);
}

/** Whole sections are left out, for a cut could open a code span's text to Markdown. */
function bodyOf(sections: readonly string[]): string {
  const kept = [MARKER, ...sections];
  while (kept.join('\n\n').length > LONGEST_COMMENT) kept.pop();
  if (kept.length <= sections.length) kept.push("The rest is too long for a comment, and is in the job's summary.");
  return kept.join('\n\n');
}

async function findOwn(comments: Comments): Promise<Comment | undefined> {
  for (let number = 1; ; number++) {
    const page = await comments.page(number);
    const own = page.find(({ author, body }) => author === AUTHOR && body.startsWith(MARKER));
    if (own || page.length === 0) return own;
  }
}
