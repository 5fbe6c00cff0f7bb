import { describe, expect, test } from 'vitest';
import { open } from '../engine.fixture.ts';
import { Damage, inheritFrom, pseudoStyleOf, styleOf } from '../index.ts';

const P = '<div id=outer class=o><div class=i><p id=t class=c>x</p></div></div>';
const shadow = (css, inside = '<slot></slot>') => `<template shadowrootmode=open><style>${css}</style>${inside}</template>`;

/** In each, `order: 1` must win on #t. Chromium agrees on all. */
const CASES = [
  ['specificity', '#t { order: 1 } .c.c.c { order: 2 } p { order: 3 }'],
  ['the later rule', '.c { order: 2 } [id] { order: 1 }'],
  ['the selector of a list that matched', 'p, #nobody { order: 2 } .c { order: 1 }'],
  ['importance', 'p { order: 1 !important } #t { order: 2 }'],
  ['the style attribute', '#t { order: 2 }', '<p id=t style="order: 1">'],
  ['an important rule over the attribute', 'p { order: 1 ! IMPORTANT }', '<p id=t style="order: 2">'],
  ['an important attribute over an important layer', '@layer { #t { order: 2 !important } }', '<p id=t style="order: 1 !important">'],
  ['unlayered rules', 'p { order: 1 } @layer a { #t { order: 2 } }'],
  ['the order in which layers are first named', '@layer a, b; @layer b { p { order: 1 } } @layer a { #t { order: 2 } }'],
  ['a layer over its sublayers', '@layer a { p { order: 1 } @layer b { #t { order: 2 } } } @layer a.c { #t { order: 3 } }'],
  ['the earlier layer, when important',
    '@layer a { p { order: 1 !important } } @layer b { p { order: 2 !important } } p { order: 3 !important }'],
  ['a layer named under a false condition', '@media print { @layer b; } @layer a { p { order: 2 } } @layer b { p { order: 1 } }'],
  ['revert-layer', '@layer a { p { order: 1 } } @layer b { p { order: 2 } #t { order: revert-layer } }'],
  ['revert-layer in the attribute', 'p { order: 1 }', '<p id=t style="order: revert-layer">'],
  ['revert-layer, important', '@layer a { p { order: 1 } } @layer b { p { order: revert-layer !important } } p { order: 2 }'],
  ['nesting', '.o { .i > & { order: 2 } .i { > p { order: 1 } } }'],
  ['declarations after a nested rule', 'p { order: 2; & { order: 3 } order: 1 }'],
  ['the specificity of &', 'p, #nobody { & { order: 1 } } .c.c { order: 2 }'],
  ['a nested condition', 'p { order: 2; @media screen { order: 1 } @supports (nothing: 0) { order: 3 } }'],
  ['a nested rule that starts like a declaration', '.i { p:first-child { order: 1 } }'],
  ['the nearer scope', '@scope (.i) { p { order: 1 } } @scope (.o) { p { order: 2 } } p { order: 3 }'],
  ['a scope’s limit', 'p { order: 1 } @scope (.o) to (.i) { #t { order: 2 } }'],
  ['a scope’s root', '@scope (.c) { :scope { order: 1 } #t { order: 2 } }'],
  ['nested scopes', '@scope (.o) { @scope (.i) { p { order: 1 } } } @scope (.i) { @scope (.o) { #t { order: 2 } } }'],
  ['a scope without a root', '',
    '<div><style>@scope { p { order: 1 } }</style><p id=t></div><div><style>@scope { p { order: 2 } }</style></div>'],
  ['the document over :host', 'div { order: 1 }', `<div id=t>${shadow(':host(#t) { order: 2 }')}</div>`],
  [':host over the document, when important', '', `<div id=t style="order: 2 !important">${shadow(':host { order: 1 !important }')}</div>`],
  ['no rule from inside but :host', '', `<div id=t>${shadow(':host { order: 1 } div, *, #t { order: 2 }')}</div>`],
  ['::slotted', '', `<div>${shadow('::slotted(p) { order: 1 } p, ::slotted(b) { order: 2 }')}<p id=t></div>`],
  ['::slotted over :host', '', `<div>${shadow('::slotted(*) { order: 1 }')}<p id=t>${shadow(':host { order: 2 }')}</div>`],
  ['inheritance through a slot', '#t { order: inherit } div { order: 2 }', `<div>${shadow('slot { order: 1 }')}<p id=t></div>`],
  [':host:has', '', `<div id=t>${shadow(':host:has(> b) { order: 1 } :host:has(i), :has(b) { order: 2 }', '<b></b>')}<i></i></div>`],
  [':not on a host', '', `<div id=t>${shadow(':not(:not(:host)) { order: 1 } :host:not(.x) { order: 2 }')}</div>`],
  ['a default namespace inside :is', '@namespace "urn:x"; *|*:is(.c) { order: 1 } *|*:is(.i .c) { order: 2 }'],
  ['the document’s language', 'p:lang(fr) { order: 1 }', '<meta http-equiv=Content-Language content=fr><p id=t>'],
  ['a style range', '.i { --n: 3 } @container style(2 < --n <= 3) { p { order: 1 } } @container style(--n < 4px) { p { order: 2 } }'],
  ['a style query with var()', '.i { --a: x; --b: x } @container style(--a: var(--b)) { p { order: 1 } }'],
  ['a style query', '.i { --on: yes } @container style(--on: yes) { p { order: 1 } } @container style(--on: no) { p { order: 2 } }'],
  ['a named style query', '.o { container-name: n; --k: 1 } .i { --k: 2 } @container n style(--k: 1) { p { order: 1 } }'],
  ['a size query without a container',
    'p { order: 1 } @container (width >= 0) { p { order: 2 } } @container not (width) { p { order: 3 } }'],
  ['a registered property', '@property --n { syntax: "<integer>"; inherits: false; initial-value: 1 } .i { --n: 2 } p { order: var(--n) }'],
  ['a rule after a bad one', 'p:nothing, p { order: 2 !important } @nothing { p { order: 3 !important } } p { order: 1 }'],
  ['a declaration after a bad one', 'p { order{;order:2}:3; 12; order: 1; order: "4\n; order: 5 6 }'],
  ['a sheet that ends early', '@media all { p { order: calc(1'],
  ['escapes', '\\70.\\63 { \\6f rder: 1 }'],
  ['HTML comment marks', '<!-- p { order: 1 } -->'],
  ['a stray semicolon', 'p { order: 1 }; p { order: 2 }'],
  ['namespaces', '@namespace "urn:x"; @namespace h url(http://www.w3.org/1999/xhtml); h|p { order: 1 } #t, |p { order: 2 }'],
  ['a late @namespace', 'b {} @namespace "urn:x"; p { order: 1 }'],
  ['the media attribute', 'p { order: 1 }', '<style media=print>p { order: 2 }</style><p id=t>'],
  ['the first title', '', '<style title=a>p { order: 1 }</style><style title=b>p { order: 2 }</style><p id=t>'],
];

describe('the cascade', () => {
  test.each(CASES)('%s', (_name, css, body = P) => {
    expect(open(`<style>${css}</style>${body}`).value('#t', 'order')).toBe('1');
  });

  test('any rule beats a presentational hint, which beats the user agent and is undone by revert', () => {
    const align = (css) => open(`<style>${css}</style><table><tr><th align=right>`).value('th', 'text-align');
    expect(align('')).toMatch(/right/);
    expect(align('@layer { * { text-align: left } }')).toBe('left');
    expect(align('th { text-align: revert-layer }')).toMatch(/right/);
    expect(align('th { text-align: revert }')).toBe('center');
  });

  test('::part reaches through exportparts, and beats the part’s own tree', () => {
    const inner = `<span exportparts="a: b">${shadow('i { order: 3; flex-grow: 3 }', '<i part=a style="order: 2"></i>')}</span>`;
    const page = open(`<style>div::part(b) { order: 1 } div::part(a) { flex-grow: 2 }</style><div>${shadow('', inner)}</div>`);
    const part = page.find('div').shadowRoot.querySelector('span').shadowRoot.querySelector('i');
    expect([page.value(part, 'order'), page.value(part, 'flex-grow')]).toEqual(['1', '3']);
  });

  test('the element behind a pseudo-element takes its rules, and no others of the page', () => {
    const page = open('<style>.on::placeholder { order: 1 } b { flex-grow: 2 }</style><div></div>');
    const behind = Object.assign(page.document.createElement('b'), { pseudoName: 'placeholder' });
    page.frame(() => page.find('div').attachInternalShadow().append(behind));
    expect(page.value('div', 'order', 'placeholder')).toBe('0');
    page.find('div').className = 'on';
    expect([page.value('div', 'order', 'placeholder'), page.value(behind, 'flex-grow')]).toEqual(['1', '0']);
  });
});

describe('pseudo-elements', () => {
  test.each([
    ['p::before { content: "" }', 'before', true],
    ['p:after { content: "x"; display: none }', 'after', false],
    ['p::before { color: red }', 'before', false],
    ['p::before { content: "x" } #t::before { content: none }', 'before', false],
    ['p { display: list-item }', 'marker', true],
    ['p::marker { color: red }', 'marker', false],
    ['::first-line { color: red }', 'first-line', true],
    ['p { display: flex } ::first-letter { color: red }', 'first-letter', false],
    ['p { display: none } p::before { content: "x" }', 'before', false],
  ])('%s', (css, pseudo, exists) => {
    expect(pseudoStyleOf(open(`<style>${css}</style>${P}`).find('#t'), pseudo) !== null).toBe(exists);
  });

  test('one that comes, changes and goes is reported each time', () => {
    const page = open('<style>.a::after { content: "x" } .b::after { color: red }</style><p>');
    const told = (className) => {
      page.frame(() => (page.find('p').className = className));
      return page.told.map(({ pseudo, old, next, damage }) => [pseudo, old !== null, next !== null, damage]);
    };
    expect(told('a')).toEqual([['after', false, true, Damage.Rebuild]]);
    expect(told('a b')).toEqual([['after', true, true, Damage.Repaint]]);
    expect(told('b')).toEqual([['after', true, false, Damage.Rebuild]]);
  });

  test('a slotted element and a part have their own', () => {
    const page = open(`<style>.on::part(a)::after { content: "x" }</style><div>${shadow('::slotted(p)::before { content: "y" }',
      '<slot part=a>')}<p>`);
    const slot = page.find('div').shadowRoot.querySelector('slot');
    expect([pseudoStyleOf(page.find('p'), 'before') !== null, pseudoStyleOf(slot, 'after')]).toEqual([true, null]);
    page.frame(() => (page.find('div').className = 'on'));
    expect(pseudoStyleOf(slot, 'after')).not.toBeNull();
  });

  test('a backdrop follows the top layer', () => {
    const page = open('<p>');
    page.frame(() => page.document.setInTopLayer(page.find('p'), true));
    expect(pseudoStyleOf(page.find('p'), 'backdrop')).not.toBeNull();
    page.frame(() => page.document.setInTopLayer(page.find('p'), false));
    expect(pseudoStyleOf(page.find('p'), 'backdrop')).toBeNull();
  });

  test('an element can be styled again under a first line', () => {
    const page = open('<style>p::first-line { font-size: 10px } b { font-size: 2em }</style><p><b>x');
    expect(inheritFrom(page.find('b'), null, pseudoStyleOf(page.find('p'), 'first-line')).font.fontSize).toBe(20);
  });
});

describe('containers', () => {
  const HTML = `<style>.o { container: card / inline-size; font-size: 10px } .i { width: 10cqw }
    @container card (width > 20em) { p { order: 1 } }</style>${P}`;

  test('a new size restyles the units’ readers, and the queries’ only when an answer changes', () => {
    const page = open(HTML);
    const resize = (width) => page.frame(() => page.engine.setContainerSize(page.find('.o'), width, 50)).elements_cascaded;
    expect([resize(150), page.value('.i', 'width'), page.value('p', 'order')]).toEqual([1, '15px', '0']);
    expect([resize(300), page.value('.i', 'width'), page.value('p', 'order')]).toEqual([2, '30px', '1']);
    expect(resize(300)).toBeUndefined();
  });

  test.each([['container-name: other', '30px'], ['container-type: normal', '80px'], ['font-size: 20px', '30px'],
  ['display: contents', '80px']])(
    '%s on the container ends the match', (css, width) => {
      const page = open(HTML);
      page.frame(() => page.engine.setContainerSize(page.find('.o'), 300, 50));
      page.find('.o').setAttribute('style', css);
      expect([page.value('p', 'order'), page.value('.i', 'width')]).toEqual(['0', width]);
    });
});

test('an element under display: none keeps no style, but one can be read without counting', () => {
  const page = open('<style>div { display: none; color: red; --x: 1 } div b { order: var(--x) }</style><div><p><b>');
  expect(styleOf(page.find('b'))).toBeNull();
  expect(page.frame(() => {
    expect([page.value('b', 'order'), page.value('b', 'color'), page.value('b', '--x')]).toEqual(['1', 'rgb(255, 0, 0)', '1']);
  })).toEqual({});
});

test('a flex container blockifies through display: contents', () => {
  const page = open('<div><p style="display: contents"><b>');
  page.find('div').setAttribute('style', 'display: flex');
  expect(page.value('b', 'display')).toBe('block');
});

test('like elements share one style, unless they read their attributes', () => {
  const page = open('<style>i { order: attr(n type(<integer>)) }</style><b></b><b></b><i n=1></i><i n=2></i>');
  const [first, second, ...rest] = page.document.body.children;
  expect(styleOf(first)).toBe(styleOf(second));
  expect(rest.map((element) => page.value(element, 'order'))).toEqual(['1', '2']);
});
