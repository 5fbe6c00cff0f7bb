import { expect, test } from 'vitest';
import { boxOf, find, rendered } from '../support/pages.ts';

const heightOf = (page) => boxOf(page, 'div')[3];

test("edits of an element's sheet apply, until its text changes", async () => {
  const page = await rendered('<style id=s>div{height:1px} :nope{top:0} @media all{.a{top:0}}</style><div></div>');
  const { sheet } = find(page, '#s');
  expect(page.document.styleSheets[1]).toBe(sheet);
  expect(sheet.cssRules.map((rule) => rule.cssText)).toEqual(['div { height: 1px; }', '@media all {\n  .a { top: 0px; }\n}']);
  const steps = [
    () => sheet.cssRules[0].style.setProperty('height', '2px'),
    () => sheet.cssRules[1].insertRule('div { height: 3px }'),
    () => sheet.insertRule('div { height: 4px }', 2),
    () => (sheet.cssRules[2].selectorText = 'p'),
    () => sheet.deleteRule(1),
    () => (sheet.disabled = true),
    () => (find(page, '#s').textContent = 'div { height: 9px }'),
  ];
  const heights = steps.map((step) => {
    step();
    expect(page.needsFrame).toBe(true);
    page.render();
    return heightOf(page);
  });
  expect(heights).toEqual([2, 3, 4, 3, 2, 0, 9]);
  expect(find(page, '#s').sheet).not.toBe(sheet);
});

test('many insertions in one frame file their rules once', async () => {
  const page = await rendered('<style id=s></style><div class=c99></div>');
  for (let index = 0; index < 100; index++) find(page, '#s').sheet.insertRule(`.c${index} { height: ${index}px }`, index);
  expect(page.render().get('style_rules_filed')).toBe(101);
  expect(heightOf(page)).toBe(99);
});

test('a linked sheet has its rules and its address', async () => {
  const page = await rendered('<link rel=stylesheet href="data:text/css,div{height:7px}"><div></div>');
  const { sheet } = find(page, 'link');
  expect([sheet.href, sheet.cssRules[0].selectorText]).toEqual(['data:text/css,div{height:7px}', 'div']);
  sheet.deleteRule(0);
  expect(heightOf(page)).toBe(0);
});

test('a constructed sheet serves each root that adopts it, after the root’s own', async () => {
  const page = await rendered('<div></div><style>div { height: 1px }</style>');
  const { document, window } = page;
  const sheet = new window.CSSStyleSheet();
  const host = document.createElement('section');
  const shadow = Object.assign(host.attachShadow({ mode: 'open' }), { innerHTML: '<div></div>', adoptedStyleSheets: [sheet] });
  const heights = () => [heightOf(page), shadow.firstChild.offsetHeight];
  sheet.replaceSync('div { height: 5px }');
  document.body.append(host);
  expect(heights()).toEqual([1, 5]);
  document.adoptedStyleSheets.push(sheet);
  await sheet.replace('div { height: 6px }');
  expect(heights()).toEqual([6, 6]);
  host.remove();
  expect(sheet.changeListeners.size).toBe(1);
  sheet.insertRule('div { height: 7px }', 1);
  document.body.append(host);
  document.adoptedStyleSheets = [];
  expect(heights()).toEqual([1, 7]);
});

test('bad edits are refused', async () => {
  const page = await rendered('');
  const [owned] = page.document.styleSheets;
  expect(() => owned.insertRule('a::nope { top: 0 }')).toThrow('not one valid rule');
  expect(() => owned.insertRule('a {} b {}')).toThrow('not one valid rule');
  expect(() => owned.insertRule('a {}', 5)).toThrow('outside');
  expect(() => owned.replaceSync('')).toThrow('new CSSStyleSheet()');
  expect(() => page.document.adoptedStyleSheets.push(owned)).toThrow('new CSSStyleSheet()');
});
