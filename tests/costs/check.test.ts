import { join } from 'node:path';
import { Octokit } from '@octokit/core';
import { marked } from 'marked';
import { describe, expect, test } from 'vitest';
import { AUTHOR, MARKER, readEvidence, writeComment } from '../../crates-ts/bench/check/comment.ts';
import { gatherEvidence } from '../../crates-ts/bench/check/gather.ts';
import { commentsOn } from '../../crates-ts/bench/check/github.ts';
import { judge } from '../../crates-ts/bench/check/judgement.ts';
import { policyOf } from '../../crates-ts/bench/check/policy.ts';
import { folderWith } from '../platform/scratch.ts';

const SCENARIOS = 'crates-ts/bench/scenarios';
const ACCEPTED = ['bug', 'perf-regression-accepted'];
const BASELINES = {
  base: { ref: 'main', commit: 'a'.repeat(40) },
  kept: [{ oldName: 'list/hover', name: 'list/hover', moves: [{ counter: 'boxes_laid_out', old: 0, next: 2 }] }],
  added: [],
  removed: [],
};

/** A side is its counts by name, or null if it does not run. `own` is left out for a base with no scenarios. */
function fakeRunner({ edited = ['crates-ts/page/page.ts'], added = [], head = { hover: 1000 }, base = { hover: 1000 }, own }) {
  const ran = [];
  const count = async (label, counts) => {
    ran.push(label);
    if (!counts) throw new Error('it does not build');
    return Object.entries(counts).map(([name, instructions]) => ({ name, rows: 500, turns: 6, instructions }));
  };
  return {
    ran,
    changedFiles: async () => [...edited.map((path) => ({ path, isEdited: true })), ...added.map((path) => ({ path, isEdited: false }))],
    countHead: () => count('head', head),
    countBase: (scenarios) => count(`base with ${scenarios}`, scenarios === 'head' ? base : own),
    baseHasScenarios: async () => own !== undefined,
    baselineChanges: async () => BASELINES,
    log() {},
  };
}

function pullRequest({ labels = [], from = 'acme/rinch' } = {}) {
  const side = (name) => ({ repo: name && { full_name: name } });
  return { number: 7, labels: labels.map((name) => ({ name })), head: side(from), base: side('acme/rinch') };
}

describe('the job that counts', () => {
  const fallback = { base: null, own: { hover: 1000 } };

  test.each([
    ['a rise of 3%', { head: { hover: 1030 } }, 'passed', 'Compared 1 of 1 benchmarks: 0 rose'],
    ['a rise above 3%', { head: { hover: 1031 } }, 'failed', '+3.10%'],
    ['a fall', { head: { hover: 500 } }, 'passed', 'improvement'],
    ['a fall beside a rise', { head: { hover: 1100, wheel: 10 }, base: { hover: 1000, wheel: 9000 } }, 'failed', '1 rose'],
    ['a rise with the label', { head: { hover: 2000 }, labels: ACCEPTED }, 'warning', 'accepts that'],
    ['a rise with another label', { head: { hover: 2000 }, labels: ['bug'] }, 'failed', 'add the label'],
    ['a rise under a higher threshold', { head: { hover: 1090 }, threshold: '10' }, 'passed', 'over 10%'],
    ['a rise over a lower threshold', { head: { hover: 1010 }, threshold: '0.5%' }, 'failed', 'over 0.5%'],
    ['a threshold that is not set', { head: { hover: 1031 }, threshold: '' }, 'failed', 'over 3%'],
    ['moved baselines', {}, 'passed', '| `list/hover` | `boxes_laid_out` | 0 | 2 |'],
    ['docs beside code', { edited: ['docs/api.md', 'package.json'] }, 'passed', 'Compared 1'],
    ['an edited scenario that the base runs too', { edited: [`${SCENARIOS}/hover.ts`] }, 'passed', 'Compared 1'],
    ['a base with no benchmarks', { base: null }, 'passed', 'Compared 0 of 1'],
    ['a base without benchmarks that runs those of the head', { head: { hover: 2000 } }, 'failed', 'regression'],
    ['a head that does not run', { head: null, labels: ACCEPTED }, 'failed', "head's benchmarks did not run"],
    ['a head that counts nothing', { head: {} }, 'failed', "head's benchmarks did not run"],
    ['a base that runs nothing', { base: null, own: null, labels: ACCEPTED }, 'failed', 'neither'],
    ['a base that counts nothing', { base: {}, own: {} }, 'failed', 'neither'],
    ['a base on its own scenarios', { ...fallback, head: { hover: 1100 } }, 'failed', 'ran its own'],
    ['nothing in common', { ...fallback, head: { wheel: 1 } }, 'warning', 'Compared 0 of 2'],
    ['an edited scenario on one side', { ...fallback, edited: [`${SCENARIOS}/hover.ts`], labels: ACCEPTED }, 'failed', 'hover.ts`'],
    ['an edited list on one side', { ...fallback, edited: [`${SCENARIOS}/list.ts`] }, 'failed', 'list.ts`'],
    ['edited turns on one side', { ...fallback, edited: ['crates-ts/bench/instructions/worker.ts'] }, 'failed', 'worker.ts`'],
  ])('%s', async (_, setup, status, text) => {
    const judgement = judge(await gatherEvidence(fakeRunner(setup)), policyOf(setup.threshold, pullRequest(setup)));
    expect([judgement.status, judgement.sections.join('\n')]).toEqual([status, expect.stringContaining(text)]);
  });

  test('benchmarks on one side only are new or removed', async () => {
    const files = { edited: [`${SCENARIOS}/index.ts`], added: [`${SCENARIOS}/zoom.ts`] };
    const runner = fakeRunner({ ...files, head: { hover: 1000, zoom: 5 }, base: null, own: { hover: 1000, wheel: 9 } });
    const { status, sections } = judge(await gatherEvidence(runner), policyOf(undefined, null));
    expect([status, runner.ran]).toEqual(['passed', ['head', 'base with head', 'base with own']]);
    expect(sections[1]).toMatch(/Compared 1 of 3.*\| zoom [^\n]* new \|\n\| wheel [^\n]* removed \|/s);
  });

  test('docs alone run nothing', async () => {
    const runner = fakeRunner({ edited: ['README.md', 'docs/costs.md'], added: ['docs/gallery.png'] });
    expect([judge(await gatherEvidence(runner), policyOf('', null)).status, runner.ran]).toEqual(['skipped', []]);
  });

  test.each(['three', '-1', '0', 'Infinity', '%'])('the threshold %j is refused', (variable) => {
    expect(() => policyOf(variable, null)).toThrow('PERF_REGRESSION_THRESHOLD must be');
  });
});

describe('the job that comments', () => {
  /** GitHub's three routes, in place of the network. */
  function fakeGitHub(comments) {
    const fetch = async (address, { method, body }) => {
      const { pathname, searchParams } = new URL(address);
      const route = `${method} ${pathname.replace('/repos/acme/rinch/issues/', '')}`;
      const [page, size] = ['page', 'per_page'].map((name) => Number(searchParams.get(name)));
      if (route === 'GET 7/comments') return Response.json(comments.slice((page - 1) * size, page * size));
      if (route === 'POST 7/comments') comments.push({ id: comments.length, user: { login: AUTHOR }, ...JSON.parse(body) });
      else Object.assign(comments.find(({ id }) => route === `PATCH comments/${id}`), JSON.parse(body));
      return Response.json({});
    };
    return commentsOn(new Octokit({ request: { fetch } }), 'acme/rinch', 7);
  }

  async function comment(artifact, comments = [], request = pullRequest()) {
    const folder = folderWith(artifact === undefined ? {} : { 'evidence.json': JSON.stringify(artifact) });
    await writeComment(fakeGitHub(comments), request, readEvidence(join(folder, 'evidence.json')), policyOf('', request));
    return comments;
  }

  const evidenceOf = (setup) => gatherEvidence(fakeRunner(setup));

  test('there is one comment, edited in place, with both tables', async () => {
    const evidence = await evidenceOf({ head: { hover: 1100 } });
    const comments = await comment(evidence);
    expect(comments[0].body).toMatch(/^<!-- rinch-perf -->\n\n## Performance: failed.*\+10\.00%.*boxes_laid_out/s);
    await comment(evidence, comments, pullRequest({ labels: ACCEPTED }));
    expect(comments.map(({ body }) => body)).toEqual([expect.stringContaining('Performance: warning')]);
  });

  test('it is found by its marker and its author, on any page', async () => {
    const kinds = [['someone', `${MARKER} mine`], [AUTHOR, `Coverage ${MARKER}`], [undefined, MARKER]];
    const others = Array.from({ length: 150 }, (_, id) => ({ id, user: id % 3 === 2 ? null : { login: kinds[id % 3][0] }, body: kinds[id % 3][1] }));
    const comments = await comment(await evidenceOf({}), [...structuredClone(others), { id: 150, user: { login: AUTHOR }, body: MARKER }]);
    expect(comments).toEqual([...others, { id: 150, user: { login: AUTHOR }, body: expect.stringContaining('passed') }]);
  });

  test.each(['someone/rinch', null])('a fork (%s) gets none', async (from) => {
    expect(await comment(await evidenceOf({}), [], pullRequest({ from }))).toEqual([]);
  });

  test('docs alone start no comment, but replace an earlier one', async () => {
    const docs = await evidenceOf({ edited: ['README.md'] });
    expect(await comment(docs)).toEqual([]);
    expect((await comment(docs, await comment(await evidenceOf({}))))[0].body).toContain('skipped');
  });

  test.each([
    ['none', () => undefined],
    ['text', () => '## Performance: passed'],
    ['markup for a name', () => evidenceOf({ head: { '[x](y) @all': 1 } })],
    ['text for a count', () => evidenceOf({ head: { hover: '@all' } })],
    ['text for a commit', async () => ({ ...(await evidenceOf({})), baselines: { ...BASELINES, base: { ref: '', commit: '@all' } } })],
    ['megabytes', async () => ({ ...(await evidenceOf({})), padding: 'x'.repeat(6e6) })],
  ])('an artifact that is %s replaces the old table with no result', async (_, artifact) => {
    const [{ body }] = await comment(await artifact(), await comment(await evidenceOf({})));
    expect(body).toBe(`${MARKER}\n\n## Performance: failed\n\nThe job that counts left no valid result. Its log says why.`);
  });

  test("a pull request's names stay text", async () => {
    const name = '` | <img src=x> @all\n\n# [x](y) ``';
    const evidence = await evidenceOf({ base: null, own: { hover: 1 }, edited: [`${SCENARIOS}/${name}`] });
    const kept = [{ oldName: `${name}!`, name, moves: [{ counter: name, old: 1, next: 2 }] }];
    const baselines = { base: { ...BASELINES.base, ref: name }, kept, added: [{ name, counts: {} }], removed: [] };
    const html = marked.parse((await comment({ ...evidence, baselines }))[0].body);
    expect(html.match(/@all/g)).toHaveLength(7);
    expect(html.replace(/<code>.*?<\/code>/g, '')).not.toMatch(/@all|img|<a |<h1/);
  });

  test('a table too long for a comment is left to the summary', async () => {
    const baselines = { ...BASELINES, kept: Array(3000).fill(BASELINES.kept[0]) };
    const [{ body }] = await comment({ ...(await evidenceOf({})), baselines });
    expect(body).toMatch(/\| hover [^\n]*\n\nThe rest is too long/);
  });
});
