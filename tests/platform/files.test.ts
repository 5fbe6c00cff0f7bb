import { execFileSync } from 'node:child_process';
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, test } from 'vitest';
import { openPage } from '../../crates-ts/testing/index.ts';
import { folderWith, PROJECT, solidPng } from './scratch.ts';

const WIDE = 'p { width: 123px }';
const linking = (href) => `<!doctype html>\n<link rel=stylesheet href="${href}"><p>`;
const isStyled = (page) => page.document.querySelector('p').offsetWidth === 123;
const codes = (page) => page.diagnostics.map(({ code }) => code);
const openIn = (folder, file, options) => openPage({ file: join(folder, file), pixels: false, ...options });

describe('the root', () => {
  test.each([
    ['a.css', 'docs/a.css'], ['/a.css', 'a.css'], ['../a.css', 'a.css'], ['a.css?v=2#x', 'docs/a.css'], ['é%20%23%25.css', 'docs/é #%.css'],
  ])('%s is %s', async (href, path) => {
    const root = folderWith({ 'docs/page #1.html': linking(href), [path]: WIDE });
    const read = [];
    const page = await openIn(root, 'docs/page #1.html', { root, onFileRead: (file) => read.push(file) });
    expect([isStyled(page), page.diagnostics, read]).toEqual([true, [], [join(root, path)]]);
  });

  test.each([
    ['../outside.css', 'file-not-found'], ['..%2foutside.css', 'outside-root'], ['FOLDER/outside.css', 'outside-root'],
    ['FOLDER/site-two/a.css', 'outside-root'], ['link.css', 'outside-root'], ['up/outside.css', 'outside-root'],
    ['pipe.css', 'not-a-file'], ['sub', 'not-a-file'], ['a%00.css', 'file-error'], ['ftp://files.test/a.css', 'invalid-url'],
    ['https://cdn.test/a.css', 'network-off'], ['//cdn.test/a.css', 'network-off'],
  ])('%s is refused as %s', async (href, code) => {
    const folder = folderWith({ 'outside.css': WIDE, 'site-two/a.css': WIDE, 'site/sub/a.css': '' });
    symlinkSync('../outside.css', join(folder, 'site/link.css'));
    symlinkSync('..', join(folder, 'site/up'));
    execFileSync('mkfifo', [join(folder, 'site/pipe.css')]);
    const page =
      await openPage({ html: linking(href.replace('FOLDER', pathToFileURL(folder))), root: join(folder, 'site'), pixels: false });
    expect(isStyled(page)).toBe(false);
    expect(page.diagnostics).toMatchObject([{ code, source: { file: '<html>', line: 2 } }]);
  });

  test('may be a link, and hold links', async () => {
    const folder = folderWith({ 'real/page.html': linking('link.css'), 'real/a.css': WIDE });
    symlinkSync('real', join(folder, 'site'));
    symlinkSync('a.css', join(folder, 'real/link.css'));
    expect(isStyled(await openIn(folder, 'real/page.html', { root: join(folder, 'site') }))).toBe(true);
  });

  test('is the file’s folder, away from the current directory', async () => {
    const folder = folderWith({ 'site/page.html': linking('/a.css'), 'site/a.css': WIDE });
    expect(isStyled(await openIn(folder, 'site/page.html'))).toBe(true);
  });

  test('is nowhere for markup that came from no file', async () => {
    const page = await openPage({ html: linking(pathToFileURL(join(folderWith({ 'a.css': WIDE }), 'a.css'))), pixels: false });
    expect([isStyled(page), codes(page)]).toEqual([false, ['no-root']]);
  });
});

describe('bytes', () => {
  const utf16 = (text) => Buffer.from(`\ufeff${text}`, 'utf16le');
  const latin = (text) => Buffer.from(text, 'latin1');
  const sheet = 'p::before { content: "é" }';

  test.each([
    ['UTF-8, undeclared', '<!doctype html><p>é€'], ['UTF-8 with a mark', '\ufeff<!doctype html><p>é€'],
    ['UTF-16', utf16('<!doctype html><p>é€')], ['windows-1252', latin('<!doctype html><meta charset=iso-8859-1><p>é\x80')],
  ])('of HTML in %s', async (_name, content) => {
    const { document } = await openIn(folderWith({ 'a.html': content }), 'a.html');
    expect([document.body.textContent, document.compatMode]).toEqual(['é€', 'CSS1Compat']);
  });

  test.each([
    ['UTF-8, undeclared', String, sheet], ['UTF-8 with a mark', String, `\ufeff${sheet}`], ['UTF-16', String, utf16(sheet)],
    ['its @charset', String, latin(`@charset "iso-8859-1";${sheet}`)], ['UTF-8, under a UTF-16 page', utf16, sheet],
    ['its page’s encoding', (html) => `${html}<meta charset=windows-1252>`, latin(sheet)],
  ])('of CSS in %s', async (_name, save, css) => {
    const page = await openIn(folderWith({ 'a.html': save(linking('a.css')), 'a.css': css }), 'a.html');
    expect([page.window.getComputedStyle(page.document.querySelector('p'), '::before').content, page.diagnostics]).toEqual(['"é"', []]);
  });

  test.each([['empty-document', ''], ['invalid-encoding', latin('<p>é')]])('that make an %s are reported', async (code, content) => {
    expect(codes(await openIn(folderWith({ 'a.html': content }), 'a.html'))).toEqual([code]);
  });

  test('of XHTML are parsed as XML', async () => {
    const xhtml = '<html xmlns="http://www.w3.org/1999/xhtml"><body><div/><p/></body></html>';
    expect((await openIn(folderWith({ 'a.xhtml': xhtml }), 'a.xhtml')).document.body.children.length).toBe(2);
  });

  test.each([`data:text/css,${WIDE}`, `data:text/css;base64,${btoa(WIDE)}#x`])('of %s need no root', async (url) => {
    expect(isStyled(await openPage({ html: linking(url), pixels: false }))).toBe(true);
  });
});

describe('images', () => {
  test.each([
    ['<img src=a.png>', {}, 10], ['<img src=a.png srcset="b.png 2x">', {}, 10], ['<img src=a.png srcset="b.png 2x">', { scale: 2 }, 30],
    ['<img srcset="a.png, b.png 3x">', { scale: 2 }, 20], ['<img srcset="a.png 10w,b.png 60w">', {}, 800],
    ['<img srcset="b.png 60w" sizes="(max-width: 100px) 5px, calc(1em + 4px)">', {}, 20],
    ['<picture><source srcset=b.png type=image/avif><img src=a.png></picture>', {}, 10],
    ['<picture><source srcset=b.png media="(prefers-color-scheme: dark)"><img src=a.png></picture>', {}, 10],
    ['<picture><source srcset=b.png media="(prefers-color-scheme: dark)"><img src=a.png></picture>', { colorScheme: 'dark' }, 60],
  ])('%s with %j is %d wide', async (html, options, width) => {
    const root = folderWith({ 'a.png': await solidPng(10, 10), 'b.png': await solidPng(60, 60) });
    const page = await openPage({ html, root, pixels: false, ...options });
    expect([page.document.querySelector('img').offsetWidth, page.diagnostics]).toEqual([width, []]);
  });

  test('that fail are reported once each, with their lines', async () => {
    const html = '<link rel=stylesheet href=a.css>\n<img src=none.png><img src=none.png>\n<img src=text.png><p>x';
    const folder = folderWith({ 'a.html': html, 'a.css': 'p {\n  background: url(gone.png) }', 'text.png': 'no picture' });
    const page = await openIn(folder, 'a.html', { pixels: true });
    page.render();
    const reports = page.diagnostics.map(({ code, source }) => `${source?.file}:${source?.line} ${code}`);
    expect(reports.sort()).toEqual(['a.css:2 file-not-found', 'a.html:2 file-not-found', 'a.html:3 image-invalid']);
  });
});

describe('fonts', () => {
  const mono = readFileSync(join(PROJECT, 'fonts/JetBrainsMono-Regular.ttf'));
  const sample = '<span style="font: 100px Brand">ii</span>';

  test('come from the first source that is one', async () => {
    const root = folderWith({ 'bad.woff2': 'wOF2 and no more', 'good.ttf': mono });
    const face = '@font-face { font-family: Brand; src: url(old.eot) format("embedded-opentype"), url(bad.woff2), url(good.ttf) }';
    const page = await openPage({ html: `<style>${face}</style>${sample}`, root, pixels: false });
    expect([page.document.querySelector('span').offsetWidth, codes(page)]).toEqual([120, ['font-invalid']]);
  });

  test('that are declared later apply once the page has settled', async () => {
    const page = await openPage({ html: `<style></style>${sample}`, root: folderWith({ 'a.ttf': mono }), pixels: false });
    page.render();
    page.document.querySelector('style').textContent = '@font-face { font-family: Brand; src: url(a.ttf) }';
    await page.settled();
    expect(page.document.querySelector('span').offsetWidth).toBe(120);
  });
});

test.each([
  [undefined, /takes options/], [{}, /exactly one/], [{ html: '', file: 'a' }, /exactly one/],
  [{ html: '', widht: 1 }, /no option "widht"/],
  [{ html: '', width: '80' }, /"width" must be a number above 0, not '80'/], [{ html: '', scale: NaN }, /"scale"/],
  [{ html: '', colorScheme: 'black' }, /'light' or 'dark'/], [{ file: 'none.html' }, /cannot read none.html: there is no such file/],
  [{ file: 'fonts' }, /it is a folder/], [{ html: '', root: 'none' }, /cannot use none as the root/],
  [{ file: 'package.json', root: 'fonts' }, /lies outside the root/],
  [{ html: '', fonts: ['package.json'] }, /the font package.json: not a/],
])('openPage(%j) says what is wrong', async (options, message) => {
  await expect(openPage(options)).rejects.toMatchObject({ name: 'RinchError', message: expect.stringMatching(message) });
});
