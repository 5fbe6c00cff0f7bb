import { expect, test } from 'vitest';
import { open } from '../engine.fixture.ts';

const HTML = `<main id=m lang=en-GB><p id=a class="x y" title="one two" data-k=Ab-c></p><b id=b> </b>
  <p id=c class=x><i id=d lang=fr></i></p>
  <p id=e dir=auto>אבג</p><a id=f href></a></main>
  <form id=g><fieldset id=h disabled><legend id=i><input id=j required></legend><input id=k type=CHECKBOX checked></fieldset></form>
  <svg id=l viewBox="0 0 1 1"><clipPath id=n></clipPath></svg>`;

/** The ids that match, or null for an invalid selector. Chromium agrees on all. */
const CASES = [
  ['P', 'ace'], ['.x.y', 'a'], ['.X', ''], ['#\\61', 'a'], ['clipPath', 'n'], ['[viewBox]', 'l'], ['*|p#a', 'a'], ['|p', ''],
  ['[title~=two]', 'a'], ['[title~="one two"]', ''], ['[data-k|=Ab]', 'a'], ['[data-k^=ab]', ''], ['[data-k^=ab i]', 'a'],
  ['[data-k$=""]', ''],
  ['[ data-k *= "b-" ]', 'a'], ['[type=checkbox]', 'k'], ['[TITLE]', 'a'],
  ['main > .x', 'ac'], ['main i', 'd'], ['p + p', 'e'], ['b ~ p', 'ce'], ['#a~*>i', 'd'],
  ['main > :first-child', 'a'], ['main > :last-child', 'f'], ['main :only-child', 'd'], ['main :empty', 'adf'], [':root > * > main', 'm'],
  ['p:first-of-type', 'a'], ['p:last-of-type', 'e'], ['main > :only-of-type', 'bf'], ['p:nth-of-type(2)', 'c'],
  ['p:nth-last-of-type(odd)', 'ae'],
  ['main > :nth-child(2n + 1)', 'acf'], ['main > :nth-child(-n+2)', 'ab'], ['main > :nth-child( N - 1 ):nth-child(+3)', 'c'],
  ['main > :nth-last-child(EVEN)', 'be'], [':nth-child(2 of .x)', 'c'], [':nth-last-child(1 of p, b)', 'e'],
  ['p:not(.y, #e)', 'c'], [':is(b, :nothing, main i)', 'bd'], [':where()', ''], ['main :not(main > *)', 'd'],
  ['p:has(i)', 'c'], [':has(> .x)', 'm'], [':has(+ p > i)', 'b'], ['p:has(~ .x)', 'a'], ['main > :not(:has(*))', 'abef'],
  ['p:lang(en)', 'ace'], [':lang(FR)', 'd'], [':lang(e)', ''], [':dir(rtl)', 'e'], [':any-link', 'f'], [':visited', ''],
  [':disabled', 'hk'], [':enabled', 'j'], [':checked', 'k'], [':required', 'j'], [':read-write', 'j'], ['p::before', ''],
  ['::part(a):lang(en)::before', ''], ['::-webkit-scrollbar:horizontal', ''], ['::before:is(.x)', ''], ['::placeholder:hover', null],
  ['::selection::before', null], ['::part(a):not(.x)', null], [':host(:has(p))', null], [':nth-child(1/**/2)', null],
  ['', null], ['p,', null], ['> p', null], ['p >', null], ['p > > i', null], ['#1', null], ['.1', null], ['. x', null], ['x|p', null],
  ['[a=1]', null], ['[a b]', null], ['[a=b x]', null], [':nothing', null], ['::nothing', null], [':not()', null], [':not(::before)', null],
  [':has()', null], [':has(:has(p))', null], ['::before p', null], ['::before.x', null], [':nth-child(+ 2)', null],
  [':nth-child(2 n)', null],
  [':nth-child(1.5)', null], [':nth-child(n of)', null], [':nth-of-type(1 of p)', null], [':lang()', null], [':hover()', null],
  ['p*', null],
];

const { document } = open(HTML);

test.each(CASES)('%j', (selector, ids) => {
  const query = () => [...document.querySelectorAll(selector)].map(({ id }) => id).join('');
  if (ids === null) expect(query).toThrow(/not a valid selector/);
  else expect(query()).toBe(ids);
});

test('quirks mode folds the case of classes and ids', () => {
  const page = open('<style>.Big #Top { order: 1 }</style><div class=bIG><p id=tOP>', { quirks: true });
  expect(page.value('p', 'order')).toBe('1');
});

test('a long chain of descendants that fails does not backtrack for ever', () => {
  const { document: deep } = open('<div>'.repeat(200));
  expect(deep.querySelector(`p ${'div '.repeat(40)}`)).toBeNull();
  expect(deep.querySelector(`${':is('.repeat(20)}p div${') div'.repeat(20)}`)).toBeNull();
});
