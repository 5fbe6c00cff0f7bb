import { expect, test } from 'vitest';
import { openPicture, sample } from './picture.ts';

const NAMESPACE = 'xmlns="http://www.w3.org/2000/svg"';
const SQUARE = '<rect width="10" height="10"/>';
const dataUrl = (file: string | Buffer) => `data:image/svg+xml;base64,${Buffer.from(file).toString('base64')}`;
const svg = (attributes: string, content = SQUARE) => `<svg ${NAMESPACE} ${attributes}>${content}</svg>`;
const openImage = (file: string | Buffer, fragment = '') => openPicture(`<img width=40 height=40 src="${dataUrl(file)}${fragment}">`);

test.each([
  ['width="30" height="20"', [30, 20]],
  ['width="0.5in" viewBox="0 0 2 1"', [48, 24]],
  ['height="10" viewBox="0 0 3 1"', [30, 10]],
  ['viewBox="0 0 4 1"', [40, 10]],
  ['width="50%" height="20"', [300, 20]],
  ['', [300, 150]],
])('an image with %j is %j', async (attributes, size) => {
  using page = await openPicture(`<img src="${dataUrl(svg(attributes))}">`);
  const { width, height } = page.document.querySelector('img')!.getBoundingClientRect();
  expect([width, height]).toEqual(size);
});

const HALF = svg('viewBox="0 0 20 20"');
test.each([
  ['a viewBox', HALF],
  ['no viewBox', svg('width="20" height="20"')],
  ['a byte order mark and CRLF', `\ufeff<?xml version="1.0"?>\r\n<!-- saved -->\r\n${HALF}\r\n`],
  ['UTF-16', Buffer.from(`\ufeff<?xml version="1.0" encoding="UTF-16"?>${HALF}`, 'utf16le')],
  ['Latin-1', Buffer.from(`<?xml version="1.0" encoding="ISO-8859-1"?>${svg('', '<style>#\\e9 { width: 20px }</style><rect id="é" height="20"/>')}`, 'latin1')],
  ['entities', `<!DOCTYPE svg [<!ENTITY ns "http://www.w3.org/2000/svg">]><svg xmlns="&ns;" viewBox="0 0 20 20">${SQUARE}</svg>`],
  ['prefixes', '<s:svg xmlns:s="http://www.w3.org/2000/svg"><s:rect width="20" height="20"/><rect width="40" height="40"/></s:svg>'],
  ['xlink', svg('xmlns:l="http://www.w3.org/1999/xlink"', `<symbol id="a" viewBox="0 0 20 20">${SQUARE}</symbol><use l:href="#a"/>`)],
  ['a media query', svg('', `<style><![CDATA[@media (width < 50px) { rect { scale: 2 } }]]></style>${SQUARE}`)],
])('a file with %s fills the top left quarter', async (_name, file) => {
  using page = await openImage(file);
  expect(sample(page)).toBe('##.. ##.. .... ....');
  expect(page.diagnostics).toEqual([]);
});

test.each(['#v', '#svgView(viewBox(-10,-10,20,20))'])('the fragment %s chooses a view', async (fragment) => {
  using page = await openImage(svg('viewBox="0 0 40 40"', `<view id="v" viewBox="-10 -10 20 20"/>${SQUARE}`), fragment);
  expect(sample(page)).toBe('.... .... ..## ..##');
});

test('a background repeats, and does not inherit from the page', async () => {
  const image = dataUrl(svg('width="20" height="20" fill="currentColor"'));
  using page = await openPicture(`<div style="color:red;height:40px;background:url(${image})"></div>`);
  expect(sample(page)).toBe('#.#. .... #.#. ....');
});

const LAUGHS = `<!DOCTYPE svg [<!ENTITY a "${'a'.repeat(10_000)}">]>${svg('', `<desc>${'&a;'.repeat(2000)}</desc>`)}`;
test.each([
  ['a missing end tag', `<svg ${NAMESPACE}><g></svg>`, 'svg-invalid', /end tag.*line 1/],
  ['no namespace', '<svg/>', 'svg-invalid', /xmlns/],
  ['entities without end', LAUGHS, 'svg-invalid', /entities expand/],
  ['an external entity', `<!DOCTYPE svg [<!ENTITY a SYSTEM "a.txt">]>${svg('', '&a;')}`, 'svg-invalid', /&a;/],
  ['an outside picture', svg('', '<image href="file:///a.png" width="9" height="9"/>'), 'svg-external-resource', /a\.png/],
  ['an outside sheet', svg('', '<style>@import "file:///a.css";</style>'), 'svg-external-resource', /a\.css/],
])('a file with %s is reported', async (_name, file, code, message) => {
  using page = await openImage(file);
  page.render();
  expect(page.diagnostics).toContainEqual(expect.objectContaining({ code, message: expect.stringMatching(message) }));
});
