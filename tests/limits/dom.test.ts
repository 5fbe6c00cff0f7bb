import { describe, expect, test, vi } from 'vitest';
import { Document, parseDocument, parseXmlDocument } from '../../crates-ts/dom/index.ts';
import { limitsWith } from '../../crates-ts/diagnostics/index.ts';
import { expectFresh } from '../support/fresh.ts';
import { find, open, rendered } from '../support/pages.ts';

const each = (count, markup) => Array.from({ length: count }, (_, index) => markup(index)).join('');
const parse = (html, limits = {}) => parseDocument(html, { limits: limitsWith(limits) });
const parseXml = (xml, limits = {}) => parseXmlDocument(xml, 'text/xml', { limits: limitsWith(limits) });
const codesOf = ({ diagnostics }) => (diagnostics.list ?? diagnostics).map(({ code }) => code);
const failure = (code, limit) => expect.objectContaining({ code, message: expect.stringContaining(`(${limit})`) });

function depthOf(document) {
  let depth = 0;
  for (let element = document.documentElement; element; element = element.lastElementChild) depth++;
  return depth;
}

describe('nodes', () => {
  const tooMany = failure('too-many-nodes', 'nodes');

  test('in markup', async () => {
    expect(parse('<br>'.repeat(7), { nodes: 10 }).nodeCount).toBe(10);
    expect(() => parse('<br>'.repeat(8), { nodes: 10 })).toThrow(tooMany);
    expect(() => parse(`<textarea>${'a\n'.repeat(4)}`, { nodes: 10 })).toThrow(tooMany);
    expect(parseXml(`<a>${'<b/>'.repeat(9)}</a>`, { nodes: 10 }).nodeCount).toBe(10);
    expect(() => parseXml(`<a>${'<b/>c'.repeat(5)}</a>`, { nodes: 10 })).toThrow(tooMany);
    await expect(open('<br>'.repeat(100), { limits: { nodes: 50 } })).rejects.toThrow(tooMany);
  });

  test.each([
    ['<p>x', 2], ['<!---->', 1], ['<b>x</b>y', 3], ['<br>x</i>y', 2],
    ['<table><tbody><tr><td>x</table>', 5], ['<script>"a>b>c>d"</script>', 2],
  ])('%s is refused before a node is built, and only when past the limit', (piece, size) => {
    const html = `<html><head><body>${piece.repeat(50)}`;
    expect(parse(html, { nodes: 50 * size + 3 }).nodeCount).toBe(50 * size + 3);
    using built = vi.spyOn(Document.prototype, 'newElement');
    expect(() => parse(html, { nodes: 50 * size + 2 })).toThrow(tooMany);
    expect(() => parseXml(`<a>${'<b/>c'.repeat(50)}</a>`, { nodes: 100 })).toThrow(tooMany);
    expect(built).not.toHaveBeenCalled();
  });

  test('made by a program, which loses nothing and can make room', () => {
    const document = parse('<p>a</p>', { nodes: 8 });
    const { body } = document;
    body.append(body.firstChild.cloneNode(true), 'b');
    expect(() => body.append('c')).toThrow(tooMany);
    expect(() => (body.innerHTML = '<br>'.repeat(6))).toThrow(tooMany);
    expect(body.innerHTML).toBe('<p>a</p><p>a</p>b');
    body.prepend(body.lastChild);
    body.innerHTML = '<br>'.repeat(5);
    body.lastChild.replaceWith('d');
    expect(document.nodeCount).toBe(8);
    const loose = document.createElement('p');
    loose.append(...'12345678');
    expect(() => loose.cloneNode(true)).toThrow(tooMany);
  });

  test('the count returns to where it was, with shadow trees too', async () => {
    const page = await rendered('<main></main>');
    const before = page.document.nodeCount;
    find(page, 'main').innerHTML = '<input value=a><p><details>b</details>';
    find(page, 'p').attachShadow({ mode: 'open' }).innerHTML = '<slot></slot>c';
    page.render();
    find(page, 'main').replaceChildren();
    expect(page.document.nodeCount).toBe(before);
  });
});

describe('markupDepth', () => {
  test.each([[510, {}, 512, []], [600, {}, 513, ['markup-too-deep']], [600, { markupDepth: 700 }, 602, []]])(
    '%i levels with %o',
    (levels, limits, depth, codes) => {
      const document = parse(`${'<div>'.repeat(levels)}text`, limits);
      expect([depthOf(document), codesOf(document), document.body.textContent]).toEqual([depth, codes, 'text']);
    },
  );

  test('XML keeps its order', () => {
    const document = parseXml('<a><b><c><d><e/></d></c></b></a>', { markupDepth: 2 });
    expect(document.documentElement.outerHTML).toBe('<a><b><c></c><d></d><e></e></b></a>');
    expect(() => parseXml('<a>'.repeat(100_000))).toThrow(failure('invalid-xml', 'markupDepth'));
  });

  test('nothing leaves a template, and open ones do not overflow the stack', async () => {
    const page = await open(`${'<template>'.repeat(20_000)}<p>inert`);
    expect([page.document.body.textContent, codesOf(page)]).toEqual(['', ['markup-too-deep']]);
  });
});

test('markupRepairs', () => {
  const misnested = `${each(20, (index) => `<b id=${index}>`)}<div>${'<br>'.repeat(100)}${'</b>'.repeat(20)}`;
  expect(parse(misnested).body.getElementsByTagName('br').length).toBe(100);
  expect(() => parse(misnested, { markupRepairs: 100 })).toThrow(failure('markup-too-misnested', 'markupRepairs'));
  // The parser adds html, head and body, and opens the b again with its attribute.
  expect(parse('<p><b id=a>c<p>d', { markupRepairs: 17 }).body.innerHTML).toBe('<p><b id="a">c</b></p><p><b id="a">d</b></p>');
  expect(() => parse('<p><b id=a>c<p>d', { markupRepairs: 16 })).toThrow(failure('markup-too-misnested', 'markupRepairs'));
});

test.each([[1000, {}, 1000], [1001, {}, 1000], [1001, { attributes: 1001 }, 1001]])('%i attributes with %o', (count, limits, kept) => {
  const attributes = each(count, (index) => ` a${index}=""`);
  const documents = [parse(`<html${attributes}>`, limits), parse(`<p><html${attributes}>`, limits), parseXml(`<a${attributes}/>`, limits)];
  for (const document of documents) {
    const element = document.documentElement;
    expect([element.attributes.length, codesOf(document)]).toEqual([kept, kept < count ? ['too-many-attributes'] : []]);
    element.setAttribute('a0', 'changed');
    expect(() => element.setAttribute('more', '')).toThrow(failure('too-many-attributes', 'attributes'));
  }
});

test('xmlEntityText', () => {
  const xml = '<!DOCTYPE a [<!ENTITY e "12345">]><a>&e;&e;</a>';
  expect(parseXml(xml, { xmlEntityText: 10 }).documentElement.textContent).toBe('1234512345');
  expect(() => parseXml(xml, { xmlEntityText: 9 })).toThrow(failure('invalid-xml', 'xmlEntityText'));
});

test.each([
  ['(a+)+b', 'a'.repeat(5000), {}, true, []],
  ['(a|aa)+', 'a'.repeat(5000), {}, false, []],
  ['(a?){150}', 'a', {}, false, []],
  ['(a?){1500}', 'a', {}, true, ['pattern-too-costly']],
  ['(a?){1500}', 'a', { patternSteps: 2000 }, false, []],
  ['(a)\\1', 'ab', {}, false, ['pattern-unsupported']],
  ['('.repeat(20_000) + ')'.repeat(20_000), 'a', {}, false, ['pattern-unsupported']],
  ['[', 'a', {}, false, []],
])('patternSteps, case %#', (pattern, value, limits, isMismatch, codes) => {
  const document = parse(`<input pattern="${pattern}" value=${value}>`, limits);
  expect([document.body.firstChild.validity.patternMismatch, codesOf(document)]).toEqual([isMismatch, codes]);
});

describe('a tree that a program nests deeply', () => {
  const DEPTH = 12_000;

  function nest(root, withShadows = false, depth = DEPTH) {
    let parent = root;
    for (let level = 0; level < depth; level++) {
      parent = parent.appendChild(root.ownerDocument.createElement('span'));
      if (withShadows) parent = parent.attachShadow({ mode: 'open', clonable: true });
    }
    return parent.appendChild(Object.assign(root.ownerDocument.createElement('button'), { textContent: 'end' }));
  }

  test('can be read, copied, cut and sent events', () => {
    const document = parse('<p>start');
    const top = document.body.firstChild;
    const leaf = nest(top);
    expect(top.textContent).toBe('startend');
    expect(top.innerHTML.length).toBe(DEPTH * 13 + 25);
    expect(top.cloneNode(true).isEqualNode(top)).toBe(true);
    let heard = 0;
    top.addEventListener('click', () => heard++);
    leaf.click();
    expect(heard).toBe(1);
    top.normalize();
    const range = document.createRange();
    range.setStart(top.firstChild, 2);
    range.setEnd(leaf.firstChild, 1);
    expect([String(range), range.cloneContents().textContent, range.extractContents().textContent]).toEqual(['arte', 'arte', 'arte']);
    expect(top.textContent).toBe('stnd');
    expect(parse('').adoptNode(top).textContent).toBe('stnd');
  });

  test('of shadow trees can be connected and removed', () => {
    const document = parse('');
    const top = document.createElement('p');
    const leaf = nest(top, true);
    document.body.append(top);
    expect(leaf.getRootNode({ composed: true })).toBe(document);
    top.remove();
    expect([leaf.isConnected, document.nodeCount]).toEqual([false, 3]);
  });

  test('of hosts that delegate their focus gives it to the innermost button', async () => {
    const page = await open(`${'<div autofocus><template shadowrootmode=open shadowrootdelegatesfocus>'.repeat(60)}<button>`);
    find(page, 'div').focus();
    expect(page.document.focusedElement.localName).toBe('button');
  });

  test.each([false, true])('takes keys and the mouse (shadow trees: %s)', async (withShadows) => {
    const page = await rendered('<div contenteditable>a<i></i></div><input>');
    // An event is retargeted for each shadow tree around it, which is quadratic.
    nest(find(page, 'i'), withShadows, withShadows ? 1500 : 5000);
    page.mouse.click(2, 8);
    for (const key of 'Tab Shift+Tab End x Control+a Control+c Control+b Enter Control+z'.split(' ')) page.keyboard.press(key);
    expect(find(page, 'div').innerText).toContain('x');
    page.keyboard.press('Control+a');
    page.keyboard.type('b');
    expect(find(page, 'div').textContent).toBe('b');
    await expectFresh(page);
  });
});
