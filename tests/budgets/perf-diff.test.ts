import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { marked } from 'marked';
import { beforeAll, expect, test } from 'vitest';
import { bundle, folderWith, runNode } from '../platform/scratch.ts';
import { open } from '../support/pages.ts';

let command;
beforeAll(() => void (command = join(bundle('perf-diff-test'), 'cli.js')));

const baseline = (counters, note = '') => JSON.stringify({ version: 1, note, counters }, null, 2);
const FOUR = { a: 1, b: 2, c: 3, d: 4 };

/** A repository with `files` on main, now on a branch. In `change`, null removes a file. */
function repository(files) {
  const top = folderWith({ 'package.json': '{}', ...files });
  const settings = ['user.name=test', 'user.email=test@example.com', 'commit.gpgsign=false'].flatMap((setting) => ['-c', setting]);
  const git = (...args) => execFileSync('git', [...settings, ...args], { cwd: top, stdio: 'pipe' });
  const commit = () => [git('add', '-A'), git('commit', '-m', 'Change')];
  const change = (changes) => Object.entries(changes).forEach(([name, content]) => {
    mkdirSync(dirname(join(top, name)), { recursive: true });
    if (content === null) rmSync(join(top, name));
    else writeFileSync(join(top, name), content);
  });
  git('init', '-b', 'main');
  commit();
  git('checkout', '-b', 'work');
  const diff = async (args = [], folder = '.') => {
    const result = await runNode([command, 'perf', 'diff', ...args], { cwd: join(top, folder) });
    return { ...result, stdout: result.stdout.replace(/\([0-9a-f]{7}\)/, '(HASH)') };
  };
  return { top, git, commit, change, diff };
}

test('moved, renamed, added and removed baselines, committed or not', async () => {
  const { commit, change, diff } = repository({
    'baselines/list/hover.json': baseline({ hit_tests: 8, words_shaped: 3, repainted_px: 19200 }),
    'baselines/resaved.json': baseline({ hit_tests: 1 }),
    'baselines/before.json': baseline(FOUR),
    'baselines/gone.json': baseline({ a: 9 }),
    'baselines/other-tool.json': '[1]',
  });
  change({ 'baselines/list/hover.json': baseline({ hit_tests: 6, boxes_built: 2, repainted_px: 19200 }), 'baselines/gone.json': null });
  commit();
  change({
    'baselines/resaved.json': `\ufeff${baseline({ hit_tests: 1 }, 'a note').replaceAll('\n', '\r\n')}`,
    'baselines/before.json': null,
    'baselines/après.json': baseline({ ...FOUR, d: 4000 }),
    'baselines/new.json': baseline({ b: 7 }),
    'baselines/other-tool.json': '[2]',
  });
  expect((await diff([], 'baselines/list')).stdout).toBe([
    '2 baselines moved since `main` (HASH).',
    '',
    '| Baseline | Counter | Old | New | Change | Fix or accepted cost |',
    '|---|---|--:|--:|--:|---|',
    '| `list/hover` | `hit_tests` | 8 | 6 | -2 (-25%) | |',
    '| | `boxes_built` | 0 | 2 | +2 | |',
    '| | `words_shaped` | 3 | 0 | -3 (-100%) | |',
    '| `après` | `d` | 4 | 4,000 | +3,996 (+99,900%) | |',
    '\nRenamed:\n\n- `before` to `après`\n\nAdded:\n\n- `new`\n\nRemoved:\n\n- `gone`\n',
  ].join('\n'));
  expect((await diff(['HEAD'])).stdout).not.toMatch(/hover|gone/);
});

test('what the main branch did since is left out', async () => {
  const { git, commit, change, diff } = repository({ 'baselines/a.json': baseline({ a: 1 }) });
  git('checkout', 'main');
  change({ 'baselines/a.json': baseline({ a: 2 }) });
  commit();
  git('checkout', 'work');
  expect(await diff(['main'])).toMatchObject({ status: 0, stdout: 'No baselines moved since `main` (HASH).\n' });
});

test('a monorepo shows all its packages from the top, and one from within', async () => {
  const files = (a) => ({ 'one/baselines/x.json': baseline({ a }), 'two/baselines/x.json': baseline({ a }) });
  const { change, diff } = repository({ 'one/package.json': '{}', ...files(1) });
  change(files(2));
  expect((await diff()).stdout).toMatch(/\| `one: x` \|[^]*\| `two: x` \|/);
  expect((await diff([], 'one')).stdout).toMatch(/^1 baseline [^]*\| `x` \|/);
});

test('names stay text', async () => {
  const names = ['a | b', '`` <b>x</b> `', '[link](x) *y* @someone', 'two\nlines', 'a\\|b', 'constructor'];
  const file = 'baselines/`<i>|.json';
  const { change, diff } = repository({ [file]: baseline({}) });
  change({ [file]: baseline(Object.fromEntries(names.map((name) => [name, 1]))) });
  const { document } = await open(marked.parse((await diff()).stdout), { pixels: false });
  const column = (number) => [...document.querySelectorAll(`td:nth-child(${number})`)].map((cell) => cell.textContent);
  expect(column(2)).toEqual([...names.slice(0, 3), 'two\\u{a}lines', 'a\\u{5c}|b', 'constructor']);
  expect([column(1)[0], new Set(column(3)), document.querySelector('td :not(code)')]).toEqual(['`<i>|', new Set(['0']), null]);
});

test.each(['nowhere', '--output=written', '--all', 'main..work', '^main', 'main:package.json', ''])('the REF %j is refused', async (ref) => {
  const { top, diff } = repository({});
  const { status, stdout, stderr } = await diff(['--', ref]);
  expect([status, stdout, existsSync(join(top, 'written'))]).toEqual([1, '', false]);
  expect(stderr).toBe(`rinch: "${ref}" names no commit in this repository\n`);
});

test('a broken baseline, a history apart and a folder outside git are errors', async () => {
  const { git, commit, change, diff } = repository({ 'baselines/a.json': baseline({ a: 1 }) });
  change({ 'baselines/a.json': '' });
  expect(await diff()).toMatchObject({ status: 1, stderr: expect.stringContaining('cannot use the baseline baselines/a.json') });
  git('checkout', '--orphan', 'apart');
  commit();
  expect((await diff()).stderr).toContain('no commit in common');
  const outside = await runNode([command, 'perf', 'diff'], { cwd: folderWith({ 'package.json': '{}' }), env: { LC_ALL: 'C' } });
  expect(outside).toMatchObject({ status: 1, stderr: expect.stringContaining('not a git repository') });
});
