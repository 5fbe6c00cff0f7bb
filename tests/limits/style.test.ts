import { describe, expect, onTestFinished, test } from 'vitest';
import { AT_SIZE } from '../../crates-ts/bench/hostile/style.ts';
import { LIMITS } from '../../crates-ts/diagnostics/index.ts';
import { openPage } from '../../crates-ts/testing/index.ts';
import { find, rendered } from '../support/pages.ts';

const nested = (depth, open, inside, close) => open.repeat(depth) + inside + close.repeat(depth);
const times = (count, item) => Array.from({ length: count }, (_, index) => item(index)).join('');
const valueOf = (page, name, selector = '#x') => page.window.getComputedStyle(find(page, selector)).getPropertyValue(name);
const codesOf = (page) => page.diagnostics.map(({ code }) => code);
const CEILINGS = Object.fromEntries(Object.keys(AT_SIZE).map((name) => [name, LIMITS[name].ceiling]));

async function outcome(name, size, limits) {
  const page = await openPage({ ...AT_SIZE[name](size), limits, pixels: false });
  onTestFinished(() => page.close());
  page.render();
  return { applies: valueOf(page, 'text-indent') === '7px', diagnostics: page.diagnostics };
}

describe.each(Object.keys(AT_SIZE))('%s', (name) => {
  const { value, ceiling, code } = LIMITS[name];

  test.each([['its default', value, {}], ['a value that is set', 12, { [name]: 12 }]])('holds at %s', async (_, limit, limits) => {
    expect(await outcome(name, limit, limits)).toEqual({ applies: true, diagnostics: [] });
    const { applies, diagnostics } = await outcome(name, limit + 1, limits);
    expect(applies).toBe(false);
    expect(diagnostics).toMatchObject([{ code, message: expect.stringContaining(`the limit of ${limit} (${name})`) }]);
  });

  test('can be raised', async () => {
    const limit = ceiling ?? value + 1;
    expect(await outcome(name, limit, { [name]: limit })).toEqual({ applies: true, diagnostics: [] });
  });
});

describe('at the ceilings, in a deep document, the stack holds', () => {
  const { valueDepth, referenceDepth, selectorDepth, ruleDepth, calculationOperators } = CEILINGS;
  const chain = times(referenceDepth - 1, (index) => `--${index + 1}: var(--${index + 2});`);
  test.each([
    ['selectors', `${nested(selectorDepth - 1, ':nth-child(n of ', '#x', ')')} { order: 1 }`],
    ['combinators', `${'div > '.repeat(selectorDepth - 1)}#x { order: 1 }`],
    ['scopes', nested(ruleDepth - 1, '@scope (body) to (i) { ', '#x { order: 1 }', '}').replaceAll(/(?<=.)\(body\)/g, '(:scope)')],
    ['conditions', `@media ${nested(valueDepth, '(', 'width', ')')} { #x { order: 1 } }`],
    ['references', `#x { order: var(--1); ${chain} --${referenceDepth}: ${nested(valueDepth, 'min(', '1', ')')} }`],
    ['formulas', `#x { order: 1; width: calc(${'min(1%, 1px) + '.repeat(calculationOperators)} ${nested(valueDepth - 1, 'abs(', '1%', ')')}) }`],
    ['colours', `#x { order: 1; background: ${nested(valueDepth, 'color-mix(in srgb, red, ', 'currentcolor', ')')} }`],
    ['layers', `@layer ${'a.'.repeat(20_000)}b { #x { order: 1 } } ${'@layer { #x { order: revert-layer } }'.repeat(10_000)}`],
  ])('%s', async (_, css) => {
    const page = await rendered(`<style>${css}</style>${nested(LIMITS.markupDepth.value - 4, '<div>', '<p id=x>x</p>', '</div>')}`, { limits: CEILINGS });
    find(page, '#x').before(page.document.createElement('b'));
    page.render();
    expect([valueOf(page, 'order'), codesOf(page).filter((code) => code.startsWith('css-'))]).toEqual(['1', []]);
  });
});

test.each([
  ['a value from var()', `<style>#x { --a: calc(calc(1)); order: calc(calc(var(--a))) }</style><p id=x>`],
  ['a style attribute', '<p id=x style="order: calc(calc(calc(calc(1))))">'],
  ['attr()', '<style>#x { order: attr(a type(*)) }</style><p id=x a="calc(calc(calc(calc(1))))">'],
  ['a condition', '<style>@supports ((((top: 0)))) { #x { order: 1 } }</style><p id=x>'],
  ['a media attribute', '<style media="((((width))))">#x { order: 1 }</style><p id=x>'],
])('the depth of %s is limited', async (_, markup) => {
  const page = await rendered(markup, { limits: { valueDepth: 3 } });
  expect([valueOf(page, 'order'), codesOf(page)]).toEqual(['0', ['css-value-too-deep']]);
  expect(valueOf(await rendered(markup), 'order')).toBe('1');
});

test('elements that a script nests have styles at any depth', async () => {
  const page = await rendered('<style>b b { order: 1 } b:has(i) { order: 2 }</style><p>', { pixels: false });
  let inner = page.document.createElement('b');
  const innermost = inner;
  for (let depth = 1; depth < 12_000; depth++) inner = page.document.createElement('b').appendChild(inner).parentNode;
  find(page, 'p').append(inner);
  expect(page.window.getComputedStyle(innermost).order).toBe('1');
  innermost.append(page.document.createElement('i'));
  expect(page.window.getComputedStyle(innermost).order).toBe('2');
});

test.each([[10_004, ['7px', '7px'], []], [10_003, ['7px', 'auto'], ['css-too-much-substitution']]])(
  'long substitutions share one limit: %i',
  async (longSubstitutions, tops, codes) => {
    const css = `body { --a: calc(${' '.repeat(4993)}7px) } p { top: var(--a) } #x { left: 0 }`;
    const page = await rendered(`<style>${css}</style><p></p><p id=x></p>`, { limits: { longSubstitutions }, pixels: false });
    expect([[valueOf(page, 'top', 'p'), valueOf(page, 'top')], codesOf(page)]).toEqual([tops, codes]);
  },
);

test('a script is told of the limit too', async () => {
  const page = await rendered('<p id=x>', { limits: { selectorDepth: 2, valueDepth: 1 } });
  expect(() => page.document.querySelector('html body p')).toThrow(expect.objectContaining({
    name: 'SyntaxError', message: expect.stringContaining('(selectorDepth)'),
  }));
  find(page, '#x').style.order = 'calc(calc(1))';
  expect(codesOf(page)).toEqual(['css-value-too-deep']);
});

test('an import that leads back to itself is ignored', async () => {
  const fetch = async () => new Response('@import "a.css"; #x { order: 1 }', { headers: { 'content-type': 'text/css' } });
  const page = await rendered('<style>@import "https://sheets.test/a.css";</style><p id=x>', { fetch });
  expect([valueOf(page, 'order'), codesOf(page)]).toEqual(['1', ['css-import-cycle']]);
});

// Each would take 2 ** 40 steps if the work doubled at each level.
test.each([
  ['attributes', '#x { --a: attr(a0 type(*)) }', times(40, (index) => ` a${index}="${`attr(a${index + 1} type(*),)`.repeat(2)}"`)],
  [':nth-child(of)', `${nested(40, ':nth-child(n of ', 'p', ')')} { top: 0 }`, ''],
  ['ancestors in :has()', `body:has(${'div '.repeat(30)}b) { top: 0 }`, ''],
  [':is() in :has()', `body:has(${nested(40, ':is(', '[none] *', ') *')}) { top: 0 }`, ''],
  ...['color-mix(in srgb, red, ', 'color-mix(in srgb, ', 'light-dark(red, ', 'rgb(from ', 'cross-fade(', 'image-set(', 'calc-size(', 'min(1, ']
    .flatMap((open) => ['red', '!', '1px'].map((inside) =>
      [`${open}${inside}`, `#x { ${['background', 'border', 'width', 'flex'].map((name) => `${name}: ${nested(40, open, inside, ')')}`).join(';')} }`, ''])),
])('nesting does not multiply the work: %s', async (_, css, attributes) => {
  const page = await rendered(`<style>${css} #x { order: 1 }</style>${nested(60, '<div>', `<p id=x${attributes}></p>`, '</div>')}`, { pixels: false });
  find(page, '#x').before(page.document.createElement('b'));
  expect(valueOf(page, 'order')).toBe('1');
});
