import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, expect, test } from 'vitest';
import { COUNTER_NAMES } from '../../crates-ts/perf/index.ts';
import { workIn } from '../inspect/session.ts';
import { PROJECT, describePng, folderWith, runNode } from '../platform/scratch.ts';
import { rendered } from '../support/pages.ts';
import { buildPackage, startServer } from './server.ts';

const PAGE = '<!doctype html><title>Form</title><link rel=stylesheet href=a.css><label><input type=checkbox> Agree</label><p>Terms</p>';
const CSS = 'html { background: blue }\nbody:has(:checked) p { padding: 4px }\np { colour: red }';

let built;
beforeAll(() => void (built = buildPackage('mcp-page-test')));

test('each tool has schemas and annotations, and is in the manual', async () => {
  const { tools } = await startServer(built);
  const manual = readFileSync(join(PROJECT, 'docs/mcp.md'), 'utf8');
  expect(tools).toHaveLength(27);
  for (const { name, description, inputSchema, outputSchema, annotations } of tools) {
    expect([description.length > 0, inputSchema.additionalProperties, outputSchema.type], name).toEqual([true, false, 'object']);
    expect(annotations.readOnlyHint, name).toBeTypeOf('boolean');
    for (const word of [name, ...Object.keys(inputSchema.properties)]) expect(manual, name).toContain(`\`${word}\``);
  }
  expect(tools.filter(({ annotations }) => annotations.readOnlyHint).map(({ name }) => name).sort()).toEqual([
    'dom_tree', 'get_computed_styles', 'get_diagnostics', 'get_node', 'get_text_content', 'list_apps', 'query_selector', 'screenshot',
    'snapshot', 'wait_frame',
  ]);
});

test("a click's total is the frame that the API gives for it", async () => {
  const root = folderWith({ 'page.html': PAGE, 'a.css': CSS });
  const { call, reply } = await startServer(built, { root });
  expect(await call('open_page', { file: 'page.html', system_fonts: false })).toEqual({
    title: 'Form', width: 800, height: 600, scale: 1, diagnostics: 1,
  });
  expect((await call('get_diagnostics')).diagnostics).toMatchObject([{ code: 'css-unknown-property', file: 'a.css', line: 3 }]);
  expect((await reply('snapshot')).content[0].text).toMatch(/^checkbox "Agree" \[ref=1\] 12,11 13x13$/m);

  // Sent together, they still run in order.
  const [first, , , stats] = await Promise.all([
    call('perf_stats', { reset: true }), call('click', { x: 18, y: 17 }), call('wait_frame'), call('perf_stats'),
  ]);
  expect(first).toMatchObject({ frames: 1, total: { repaint_full_first_frame: 1 } });
  const page = await rendered(PAGE, { root });
  page.mouse.click(18, 17);
  expect(workIn(stats.total)).toEqual(workIn(page.render().toJSON()));
  expect([stats.frames, stats.total.boxes_laid_out > 0, workIn(stats.current_frame)]).toEqual([1, true, {}]);
  for (const part of ['last_frame', 'current_frame', 'total']) expect(Object.keys(stats[part])).toEqual(COUNTER_NAMES);

  expect((await call('get_computed_styles', { selector: 'p', properties: ['padding-top'] })).styles)
    .toEqual([{ property: 'padding-top', value: '4px', rule: 'body:has(:checked) p', file: 'a.css', line: 2 }]);
  const [image] = (await reply('screenshot')).content;
  expect(describePng(Buffer.from(image.data, 'base64'))).toEqual({ width: 800, height: 600, corner: [0, 0, 255, 255] });
  expect(await call('perf_stats')).toEqual(stats);
});

test('a wrong call is an error that says what to do, and the server goes on', async () => {
  const { call, failure } = await startServer(built, { root: folderWith({}) });
  expect(await failure('snapshot')).toMatch(/no app is running: use open_page or launch_app/);
  await call('open_page', { html: '<p>kept</p>' });
  for (const [name, args, expected] of [
    ['open_page', {}, /exactly one of file and html/],
    ['open_page', { file: 'missing.html' }, /cannot open missing.html: .*Give a path from the root/],
    ['open_page', { html: '', width: 16_000, height: 16_000 }, /over the limit/],
    ['click', {}, /both x and y, or with a selector/],
    ['click', { x: 1 }, /both x and y/],
    ['click', { x: '1', y: 1 }, /expected number/],
    ['click', { selecter: 'p' }, /selecter/],
    ['click', { selector: 'text=kept' }, /not a valid selector: use CSS/],
    ['click', { selector: 'b' }, /no element matches b: snapshot/],
    ['get_node', { ref: 99 }, /no element has the ref 99/],
    ['key_press', { key: 'Return2' }, /Return2/],
    ['scroll', {}, /give delta_x or delta_y/],
    ['resize', { width: 0, height: 5 }, /width/],
    ['resize', { width: 16_000, height: 16_000 }, /over the limit/],
    ['connect', { app: 'nobody' }, /no app is running/],
    ['launch_app', { command: 'node app.js' }, /no such program. No shell is used/],
  ]) expect(await failure(name, args), name).toMatch(expected);
  expect((await call('get_text_content')).text).toBe('kept');
  expect(await call('close_app')).toEqual({ closed: 'page' });
  expect(await call('disconnect')).toEqual({ disconnected: false });
});

test('open_page reads nothing outside the root', async () => {
  const folder = folderWith({ 'site/a.html': '', 'secret.html': 'secret', 'secret.css': 'p { color: red }' });
  const root = join(folder, 'site');
  symlinkSync(join(folder, 'secret.html'), join(root, 'link.html'));
  symlinkSync(folder, join(root, 'up'));
  const { call, failure } = await startServer(built, { root });
  for (const file of ['../secret.html', join(folder, 'secret.html'), 'link.html', 'up/secret.html', '../missing.html']) {
    expect(await failure('open_page', { file })).toMatch(/outside the root.*another --root/);
  }
  const links = ['../secret.css', 'up/secret.css', `file://${folder}/secret.css`].map((href) => `<link rel=stylesheet href="${href}">`);
  expect(await call('open_page', { html: `<!doctype html>${links.join('')}<p>` })).toMatchObject({ diagnostics: 3 });
  expect((await call('get_computed_styles', { selector: 'p', properties: ['color'] })).styles[0].value).toBe('rgb(0, 0, 0)');
  await call('open_page', { file: join(root, 'a.html') });
});

test('a reply holds no half of a character, which strict readers of JSON refuse', async () => {
  const { call, reply } = await startServer(built);
  await call('open_page', { html: `<p class="a${'😀'.repeat(30)}">b\ud83d` });
  for (const name of ['dom_tree', 'get_node', 'get_text_content']) {
    expect(JSON.stringify(await reply(name, { selector: 'p' })), name).not.toMatch(/\\ud[89a-f]/);
  }
  expect(JSON.stringify(await reply('key_press', { key: '\ud83d!' }))).not.toMatch(/[^\\]\\ud[89a-f]/);
});

test('--limit holds the pages that the server opens', async () => {
  const { call, failure } = await startServer(built, { flags: ['--limit', 'pageBytes=4'] });
  expect(await failure('open_page', { html: '<p>ab' })).toContain('over the limit of 4 (pageBytes)');
  expect(await call('open_page', { html: '<p>a' })).toMatchObject({ diagnostics: 0 });
});

test('a root that is missing is refused at the start', async () => {
  const result = await runNode([join(built, 'dist/cli.js'), 'mcp', '--root', 'nowhere'], { cwd: folderWith({}) });
  expect(result).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining('cannot use nowhere as the root') });
});
