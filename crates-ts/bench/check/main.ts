// The two jobs of .github/workflows/perf.yml.
import { Octokit } from '@octokit/core';
import { Command } from 'commander';
import { commitOf } from '../revisions/checkout.ts';
import { regularExpression, runCommand } from '../tool/command-line.ts';
import { readJson, writeJson } from '../tool/json-files.ts';
import { publish } from '../tool/markdown.ts';
import { readEvidence, writeComment } from './comment.ts';
import { gatherEvidence } from './gather.ts';
import { gitRunner } from './git-runner.ts';
import { commentsOn } from './github.ts';
import { judge } from './judgement.ts';
import { EVENT, policyOf } from './policy.ts';

const { GITHUB_API_URL, GITHUB_EVENT_PATH, GITHUB_REPOSITORY, GITHUB_TOKEN, PERF_REGRESSION_THRESHOLD } = process.env;
const ANNOTATIONS = { failed: 'error', warning: 'warning', passed: 'notice', skipped: 'notice' };

async function count({ base, filter = '', json }: { base: string; filter?: string; json?: string }): Promise<void> {
  const pullRequest = GITHUB_EVENT_PATH ? readJson(GITHUB_EVENT_PATH, EVENT).pull_request : null;
  const policy = policyOf(PERF_REGRESSION_THRESHOLD, pullRequest);
  const evidence = await gatherEvidence(gitRunner(await commitOf(base), filter));
  if (json) writeJson(json, evidence);
  const { status, reason, sections } = judge(evidence, policy);
  publish(sections.join('\n\n'));
  if (pullRequest) console.log(`::${ANNOTATIONS[status]}::${reason.replaceAll('%', '%25')}`);
  if (status === 'failed') process.exitCode = 1;
}

async function comment(file: string): Promise<void> {
  if (!GITHUB_API_URL || !GITHUB_EVENT_PATH || !GITHUB_REPOSITORY || !GITHUB_TOKEN) {
    throw new Error('this runs in GitHub Actions: it needs GITHUB_API_URL, GITHUB_EVENT_PATH, GITHUB_REPOSITORY and GITHUB_TOKEN');
  }
  const pullRequest = readJson(GITHUB_EVENT_PATH, EVENT).pull_request;
  const comments = commentsOn(new Octokit({ auth: GITHUB_TOKEN, baseUrl: GITHUB_API_URL }), GITHUB_REPOSITORY, pullRequest.number);
  await writeComment(comments, pullRequest, readEvidence(file), policyOf(PERF_REGRESSION_THRESHOLD, pullRequest));
}

const program = new Command('perf:pull-request');
program.command('count', { isDefault: true })
  .description('count the instructions of the working tree and of a base, and fail on a regression')
  .requiredOption('--base <ref>', 'the commit to compare with')
  .option('--filter <regexp>', 'only the scenarios whose names match', regularExpression)
  .option('--json <file>', 'write the counts there, for the command "comment"')
  .action(count);
program.command('comment').description("write the counts in the pull request's comment").argument('<file>').action(comment);
await runCommand(program);
