import { existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { beforeAll, expect, test } from 'vitest';
import { bundle, folderWith, PROJECT, runNode } from '../platform/scratch.ts';

let build;
beforeAll(() => void (build = bundle('matchers-test')));

/** A project with the plugin and one test file, in which `BAD` makes the work unbounded and the picture wrong. */
function project(tests, files = {}) {
  const cwd = folderWith({
    'package.json': '{ "type": "module" }',
    'src/list.test.js': `
      import { beforeEach, describe, expect, test } from 'vitest';
      import { measure, page } from ${JSON.stringify(join(build, 'testing.js'))};
      const { BAD } = process.env;
      beforeEach(() => void (document.body.innerHTML = '<p style="width: 20px; height: 10px; background: red"></p>'.repeat(9)));
      const rows = () => [...document.querySelectorAll('p')];
      const select = () => rows().slice(0, BAD ? 9 : 1).forEach((row) => (row.style.background = 'blue'));
      ${tests}`,
    'vitest.config.js': `
      import { rinch } from ${JSON.stringify(join(build, 'vitest.js'))};
      export default {
        plugins: [rinch()], cacheDir: '.cache', server: { fs: { allow: ['.', ${JSON.stringify(build)}] } },
        test: { testTimeout: 100000, server: { deps: { external: [/build/] } } },
      };`,
    ...files,
  });
  symlinkSync(join(PROJECT, 'node_modules'), join(cwd, 'node_modules'));
  const filesIn = (folder) => (existsSync(join(cwd, folder)) ? readdirSync(join(cwd, folder), { recursive: true }) : []);
  return {
    path: (name) => join(cwd, name),
    vitest: (flags, env) => runNode(['node_modules/vitest/vitest.mjs', 'run', ...flags], { cwd, env }),
    list: (folder) => filesIn(folder).filter((name) => /\.(?:json|png)$/.test(name)).sort(),
  };
}

test('toMatchFrameBaseline names its files after the test, and explains a failure', async () => {
  const { vitest, list } = project(`
    let tries = 0;
    describe('Orders', () => test('selects a row', { retry: 1 }, async () => {
      expect(await measure(select)).toMatchFrameBaseline();
      expect(await measure(() => {})).toMatchFrameBaseline();
      expect(await measure(() => {})).toMatchFrameBaseline('named/idle');
      expect(++tries).toBe(2);
    }));
    test.each(['a < b', 'a = b', '../..', 'long '.repeat(80)])('%s', async () => expect(await measure(select)).toMatchFrameBaseline());`);
  expect([(await vitest(['-u'], { CI: 'true' })).status, list('baselines')]).toEqual([1, []]);
  expect((await vitest(['-u'])).status).toBe(0);
  expect(list('baselines').map((name) => name.replace(/[0-9a-f]{6}/, 'HASH')).sort()).toEqual([
    'named/idle.json', 'src/list/HASH.json', 'src/list/a-b-HASH.json', 'src/list/a-b-HASH.json', `src/list/${'long-'.repeat(11)}l-HASH.json`,
    'src/list/orders/selects-a-row.2.json', 'src/list/orders/selects-a-row.json',
  ]);
  expect((await vitest(['-t', 'a = b'], { CI: 'true' })).status).toBe(0);
  const { status, stderr } = await vitest([], { BAD: '1' });
  expect(status).toBe(1);
  expect(stderr).toMatch(/elements_cascaded: 9 \(baseline 1\)[^]*What caused the work:\n.*src\/list\.test\.js:7/);
});

test('toMatchScreenshot draws the difference, and leaves the baseline alone', async () => {
  const { vitest, list, path } = project(`
    test('page', async () => { select(); await expect(page).toMatchScreenshot(); });
    test('tolerant', async () => { select(); await expect(page).toMatchScreenshot({ maxDiffPixels: 1600 }); });
    test('element', async () => { if (BAD) rows()[0].style.width = '30px'; await expect(rows()[0]).toMatchScreenshot('row'); });
    test('faint', async () => { if (BAD) rows()[0].style.background = '#fe0000'; await expect(rows()[0]).toMatchScreenshot(); });`);
  expect([(await vitest(['-u'], { CI: 'true' })).status, list('baselines')]).toEqual([1, []]);
  expect([(await vitest(['-u'])).status, list('test-results')]).toEqual([0, []]);
  // As an optimiser would save it: without alpha.
  const resaved = PNG.sync.write(PNG.sync.read(readFileSync(path('baselines/row.png'))), { colorType: 2 });
  writeFileSync(path('baselines/row.png'), resaved);
  expect((await vitest([])).status).toBe(0);

  const { stdout, stderr } = await vitest([], { BAD: '1' });
  expect(stdout).toContain('3 failed | 1 passed');
  expect(stderr).toMatch(/differs in 1600 of 480000 pixels[^]*diff: test-results\/src\/list\/page.diff.png[^]*is 20x10, and this one 30x10/);
  const { data } = PNG.sync.read(readFileSync(path('test-results/src/list/page.diff.png')));
  expect(new Uint32Array(Uint8Array.from(data).buffer).filter((pixel) => pixel === 0xff0000ff)).toHaveLength(1600);
  expect(readFileSync(path('baselines/row.png'))).toEqual(resaved);
});

test('-u overwrites no screenshot that it cannot read', async () => {
  const pointer = 'version https://git-lfs.github.com/spec/v1\n';
  const { vitest, path } = project(`test('a', () => expect(page).toMatchScreenshot('a'));`, { 'baselines/a.png': pointer });
  expect((await vitest(['-u'])).stderr).toContain('cannot read the screenshot');
  expect(readFileSync(path('baselines/a.png'), 'utf8')).toBe(pointer);
});
