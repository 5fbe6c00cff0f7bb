import { describe, expect, test } from 'vitest';
import { boxOf, find, open } from '../support/pages.ts';
import { logEvents } from './keys.ts';
import { marked, place } from './marks.ts';

async function selected(markup) {
  const page = await open('<div></div>', { pixels: false });
  const host = find(page, 'div');
  place(host, markup);
  const selection = page.window.getSelection();
  return { page, document: page.document, host, selection, range: selection.getRangeAt(0) };
}

describe('a range follows the tree', () => {
  test.each([
    ['text inserted before it', 'a[b]c', (host) => host.firstChild.insertData(0, 'xx'), 'xxa[b]c'],
    ['text inserted at its start', 'a[b]c', (host) => host.firstChild.insertData(1, 'x'), 'a[xb]c'],
    ['text deleted across its start', 'ab[cd]e', (host) => host.firstChild.deleteData(1, 2), 'a[d]e'],
    ['data set', 'a[b]c', (host) => (host.firstChild.data = 'new'), '|new'],
    ['a split', 'a[bc]d', (host) => host.firstChild.splitText(2), 'a[bc]d'],
    ['its container removed', 'a<b>[b</b>c]', (host) => host.children[0].remove(), 'a[c]'],
    ['the child before it removed', '<br><hr>|<br>', (host) => host.children[1].remove(), '<br>|<br>'],
    ['a child inserted at it', '<br>|<br>', (host) => host.firstChild.after('x'), '<br>|x<br>'],
    ['a split and normalize', 'a[bcd]e', (host) => (host.firstChild.splitText(3).splitText(0), host.normalize()), 'a[bcd]e'],
  ])('%s', async (_name, markup, change, expected) => {
    const { host } = await selected(markup);
    change(host);
    expect(marked(host)).toBe(expected);
  });
});

describe('contents', () => {
  const MARKUP = '<p>a[b<i>c</i></p><hr><p><b>d]e</b></p>';

  test.each([['cloneContents', MARKUP], ['extractContents', '<p>a</p>|<p><b>e</b></p>']])('%s', async (method, rest) => {
    const { document, host, range } = await selected(MARKUP);
    expect(String(range)).toBe('bcd');
    const holder = document.createElement('div');
    holder.append(range[method]());
    expect([holder.innerHTML, marked(host)]).toEqual(['<p>b<i>c</i></p><hr><p><b>d</b></p>', rest]);
  });

  test('insertNode, surroundContents and createContextualFragment', async () => {
    const { document, host, range } = await selected('a|b');
    range.insertNode(range.createContextualFragment('<i>x</i>y'));
    expect(marked(host)).toBe('a[<i>x</i>y]b');
    range.surroundContents(document.createElement('u'));
    expect(marked(host)).toBe('a[<u><i>x</i>y</u>]b');
  });
});

test('points are compared, and bad ones refused', async () => {
  const { page, document, host, range } = await selected('<p>a</p><p>b[c</p><p>d]</p><p>e</p>');
  expect([0, 1, 2, 3, 4].map((offset) => range.comparePoint(host, offset))).toEqual([-1, -1, 0, 1, 1]);
  expect([...host.children].map((child) => range.intersectsNode(child))).toEqual([false, true, true, false]);
  expect(range.commonAncestorContainer).toBe(host);
  const other = new page.window.Range();
  other.selectNode(host.children[2]);
  expect([0, 1, 2, 3].map((how) => range.compareBoundaryPoints(how, other))).toEqual([-1, 1, -1, -1]);
  expect(() => range.setStart(host, 5)).toThrow(/beyond the end/);
  expect(() => range.setStartBefore(document)).toThrow(/no parent/);
  expect(() => range.comparePoint(document.createElement('p'), 0)).toThrow(/another tree/);
  expect(() => range.surroundContents(document.createElement('b'))).toThrow(/only a part/);
  other.setStart(host, 4);
  expect([other.collapsed, other.endOffset]).toEqual([true, 4]);
});

test('a selection has a direction, and leaves a range that it gave out behind', async () => {
  const { host, selection, range } = await selected('a[b]cd');
  selection.extend(host.firstChild, 0);
  expect([marked(host), selection.direction, selection.type, String(range)]).toEqual([']a[bcd', 'backward', 'Range', 'b']);
  selection.modify('move', 'forward', 'word');
  expect(marked(host)).toBe('abcd|');
  selection.getRangeAt(0).selectNodeContents(host);
  expect([String(selection), selection.containsNode(host.firstChild)]).toEqual(['abcd', true]);
  selection.removeAllRanges();
  expect([selection.rangeCount, selection.anchorNode, selection.type]).toEqual([0, null, 'None']);
  expect(() => selection.collapseToEnd()).toThrow(/nothing is selected/);
});

test('selectionchange fires once in the next frame', async () => {
  const { page, host, selection } = await selected('a|bc');
  page.render();
  const log = logEvents(page, 'selectionchange');
  selection.collapse(host.firstChild, 1);
  expect(page.needsFrame).toBe(false);
  for (const offset of [2, 3]) selection.collapse(host.firstChild, offset);
  expect([log.length, page.needsFrame]).toEqual([0, true]);
  page.render();
  expect([log.length, page.needsFrame]).toEqual([1, false]);
});

test('client rects and caret positions agree with the boxes of the same text', async () => {
  const style = 'font: 20px/30px monospace; width: 100px; margin: 0';
  const page = await open(`<p style="${style}">one two three</p><p style="${style}; translate: 0 -60px">one <a>two</a> <b style="font: inherit">th</b>ree</p>`);
  const { document } = page;
  const text = find(page, 'p').firstChild;
  const range = document.createRange();
  range.setStart(text, 4);
  range.setEnd(text, 10);
  const [two, th] = [boxOf(page, 'a'), boxOf(page, 'b')];
  expect(range.getClientRects().map(({ x, y, width, height }) => [x, y, width, height])).toEqual([two, th]);
  find(page, 'p + p').remove();
  const position = document.caretPositionFromPoint(th[2] + 3, 45);
  expect([position.offsetNode, position.offset, position.getClientRect().x]).toEqual([text, 10, th[2]]);
  expect(document.caretRangeFromPoint(500, 5).startOffset).toBe(7);
  expect(document.caretPositionFromPoint(-1, 0)).toBeNull();
});
