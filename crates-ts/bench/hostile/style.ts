import type { LimitName } from '../../diagnostics/index.ts';
import type { PageOptions } from '../../node/index.ts';
import { type Growth, type PastLimit, times } from './cases.ts';

const nested = (depth: number, open: string, inside: string, close: string): string => open.repeat(depth) + inside + close.repeat(depth);
const styled = (css: string, body = '<p id=x>x</p>'): PageOptions => ({ html: `<!doctype html><style>${css}</style>${body}` });

/** Its imports are answered here, by their numbers, and reach no network. */
function importing(css: string, sheet: (index: number) => string): PageOptions {
  const fetch = async (url: unknown): Promise<Response> =>
    new Response(sheet(Number(/\d+/.exec(String(url)))), { headers: { 'content-type': 'text/css' } });
  return { ...styled(css), fetch };
}

const importOf = (index: number): string => `@import "https://sheets.test/${index}.css";`;
const INDENT = 'text-indent: 7px';

/** For each limit, a page that has exactly `size` of what it measures. Within the limit, `#x` has a `text-indent` of 7px. */
export const AT_SIZE = {
  ruleDepth: (size) => styled(nested(size - 1, '@media all {', `#x { ${INDENT} }`, '}')),
  selectorDepth: (size) => styled(`${nested(size - 1, ':is(', '#x', ')')} { ${INDENT} }`),
  selectorSize: (size) => styled(`${'#x'.repeat(size - 1)} { ${INDENT} }`),
  selectors: (size) => styled(`${'a,'.repeat(size - 2)}b { top: 0 } #x { ${INDENT} }`),
  imports: (size) => importing(times(size, importOf), (index) => (index === size - 1 ? `#x { ${INDENT} }` : '')),
  importDepth: (size) => importing(importOf(2), (index) => (index === size ? `#x { ${INDENT} }` : importOf(index + 1))),
  valueDepth: (size) => styled(`#x { text-indent: ${nested(size, 'calc(', '7px', ')')} }`),
  valueTokens: (size) => styled(`#x { font: 7px ${'a '.repeat(size - 1)}; text-indent: 1em }`),
  calculationOperators: (size) => styled(`#x { text-indent: calc(7px${' + 0px'.repeat(size)}) }`),
  referenceDepth: (size) =>
    styled(`#x { text-indent: var(--1); ${times(size - 1, (index) => `--${index + 1}: var(--${index + 2});`)} --${size}: 7px }`),
  substitutedText: (size) => styled(`#x { --a: 7px; text-indent: calc(${' '.repeat(size - 'calc(7px)'.length)}var(--a)) }`),
} satisfies Partial<Record<LimitName, (size: number) => PageOptions>>;

const past = (limit: keyof typeof AT_SIZE, size: number): PastLimit => ({ limit, page: () => AT_SIZE[limit](size) });
const doubling = (levels: number): string => times(levels, (index) => `--v${index + 1}: var(--v${index}) var(--v${index});`);

export const PAST_LIMITS: Record<string, PastLimit> = {
  'nested CSS rules': past('ruleDepth', 50_000),
  'nested :is()': past('selectorDepth', 100_000),
  'a chain of combinators': { limit: 'selectorDepth', page: () => styled(`${'p + '.repeat(200_000)}p { top: 0 }`) },
  'a long compound selector': past('selectorSize', 500_000),
  '& that doubles': { limit: 'selectorSize', page: () => styled(`p { ${nested(60, '&&, & & {', 'top: 0', '}')} }`) },
  'many rules behind a long &': {
    limit: 'selectors', page: () => styled(`${'a,'.repeat(1999)}b { ${'i { top: 0 }'.repeat(20_000)} }`),
  },
  'imports that double': { limit: 'imports', page: () => importing(importOf(0), (index) => importOf(index + 1).repeat(2)) },
  'an endless chain of imports': past('importDepth', 1e9),
  'nested calc()': past('valueDepth', 200_000),
  'nested media conditions': { limit: 'valueDepth', page: () => styled(`@media ${nested(200_000, '(', 'width', ')')} { p { top: 0 } }`) },
  'a long CSS value': past('valueTokens', 1_000_000),
  'a long sum': past('calculationOperators', 9000),
  'a chain of var()': past('referenceDepth', 10_000),
  'var() that doubles': { limit: 'substitutedText', page: () => styled(`p { --v0: lol; ${doubling(100)} content: var(--v100) }`) },
  'a long var() on many elements': {
    limit: 'longSubstitutions',
    page: () => styled(
      `body { --v0: lol; ${doubling(18)} }`, times(2000, (index) => `<p style="--a: var(--v18) ${index}; top: var(--a)"></p>`),
    ),
  },
};

const rows = (count: number): string => `<div>${times(count, (index) => `<p class="c${index % 7}"><b></b></p>`)}</div>`;
const chains = (count: number): string => times(count, () => nested(100, '<div>', '', '</div>'));
const grows = (usual: number, page: (size: number) => PageOptions): Growth => ({ usual, page });
const NESTED_CHAINS = `${nested(20, ':is(', 'p div', ') div')}, div:has(${nested(20, ':is(', 'p div', ') div')}), p ${'div '.repeat(60)}`;

export const GROWTH: Record<string, Growth> = {
  'CSS rules': grows(10_000, (size) => styled(times(size, (index) => `.c${index} > b:hover, [a${index}] { top: ${index}px }`), rows(100))),
  'rules that all match': grows(2000, (size) => styled(times(size, (index) => `${['#x', 'p', '*'][index % 3]} { top: ${index}px }`))),
  'layers that revert': grows(1000, (size) => styled(times(size, () => '@layer { p { top: revert-layer; --a: revert-layer } }'))),
  'custom properties': grows(2000, (size) => styled(
    `:root { ${times(size, (index) => `--a${index}: ${index}px; --b${index}: var(--a${index});`)} } p { top: var(--b1) }`, rows(100),
  )),
  ':has() over siblings': grows(2000, (size) => styled('p:has(~ i), p:has(+ p > i), div:has(i) p, :has(> p ~ i) b { top: 0 }', rows(size))),
  ':has() over deep trees': grows(20, (size) => styled('div:has(i), div:has(div i) div, :not(:has(div > i)) { top: 0 }', chains(size))),
  '~ and :nth-*': grows(2000, (size) => styled(
    `i ~ p ~ p, p:nth-last-child(3n), p:nth-of-type(2n), p:only-of-type, ${nested(3, ':nth-child(n of ', '.c1', ')')} { top: 0 }`,
    rows(size),
  )),
  'selectors that backtrack': grows(20, (size) => styled(`${NESTED_CHAINS} { top: 0 }`, `<p></p>${chains(size)}`)),
  '@scope': grows(20, (size) => styled('@scope (div) to (i) { @scope (div) to (b) { :scope > i, div { top: 0 } } }', chains(size))),
  'style sheets': grows(500, (size) => styled('', times(size, (index) => `<style>.c${index} { top: 0 }</style>`) + rows(100))),
  'keyframes of one animation': grows(500, (size) => styled(
    `@keyframes a { ${times(size, (index) => `${(100 * index) / size}% { top: ${index}px }`)} } p { animation: a 1s }`,
  )),
  'animations': grows(500, (size) => styled(
    times(size, (index) => `@keyframes a${index} { to { top: 1px } } .a${index} { animation: a${index} 1s }`),
    times(size, (index) => `<p class=a${index}></p>`),
  )),
  'animations of one element': grows(200, (size) => styled(
    `${times(size, (index) => `@keyframes a${index} { to { top: 1px } }`)}
    p { animation: ${times(size, (index) => `a${index} 1s,`)} none }`,
  )),
};
