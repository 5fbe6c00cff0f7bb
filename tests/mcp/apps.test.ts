import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, describe, expect, test } from 'vitest';
import { TodoApp } from '../../apps/todomvc/todo-app.js';
import { expectFrame } from '../../crates-ts/testing/index.ts';
import { h, mount } from '../../crates-ts/ui/index.ts';
import { workIn } from '../inspect/session.ts';
import { describePng, folderWith } from '../platform/scratch.ts';
import { drive } from '../support/loop.ts';
import { find, open } from '../support/pages.ts';
import { PATIENTLY, buildPackage, entriesIn, isAlive, privateEnvironment, startLabApp, startServer } from './server.ts';

const TODOS = { todos: ['Water the ferns', 'Mend the gate', 'Write to Ada'].map((title) => ({ title, completed: false })) };
const LAB = { command: process.execPath, args: ['lab-app.js'] };

let built;
beforeAll(() => void (built = buildPackage('mcp-apps-test')));

const textOf = async ({ call }, selector) => (await call('get_text_content', { selector })).text;

test("TodoMVC in another process: a click's total is the same click's baseline", async () => {
  const { call, reply } = await startServer(built);
  const file = join(folderWith({ 'todos.json': JSON.stringify(TODOS) }), 'todos.json');
  expect(await call('launch_app', { command: process.execPath, args: ['apps/todomvc/app.js', file] }))
    .toMatchObject({ title: 'Todos', width: 720, height: 640, connected: true, launched: true });
  const { ref } = (await call('snapshot')).nodes.find(({ role, name }) => role === 'checkbox' && name === 'Mend the gate');
  await call('perf_stats', { reset: true });
  const { at } = await call('click', { ref });
  await call('wait_frame');
  const stats = await call('perf_stats');

  const page = await open('<!doctype html><title>Todos</title>', { width: 720, height: 640 });
  mount(page, () => h(TodoApp, { saved: TODOS }));
  const { loop, frame, pass } = drive(page);
  page.inspector.setCaretBlinks(false);
  pass(1000);
  loop.dispatch(() => page.mouse.click(at.x, at.y));
  const baseline = frame();
  expect(find(page, '.count').textContent).toBe('2 items left');
  expectFrame(baseline, 'mcp/todomvc-toggle');
  expect([stats.frames, workIn(stats.total)]).toEqual([1, workIn(baseline.toJSON())]);

  await call('click', { selector: '[aria-label="New todo"]' });
  await call('type_text', { text: 'Buy stamps' });
  await call('key_press', { key: 'Enter' });
  expect(await textOf({ call }, '.count')).toBe('3 items left');
  expect(await call('resize', { width: 500, height: 400 })).toMatchObject({ width: 500, height: 400, work: { repaint_full_resize: 1 } });
  const before = await call('perf_stats');
  expect(describePng(Buffer.from((await reply('screenshot')).content[0].data, 'base64'))).toMatchObject({ width: 500, height: 400 });
  for (const name of ['dom_tree', 'snapshot', 'get_diagnostics', 'wait_frame']) await call(name);
  for (const name of ['get_node', 'query_selector', 'get_computed_styles']) await call(name, { selector: 'li' });
  expect(await call('perf_stats')).toEqual(before);
});

test('with a running clock, an app with a focused field is idle, and perf_explain names its signal', async () => {
  const { call } = await startServer(built);
  await call('launch_app', { command: process.execPath, args: ['apps/todomvc/app.js', join(folderWith({}), 'todos.json')] });
  await call('perf_stats', { reset: true });
  await sleep(1100);
  expect(await call('perf_stats')).toMatchObject({ frames: 0 });
  await call('perf_explain');
  await call('type_text', { text: 'One\n' });
  expect((await call('perf_explain')).frames.at(-1).text).toMatch(/because of .*signal.*todos\.js:\d+/);
});

test("an app's clock can be moved on, held and let go", async () => {
  const server = await startServer(built);
  const { call } = server;
  const opacity = async () => Number((await call('get_computed_styles', { selector: '#fade', properties: ['opacity'] })).styles[0].value);
  await call('launch_app', LAB);
  await call('click', { selector: '#later' });
  expect(await call('advance_clock', { ms: 3_000_000, hold: true })).toMatchObject({ frames: 1, work: { timers_fired: 1 } });
  expect(await textOf(server, 'p')).toBe('rang');
  await call('click', { selector: '#fade' });
  expect(await call('advance_clock', { ms: 25_000 })).toMatchObject({ frames: 1 });
  const held = await call('wait_frame');
  await sleep(100);
  expect([await call('wait_frame'), held.idle, await opacity()]).toEqual([held, false, 0.75]);
  await call('disconnect');
  await expect.poll(opacity, PATIENTLY).toBeLessThan(0.75);
});

test('a lone app is connected without asking, and among several one must be chosen', async () => {
  const server = await startServer(built);
  const { call, failure, env } = server;
  const first = await startLabApp(built, { ...env, RINCH_DEBUG: '1' });
  await call('click', { selector: '#add' });
  const second = await startLabApp(built, env, 'debug:true');
  expect(await textOf(server, 'output')).toBe('1');
  await call('disconnect');
  expect(await failure('snapshot')).toMatch(/several apps are running: call connect with one of \d+-\w+ \(Lab\), /);
  await call('connect', { app: second.child.pid });
  expect(await textOf(server, 'output')).toBe('0');
  expect((await call('list_apps')).apps.map(({ pid, connected, launched }) => [pid, connected, launched]).sort())
    .toEqual([[first.child.pid, false, false], [second.child.pid, true, false]].sort());

  await call('close_app');
  expect((await second.ended).status).toBe(0);
  await server.client.close();
  expect([isAlive(first.child.pid), entriesIn(env).length]).toEqual([true, 2]);
});

test('rinch open keeps its client through a reload', async () => {
  const server = await startServer(built);
  const file = join(folderWith({ 'a.html': '<p>one' }), 'a.html');
  await server.call('launch_app', { command: process.execPath, args: ['dist/cli.js', 'open', file] });
  expect(await textOf(server, 'p')).toBe('one');
  writeFileSync(file, '<p>two');
  await expect.poll(() => textOf(server, 'p'), PATIENTLY).toBe('two');
  expect((await server.call('list_apps')).apps).toMatchObject([{ connected: true }]);
});

describe('a launched app', () => {
  test('gets its arguments as they are, and prints to no protocol stream', async () => {
    const server = await startServer(built);
    const argument = '$(touch made) `touch made`; touch made * > made';
    await server.call('launch_app', { ...LAB, args: ['lab-app.js', argument] });
    expect([await textOf(server, 'pre'), existsSync(join(built, 'made'))]).toEqual([argument, false]);
    await server.call('click', { selector: '#print' });
    await expect.poll(async () => (await server.call('get_diagnostics')).output, PATIENTLY).toMatch(/not JSON$/);
  });

  test('that dies is reported with its last words, and its entry is cleared', async () => {
    const { call, failure, env } = await startServer(built);
    const { app } = await call('launch_app', LAB);
    expect(await failure('click', { selector: '#crash' })).toMatch(/has closed\. Use launch_app.*status 3[^]*out of cheese/);
    expect(await failure('snapshot')).toMatch(/no app is running/);
    const { pid } = await call('launch_app', LAB);
    process.kill(pid, 'SIGKILL');
    expect(await failure('snapshot')).toMatch(/has closed/);
    expect([await call('list_apps'), entriesIn(env)]).toEqual([{ apps: [], total: 0 }, []]);
    expect(await failure('close_app', { app })).toMatch(/no app is running/);
  });

  test('that never listens is reported, and stopped', async () => {
    const { failure } = await startServer(built);
    const launch = (script, rest) => failure('launch_app', { command: process.execPath, args: ['-e', script], ...rest });
    expect(await launch('throw new Error("no luck")')).toMatch(/ended before it listened.*status 1[^]*no luck/);
    const report = await launch('console.log("pid", process.pid); setTimeout(() => {}, 100_000)', { timeout_ms: 3000 });
    expect(report).toMatch(/did not listen within 3000 ms.*ended by SIGTERM/);
  });

  test('that is stuck can still be closed', async () => {
    const { call } = await startServer(built);
    const { app, pid } = await call('launch_app', LAB);
    process.kill(pid, 'SIGSTOP');
    expect([await call('close_app'), isAlive(pid)]).toEqual([{ closed: app }, false]);
  });

  test('that is stuck does not hold up the calls after a cancelled one', async () => {
    const { client, call } = await startServer(built);
    const { pid } = await call('launch_app', LAB);
    process.kill(pid, 'SIGSTOP');
    for (const name of ['snapshot', 'connect']) {
      await expect(client.callTool({ name }, undefined, { timeout: 200 })).rejects.toThrow(/timed out/);
    }
    // The client gives up well before the server would have.
    await client.callTool({ name: 'list_apps' }, undefined, { timeout: 20_000 });
    process.kill(pid, 'SIGCONT');
    expect((await call('get_text_content', { selector: 'output' })).text).toBe('0');
  });

  test.each(['close_app', 'stdin', 'SIGTERM', 'SIGINT', 'SIGHUP', 'SIGKILL'])('ends with all its children on %s', async (end) => {
    const env = privateEnvironment();
    const server = await startServer(built, { env });
    const { pid } = await server.call('launch_app', LAB);
    await server.call('click', { selector: '#fork' });
    const family = [pid, Number(await textOf(server, 'p'))];
    expect(family.map(isAlive)).toEqual([true, true]);
    if (end === 'close_app') await server.call('close_app');
    else if (end === 'stdin') server.client.transport._process.stdin.end();
    else process.kill(server.pid, end);
    await expect.poll(() => [...family, server.pid].map(isAlive), PATIENTLY).toEqual([false, false, end === 'close_app']);
    expect(entriesIn(env)).toEqual([]);
  });
});
