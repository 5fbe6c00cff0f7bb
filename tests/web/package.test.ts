import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, readdirSync, realpathSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { PROJECT, bundle, runNode } from '../platform/scratch.ts';
import { lacksChromium, useBrowser } from './browser.ts';

const VITE = join(PROJECT, 'node_modules/vite/bin/vite.js');

/** The example of docs/web.md, as it stands there. */
function documentedApp() {
  const manual = readFileSync(join(PROJECT, 'docs/web.md'), 'utf8');
  const [html, script] = ['html', 'js'].map((language) => new RegExp(`\`\`\`${language}\n([^]*?)\`\`\``).exec(manual)[1]);
  return { 'index.html': html.replace('<meta', '<link rel="icon" href="data:,">$&'), 'main.js': `${script}\nwindow.page = view.page;` };
}

describe.skipIf(lacksChromium)('the packed package, in a fresh project with no configuration', () => {
  const openTab = useBrowser();
  let project;

  beforeAll(() => {
    project = realpathSync(mkdtempSync(join(tmpdir(), 'rinch-vite-')));
    const [source, installed] = [join(project, 'source'), join(project, 'node_modules/rinch-ts')];
    cpSync(bundle('web-package'), join(source, 'dist'), { recursive: true });
    cpSync(join(PROJECT, 'fonts'), join(source, 'fonts'), { recursive: true });
    // It is built already.
    writeFileSync(join(source, 'package.json'), JSON.stringify({ ...JSON.parse(readFileSync(join(PROJECT, 'package.json'))), scripts: {} }));
    const tarball = execFileSync('npm', ['pack', '--silent', '--offline'], { cwd: source, encoding: 'utf8' }).trim();
    // With none of its dependencies: the browser's build needs none.
    mkdirSync(installed, { recursive: true });
    execFileSync('tar', ['-xzf', join(source, tarball), '-C', installed, '--strip-components=1']);
    rmSync(source, { recursive: true });
    for (const [name, text] of Object.entries({ 'package.json': '{ "type": "module" }', ...documentedApp() })) writeFileSync(join(project, name), text);
    cpSync(join(PROJECT, 'apps/playground'), join(project, 'playground'), { recursive: true });
  });
  afterAll(() => rmSync(project, { recursive: true, force: true }));

  /** Starts one of Vite's servers for the test, which fails if that warns. Resolves to its address. */
  function serve(...command) {
    return new Promise((listening, failed) => {
      let server;
      const started = (child) => {
        server = child;
        child.stdout.on('data', (text) => /http:\S+/.test(text) && listening(/http:\S+/.exec(text)[0]));
      };
      // With CI set, Vite does not end when its input does.
      const ended = runNode([VITE, ...command, '--host', '127.0.0.1', '--port', '0'], { cwd: project, env: { CI: 'true' }, started });
      ended.then(({ stderr }) => failed(new Error(stderr)));
      onTestFinished(async () => {
        server.kill();
        expect((await ended).stderr).toBe('');
      });
    });
  }

  async function expectWorkingApp(url) {
    const tab = await openTab(url);
    await tab.waitForFunction(() => window.page && !page.needsFrame);
    const centre = await tab.evaluate(() => {
      const [outer, { x, y, width, height }] = [document.querySelector('canvas'), page.document.querySelector('button')].map((each) => each.getBoundingClientRect());
      return [outer.x + x + width / 2, outer.y + y + height / 2];
    });
    await tab.mouse.click(...centre);
    await tab.waitForFunction(() => !page.needsFrame);
    expect(await tab.evaluate(() => [page.document.querySelector('button').textContent, page.diagnostics])).toEqual(['Clicked 1 times', []]);
  }

  test('runs under vite, with its dependencies bundled ahead', async () => {
    await expectWorkingApp(await serve());
    expect(readdirSync(join(project, 'node_modules/.vite/deps'))).toContain('rinch-ts_web.js');
  });

  test('runs after vite build, which finds nothing of Node’s', async () => {
    const { status, stdout, stderr } = await runNode([VITE, 'build'], { cwd: project });
    expect(status, stderr).toBe(0);
    expect(stdout + stderr).not.toMatch(/externalized|doesn't exist at build time/);
    if (process.env.PRINT_SIZES) console.log(stdout, stderr);
    await expectWorkingApp(await serve('preview'));
  });

  test('the playground responds to typing, and what is typed stays text', async () => {
    const tab = await openTab(`${await serve()}playground/`, { viewport: { width: 1200, height: 700 } });
    const picture = () => tab.evaluate(() => document.querySelector('canvas').toDataURL());
    const countOf = (name) => tab.evaluate((counter) => document.querySelector(`output[name=${counter}]`)?.value ?? '0', name);
    const retype = async (editor, old, text) => {
      const [title, before] = [await tab.textContent('#frame-title'), await picture()];
      await tab.evaluate(([id, wanted]) => {
        const field = document.getElementById(id);
        field.focus();
        field.setSelectionRange(field.value.indexOf(wanted), field.value.indexOf(wanted) + wanted.length);
      }, [editor, old]);
      await (text.length === 1 ? tab.keyboard.press(text) : tab.keyboard.insertText(text));
      await tab.waitForFunction((was) => document.getElementById('frame-title').textContent !== was, title);
      expect(await picture()).not.toBe(before);
    };
    await tab.waitForSelector('#history button');
    await retype('html', 'list', 'x');
    expect([await countOf('words_shaped'), await countOf('repaint_partial')]).toEqual(['1', '1']);
    expect(await tab.textContent('#explanation')).toContain('text of h1');
    expect(await tab.locator('#damage div').count()).toBe(1);
    await retype('css', '#4f46e5', 'teal');
    expect(await countOf('boxes_laid_out')).toBe('0');

    const markup = '<img src=x onerror=console.error(1)>';
    await retype('html', '<h1>', `${markup}<h1 style="color: red; background: url('${markup}')">`);
    expect(await tab.textContent('#status')).toContain('the network is off');
    expect(await tab.locator('img').count()).toBe(0);
  });
});
