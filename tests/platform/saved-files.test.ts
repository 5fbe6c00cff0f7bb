// Files as people save them give the pixels of clean ones.
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openPage } from '../../crates-ts/testing/index.ts';
import { pixelDifference } from '../support/pages.ts';
import { folderWith } from './scratch.ts';

const CLEAN = {
  'index.html': `<!doctype html><html><head><meta charset="utf-8">
<link rel="stylesheet" href="a.css"></head><body><div class="box"><p>café 5 €</p><p>b</p></div><pre>
one
two</pre><textarea>
x
y</textarea><ul><li>1</li><li>2</li></ul><img src="a.svg"><pre id="out"></pre><script src="a.js"></script></body></html>`,
  'a.css': `@charset "utf-8";
body, p, pre, ul { margin: 0 } textarea, img { display: block }
div.box { width: 90px; padding: 0.5em; rotate: 2deg; background: #abc url(a.svg) no-repeat right }
@media screen and (min-width: 10px) { p::after { content: "é\\
€"; color: rgb(200 0 0) } }`,
  'a.svg': `<?xml version="1.0" encoding="utf-8"?>
<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"><path d="M0 0
L9 0 9 9z"/><text x="10" y="15">é
€</text></svg>`,
  'a.js': 'document.getElementById("out").textContent = `é\n€`;',
};

const utf16 = (text) => Buffer.from(`\ufeff${text.replace('utf-8', 'utf-16')}`, 'utf16le');
const windows1252 = (text) => Buffer.from(text.replace('utf-8', 'windows-1252').replaceAll('€', '\x80'), 'latin1');
const each = (save) => Object.fromEntries(Object.entries(CLEAN).map(([name, text]) => [name, save(text)]));
const edited = (name, edit) => ({ ...CLEAN, [name]: edit(CLEAN[name]) });

/** The other files get this stem, and are named as `written`. */
function renamed(stem, written, query = '') {
  const rename = (text) => text.replace(/url\((a\.svg)\)/, 'url("$1")').replace(/"a(\.\w+)"/g, `"${written}$1${query}"`);
  const files = Object.entries(each(rename));
  return Object.fromEntries(files.map(([name, text]) => [name.replace(/^a\./, `${stem}.`), text]));
}

async function shown(files) {
  const page = await openPage({ file: join(folderWith(files), 'index.html'), scripts: true, width: 150, height: 260 });
  page.render();
  return page;
}

test.each([
  ['no declared encoding', each((text) => text.replace(/<meta[^>]*>|@charset.*|<\?xml.*\n/, ''))],
  ['a byte order mark', each((text) => `\ufeff${text}`)],
  ['a byte order mark and a stale declaration', each((text) => `\ufeff${text.replace('utf-8', 'iso-8859-1')}`)],
  ['UTF-16', each(utf16)],
  ['big-endian UTF-16', each((text) => utf16(text).swap16())],
  ['UTF-16 for the page alone', edited('index.html', utf16)],
  ['windows-1252', each(windows1252)],
  ['windows-1252 by http-equiv', { ...each(windows1252), 'index.html': windows1252(
    CLEAN['index.html'].replace('charset="utf-8"', 'HTTP-EQUIV="Content-Type" CONTENT="text/html; charset=utf-8"'),
  ) }],
  ['CRLF', each((text) => text.replaceAll('\n', '\r\n'))],
  ['CR', each((text) => text.replaceAll('\n', '\r'))],
  ['blank lines first', each((text) => `\n\n${text}`)],
  ['upper-case tags', edited('index.html', (text) => text.replace(/<[/!]?\w+|\w+=|stylesheet/g, (name) => name.toUpperCase()))],
  ['upper-case CSS', edited('a.css', (text) => text.replace(/(?<![."\w])(?!a\.)[\da-z]+/g, (word) => word.toUpperCase()))],
  ['no doctype', edited('index.html', (text) => text.replace('<!doctype html>', ''))],
  ['unclosed tags', edited('index.html', (text) => text.replace(/<\/(?:p|li|head|body|html)>/g, ''))],
  ['an unclosed rule', edited('a.css', (text) => text.replace(/[ }]+$/, ''))],
  ['spaces in paths', renamed('my file', 'my file')],
  ['%20 in paths', renamed('my file', 'my%20file')],
  ['spaces around paths', renamed('a', ' a', ' ')],
  ['queries', renamed('a', 'a', '?v=1.2')],
  ['a percent sign in paths', renamed('100%', '100%')],
  ['backslashes in paths', edited('index.html', (text) => text.replaceAll('="a.', '=".\\a.'))],
  ['non-ASCII paths', renamed('résumé 文', 'résumé 文')],
  ['non-ASCII paths in windows-1252',
    Object.fromEntries(Object.entries(renamed('é', 'é')).map(([name, text]) => [name, windows1252(text)]))],
])('with %s', async (_name, files) => {
  using clean = await shown(CLEAN);
  using page = await shown(files);
  expect(files).not.toEqual(CLEAN);
  expect([page.diagnostics, pixelDifference(page, clean), page.document.querySelector('#out').textContent]).toEqual([[], null, 'é\n€']);
});
