import fc from 'fast-check';
import { parse, parseFragment, serialize } from 'parse5';
import { expect, test, vi } from 'vitest';
import { limitsWith } from '../../crates-ts/diagnostics/index.ts';
import { Document, filterDescendants, parseDocument, parseXmlDocument } from '../../crates-ts/dom/index.ts';
import { MarkupLimits } from '../../crates-ts/dom/parsing/markup-limits.ts';
import { countHtmlNodes, countXmlNodes } from '../../crates-ts/dom/parsing/node-count.ts';
import { openPage } from '../../crates-ts/testing/index.ts';
import { fuzzParameters } from '../support/fuzz.ts';

const TAGS = `a b body br button caption col colgroup dd details dialog div fieldset font form frameset h1 head hr html i iframe img input
  label legend li math meter mi nobr noscript object optgroup option p plaintext pre progress ruby script select slot span style summary
  svg foreignObject use text table tbody td template textarea title tr ul DIV x-é`.split(/\s+/);
const ATTRIBUTES = `class id CLASS type value name form href xlink:href xmlns xmlns:xlink open selected checked disabled multiple required
  pattern min max step size rows colspan popover autofocus contenteditable dir hidden slot list a1-É`.split(/\s+/);
const VALUES = [
  '', 'a', 'a b', '-1', '1e999', 'radio', 'range', 'number', 'date', 'auto', '#a', '(a+)+', 'a\r\nb\n', '&amp;&x', '\0', '😀"\'',
];
const SCRAPS = [
  ' ', '\n', '\r', '\r\n', '\t', '\f', '\0', 'word', 'two words\n more', '&amp;', '&#0;', '&nbsp', '&', '<', '</', '>', '/>', '"', "'", '=',
  '<!--', '-->', '<![CDATA[', ']]>', '<!doctype html>', '<?x ', '?>', '😀', '\ud83d', 'א', '<div><template shadowrootmode=open>',
];

const [tag, value] = [fc.constantFrom(...TAGS), fc.constantFrom(...VALUES)];
const attribute = fc.tuple(fc.constantFrom(...ATTRIBUTES), value, fc.constantFrom('"', '"', "'", ''))
  .map(([name, text, quote]) => ` ${name}=${quote}${text}${quote}`);
const startTag = fc.tuple(tag, fc.array(attribute, { maxLength: 3 })).map(([name, attributes]) => `<${name}${attributes.join('')}>`);
const pieces = fc.array(fc.oneof(startTag, tag.map((name) => `</${name}>`), fc.constantFrom(...SCRAPS)), { maxLength: 40, size: 'max' });
const html = pieces.map((list) => list.join(''));

test('runs of characters parse as parse5 parses them one by one', () => {
  fc.assert(fc.property(html.filter((text) => !text.includes('shadowrootmode')), (text) => {
    const options = { scriptingEnabled: false };
    const document = parseDocument(text);
    const expected = parse(text, options).childNodes.find(({ tagName }) => tagName === 'html');
    expect(document.documentElement.innerHTML).toBe(serialize(expected, options));
    const template = parseDocument('<!doctype html>').createElement('template');
    template.innerHTML = text;
    expect(template.innerHTML).toBe(serialize(parseFragment(text, options), options));
  }), fuzzParameters(1500));
});

/** What `work` charges to the limit on nodes. */
function nodesCounted(work) {
  using spy = vi.spyOn(MarkupLimits.prototype, 'addNodes');
  work();
  return spy.mock.calls.reduce((sum, [count]) => sum + count, 0);
}

test('the count ahead of parsing HTML is never above the parser’s', () => {
  const misnesting = fc.constantFrom(...'x x x <b> </b> <a> </a> <p> </p> <div> </div> <table> </table> <td> <br> <template>'.split(' '));
  const misnested = fc.array(misnesting, { maxLength: 30, size: 'max' }).map((list) => list.join(''));
  fc.assert(fc.property(fc.oneof(html, misnested), fc.constantFrom(3, 4, 6, 512), (text, markupDepth) => {
    const options = { limits: limitsWith({ markupDepth }) };
    const ahead = nodesCounted(() => countHtmlNodes(text, new Document(options)));
    expect(ahead).toBeLessThanOrEqual(nodesCounted(() => parseDocument(text, options)));
  }), { ...fuzzParameters(1000), examples: [['<a><template><table><img>x</br>x', 3]] });
});

test('nor is that of XML', () => {
  const prolog = fc.constantFrom('', '<?xml version="1.0"?> ', '<!-- <a/> -->\n');
  const doctype = fc.constantFrom('', 'SYSTEM "a>[<b/>" ', `PUBLIC "a" '<b/>' `)
    .map((id) => `<!DOCTYPE a ${id}[<!ENTITY e ""><!ENTITY f "x<b/>">] > `);
  const content = fc.array(fc.constantFrom(
    'x', ' ', '>', '<b>&e;</b>', '&f;', '<b/>', '<b c=">">y</b>', '<!--x<b/>-->', '<![CDATA[x<b/>]]>', '<?b x<b/>?>',
  ));
  fc.assert(fc.property(prolog, doctype, content, (start, declaration, list) => {
    const xml = `${start}${declaration}<a>${list.join('')}</a> <!-- -->`;
    expect(nodesCounted(() => countXmlNodes(xml, new Document()))).toBeLessThanOrEqual(parseXmlDocument(xml, 'text/xml').nodeCount);
  }), fuzzParameters(300));
});

test('an element knows its line, whatever ends the lines', () => {
  const filler = fc.array(fc.constantFrom('a b', ' ', '\n', '\r', '\r\n', '&amp;', '&', '<i title="a&\n\r\nb">', '<style>\na\n</style>'));
  fc.assert(fc.property(filler, (list) => {
    const before = list.join('');
    const [last] = filterDescendants(parseDocument(`${before}<hr>`), ({ localName }) => localName === 'hr');
    expect(last.sourceLine).toBe(before.split(/\r\n|\r|\n/).length);
  }), fuzzParameters(300));
});

test('mangled HTML renders', async () => {
  await fc.assert(fc.asyncProperty(html, async (text) => {
    using page = await openPage({ html: text, width: 200, height: 100 });
    expect(page.render().get('paint_frames')).toBe(1);
  }), fuzzParameters(150));
}, 0);

test('a mangled SVG image leaves its page whole', async () => {
  const element = fc.tuple(fc.constantFrom('g', 'svg', 'a:b', 'text', 'use'), fc.constantFrom('', ' xmlns=""', ' xmlns:a="b"', ' a:id="&e;"'));
  const whole = fc.array(element).map((list) => list.reduce((inner, [name, more]) => `<${name}${more}>&e;${inner}</${name}>`, ''));
  await fc.assert(fc.asyncProperty(whole, fc.constantFrom('', ...SCRAPS), fc.nat(), async (content, scrap, place) => {
    const xml = `<!DOCTYPE svg [<!ENTITY e "text">]><svg xmlns="http://www.w3.org/2000/svg" width="9" height="9">${content}</svg>`;
    const mangled = Buffer.from(xml.slice(0, place % xml.length) + scrap + xml.slice(place % xml.length));
    using page = await openPage({ html: `<img src="data:image/svg+xml;base64,${mangled.toString('base64')}">`, width: 50, height: 50 });
    expect(page.render().get('paint_frames')).toBe(1);
    if (scrap === '') expect(page.document.querySelector('img').naturalWidth).toBe(9);
  }), fuzzParameters(100));
}, 0);

test('a pattern matches what the runtime’s own matcher does', () => {
  const { pattern } = fc.letrec((tie) => ({
    pattern: fc.array(fc.array(tie('term'), { maxLength: 3 }).map((terms) => terms.join('')), { minLength: 1, maxLength: 2 })
      .map((alternatives) => alternatives.join('|')),
    group: fc.tuple(fc.constantFrom('', '?:', '?=', '?!', '?<=', '?<!'), tie('pattern')).map(([kind, inner]) => `(${kind}${inner})`),
    term: fc.tuple(
      fc.oneof({ maxDepth: 2 }, fc.constantFrom('a', 'b', '.', '😀', '[^a]', '[\\w--b]', '\\p{L}', '\\b', '^', '$', '-', '[a-]'), tie('group')),
      fc.constantFrom('', '', '', '*', '+?', '?', '{2}', '{1,2}'),
    ).map((parts) => parts.join('')),
  }));
  const input = parseDocument('<input>').body.firstChild;
  fc.assert(fc.property(pattern, fc.string({ unit: fc.constantFrom('a', 'b', '-', '😀'), minLength: 1, maxLength: 4 }), (source, text) => {
    let matches = true;
    try {
      // Under the flag v, Node 20 loses the negation of a class in a repeated group. So that flag judges only the syntax.
      const plain = new RegExp(source, 'v').source.replaceAll('[\\w--b]', '[^\\Wb]');
      matches = new RegExp(`^(?:${plain})$`, 'u').test(text);
    } catch {
      // It sets no constraint.
    }
    Object.assign(input, { pattern: source, value: text });
    expect(input.validity.patternMismatch).toBe(!matches);
  }), fuzzParameters(2000));
});
