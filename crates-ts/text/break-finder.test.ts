import { expect, test } from 'vitest';
import { BreakFinder } from './index.ts';

test.each([
  ['well-|known', {}],
  ['a/b.c?|d', {}],
  ['x-|1=-1', {}],
  ['one|—|two', {}],
  ['日|本|語。|「漢|字」', {}],
  ['ち|ょ|っ|と', {}],
  ['ちょっ|と', { lineBreak: 'strict' }],
  ['한국어', { wordBreak: 'keep-all' }],
  ['a|e\u0301|b.', { wordBreak: 'break-all' }],
  ['a|.|\u00a0|👍🏽|b', { lineBreak: 'anywhere' }],
  ['ภาษา|ไทย', {}],
])('%s with %j', (marked, rules) => {
  const text = marked.replaceAll('|', '');
  const finder = new BreakFinder(text);
  const mark = (offset) => (offset > 0 && finder.canBreakAt(offset, { wordBreak: 'normal', lineBreak: 'auto', ...rules }, '') ? '|' : '');
  expect(text.split('').map((unit, offset) => mark(offset) + unit).join('')).toBe(marked);
});

test('finds grapheme boundaries in a long text', () => {
  const finder = new BreakFinder('e\u0301\u0302'.repeat(300));
  for (let offset = 1; offset < 900; offset++) expect(finder.isGraphemeBoundary(offset)).toBe(offset % 3 === 0);
});
