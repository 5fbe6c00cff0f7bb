import { expect, test } from 'vitest';
import { find, rendered } from '../support/pages.ts';

/** The details of the text fragments in the `p`, whose characters are 12px wide. */
async function textsOf(style, text, sheet = '') {
  const page = await rendered(`<style>${sheet}</style><p style="font:20px monospace;${style}">${text}</p>`);
  const gather = ({ type, details, children }) => (type === 'text' ? [details] : children.flatMap(({ fragment }) => gather(fragment)));
  return gather(page.parts.boxes.fragmentOf(find(page, 'p')));
}

test.each([
  ['collapsed spaces', 'width:70px', '  ab   cd\n ef ', [['ab cd', 2, 9], ['ef', 11, 13]]],
  ['preserved lines', 'white-space:pre', 'ab\ncd', [['ab', 0, 2], ['', 2, 3], ['cd', 3, 5]]],
  ['lines in one positioned box', 'white-space:pre', '<b style="position:relative">a\nb</b>', [['a', 0, 1], ['', 1, 2], ['b', 2, 3]]],
  ['longer capitals', 'text-transform:uppercase;width:0', 'aß b', [['ASS', 0, 2], ['B', 3, 4]]],
])('fragments know their ranges of the node: %s', async (_name, style, text, ranges) => {
  expect((await textsOf(style, text)).map((details) => [details.text, details.nodeStart, details.nodeEnd])).toEqual(ranges);
});

test('a first letter shares its node', async () => {
  const texts = await textsOf('', ' abc', 'p::first-letter{float:left}');
  expect(texts.map(({ node, nodeStart, nodeEnd }) => node.data.slice(nodeStart, nodeEnd))).toEqual(['a', 'bc']);
});

test('carets and points map to each other', async () => {
  const [text] = await textsOf('', ' a   bc');
  expect([1, 2, 4, 5, 7].map((offset) => Math.round(text.xAt(offset)))).toEqual([0, 12, 24, 24, 48]);
  expect([5, 7, 31, 99].map((x) => text.nodeOffsetAt(x))).toEqual([1, 2, 6, 7]);
});

test('they run from the right in right-to-left text', async () => {
  const [text] = await textsOf('direction:rtl;unicode-bidi:bidi-override', 'abc');
  expect([Math.round(text.xAt(1)), text.nodeOffsetAt(0)]).toEqual([24, 3]);
});
