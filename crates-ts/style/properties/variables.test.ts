import { describe, expect, it } from 'vitest';
import { block, computed, descend } from './compute.fixture.ts';
import { rebaseStyle, registerProperty, serializeComputed } from './index.ts';

describe('var()', () => {
  it.each([
    ['substitutes', ['--a: 3px; width: var(--a)'], '3px'],
    ['inherits', ['--a: 3px', '', 'width: var(--a)'], '3px'],
    ['is case-sensitive', ['--A: 3px; width: var(--a, 4px)'], '4px'],
    ['takes em where it is used', ['--a: 2em', 'font-size: 5px; width: var(--a)'], '10px'],
    ['resolves references where they are declared', ['--a: 1px; --b: var(--a)', '--a: 2px; width: var(--b)'], '1px'],
    ['may refer forwards', ['width: var(--a); --a: var(--b); --b: 3px'], '3px'],
    ['nests fallbacks', ['width: var(--a, var(--b, 3px))'], '3px'],
    ['takes an empty value as a value', ['--a: ; width: var(--a, 9px) 3px'], '3px'],
    ['takes initial as no value', ['--a: 1px', '--a: initial; width: var(--a, 3px)'], '3px'],
    ['does not glue tokens', ['--a: 3; width: 1px; width: var(--a)px'], 'auto'],
    ['unsets a property whose value comes out wrong', ['--a: red; width: 1px; width: var(--a)'], 'auto'],
    ['breaks all of a cycle', ['--a: var(--b, 1px); --b: var(--a, 2px); width: var(--a, 3px)'], '3px'],
    ['spares what only refers to a cycle', ['--a: var(--a); --b: var(--a, 2px); width: var(--b)'], '2px'],
    ['gives a CSS-wide keyword', ['width: 7px', 'width: var(--none, inherit)'], '7px'],
    ['is dropped when malformed', ['width: 1px; width: var(a)'], '1px'],
    ['works beside env()', ['width: calc(env(safe-area-inset-top) + env(unknown, 3px))'], '3px'],
  ])('%s', (_, levels, expected) => expect(computed('width', ...levels)).toBe(expected));

  it('fills a shorthand, whose longhands can still be overridden', () => {
    expect(computed('margin', '--a: 1px 2px; margin: var(--a); margin-left: 3px')).toBe('1px 2px 1px 3px');
  });

  it('refuses a value that doubles out of bounds', () => {
    const doubling = Array.from({ length: 40 }, (_, index) => `--v${index + 1}: var(--v${index}) var(--v${index})`);
    expect(computed('width', `--v0: x; ${doubling.join(';')}; width: var(--v40, 3px)`)).toBe('3px');
  });

  it('finds a value through many scopes', () => {
    const levels = Array.from({ length: 30 }, (_, index) => `--v${index}: ${index}px; --last: ${index}px`);
    expect(computed('margin', ...levels, 'margin: var(--v1) var(--v7) var(--v20) var(--last)')).toBe('1px 7px 20px 29px');
  });

  it('records the inherited names that were read', () => {
    expect(descend(['--a: 1px; --b: 1px', '--c: 1px; margin: var(--a) var(--c) var(--d, 0)']).variablesRead).toEqual(['--a', '--d']);
  });

  it('carries a style over to a parent with other values', () => {
    const [before, after] = [descend(['--a: 1; --b: 2']), descend(['--a: 1; --b: 3'])];
    const child = descend(['--a: 1; --b: 2', '--c: 4']);
    const { customProperties } = rebaseStyle(child, before, after);
    expect(['--a', '--b', '--c'].map((name) => customProperties.get(name, new Map()))).toEqual(['1', '3', '4']);
  });
});

describe('registered properties', () => {
  const widthWith = (registration, levels) => {
    const registeredProperties = new Map([['--a', registerProperty('--a', ...registration)]]);
    return serializeComputed(descend(levels, { registeredProperties }).style, 'width');
  };

  it.each([
    ['start at their initial value', ['<length>', true, '3px'], ['width: var(--a)'], '3px'],
    ['take em where they are declared', ['<length>', true, '3px'], ['--a: 2em', 'font-size: 5px; width: var(--a)'], '32px'],
    ['may not inherit', ['<length>', false, '3px'], ['--a: 9px', 'width: var(--a)'], '3px'],
    ['inherit when told to', ['<length>', false, '3px'], ['--a: 9px', '--a: inherit; width: var(--a)'], '9px'],
    ['refuse another type', ['<length>', true, '3px'], ['--a: 9px', '--a: red; width: var(--a)'], '9px'],
    ['take alternatives', ['<length> | min-content', true, '3px'], ['--a: min-content; width: var(--a)'], 'min-content'],
  ])('%s', (_, registration, levels, expected) => expect(widthWith(registration, levels)).toBe(expected));

  it.each([['<length>', null], ['<length>', '1em'], ['<length>', 'red'], ['<nothing>', '1px'], ['*', 'var(--b)']])(
    'are not made of %s and %s', (syntax, initial) => expect(registerProperty('--a', syntax, true, initial)).toBeNull());
});

describe('attr()', () => {
  const attributes = new Map([['size', '12'], ['length', '2em'], ['picture', 'url(a.png)']]);

  it.each([
    ['width', 'attr(size px)', '12px'],
    ['width', 'attr(length type(<length>))', '32px'],
    ['width', 'attr(length px, 3px)', '3px'],
    ['width', 'attr(missing px)', 'auto'],
    ['background-image', 'attr(picture type(*))', 'none'],
  ])('%s: %s', (name, value, expected) => {
    const { style } = descend([`${name}: ${value}`], { attribute: (attribute) => attributes.get(attribute) ?? null });
    expect(serializeComputed(style, name)).toBe(expected);
  });
});

describe('CSS-wide keywords', () => {
  const agent = block('width: 1px', { origin: 'user-agent' });

  it.each([
    ['revert', '1px'], ['revert-layer', '2px'], ['inherit', '9px'], ['initial', 'auto'], ['unset', 'auto'], ['var(--none, revert)', '1px'],
  ])('%s', (keyword, expected) => {
    const blocks = [agent, block('width: 2px'), block('width: 3px', { layer: 1 }), block(`width: ${keyword}`, { layer: 1 })];
    expect(computed('width', 'width: 9px', blocks)).toBe(expected);
  });
});
