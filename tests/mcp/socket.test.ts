import { once } from 'node:events';
import { chmodSync, mkdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { connect } from 'node:net';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { folderWith } from '../platform/scratch.ts';
import { buildPackage, entriesIn, privateEnvironment, startLabApp, startServer } from './server.ts';

let built;
beforeAll(() => void (built = buildPackage('mcp-socket-test')));

test.each([
  ['no RINCH_DEBUG', {}, []],
  ['RINCH_DEBUG=0', { RINCH_DEBUG: '0' }, []],
  ['debug: false', { RINCH_DEBUG: '1' }, ['debug:false']],
])('with %s an app does not listen, and headless it ends by itself', async (_, variables, args) => {
  const env = { ...privateEnvironment(), ...variables };
  const { ended } = await startLabApp(built, env, ...args);
  expect(entriesIn(env)).toEqual([]);
  expect(await ended).toMatchObject({ status: 0, output: expect.stringContaining('ready') });
});

test('the socket is private, and drops a client without the token or with a message that is wrong or too long', async () => {
  const env = { ...privateEnvironment(), RINCH_DEBUG: '1' };
  const { child, ended } = await startLabApp(built, env);
  const [entry, address] = entriesIn(env).map((name) => join(env.RINCH_DEBUG_DIR, name));
  expect([statSync(env.RINCH_DEBUG_DIR).mode & 0o777, statSync(entry).mode & 0o777, statSync(address).isSocket()]).toEqual([0o700, 0o600, true]);

  const { token } = JSON.parse(readFileSync(entry, 'utf8'));
  const line = (command, args) => `${JSON.stringify({ id: 1, command, args })}\n`;
  const click = line('click', { selector: '#add' });
  /** How many replies come before the app hangs up. */
  async function repliesTo(first, then) {
    const socket = connect(address).on('error', () => {});
    let replies = '';
    socket.on('data', (text) => (replies += text)).write(first);
    if (then) await once(socket, 'data').then(() => socket.write(then));
    await new Promise((closed) => socket.on('close', closed));
    return replies.split('\n').length - 1;
  }
  const attach = line('attach', { token, version: 1 });
  expect(await repliesTo(click)).toBe(0);
  expect(await repliesTo(line('close', {}))).toBe(0);
  expect(await repliesTo(line('attach', { token: '0'.repeat(token.length), version: 1 }) + click)).toBe(0);
  expect(await repliesTo(line('attach', { token, version: 0 }), click)).toBe(1);
  expect(await repliesTo('null\n')).toBe(0);
  expect(await repliesTo(attach, 'not JSON\n')).toBe(1);
  expect(await repliesTo(attach, 'x'.repeat(300_000))).toBe(1);
  expect(await repliesTo(attach, line('click', { selector: '#add', padding: 'x'.repeat(2 ** 18) }))).toBe(1);

  const { call } = await startServer(built, { env });
  expect((await call('get_text_content', { selector: 'output' })).text).toBe('0');
  child.kill('SIGTERM');
  await ended;
  expect(entriesIn(env)).toEqual([]);
});

test('an app clears stale entries, and nothing else', async () => {
  const env = { ...privateEnvironment(), RINCH_DEBUG: '1' };
  const { child, ended } = await startLabApp(built, env);
  child.kill('SIGKILL');
  await ended;
  const stale = entriesIn(env);
  writeFileSync(join(env.RINCH_DEBUG_DIR, 'notes.json'), '{}');
  await startLabApp(built, env);
  expect([stale.length, entriesIn(env).filter((name) => stale.includes(name)), entriesIn(env).at(-1)]).toEqual([2, [], 'notes.json']);
});

test.each([
  ['its mode is 755, not 700', 'd', (path) => chmodSync(mkdirSync(path, { recursive: true }), 0o755)],
  ['it is a link', 'd', (path) => symlinkSync(folderWith({}), path)],
  ["it is too long for a socket's path", 'd'.repeat(100), () => {}],
])('a directory is refused when %s', async (reason, name, prepare) => {
  const env = { ...privateEnvironment(), RINCH_DEBUG: '1', RINCH_DEBUG_DIR: join(folderWith({}), name) };
  prepare(env.RINCH_DEBUG_DIR);
  const { ended } = await startLabApp(built, env);
  expect(await ended).toMatchObject({ status: 1, output: expect.stringContaining(`${reason}. Set RINCH_DEBUG_DIR`) });
  expect(entriesIn(env)).toEqual([]);
  const { failure } = await startServer(built, { env });
  expect(await failure('launch_app', { command: process.execPath, args: ['lab-app.js'] })).toContain(reason);
});
