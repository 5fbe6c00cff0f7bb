// A page reads only what it was given. files.test.ts has the plain cases of the root.
import { execFileSync } from 'node:child_process';
import fs, { readFileSync, renameSync, symlinkSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { openPage } from '../../crates-ts/testing/index.ts';
import { folderWith, serve } from './scratch.ts';

const SECRET = '<svg xmlns="http://www.w3.org/2000/svg"><rect id="a" width="9" height="9"/></svg>';
const inSvg = (content) =>
  `<img src='data:image/svg+xml,${encodeURIComponent(`<svg xmlns="http://www.w3.org/2000/svg">${content}</svg>`)}'>`;

/** Every way for a page to name a file. */
const askingFor = (url) => `<!doctype html><link rel=stylesheet href="${url}"><link rel=preload href="${url}"><link rel=icon href="${url}">
  <style>@import "${url.replaceAll('\\', '\\\\')}"; @font-face { font-family: A; src: url("${url.replaceAll('\\', '\\\\')}") }</style>
  <p style="font-family: A; background: url('${url}'); border-image: url('${url}') 1; mask: url('${url}#a'); filter: url('${url}#a');
    clip-path: url('${url}#a'); cursor: url('${url}'), auto">x</p>
  <li style="list-style: url('${url}')"><i style="content: url('${url}')"></i>
  <img src="${url}"><img srcset="${url} 2x"><input type=image src="${url}"><video poster="${url}"></video><object data="${url}"></object>
  <embed src="${url}"><iframe src="${url}"></iframe><script src="${url}"></script><script type=module src="${url}"></script>
  <svg><image href="${url}" width=9 height=9 /><use href="${url}#a" /><rect width=9 height=9 fill="url(${url}#a)" /></svg>
  ${inSvg(`<style>@import "${url}";</style><image href="${url}" width="9" height="9"/><use href="${url}#a"/>`)}`;

/** A root, with links that lead out of it to a file which may not exist. */
function site(outsideFiles) {
  const folder = folderWith({ ...outsideFiles, 'site/sub/a.txt': '' });
  symlinkSync('../secret.svg', join(folder, 'site/link.svg'));
  symlinkSync('../link.svg', join(folder, 'site/sub/chain.svg'));
  symlinkSync(folder, join(folder, 'site/up'));
  return { folder, root: join(folder, 'site') };
}

async function observe({ folder, root }, html, options) {
  const read = [];
  const onFileRead = (path) => read.push(path);
  using page = await openPage({ html: html(pathToFileURL(folder)), root, scripts: true, width: 200, height: 400, onFileRead, ...options });
  page.render();
  const said = page.diagnostics.map(({ code, message }) => `${code} ${message.replaceAll(folder, 'FOLDER').replace(/data:.*/, '')}`);
  return { read, said, pixels: Buffer.from(page.pixels().data).toString('base64') };
}

test('under the root, the same page does read and show the file', async () => {
  const [present, absent] = [site({ 'site/own.svg': SECRET }), site({})];
  const [seen, unseen] = [await observe(present, () => askingFor('own.svg')), await observe(absent, () => askingFor('own.svg'))];
  expect([new Set(seen.read), seen.pixels === unseen.pixels]).toEqual([new Set([join(present.root, 'own.svg')]), false]);
});

test.each([
  ['../secret.svg'], ['/../secret.svg'], ['%2e%2e/secret.svg'], ['%2e%2e%2fsecret.svg'], ['..\\secret.svg'], ['..%5csecret.svg'],
  ['sub/..%2f..%2fsecret.svg'], ['%252e%252e/secret.svg'], ['FOLDER/secret.svg'], ['FOLDER/site/../secret.svg'], ['link.svg'],
  ['link.svg/below'], ['sub/chain.svg'], ['up/secret.svg'], ['up/secret.svg/below'], ['secret.svg', 'FOLDER/'], ['secret.svg', 'up/'],
])('%s, with the base %s, gives away nothing: not even whether the file is there', async (url, base = '') => {
  const html = (folder) => askingFor(url.replace('FOLDER', folder))
    .replace('<link', `<base href="${base.replace('FOLDER', folder)}"><link`);
  const seen = await observe(site({ 'secret.svg': SECRET }), html);
  expect([seen.read, seen.said.length > 0]).toEqual([[], true]);
  expect(seen).toEqual(await observe(site({}), html));
});

test('an XML entity cannot name a file', async () => {
  const { folder, root } = site({ 'secret.txt': 'hidden words' });
  const xml = `<!DOCTYPE svg [<!ENTITY a SYSTEM "${pathToFileURL(folder)}/secret.txt">]>
    <svg xmlns="http://www.w3.org/2000/svg"><text>&a;</text></svg>`;
  fs.writeFileSync(join(root, 'a.svg'), xml);
  const text = await openPage({ file: join(root, 'a.svg'), root }).then(({ document }) => document.documentElement.textContent, String);
  expect(text).not.toContain('hidden');
});

test('the page itself may not be a link that leaves the root which it was given', async () => {
  const { root } = site({ 'secret.svg': SECRET });
  await expect(openPage({ file: join(root, 'link.svg'), root })).rejects.toMatchObject({ code: 'outside-root' });
});

test('a pipe or a folder is read as nothing', async () => {
  const place = site({});
  execFileSync('mkfifo', [join(place.root, 'pipe')]);
  for (const name of ['pipe', 'sub']) {
    const { read, said } = await observe(place, () => askingFor(name));
    expect([read, said.some((line) => line.startsWith('not-a-file'))]).toEqual([[], true]);
  }
});

test('without a fetch, nothing reaches the network', async () => {
  const { origin, requests } = await serve({ '/': SECRET });
  const { said } = await observe(site({}), () => askingFor(`${origin}/`));
  expect([requests, said.some((line) => line.startsWith('network-off'))]).toEqual([[], true]);
});

describe.each([['with', false], ['without', true]])('%s /proc', (_name, hidesProc) => {
  test.each([
    ['for good', false], ['for a moment', true],
  ])('a folder that becomes a link after the check, %s, is caught', async (_when, swapsBack) => {
    const { folder, root } = site({ 'outside/a.css': 'p { width: 123px }', 'site/sub/a.css': '' });
    const [sub, aside, { openSync, readlinkSync }] = [join(root, 'sub'), join(root, 'aside'), fs];
    vi.spyOn(fs, 'readlinkSync').mockImplementation((path) => readlinkSync(hidesProc ? join(root, 'none') : path));
    vi.spyOn(fs, 'openSync').mockImplementation((path, ...rest) => {
      if (path !== join(sub, 'a.css')) return openSync(path, ...rest);
      renameSync(sub, aside);
      symlinkSync(join(folder, 'outside'), sub);
      const descriptor = openSync(path, ...rest);
      expect(readFileSync(`${sub}/./a.css`, 'utf8')).toContain('123px');
      if (swapsBack) fs.unlinkSync(sub);
      if (swapsBack) renameSync(aside, sub);
      return descriptor;
    });
    syncBuiltinESMExports();
    onTestFinished(() => vi.restoreAllMocks() && syncBuiltinESMExports());
    const page = await openPage({ html: '<link rel=stylesheet href=sub/a.css><p>', root, pixels: false });
    expect(page.document.querySelector('p').offsetWidth).not.toBe(123);
    expect(page.diagnostics).toMatchObject([{ message: expect.stringMatching(/leads outside the root|was replaced/) }]);
  });
});
