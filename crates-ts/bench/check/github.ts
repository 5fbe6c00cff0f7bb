import type { Octokit } from '@octokit/core';
import type { Comments } from './comment.ts';

/** `repository` is as in "owner/name". */
export function commentsOn(github: Octokit, repository: string, pullRequest: number): Comments {
  const [owner, repo] = repository.split('/');
  const issue = { owner, repo, issue_number: pullRequest };
  return {
    async page(page) {
      const { data } = await github.request('GET /repos/{owner}/{repo}/issues/{issue_number}/comments', { ...issue, per_page: 100, page });
      return data.map(({ id, user, body = '' }) => ({ id: Number(id), author: user?.login, body }));
    },
    create: (body) => github.request('POST /repos/{owner}/{repo}/issues/{issue_number}/comments', { ...issue, body }),
    update: (id, body) => github.request('PATCH /repos/{owner}/{repo}/issues/comments/{comment_id}', { owner, repo, comment_id: id, body }),
  };
}
