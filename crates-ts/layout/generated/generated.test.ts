import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatCounter, formatMarker } from './counter-styles.ts';
import { openGenerated } from './generated.fixture.ts';

const COUNTING = `<style>
  .reset { counter-reset: n } .step { counter-increment: n } .step::before { content: counters(n, ".") }
</style>`;

describe('lists', () => {
  it.each([
    ['<ol><li><li><ol><li></ol><li></ol>', '1. 2. 1. 3.'],
    ['<ol start=5><li><li value=10><li></ol>', '5. 10. 11.'],
    ['<body style="list-style: decimal"><li></li><ol><li></ol><li></li>', '1. 1. 2.'],
    ['<ol start=-1><li><li><li></ol>', '-1. 0. 1.'],
    ['<ol reversed><li><li><ol><li></ol><li></ol>', '3. 2. 1. 1.'],
    ['<ol reversed start=2><li><li><li></ol>', '2. 1. 0.'],
    ['<ol reversed><li><li value=7><li></ol>', '3. 7. 6.'],
    ['<ol><li><li hidden><li><div><li></div></ol>', '1. 2. 3.'],
    ['<ol><li style="list-style: none"><li></ol>', '2.'],
    ['<ul style="list-style: none"><li><li style="list-style: decimal"></ul>', '2.'],
    ['<ol><li></li><ol><li><li></ol><li></ol>', '1. 1. 2. 2.'],
    ['<ol><li><li style="counter-increment: list-item 3"><li style="counter-set: list-item 9"><li></ol>', '1. 4. 9. 10.'],
    ['<ol style="counter-reset: list-item 4"><li></ol>', '5.'],
    ['<ol type=a><li><li type=I></ol>', 'a. II.'],
    [`<ol style="list-style-type: '-'"><li></ol>`, '-'],
    ['<style>p, i { display: list-item; list-style: decimal }</style><p><i></i><i></i><p>', '1. 1. 2. 2.'],
    ['<style>li::marker { content: counters(list-item, ".") }</style><ul><li><li><ul><li></ul></ul>', '1 2 2.1'],
    ['<style>li::marker { content: none }</style><ol><li></ol>', ''],
  ])('%s', (html, expected) => expect(openGenerated(COUNTING + html).text()).toBe(expected));
});

describe('counters', () => {
  it.each([
    ['<style>p::before { counter-increment: n; content: counter(n) }</style><p><p>', '1 1'],
    ['<style>p { counter-increment: n 2 } p::after { content: counter(n) }</style><p><p>', '2 4'],
    ['<style>p::before { content: counter(n) counters(n, ".") }</style><p>', '00'],
    ['<p class=reset></p><p class=step></p><div class=reset><p class=step></p><p class=step></p></div><p class=step></p>', '1 1 2 3'],
    ['<div class=reset><p class=step></p><p class=reset></p><p class=step></p></div>', '1 2'],
    ['<div class=reset><p class=step></p><div class=reset><p class=step></p></div><p class=step></p></div>', '1 1.1 2'],
    ['<p class=reset></p><div><p class=reset></p><p class=step></p></div><p class=step></p>', '1 2'],
    ['<p class=reset></p><p class=step></p><div><p class=reset></p><p class=step></p></div>', '1 2'],
    ['<div><p class=step></p></div><p class=step></p>', '1 1'],
    ['<div class=reset><p class=step hidden></p><p class=step style="visibility: hidden"></p><p class=step></p></div>', '1 2'],
    ['<div class=reset><p class=step style="display: contents"></p><p class=step></p></div>', '0 1'],
    [
      '<div class=reset><p class=step></p><div style="contain: style"><p class=step></p><p class=step></p></div><p class=step></p></div>',
      '1 1.1 1.2 2',
    ],
    ['<p class=step style="counter-reset: n 5; counter-set: n 9"></p><p class=step></p>', '9 10'],
    ['<div style="display: contents"><p class=step></p></div><p class=step></p>', '1 2'],
    ['<p class=step style="counter-reset: n 2147483647"></p>', '2147483647'],
    ['<style>div::before { content: ""; counter-reset: n 7 }</style><div><p class=step></p></div>', '8'],
  ])('%s', (html, expected) => expect(openGenerated(COUNTING + html).text()).toBe(expected));
});

describe('quotes and attributes', () => {
  it.each([
    ['<q><q><q></q></q></q>', '“ ‘ ‘ ’ ’ ”'],
    ['<p lang=de><q><q></q></q>', '„ ‚ ‘ “'],
    ['<p lang=fr><q><q></q></q>', '« « » »'],
    [`<p style="quotes: '<' '>' '[' ']'"><q><q><q></q></q></q>`, '< [ [ ] ] >'],
    ['<style>i::before { content: close-quote "a" no-open-quote }</style><i></i><q></q>', 'a ‘ ’'],
    ['<style>i::before { content: open-quote }</style><p style="contain: style"><i></i></p><q></q>', '“ “ ”'],
    ['<style>i::before { content: attr(TITLE) attr(none, "b") }</style><i title=a></i>', 'ab'],
    ['<q lang=de><q></q></q>', '“ ‚ ‘ ”'],
  ])('%s', (html, expected) => expect(openGenerated(COUNTING + html).text()).toBe(expected));
});

describe('counter styles', () => {
  it.each([
    ['decimal-leading-zero', 7, '07'], ['lower-alpha', 27, 'aa'], ['lower-alpha', 0, '0'], ['lower-greek', 18, 'σ'],
    ['upper-roman', 3999, 'MMMCMXCIX'], ['lower-roman', 4000, '4000'], ['armenian', 1005, 'ՌԵ'], ['georgian', 10000, 'ჵ'],
    ['hebrew', 15, 'טו'], ['hebrew', 1005, 'א׳ה'], ['thai', -12, '-๑๒'], ['cjk-heavenly-stem', 15, '一五'], ['katakana', 48, 'ン'],
    ['simp-chinese-informal', 15, '十五'], ['simp-chinese-informal', 1005, '一千零五'], ['japanese-informal', 110, '百十'],
    ['disc', 3, '•'], ['none', 3, ''], ['unknown', 3, '3'],
  ])('%s writes %i as %s', (style, value, expected) => expect(formatCounter(value, style)).toBe(expected));

  it('gives each marker its suffix', () => {
    expect([formatMarker(1, 'decimal'), formatMarker(1, 'hiragana')]).toEqual(['1. ', 'あ、']);
  });
});

describe('work', () => {
  const appendTo = (selector) => (document) => document.querySelector(selector).append(document.createElement('li'));
  const insertItem = (document) => document.querySelector('li').after(document.createElement('li'));
  const visitsOf = (html, change) => {
    const page = openGenerated(html);
    return page.update(() => change(page.document)).visits;
  };

  it('is none in a list with bullets, even beside a numbered one', () => {
    expect(visitsOf(`<ul>${'<li>'.repeat(50)}</ul><ol><li></ol>`, insertItem)).toBe(0);
  });

  it('is none for a change of colour', () => {
    expect(visitsOf('<ol><li><li></ol>', (document) => document.querySelector('ol').setAttribute('style', 'color: red'))).toBe(0);
  });

  it.each([
    ['an item appended to a long list', (size) => `<ol>${'<li>'.repeat(size)}</ol>`, appendTo('ol')],
    ['an item in one of many lists', (size) => '<ol><li><li></ol>'.repeat(size), insertItem],
    ['a list in a long document', (size) => `<ol><li><li></ol>${'<p>'.repeat(size)}`, insertItem],
  ])('does not grow for %s', (_, htmlOf, change) => {
    expect(visitsOf(htmlOf(10), change)).toBeGreaterThan(0);
    expect(visitsOf(htmlOf(500), change)).toBe(visitsOf(htmlOf(10), change));
  });

  it('reports only the markers that changed', () => {
    const { document, update } = openGenerated('<ol><li id=a><li id=b><li id=c value=9><li id=d></ol>');
    expect(update(() => insertItem(document)).reported.map(([element]) => element.id)).toEqual(['b']);
  });
});

it('gives the text of a fresh document after any changes, and reports all text that changed under the same style', () => {
  const sheet = `${COUNTING}<style>
    .title::after { content: attr(title) } .number { list-style: decimal } .item { display: list-item } .hide { display: none }
    .contain { contain: style } .ordinal::after { content: counters(list-item, "-") } .bare { list-style: none }
    .unboxed { display: contents } .inline { display: inline list-item } .extra::after { content: ""; display: list-item }
  </style>`;
  const tags = ['ol', 'ul', 'li', 'li', 'div', 'q'];
  const classes = ['reset', 'step', 'title', 'number', 'item', 'hide', 'contain', 'ordinal', 'bare', 'unboxed', 'inline', 'extra'];
  const attributes = [['start', '4'], ['value', '7'], ['reversed', ''], ['title', 'a'], ['lang', 'de']];
  const pick = (list, seed) => list[seed % list.length];
  const apply = ({ document, elements }, [kind, first, second]) => {
    const target = pick([document.body, ...elements()], first);
    const other = pick([document.body, ...elements()], second);
    const [name, value] = pick(attributes, second);
    if (kind < 3) target.insertBefore(document.createElement(pick(tags, second)), kind === 0 ? target.firstChild : null);
    else if (kind < 6) target.classList.toggle(pick(classes, second));
    else if (kind === 6) target[target.hasAttribute(name) ? 'removeAttribute' : 'setAttribute'](name, value);
    else if (kind === 7 && !target.contains(other)) other.prepend(target);
    else if (target !== document.body) target.remove();
  };
  const textsOf = (page) => page.elements().flatMap((element) => ['marker', 'before', 'after'].map((pseudo) =>
    ({ element, pseudo, text: page.textOf(element, pseudo), style: page.styleOf(element, pseudo) })));
  const changes = fc.array(fc.tuple(fc.nat(8), fc.nat(999), fc.nat(999)), { minLength: 1, maxLength: 4 });
  const start = `${sheet}<ol><li><li class=step><ul><li><li></ul><li></ol><q class=step></q><div class=reset><q class=step></q></div>`;

  fc.assert(fc.property(fc.array(changes, { minLength: 8, maxLength: 8 }), (frames) => {
    const page = openGenerated(start);
    frames.forEach((frame, index) => {
      const before = textsOf(page);
      const { reported, newlyStyled } = page.update(() => frame.forEach((change) => apply(page, change)));
      const fresh = openGenerated(start, (unstyled) => frames.slice(0, index + 1).flat().forEach((change) => apply(unstyled, change)));
      expect(page.text()).toBe(fresh.text());
      for (const { element, pseudo, text, style } of before) {
        if (!element.isConnected || newlyStyled.has(element)) continue;
        if (page.styleOf(element, pseudo) !== style || page.textOf(element, pseudo) === text) continue;
        expect(reported.some((report) => report[0] === element && report[1] === pseudo)).toBe(true);
      }
    });
  }), { seed: 1, numRuns: 40 });
});
