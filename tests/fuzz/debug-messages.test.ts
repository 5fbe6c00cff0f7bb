// Whatever a client sends, the app and the server answer or hang up, and serve the next request.
import { readFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import fc from 'fast-check';
import { beforeAll, expect, test } from 'vitest';
import { z } from 'zod';
import { loadCommands } from '../../crates-ts/inspect/index.ts';
import { buildPackage, entriesIn, privateEnvironment, startLabApp, startServer } from '../mcp/server.ts';
import { folderWith } from '../platform/scratch.ts';
import { fuzzParameters } from '../support/fuzz.ts';

const { COMMANDS } = await loadCommands();
/** What the engine's own faults say, as against a refusal. */
const INTERNAL_FAULT =
  /Cannot (?:read|set|destructure|convert)|is not (?:a function|iterable)|call stack|Invalid (?:typed )?array|Output validation/;
const PAGE =
  '<!doctype html><p id=a>text <a href=#a>link</a></p><input><select><option>a</select><div style="overflow: auto; height: 9px">x<br>y';

const WORDS = ['p', 'input', 'select', '*', 'html', 'head', '#a', 'p:has(', ':not()', '[', '\\', 'Enter', 'Shift+Tab', 'Control+', '+',
  '--x', 'color', '__proto__', 'constructor', '', '\0', '\ud800', 'a\nb', '😀'];
const ODD_NUMBERS = [0, -1, 0.5, 1e-300, 1e300, -1e300, 2 ** 31, 2 ** 53];
const anyText = fc.oneof(fc.constantFrom(...WORDS), fc.string({ unit: 'binary' }));

/** Mostly of the schema's type, so that it gets past the checks. */
function valueFor(schema) {
  const fitting = schema.enum ? fc.constantFrom(...schema.enum) : {
    string: anyText,
    number: fc.oneof(fc.constantFrom(...ODD_NUMBERS), fc.integer({ min: 0, max: 99 })),
    integer: fc.oneof(fc.constantFrom(...ODD_NUMBERS), fc.integer({ min: 1, max: 9 }), fc.integer({ min: 1, max: 500 })),
    boolean: fc.boolean(),
    array: schema.items && fc.array(valueFor(schema.items), { maxLength: 3 }),
  }[schema.type];
  return fc.oneof({ weight: 9, arbitrary: fitting }, { weight: 1, arbitrary: fc.jsonValue() });
}

function callOf(name, { properties = {}, required = [] }) {
  const fields = Object.fromEntries(Object.entries(properties).map(([key, schema]) => [key, valueFor(schema)]));
  return fc.record({ command: fc.constant(name), args: fc.record(fields, { requiredKeys: required }) });
}

const pageCall = fc.oneof(...[...COMMANDS].map(([name, { input }]) => callOf(name, z.toJSONSchema(input, { io: 'input' }))));

let built;
beforeAll(() => void (built = buildPackage('debug-messages-test')));

test('mangled tool arguments', async () => {
  const { call, reply, tools } = await startServer(built, { root: folderWith({ p: PAGE }) });
  // `launch_app` is left out, for it runs whatever it is told to.
  const openCall = callOf('open_page', tools.find(({ name }) => name === 'open_page').inputSchema);
  const calls = fc.array(fc.oneof({ weight: 20, arbitrary: pageCall }, { weight: 1, arbitrary: openCall }), { minLength: 8 });
  await fc.assert(fc.asyncProperty(calls, async (sequence) => {
    await call('open_page', { html: PAGE, width: 200, height: 100, system_fonts: false });
    for (const { command, args } of sequence) {
      const { isError, content } = await reply(command, { ...args });
      if (isError) expect(content[0].text).not.toMatch(INTERNAL_FAULT);
    }
    await call('perf_stats');
  }), fuzzParameters(25));
});

test('mangled socket messages', async () => {
  const env = { ...privateEnvironment(), RINCH_DEBUG: '1' };
  const { child, ended } = await startLabApp(built, env, 'harmless');
  const [entry, address] = entriesIn(env).map((name) => join(env.RINCH_DEBUG_DIR, name));
  const attach = { id: 0, command: 'attach', args: { token: JSON.parse(readFileSync(entry, 'utf8')).token, version: 1 } };

  /** The replies up to the last one, or until the app hangs up. */
  async function repliesTo(lines) {
    const socket = connect(address).on('error', () => {});
    let replies = '';
    socket.setEncoding('utf8').on('data', (text) => {
      replies += text;
      if (replies.includes('"id":"last"') && replies.endsWith('\n')) socket.destroy();
    });
    for (const line of [...lines, JSON.stringify({ id: 'last', command: 'perf_stats', args: {} })]) {
      socket.write(line);
      socket.write('\n');
    }
    await new Promise((closed) => socket.on('close', closed));
    return replies.split('\n').slice(0, -1).map((line) => JSON.parse(line));
  }

  const request = pageCall.map((call) => JSON.stringify({ id: 1, ...call }));
  const anyCommand = fc.oneof(anyText, fc.jsonValue(), fc.constant('attach'));
  const line = fc.oneof(
    { weight: 8, arbitrary: request },
    fc.tuple(request, fc.nat(60), anyText).map(([text, at, inserted]) => text.slice(0, at) + inserted + text.slice(at + 1)),
    fc.record({ id: fc.jsonValue(), command: anyCommand, args: fc.jsonValue() }, { requiredKeys: [] })
      .map((message) => JSON.stringify(message)),
    fc.oneof(fc.json(), fc.uint8Array(), fc.constant(`{"command":"click","id":${'['.repeat(50_000)}${']'.repeat(50_000)}}`)),
  );
  await fc.assert(fc.asyncProperty(fc.nat(9), fc.array(line, { minLength: 4 }), async (isAttached, lines) => {
    const replies = await repliesTo(isAttached ? [JSON.stringify(attach), ...lines] : lines);
    if (!isAttached) expect(replies).toEqual([]);
    for (const { error = '' } of replies) expect(error).not.toMatch(INTERNAL_FAULT);
    expect((await repliesTo([JSON.stringify(attach)])).at(-1)).toMatchObject({ id: 'last', result: {} });
  }), fuzzParameters(30));

  child.kill('SIGINT');
  expect(await ended).toEqual({ status: 130, output: expect.stringMatching(/^rinch: running headless.*\nready\n$/) });
  expect(entriesIn(env)).toEqual([]);
});
