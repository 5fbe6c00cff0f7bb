import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { PAST_LIMITS } from '../../crates-ts/bench/hostile/index.ts';
import { DEFAULT_LIMITS, LIMITS, limitsWith } from '../../crates-ts/diagnostics/index.ts';
import { openPage } from '../../crates-ts/testing/index.ts';

const DOCS = new URL('../../docs/limits.md', import.meta.url);
const TABLE = /^\| Name \| Default .*\n(\|.*\n)*/m;

test('the docs list every limit', async () => {
  const number = (value) => value?.toLocaleString('en-US') ?? '';
  const rows = Object.entries(LIMITS).map(([name, { value, ceiling, measures, beyond, code }]) =>
    `| \`${name}\` | ${number(value)} | ${number(ceiling)} | ${measures} | ${beyond} | \`${code}\` |\n`);
  const table = `| Name | Default | At most | What it counts | Past it | Code |\n|---|--:|--:|---|---|---|\n${rows.join('')}`;
  const docs = readFileSync(DOCS, 'utf8');
  expect(docs).toMatch(TABLE);
  await expect(docs.replace(TABLE, () => table)).toMatchFileSnapshot(DOCS.pathname);
});

test('the benchmark goes past every limit', () => {
  expect([...new Set(Object.values(PAST_LIMITS).map(({ limit }) => limit))].sort()).toEqual(Object.keys(LIMITS).sort());
});

test('a change leaves the other limits as they are', () => {
  expect(limitsWith({ nodes: 5, attributes: undefined })).toEqual({ ...DEFAULT_LIMITS, nodes: 5 });
});

test.each([
  [{ node: 5 }, 'there is no limit "node": there are pageBytes,'],
  [{ nodes: 0 }, 'the limit "nodes" must be a whole number from 1 to'],
  [{ nodes: '5' }, 'the limit "nodes" must be a whole number'],
  [{ ruleDepth: LIMITS.ruleDepth.ceiling + 1 }, `from 1 to ${LIMITS.ruleDepth.ceiling}, not`],
  [[], 'the option "limits" must be an object'],
])('the limits %j are refused', async (limits, message) => {
  await expect(openPage({ html: '', limits })).rejects.toMatchObject({ code: 'invalid-option', message: expect.stringContaining(message) });
});
