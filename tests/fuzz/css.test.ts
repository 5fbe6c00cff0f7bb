import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DEFAULT_LIMITS } from '../../crates-ts/diagnostics/index.ts';
import { INITIAL_STYLE, PROPERTY_NAMES, parseDeclaration, serializeComputed } from '../../crates-ts/style/index.ts';
import { PlainSelectors } from '../../crates-ts/style/selectors/plain-selectors.ts';
import { parseSelectorList } from '../../crates-ts/style/selectors/selector-parser.ts';
import { keysOf } from '../../crates-ts/style/selectors/selector.ts';
import { RuleScanner } from '../../crates-ts/style/syntax/rule-scanner.ts';
import { consumeRule } from '../../crates-ts/style/syntax/rule-syntax.ts';
import { TokenCursor } from '../../crates-ts/style/syntax/token-cursor.ts';
import { fuzzParameters } from '../support/fuzz.ts';
import { find, open } from '../support/pages.ts';
import { EXTREME_NUMBERS, JUNK, RULES, SELECTORS, VALUES, mangled } from './css-samples.ts';

const BODY = `<div id=a class="a b" data-n=3>one <span>two</span> three<p id=x>four five</p><ul><li>six</ul><input value=seven>
  <table><tr><td>eight</table><svg width=20 height=20><path d="M0 0L9 3L2 9z"/></svg></div>`;
const LONG = { timeout: 3_600_000 };
const SMALL = { width: 120, height: 120 };

/** Runs it, and lets only the standard's exceptions pass. */
function tolerate(action, ...names) {
  try {
    action();
  } catch (error) {
    if (!(error instanceof DOMException && names.includes(error.name))) throw error;
  }
}

const isValid = (name, value) => typeof parseDeclaration(name, value, false, { baseUrl: '', quirks: false }) !== 'string';
const samples = new Map();

/** Valid values, so that what is mangled is often still valid, and reaches layout and paint. */
function samplesOf(name) {
  if (!samples.has(name)) samples.set(name, ['inherit', serializeComputed(INITIAL_STYLE, name), ...VALUES.filter((each) => isValid(name, each))]);
  return samples.get(name);
}

const withExtremes = (text, picks) => text.replace(/(?<![\w#-])\d*\.?\d+/g, (number, at) => picks[at % picks.length] ?? number);
const valueFor = (name) => fc.oneof(
  mangled(samplesOf(name)),
  fc.tuple(fc.constantFrom(...samplesOf(name)), fc.array(fc.option(fc.constantFrom(...EXTREME_NUMBERS), { freq: 3 }), { minLength: 1, maxLength: 3 }))
    .map(([text, picks]) => withExtremes(text, picks)),
);
const CONTEXTS = ['display: block', 'display: flex', 'display: grid', 'position: absolute; border: 1px solid; background: red', 'display: inline'];

test('a mangled value of any property renders, and can be read back', LONG, async () => {
  const page = await open(`<style id=sheet></style>${BODY}`, SMALL);
  for (const [index, name] of PROPERTY_NAMES.entries()) {
    const parameters = fuzzParameters(1);
    // The usual run takes a third of the table, and another for each seed.
    if (parameters.numRuns === 1 && (index + parameters.seed) % 3 !== 0) continue;
    fc.assert(fc.property(valueFor(name), fc.constantFrom(...CONTEXTS), fc.boolean(), (value, context, isIndirect) => {
      const declarations = isIndirect ? `--v: ${value}; ${name}: var(--v)` : `${name}: ${value}`;
      find(page, '#sheet').textContent = `#a { ${context} } #a, #x, li, path, td { ${declarations} }`;
      page.render();
      expect(page.window.getComputedStyle(find(page, '#x')).getPropertyValue(name)).not.toMatch(/undefined|\[object/);
    }), { ...parameters, seed: parameters.seed + index });
  }
});

test('a transition between any two values can be sampled', LONG, async () => {
  const page = await open(BODY, SMALL);
  const change = fc.constantFrom(...PROPERTY_NAMES).chain((name) => fc.tuple(fc.constant(name), valueFor(name), valueFor(name)));
  fc.assert(fc.property(change, ([name, from, to]) => {
    const { style } = find(page, '#x');
    style.cssText = '';
    style.setProperty(name, from);
    page.render();
    style.setProperty('transition', 'all 1s allow-discrete');
    style.setProperty(name, to);
    page.render();
    page.clock.advance(400);
    page.render();
    expect(style.getPropertyValue(name) + page.window.getComputedStyle(find(page, '#x')).getPropertyValue(name)).not.toMatch(/undefined|\[object/);
  }), fuzzParameters(60));
});

test('a sheet and querySelector agree about a mangled selector', LONG, async () => {
  const page = await open(`<style id=sheet></style>${BODY}`, { pixels: false });
  const all = [...page.document.querySelectorAll('#a, #a *')];
  fc.assert(fc.property(mangled(SELECTORS), (selector) => {
    let found = null;
    tolerate(() => (found = [...page.document.querySelectorAll(selector)].filter((each) => all.includes(each))), 'SyntaxError');
    find(page, '#sheet').textContent = `i {} ${selector} { order: 1 }`;
    all[0].classList.toggle('unnamed');
    page.render();
    const styled = all.filter((each) => page.window.getComputedStyle(each).order === '1');
    // What is left open at the end of a query would take in the block of a rule.
    const isWhole = new RuleScanner(`${selector} {}`, 0, selector.length + 3).nextRule(true).preludeEnd === selector.length + 1;
    if (found && isWhole && !/unnamed|class|\\$/i.test(selector)) expect(styled.map((each) => all.indexOf(each))).toEqual(found.map((each) => all.indexOf(each)));
  }), fuzzParameters(200));
});

test('mangled rules render, in a sheet and through the CSSOM', LONG, async () => {
  const page = await open(`<style id=sheet></style>${BODY}`, SMALL);
  const { window, document } = page;
  const index = fc.constantFrom(0, 1, 2, -1, 0.5, NaN, '0', undefined, null, 1e9);
  fc.assert(fc.property(mangled(RULES), mangled(RULES), mangled(SELECTORS), mangled(VALUES), index, (text, rule, selector, value, at) => {
    find(page, '#sheet').textContent = text;
    page.render();
    const adopted = new window.CSSStyleSheet({ media: value });
    adopted.replaceSync(rule);
    document.adoptedStyleSheets = [adopted];
    const { sheet } = find(page, '#sheet');
    for (const list of [sheet, adopted, ...sheet.cssRules].filter((each) => each.insertRule)) {
      tolerate(() => list.insertRule(rule, at), 'SyntaxError', 'IndexSizeError');
      for (const each of list.cssRules) {
        if (each.style) each.selectorText = selector;
        each.style?.setProperty('background', value);
        expect(each.cssText).toBeTypeOf('string');
      }
      tolerate(() => list.deleteRule(at), 'IndexSizeError');
    }
    expect([window.CSS.supports(rule), window.CSS.supports('top', value), window.matchMedia(rule.replace(/^@\w+|\{.*/gs, '')).matches])
      .toEqual([expect.any(Boolean), expect.any(Boolean), expect.any(Boolean)]);
    page.clock.advance(100);
    page.render();
  }), fuzzParameters(60));
});

const soup = (pieces, maxLength = 14) => fc.array(fc.constantFrom(...pieces), { maxLength, size: 'max' }).map((parts) => parts.join(''));

test('the scanner ends a rule where the tokenizer does', LONG, () => {
  // css-tree skips a character after an escape in a bad URL, which the standard does not.
  const texts = soup([...JUNK, '{', '}', 'a', 'url(', 'URL( ', '@a', '1']).filter((text) => !/[\r\0]|url\(.*\\|<!--url/is.test(text));
  fc.assert(fc.property(texts, fc.boolean(), (text, isNested) => {
    const cursor = TokenCursor.of(`${text} `);
    const scanner = new RuleScanner(`${text} `, 0, text.length + 1);
    cursor.skipSpace();
    expect(scanner.skipSpace()).toBe(!cursor.isDone);
    if (cursor.isDone) return;
    const { name, block } = consumeRule(cursor, isNested);
    const { isAtRule, blockEnd } = scanner.nextRule(isNested);
    cursor.skipSpace();
    scanner.skipSpace();
    expect([isAtRule, blockEnd >= 0, scanner.position])
      .toEqual([name !== null, block !== null, cursor.isDone ? text.length + 1 : cursor.tokens.starts[cursor.index]]);
  }), fuzzParameters(2000));
});

test('a list that is taken as plain parses, to the same keys', LONG, () => {
  const texts = soup(['a', 'B', '.c', '.D', '.', '.c', '.D', ':hover', ':not(.c, a b)', ':empty', '[a]', ':before', '(', ')', ' ', ' ', ',', '>', '+', '~', '-', '\\:', '\\31 ', '1', 'é', '\\', '\n', '\uFEFF'], 7);
  fc.assert(fc.property(texts, fc.boolean(), (text, quirks) => {
    const context = { namespaces: new Map(), quirks, parent: null, limits: { ...DEFAULT_LIMITS, selectorDepth: 4, selectorSize: 10 } };
    const keys = new PlainSelectors(`${text} {`, context).keysOf(0, text.length + 1);
    if (!keys) return;
    const parsed = parseSelectorList(TokenCursor.of(`${text} `), context);
    expect(parsed.map(({ subject, count, target }) => ({ ...keysOf(subject)[0], count, target }))).toMatchObject(keys.map((key) => ({ ...key, target: null })));
  }), fuzzParameters(3000));
});
