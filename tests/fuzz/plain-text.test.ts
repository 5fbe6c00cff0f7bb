import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fuzzParameters } from '../support/fuzz.ts';
import { pixelDifference, rendered } from '../support/pages.ts';

const WORDS = ['a', 'AV', 'office', '1 x 2', 'e-mail', '(b)', 'why?not', '12.5%', 'é', 'a\u0301', 'Привет', 'ß', '→', '\u00a0', '\n', ' ', '日本'];
const DECLARATIONS = [
  'width: 30px', 'width: min-content', 'width: max-content', 'float: left', 'text-align: right', 'text-align: center', 'text-align: justify',
  'text-align-last: end', 'white-space: nowrap', 'line-height: 7px', 'line-height: 0', 'line-height: 2.3', 'font-size: 11.3px',
  'letter-spacing: 1.5px', 'letter-spacing: -1px', 'word-spacing: 4px', 'text-transform: uppercase', 'text-transform: capitalize',
  'overflow-wrap: anywhere', 'word-break: break-all', 'overflow: hidden; text-overflow: ellipsis', 'text-decoration: underline',
  'font-family: monospace', 'font-variant: small-caps', 'overflow: auto', 'white-space: pre', 'white-space: pre-wrap',
];

const paragraph = fc.record({
  text: fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 4 }).map((words) => words.join(' ')),
  style: fc.subarray(DECLARATIONS, { maxLength: 4 }).map((declarations) => declarations.join(';')),
});

function geometryOf({ document }) {
  return [...document.querySelectorAll('div')].map((block) => {
    const range = document.createRange();
    range.selectNodeContents(block.firstChild);
    return JSON.stringify([block.getBoundingClientRect(), block.scrollWidth, block.scrollHeight, ...range.getClientRects()]);
  });
}

test('a paragraph of one text has the boxes and the pixels that the line breaker gives it', async () => {
  await fc.assert(fc.asyncProperty(fc.array(paragraph, { minLength: 1, maxLength: 12, size: 'max' }), async (paragraphs) => {
    const open = async (isPlain) => {
      const markup = paragraphs.map(({ text, style }) => `<div style="${style}">${text}</div>`).join('');
      const page = await rendered(markup, { width: 200, height: 300 });
      // A second text, though it is empty, takes the paragraph the general way.
      if (!isPlain) for (const block of page.document.querySelectorAll('div')) block.append('');
      page.render();
      return page;
    };
    using plain = await open(true);
    using general = await open(false);
    expect(geometryOf(plain)).toEqual(geometryOf(general));
    expect(pixelDifference(plain, general)).toBe(null);
  }), fuzzParameters(25));
});
