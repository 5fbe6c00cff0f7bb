import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Markdown } from '../../apps/workbench/markdown/markdown.js';
import { MarkdownStream } from '../../apps/workbench/markdown/stream.js';
import { Workbench } from '../../apps/workbench/workbench.js';
import { h, mount } from '../../crates-ts/ui/index.ts';
import { expectFresh } from '../support/fresh.ts';
import { colorAt, find, open } from '../support/pages.ts';
import { all, centreOf, press, settle, showing } from '../virtual/scene.ts';

test('every panel responds, and the page then equals a fresh one', async () => {
  const { page } = await showing(h(Workbench, { size: 10_000 }), { width: 1200, height: 640 });
  const click = (selector, text = '') => {
    page.mouse.click(...centreOf(all(page, selector).find((each) => each.textContent.includes(text))));
    settle(page);
  };
  const textOf = (selector) => find(page, selector).textContent;
  expect(page.document.documentElement.scrollHeight).toBe(640);

  click('[role=grid] [role=columnheader]', '00:00');
  click('.node', 'T-00074');
  expect([textOf('[role=grid] [data-active] b'), textOf('.line.marked')]).toEqual(['T-00074', expect.stringContaining("watch('T-00074'")]);

  click('[role=grid] [data-active]');
  press(page, 'ArrowRight');
  page.keyboard.type('33.5\n');
  press(page, 'ArrowUp', 'Control+c');
  expect([page.clipboard.readText(), textOf('[data-active] [data-heat=hot] b')]).toEqual(['33.5', '33.5°']);

  click('[aria-label=Message]');
  page.keyboard.type('<b>Is it warm?\n');
  page.clock.advance(5000);
  settle(page);
  expect(['.question', 'h3'].map((each) => all(page, each).at(-1).textContent)).toEqual(['<b>Is it warm?', 'T-00074 on January 1']);
  expect(textOf('[aria-label=Log] .note')).toBe('10,010 entries');

  click('label', 'Live');
  click('button', 'Theme');
  page.clock.advance(1000);
  settle(page);
  expect([page.clock.nextTimerAt, colorAt(page, 4, 300)]).toEqual([Infinity, '#101218']);
  await expectFresh(page);
});

describe('Markdown', () => {
  const htmlOf = (page, stream, fill = () => {}) => {
    const unmount = mount(page, h(Markdown, { stream }));
    fill();
    const { innerHTML } = find(page, '.markdown');
    unmount();
    return innerHTML;
  };

  test.each([
    ['## A *b* `<c>` ~~d~~', '<h2>A <em>b</em> <code>&lt;c&gt;</code> <del>d</del></h2>'],
    ['3. a\n4. b', '<ol start="3"><li>a</li><li>b</li></ol>'],
    ['&copy; &#38;lt; \\*', '<p>© &amp;lt; *</p>'],
    ['<img src=x onerror=y>', '<p>&lt;img src=x onerror=y&gt;</p>'],
    ['[a](https://example.com/) [b](javascript:c) ![d](file:///e.png)', '<p><a href="https://example.com/">a</a> b d</p>'],
  ])('%j', async (source, html) => {
    expect(htmlOf(await open(''), MarkdownStream.of(source))).toBe(html);
  });

  test('in whatever pieces a text arrives, it ends as it would whole', async () => {
    const page = await open('');
    const line = fc.constantFrom(
      '', '', '', 'plain *text*', '# Title', '#tag', '===', '---', '- item', '  - inner', '- [x] done', '1. one', '2. two', '2',
      '> quote', '```', '    indented', '| a | b |', '|---|--:|', '<div>', '[link][ref]', '[ref]: https://example.com/',
    );
    const text = fc.tuple(fc.array(line, { maxLength: 14, size: 'max' }), fc.constantFrom('\n', '\r\n'))
      .map(([lines, end]) => lines.join(end));
    fc.assert(fc.property(text, fc.integer({ min: 1, max: 20 }), (source, size) => {
      const stream = new MarkdownStream();
      const streamed = htmlOf(page, stream, () => {
        for (let at = 0; at < source.length; at += size) stream.append(source.slice(at, at + size));
        stream.finish();
      });
      expect(streamed).toBe(htmlOf(page, MarkdownStream.of(source)));
    }), { seed: 5, numRuns: 200 });
  });
});
