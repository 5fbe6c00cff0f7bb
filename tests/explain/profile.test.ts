import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { beforeAll, expect, test } from 'vitest';
import { PROJECT, bundle, describePng, folderWith, runNode } from '../platform/scratch.ts';

const FILES = {
  'page.html': `<!doctype html><link rel=stylesheet href=site.css><p>Top</p><input type=checkbox id=all><div>Details</div>
<footer>Far</footer><i hidden></i>`,
  'site.css': 'body, p { margin: 0 }\np:hover { background: gold }\n:checked + div { display: none }\nfooter { margin-top: 2000px }\nfooter:hover { color: red }',
};

let built;
beforeAll(() => void (built = bundle('profile-test')));
const rinch = (cwd, line) => runNode([join(built, 'cli.js'), ...line.split(' ')], { cwd });

test('hovers and clicks are explained in their order', async () => {
  const { status, stdout, stderr } = await rinch(folderWith(FILES), 'profile page.html --hover p --click #all --hover footer');
  expect([status, stderr]).toEqual([0, '']);
  const [load, hover, click, far] = stdout.split('\n\n');
  expect(load).toMatch(/^load\n {2}the document was loaded: .* 480,000 px\n {2}full repaint \(first_frame\)/);
  expect(hover).toMatch(/^hover p\n {2}:hover began on p\n {4}because of mouse move\n {4}rule "p:hover" \(site.css:2\) changed background-color: 1 element cascaded/);
  expect(click).toContain('rule ":checked + div" (site.css:3) changed display');
  expect(far).toContain('rule "footer:hover" (site.css:5) changed color');
  expect(far).not.toContain('scrolled');
});

test('--json, and --png with the damage outlined', async () => {
  const folder = folderWith(FILES);
  const { stdout } = await rinch(folder, 'profile page.html --hover p --json --png damage.png');
  const [, { action, frames: [{ damage }] }] = JSON.parse(stdout);
  expect([action, damage]).toEqual(['hover p', [expect.objectContaining({ x: 0, y: 0, width: 800 })]]);
  expect(describePng(readFileSync(join(folder, 'damage.png')))).toEqual({ width: 800, height: 600, corner: [255, 0, 128, 255] });
});

test.each([
  ['--hover .none', 'no element matches .none'],
  ['--click i', 'is hidden'],
  ['--hover p[', 'p['],
  ['--png site.css', 'will not overwrite site.css'],
  ['--png -', '--png needs a file'],
])('%s fails with its reason', async (flags, reason) => {
  const { status, stderr } = await rinch(folderWith(FILES), `profile page.html ${flags}`);
  expect([status, stderr]).toEqual([1, expect.stringContaining(reason)]);
});

test('every option is in the manual', async () => {
  const manual = readFileSync(join(PROJECT, 'docs/cli.md'), 'utf8');
  expect((await rinch(PROJECT, 'profile --help')).stdout.match(/--[a-z-]+/g).filter((flag) => !manual.includes(flag))).toEqual([]);
});

test("RINCH_PERF=explain names a program's lines through the built package", async () => {
  const folder = folderWith({});
  writeFileSync(join(folder, 'app.mjs'), `import { openPage } from '${pathToFileURL(join(built, 'index.js'))}';
import { h, mount, signal } from '${pathToFileURL(join(built, 'ui.js'))}'; const page = await openPage({ html: '<p>Text' });
page.render();
page.document.querySelector('p').style.width = '5px';
page.document.body.offsetHeight;
page.render();
const name = signal('a', 'name');
mount(page, () => h('b', null, name));
page.render();
name.set('b');
page.render();`);
  const { stderr } = await runNode(['app.mjs'], { cwd: folder, env: { RINCH_PERF: 'explain' } });
  expect(stderr).toMatch(/\[PERF\] frame 2: .*\n/);
  expect(stderr).toContain('\n  inline style set on p (app.mjs:4)\n    inline style changed width: 1 element cascaded');
  expect(stderr).toContain('\n  forced layout x1: offsetHeight read after a write (app.mjs:5)');
  expect(stderr).toMatch(/\n {2}text of b changed: .*\n {4}because of signal "name" written \(app.mjs:10\)/);
});
