import { describe, expect, test } from 'vitest';
import { PROPERTY_NAMES } from '../../crates-ts/style/index.ts';
import { VALUES } from '../fuzz/css-samples.ts';
import { find, open, rendered } from '../support/pages.ts';

const SHEET = `@layer a, b;
@media screen and (min-width: 10px) and (orientation: landscape) {
  p:first-child:not(:empty):nth-child(odd)::before { content: "x\\
y"; color: rgb(1, 2, 3) !important }
}
@supports (display: grid) and (not (display: nothing)) { @layer b { p { margin: 1em calc(2px + 1vw); --a: 1px
  2px } } }
@container (width > 0px) { p { transform: rotate(1turn) translatex(2px) } }
@property --b { syntax: "<length>"; inherits: false; initial-value: 3px }
@keyframes k { from { top: 4px } to { top: 9px } }
@scope (body) to (i) { p { animation: k 1s paused; padding: var(--a); left: var(--b); colr: red } }
body { container-type: inline-size }`;
const NAMES = ['margin', 'padding', 'transform', 'top', 'left', '--a'];

async function outcome(css) {
  const page = await open('<p>x</p>', { pixels: false });
  const sheet = page.document.head.appendChild(page.document.createElement('style'));
  sheet.textContent = css;
  page.render();
  const [own, before] = [null, '::before'].map((pseudo) => page.window.getComputedStyle(find(page, 'p'), pseudo));
  return {
    values: [...NAMES.map((name) => own.getPropertyValue(name)), before.content, before.color],
    faults: page.diagnostics.map(({ code, source }) => `${code} ${source.line}`),
    rules: sheet.sheet.cssRules.length,
  };
}

describe('a sheet gives the same', () => {
  const shout = (css) => css.replace(/"[^"]*"|--a:[^}]*|--\w+|[a-z]+/g, (word) => (/^["-]/.test(word) ? word : word.toUpperCase()));

  test.each([
    ['as it is', (css) => css],
    ['with CRLF', (css) => css.replaceAll('\n', '\r\n')],
    ['with CR', (css) => css.replaceAll('\n', '\r')],
    ['with form feeds and tabs', (css) => css.replaceAll(' { ', '\f{\t').replaceAll(': ', '\f:\f')],
    ['with a byte order mark', (css) => `\uFEFF${css}`],
    ['in upper case', shout],
    ['with comments', (css) => css.replaceAll(/ [{}]|;/g, '/*};"*/$&/*{*/')],
    ['in an HTML comment', (css) => `<!-- ${css} -->`],
    ['without its last brace', (css) => css.slice(0, -1)],
  ])('%s', async (_, save) => {
    expect(await outcome(save(SHEET))).toEqual({
      values: ['16px 10px', '1px 2px', 'matrix(1, 0, 0, 1, 2, 0)', '4px', '3px', '1px\n  2px', '"xy"', 'rgb(1, 2, 3)'],
      faults: ['css-unknown-property 11'],
      rules: 8,
    });
  });
});

test('every property takes its values in upper case', async () => {
  const { window: { CSS } } = await open('', { pixels: false });
  const shout = (value) => value.replace(/"[^"]*"|<\w+>|[a-z]+/g, (word) => (/^["<]/.test(word) ? word : word.toUpperCase()));
  const refused = PROPERTY_NAMES.filter((name) => !name.startsWith('-webkit-')).flatMap((name, index) => VALUES
    .filter((value, at) => (at + index) % 3 === 0 && CSS.supports(name, value) && !CSS.supports(name.toUpperCase(), shout(value)))
    .map((value) => `${name}: ${value}`));
  expect(refused).toEqual([]);
});

test.each([
  ['content: "a\0b"', '"a\uFFFDb"'],
  ['content: "\uFEFFa"', '"\uFEFFa"'],
  ['content: "a\\"', '"a\\""'],
  ['content: "a"; content:\uFEFFnone', '"a"'],
  ['content: "a"; content: "b\n;', '"a"'],
  ['content: url(https://a.test/b\\ )', 'url("https://a.test/b")'],
  ['content: url(https://a.test/b\\)', 'url("https://a.test/b)")'],
  ['content: url(https://a.test/};{/*)', 'url("https://a.test/%7D;%7B/*")'],
])('the tokens of %j', async (declarations, content) => {
  const page = await rendered('<p>x</p>', { pixels: false });
  page.document.head.appendChild(page.document.createElement('style')).textContent = `p::before { ${declarations}`;
  expect(page.window.getComputedStyle(find(page, 'p'), '::before').content).toBe(content);
});
