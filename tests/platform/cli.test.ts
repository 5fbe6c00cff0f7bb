import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { bundle, describePng, folderWith, PROJECT, runNode, serve, solidPng } from './scratch.ts';

const [RED, BLUE, WHITE] = [[255, 0, 0, 255], [0, 0, 255, 255], [255, 255, 255, 255]];
const colored = (color) => `<!doctype html><html style="background: ${color}">`;
const TALL =
  '<!doctype html><body style="margin: 0; height: 900px"><p style="margin: 700px 0 0; width: 30px; height: 20px; background: red">';

let command;
beforeAll(() => void (command = join(bundle('cli-test'), 'cli.js')));

const rinch = (cwd, line, options) => runNode([command, ...line.split(' ')], { cwd, ...options });
const picture = (folder, name) => describePng(readFileSync(join(folder, name)));
const filesIn = (folder) => readdirSync(folder, { recursive: true }).sort();

test('--version and --help', async () => {
  expect((await rinch(PROJECT, '--version')).stdout.trim()).toBe(JSON.parse(readFileSync(join(PROJECT, 'package.json'))).version);
  const manual = readFileSync(join(PROJECT, 'docs/cli.md'), 'utf8');
  const flags = (await rinch(PROJECT, 'render --help')).stdout.match(/--[a-z-]+/g);
  expect(flags).toContain('--full-page');
  expect(flags.filter((flag) => !manual.includes(flag))).toEqual([]);
});

describe('render', () => {
  test.each([['', RED], [' --time 0', BLUE], [' --time 2000', RED]])('an animation is drawn finished, or at the time given:%s', async (flag, corner) => {
    const style = '<style>@keyframes in { from { background: blue } } html { animation: in 1s }</style>';
    const folder = folderWith({ 'a.html': colored('red') + style });
    expect(describePng((await rinch(folder, `render a.html -o -${flag}`)).bytes).corner).toEqual(corner);
  });

  test('--scripts runs them, keeps their output off the picture, and survives a rejected promise', async () => {
    const script = 'console.log("hello"); document.documentElement.style.background = "red"; Promise.reject(new Error("lost"))';
    const folder = folderWith({ 'a.html': `${colored('blue')}<script type=module>${script}</script>` });
    expect(describePng((await rinch(folder, 'render a.html -o -')).bytes).corner).toEqual(BLUE);
    const { status, bytes, stderr } = await rinch(folder, 'render a.html -o - --scripts');
    expect([status, describePng(bytes).corner]).toEqual([0, RED]);
    expect(stderr).toBe('hello\na.html:1: Error: lost [script-error]\n');
  });

  test.each([
    ['', { width: 800, height: 600, corner: WHITE }],
    [' --width 100 --height 50 --scale 2 --transparent', { width: 200, height: 100, corner: [0, 0, 0, 0] }],
    [' --full-page', { width: 800, height: 1600, corner: WHITE }],
    [' --selector p', { width: 30, height: 20, corner: RED }],
  ])('a.html -o new/a.png%s', async (flags, expected) => {
    const folder = folderWith({ 'a.html': TALL });
    expect(await rinch(folder, `render a.html -o new/a.png${flags}`)).toMatchObject({ status: 0, stdout: '', stderr: '' });
    expect(picture(folder, 'new/a.png')).toEqual(expected);
  });

  test('reads standard input, writes standard output, and logs frames', async () => {
    const folder = folderWith({ 'a.css': 'html { background: blue }' });
    const { bytes, stderr } =
      await rinch(folder, 'render - -o - --root .', { input: '<link rel=stylesheet href=a.css>', env: { RINCH_PERF: '' } });
    expect(describePng(bytes).corner).toEqual(BLUE);
    expect(stderr).toMatch(/^\[PERF\] frame 1: style [\d.]+ms layout [\d.]+ms paint [\d.]+ms present [\d.]+ms \| .*surface_px=480000.*\n$/);
  });

  test('reports what it ignores with file and line, and no control characters', async () => {
    const folder = folderWith({ 'site/a.html': '<link rel=stylesheet href=/site/a.css>\n<img src=%1b.png><p>',
    'site/a.css': '\np { colr: red }' });
    const { status, stderr } = await rinch(folder, 'render site/a.html -o a.png');
    expect(status).toBe(0);
    expect(stderr.trim().split('\n').sort()).toEqual([
      'site/a.css:2: ignored the unknown property "colr" [css-unknown-property]',
      expect.stringMatching(/^site\/a.html:2: could not load the image site\/\\u\{1b\}.png: there is no such file/),
    ]);
  });

  test.each([
    ['none.html -o a.png', /cannot read none.html: there is no such file/],
    ['a.html -o a.html', /will not overwrite a.html/],
    ['a.html -o logo.png', /cannot write logo.png: it is an input/],
    ['a.html -o alias.png', /cannot write alias.png: it is an input/],
    ['a.html -o a.jpg', /the output is a PNG/],
    ['a.html b.html -o a.png', /need a folder/],
    ['a.html -o a.png --width 12px', /whole number above 0/],
    ['a.html -o a.png --selector .none', /a.html: .*\.none/],
    ['a.html -o a.png --width 900000 --height 900000', /a.html: .*900000/],
    ['a.html -o a.png --limit pageBytes=5', /a.html: the size of the page is over the limit of 5 \(pageBytes\)/],
    ['a.html -o a.png --limit pageBytes', /as name=value/],
    ['a.html -o a.png --limit bytes=5', /no limit "bytes": there are pageBytes/],
    ['a.html -o a.png --limit resources=0', /a whole number from 1/],
    ['a.html -o a.png --allow-host http://a.test', /is not a host/],
  ])('%s fails, and touches nothing', async (line, message) => {
    const files = { 'a.html': '<img src=logo.png>', 'b.html': '', 'logo.png': await solidPng(2, 2) };
    const folder = folderWith(files);
    symlinkSync('logo.png', join(folder, 'alias.png'));
    const { status, stderr } = await rinch(folder, `render ${line}`);
    expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
    expect(filesIn(folder)).toEqual(['a.html', 'alias.png', 'b.html', 'logo.png']);
    for (const [name, content] of Object.entries(files)) expect(readFileSync(join(folder, name))).toEqual(Buffer.from(content));
  });

  test('gives many files a picture each, whatever their names, and goes on past a bad one', async () => {
    const folder = folderWith({ 'a/index.html': colored('red'), 'b/index.html': colored('blue'), 'b/index.htm': colored('white') });
    const line = 'render a/index.html a/none.html b/index.html b/index.htm ./a/index.html -o out -j 2';
    const { status, stderr } = await rinch(folder, line, { env: { RINCH_PERF: '1' } });
    expect([status, stderr.match(/\[PERF\]/g).length]).toEqual([1, 3]);
    expect(stderr).toMatch(/cannot read a\/none.html[^]*rendered 3 of 4 files/);
    const pictures = ['a/index.png', 'b/index.html.png', 'b/index.htm.png'].map((name) => picture(folder, `out/${name}`).corner);
    expect(pictures).toEqual([RED, BLUE, WHITE]);
  });

  test('holds each page to the limits, and goes on past one that is over', async () => {
    const images = '<img src=1.png><img src=2.png>';
    const folder = folderWith({ 'a.html': 'x'.repeat(101), 'b.html': images, '1.png': await solidPng(1, 1) });
    const { status, stderr } = await rinch(folder, 'render a.html b.html -o out -j 1 --limit pageBytes=100 --limit resources=1');
    expect([status, filesIn(join(folder, 'out'))]).toEqual([1, ['b.png']]);
    expect(stderr).toMatch(/a.html: .*\(pageBytes\)\nb.html: .*\(resources\).*\nrendered 1 of 2/);
  });

  test('stops reading an input that never ends', async () => {
    const endless = ['-c', 'yes | "$0" "$1" render - -o a.png --limit pageBytes=100000', process.execPath, command];
    const { status, stderr } = spawnSync('sh', endless, { cwd: folderWith({}), encoding: 'utf8' });
    expect([status, stderr]).toEqual([1, expect.stringContaining('over the limit of 100000 (pageBytes)')]);
  });

  test('leaves the old picture when only a part of the new one fits', async () => {
    const old = await solidPng(2, 2);
    const folder = folderWith({ 'a.html': colored('red'), 'a.png': old });
    const cramped = ['-c', 'ulimit -f 1; exec "$0" "$1" render a.html -o a.png', process.execPath, command];
    const { status, stderr } = spawnSync('sh', cramped, { cwd: folder, encoding: 'utf8' });
    expect([status, stderr]).toEqual([1, 'rinch: cannot write a.png: file too large\n']);
    expect([filesIn(folder), readFileSync(join(folder, 'a.png'))]).toEqual([['a.html', 'a.png'], Buffer.from(old)]);
  });

  test('leaves nothing behind on Ctrl-C', async () => {
    const [old, temporary] = [await solidPng(2, 2), folderWith({})];
    let child;
    let heldBack;
    // The second page is asked for once the first is drawn, and never gets its sheet.
    const interrupt = () => vi.waitFor(() => expect((heldBack = filesIn(temporary))).toHaveLength(2), 30_000)
      .finally(() => child.kill('SIGINT'));
    const { host, origin } = await serve({ '/': interrupt });
    const folder = folderWith({ 'a.html': '', 'b.html': `<link rel=stylesheet href=${origin}>`, 'a.png': old });
    const line = `render a.html b.html -o . -j 1 --allow-host ${host} --timeout 100`;
    const { status } = await rinch(folder, line, { env: { TMPDIR: temporary }, started: (started) => (child = started) });
    expect([status, heldBack.length, filesIn(temporary)]).toEqual([130, 2, []]);
    expect([filesIn(folder), picture(folder, 'a.png').width]).toEqual([['a.html', 'a.png', 'b.html'], 2]);
  });

  test('does its work with nobody to read its warnings', async () => {
    const folder = folderWith({ 'a.html': `${colored('red')}<p style="colr: red">` });
    const started = (child) => child.stderr.destroy();
    const { status } = await rinch(folder, 'render a.html -o a.png', { env: { RINCH_PERF: '1' }, started });
    expect([status, picture(folder, 'a.png').corner]).toEqual([0, RED]);
  });

  test('replaces an old picture, but not one that a later page shows', async () => {
    const old = await solidPng(2, 2);
    const folder = folderWith({ 'a.html': '', 'b.html': '', 'c.html': '<img src=a.png>', 'a.png': old, 'b.png': old });
    const { status, stderr } = await rinch(folder, 'render a.html b.html c.html -o . -j 1');
    expect([status, stderr]).toEqual([1, expect.stringContaining('cannot write a.png: it is an input')]);
    expect(['a.png', 'b.png', 'c.png'].map((name) => picture(folder, name).width)).toEqual([2, 800, 800]);
  });

  test('uses the network only as far as it is allowed', async () => {
    const { host, origin, requests } = await serve({ '/': 'html { background: blue }' });
    const folder = folderWith({ 'a.html': `<link rel=stylesheet href=${origin}>` });
    expect((await rinch(folder, 'render a.html -o a.png')).stderr).toContain('--allow-network turns it on');
    expect((await rinch(folder, 'render a.html -o a.png --allow-network')).stderr).toContain('[private-address]');
    expect(requests).toEqual([]);
    expect((await rinch(folder, `render a.html -o a.png --allow-network --allow-host ${host}`)).stderr).toBe('');
    expect(picture(folder, 'a.png').corner).toEqual(BLUE);
  });
});

describe('layout', () => {
  const html = '<!doctype html><div style="width: 10.5px; height: 20px"></div>';

  test('prints a tree, or JSON', async () => {
    const folder = folderWith({ 'a.html': html });
    expect((await rinch(folder, 'layout a.html')).stdout).toMatch(/^ *html 0,0 800x36\n +body 8,8 784x20\n +div 8,8 10.5x20\n$/m);
    const { stdout } = await rinch(folder, 'layout - --json', { input: html });
    const leafOf = (node) => (node.children.length > 0 ? leafOf(node.children[0]) : node);
    expect(leafOf(JSON.parse(stdout))).toMatchObject({ name: 'div', x: 8, y: 8, width: 10.5, height: 20 });
  });

  test('ends quietly when its reader has gone', async () => {
    const outcome = await rinch(PROJECT, 'layout -', { input: html, started: (child) => child.stdout.destroy() });
    expect(outcome).toMatchObject({ status: 0, stderr: '' });
  });
});
